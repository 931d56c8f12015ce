"""The full-text index, which `match/typed.py` and `match/rank.py` read.

`words/` gives each word's stem and the file of `postings/` that lists the stem's pages.
`spellings/` lists the words that start or end alike, shortest first. A stem's weight on a page is
that of BM25F, times how likely a reader is to want the page.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import Stemmer

from errdex.match.anchors import hashed
from errdex.match.rank import character, split_postings
from errdex.match.rules import PATTERNS as P
from errdex.match.typed import GROUP, pieces, spelling_keys


class Field(NamedTuple):
    weight: float
    usual_length: int
    """In words. A longer field counts each for less."""
    is_spelled: bool = True
    """Whether its words are offered for one that is mistyped or unfinished."""


FIELDS = {
    "name": Field(6, 5),
    "symptom": Field(6, 12),
    "message": Field(3, 25),
    "topic": Field(3, 5),
    "cause": Field(1.2, 120),
    "fix": Field(0.6, 120),
    "place": Field(0.6, 25),
    "code": Field(0.2, 150),
    "source": Field(0.15, 100, is_spelled=False),
}
SATURATION, LENGTH_SHARE = 2.0, 0.5
"""BM25's k1 and b."""
MOST_WEIGHT = 90
"""Up to here, a weight takes one byte."""
TEXT_GAP = 8
"""Positions between two texts of a page, so that no phrase runs from one into the other."""
MOST_POSITIONS = 90
MOST_BYTES_WITH_POSITIONS = 400_000
"""Of one stem's postings. Longer ones would take a browser seconds to fetch."""
FILE_BYTES = 12_000
PAGES_PER_FILE = {"words": 16, "spellings": 100}


@dataclass(frozen=True)
class Document:
    passages: Iterable[tuple[str, str]]
    """Each text with its field."""
    prior: float
    """From 0 to 1: how likely a reader is to want it, whatever they typed."""
    marks: Iterable[tuple[str, int]] = ()
    """Words that are looked up whole, each with a position that has a meaning of its own."""


def file_counts(pages: int) -> dict[str, int]:
    return {folder: pages // count + 1 for folder, count in PAGES_PER_FILE.items()}


def word_files(documents: Iterable[Document], pages: int) -> Iterator[tuple[str, Any]]:
    index, counts = _Index(), file_counts(pages)
    for document in documents:
        index.add(document)
    index.drop_commonest_positions()
    entries: dict[str, list[Any]] = {}
    for number, stems in enumerate(index.files()):
        texts = {stem: index.postings.pop(stem).decode() for stem in stems}
        entries |= {stem: [stem, number, len(texts[stem]), index.rarity(stem)] for stem in stems}
        yield f"postings/{number}.json", texts
    yield from _hashed("words", ((w, entries[stem]) for w, stem in index.stems.items()), counts)
    spellings: dict[str, list[str]] = defaultdict(list)
    for word in sorted(index.spelled, key=lambda word: (len(word), word)):
        for key in spelling_keys(word) if word.replace("_", "").isalpha() else ():
            spellings[key].append(word)
    yield from _hashed("spellings", ((k, " ".join(v)) for k, v in spellings.items()), counts)


def _hashed(
    folder: str, items: Iterable[tuple[str, Any]], counts: dict[str, int]
) -> Iterator[tuple[str, Any]]:
    files: list[dict[str, Any]] = [{} for _ in range(counts[folder])]
    for key, value in items:
        files[hashed(key, len(files))][key] = value
    return ((f"{folder}/{n}.json", dict(sorted(file.items()))) for n, file in enumerate(files))


class _Index:
    def __init__(self) -> None:
        self.count = 0
        self.stemmer = Stemmer.Stemmer("english", 0)
        self.stems: dict[str, str] = {}
        self.spelled: set[str] = set()
        self.postings: dict[str, bytearray] = defaultdict(bytearray)
        self.last_page: dict[str, int] = {}
        self.page_counts: Counter[str] = Counter()
        self.stems_in = lru_cache(2**17)(self._stems_in)
        self.character = lru_cache(None)(lambda number: character(number).encode())

    def add(self, document: Document) -> None:
        positions: dict[str, list[int]] = defaultdict(list)
        frequencies: dict[str, float] = defaultdict(float)
        fields: dict[str, list[list[str]]] = defaultdict(list)
        for name, text in document.passages:
            fields[name].append(P["word"].findall(text))
        at = 0
        for name, texts in fields.items():
            field, length = FIELDS[name], sum(map(len, texts))
            weight = field.weight / (1 - LENGTH_SHARE + LENGTH_SHARE * length / field.usual_length)
            for words in texts:
                for word in words:
                    for stem, step in self.stems_in(word, field.is_spelled):
                        positions[stem].append(at)
                        frequencies[stem] += weight
                        at += step
                at += TEXT_GAP
        for mark, position in document.marks:
            self.stems[mark], positions[mark] = mark, [position]
        for stem, found in positions.items():
            share = document.prior * frequencies[stem] / (frequencies[stem] + SATURATION)
            step, kept = self.count - self.last_page.get(stem, 0), found[:MOST_POSITIONS]
            numbers = step, math.ceil(MOST_WEIGHT * share), len(kept), *kept
            self.postings[stem] += b"".join(map(self.character, numbers))
        self.last_page.update(dict.fromkeys(positions, self.count))
        self.page_counts.update(positions.keys())
        self.count += 1

    def _stems_in(self, word: str, is_spelled: bool) -> list[tuple[str, int]]:
        """The stems of a word and its pieces, each with how many positions it takes."""
        whole, parts = pieces(word)
        forms = [(whole, 0)] * bool(whole) + [(part, 1) for part in parts]
        for form, _ in forms:
            self.stems[form] = self.stemmer.stemWord(form) if form.isalpha() else form
        self.spelled.update(form for form, _ in forms if is_spelled)
        return [(self.stems[form], step) for form, step in forms]

    def drop_commonest_positions(self) -> None:
        for stem, encoded in self.postings.items():
            if len(encoded) > MOST_BYTES_WITH_POSITIONS and not stem.startswith(GROUP):
                pages = split_postings(encoded.decode())
                kept = (step + weight + character(0) for step, weight, _ in pages)
                self.postings[stem] = bytearray("".join(kept).encode())

    def rarity(self, stem: str) -> int:
        """BM25's inverse document frequency, in tenths."""
        having = self.page_counts[stem]
        return math.ceil(10 * math.log(1 + (self.count - having + 0.5) / (having + 0.5)))

    def files(self) -> Iterator[list[str]]:
        """The stems of each file, in order. A long list has a file to itself."""
        stems: list[str] = []
        size = 0
        for stem in sorted(self.postings):
            own = len(stem) + len(self.postings[stem])
            if stems and size + own > FILE_BYTES:
                yield stems
                stems, size = [], 0
            stems.append(stem)
            size += own
        yield stems
