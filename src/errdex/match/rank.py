"""Ranking pages for typed terms: by BM25, and higher where the terms stand together.

A stem's postings are a text whose characters stand for numbers. For each page that has the stem,
they are the step from the page before, the stem's weight there, a count, and that many positions.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from errdex.match.index import Load
from errdex.match.rules import Bounds
from errdex.match.typed import Stem, Term

ZERO, SURROGATES, PAST_SURROGATES = 35, 0xD800, 0x800
"""The character for 0, and the ones that UTF-8 cannot hold, which are skipped."""

Postings = dict[int, tuple[int, str]]
"""For each page: a weight, and the positions as characters."""


def character(number: int) -> str:
    return chr(number + ZERO + PAST_SURROGATES * (number + ZERO >= SURROGATES))


def number(character: str) -> int:
    return ord(character) - ZERO - PAST_SURROGATES * (ord(character) >= SURROGATES)


def postings(stems: Iterable[Stem], load: Load) -> Postings:
    found: Postings = {}
    for stem in stems:
        text, at, page = load(f"postings/{stem.file}.json")[stem.stem], 0, 0
        while at < len(text):
            page += number(text[at])
            weight, end = ord(text[at + 1]) - ZERO, at + 3 + number(text[at + 2])
            before, positions = found.get(page, (0, ""))
            found[page] = max(weight, before), positions + text[at + 3 : end]
            at = end
    return found


def rank(terms: Sequence[Term], load: Load) -> tuple[list[int], int]:
    """The pages, best first, and how many at the start have the terms as one phrase."""
    telling = [term for term in terms if not term.is_filler] or terms
    lists = {term: postings(term.stems, load) for term in _affordable(telling)}
    scores: Counter[int] = Counter()
    having: Counter[int] = Counter()
    for term, pages in lists.items():
        rarity = term.rarity
        having.update(pages.keys())
        for page, (weight, _) in pages.items():
            scores[page] += rarity * weight
    words = [term for term in telling if term in lists and not term.is_compound]
    for a, b in pairwise(words):
        reach = range(1, b.position - a.position + Bounds.gap + 1)
        for page in lists[a].keys() & lists[b].keys():
            after = _positions(lists[b], page)
            if any(at + step in after for at in _positions(lists[a], page) for step in reach):
                weight = min(lists[a][page][0], lists[b][page][0])
                scores[page] += (a.rarity + b.rarity) * weight // Bounds.pair_divisor
    phrased = _with_phrase(terms, {term: lists[term] for term in words}, load)
    asked = len(lists) + sum(not term.stems and not term.is_compound for term in telling)
    found = [page for page in scores if having[page] * Bounds.terms_per_hit >= asked]
    found.sort(key=lambda page: (page not in phrased, -scores[page], page))
    return found, len(phrased)


def _affordable(terms: Sequence[Term]) -> list[Term]:
    """The commonest words say least and take longest to fetch, so they are left out first."""
    kept: list[Term] = []
    for term in sorted((term for term in terms if term.stems), key=lambda term: term.size):
        if not kept[1:] or sum(each.size for each in kept) + term.size <= Bounds.postings:
            kept.append(term)
    return kept


def _with_phrase(terms: Sequence[Term], lists: dict[Term, Postings], load: Load) -> set[int]:
    words = [term for term in terms if not term.is_compound]
    if len(words) < Bounds.phrase or not (lists and all(term.stems for term in words)):
        return set()
    pages = _lined_up(lists, set.intersection(*map(set, lists.values())))
    if pages:  # Only now are the lists of words such as "the" worth fetching.
        rest = _affordable(
            [term for term in words if term not in lists and term.size <= Bounds.postings]
        )
        lists = lists | {term: postings(term.stems, load) for term in rest}
        pages = _lined_up(lists, pages.intersection(*lists.values()))
    return pages


def _lined_up(lists: dict[Term, Postings], pages: set[int]) -> set[int]:
    def starts(page: int) -> Iterable[set[int]]:
        return ({at - t.position for at in _positions(each, page)} for t, each in lists.items())

    return {page for page in pages if set.intersection(*starts(page))}


def _positions(found: Postings, page: int) -> set[int]:
    return set(map(number, found[page][1]))
