"""The data that both matchers read. It is in columns, which compress well.

A matcher starts from `start.json`, and fetches only the other files that a paste needs.
`matcher.json` has the columns of all pages.
"""

import json
import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, TypeVar

from errdex import addresses
from errdex.catalog.entry import Catalog, Entry
from errdex.data.sources import Library
from errdex.match import rules
from errdex.match.index import (
    COMMON,
    DECLARED,
    EXPLAINED,
    GONE,
    LAYOUT,
    ROUTINE,
    SILENT,
    TESTED,
    WARNING,
)
from errdex.match.matcher import Matcher
from errdex.match.message import language_of
from errdex.match.text import squeeze, squeezed_literals
from errdex.search.advice import advice_files, class_names, file_count
from errdex.search.anchors import PART_SIZE, REMEMBERED, directory_data
from errdex.search.documents import documents, readings
from errdex.search.names import name_files, tabled
from errdex.search.package_roots import package_roots
from errdex.search.releases import release_files
from errdex.search.words import file_counts, word_files

MOST_FILES = 3
MOST_KNOWN_FILES = 3000
"""Over all libraries. They tell whose a frame is where its path shows no package."""
SHORTEST_SIGN = 3
MISSING_NAME = re.compile(
    r"(has no attribute|cannot import name|No module named|keyword argument) '[^{}]"
    r"|^(module|cannot import name \S+ from) '\w|<class '[\w.]+'>"
)

K = TypeVar("K", bound=Hashable)


def search_files(
    catalog: Catalog, site_url: str, repo: str | None, written: Mapping[str, str]
) -> Iterator[tuple[str, Any]]:
    """All that a lookup reads, by each file's name within `search/`.

    `written` has the Markdown of the site's own pages, by their file under `docs/`.
    """
    yield from _matcher_files(catalog, site_url, repo)
    yield from _text_files(catalog, written)
    yield from _table_files(catalog)
    # The 404 page suggests the groups.
    yield "matcher.json", _columns(in_order(catalog), catalog) | {"groups": catalog.list_paths}
    checks = (
        check.model_dump(by_alias=True) | {"modules": library.top_modules}
        for library in catalog.packages.values()
        for check in library.run_checks
    )
    yield "checks.json", list(checks)
    yield "former.json", {a.id: e.id for e in catalog.entries for a in e.former if a.id != e.id}


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def matcher_for(catalog: Catalog) -> Matcher:
    files = dict(_matcher_files(catalog, "", None))
    tables, texts = (
        cache(lambda: dict(_table_files(catalog))),
        cache(lambda: dict(_text_files(catalog, {}))),
    )
    advice = cache(lambda: dict(advice_files(catalog, readings(catalog, {}))))

    def load(name: str) -> Any:
        """A paste seldom needs the words, which take seconds to make."""
        if name in files:
            return files[name]
        is_table = name.startswith(("names/", "prints/", "releases."))
        return (tables() if is_table else advice() if name.startswith("advice/") else texts())[name]

    return Matcher(files["start.json"], load)


def _table_files(catalog: Catalog) -> Iterator[tuple[str, Any]]:
    yield from name_files(catalog).items()
    yield from release_files(catalog, in_order(catalog))


def _text_files(catalog: Catalog, written: Mapping[str, str]) -> Iterator[tuple[str, Any]]:
    others = readings(catalog, written)
    yield "readings.json", list(others)
    yield from advice_files(catalog, others)
    yield from word_files(documents(in_order(catalog), catalog, others), len(catalog.entries))


def _matcher_files(catalog: Catalog, site_url: str, repo: str | None) -> Iterator[tuple[str, Any]]:
    entries, libraries = in_order(catalog), _libraries(catalog)
    parts = [
        _columns(entries[n : n + PART_SIZE], catalog) for n in range(0, len(entries), PART_SIZE)
    ]
    yield from ((f"parts/{n}.json", part) for n, part in enumerate(parts))
    anchors, sheets = directory_data([e.wordings for e in entries], list(map(_flags, entries)))
    yield from sheets.items()
    start = {
        "layout": LAYOUT,
        "site": site_url,
        "requests": repo and f"https://github.com/{repo}/issues/new",
        "pages": len(entries),
        "adviceFiles": file_count(catalog),
        "hasReleases": bool(catalog.tables.libraries),
        "outputs": [
            (phrase, n) for n, e in enumerate(entries) if e.symptom for phrase in e.symptom.output
        ],
        "libraries": libraries,
        "anchors": anchors,
        "vocabulary": file_counts(len(entries)),
        "rules": rules.exported(),
    }
    yield "start.json", start


def _libraries(catalog: Catalog) -> list[dict[str, Any]]:
    files: dict[str, Counter[str]] = {name: Counter() for name in catalog.libraries}
    for entry in catalog.entries:
        files[entry.repo].update(_files(entry))
    total = sum(map(len, files.values()))
    listed = {library.repo.lower() for library in catalog.packages.values()}
    with_names = {library.repo for library in tabled(catalog)}
    return [
        _library(each, files[name], total, name.lower() in listed)
        | {"has_names": name in with_names, "packages": _packages(catalog, name)}
        for name, each in catalog.libraries.items()
    ]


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
    own_classes = [class_names(entry, catalog.libraries[entry.repo]) for entry in entries]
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
        "guides": {entry.id: row for entry in entries if (row := _guide_row(entry))},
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
    guide = entry.guide.record if entry.guide else None
    return (
        EXPLAINED * entry.explained
        + GONE * entry.gone
        + WARNING * (entry.severity == "warning")
        + DECLARED * bool(guide and (guide.shared or guide.needs_evidence))
        + TESTED * bool(guide and guide.needs_evidence)
        + SILENT * entry.is_silent
        + ROUTINE * bool(guide and guide.routine)
        + COMMON * bool(guide and guide.common)
    )


def _files(entry: Entry) -> list[str]:
    paths = [entry.source.path, *(path for error in entry.harvested for path in error.paths)]
    return list(dict.fromkeys(filter(None, paths)))[:MOST_FILES]


def _slug(entry: Entry) -> str:
    """Empty where the reader of the file can work it out."""
    slug = addresses.segment(entry.address.slug)
    return "" if slug == addresses.harvested_slug(entry.wordings[0], entry.id) else slug


def _guide_row(entry: Entry) -> dict[str, Any]:
    """What the matchers need of a page's advice, without its empty fields."""
    solutions = [each.conditions for each in entry.advice.record.solutions] if entry.advice else []
    fields = {"installed", "compare", "explained_by"}
    row = (
        entry.guide.record.model_dump(include=fields, exclude_defaults=True) if entry.guide else {}
    )
    if fault := entry.fault:
        row["fault"] = fault.package, fault.since, fault.fixed_in
    return row | {"solutions": solutions} if any(solutions) else row


def _is_about_a_name(entry: Entry, wording: str) -> bool:
    is_in_table = any(site.api for error in entry.harvested for site in error.sites)
    return is_in_table or bool(MISSING_NAME.search(wording))
