"""This module writes the data of `match/compatibility.py` from the tables."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import astuple, replace
from typing import Any

from packaging.version import Version
from pydantic import TypeAdapter

from errdex.data.sources import Library
from errdex.data.stack import OptionalUser
from errdex.match.compatibility import Clash, PackageTable, Releases
from errdex.releases.fingerprints import read_fingerprints
from errdex.releases.history import History, history_of
from errdex.releases.table import read_table
from errdex.stacks import clashes
from errdex.stacks.tables import Tables
from errdex.support.cache import code_digest, digest, remembered

FILES_IN_A_PRINT = 4
STORED = TypeAdapter(dict[str, Any])


def compatibility_data(tables: Tables) -> dict[str, Any]:
    """It takes seconds to make and depends on no guide, so an edit finds it in the cache."""
    key = digest(
        code_digest("match/compatibility.py", "releases/*.py", "stacks/*.py"), tables.digest
    )
    return remembered("compatibility", key, STORED, lambda: _Builder(tables).data())


class _Builder:
    def __init__(self, tables: Tables) -> None:
        self.tables, self.files, self.members = tables, tables.files, tables.members
        self.core = self.members.core.package if self.members and self.files.stacks else ""
        self.pythons = self.files.pythons if self.core else []
        self.probed = {
            c.package: read_table(tables.probed(c.package)) for c in tables.compiled if self.core
        }
        self.histories: dict[str, History] = dict(tables.histories)
        self.histories |= {name: history_of(name, table) for name, table in self.probed.items()}
        self.libraries = [
            each for each in (*tables.libraries, *tables.compiled) if each.package in self.histories
        ]
        self.prints = {name: read_fingerprints(path) for name, path in tables.fingerprints.items()}
        self.plugins = self.members.settings.plugins if self.members and self.core else ()
        optional = self.members.settings.optional if self.members and self.core else ()
        self.optional = [each for each in optional if self.files.listed.get(each.package)]
        self.packages = {each.name: each for each in self._companions()}
        self.packages |= {each.package: self._library(each) for each in self.libraries}
        self.packages |= {each.package: self._with_needs(each) for each in self.libraries}
        self.packages |= {each.package: self._optional(each) for each in self.optional}

    def data(self) -> dict[str, Any]:
        weaves = sum(len(each.weaves) for each in self.prints.values())
        stacks = sorted(self.files.stacks.items(), key=lambda each: Version(each[0]))
        return {
            "core": self.core,
            "page": None,
            "faults": [],
            "pythons": self.pythons,
            "printFiles": -(-weaves // FILES_IN_A_PRINT),
            "packages": list(map(_package_row, self._ordered())),
            "stacks": [self._indexes(stack.pins) for _, stack in stacks if self.core],
            "plugins": [each.model_dump(mode="json") for each in self.plugins],
            "optional": {each.package: each.parts for each in self.optional},
            "clashes": list(map(_clash_row, clashes.fewest(self._clashes()))),
            "rare": list(map(_clash_row, self._rare())),
        }

    def _indexes(self, pins: Any) -> dict[str, int]:
        known = (
            (self.packages[name], release)
            for name, release in pins.items()
            if name in self.packages
        )
        return {p.name: p.releases.index(release) for p, release in known if release in p.releases}

    def _ordered(self) -> list[PackageTable]:
        kinds = ("library", "runtime", "plugin", "compiled")
        return sorted(
            self.packages.values(), key=lambda p: (p.name != self.core, kinds.index(p.kind))
        )

    def _bare(
        self, name: str, kind: Any, releases: Sequence[str], yanked: frozenset[str] = frozenset()
    ) -> PackageTable:
        listed = self.files.listed.get(name, {})
        runs_on = {
            python: sum(
                1 << n
                for n, r in enumerate(releases)
                if r in listed and python in listed[r].pythons
            )
            for python in self.pythons
        }
        unyanked = {"": sum(1 << n for n, each in enumerate(releases) if each not in yanked)}
        return PackageTable(
            name, name, kind, (), (), tuple(releases), runs_on or unyanked, {}, {}, (), "", 0, False
        )

    def _companions(self) -> Iterator[PackageTable]:
        """Yield the runtime and the plugins. Releases that have left the index are taken to be the core's."""
        if self.members and self.core and (runtime := self.members.runtime) != self.core:
            releases = {*self.files.listed[runtime], *self.histories[self.core].releases}
            yield self._bare(runtime, "runtime", sorted(releases, key=Version))
        for plugin in self.plugins:
            for name in plugin.packages:
                bare = self._bare(name, "plugin", list(self.files.listed[name]))
                yield replace(bare, needs={p: bare.every for p in plugin.packages[1:] if p != name})

    def _library(self, library: Library) -> PackageTable:
        history, is_compiled = self.histories[library.package], library.package in self.probed
        bare = self._bare(
            library.package,
            "compiled" if is_compiled else "library",
            history.releases,
            history.yanked,
        )
        printed = self.prints[library.package].releases if library.package in self.prints else []
        untagged = max((Version(pin.version) for pin in library.releases if pin.ref), default=None)
        place = "/".join(filter(None, [library.tag, library.root.strip("/"), "{path}"]))
        return replace(
            bare,
            title=library.title,
            modules=library.top_modules,
            entries=(*(library.names.entry if library.names else ()), *library.top_modules),
            printed=[bare.releases.index(each) for each in printed]
            if {*printed} <= {*bare.releases}
            else [],
            source=f"https://github.com/{library.repo}/blob/{place}#L{{line}}",
            # Some projects began to tag their releases late.
            tagged=clashes.unmet(bare, f"<={untagged}") if untagged else bare.every,
            has_pages=library.package in self.tables.with_pages,
        )

    def _optional(self, user: OptionalUser) -> PackageTable:
        bare = self._bare(user.package, "library", list(self.files.listed[user.package]))
        return replace(
            bare,
            title=user.title,
            modules=sorted({part.partition("/")[0] for part in user.parts}),
            needs={name: bare.every for name in user.needs if name in self.packages},
        )

    def _with_needs(self, library: Library) -> PackageTable:
        own, history = self.packages[library.package], self.histories[library.package]
        needs = {
            name: sum(map(own.within, specifiers.values()))
            for name, specifiers in history.requires.items()
            if name in self.packages and name != own.name
        }
        runs_on, adds = dict(own.runs_on), defaultdict[str, Releases](int)
        for required, releases in clashes.caps(library, own):
            if required.name == "python":
                for python in (each for each in self.pythons if each not in required.specifier):
                    runs_on[python] &= ~releases
            elif required.name not in self.packages:
                adds[str(required)] |= releases
        for companion in library.companions:
            if companion in self.packages:
                needs[companion] = own.every
            else:
                adds.update({f"{companion}<={r}": 1 << n for n, r in enumerate(own.releases)})
        return replace(own, needs=needs, runs_on=runs_on, adds=adds)

    def _clashes(self) -> Iterator[Clash]:
        packages, passed = self.packages, clashes.passed_pairs(self.files)
        for library in self.libraries:
            own, history = packages[library.package], self.histories[library.package]
            yield from clashes.declared(library, history, packages)
            for name in (each for each in (own.name, *library.companions) if each in packages):
                yield from clashes.capped(library, packages[name], packages)
            for owner in (each for each in self.tables.histories.values() if each is not history):
                for clash in clashes.lacking(history, owner, packages):
                    is_on_core = owner.package == self.core
                    yield (
                        clashes.without_disproved(clash, passed, packages) if is_on_core else clash
                    )
            loads = [
                (p, own.within(s)) for p, found in history.loads.items() for s in found.values()
            ]
            for name, table in self.probed.items():
                yield from clashes.lacking_compiled(loads, own, packages[name], table)
        for user in self.optional:
            yield from clashes.capped(user, packages[user.package], packages)
        for own in packages.values() if self.core else ():
            yield from clashes.failures(self.files, own, packages[self.core])
        for plugin in self.plugins if self.members else ():
            first, *rest = (packages[name] for name in plugin.packages)
            yield from clashes.same_version(
                first, packages[self.members.runtime if self.members else ""]
            )
            yield from (clash for each in rest for clash in clashes.same_version(each, first))

    def _rare(self) -> Iterator[Clash]:
        for history in self.tables.histories.values():
            own = self.packages[history.package]
            uses = [(path, own.within(spans)) for path, spans in history.uses.items()]
            for name, table in self.probed.items():
                yield from clashes.lacking_compiled(uses, own, self.packages[name], table)


def _package_row(package: PackageTable) -> dict[str, Any]:
    sets = {
        key: {n: f"{r:x}" for n, r in getattr(package, key).items()}
        for key in ("runs_on", "needs", "adds")
    }
    return vars(package) | sets | {"tagged": f"{package.tagged:x}"}


def _clash_row(clash: Clash) -> list[str]:
    return [f"{each:x}" if isinstance(each, int) else each for each in astuple(clash)]
