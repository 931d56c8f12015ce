"""The tables in `stacks/`: what the package index has, the stacks that ran, and the trials of pairs."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from packaging.version import Version

from errdex.data.documents import read_text
from errdex.errors import ErrdexError
from errdex.support.cache import write_whole

COLUMNS = {
    "releases": ("package", "release", "date", "form", "pythons"),
    "stacks": ("release", "python", "pins"),
    "trials": ("package", "release", "core", "python", "outcome"),
}
PASSED, UNRESOLVED = "passed", "unresolved"

Pins = Mapping[str, str]
"""Each package's release."""


@dataclass(frozen=True)
class Listed:
    """One release on the package index."""

    date: str
    has_wheel: bool
    pythons: tuple[str, ...]
    """It can be installed on these. There are none if it is yanked."""


@dataclass(frozen=True)
class Stack:
    """These releases were installed together on one Python, and each took its step."""

    python: str
    pins: Pins


@dataclass(frozen=True)
class PairTrial:
    python: str
    outcome: str
    """`PASSED`, the class of the error that ended the step, or `UNRESOLVED` if uv refused the pins."""


@dataclass
class StackFiles:
    listed: dict[str, dict[str, Listed]] = field(default_factory=dict)
    """By package, then by release."""
    stacks: dict[str, Stack] = field(default_factory=dict)
    """By the core's release."""
    trials: dict[tuple[str, str, str], PairTrial] = field(default_factory=dict)
    """By a package, its release, and the core's release."""

    @property
    def pythons(self) -> list[str]:
        every = (each for releases in self.listed.values() for each in releases.values())
        return sorted({python for each in every for python in each.pythons}, key=Version)


def read_stack_files(folder: Path) -> StackFiles:
    files = StackFiles()

    def listed(package: str, release: str, date: str, form: str, pythons: str) -> None:
        found = Listed(date, form == "wheel", tuple(map(_version, pythons.split())))
        files.listed.setdefault(package, {})[_version(release)] = found

    def stack(release: str, python: str, pins: str) -> None:
        pairs = (pin.split("==") for pin in pins.split())
        files.stacks[_version(release)] = Stack(python, {p: _version(v) for p, v in pairs})

    def trial(package: str, release: str, core: str, python: str, outcome: str) -> None:
        files.trials[package, _version(release), _version(core)] = PairTrial(python, outcome)

    _read(folder, "releases", listed)
    _read(folder, "stacks", stack)
    _read(folder, "trials", trial)
    return files


def _version(text: str) -> str:
    return str(Version(text))


def _read(folder: Path, name: str, add: Callable[..., None]) -> None:
    path, columns = folder / f"{name}.tsv", COLUMNS[name]
    lines = read_text(path).splitlines() if path.exists() else []
    for number, line in enumerate(lines, 1):
        cells = [cell.strip() for cell in line.rstrip().split("\t")]
        try:
            if number == 1 and tuple(cells) != columns:
                raise ValueError
            if number > 1 and line.strip():
                add(*cells, *[""] * (name == "releases" and len(cells) < len(columns)))
        except (ValueError, TypeError):
            raise ErrdexError(
                f"{path}: line {number}: expected {', '.join(columns)}, with tabs between"
            ) from None


def write_stack_files(folder: Path, files: StackFiles) -> None:
    def listed() -> Iterator[Sequence[str]]:
        for package, releases in sorted(files.listed.items()):
            for release, each in releases.items():
                form = "wheel" if each.has_wheel else "source"
                yield package, release, each.date, form, " ".join(each.pythons)

    stacks = sorted(files.stacks.items(), key=lambda each: Version(each[0]))
    trials = sorted(files.trials.items(), key=lambda e: (e[0][0], *map(Version, e[0][1:])))
    _write(folder, "releases", listed())
    _write(folder, "stacks", ((r, s.python, " ".join(pinned(s.pins))) for r, s in stacks))
    _write(folder, "trials", ((*pair, each.python, each.outcome) for pair, each in trials))


def _write(folder: Path, name: str, rows: Iterable[Sequence[str]]) -> None:
    lines = ("\t".join(row).rstrip() + "\n" for row in (COLUMNS[name], *rows))
    write_whole(folder / f"{name}.tsv", "".join(lines).encode())


def pinned(pins: Pins) -> list[str]:
    return [f"{package}=={release}" for package, release in sorted(pins.items())]
