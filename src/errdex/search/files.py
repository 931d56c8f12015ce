"""The data that both matchers read. It is in columns, which compress well.

A matcher starts from `start.json`, and fetches only the other files that a paste needs.
`matcher.json` has the columns of all pages.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate, repeat
from typing import Any, TypeVar

from errdex import addresses
from errdex.catalog.entry import Catalog, Entry
from errdex.data.sources import Library
from errdex.match import rules
from errdex.match.index import (
    DECLARED,
    EXPLAINED,
    FORMAT,
    GONE,
    LAYOUT,
    WARNING,
    read_libraries,
    read_pages,
)
from errdex.match.matcher import Matcher
from errdex.match.message import language_of
from errdex.match.text import squeeze, squeezed_literals
from errdex.search.anchors import PART_SIZE, REMEMBERED, directory_data
from errdex.search.names import name_files, tabled
from errdex.search.package_roots import package_roots
from errdex.search.words import More, more_of, word_files

MOST_FILES = 3
MOST_KNOWN_FILES = 3000
"""Over all libraries. They tell whose a frame is where its path shows no package."""
SHORTEST_SIGN = 3
MISSING_NAME = re.compile(
    r"(has no attribute|cannot import name|No module named|keyword argument) '[^{}]"
    r"|^(module|cannot import name \S+ from) '\w"
)

K = TypeVar("K", bound=Hashable)


def search_files(catalog: Catalog, site_url: str, repo: str | None) -> Iterator[tuple[str, Any]]:
    """By their names within `search/`."""
    whole = matcher_data(catalog, site_url, repo)
    yield "matcher.json", whole
    yield from split(whole, more_of(in_order(catalog)))
    yield from name_files(catalog).items()
    yield "former.json", {a.id: e.id for e in catalog.entries for a in e.former if a.id != e.id}


def matcher_for(catalog: Catalog) -> Matcher:
    files = dict(split(matcher_data(catalog), more_of(in_order(catalog))))
    names = cache(lambda: name_files(catalog))
    return Matcher(files["start.json"], lambda name: (files if name in files else names())[name])


def split(
    whole: Mapping[str, Any], more: Iterable[More] = repeat(More())
) -> Iterator[tuple[str, Any]]:
    """The files that a matcher reads, from a `matcher.json` of any release."""
    libraries, count = read_libraries(whole), len(whole["ids"])
    before = [0, *accumulate(map(len, whole["wordings"]))]
    numbered = {key: set(whole[key]) for key in ("shared", "named")}

    def part(first: int) -> dict[str, Any]:
        last = min(first + PART_SIZE, count)
        wordings = range(before[first], before[last])
        return _sliced(whole, first, last) | {
            key: [n for n, each in enumerate(wordings) if each in numbers]
            for key, numbers in numbered.items()
        }

    firsts = range(0, count, PART_SIZE)
    yield from ((f"parts/{n}.json", part(first)) for n, first in enumerate(firsts))
    anchors, sheets = directory_data(whole["wordings"], whole["flags"])
    yield from sheets.items()
    pages = (page for first in firsts for page in read_pages(part(first), libraries))
    counts, files = word_files(zip(pages, more, strict=False))
    yield from files.items()
    start = {name: whole.get(name) for name in ("site", "requests", "libraries")}
    layout = {"layout": LAYOUT, "pages": count, "anchors": anchors, "vocabulary": counts}
    yield "start.json", start | layout | {"rules": rules.exported()}


def _sliced(whole: Mapping[str, Any], first: int, last: int) -> dict[str, Any]:
    columns = {
        key: whole[key][first:last] for key in ("ids", "slugs", "library", "flags", "wordings")
    }
    for key, table in (("classes", "classNames"), ("files", "fileNames")):
        used = _numbered(n for row in whole[key][first:last] for n in row)
        columns[key] = [[used[n] for n in row] for row in whole[key][first:last]]
        columns[table] = [whole[table][n] for n in used]
    tests = whole.get("tests", {})
    return columns | {"tests": {each: tests[each] for each in columns["ids"] if each in tests}}


def matcher_data(catalog: Catalog, site_url: str = "", repo: str | None = None) -> dict[str, Any]:
    files: dict[str, Counter[str]] = {name: Counter() for name in catalog.libraries}
    for entry in catalog.entries:
        files[entry.repo].update(_files(entry))
    total = sum(map(len, files.values()))
    listed = {library.repo.lower() for library in catalog.packages.values()}
    with_names = {library.repo for library in tabled(catalog)}
    return _columns(in_order(catalog), catalog) | {
        "format": FORMAT,
        "site": site_url,
        "requests": repo and f"https://github.com/{repo}/issues/new",
        "libraries": [
            _library(each, files[name], total, name.lower() in listed)
            | {"hasNames": name in with_names, "packages": _packages(catalog, name)}
            for name, each in catalog.libraries.items()
        ],
        "groups": _groups(catalog),
    }


def in_order(catalog: Catalog) -> list[Entry]:
    """Like wordings stand together, so that a message needs few parts."""
    return sorted(catalog.entries, key=lambda entry: (_letters(entry.wordings[0]), entry.id))


def _library(library: Library, files: Counter[str], total: int, is_listed: bool) -> dict[str, Any]:
    """`total` counts the files of all libraries."""
    languages = set(map(language_of, files)) - {""}
    is_python = is_listed or "python" in languages or not languages
    # A repository may be called `is` or `core`, which are no signs of it in another language.
    modules = [name for name in library.top_modules if is_python and len(name) >= SHORTEST_SIGN]
    known = files.most_common(MOST_KNOWN_FILES * len(files) // max(total, 1))
    return {
        "repo": library.repo,
        "title": library.title,
        "path": addresses.repo_path(library.repo),
        "modules": library.top_modules if is_listed else modules,
        "roots": package_roots(library.repo, files),
        "signs": [*modules, *library.signs],
        "boilerplate": list(filter(None, map(squeeze, library.boilerplate))),
        "files": sorted(path for path, _ in known if "/" in path),
        "aliases": library.verify.aliases,
    }


def _packages(catalog: Catalog, repo: str) -> dict[str, str]:
    """Each with its title. Only `sources.yml` tells what a repository is installed as."""
    own = (each for each in catalog.packages.values() if each.repo.lower() == repo.lower())
    return {each.package: each.title for each in own}


def _columns(entries: Sequence[Entry], catalog: Catalog) -> dict[str, Any]:
    repos = _numbered(catalog.libraries)
    own_classes = [_classes(entry, catalog.libraries[entry.repo]) for entry in entries]
    own_files = [_files(entry) for entry in entries]
    classes = _numbered(name for names in own_classes for name in names)
    files = _numbered(path for paths in own_files for path in paths)
    shared = _shared(
        tuple(library.shared for library in catalog.libraries.values() if library.shared)
    )
    wordings = list(enumerate((entry, text) for entry in entries for text in entry.wordings))
    return {
        "classNames": list(classes),
        "fileNames": list(files),
        "ids": [entry.id for entry in entries],
        "slugs": [_slug(entry) for entry in entries],
        "library": [repos[entry.repo] for entry in entries],
        "flags": [_flags(entry) for entry in entries],
        "classes": [[classes[name] for name in names] for names in own_classes],
        "files": [[files[path] for path in paths] for paths in own_files],
        "wordings": [entry.wordings for entry in entries],
        "tests": {entry.id: tests for entry in entries if any(tests := _tests(entry))},
        # These two number the wordings of all pages in one sequence.
        "shared": [n for n, (_, text) in wordings if _letters(text) in shared],
        "named": [n for n, (entry, text) in wordings if _is_about_a_name(entry, text)],
    }


def _numbered(items: Iterable[K]) -> dict[K, int]:
    return {item: n for n, item in enumerate(dict.fromkeys(items))}


@lru_cache(REMEMBERED)
def _letters(wording: str) -> str:
    return "".join(squeezed_literals(wording))


@cache
def _shared(lists: tuple[tuple[str, ...], ...]) -> frozenset[str]:
    """What others print too is nobody's own, whichever library lists it."""
    return frozenset(_letters(wording) for wordings in lists for wording in wordings)


