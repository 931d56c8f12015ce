"""How well one wording fits one message, and how sure that makes us."""

from dataclasses import dataclass
from typing import Literal

from errdex.match.align import Run, align_part, align_whole
from errdex.match.data import EXPLAINED, GONE
from errdex.match.index import Index, Wording
from errdex.match.paste import Message
from errdex.match.squeeze import Squeezed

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
        """Whether `other` is quoted in one of this wording's holes, or just after its end."""
        start, end = other.runs[0].at, self.runs[-1].end
        if start < self.runs[0].end or not self.text.is_opening(start):
            return False
        return start <= end or (start - end < 400 and not any(map(self.text.is_line_break, range(end + 1, start + 1))))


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
        if wording.is_named and (missing or not self._ends_cleanly(wording, runs)):
            return None
        stray = self._stray(wording, runs)
        score = 10 * matched + self._evidence(wording.page)
        if is_whole:
            confidence = self._whole_confidence(wording, runs, stray)
            score += 50 - min(stray, 20)
        else:
            is_most = matched >= 3 * missing and (matched >= 36 or (matched >= 18 and stray <= 3))
            is_reworded = matched >= 30 and matched >= 2 * stray and 3 * matched >= missing and matched >= 2 * self._inner(wording, runs)
            confidence = "likely" if is_most or is_reworded else "related"
            score -= min(wording.size - matched, 100) // 4 + (60 + 4 * min(missing, matched) if missing else 0)
        return Fit(wording, self.text, runs, is_whole, score, confidence)

    def _whole_confidence(self, wording: Wording, runs: list[Run], stray: int) -> Confidence:
        library = self.data["library"][wording.page]
        is_theirs = bool(self.depths[library]) or library in self.signed
        opens = self.text.is_opening(runs[0].at) or wording.parts[0].follows_hole
        first, last = self.text.line_span(runs[0].at, runs[-1].end)
        is_the_message = stray == 0 and (wording.size * 3 >= last - first or (opens and not wording.parts[0].follows_hole))
        if wording.size >= DISTINCTIVE or (wording.size >= TELLING and is_the_message):
            is_foreign = wording.size < DISTINCTIVE and bool(self.frames) and not is_theirs and not any(self.depths)
            return "likely" if (wording.is_shared and not is_theirs) or (is_foreign and not self._class_fits(wording.page)) else "exact"
        if is_theirs and opens and stray == 0 and (wording.size >= TELLING or self._file_fits(wording.page)):
            return "exact"
        is_plain = stray == 0 and wording.size * 2 >= last - first
        return "likely" if is_plain or (wording.size >= TELLING and opens and stray <= wording.size) else "related"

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
        is_cut_after = ends_in_hole or len(self.text.letters) - last.end <= 5 or self.text.is_line_break(last.end) or any(mark in self.text.gap(last.end) for mark in ("...", "…"))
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

    def _ends_cleanly(self, wording: Wording, runs: list[Run]) -> bool:
        """Whether a name at the wording's end is the message's whole name, and not its start."""
        end = runs[-1].end
        gap = self.text.gap(end)
        has_started = runs[0].literal == 0 and runs[0].offset == 0
        is_done = self._ends(wording, runs)[1] == 0
        if not is_done:
            return has_started and sum(run.size for run in runs) >= 45
        return (has_started or not self.message.error_class) and self.text.is_break(end) and not gap.startswith("_")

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
