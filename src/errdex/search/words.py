"""Which pages have each word, in the files that `match/typed.py` reads.

A file of `words/` has three numbers for each page of a term: the step from the page before, and the
two of a `Holder`. A file of `spellings/` lists the terms that start or end alike, shortest first.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any

from errdex.catalog.entry import Entry
from errdex.match.anchors import hashed
from errdex.match.index import EXPLAINED, GONE, Page
from errdex.match.rules import FILLERS, WEIGHTS
from errdex.match.rules import PATTERNS as P
from errdex.match.text import lower
from errdex.match.typed import CODE, MODULE, spelling_keys
from errdex.search.anchors import PART_SIZE, REMEMBERED

COMMON_PROSE = 0.08
"""A word that this share of the explanations has says nothing about any one of them."""
FILE_LENGTH = 16_000
ON_THE_HOME_PAGE = 200
_FILLERS = frozenset(FILLERS.split())


@dataclass(frozen=True)
class More:
    """What else a page is found by, besides its messages and classes."""

    code: str = ""
    symptom: str = ""
    topic: str = ""
    prose: str = ""
    commonness: int = 0


def more_of(entries: Sequence[Entry]) -> Iterator[More]:
    counts = Counter(word for entry in entries for word in _words(_prose(entry)))
    most = max(COMMON_PROSE * sum(bool(entry.records) for entry in entries), PART_SIZE)
    for entry in entries:
        guide = entry.guide.record if entry.guide else None
        functions = (site.place.function for error in entry.harvested for site in error.sites[:1])
        words = (word for word in _words(_prose(entry)) if counts[word] <= most)
        # Beyond those on the home page, the errors with the most known causes are the commonest.
        place = guide.common if guide else None
        yield More(
            code=next((record.error_code for record in entry.records if record.error_code), ""),
            symptom=" ".join(guide.symptoms) if guide else "",
            topic=entry.address.slug if guide else "",
            prose=" ".join([*words, *(name for name in functions if name[:1].isalpha())]),
            commonness=max(ON_THE_HOME_PAGE - place, 0)
            if place
            else len(guide.trials if guide else ()),
        )


def _prose(entry: Entry) -> str:
    texts = (
        text
        for record in entry.records
        for text in (
            record.documentation,
            record.trigger_scenarios,
            *(solution.cause for solution in record.solutions),
            *record.tags,
        )
    )
    return " ".join(filter(None, texts))


def _words(text: str) -> set[str]:
    return set(P["word"].findall(lower(text)))


def word_files(pages: Iterable[tuple[Page, More]]) -> tuple[dict[str, int], dict[str, Any]]:
    """How many files each folder has, and the files by name."""
    holders: dict[str, array[int]] = defaultdict(lambda: array("I"))
    for n, (page, more) in enumerate(pages):
        standing = page.flags & (EXPLAINED | GONE) | more.commonness << 2
        for term, weight in _weights(page, more).items():
            holders[term].extend((n, weight, standing))
    spellings: dict[str, list[str]] = defaultdict(list)
    for term in sorted(holders, key=lambda term: (len(term), term)):
        for key in () if term.startswith((CODE, MODULE)) else spelling_keys(term):
            spellings[key].append(term)
    folders = {
        "words": _filed({term: _stepped(holders.pop(term)) for term in sorted(holders)}),
        "spellings": _filed({key: " ".join(terms) for key, terms in spellings.items()}),
    }
    return {name: len(files) for name, files in folders.items()}, {
        f"{name}/{n}.json": file for name, files in folders.items() for n, file in enumerate(files)
    }


def _weights(page: Page, more: More) -> dict[str, int]:
    names = " ".join([page.id, more.code, *page.classes])
    found = {
        "name": _words(names),
        "message": _terms(" ".join([names, *(wording.spoken for wording in page.wordings)])),
        **{field: _terms(getattr(more, field)) for field in ("prose", "topic", "symptom")},
    }
    marked = [CODE + lower(code) for code in (page.id, more.code) if code]
    weights = dict.fromkeys([*marked, *(MODULE + module for module in page.library.modules)], 0)
    for field, terms in found.items():
        for term in terms - _FILLERS:
            weights[term] = weights.get(term, 0) + WEIGHTS[field]
    return weights


def _terms(text: str) -> set[str]:
    return {term for word in P["word"].findall(text) for term in _within(word)}


@lru_cache(REMEMBERED)
def _within(word: str) -> tuple[str, ...]:
    """A word, and the words within one such as `TracerError` or `in_axes`."""
    humps = P["hump"].findall(word)
    return tuple(map(lower, [word, *(humps if len(humps) > 1 else ())]))


def _stepped(numbers: "array[int]") -> str:
    numbers[::3] = array("I", (b - a for a, b in pairwise([0, *numbers[::3]])))
    return " ".join(map(str, numbers))


def _filed(texts: Mapping[str, str]) -> list[dict[str, str]]:
    count = sum(len(key) + len(text) for key, text in texts.items()) // FILE_LENGTH + 1
    files: list[dict[str, str]] = [{} for _ in range(count)]
    for key, text in texts.items():
        files[hashed(key, count)][key] = text
    return files
