"""The files of `names/`, from which the matchers answer a missing name. Each holds some spellings."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, cast

from pydantic import TypeAdapter

from errdex import addresses
from errdex.catalog.entry import Catalog
from errdex.data.sources import Library
from errdex.match.names import OPTIONS, Availability, NameEntry, NameGroup, names_file
from errdex.match.rules import Bounds
from errdex.match.text import lower
from errdex.releases.advice import Adviser
from errdex.releases.facts import ITSELF
from errdex.releases.history import Histories, History, Module, Name
from errdex.releases.table import Spans
from errdex.releases.timeline import keyword_changes
from errdex.support.cache import code_digest, digest, remembered

Files = dict[str, dict[str, list[Any]]]
"""By file, then by spelling: each `NameEntry`."""
FILES = TypeAdapter(Files)


def tabled(catalog: Catalog) -> list[Library]:
    """The packages that have both a table and pages."""
    packages = catalog.packages.values()
    return [p for p in packages if p.package in catalog.histories and p.repo in catalog.libraries]


def name_files(catalog: Catalog) -> Files:
    """They take seconds to make and depend on no guide, so an edit finds them in the cache."""
    if not tabled(catalog):
        return {}
    key = digest(
        code_digest("*.py", "match/*.py", "releases/*.py", "search/names.py"),
        *catalog.libraries,
        catalog.tables.digest,
    )
    return remembered("name-files", key, FILES, lambda: _name_files(catalog))


def _name_files(catalog: Catalog) -> Files:
    repos = list(catalog.libraries)
    entries = [
        entry
        for library in tabled(catalog)
        for entry in _Entries(repos.index(library.repo), library, catalog.tables.histories).all()
    ]
    files: Files = {f"names/{n}.json": defaultdict(list) for n in range(Bounds.name_files)}
    # Of names that are spelled alike, the one nearest to the top is likeliest to be meant.
    for entry in sorted(entries, key=lambda entry: (entry["name"].count("."), entry["name"])):
        spelling = lower(entry["name"].rpartition(".")[2])
        files[names_file(spelling)][spelling].append(entry)
    return files


def _askers(
    others: list[History], history: History, as_module: bool
) -> dict[str, dict[str, Spans]]:
    """For each of a library's names and modules, return the spans in which each other library needs it."""
    found: dict[str, dict[str, Spans]] = defaultdict(dict)
    for other in others:
        for path, spans in other.needs_by_name(history.top_modules, as_module=as_module).items():
            found[path][other.package] = spans
    return found


class _Entries:
    """Makes the entries of one library."""

    def __init__(self, number: int, library: Library, histories: Histories) -> None:
        self.number, self.history = number, histories[library.package]
        self.adviser = Adviser(self.history, library.title)
        others = [each for each in histories.values() if each.package != library.package]
        self.askers, self.importers = (
            _askers(others, self.history, each) for each in (False, True)
        )

    def all(self) -> Iterator[NameEntry]:
        history, adviser = self.history, self.adviser
        for module in history.modules.values():
            page = addresses.names_path(module.path)
            if "." not in module.path:
                entry = self._entry(module.path, page, self._within(module.spans))
                yield entry | {"holds": adviser.names_in(module)}
            for spelling, name in module.names.items():
                # Its files do not show whether a release hides a private name, as some do `_src`.
                if not (spelling.startswith("_") and history.is_kept(name.spans)):
                    yield self._name(name, f"{page}#{spelling}")
        page = addresses.names_path(next(iter(history.top_modules), ""))
        for owner, groups in (*history.private.items(), *history.attributes.items()):
            if changed := list(self._groups(owner, groups)):
                yield self._entry(owner, page, self._within(())) | {
                    "groups": changed,
                    "isIncidental": True,
                    "text": "",
                }
        page = addresses.options_path(history.package)
        for option, spans in history.options.items():
            yield self._entry(option, f"{page}#{option}", self._within(spans))
        if history.options:
            yield self._entry(OPTIONS, page, self._within(())) | {"holds": adviser.options()}

    def _entry(self, name: str, path: str, facts: Availability) -> NameEntry:
        about = {
            "library": self.number,
            "package": self.history.package,
            "name": name,
            "path": path,
        }
        return cast(NameEntry, {**facts, **about})

    def _groups(self, owner: str, groups: Mapping[str, Spans]) -> Iterator[NameGroup]:
        """Yield the names that a private module or a class has had in only some of its releases."""
        for written, spans in groups.items():
            if ITSELF not in (names := written.split()):
                askers = {n: found for n in names if (found := self.askers.get(f"{owner}.{n}"))}
                yield NameGroup(**self._within(spans), names=names, askers=askers)

    def _name(self, name: Name, path: str) -> NameEntry:
        history, module = self.history, self.history.modules.get(name.path)
        entry = self._entry(name.path, path, self._of(name))
        if module:
            if not name.hides_module:  # The table does not know the attributes of such an object.
                entry["holds"] = self.adviser.names_in(module)
            if module.spans != name.spans:
                entry["asModule"] = self._of(module)
                entry["importers"] = self.importers.get(name.path, {})
        if askers := self.askers.get(name.path):
            entry["askers"] = askers
        if name.is_incidental:
            entry["isIncidental"] = True
        # A message names only the function, and every script has a `main`.
        elif not name.path.endswith(".main"):
            for keyword, taking in keyword_changes(history, name).items():
                entry.setdefault("keywords", {})[keyword] = self._within(taking, "takes")
            if takes := self.adviser.keywords_of(name):
                entry["takes"] = takes
        return entry

    def _of(self, subject: Name | Module) -> Availability:
        return self._within(self.history.working(subject)) | {"text": self.adviser.of(subject)}

    def _within(self, spans: Spans, verb: str = "has") -> Availability:
        return Availability(spans=spans, text=self.adviser.releases(spans, verb))
