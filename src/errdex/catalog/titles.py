"""What an error is called in headings, lists and link previews: as near as can be to what a terminal shows."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, takewhile

from errdex.template import Hole, Template

TITLE_LENGTH = 110
HEADING_LENGTH = 180
HEADING_LINES = 3
VALUE_LENGTH = 48
WORDS_BEFORE_A_DIFFERENCE = 2
WORDS_OF_A_DIFFERENCE = 3
CLASS = re.compile(r"[A-Z]\w*: ")
FINISHED = re.compile(r"(?:^|\s\w{4,}|[)\]`'\"])[.!?]\s*\Z|\w{3}[.!?]\s+\Z")
"""The end of a sentence, but not the dot of `vs.` or `jax.numpy.`."""
OPENING = 20
"""Wordings that share this many characters at their start can stand for each other."""

MARK = "…"
PLAIN_NAME = re.compile(r"(?:\w+\.)*_*(?!value\d+$)([A-Za-z]\w{0,23})(?:![rsa])?(?::\S*)?")
"""A hole that is a variable or an attribute, perhaps with a format. `value1` stands for `%s`."""
REPEATED_MARKS = re.compile(r"…(?:\s*…)+")

Part = str | Hole


@dataclass(frozen=True)
class Title:
    message: Template
    """The message without trailing holes. A hole shows an example's value, a plain name or a mark."""
    short: Template
    """The message on one line, distinct from the other titles of its repository."""
    is_filled: bool
    """Whether the title shows an example's values."""

    @cached_property
    def text(self) -> str:
        """Return the short title as plain text, with a mark for each unknown value."""
        text = str(self.short) if self.is_filled else "".join(map(_fixed, self.short.parts))
        return REPEATED_MARKS.sub(MARK, text)

    @property
    def is_long(self) -> bool:
        text = str(self.message)
        return len(text) > HEADING_LENGTH or text.count("\n") >= HEADING_LINES

    @property
    def heading(self) -> Template:
        return self.short if self.is_long else self.message


def title_of(message: Template, wordings: Sequence[str] = (), printed: Iterable[str] = ()) -> Title:
    """Make a message's title. The first `printed` error that fits a wording fills the holes."""
    trimmed = _trimmed(message)
    fillings = (
        _filled(each, text)
        for text in (printed if _has_holes(trimmed) else ())
        for each in (trimmed, *_like_wordings(message, wordings))
    )
    filled = next(filter(None, fillings), None)
    shown = filled or Template.of(_named(p) if isinstance(p, Hole) else p for p in trimmed.parts)
    return Title(shown, _shortened(shown, TITLE_LENGTH), filled is not None and _has_holes(filled))


def _named(hole: Hole) -> Hole:
    name = PLAIN_NAME.fullmatch(hole.name)
    return Hole(hole.name, written=f"{{{name[1]}}}" if name else MARK)


def _fixed(part: Part) -> str:
    return MARK if isinstance(part, Hole) else part


def _has_holes(message: Template) -> bool:
    return any(isinstance(part, Hole) for part in message.parts)


def _like_wordings(message: Template, wordings: Sequence[str]) -> list[Template]:
    opening = "".join(message.literals)[:OPENING]
    others = (_trimmed(Template.parse(wording)) for wording in wordings[1:])
    return [other for other in others if "".join(other.literals).startswith(opening)]


def _shortened(message: Template, most: int) -> Template:
    """Shorten a message, leaving no punctuation just before the ellipsis."""
    short = message.shortened(most)
    *parts, last = short.parts or ("",)
    if isinstance(last, Hole) or not last.endswith(MARK):
        return short
    kept = Template.of([*parts, last.rstrip("….,:;")])
    return kept if str(kept).endswith(MARK) else Template.of([*kept.parts, MARK])


def _trimmed(message: Template) -> Template:
    """Drop the holes that follow a message's last sentence."""
    parts = list(message.parts)
    while parts and (isinstance(parts[-1], Hole) or not parts[-1].strip()):
        parts.pop()
    if not parts or len(parts) == len(message.parts):
        return message
    if FINISHED.search(str(parts[-1])[-40:]):
        return Template.of(parts)
    # The first hole belongs to the sentence, and so does any that white space sets apart.
    rest = message.parts[len(parts) :]
    is_apart = any(isinstance(part, str) for part in rest)
    return message if is_apart else Template.of([*parts, rest[0]])


