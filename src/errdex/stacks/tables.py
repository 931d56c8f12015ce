"""All the tables that say which releases work together, each read when it is first needed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from errdex.data.folder import Data
from errdex.data.sources import Library
from errdex.data.stack import SETTINGS
from errdex.releases.history import Histories
from errdex.stacks.files import StackFiles, read_stack_files
from errdex.stacks.members import StackMembers, members_of
from errdex.support.cache import digest


@dataclass(frozen=True, eq=False)
class Tables:
    libraries: tuple[Library, ...] = ()
    """Those that have a table of names, with or without pages."""
    with_pages: frozenset[str] = frozenset()
    members: StackMembers | None = None
    names: Mapping[str, Path] = field(default_factory=dict)
    fingerprints: Mapping[str, Path] = field(default_factory=dict)

    @cached_property
    def histories(self) -> Histories:
        return Histories(self.names)

    @cached_property
    def files(self) -> StackFiles:
        return read_stack_files(self.members.folder) if self.members else StackFiles()

    @property
    def compiled(self) -> list[Library]:
        every = self.members.settings.compiled if self.members else ()
        return [each for each in every if self.probed(each.package).exists()]

    @property
    def packages(self) -> list[str]:
        """Return the names of all packages whose releases are known."""
        named = [each.package for each in (*self.libraries, *self.compiled)]
        if self.members:
            named += (
                self.members.runtime,
                *(n for p in self.members.settings.plugins for n in p.packages),
            )
        return named

    def probed(self, package: str) -> Path:
        """Return the path of a compiled package's table of names."""
        return (self.members.folder if self.members else Path()) / "names" / f"{package}.tsv"

    @cached_property
    def digest(self) -> str:
        own = (
            [self.members.folder / SETTINGS, *sorted(self.members.folder.rglob("*.tsv"))]
            if self.members
            else []
        )
        paths = (*self.names.values(), *self.fingerprints.values(), *own)
        return digest(
            *(each.model_dump_json() for each in self.libraries),
            *sorted(self.with_pages),
            *(path.read_bytes().decode(errors="replace") for path in paths),
        )


def tables_of(data: Data) -> Tables:
    members = members_of(data.stack_folder, data.every_library) if data.stack_folder else None
    libraries = tuple(each for each in data.every_library if each.package in data.name_tables)
    packages = [each.package for each in libraries]
    return Tables(
        libraries,
        frozenset(data.libraries),
        members if members and members.core.package in packages else None,
        {package: data.name_tables[package] for package in packages},
        {p: data.fingerprint_tables[p] for p in packages if p in data.fingerprint_tables},
    )
