"""This module finds a wording's text in a message: all of it if possible, else as much as there is."""

from collections.abc import Sequence
from dataclasses import dataclass

from errdex.match.rules import Bounds
from errdex.match.text import Literal, Squeezed


@dataclass(frozen=True)
class Run:
    """A run is `size` letters from `offset` in the literal numbered `literal`, found in a message at `at`."""

    literal: int
    offset: int
    at: int
    size: int

    @property
    def end(self) -> int:
        return self.at + self.size


def gram_offsets(letters: str) -> list[int]:
    """Return the offsets of the grams that together cover a literal."""
    last = len(letters) - Bounds.gram
    return [*range(0, last, Bounds.gram), last] if last >= 0 else []


def _find(
    text: Squeezed, parts: Sequence[Literal], n: int, start: int, end: int, backward: bool
) -> Run | None:
    """Find the literal numbered `n` in a span: its first occurrence, or going backward its last."""
    letters = parts[n].letters
    for _ in range(Bounds.literal_tries):
        at = (text.letters.rfind if backward else text.letters.find)(letters, max(start, 0), end)
        if at < 0:
            break
        # A literal that touches a hole may be part of a word, as in `{prefix}_specs`.
        starts_well = text.is_break(at) or (parts[n].follows_hole and not parts[n].marks[-1])
        ends_well = text.is_break(at + len(letters)) or (
            parts[n + 1].follows_hole and not parts[n + 1].marks[0]
        )
        if len(letters) >= Bounds.word_literal or (starts_well and ends_well):
            return Run(n, 0, at, len(letters))
        start, end = (start, at + len(letters) - 1) if backward else (at + 1, end)
    return None


def _reach(part: Literal) -> int:
    return len(part.letters) + (
        Bounds.near if len(part.letters) < Bounds.word_literal else Bounds.far
    )


def align_whole(text: Squeezed, parts: Sequence[Literal]) -> list[Run]:
    """Find every literal in order, around the last fitting occurrence of the longest. Else find nothing."""
    count = len(parts) - 1
    anchor = max(range(count), key=lambda n: len(parts[n].letters))
    limit = len(text.letters)
    for _ in range(Bounds.anchor_tries):
        run = _find(text, parts, anchor, 0, limit, backward=True)
        if run is None:
            break
        runs, limit = [run], run.end - 1
        for n in range(anchor + 1, count):
            start = runs[-1].end
            if not (run := _find(text, parts, n, start, start + _reach(parts[n]), backward=False)):
                break
            runs.append(run)
        for n in reversed(range(anchor if run else 0)):
            end = runs[0].at
            if not (run := _find(text, parts, n, end - _reach(parts[n]), end, backward=True)):
                break
            runs.insert(0, run)
        if len(runs) == count:
            return runs
    return []


def align_part(text: Squeezed, parts: Sequence[Literal], around: int) -> list[Run]:
    """Return the best chain of pieces of the literals that stands, in order, near `around`."""
    start, end = max(around - Bounds.window, 0), around + Bounds.window
    pieces: dict[Run, None] = {}
    for n, part in enumerate(parts):
        for offset in gram_offsets(part.letters):
            gram = part.letters[offset : offset + Bounds.gram]
            at = text.letters.rfind(gram, start, end)
            for _ in range(Bounds.gram_tries):
                if at < 0:
                    break
                if piece := _grown(text, part.letters, Run(n, offset, at, Bounds.gram)):
                    pieces[piece] = None
                at = text.letters.rfind(gram, start, at + Bounds.gram - 1)
    chain = _best_chain(
        sorted(pieces, key=lambda run: (run.literal, run.offset, run.at))[: Bounds.pieces]
    )
    return _with_short_literals(
        text, parts, [run for run in chain if not _is_chance(text, parts, chain, run)]
    )


def _is_chance(text: Squeezed, parts: Sequence[Literal], chain: list[Run], run: Run) -> bool:
    """Say whether a run is just a word or two of its literal, as a value may well hold."""
    found = sum(other.size for other in chain if other.literal == run.literal)
    is_cut = run.at == 0 or run.end == len(text.letters)
    return found < Bounds.chance and 2 * found < len(parts[run.literal].letters) and not is_cut


def _grown(text: Squeezed, letters: str, run: Run) -> Run | None:
    """Extend a run as far as both sides agree, then cut it back to whole words of the message."""
    shift = run.at - run.offset
    first, last = run.offset, run.offset + run.size
    while first and first + shift and letters[first - 1] == text.letters[first + shift - 1]:
        first -= 1
    while last < len(letters) and letters[last] == text.letters[last + shift : last + shift + 1]:
        last += 1
    while 0 < first < last and not text.is_break(first + shift):
        first += 1
    while first < last < len(letters) and not text.is_break(last + shift):
        last -= 1
    return (
        Run(run.literal, first, first + shift, last - first)
        if last - first >= Bounds.gram
        else None
    )


def _best_chain(pieces: list[Run]) -> list[Run]:
    best: list[tuple[int, list[Run]]] = []
    for piece in pieces:
        gain, chain = 0, []
        for value, earlier in best:
            last = earlier[-1]
            is_same = last.literal == piece.literal
            if last.end <= piece.at and not (is_same and last.offset + last.size > piece.offset):
                # Text in between costs little where the wording has a hole for it.
                value -= (piece.at - last.end) // (
                    Bounds.gap_in_text if is_same else Bounds.gap_in_hole
                )
                if value > gain:
                    gain, chain = value, earlier
        best.append((gain + piece.size, [*chain, piece]))
    return max(reversed(best), key=lambda pair: pair[0])[1] if best else []


def _with_short_literals(text: Squeezed, parts: Sequence[Literal], chain: list[Run]) -> list[Run]:
    """Add the literals that are too short for a gram, where they stand close to a run."""
    runs = []
    if chain and chain[0].literal and len(parts[n := chain[0].literal - 1].letters) < Bounds.gram:
        opening = _find(text, parts, n, chain[0].at - Bounds.line, chain[0].at, backward=True)
        runs += [opening] if opening else []
    for index, run in enumerate(chain):
        runs.append(run)
        following = chain[index + 1] if index + 1 < len(chain) else None
        for n in range(run.literal + 1, following.literal if following else len(parts) - 1):
            start = runs[-1].end
            end = following.at if following else start + Bounds.line
            short = len(parts[n].letters) < Bounds.gram and _find(
                text, parts, n, start, end, backward=False
            )
            if not short:
                break
            runs.append(short)
    return runs