def _filled(message: Template, printed: str) -> Template | None:
    text = _spaced(printed.strip())
    at = named.end() if (named := CLASS.match(text)) else 0
    parts: list[Part] = []
    is_open = False
    for part in message.parts:
        if isinstance(part, Hole):
            is_open = True
            continue
        literal = _spaced(part)
        start = _end_of_value(text, literal, at) if is_open else text.find(literal)
        if start < 0:
            # Releases differ in the hints that they add, which no title reaches.
            is_enough = len(str(Template.of(parts))) > HEADING_LENGTH
            return Template.of([*parts, MARK]) if is_enough else None
        parts += [*_value(text[at:start] if is_open else ""), literal]
        at, is_open = start + len(literal), False
    return Template.of([*parts, *_value(text[at:] if is_open else "")])


def _spaced(text: str) -> str:
    """Collapse each stretch of white space to one space or one line break."""
    return re.sub(r"\s+", lambda gap: "\n" if "\n" in gap[0] else " ", text)


def _end_of_value(text: str, literal: str, start: int) -> int:
    """Find the next `literal`, preferring one outside the value's own brackets."""
    first = at = text.find(literal, start)
    while at >= 0 and sum(map(text[start:at].count, "([{<")) > sum(
        map(text[start:at].count, ")]}>")
    ):
        at = text.find(literal, at + 1)
    return max(at, first)


def _value(text: str) -> list[Part]:
    """Return a value's first line as a hole, shortened if it is long."""
    if not text.strip():
        return [text]
    line, *more = text.strip().split("\n")
    if len(line) > VALUE_LENGTH or more:
        kept = line[:VALUE_LENGTH].rsplit(" ", 1)[0] if len(line) > VALUE_LENGTH else line
        line = kept.rstrip("([{, ") + MARK
    before, _, after = text.partition(text.strip())
    return [before, Hole(line, written=line), after]


def told_apart(titles: Sequence[Title], places: Sequence[Sequence[str]]) -> list[Title]:
    """Make titles distinct: skip to where their messages differ, or else name their place."""
    told = _skipping(titles)
    alike: dict[str, list[int]] = defaultdict(list)
    for n, title in enumerate(told):
        alike[title.text].append(n)
    for numbers in (numbers for numbers in alike.values() if numbers[1:]):
        same = [told[n] for n in numbers]
        for place in zip(*(places[n] for n in numbers), strict=True):
            same = _placed(same, place)
        for n, title in zip(numbers, same, strict=True):
            told[n] = title
    return told


def _placed(titles: Sequence[Title], names: Sequence[str]) -> list[Title]:
    """Append a name to each title that is still ambiguous, if that name sets it apart."""
    texts = [title.text for title in titles]
    counts, named = Counter(texts), Counter(zip(texts, names, strict=True))
    return [
        replace(title, short=Template.of([*title.short.parts, f" ({name})"]))
        if name and counts[title.text] > 1 and named[title.text, name] == 1
        else title
        for title, name in zip(titles, names, strict=True)
    ]


def _skipping(titles: Sequence[Title]) -> list[Title]:
    """Where a title is cut before it differs from the most similar one, skip to those words.

    Only fixed text counts, since an example's values do not tell one error from another.
    """
    cut = {n: _words(t.message) for n, t in enumerate(titles) if str(t.short).endswith(MARK)}
    spelled = {n: tuple(_fixed(word).strip() for word in words) for n, words in cut.items()}
    shared: dict[tuple[str, ...], int] = defaultdict(int)
    for a, b in pairwise(sorted(set(spelled.values()))):
        count = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(a, b, strict=False))))
        shared[a], shared[b] = max(shared[a], count), count
    told = list(titles)
    for n, words in cut.items():
        same, title = shared[spelled[n]], titles[n]
        skipped = max(same - WORDS_BEFORE_A_DIFFERENCE, 0)
        is_hidden = _length(words[: same + WORDS_OF_A_DIFFERENCE]) >= len(str(title.short))
        has_own_words = bool(set(spelled[n][same:]) - {MARK, ""})
        if is_hidden and has_own_words and _length(words[:skipped]) > TITLE_LENGTH // 2:
            start = _shortened(title.message, TITLE_LENGTH // 2)
            rest = _shortened(Template.of(words[skipped:]), TITLE_LENGTH // 2)
            told[n] = replace(title, short=Template.of([*start.parts, " ", *rest.parts]))
    return told


def _length(words: Sequence[Part]) -> int:
    return len(str(Template.of(words)))


def _words(message: Template) -> list[Part]:
    """Split a message into holes and words. A word keeps the space after it."""
    return [
        word
        for part in message.parts
        for word in (re.findall(r"\S+\s*|\s+", _spaced(part)) if isinstance(part, str) else [part])
    ]
