"""How well one wording fits one message, and how sure that makes us."""

from dataclasses import dataclass
from typing import Literal

from errdex.match.align import Run, align_part, align_whole
from errdex.match.data import EXPLAINED, GONE
from errdex.match.index import Index, Wording
from errdex.match.paste import Message
from errdex.match.squeeze import Squeezed, squeeze
from errdex.template import Template

Confidence = Literal["exact", "likely", "related"]

DISTINCTIVE = 24
"""With this many letters, a whole wording is its library's own unless it is listed as shared."""
TELLING = 14
"""With this many, it is so if it makes up the message."""


@dataclass
class Fit:
    wording: Wording
    text: Squeezed
    runs: list[Run]
    is_whole: bool
    score: int
    """In tenths of a matched letter."""
    confidence: Confidence

    @property
    def matched(self) -> int:
        return sum(run.size for run in self.runs)

    def overlaps(self, other: "Fit") -> bool:
        """Whether the two explain largely the same letters."""
        shared = sum(max(0, min(a.end, b.end) - max(a.at, b.at)) for a in self.runs for b in other.runs)
        return shared * 3 > min(self.matched, other.matched)

    def wraps(self, other: "Fit") -> bool:
        """Whether `other` is quoted in one of this wording's holes, or after the colon that ends it."""
        start, end = other.runs[0].at, self.runs[-1].end
        if start < self.runs[0].end or not self.text.is_opening(start):
            return False
        if start < end:
            return True
        ending = self.wording.parts[-1]
        leads_on = ending.follows_hole or ":" in str(ending.between[0]) or not self.is_whole
        return leads_on and start - end < 400 and not any(map(self.text.is_line_break, range(end + 1, start + 1)))


