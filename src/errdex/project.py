"""From the inputs of a command to their catalog."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from errdex.catalog.assemble import assemble
from errdex.catalog.entry import Address, Catalog
from errdex.catalog.links.destinations import MustKeepAddress
from errdex.catalog.spelling import spelled_alike
from errdex.data.folder import Data, read_data
from errdex.data.layers import layers, local_project, project_folders
from errdex.data.links import Row
from errdex.data.only import narrow
from errdex.data.sources import Library, read_sources
from errdex.errors import ErrdexError
from errdex.harvest.library import Harvest, harvest_libraries
from errdex.support.files import CARRIED
from errdex.support.progress import command_line, plural, say

ONLY_TAKE_DATA = ("add-release", "update-names", "names")
"""The commands that have no `--checkout` or `--no-harvest`."""


@cache
def _carried_libraries() -> tuple[Library, ...]:
    path = CARRIED / "data" / "sources.yml"
    return read_sources(path) if path.exists() else ()


@dataclass
class Inputs:
    """What a catalog is made from."""

    data_folders: Sequence[Path] = ()
    harvest: bool = True
    checkout: Path | None = None
    only: Sequence[str] = ()
    """The repositories to read. Without any, all."""
    _harvested: tuple[list[Library], list[Harvest]] = field(default=([], []), repr=False)

    def __post_init__(self) -> None:
        self.data_folders = self.data_folders or project_folders()

    @property
    def is_errdexs_own(self) -> bool:
        """Whether the carried data is among them. Any other site is somebody else's."""
        return (CARRIED / "data").resolve() in (folder.resolve() for folder in self.folders)

    @property
    def folders(self) -> list[Path]:
        if self.data_folders:
            return list(dict.fromkeys(self.data_folders))
        here = Path.cwd()
        return [p.relative_to(here) if p.is_relative_to(here) else p for p in layers("data")]

    def own_folder(self) -> Path:
        """The data folder that commands write to."""
        if self.data_folders:
            return self.data_folders[-1]
        if local_project():
            return Path("data")
        raise ErrdexError(
            "No data folder to write to: pass --data DIR, or run this in an errdex project"
        )

    def command(self, name: str, *arguments: object) -> str:
        """A command on these same inputs, for a message to suggest."""
        options: list[object] = [word for path in self.data_folders for word in ("--data", path)]
        if name not in ONLY_TAKE_DATA:
            options += ["--checkout", self.checkout] if self.checkout else []
            options += [] if self.harvest else ["--no-harvest"]
        return command_line(name, *options, *arguments)

    def use_harvests(self, libraries: list[Library], harvests: list[Harvest]) -> None:
        """Take these in place of harvesting the libraries."""
        self._harvested = libraries, harvests

    def read(self) -> Data:
        data = read_data(self.folders, layered=not self.data_folders, only=self.only)
        data.libraries = spelled_alike(data.libraries)
        if self.only:
            narrow(data, self.only)
        for line in (*data.notices, data.summary()):
            say(line)
        return data

    def assemble(self, data: Data) -> Catalog:
        """The catalog, even if it lacks a recorded address."""
        libraries = list(data.libraries.values()) if self.harvest else []
        if self.checkout and not libraries:
            raise ErrdexError("--checkout needs a harvest: a sources.yml, and no --no-harvest")
        if libraries != self._harvested[0]:
            self._harvested = libraries, harvest_libraries(libraries, self.checkout)
            for library, harvest in zip(*self._harvested, strict=True):
                self._report(library, harvest)
        # The same objects as last time make it quick for the preview to see what is unchanged.
        data.libraries |= {library.package: library for library in self._harvested[0]}
        return assemble(data, self._harvested[1], _carried_libraries(), self._owing(data))

    def _owing(self, data: Data) -> MustKeepAddress:
        """Only an option excuses an address. A source that has left the data does not."""
        listed = {library.repo.lower() for library in data.libraries.values()}
        # A project's sources.yml hides the carried one, whose links are not its to keep.
        carried = _carried_libraries() if self.is_errdexs_own else ()
        hidden = {library.repo.lower() for library in carried} - listed
        harvests = self._harvested[1]
        checked_out = {each.repo.lower() for each in harvests if each.releases[-1].is_checkout}

        def must_keep(row: Row) -> bool:
            repo = row.repo.lower()
            if row.origin == "checkout":
                return repo in checked_out or (bool(checked_out) and repo not in listed | hidden)
            if row.origin == "wheel":
                return self.harvest and repo not in hidden
            return bool(row.origin) or self.harvest or repo not in listed

        return must_keep

    def _report(self, library: Library, harvest: Harvest) -> None:
        if not library.releases:
            pin = self.command("add-release", "--package", library.package)
            say(f"{library.package} is not pinned; `{pin}` pins {harvest.releases[0].version}")
        say("\n".join(harvest.report(self.command("check", "--list-unread"))))

    def catalog(self, data: Data | None = None) -> Catalog:
        catalog = self.assemble(data or self.read())
        if problems := self.vanished(catalog):
            raise ErrdexError(*problems)
        if count := len(catalog.leftovers.heirs):
            say(
                f"Followed {plural(count, 'recorded id')} to a new one; "
                f"`{self.command('links')}` lists and records them"
            )
        return catalog

    def vanished(self, catalog: Catalog) -> list[str]:
        """A problem for each recorded address that the catalog lacks."""
        rows = catalog.leftovers.vanished
        links = partial(self.command, "links")
        problems = [
            f"links.tsv: the published address {Address.of(row).path} (id {row.id}) would vanish. "
            f"Restore its source, or run `{links('--redirect', row.id, 'NEW_ID')}`, "
            f"or `{links('--retire', row.id)}` if nothing takes its place."
            for row in rows
        ]
        if len(problems) > 1:
            problems[-1] += f"\nTo retire all of these, run `{links('--retire-vanished')}`."
        return problems
