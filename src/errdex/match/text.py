"""This module reduces text to its letters and digits, so that wrapping, quoting and case no longer show."""

import string
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from errdex.match.rules import PATTERNS as P
from errdex.match.rules import Bounds
from errdex.template import WORDING_TOKEN, Hole, Template

_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


def lower(text: str) -> str:
    """Only ASCII is folded, so that every character keeps its place."""
    return text.translate(_LOWER)


def words(text: str) -> list[str]:
    return P["letters"].findall(text.translate(_LOWER))


def squeeze(text: str) -> str:
    return "".join(words(text))


def squeezed_literals(wording: str) -> list[str]:
    marked = WORDING_TOKEN.sub(lambda token: " " if token[0] in ("{{", "}}") else "{", wording)
    return [letters for piece in marked.split("{") if (letters := squeeze(piece))]


def folded(text: str) -> str:
    return " ".join(text.split())


def filled(sentence: str, **values: str) -> str:
    """Put values into the holes of a sentence of `rules.py`."""
    return WORDING_TOKEN.sub(lambda hole: values[hole[0][1:-1]], sentence)


def code_spans(text: str) -> Iterator[tuple[str, str | None]]:
    """Split prose into pairs of plain text and the code that follows it."""
    pieces = P["codeSpan"].split(text)
    return zip(pieces[::3], [*pieces[2::3], None], strict=True)


def has_words(text: str, wanted: str) -> bool:
    """Say whether a text has these whole words, in any case. A `*` at an end lets that word go on."""
    text, core = folded(lower(text)), folded(lower(wanted.strip("*")))
    return any(
        (wanted.startswith("*") or not (at and P["inWord"].match(text[at - 1 : at + 1])))
        and (
            wanted.endswith("*")
            or not P["inWord"].match(text[at + len(core) - 1 : at + len(core) + 1])
        )
        for at in occurrences(text, core)
    )


def has_in_order(text: str, pieces: Iterable[str]) -> bool:
    at = 0
    for piece in pieces:
        if (at := text.find(piece, at)) < 0:
            return False
        at += len(piece)
    return True


def occurrences(text: str, wanted: str) -> Iterator[int]:
    at = text.find(wanted) if wanted else -1
    while at >= 0:
        yield at
        at = text.find(wanted, at + 1)


class Squeezed:
    """A squeezed text keeps only its letters and digits, and the place of each in the original."""

    def __init__(self, text: str) -> None:
        self.text = text
        runs = list(P["letters"].finditer(text.translate(_LOWER)))
        self.letters = "".join(run[0] for run in runs)
        self.places = [place for run in runs for place in range(*run.span())]

    def gap(self, at: int) -> str:
        """Return what was dropped just before the letter at `at`, or at the end after the last."""
        start = self.places[at - 1] + 1 if at else 0
        return self.text[start : self.places[at] if at < len(self.places) else None]

    def is_break(self, at: int) -> bool:
        return at in (0, len(self.letters)) or self.places[at] - self.places[at - 1] > 1

    def is_line_break(self, at: int) -> bool:
        return at in (0, len(self.letters)) or "\n" in self.gap(at)

    def is_opening(self, at: int) -> bool:
        """Say whether a message could start here: on a new line, or after a colon or a bracket."""
        return at == 0 or self._follows(at, ("\n", ":", "] ", '"', "`"))

    def is_closing(self, at: int) -> bool:
        """Say whether a message could end here: with its line, or with the quotes around it."""
        return at in (0, len(self.letters)) or self._follows(at, ("\n", '" ', "` ", "...", "…"))

    def _follows(self, at: int, marks: Iterable[str]) -> bool:
        gap = self.gap(at)
        return bool(gap) and any(mark in gap for mark in marks)

    def line_span(self, start: int, end: int) -> tuple[int, int]:
        """Widen a span to where its message could start and its line ends, by at most `Bounds.line` each way."""
        first, last = start, end
        while start - first < Bounds.line and not self.is_opening(first):
            first -= 1
        while last - end < Bounds.line and not self.is_closing(last):
            last += 1
        return first, last


@dataclass(frozen=True)
class Literal:
    """A literal is a wording's fixed text between holes, with the punctuation that comes before its letters."""

    letters: str
    marks: tuple[str, ...]
    """The marks are the punctuation before, between and after the holes that precede the letters."""

    @property
    def follows_hole(self) -> bool:
        return len(self.marks) > 1


def literals(wording: str) -> list[Literal]:
    """Return a wording's literals. The last one has no letters, and holds what follows the others."""
    found = []
    marks = [""]
    for part in Template.parse(wording).parts:
        if isinstance(part, Hole):
            marks.append("")
            continue
        text = Squeezed(part)
        marks[-1] = text.gap(0)
        if text.letters:
            found.append(Literal(text.letters, tuple(marks)))
            marks = [text.gap(len(text.letters))]
    return [*found, Literal("", tuple(marks))]


def joined(*texts: str | None) -> str:
    """Join the texts that are there, with spaces."""
    return " ".join(filter(None, texts))
