"""Pages for a few typed words: a class, a code, an id, a function or a symptom.

`search/words.py` writes the files that say which pages have a word.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from errdex.match.anchors import hashed
from errdex.match.index import EXPLAINED, GONE, Load
from errdex.match.rules import FILLERS, Bounds, Limits
from errdex.match.rules import PATTERNS as P
from errdex.match.text import lower

CODE, MODULE = "=", "@"
"""Before a term, these mark a page's whole id or code, and a module of its library."""


class Holder(NamedTuple):
    """What a word counts for on a page, and how that page ranks among equals."""

    weight: int
    standing: int
    """The flags `EXPLAINED` and `GONE`, and above those how common the error is."""


def typed_words(query: str) -> list[str]:
    """The words to look for, or none if the text is too long to have been typed."""
    if len(query) > Bounds.line or "\n" in query.strip():
        return []
    words = P["typedWord"].findall(lower(query))
    return [] if len(words) > Limits.typed_words else [w for w in words if w not in FILLERS.split()]


def spelling_keys(term: str) -> tuple[str, str]:
    """A typo leaves a word's first two letters whole, or its last two."""
    return f"{term[:2]}-", f"-{term[-2:]}"


class Vocabulary:
    def __init__(self, counts: Mapping[str, int], modules: Collection[str], load: Load) -> None:
        """`counts` says how many files each of its folders has."""
        self.counts, self.modules, self.load = counts, modules, load

    def named(self, query: str) -> int | None:
        """The number of the one page that has this id or code."""
        pages = list(self._own(CODE + lower(query.strip())))
        return pages[0] if len(pages) == 1 else None

    def search(self, words: Sequence[str]) -> list[int]:
        """The pages that have every word. Of `a.b.c` they need only `c`, and no library's name."""
        last_names = [word.rpartition(".")[2] for word in words]
        needed = [name for name in last_names if name not in self.modules] or last_names
        found = [self._holders(name) for name in needed]
        modules = (word.partition(".")[0] for word in words)
        meant = {n for each in modules if each in self.modules for n in self._own(MODULE + each)}

        def rank(n: int) -> tuple[int, ...]:
            standing, score = found[0][n].standing, sum(holders[n].weight for holders in found)
            return not standing & EXPLAINED, standing & GONE, n not in meant, -score, -standing, n

        return sorted(set(found[0]).intersection(*found), key=rank)[: Bounds.matches]

    def _holders(self, word: str) -> dict[int, Holder]:
        """A word that no guide has may be the start of another, or have a letter wrong."""
        own = self._own(word)
        if any(holder.standing & EXPLAINED for holder in own.values()):
            return own
        starting, ending = (self._listed("spellings", key).split() for key in spelling_keys(word))
        typos = [] if own else [term for term in starting + ending if is_typo(word, term)]
        longer = [term for term in starting if term.startswith(word)]
        holders: dict[int, Holder] = {}
        for term in list(dict.fromkeys([word, *typos, *longer]))[: Bounds.spellings]:
            for n, holder in self._own(term).items():
                holders[n] = max(holder, holders.get(n, holder))
        return holders

    def _own(self, term: str) -> dict[int, Holder]:
        numbers = list(map(int, self._listed("words", term).split()))
        return dict(
            zip(accumulate(numbers[::3]), map(Holder, numbers[1::3], numbers[2::3]), strict=True)
        )

    def _listed(self, folder: str, key: str) -> str:
        file: Mapping[str, str] = self.load(f"{folder}/{hashed(key, self.counts[folder])}.json")
        return file.get(key, "")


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
