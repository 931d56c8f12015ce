"""Ranking pages for typed terms: by BM25, and higher where the terms stand together.

A stem's postings are a text whose characters stand for numbers. For each page that has the stem,
they are the step from the page before, the stem's weight there, a count, and that many positions.
The commonest stems of a large site have no positions, and may stand anywhere in a phrase.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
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


def split_postings(text: str) -> Iterator[tuple[str, str, str]]:
    """Give each page's step and weight, and its positions, as characters."""
    at = 0
    while at < len(text):
        end = at + 3 + number(text[at + 2])
        yield text[at], text[at + 1], text[at + 3 : end]
        at = end


def postings(stems: Iterable[Stem], load: Load) -> Postings:
    found: Postings = {}
    for stem in stems:
        page = 0
        for step, weight, own in split_postings(load(f"postings/{stem.file}.json")[stem.stem]):
            page += number(step)
            before, positions = found.get(page, (0, ""))
            found[page] = max(ord(weight) - ZERO, before), positions + own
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
    def has_phrase(page: int) -> bool:
        starts = [{at - t.position for at in _positions(each, page)} for t, each in lists.items()]
        return any(starts) and bool(set.intersection(*filter(None, starts)))

    return set(filter(has_phrase, pages))


def _positions(found: Postings, page: int) -> set[int]:
    return set(map(number, found[page][1]))
