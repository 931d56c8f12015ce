"""The situation is what is known of the reader's environment. A missing fact rules nothing out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from errdex.match.clean import plain_lines, without_prefixes
from errdex.match.compatibility import (
    Compatibility,
    PackageTable,
    Releases,
    newest,
    oldest,
    package_key,
)
from errdex.match.fingerprints import fitting
from errdex.match.index import Load
from errdex.match.message import Frame
from errdex.match.names import NameHistory
from errdex.match.rules import PATTERNS as P
from errdex.match.rules import Bounds
from errdex.match.text import has_words

PYTHON, DRIVER = "python", "driver"

Stated = Sequence[tuple[str, str]]
"""Packages, each with a version that the reader is said to have. `PYTHON` and `DRIVER` count as packages."""


@dataclass(frozen=True)
class Situation:
    python: str = ""
    """Its first two numbers."""
    driver: int = 0
    releases: Mapping[str, Releases] = field(default_factory=dict)
    """The reader has one of these releases of each package."""
    versions: Mapping[str, str] = field(default_factory=dict)
    """The version as it was stated, where one was. It may be in no table."""
    listed: frozenset[str] = frozenset()
    """The keys of all installed packages, with or without a table, if a whole list of them was given."""
    extra: str = ""
    """The core's extra for the one kind of device that the paste points to."""
    stated: Mapping[str, str] = field(default_factory=dict)
    """Every version that was stated, by the key of its package, with or without a table."""
    framed: frozenset[str] = frozenset()
    """The packages that the traceback goes through."""

    def described(self, package: PackageTable, releases: Releases = 0) -> str:
        version = self.versions.get(package.name)
        known = releases or self.releases[package.name]
        return f"{package.title} {version}" if version else package.described(known)

    def ends(self, package: PackageTable) -> list[str]:
        """Return the first and the last release that the reader may have."""
        own, version = self.releases[package.name], self.versions.get(package.name)
        ends = oldest(own), newest(own)
        return [version or package.releases[n] for n in ends]


def stated_in(paste: str) -> Stated:
    """Return what the lines of a package list state, as pip, conda and the libraries print them."""
    lines = without_prefixes(plain_lines(paste))
    rows = filter(None, map(P["packageRow"].match, lines))
    drivers = filter(None, map(P["driverVersion"].search, lines))
    return [*((row[1], row[2]) for row in rows), *((DRIVER, each[1]) for each in drivers)]


def situation_of(
    stated: Stated,
    frames: Sequence[Frame],
    text: str,
    known: NameHistory | None,
    table: Compatibility,
    load: Load,
) -> Situation:
    """Unite what is stated with what the frames show. Where they disagree, the frames are believed.

    `known` is the name that the message calls missing. Frames that contradict that are not believed.
    """
    releases: dict[str, Releases] = {}
    versions: dict[str, str] = {}
    for name, version in stated:
        if package := table.named(name):
            releases[package.name] = releases.get(package.name, 0) | package.locate(version)
            versions[package.name] = (
                version if versions.get(package.name, version) == version else ""
            )
    for name, traced in _traced(frames, table, load).items():
        package = table.packages[name]
        having = (
            package.within(known.spans) if known and known.is_sure and known.package == name else 0
        )
        if having != package.every and not traced & ~having:
            continue
        if not releases.get(name, 0) & traced:
            versions.pop(name, None)
        releases[name] = releases.get(name, 0) & traced or traced
    shown, text = [], text[-Bounds.characters :]
    for plugin in table.plugins:
        first = table.packages[plugin["packages"][0]]
        if first.name not in releases and any(has_words(text, each) for each in plugin["signs"]):
            releases[first.name] = first.every
        shown += [plugin] * (first.name in releases)
    shown = shown or [p for p in table.plugins if any(has_words(text, h) for h in p["hints"])]
    others = {package_key(name): version for name, version in stated}
    paths = filter(None, map(P["pythonPath"].search, [*(f.path for f in reversed(frames)), text]))
    python = next(
        (f"3.{each[1]}" for each in paths), ".".join(others.get(PYTHON, "").split(".")[:2])
    )
    if (own := releases.get(table.core)) and python in table.pythons and table.core not in versions:
        # Its releases that need another Python are not the reader's.
        core = table.packages[table.core]
        releases[core.name] = own & (core.runs_on[python] | ~core.installable(table.pythons)) or own
    compiled = {
        package_key(each.name) for each in table.packages.values() if each.kind == "compiled"
    }
    return Situation(
        python,
        int(others.get(DRIVER, "0").partition(".")[0]),
        {name: releases[name] for name in table.packages if name in releases},
        {name: version for name, version in versions.items() if version},
        frozenset(others if compiled <= others.keys() else ()),
        shown[0]["extra"] if len(shown) == 1 else "",
        others,
        frozenset(owner.name for owner in map(table.owner, frames) if owner),
    )


def _traced(frames: Sequence[Frame], table: Compatibility, load: Load) -> dict[str, Releases]:
    """Return the releases that fit the frames. A frame that fits none says nothing, nor do two that disagree."""
    found: dict[str, Releases] = {}
    distinct = {(frame.installed, frame.numbered): frame for frame in frames if table.owner(frame)}
    for frame in list(distinct.values())[-Bounds.fingerprints :]:
        package = table.owner(frame)
        if package and (fits := fitting(frame, package, table, load)):
            found[package.name] = found.get(package.name, fits) & fits
    return {name: fits for name, fits in found.items() if fits}
