"""One wording laid over one message, and what can be counted about that."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

from errdex.match.align import Run
from errdex.match.index import Wording
from errdex.match.squeeze import Squeezed

Confidence = Literal["exact", "likely", "related"]


@dataclass(eq=False)
class Fit:
    wording: Wording
    text: Squeezed
    runs: list[Run]
    is_whole: bool
    score: int = 0
    """In tenths of a matched letter."""
    confidence: Confidence = "related"

    def __post_init__(self) -> None:
        sizes = [len(part.letters) for part in self.wording.parts]
        self.first, self.last = self.runs[0], self.runs[-1]
        self.matched = sum(run.size for run in self.runs)
        # The wording's letters that are absent before, after and between the runs.
        self.head = sum(sizes[: self.first.literal]) + self.first.offset
        self.tail = sum(sizes[self.last.literal :]) - self.last.offset - self.last.size
        self.inner = self.wording.size - self.matched - self.head - self.tail
        self.ends_literal = self.last.offset + self.last.size == sizes[self.last.literal]

    @cached_property
    def stray(self) -> int:
        """The letters on the message's lines that neither a literal nor a hole accounts for."""
        first, last, parts = self.first, self.last, self.wording.parts
        start, end = self.text.line_span(first.at, last.end)
        before = 0 if first.offset == 0 and parts[first.literal].follows_hole else first.at - start
        after = 0 if self.ends_literal and parts[last.literal + 1].follows_hole else end - last.end
        inserted = sum(b.at - a.end for a, b in pairwise(self.runs) if a.literal == b.literal)
        return before + inserted + after

    def overlaps(self, other: "Fit") -> bool:
        """Whether the two explain largely the same letters."""
        shared = (min(a.end, b.end) - max(a.at, b.at) for a in self.runs for b in other.runs)
        return 3 * sum(max(0, size) for size in shared) > min(self.matched, other.matched)

    def wraps(self, other: "Fit") -> bool:
        """Whether `other` is quoted in one of this wording's holes, or after its closing colon."""
        start, end = other.first.at, self.last.end
        if start < self.first.end or not self.text.is_opening(start):
            return False
        if start < end:
            return True
        ending = self.wording.parts[-1]
        leads_on = ending.follows_hole or ":" in str(ending.between[0]) or not self.is_whole
        if not leads_on or start - end >= 400:
            return False
        own_breaks = sum(str(mark).count("\n") for mark in ending.between[1:])
        return sum(map(self.text.is_line_break, range(end + 1, start + 1))) <= own_breaks

    @property
    def is_appended(self) -> bool:
        """Whether the wording is a hint that follows another error's whole message."""
        before = self.wording.parts[0].between
        return self.is_whole and len(before) > 1 and "\n" in str(before[-1])
