"""`releases.json` says which releases of several packages work together. `stacks/compatibility.py` writes it.

A set of one package's releases is a whole number, whose bit `n` stands for release `n`, oldest first.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from errdex.match.message import Frame, plain_path
from errdex.match.rules import PATTERNS as P
from errdex.match.rules import RELEASE_WORDS as WORDS
from errdex.match.text import filled

Releases = int
ClashKind = Literal["requires", "lacks", "failed", "same"]


def indexes(releases: Releases) -> list[int]:
    return [n for n in range(releases.bit_length()) if releases >> n & 1]


def oldest(releases: Releases) -> int:
    return (releases & -releases).bit_length() - 1


def newest(releases: Releases) -> int:
    return releases.bit_length() - 1


def compared(version: str, other: str) -> int:
    """Return a number with the sign of `version - other`. Only their leading numbers count."""
    ours, theirs = (_numbers(each) for each in (version, other))
    return next((a - b for a, b in zip(ours, theirs, strict=True) if a != b), 0)


def _numbers(version: str) -> list[int]:
    found = P["versionNumbers"].match(version)
    return [*map(int, found[0].split(".") if found else ()), 0, 0, 0, 0][:4]


def satisfies(version: str, specifier: str) -> bool:
    """Say whether a version meets every clause of a specifier such as `>=1.2,<2`."""
    for operator, bound in P["clause"].findall(specifier):
        order = compared(version, bound)
        sign = "<" if order < 0 else ">" if order > 0 else "="
        if sign == "=" if operator == "!=" else sign not in operator:
            return False
    return True


def package_key(name: str) -> str:
    return plain_path(name).replace(".", "_")


@dataclass(frozen=True, eq=False)
class PackageTable:
    name: str
    title: str
    kind: Literal["library", "runtime", "compiled", "plugin"]
    modules: Sequence[str]
    entries: Sequence[str]
    """The modules whose imports the clashes cover."""
    releases: Sequence[str]
    runs_on: Mapping[str, Releases]
    """The releases that can be installed, by Python. Where Pythons are not known, the one key is empty."""
    needs: Mapping[str, Releases]
    """The releases that require each other package."""
    adds: Mapping[str, Releases]
    """The releases that a command must add each requirement to, on a package that has no table."""
    printed: Sequence[int]
    """The releases that have fingerprints, in the order of those."""
    source: str
    """The address of a file at a release, with holes for both."""
    tagged: Releases
    has_pages: bool

    @property
    def every(self) -> Releases:
        return (1 << len(self.releases)) - 1

    def installable(self, pythons: Iterable[str]) -> Releases:
        found = 0
        for python in pythons:
            found |= self.runs_on.get(python, 0)
        return found

    def locate(self, version: str) -> Releases:
        """Return the release that a version counts as: itself, or else the last one before it."""
        before = sum(compared(release, version) <= 0 for release in self.releases)
        return 1 << max(before - 1, 0)

    def meeting(self, specifier: str) -> Releases:
        return sum(1 << n for n, each in enumerate(self.releases) if satisfies(each, specifier))

    def within(self, spans: Iterable[Sequence[str]]) -> Releases:
        at = self.releases.index
        return sum((2 << at(last)) - (1 << at(first)) for first, last in spans)

    def owns(self, frame: Frame) -> bool:
        return any(map(frame.is_in, self.modules))

    def described(self, releases: Releases) -> str:
        """Put some releases into words, such as `Flax 0.6.x`."""
        first, last = self.releases[oldest(releases)], self.releases[newest(releases)]
        series = ".".join(first.split(".")[:2])
        is_series = releases == self.meeting(f">={series},<{series}.999")
        kind = "range"
        if first == last or is_series:
            kind = "one" if first == last else "series"
        elif releases == self.every:
            kind = "any"
        return filled(WORDS[kind], title=self.title, first=first, last=last, series=series)


@dataclass(frozen=True)
class Clash:
    """None of some releases of a package works with any of some releases of another."""

    package: str
    releases: Releases
    other: str
    others: Releases
    kind: ClashKind
    words: str
    """The specifier that is not met, the name that is missing, or the pair that failed a trial."""


class Compatibility:
    """The table lacks each optional library that is not among those that the reader is `using`."""

    def __init__(self, data: Mapping[str, Any], using: Collection[str] = ()) -> None:
        self._data, unused = data, data["optional"].keys() - using
        self.core: str = data["core"]
        """It is empty if there are no stacks."""
        self.page: int | None = data["page"]
        """The number of the page for releases that do not work together."""
        self.faults: list[tuple[int, str, str, str]] = data["faults"]
        """Each known bug's page number, and then the `fault` of that page."""
        self.pythons: list[str] = data["pythons"]
        self.print_files: int = data["printFiles"]
        self.packages = {
            each["name"]: _package(each) for each in data["packages"] if each["name"] not in unused
        }
        """The core comes first, then the other libraries."""
        self.stacks: list[dict[str, int]] = data["stacks"]
        """Each has the index of its packages' releases. The oldest comes first."""
        self.plugins: list[Mapping[str, Any]] = data["plugins"]
        self.clashes, self.rare = (list(map(_clash, data[key])) for key in ("clashes", "rare"))
        """A rare clash is over a name that only some calls need. It counts once a message shows it."""
        self._between: dict[tuple[str, str], list[Clash]] = defaultdict(list)
        for clash in self.clashes:
            self._between[clash.package, clash.other].append(clash)
        self._named = {package_key(name): each for name, each in self.packages.items()}

    def including(self, is_used: Callable[[str], bool]) -> "Compatibility":
        """Return the table with the optional libraries of which some folder or file is used."""
        using = [name for name, parts in self._data["optional"].items() if any(map(is_used, parts))]
        return Compatibility(self._data, using) if using else self

    def named(self, name: str) -> PackageTable | None:
        """Return a package by any spelling of its name."""
        return self._named.get(package_key(name))

    def owner(self, frame: Frame) -> PackageTable | None:
        return next((each for each in self.packages.values() if each.owns(frame)), None)

    def wanted(self, requirement: str) -> tuple[PackageTable, Releases] | None:
        """Return the package of a requirement such as `jax>=0.5`, and its releases that meet it."""
        name = P["requirementName"].match(requirement)
        package = self.named(name[0]) if name else None
        return (package, package.meeting(requirement)) if package else None

    def pythons_of(self, stack: Mapping[str, int]) -> list[str]:
        """Return the Pythons that a stack's runtime, or else its core, can be installed on."""
        name = next((p.name for p in self.packages.values() if p.kind == "runtime"), self.core)
        return [each for each, own in self.packages[name].runs_on.items() if own >> stack[name] & 1]

    def usable(self, package: PackageTable) -> Releases:
        """Return the releases that can be installed beside the core of some stack."""
        found = 0 if self.stacks else -1
        for core in (1 << stack[self.core] for stack in self.stacks):
            found |= (
                core
                if package.name == self.core
                else ~self.ruled_out(self.core, core, package.name)
            )
        return found & package.installable(package.runs_on)

    def between(self, package: str, other: str, more: Sequence[Clash] = ()) -> list[Clash]:
        """Return what `package` has against `other`."""
        extra = [each for each in more if (each.package, each.other) == (package, other)]
        return extra + self._between.get((package, other), [])

    def ruled_out(
        self, package: str, releases: Releases, other: str, more: Sequence[Clash] = ()
    ) -> Releases:
        """Return the releases of `other` that clash with any of some releases of a package."""
        found = 0
        for clash in self.between(package, other, more):
            found |= clash.others if clash.releases & releases else 0
        for clash in self.between(other, package, more):
            found |= clash.releases if clash.others & releases else 0
        return found


def _package(row: Mapping[str, Any]) -> PackageTable:
    sets = {
        key: {name: int(digits, 16) for name, digits in row[key].items()}
        for key in ("runs_on", "needs", "adds")
    }
    return PackageTable(**{**row, **sets, "tagged": int(row["tagged"], 16)})


def _clash(row: Sequence[Any]) -> Clash:
    package, releases, other, others, kind, words = row
    return Clash(package, int(releases, 16), other, int(others, 16), kind, words)
