"""What an error is called in headings, lists and link previews: as near as can be to what a terminal shows."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from errdex.template import Hole, Template

TITLE_LENGTH = 110
HEADING_LENGTH = 180
HEADING_LINES = 3
VALUE_LENGTH = 48
WORDS_BEFORE_A_DIFFERENCE = 2
CLASS = re.compile(r"[A-Z]\w*: ")
FINISHED = re.compile(r"(?:^|\s\w{4,}|[)\]`'\"])[.!?]\s*\Z|\w{3}[.!?]\s+\Z")
"""The end of a sentence, but not the dot of `vs.` or `jax.numpy.`."""
OPENING = 20
"""Wordings that share this many characters at their start can stand for each other."""

Part = str | Hole


@dataclass(frozen=True)
class Title:
    message: Template
    """The message with an example's values in its holes, if any, and without trailing holes."""
    short: Template
    """The message on one line, distinct from the other titles of its repository."""
    text: str
    """The short title as plain text."""
    is_filled: bool
    """Whether the title shows an example's values."""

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
    short = _shortened(filled or trimmed, TITLE_LENGTH)
    is_filled = filled is not None and _has_holes(filled)
    return Title(filled or trimmed, short, str(short), is_filled)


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
    if isinstance(last, Hole) or not last.endswith("…"):
        return short
    kept = Template.of([*parts, last.rstrip("….,:;")])
    return kept if str(kept).endswith("…") else Template.of([*kept.parts, "…"])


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
            return Template.of([*parts, "…"]) if is_enough else None
        parts += [*_value(text[at:start] if is_open else ""), literal]
        at, is_open = start + len(literal), False
    return Template.of([*parts, *_value(text[at:] if is_open else "")])


def _spaced(text: str) -> str:
    """Collapse each stretch of white space to one space or one line break."""
    return re.sub(r"\s+", lambda gap: "\n" if "\n" in gap[0] else " ", text)


def _end_of_value(text: str, literal: str, start: int) -> int:
    """Find the next `literal`, preferring one outside the value's own brackets."""
    first = at = text.find(literal, start)
    while at >= 0 and sum(map(text[start:at].count, "([{")) > sum(map(text[start:at].count, ")]}")):
        at = text.find(literal, at + 1)
    return max(at, first)


def _value(text: str) -> list[Part]:
    """Return a value's first line as a hole, shortened if it is long."""
    if not text.strip():
        return [text]
    line, *more = text.strip().split("\n")
    if len(line) > VALUE_LENGTH:
        line = line[:VALUE_LENGTH].rsplit(" ", 1)[0] + "…"
    elif more:
        line += "…"
    before, _, after = text.partition(text.strip())
    return [before, Hole(line, written=line), after]


def told_apart(titles: Sequence[Title], places: Sequence[Sequence[str]]) -> list[Title]:
    """Make equal titles distinct: skip to where their messages differ, or else name their place."""
    alike: dict[str, list[int]] = defaultdict(list)
    for n, title in enumerate(titles):
        alike[title.text].append(n)
    told = list(titles)
    for numbers in (numbers for numbers in alike.values() if numbers[1:]):
        shorts = _skipping([titles[n] for n in numbers])
        for place in zip(*(places[n] for n in numbers), strict=True):
            shorts = _placed(shorts, place)
        for n, short in zip(numbers, shorts, strict=True):
            told[n] = replace(titles[n], short=short, text=str(short))
    return told


def _placed(shorts: Sequence[Template], names: Sequence[str]) -> list[Template]:
    """Append a name to each title that is still ambiguous, if that name sets it apart."""
    texts = list(map(str, shorts))
    counts, named = Counter(texts), Counter(zip(texts, names, strict=True))
    return [
        Template.of([*short.parts, f" ({name})"])
        if name and counts[text] > 1 and named[text, name] == 1
        else short
        for short, text, name in zip(shorts, texts, names, strict=True)
    ]


def _skipping(titles: Sequence[Title]) -> list[Template]:
    """Cut each title to its start and the words where it differs from the most similar one."""
    worded = [_words(title.message) for title in titles]
    spelled = [tuple(str(word).strip() for word in words) for words in worded]
    order = sorted(set(spelled))
    shared: dict[tuple[str, ...], int] = defaultdict(int)
    for a, b in pairwise(order):
        count = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(a, b, strict=False))))
        shared[a], shared[b] = max(shared[a], count), count
    shorts = []
    for title, words, key in zip(titles, worded, spelled, strict=True):
        if not order[1:] or shared[key] == len(words):
            shorts.append(title.short)
            continue
        start = _shortened(title.message, TITLE_LENGTH // 2)
        rest = Template.of(words[max(shared[key] - WORDS_BEFORE_A_DIFFERENCE, 0) :])
        shorts.append(Template.of([*start.parts, " ", *_shortened(rest, TITLE_LENGTH // 2).parts]))
    return shorts


def _words(message: Template) -> list[Part]:
    """Split a message into holes and words. A word keeps the space after it."""
    return [
        word
        for part in message.parts
        for word in (re.findall(r"\S+\s*|\s+", _spaced(part)) if isinstance(part, str) else [part])
    ]
