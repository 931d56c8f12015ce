"""The matcher's data in memory, and the quick look-ups that narrow it to a few wordings."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from errdex.addresses import harvested_slug, url
from errdex.match.align import GRAM, gram_offsets
from errdex.match.data import EXPLAINED, GONE
from errdex.match.squeeze import Literal, literals, squeezed_literals, words

MOST_WHOLE, MOST_PARTIAL = 80, 24
MOST_QUERY_WORDS = 14


@dataclass
class Wording:
    text: str
    page: int
    letters: str
    """Its literals, squeezed, with spaces between them."""
    is_shared: bool
    is_named: bool
    grams: int = 0

    @cached_property
    def parts(self) -> list[Literal]:
        return literals(self.text)

    @cached_property
    def size(self) -> int:
        return len(self.letters.replace(" ", ""))


class Index:
    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data
        self.wordings: list[Wording] = []
        self.postings: dict[str, list[int]] = defaultdict(list)
        self.tiny: dict[str, list[int]] = defaultdict(list)
        """The wordings that are too short to have a gram, by their letters."""
        shared, named = set(data["shared"]), set(data["named"])
        for page, texts in enumerate(data["wordings"]):
            for text in texts:
                n = len(self.wordings)
                pieces = squeezed_literals(text)
                grams = {piece[at : at + GRAM] for piece in pieces for at in gram_offsets(piece)}
                self.wordings.append(
                    Wording(text, page, " ".join(pieces), n in shared, n in named, len(grams))
                )
                for gram in grams:
                    self.postings[gram].append(n)
                if not grams and any(pieces):
                    self.tiny["".join(pieces)].append(n)

    def url(self, page: int) -> str:
        data = self.data
        slug = data["slugs"][page] or harvested_slug(data["wordings"][page][0], data["ids"][page])
        return url(data["site"], f"{data['libraries'][data['library'][page]]['path']}{slug}/")

    def candidates(self, letters: str) -> list[tuple[Wording, int]]:
        """Wordings that share much with a text, each with the place of its rarest shared gram."""
        last_seen = {letters[at : at + GRAM]: at for at in range(len(letters) - GRAM + 1)}
        grams = sorted(
            (g for g in last_seen if g in self.postings),
            key=lambda g: (-len(self.postings[g]), last_seen[g]),
        )
        hits: Counter[int] = Counter()
        around: dict[int, int] = {}
        for gram in grams:
            hits.update(self.postings[gram])
            around.update(dict.fromkeys(self.postings[gram], last_seen[gram]))
        by_hits = sorted(hits, key=lambda n: (-hits[n], self.wordings[n].grams, n))
        whole = [n for n in by_hits if hits[n] == self.wordings[n].grams][:MOST_WHOLE]
        most = [n for n in by_hits if hits[n] * 2 > self.wordings[n].grams][:MOST_PARTIAL]
        chosen = {*whole, *most, *by_hits[:MOST_PARTIAL], *self.tiny.get(letters, ())}
        return [(self.wordings[n], around.get(n, 0)) for n in sorted(chosen)]

    def sharing_words(self, query: str, most: int) -> list[Wording]:
        """The wordings that hold most of a few words, in any order, rare words counting more."""
        wanted = [
            word for word in dict.fromkeys(words(query)) if len(word) > 2 and not word.isdigit()
        ]
        if len(wanted) > MOST_QUERY_WORDS:
            return []
        scores: dict[int, int] = defaultdict(int)
        total = 0
        for word in wanted:
            holders = [n for n, wording in enumerate(self.wordings) if word in wording.letters]
            weight = 1 + int(math.log2(len(self.wordings) + 1) - math.log2(len(holders) + 1) + 0.5)
            total += weight
            for n in holders:
                scores[n] += weight

        def rank(n: int) -> tuple[int, int, int, int, int]:
            flags = self.data["flags"][self.wordings[n].page]
            return -scores[n], -(flags & EXPLAINED), flags & GONE, len(self.wordings[n].letters), n

        return [
            self.wordings[n]
            for n in sorted((n for n in scores if scores[n] * 3 >= total * 2), key=rank)[:most]
        ]
