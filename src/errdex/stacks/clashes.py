"""This module works out which releases clash: by what they declare, by their names, and by the trials."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from errdex.data.sources import Library
from errdex.data.stack import OptionalUser
from errdex.match.compatibility import Clash, PackageTable, Releases, indexes
from errdex.releases.history import History
from errdex.releases.table import Table
from errdex.stacks.files import PASSED, UNRESOLVED, StackFiles

Packages = Mapping[str, PackageTable]


@cache
def unmet(package: PackageTable, specifier: str) -> Releases:
    allowed = set(SpecifierSet(specifier).filter(package.releases))
    return sum(1 << n for n, release in enumerate(package.releases) if release not in allowed)


def caps(
    library: Library | OptionalUser, own: PackageTable
) -> Iterator[tuple[Requirement, Releases]]:
    """Yield each requirement that some releases have and do not declare, with those releases."""
    for first, requirements in library.caps_before.items():
        yield from ((Requirement(each), unmet(own, f">={first}")) for each in requirements)


def declared(library: Library, history: History, packages: Packages) -> Iterator[Clash]:
    own = packages[library.package]
    stated = (
        (name, specifier, own.within(spans))
        for name, specifiers in history.requires.items()
        for specifier, spans in specifiers.items()
    )
    for name, specifier, releases in stated:
        if name in packages and name != own.name:
            yield Clash(
                own.name, releases, name, unmet(packages[name], specifier), "requires", specifier
            )


def capped(
    library: Library | OptionalUser, own: PackageTable, packages: Packages
) -> Iterator[Clash]:
    """Yield what a library's `capsBefore` says of it, or of a companion with the same versions."""
    for required, releases in caps(library, own):
        if required.name in packages:
            words = str(required.specifier)
            yield Clash(
                own.name,
                releases,
                required.name,
                unmet(packages[required.name], words),
                "requires",
                words,
            )


def lacking(history: History, owner: History, packages: Packages) -> Iterator[Clash]:
    """Yield a clash for each of another library's names that importing a library needs."""
    own, other = packages[history.package], packages[owner.package]
    for path, statements in history.loads.items():
        for module, spans in statements.items() if path.partition(".")[0] in owner.modules else ():
            missing: dict[str, Releases] = defaultdict(int)
            for n, release in enumerate(owner.releases):
                missing[owner.missing(path, release, module) or ""] |= 1 << n
            missing.pop("", None)
            for name, others in missing.items():
                yield Clash(own.name, own.within(spans), other.name, others, "lacks", name)


def lacking_compiled(
    uses: Iterable[tuple[str, Releases]], own: PackageTable, other: PackageTable, table: Table
) -> Iterator[Clash]:
    """Yield a clash for each of a compiled package's names that some releases of a library use."""
    having = {fact.subject: other.within(spans) for fact, spans in table.rows if not fact.detail}
    for path, releases in uses:
        if "." in path and (others := other.every & ~having.get(path, -1)):
            yield Clash(own.name, releases, other.name, others, "lacks", path)


def same_version(own: PackageTable, other: PackageTable) -> Iterator[Clash]:
    for n, release in enumerate(own.releases):
        yield Clash(own.name, 1 << n, other.name, unmet(other, f"=={release}"), "same", "")


def passed_pairs(files: StackFiles) -> set[tuple[str, str, str]]:
    """Return each package and release that took its step, with the core's release."""
    stacked = {(*pin, core) for core, stack in files.stacks.items() for pin in stack.pins.items()}
    return stacked | {pair for pair, trial in files.trials.items() if trial.outcome == PASSED}


def failures(files: StackFiles, own: PackageTable, core: PackageTable) -> Iterator[Clash]:
    """Yield what the trials show. A release that was not tried shares what holds on both sides of it."""
    outcomes: dict[str, dict[str, bool]] = defaultdict(dict)
    for (package, release, on), trial in files.trials.items():
        if package == own.name and trial.outcome != UNRESOLVED:
            outcomes[release][on] = trial.outcome == PASSED
    passed = passed_pairs(files)
    tried = {}
    for n, release in enumerate(own.releases):
        if release in outcomes:
            known = outcomes[release] | {
                on: True for on in files.stacks if (own.name, release, on) in passed
            }
            tried[n] = list(_failing(known, core))
    for n in range(len(own.releases)):
        below, above = (
            max((t for t in tried if t <= n), default=-1),
            min((t for t in tried if t >= n), default=-1),
        )
        shared = sum(others for _, others in tried.get(above, ()))
        for on, others in tried.get(below, ()):
            pair = f"{own.title} {own.releases[below]} with {core.title} {on}"
            yield Clash(own.name, 1 << n, core.name, others & shared, "failed", pair)


def _failing(outcomes: Mapping[str, bool], core: PackageTable) -> Iterator[tuple[str, Releases]]:
    """Yield the failures that tell most, each with the releases that it rules out: all from it outwards."""
    passes = [Version(on) for on, has_passed in outcomes.items() if has_passed]
    failed = sorted(Version(on) for on, has_passed in outcomes.items() if not has_passed)
    above = [on for on in failed if all(on > each for each in passes)]
    below = [on for on in failed if passes and on < min(passes)]
    yield from ((str(on), unmet(core, f"<{on}")) for on in above[:1])
    yield from ((str(on), unmet(core, f">{on}")) for on in below[-1:])
    yield from ((str(on), unmet(core, f"!={on}")) for on in failed if on not in (*above, *below))


def without_disproved(clash: Clash, passed: set[tuple[str, str, str]], packages: Packages) -> Clash:
    """A release that took its step where a name is missing does not need that name."""
    own, other = packages[clash.package], packages[clash.other]
    cleared = (
        n
        for n in indexes(clash.releases)
        if any(
            (own.name, own.releases[n], other.releases[m]) in passed for m in indexes(clash.others)
        )
    )
    return replace(clash, releases=clash.releases - sum(1 << n for n in cleared))


def fewest(clashes: Iterable[Clash]) -> list[Clash]:
    """Join the clashes that say the same of several releases, and drop those that an earlier one covers."""
    joined: dict[Clash, Releases] = defaultdict(int)
    for clash in clashes:
        joined[replace(clash, releases=0)] |= clash.releases
    kept: dict[tuple[str, str], list[Clash]] = defaultdict(list)
    every = (replace(clash, releases=releases) for clash, releases in joined.items())
    for clash in sorted(every, key=_telling_first):
        earlier = kept[clash.package, clash.other]
        covering = (each.releases for each in earlier if not clash.others & ~each.others)
        left = clash.releases
        for releases in covering:
            left &= ~releases
        earlier += [clash] * bool(left and clash.others)
    return [clash for own in kept.values() for clash in own]


def _telling_first(clash: Clash) -> tuple[int, int, str]:
    size = clash.releases.bit_count() * clash.others.bit_count()
    return ("same", "requires", "lacks", "failed").index(clash.kind), -size, clash.words
