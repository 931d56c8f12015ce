"""Choosing each wording's anchors, for the directory that `match/anchors.py` reads."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

from errdex.match.anchors import hashed
from errdex.match.index import EXPLAINED
from errdex.match.rules import Bounds
from errdex.match.text import Squeezed
from errdex.template import Hole, Template

PART_SIZE = 40
HASHES_PER_ANCHOR = 250
"""One probe in this many finds a part by chance."""
STRETCH = 18
"""Each stretch of this many letters may have an anchor, so that a part of a wording is found."""
MOST_ANCHORS, MOST_OF_A_GUIDE = 3, 10
MOST_PARTS, MOST_PARTS_OF_AN_END = 6, 12
"""Letters that more parts have are an anchor only for a wording that has no better."""
MOST_IN_ONE_SHEET, SHEET_SIZE = 60_000, 128
"""A directory of more anchors than the first is split into sheets of the second size."""
REMEMBERED = 2**15
"""How many texts a preview keeps worked out from one change to the next."""


def directory_data(
    wordings: Sequence[Sequence[str]], flags: Sequence[int]
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The directory for some pages with its first sheet, and the other sheets by their files."""
    parts = [
        [(text, flags[n]) for n in range(len(wordings))[first:][:PART_SIZE] for text in wordings[n]]
        for first in range(0, len(wordings), PART_SIZE)
    ]
    holders = Counter(
        anchor
        for part in parts
        for anchor in {each for text, _ in part for stretch in _offers(text) for each in stretch}
    )
    chosen = [_anchors_of(part, holders) for part in parts]
    total = sum(map(len, chosen))
    count = 1 if total <= MOST_IN_ONE_SHEET else total // SHEET_SIZE
    modulus = HASHES_PER_ANCHOR * (total // count + 1)
    sheets: list[set[tuple[int, int]]] = [set() for _ in range(count)]
    for part, anchors in enumerate(chosen):
        for anchor in anchors:
            number, rest = divmod(hashed(anchor, count * modulus), modulus)
            sheets[number].add((rest, part))
    first, *others = (_sheet(sorted(entries)) for entries in sheets)
    return (
        {"partSize": PART_SIZE, "sheets": count, "modulus": modulus, "first": first},
        {f"anchors/{n}.json": sheet for n, sheet in enumerate(others, 1)},
    )


def _sheet(entries: list[tuple[int, int]]) -> dict[str, list[int]]:
    return {
        "steps": [b - a for a, b in pairwise([0, *(rest for rest, _ in entries)])],
        "parts": [part for _, part in entries],
    }


def _anchors_of(part: list[tuple[str, int]], holders: Counter[str]) -> set[str]:
    """`holders` counts the parts that have some letters."""
    chosen: set[str] = set()

    def cost(anchor: str) -> tuple[int, bool]:
        return holders[anchor], anchor not in chosen

    for text, flags in part:
        stretches = _offers(text)
        best = [min(stretch, key=cost) for stretch in stretches]
        rare = [anchor for anchor in best[1:-1] if holders[anchor] <= MOST_PARTS]
        # A paste is cut off at one of its ends, so both ends of a wording have anchors.
        usable = [a for stretch in stretches for a in stretch if holders[a] <= MOST_PARTS_OF_AN_END]
        most = MOST_OF_A_GUIDE if flags & EXPLAINED else MOST_ANCHORS
        chosen.update(usable[:1] + usable[-1:] + rare[:most] or sorted(best, key=cost)[:1])
    return chosen


@lru_cache(REMEMBERED)
def _offers(wording: str) -> list[list[str]]:
    """What could be a wording's anchors, stretch by stretch."""
    parts = Template.parse(wording).parts
    texts = [(n, Squeezed(part)) for n, part in enumerate(parts) if not isinstance(part, Hole)]
    for size in (Bounds.anchor, Bounds.gram):
        stretches: dict[int, list[str]] = defaultdict(list)
        for at, anchor in _word_starts(texts, size):
            stretches[at // STRETCH].append(anchor)
        if stretches:
            return list(stretches.values())
    letters = "".join(text.letters for _, text in texts)
    return [[letters]] if letters else []


def _word_starts(texts: list[tuple[int, Squeezed]], size: int) -> Iterator[tuple[int, str]]:
    before = 0
    for n, text in texts:
        # A word that starts in a hole, as in `{name}ted`, starts elsewhere in the message.
        first = int(n > 0 and text.places[:1] == [0])
        for at in filter(text.is_break, range(first, len(text.letters) - size + 1)):
            yield before + at, text.letters[at : at + size]
        before += len(text.letters)
