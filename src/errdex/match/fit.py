"""A fit is one wording aligned with one message. Its properties count what matched and what did not."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from errdex.match.align import Run
from errdex.match.index import Wording
from errdex.match.message import Message
from errdex.match.rules import PATTERNS as P
from errdex.match.rules import Bounds
from errdex.match.text import has_in_order, lower, occurrences
from errdex.template import WORDING_TOKEN


@dataclass(frozen=True, eq=False)
class Fit:
    wording: Wording
    message: Message
    runs: Sequence[Run]

    @property
    def first(self) -> Run:
        return self.runs[0]

    @property
    def last(self) -> Run:
        return self.runs[-1]

    @cached_property
    def matched(self) -> int:
        return sum(run.size for run in self.runs)

    @property
    def is_whole(self) -> bool:
        return self.matched == self.wording.size

    @property
    def head(self) -> int:
        """Count the wording's letters before the first run."""
        return sum(map(len, self.wording.pieces[: self.first.literal])) + self.first.offset

    @property
    def tail(self) -> int:
        """Count the wording's letters after the last run."""
        rest = sum(map(len, self.wording.pieces[self.last.literal :]))
        return rest - self.last.offset - self.last.size

    @property
    def opens_with_hole(self) -> bool:
        return self.first.offset == 0 and self.wording.parts[self.first.literal].follows_hole

    @property
    def closes_with_hole(self) -> bool:
        parts, last = self.wording.parts, self.last
        ends_literal = last.offset + last.size == len(parts[last.literal].letters)
        return ends_literal and parts[last.literal + 1].follows_hole

    @cached_property
    def line(self) -> tuple[int, int]:
        """Return the span from where the fitted message could start to where its line ends."""
        return self.message.squeezed.line_span(self.first.at, self.last.end)

    @property
    def inserted(self) -> int:
        return sum(b.at - a.end for a, b in pairwise(self.runs) if a.literal == b.literal)

    @cached_property
    def stray(self) -> int:
        """Count the letters on the message's lines that neither a literal nor a hole accounts for."""
        before = 0 if self.opens_with_hole else self.first.at - self.line[0]
        after = 0 if self.closes_with_hole else self.line[1] - self.last.end
        return before + self.inserted + after

    @property
    def is_cut_before(self) -> bool:
        """Say whether the paste may simply have lost the start of the message."""
        is_first = self.first.at <= (Bounds.line if self.opens_with_hole else 0)
        return is_first and not self.message.error_class

    @property
    def is_cut_after(self) -> bool:
        text, end = self.message.squeezed, self.last.end
        if self.closes_with_hole:  # A value may follow, but not the rest of another sentence.
            rest = text.text[text.places[end - 1] : text.places[self.line[1] - 1]]
            return not P["prose"].search(rest)
        return text.is_line_break(end) or (text.is_closing(end) and text.gap(end)[0] != "`")

    @cached_property
    def missing(self) -> int:
        """Count the wording's letters that are absent, except where the paste is cut off."""
        cut = self.head * self.is_cut_before + self.tail * self.is_cut_after
        return self.wording.size - self.matched - cut

    @cached_property
    def own_lines(self) -> str:
        """Return the message's own text for `line`, with the punctuation around it."""
        text, (start, end) = self.message.squeezed, self.line
        return (
            text.gap(start)
            + text.text[text.places[start] : text.places[end - 1] + 1]
            + text.gap(end)
        )

    @property
    def is_closed(self) -> bool:
        """Say whether punctuation follows the fit, so that no sentence simply goes on."""
        return bool(self.message.squeezed.gap(self.last.end).strip(" "))

    @property
    def is_punctuated_alike(self) -> bool:
        """Say whether the message has the wording's punctuation, ignoring case and a closing full stop."""
        wanted = lower(self.wording.fixed).removesuffix(".").split()
        return has_in_order(lower("".join(self.own_lines.split())), wanted)

    @property
    def is_verbatim(self) -> bool:
        return has_in_order("".join(self.own_lines.split()), self.wording.fixed.split())

    @property
    def has_names(self) -> bool:
        """Say whether each name that the wording is about stands whole in the message."""
        printed = self.message.error_class + self.message.text
        wording = lower(self.wording.text) if printed == lower(printed) else self.wording.text
        subject = P["clauseEnd"].split(WORDING_TOKEN.sub("{", wording))[0]
        names = [*P["name"].findall(subject), *P["printedClass"].findall(wording)]
        texts = (
            self.own_lines,
            self.own_lines.replace("\n", ""),
        )  # A terminal breaks lines anywhere.
        return all(any(_has_name(text, name) for text in texts) for name in names)

    def overlaps(self, other: "Fit") -> bool:
        """Say whether two fits explain largely the same letters."""
        shared = (min(a.end, b.end) - max(a.at, b.at) for a in self.runs for b in other.runs)
        return sum(max(0, size) for size in shared) > Bounds.overlap * min(
            self.matched, other.matched
        )

    def wraps(self, other: "Fit") -> bool:
        """Say whether `other` is quoted in one of this wording's holes, or after its closing colon."""
        text, start, end = self.message.squeezed, other.first.at, self.last.end
        if start < self.first.end or not text.is_opening(start):
            return False
        if start < end:
            return True
        ending = self.wording.parts[-1]
        leads_on = ending.follows_hole or ":" in ending.marks[0] or not self.is_whole
        if not leads_on or start - end >= Bounds.near:
            return False
        breaks = sum(map(text.is_line_break, range(end + 1, start + 1)))
        return breaks <= "".join(ending.marks[1:]).count("\n")

    @property
    def is_appended(self) -> bool:
        """Say whether the wording is a hint that follows another error's whole message."""
        return self.is_whole and self.opens_with_hole and "\n" in self.wording.parts[0].marks[-1]


def _has_name(text: str, name: str) -> bool:
    """A name that ends in `{` goes on in a hole, as in `'jax.{module}'`."""
    start = name.removesuffix("{")
    return any(
        not P["inName"].match(text[max(at - 2, 0) : at + 1][::-1])
        and (start != name or not P["inName"].match(text[at + len(name) - 1 : at + len(name) + 2]))
        for at in occurrences(text, start)
    )
