"""A history is a library's table of names, as values that answer questions."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from packaging.version import InvalidVersion, Version

from errdex.releases.facts import ANY_NAME, ITSELF, Kind
from errdex.releases.table import GROUPED, Spans, Table, read_table, runs

DETAILED = {Kind.HINT, Kind.TAKES, Kind.REQUIRES, Kind.MIRRORS, Kind.LOADS, *GROUPED}


@dataclass(frozen=True)
class Signature:
    spans: Spans
    keywords: tuple[str, ...]
    takes_any: bool
    """The function has `**kwargs`."""

    def takes(self, keyword: str) -> bool:
        return self.takes_any or keyword in self.keywords


@dataclass(frozen=True)
class Name:
    path: str
    spans: Spans
    """The name exists in these releases, whether it warns or not. There are none if only its hint is known."""
    warns: Spans
    raises: Spans
    """In these releases the name is only a stub."""
    hint: str | None
    """The hint is the library's latest words on the name's deprecation."""
    signatures: tuple[Signature, ...]
    """A release has a signature if the name leads to a function there, or to a class with its own constructor."""
    is_incidental: bool
    """The name was always private, or only imported for its module's own use."""
    hides_module: Spans
    """In these releases the name is some object, although there is a submodule of the same name."""


@dataclass(frozen=True)
class MirroredModule:
    module: str
    names: frozenset[str]


@dataclass(frozen=True)
class Module:
    path: str
    spans: Spans
    warns: Spans
    raises: Spans
    hint: str | None
    dynamic: Spans
    """In these releases the module may have more names than are listed."""
    names: Mapping[str, Name]
    """The names include the submodules, which `from module import name` finds too."""
    mirror: MirroredModule | None
    """The module follows this one of another package, as `jax.numpy` does `numpy`."""


@dataclass(frozen=True)
class History:
    package: str
    releases: tuple[str, ...]
    """The oldest release comes first."""
    yanked: frozenset[str]
    modules: Mapping[str, Module] = field(repr=False)
    options: Mapping[str, Spans] = field(repr=False)
    uses: Mapping[str, Spans] = field(repr=False)
    """The library uses these names of other libraries unguarded. Each is cut to a module and one name."""
    imports: Mapping[str, Spans] = field(repr=False)
    """The library's unguarded import statements name these modules of other libraries."""
    loads: Mapping[str, Mapping[str, Spans]] = field(repr=False)
    """Importing the library needs these names, each with the module that its statement names, if any."""
    private: Mapping[str, Mapping[str, Spans]] = field(repr=False)
    attributes: Mapping[str, Mapping[str, Spans]] = field(repr=False)
    """Each private module and each class has groups of names, with spaces between."""
    requires: Mapping[str, Mapping[str, Spans]] = field(repr=False)
    """The library has declared these version specifiers, for each other library's package."""

    @cached_property
    def position(self) -> dict[str, int]:
        return {release: at for at, release in enumerate(self.releases)}

    @cached_property
    def top_modules(self) -> tuple[str, ...]:
        return tuple(path for path in self.modules if "." not in path)

    @cached_property
    def by_spelling(self) -> Mapping[str, list[Name]]:
        found = defaultdict(list)
        for module in self.modules.values():
            for spelling, name in module.names.items():
                found[spelling].append(name)
        return found

    @cached_property
    def newest(self) -> str:
        """Return the newest release that is not yanked."""
        return next((r for r in reversed(self.releases) if r not in self.yanked), self.releases[-1])

    def release(self, version: str) -> str | None:
        """Return the table's spelling of a version. A development build counts as its release."""
        try:
            wanted = Version(version)
        except InvalidVersion:
            return None
        known = {Version(release): release for release in self.releases}
        return known.get(wanted) or known.get(Version(wanted.base_version))

    def nearest_release(self, version: str) -> str | None:
        """Return the table's spelling of a version, or its last release for a version that is newer than all."""
        with suppress(InvalidVersion):
            if Version(version) > Version(self.releases[-1]):
                return self.releases[-1]
        return self.release(version)

    def covers(self, spans: Spans, release: str) -> bool:
        at = self.position
        return any(at[first] <= at[release] <= at[last] for first, last in spans)

    def is_kept(self, spans: Spans) -> bool:
        """Say whether the newest release is in some spans."""
        return self.covers(spans, self.newest)

    def within(self, spans: Spans) -> list[str]:
        """Return the releases of some runs, yanked ones too."""
        at = self.position
        return [each for first, last in spans for each in self.releases[at[first] : at[last] + 1]]

    def installable(self, spans: Spans) -> list[str]:
        return [release for release in self.within(spans) if release not in self.yanked]

    def working(self, subject: Name | Module) -> Spans:
        """Return the spans in which a name or module exists and is more than a stub."""
        if not subject.raises:
            return subject.spans
        return self.spans(set(self.within(subject.spans)) - set(self.within(subject.raises)))

    def spans(self, releases: Iterable[str]) -> Spans:
        return runs(self.releases, releases)

    def after(self, release: str) -> str | None:
        """Return the next release that is not yanked."""
        later = self.releases[self.position[release] + 1 :]
        return next((each for each in later if each not in self.yanked), None)

    def name(self, path: str) -> Name | None:
        module, _, name = path.rpartition(".")
        return self.modules[module].names.get(name) if module in self.modules else None

    def needs_by_name(
        self, top_modules: Collection[str], *, as_module: bool = False
    ) -> dict[str, Spans]:
        """Return the releases that use each name or module of some other packages, or anything inside it."""
        needing = defaultdict(set)
        for path, spans in (self.imports if as_module else self.uses).items():
            top, *rest = path.split(".")
            for count in range(len(rest) if top in top_modules else 0):
                needing[".".join([top, *rest[: count + 1]])].update(self.within(spans))
        return {path: self.spans(releases) for path, releases in needing.items()}

    def requirement(self, package: str, release: str) -> str | None:
        """Return the specifier that a release declares for a package: empty for any version."""
        declared = self.requires.get(package, {}).items()
        return next((words for words, spans in declared if self.covers(spans, release)), None)

    def missing(self, path: str, release: str, module: str = "") -> str | None:
        """Return the first part of a dotted path that a release surely lacks.

        `module` is the start of `path` that has to be a module, as in an import statement.
        """
        here, *rest = path.split(".")
        for at, part in enumerate(rest):
            parent, here = self.modules.get(here), f"{here}.{part}"
            if parent is None or not self.covers(parent.spans, release):
                return None
            if here in self.private:
                return self._missing_private(here, rest[at + 1 :], release)
            # A private module need not be in the table, and its parent may `del` the name.
            is_known_leaf = path == here != module and part in parent.names
            if part.startswith("__") or (part.startswith("_") and not is_known_leaf):
                return None
            if here in self.modules and f"{module}.".startswith(f"{here}."):
                if not self.covers(self.modules[here].spans, release):
                    return here
                continue
            name = parent.names.get(part)
            if name is None or not self.covers(name.spans, release):
                return None if self.covers(parent.dynamic, release) else here
            if self.covers(name.hides_module, release):
                return None
        return None

    def _missing_private(self, here: str, rest: Iterable[str], release: str) -> str | None:
        for part in rest:
            module, here = here, f"{here}.{part}"
            has = [
                self.covers(self.private_name(module, n), release) for n in (ITSELF, ANY_NAME, part)
            ]
            if has == [True, False, False] and not part.startswith("__"):
                return here
        return None

    def private_name(self, module: str, spelling: str) -> Spans:
        return self._private_names.get((module, spelling), ())

    @cached_property
    def _private_names(self) -> dict[tuple[str, str], Spans]:
        groups = ((m, *group) for m, own in self.private.items() for group in own.items())
        return {(module, name): spans for module, names, spans in groups for name in names.split()}

    def having(self, path: str, module: str = "") -> Spans:
        """Return the spans in which a dotted path is not surely missing."""
        return self.spans(each for each in self.releases if not self.missing(path, each, module))


