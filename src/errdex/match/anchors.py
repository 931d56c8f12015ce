"""A directory says which parts of the search data a message needs.

An anchor is a few letters of a wording, from the start of a word. The directory holds a hash of
each anchor with the part that has the wording. `search/anchors.py` writes it. A large site's
comes in many sheets, of which a message needs a few.
"""

import zlib
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from errdex.match.index import Load
from errdex.match.rules import Bounds
from errdex.match.text import Squeezed


def hashed(text: str, modulus: int) -> int:
    return zlib.crc32(text.encode()) % modulus


class Directory:
    def __init__(self, data: Mapping[str, Any], load: Load) -> None:
        self.load = load
        self.part_size: int = data["partSize"]
        self.count: int = data["sheets"]
        self.modulus: int = data["modulus"]
        self.sheets = {0: _sheet(data["first"])}

    def wanted(self, text: Squeezed) -> list[int]:
        """Return the parts with the most and the rarest anchors in a text. Of equals, the later anchor wins."""
        votes: Counter[int] = Counter()
        last: dict[int, int] = {}
        for probe, at in self._probes(text):
            parts = self._holders(probe)
            for part in parts:
                votes[part] += 1 + Bounds.parts // len(parts)
                last[part] = max(at, last.get(part, 0))
        return sorted(sorted(votes, key=lambda n: (-votes[n], -last[n], n))[: Bounds.parts])

    def _probes(self, text: Squeezed) -> list[tuple[str, int]]:
        """Return a text's possible anchors with their places: if each costs a download, only those near its ends."""
        letters = text.letters
        starts = (at for at in range(len(letters)) if text.is_break(at))
        probes = {letters[at : at + n]: at for at in starts for n in (Bounds.gram, Bounds.anchor)}
        every = list((probes | {letters[: Bounds.line]: 0}).items())
        if self.count == 1:
            return every
        return sorted(every, key=lambda each: min(each[1], len(letters) - each[1]))[: Bounds.sheets]

    def _holders(self, probe: str) -> list[int]:
        number, wanted = divmod(hashed(probe, self.count * self.modulus), self.modulus)
        if number not in self.sheets:
            self.sheets[number] = _sheet(self.load(f"anchors/{number}.json"))
        hashes, parts = self.sheets[number]
        return parts[bisect_left(hashes, wanted) : bisect_left(hashes, wanted + 1)]


def _sheet(data: Mapping[str, list[int]]) -> tuple[list[int], list[int]]:
    return list(accumulate(data["steps"])), data["parts"]
