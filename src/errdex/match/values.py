"""This module gives the fitted message as the reader got it, and the values that it has in the holes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from errdex.match.fit import Fit
from errdex.match.rules import Bounds
from errdex.match.text import folded
from errdex.template import Hole, Template

Span = tuple[int, int]
SPACE = " \n\t"


def said(fit: Fit) -> list[tuple[str, str]]:
    """Return the fitted lines of the message in pieces, each with the name of its hole or with none."""
    text, places = fit.message.text, fit.message.squeezed.places
    holes = [(name, span) for name, span in _holes(fit) if span[0] < span[1]]
    first, last = places[fit.first.at], places[fit.last.end - 1]
    start = min([first, *(span[0] for _, span in holes)])
    end = max([last, *(span[1] for _, span in holes)])
    at = max(text.rfind("\n", 0, start) + 1, start - Bounds.line)
    pieces = [("…" * (at > 0 and text[at - 1] != "\n"), "")]
    for name, (opens, closes) in holes:
        pieces += [(text[at:opens], ""), (_cut(text[opens:closes], Bounds.value), name)]
        at = closes
    rest = _cut(text[end:].partition("\n")[0], Bounds.line)
    return [piece for piece in (*pieces, (text[at:end] + rest, "")) if piece[0]]


def values(pieces: Sequence[tuple[str, str]]) -> dict[str, str]:
    return {name: folded(text) for text, name in reversed(pieces) if name}


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most] + "…"


def _holes(fit: Fit) -> Iterator[tuple[str, Span]]:
    """Yield each hole with the place of its value, which is empty where the message does not show it."""
    text, places, parts = fit.message.text, fit.message.squeezed.places, fit.wording.parts
    names = (p.name for p in Template.parse(fit.wording.text).parts if isinstance(p, Hole))
    starts = {run.literal: places[run.at] for run in fit.runs if run.offset == 0}
    ends = {
        run.literal: places[run.end - 1] + 1
        for run in fit.runs
        if run.offset + run.size == len(parts[run.literal].letters)
    }
    for n, part in enumerate(parts):
        start, end = ends.get(n - 1), starts.get(n)
        if n == 0 and end is not None:
            start = text.rfind("\n", 0, _backward(text, 0, end, "")) + 1
        elif start is not None and end is None and n - 1 == fit.last.literal:
            # The last value runs to the end of its line, or of as many lines as the wording has.
            opens = _forward(text, start, len(text), part.marks[0])
            lines = text[opens:].split("\n")[: "".join(part.marks[1:]).count("\n") + 1]
            end = opens + len("\n".join(lines))
        span = (0, 0) if start is None or end is None else (start, end)
        yield from ((next(names), each) for each in _split(text, span, part.marks))


def _split(text: str, span: Span, marks: tuple[str, ...]) -> Iterator[Span]:
    """Yield the values in a stretch of the message, given the punctuation around and between them."""
    at = _forward(text, *span, marks[0])
    end = _backward(text, at, span[1], marks[-1])
    for n, (_, mark) in enumerate(pairwise(marks), 2):
        closes = end if n == len(marks) else _separator(text, at, end, mark)
        yield at, _backward(text, at, closes, "")
        at = _forward(text, closes, end, mark)


def _forward(text: str, at: int, end: int, mark: str) -> int:
    """Step over a mark's characters and any space, however they are spaced."""
    for character in [*"".join(mark.split()), ""]:
        while at < end and text[at] in SPACE:
            at += 1
        at += at < end and text[at] == character
    return at


def _backward(text: str, start: int, at: int, mark: str) -> int:
    for character in [*reversed("".join(mark.split())), ""]:
        while at > start and text[at - 1] in SPACE:
            at -= 1
        at -= at > start and text[at - 1] == character
    return at


def _separator(text: str, start: int, end: int, mark: str) -> int:
    """Return where a value ends: at the next mark that is outside brackets and not inside a number."""
    wanted = mark.strip(SPACE)[:1] or ("\n" if "\n" in mark else mark[:1])
    depth = 0
    for at in range(start, end):
        in_word = text[at] == "." and at + 1 < end and text[at + 1] not in SPACE
        if text[at] == wanted and depth <= 0 and not in_word:
            return at
        depth += (text[at] in "([{") - (text[at] in ")]}")
    return end
