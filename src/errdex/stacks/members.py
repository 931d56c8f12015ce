"""The members of a stack are the packages whose releases must suit each other."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from errdex.data.sources import Library
from errdex.data.stack import SETTINGS, StackSettings, read_stack_settings
from errdex.errors import ErrdexError


@dataclass(frozen=True)
class StackMembers:
    folder: Path
    settings: StackSettings
    core: Library
    neighbours: tuple[Library, ...]
    """The other libraries that have a table of names, harvested or not."""

    @property
    def runtime(self) -> str:
        """Return the core's compiled companion, whose wheels decide where the core runs."""
        return (*self.core.companions, self.core.package)[0]

    @property
    def pinned(self) -> list[str]:
        """Return the packages that a stack pins and runs."""
        libraries = (self.core, *self.settings.compiled, *self.neighbours)
        return [*self.core.companions, *(each.package for each in libraries)]

    def companions(self, pins: Mapping[str, str]) -> list[str]:
        """Return the requirements that hold the pinned neighbours' companions back, as an answer's command does."""
        own = (each for each in self.neighbours if each.package in pins)
        return [f"{name}<={pins[each.package]}" for each in own for name in each.companions]

    def grouped(self, pins: Mapping[str, str]) -> list[dict[str, str]]:
        """Put each package by itself, but a neighbour with its companions, whose folders it may add to."""
        owners = {name: each.package for each in self.neighbours for name in each.companions}
        groups: dict[str, dict[str, str]] = {}
        for name, release in sorted(pins.items()):
            groups.setdefault(owners.get(name, name), {})[name] = release
        return list(groups.values())

    def step(self, package: str) -> Path:
        """Return the program that shows a package at work. One without its own runs the core's."""
        own = self.folder / "steps" / f"{package}.py"
        return own if own.exists() else self.folder / "steps" / f"{self.core.package}.py"


def members_of(folder: Path, libraries: Collection[Library]) -> StackMembers | None:
    """Return None if the core is not among the libraries, as when `--only` leaves it out."""
    settings = read_stack_settings(folder)
    if not (core := next((each for each in libraries if each.package == settings.core), None)):
        return None
    if not core.names:
        raise ErrdexError(f"{folder / SETTINGS}: core: {core.package} needs `names` in sources.yml")
    others = (each for each in libraries if each.names and each is not core)
    return StackMembers(folder, settings, core, tuple(others))