class Judge:
    """Fits wordings to one message. `signed` are the libraries whose boilerplate the paste has."""

    def __init__(self, index: Index, message: Message, signed: set[int]) -> None:
        self.data = index.data
        self.message = message
        self.text = Squeezed(message.text)
        self.frames = ["/" + path.replace("\\", "/") for path in message.frames[-200:]]
        self.depths = [
            max((n + 1 for n, path in enumerate(self.frames) if any(f"/{m}/" in path or path.endswith(f"/{m}.py") for m in library["modules"])), default=0)
            for library in self.data["libraries"]
        ]
        """For each library, how deep its innermost frame is; 0 for none."""
        self.signed = signed

    def fit(self, wording: Wording, around: int) -> Fit | None:
        runs = align_whole(self.text, wording.parts)
        is_whole = bool(runs)
        runs = runs or align_part(self.text, wording.parts, around)
        if not runs:
            return None
        matched = sum(run.size for run in runs)
        missing = 0 if is_whole else self._missing(wording, runs)
        if wording.is_named and (missing or not self._has_whole_name(wording, runs)):
            return None
        stray = self._stray(wording, runs)
        score = 10 * matched + self._evidence(wording.page)
        if is_whole:
            confidence = self._whole_confidence(wording, runs, stray)
            score += 50 - min(8 * stray, 48) + self._punctuation(wording, runs)
        else:
            confidence = self._partial_confidence(wording, runs, missing, stray)
            score -= min(wording.size - matched, 100) // 4 + (60 + 4 * min(missing, matched) if missing else 0)
        return Fit(wording, self.text, runs, is_whole, score, confidence)

    def _is_theirs(self, wording: Wording) -> bool:
        """Whether the paste shows the library's frames or its boilerplate."""
        library = self.data["library"][wording.page]
        return bool(self.depths[library]) or library in self.signed

    def _names_library(self, wording: Wording) -> bool:
        modules = self.data["libraries"][self.data["library"][wording.page]]["modules"]
        return any(squeeze(module) in self.text.letters for module in modules)

    def _whole_confidence(self, wording: Wording, runs: list[Run], stray: int) -> Confidence:
        is_theirs = self._is_theirs(wording)
        starts_with_hole = wording.parts[0].follows_hole
        opens = starts_with_hole or self.text.is_opening(runs[0].at)
        first, last = self.text.line_span(runs[0].at, runs[-1].end)
        is_the_message = stray == 0 and (wording.size * 3 >= last - first or not starts_with_hole)
        is_telling = wording.size >= TELLING and is_the_message and (is_theirs or not self.frames or self._class_fits(wording.page))
        is_innermost = 0 < len(self.frames) == self.depths[self.data["library"][wording.page]]
        if wording.is_shared and not is_innermost:
            # Such as `{x} has no attribute {y}`, which is nearly always somebody else's.
            is_hollow = wording.size < DISTINCTIVE and sum(len(part.between) // 2 for part in wording.parts) > 1
            if is_hollow and not self._names_library(wording):
                return "related"
        if wording.size >= DISTINCTIVE or is_telling:
            return "likely" if wording.is_shared and not is_innermost else "exact"
        if stray == 0 and (self._file_fits(wording.page) or (is_theirs and wording.size >= TELLING and not wording.is_shared)):
            return "exact"
        is_plain = stray == 0 and wording.size * 2 >= last - first
        # Prose may go on after the message, on the same line.
        is_quoted = opens and wording.size >= TELLING and (2 * stray <= wording.size or (not starts_with_hole and wording.size >= 18 and self._class_fits(wording.page)))
        return "likely" if is_plain or is_quoted else "related"

    def _partial_confidence(self, wording: Wording, runs: list[Run], missing: int, stray: int) -> Confidence:
        matched, inner = sum(run.size for run in runs), self._inner(wording, runs)
        if missing == 0:  # Only cut off.
            return "likely" if matched >= 36 or (matched >= 18 and stray <= 3) else "related"
        # Other libraries word short errors much alike, so a short rewording needs more support.
        is_supported = matched >= 48 or 7 * matched >= 6 * wording.size or self._is_theirs(wording) or self._names_library(wording)
        is_most = matched >= 3 * missing and (matched >= 36 or (matched >= 18 and stray <= 3))
        is_reworded = matched >= 30 and matched >= 2 * max(stray, inner) and 3 * matched >= missing
        return "likely" if is_supported and (is_most or is_reworded) else "related"

    def _punctuation(self, wording: Wording, runs: list[Run]) -> int:
        """A bonus when the punctuation is there too, which tells near twins apart."""
        start, end = self.text.places[runs[0].at], self.text.places[runs[-1].end - 1]
        seen = _unspaced(self.text.text[max(start - 20, 0) : end + 20])
        expected = [_unspaced(literal) for literal in Template.parse(wording.text).literals]
        at = 0
        for literal in expected:
            if (at := seen.find(literal, at)) < 0:
                return 0
            at += len(literal)
        return 20 + min(sum(map(len, expected)) - wording.size, 9)

    def _inner(self, wording: Wording, runs: list[Run]) -> int:
        """The wording's letters that are absent between the first run and the last."""
        head, tail = self._ends(wording, runs)
        return wording.size - sum(run.size for run in runs) - head - tail

    def _ends(self, wording: Wording, runs: list[Run]) -> tuple[int, int]:
        sizes = [len(part.letters) for part in wording.parts]
        first, last = runs[0], runs[-1]
        return sum(sizes[: first.literal]) + first.offset, sum(sizes[last.literal :]) - last.offset - last.size

    def _missing(self, wording: Wording, runs: list[Run]) -> int:
        """The wording's letters that are absent, except where the paste is simply cut off."""
        head, tail = self._ends(wording, runs)
        first, last = runs[0], runs[-1]
        is_cut_before = not self.message.error_class and (first.at <= 5 or (first.offset == 0 and first.at < 200))
        ends_in_hole = last.offset + last.size == len(wording.parts[last.literal].letters)
        is_cut_after = ends_in_hole or len(self.text.letters) - last.end <= 5 or self.text.is_closing(last.end)
        return self._inner(wording, runs) + (0 if is_cut_before else head) + (0 if is_cut_after else tail)

    def _stray(self, wording: Wording, runs: list[Run]) -> int:
        """The letters on the message's lines that neither a literal nor a hole accounts for."""
        first, last = runs[0], runs[-1]
        start, end = self.text.line_span(first.at, last.end)
        hole_before = first.offset == 0 and wording.parts[first.literal].follows_hole
        is_literal_done = last.offset + last.size == len(wording.parts[last.literal].letters)
        hole_after = is_literal_done and wording.parts[last.literal + 1].follows_hole
        inserted = sum(b.at - a.end for a, b in zip(runs, runs[1:], strict=False) if a.literal == b.literal)
        return inserted + (0 if hole_before else first.at - start) + (0 if hole_after else end - last.end)

    def _has_whole_name(self, wording: Wording, runs: list[Run]) -> bool:
        """Whether the names at a wording's ends are the message's whole names, and not parts."""
        head, tail = self._ends(wording, runs)
        end = runs[-1].end
        if head and self.message.error_class:
            return False
        if tail:
            return sum(run.size for run in runs) >= 45
        if wording.parts[-1].follows_hole:
            return True
        return self.text.is_break(end) and not self.text.gap(end).startswith("_")

    def _class_fits(self, page: int) -> bool:
        names = self.data["classNames"]
        return any(names[n].lower() == self.message.error_class for n in self.data["classes"][page])

    def _file_fits(self, page: int) -> bool:
        names = self.data["fileNames"]
        return bool(self.frames) and any(self.frames[-1].endswith("/" + names[n]) for n in self.data["files"][page])

    def _evidence(self, page: int) -> int:
        """What breaks ties: frames, the class, and then which page helps more."""
        flags, depth = self.data["flags"][page], self.depths[self.data["library"][page]]
        is_innermost = bool(depth) and depth == max(self.depths)
        return (
            40 * self._file_fits(page)
            + 30 * is_innermost
            + 25 * self._class_fits(page)
            + 15 * bool(flags & EXPLAINED)
            + 5 * (not flags & GONE)
        )


def _unspaced(text: str) -> str:
    return text.replace(" ", "").replace("\n", "")