def _flags(entry: Entry) -> int:
    return (
        EXPLAINED * entry.explained
        + GONE * entry.gone
        + WARNING * (entry.severity == "warning")
        + DECLARED * bool(entry.guide and entry.guide.record.shared)
    )


def _classes(entry: Entry, library: Library) -> list[str]:
    names = [name.replace("::", ".").rpartition(".")[2] for name in entry.classes]
    alike = (name for group in library.same_classes if set(names) & set(group) for name in group)
    return list(dict.fromkeys([*names, *alike]))


def _files(entry: Entry) -> list[str]:
    paths = [entry.source.path, *(path for error in entry.harvested for path in error.paths)]
    return list(dict.fromkeys(filter(None, paths)))[:MOST_FILES]


def _slug(entry: Entry) -> str:
    """Empty where the reader of the file can work it out."""
    slug = addresses.segment(entry.address.slug)
    return "" if slug == addresses.harvested_slug(entry.wordings[0], entry.id) else slug


def _tests(entry: Entry) -> list[list[dict[str, Any]]]:
    return [solution.tests for solution in entry.advice.record.solutions] if entry.advice else []


def _is_about_a_name(entry: Entry, wording: str) -> bool:
    is_in_table = any(site.api for error in entry.harvested for site in error.sites)
    return is_in_table or bool(MISSING_NAME.search(wording))


def _groups(catalog: Catalog) -> list[str]:
    """The addresses of the lists, for the 404 page to suggest."""
    tags = {tag for entry in catalog.entries for tag in entry.tags}
    backgrounds = {*catalog.articles, *(entry.background for entry in catalog.entries)}
    return sorted(
        [
            *map(addresses.repo_path, catalog.libraries),
            *map(addresses.tag_path, tags),
            *map(addresses.background_path, filter(None, backgrounds)),
        ]
    )