class Histories(Mapping[str, History]):
    """This maps each package to its history. A table is read when it is first asked for."""

    def __init__(
        self, paths: Mapping[str, Path] | None = None, owners: Mapping[str, str] | None = None
    ) -> None:
        """`owners` gives each top-level module's package, which saves reading every table for that."""
        self._owners = owners
        self._files = {
            name: (path, path.stat().st_mtime_ns) for name, path in (paths or {}).items()
        }

    def __getitem__(self, package: str) -> History:
        return _load(package, *self._files[package])

    def __contains__(self, package: object) -> bool:
        return package in self._files

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)

    @cached_property
    def owners(self) -> Mapping[str, str]:
        return self._owners or {
            top: p for p, history in self.items() for top in history.top_modules
        }

    def owner(self, path: str) -> History | None:
        """Return the history of the library that a dotted name belongs to."""
        return self.get(self.owners.get(path.partition(".")[0], ""))


@lru_cache(maxsize=64)
def _load(package: str, path: Path, _changed: int) -> History:
    return history_of(package, read_table(path))


def history_of(package: str, table: Table) -> History:
    plain: dict[Kind, dict[str, Spans]] = defaultdict(dict)
    detailed: dict[Kind, dict[str, dict[str, Spans]]] = defaultdict(lambda: defaultdict(dict))
    for (kind, subject, detail), spans in table.rows:
        if kind in DETAILED:
            detailed[kind][subject][detail] = spans
        else:
            plain[kind][subject] = spans
    hints = {path: next(iter(words)) for path, words in detailed[Kind.HINT].items()}
    names: dict[str, dict[str, Name]] = defaultdict(dict)
    for path in sorted({*plain[Kind.NAME], *plain[Kind.INCIDENTAL], *hints}):
        module, _, name = path.rpartition(".")
        meant, incidental = (plain[k].get(path, ()) for k in (Kind.NAME, Kind.INCIDENTAL))
        spans = meant or incidental
        if meant and incidental:
            spans = runs(table.releases, table.within(meant + incidental))
        names[module][name] = Name(
            path,
            spans,
            plain[Kind.WARNS].get(path, ()),
            plain[Kind.RAISES].get(path, ()),
            hints.get(path),
            tuple(_signature(*each) for each in detailed[Kind.TAKES].get(path, {}).items()),
            bool(incidental) and not meant,
            plain[Kind.OBJECT].get(path, ()),
        )
    mirrors = {
        path: MirroredModule(words[0], frozenset(words[1:]))
        for path, details in detailed[Kind.MIRRORS].items()
        for words in map(str.split, details)
    }
    modules = {
        path: Module(
            path,
            spans,
            plain[Kind.WARNS].get(path, ()),
            plain[Kind.RAISES].get(path, ()),
            hints.get(path),
            plain[Kind.DYNAMIC].get(path, ()),
            names[path],
            mirrors.get(path),
        )
        for path, spans in plain[Kind.MODULE].items()
    }
    return History(
        package,
        table.releases,
        table.yanked,
        modules,
        plain[Kind.OPTION],
        plain[Kind.USES],
        plain[Kind.IMPORTS],
        *(dict(detailed[k]) for k in (Kind.LOADS, Kind.PRIVATE, Kind.ATTRIBUTE, Kind.REQUIRES)),
    )


def _signature(written: str, spans: Spans) -> Signature:
    return Signature(spans, tuple(written.removesuffix("**").split()), written.endswith("**"))
