"""From typed words to the terms of the full-text index, which `search/words.py` writes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from errdex.match.anchors import hashed
from errdex.match.index import Load
from errdex.match.rules import FILLERS, Bounds, Limits
from errdex.match.rules import PATTERNS as P
from errdex.match.text import lower

CODE, GROUP = "=", "#"
"""Before a word, these mark a page's id, code or own class, and the address of a list of pages."""


class Stem(NamedTuple):
    """What the dictionary says of a word."""

    stem: str
    file: int
    """The file of `postings/` that lists its pages."""
    size: int
    """The length of that list."""
    rarity: int


@dataclass(frozen=True)
class Term:
    """A typed word, or a piece of one such as `TracerError`."""

    word: str
    position: int
    stems: tuple[Stem, ...]
    """Its own, or those of the words that it may stand for."""
    is_compound: bool
    """Its pieces follow, from the same position."""

    @property
    def is_filler(self) -> bool:
        return self.word in FILLERS.split()

    @property
    def rarity(self) -> int:
        return min(each.rarity for each in self.stems)

    @property
    def size(self) -> int:
        return sum(each.size for each in self.stems)


def typed_words(query: str) -> list[str]:
    """The words to look for, or none if the text is too long to have been typed."""
    words = P["typedWord"].findall(query) if len(query) <= Bounds.line else []
    return words if len(words) <= Limits.typed_words else []


def pieces(word: str) -> tuple[str, list[str]]:
    """A word such as `TracerError` or `in_axes` if it has several pieces, and those, in lower case."""
    whole, humps = lower(word), [lower(each) for each in P["hump"].findall(word)]
    return (whole, humps) if humps and humps != [whole] else ("", [whole])


def spelling_keys(word: str) -> tuple[str, str]:
    """A typo leaves a word's first two letters whole, or its last two."""
    return f"{word[:2]}-", f"-{word[-2:]}"


class Vocabulary:
    def __init__(self, counts: Mapping[str, int], load: Load) -> None:
        """`counts` says how many files each of its folders has."""
        self.counts, self.load = counts, load

    def terms(self, query: str) -> list[Term]:
        """A word that no page has is a term without stems."""
        terms, position = [], 0
        for whole, parts in map(pieces, P["word"].findall(query)):
            terms += [Term(whole, position, self._stems(whole), True)] if whole else []
            terms += (Term(p, position + n, self._stems(p), False) for n, p in enumerate(parts))
            position += len(parts)
        return terms

    def stem(self, word: str) -> Stem | None:
        found = self._entry("words", word)
        return Stem(*found) if found else None

    def _stems(self, word: str) -> tuple[Stem, ...]:
        if own := self.stem(word):
            return (own,)
        lists = ((self._entry("spellings", key) or "").split() for key in spelling_keys(word))
        stems = map(self.stem, _meant(word, *lists)[: Bounds.spellings])
        return tuple(dict.fromkeys(filter(None, stems)))

    def _entry(self, folder: str, key: str) -> Any:
        return self.load(f"{folder}/{hashed(key, self.counts[folder])}.json").get(key)


def _meant(word: str, starting: Sequence[str], ending: Sequence[str]) -> list[str]:
    """An unknown word has a letter wrong, is the start of another, or has another ending."""
    typos = [each for each in (*starting, *ending) if is_typo(word, each)]
    root = word[: max(len(word) - Bounds.ending, Limits.typo)]
    longer = [each for each in starting if each.startswith(word)]
    return list(dict.fromkeys(typos + longer)) or [e for e in starting if e.startswith(root)]


def is_typo(word: str, term: str, most: int = 1) -> bool:
    """Whether at most so many letters are wrong, missing, added, or swapped with the next."""
    return max(len(word), len(term)) >= most * Limits.typo and _is_near(word, term, most)


def _is_near(word: str, term: str, edits: int) -> bool:
    if word == term or not edits or abs(len(word) - len(term)) > edits:
        return word == term
    same = next((n for n, letter in enumerate(word) if letter != term[n : n + 1]), len(word))
    a, b = word[same:], term[same:]
    rests = (a[1:], b), (a, b[1:]), (a[1:], b[1:]), (a[1:2] + a[:1] + a[2:], b)
    return any(_is_near(*rest, edits - 1) for rest in rests)
