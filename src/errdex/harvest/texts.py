"""The texts that an expression can stand for, and the string operations on them.

A `Text` is one possibility, and `Texts` are all of them. Their number is kept small by turning
the places where they differ into holes.
"""

import keyword
import re
import string
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from errdex.template import PRINTF, Hole, Template


@dataclass(frozen=True, slots=True)
class Parameter(Hole):
    """A hole that a caller of the function at `owner` may fill with text of its own."""

    owner: int = 0


ITEM = Hole("item")
"""This marker stands before each item while a list of strings waits to be joined."""
MORE = Hole("details")

Text = tuple[str | Hole, ...]
Texts = list[Text]
Argument = Callable[[str | int], Texts]
"""Such a function gives the texts of a format's argument, by name or position."""

MOST_TEXTS = 8
MOST_CAUSES = 40
PHRASE = 20
"""With fewer letters than this, a choice between texts is a value and not a message."""
LONGEST_NAME = 28
FILLER = {"self", "str", "repr", "join", "map", "list", "tuple", "sorted", "len", "format", "c_str"}


def hole_for(code: str) -> Hole:
    """Return a hole named by the code that fills it, or by the telling name in that code."""
    if len(code) <= LONGEST_NAME and re.fullmatch(r"[A-Za-z_][\w.()\[\], *+/>-]*", code):
        return Hole(code)
    names = re.findall(r"\b[A-Za-z_]\w*", re.sub(r"""f?("[^"]*"|'[^']*')""", "", code))
    telling = [name for name in names if name not in FILLER and not keyword.iskeyword(name)]
    return Hole(telling[-1][:LONGEST_NAME] if telling else "value")


def literal(text: Text) -> str:
    return " ".join(part for part in text if isinstance(part, str))


def letters(text: Text) -> int:
    return sum(map(str.isalpha, literal(text)))


def word_count(text: Text) -> int:
    return sum(any(map(str.isalpha, word)) for word in literal(text).split())


def is_list(text: Text) -> bool:
    return any(part is ITEM for part in text)


def parameters_in(texts: Texts) -> list[Parameter]:
    return [part for text in texts for part in text if isinstance(part, Parameter)]


def join(*texts: Text) -> Text:
    parts: list[str | Hole] = []
    for part in (part for text in texts for part in text):
        if isinstance(part, str) and parts and isinstance(parts[-1], str):
            parts[-1] += part
        elif part:
            parts.append(part)
    return tuple(parts)


def either(*choices: Iterable[Text]) -> Texts:
    texts = list(dict.fromkeys(text for choice in choices for text in choice))
    if len(texts) <= MOST_TEXTS:
        return texts
    by_opening: dict[str, Texts] = {}
    for text in texts:
        by_opening.setdefault(literal(text)[: 2 * PHRASE], []).append(text)
    return [_common(group) for group in by_opening.values()][:MOST_CAUSES]


def _common(texts: Texts) -> Text:
    """Return what the texts share at both ends, around a hole."""
    if len(texts) == 1:
        return texts[0]
    words = [[word for part in text for word in _words(part) if word] for text in texts]
    head = _shared_start(words)
    tail = _shared_start([each[len(head) :][::-1] for each in words])[::-1]
    return join(tuple(head), (MORE,), tuple(tail) if letters(tuple(tail)) >= PHRASE else ())


def _words(part: str | Hole) -> Iterable[str | Hole]:
    return re.split(r"(\s+)", part) if isinstance(part, str) else [part]


def _shared_start(sequences: list[list[str | Hole]]) -> list[str | Hole]:
    shared = []
    for column in zip(*sequences, strict=False):
        if len(set(column)) > 1:
            break
        shared.append(column[0])
    return shared


def chain(*pieces: Texts) -> Texts:
    """Return every way to write the pieces one after the other."""
    texts: Texts = [()]
    for piece in pieces:
        texts = either(join(start, end) for start in texts for end in piece or [(MORE,)])
    return texts


def as_value(texts: Texts, code: str) -> Texts:
    """Prepare texts for use inside a message: prose is kept, and anything else becomes one hole."""
    if len(texts) == 1 and len(texts[0]) == 1 and isinstance(texts[0][0], Parameter):
        return texts
    if texts and not any(map(is_list, texts)):
        if len(texts) > 1 and any(letters(t) >= PHRASE and word_count(t) > 2 for t in texts):
            return texts
        only = literal(texts[0])
        is_constant = only.startswith("https://") or (code.isupper() and not re.search(r"\d", only))
        if len(texts) == 1 and (word_count(texts[0]) > 1 or is_constant or texts[0] == ()):
            return texts
    if len(texts) < 3 and (passed := parameters_in(texts)):
        return [(passed[0],)]
    return [(hole_for(code),)]


def each_literal(texts: Texts, change: Callable[[str], str]) -> Texts:
    """Apply a string function to whole texts, with the holes hidden from it."""
    changed = []
    for text in texts:
        holes = iter([part for part in text if not isinstance(part, str)])
        flat = change(
            "".join(part.replace("\0", "") if isinstance(part, str) else "\0" for part in text)
        )
        pieces = re.split("(\0)", flat)
        changed.append(join(tuple(next(holes, MORE) if p == "\0" else p for p in pieces)))
    return changed


def joined(separator: str, lists: Texts) -> Texts:
    """Evaluate `separator.join(...)` for lists whose items are marked."""
    separated = (
        tuple((separator if n else "") if part is ITEM else part for n, part in enumerate(text))
        for text in lists
    )
    return either(map(join, separated))


def printf(formats: Texts, argument: Argument) -> Texts:
    def pieces(text: str, position: Iterator[int]) -> Iterator[Texts]:
        done = 0
        for found in PRINTF.finditer(text):
            yield [(text[done : found.start()],)]
            for _ in range(found[0].count("*")):
                next(position)
            yield [("%",)] if found[0] == "%%" else argument(found["key"] or next(position))
            done = found.end()
        yield [(text[done:],)]

    return _filled(formats, pieces)


def brace_format(formats: Texts, argument: Argument) -> Texts:
    def pieces(text: str, position: Iterator[int]) -> Iterator[Texts]:
        try:
            fields = list(string.Formatter().parse(text))
        except ValueError:
            fields = [(text, None, None, None)]
        for before, name, _, conversion in fields:
            yield [(before,)]
            if name is None:
                continue
            if name and not name.isdigit() and not name.isidentifier():
                yield [(hole_for(name),)]
                continue
            value = argument(int(name) if name.isdigit() else name or next(position))
            yield [(hole_for(name),)] if conversion == "r" and any(map(letters, value)) else value

    return _filled(formats, pieces)


def _filled(formats: Texts, pieces: Callable[[str, Iterator[int]], Iterator[Texts]]) -> Texts:
    results = []
    for text in formats:
        position = iter(range(10**6))
        parts: list[Texts] = []
        for part in text:
            parts += pieces(part, position) if isinstance(part, str) else [[(part,)]]
        results.append(chain(*parts))
    return either(*results)


def wordings(texts: Texts) -> tuple[str, ...]:
    """Return the texts that say something, written out with the plainest first."""
    written: dict[str, Text] = {}
    for text in texts:
        if letters(text) < 3 or is_list(text):
            continue
        parts = [
            part
            for before, part in zip(("", *text), text, strict=False)
            if isinstance(part, str) or isinstance(before, str)
        ]
        written.setdefault("".join(literal(text).split()), tuple(parts))
    ordered = sorted(written.values(), key=lambda t: (letters(t) < PHRASE, letters(t)))
    return tuple(Template.of(text).wording for text in ordered)
