"""This module works out which names an error is about, and so which guide a name has."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from errdex.catalog.entry import Catalog, Entry, has_advice
from errdex.match.rules import PATTERNS
from errdex.releases.history import History, Module, Name
from errdex.releases.timeline import keyword_changes, subjects

Guides = Mapping[str, str]
"""This maps a dotted name, an option or a `keyword_key` to the path of its guide's page."""


def keyword_key(function: str, keyword: str) -> str:
    return f"{function}({keyword}=)"


def missing_names(entry: Entry, catalog: Catalog) -> list[tuple[History, Name | Module]]:
    """Return the names and modules whose absence causes an error."""
    removals = (error.removal.api.rpartition(".") for error in entry.harvested if error.removal)
    wordings = [*entry.wordings, *(f"module '{m}' has no attribute '{n}'" for m, _, n in removals)]
    return subjects(catalog.histories, wordings)


def guides_by_package(catalog: Catalog) -> Mapping[str, Guides]:
    """Return each library's guides. Of several to one name, the first in the catalog is taken."""
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for entry in catalog.entries:
        if entry.guide and has_advice(entry.guide.record):
            for package, key in _topics(entry, catalog):
                found[package].setdefault(key, entry.address.path)
    return found


def _topics(entry: Entry, catalog: Catalog) -> Iterator[tuple[str, str]]:
    """Yield the package and key of all that an error calls missing or deprecated."""
    histories = catalog.histories
    for history, subject in missing_names(entry, catalog):
        yield history.package, subject.path
    for wording in entry.wordings:
        if (said := PATTERNS["removedName"].search(wording)) and (own := histories.owner(said[1])):
            yield own.package, said[1]
        if said := PATTERNS["missingOption"].search(wording):
            yield from ((p, said[1]) for p, each in histories.items() if said[1] in each.options)
        if said := PATTERNS["missingKeyword"].search(wording):
            yield from _keywords(said[1], said[2], entry.repo, catalog)


def _keywords(
    function: str, keyword: str, repo: str, catalog: Catalog
) -> Iterator[tuple[str, str]]:
    """Python's message does not say whose function it is, so only the guide's own library counts."""
    for package, history in catalog.histories.items():
        if catalog.packages[package].repo == repo:
            for name in history.by_spelling.get(function, ()):
                if keyword in keyword_changes(history, name):
                    yield package, keyword_key(name.path, keyword)
