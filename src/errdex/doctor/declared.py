"""This module holds the installed packages to the requirements that they declare."""

from dataclasses import dataclass, field

from packaging.requirements import Requirement

from errdex.doctor.interpreter import PythonEnvironment
from errdex.match.compatibility import Clash, Compatibility, PackageTable, Releases, package_key
from errdex.match.situation import Situation


@dataclass
class Declared:
    problems: list[str] = field(default_factory=list)
    clashes: list[Clash] = field(default_factory=list)
    absent: set[str] = field(default_factory=set)
    """These packages have tables, are required, and are not installed."""
    dependents: dict[str, dict[str, Releases]] = field(default_factory=dict)
    """For each package without a table, what it allows of those that have one."""
    users: set[str] = field(default_factory=set)
    """Those of them that require a library, and not just a compiled package."""
    unmet: set[str] = field(default_factory=set)
    """These packages have tables, and lack a fitting release of one that has none."""


def meeting(package: PackageTable, required: Requirement) -> Releases:
    allowed = set(required.specifier.filter(package.releases))
    return sum(1 << n for n, release in enumerate(package.releases) if release in allowed)


def declared(
    environment: PythonEnvironment, situation: Situation, table: Compatibility
) -> Declared:
    found = Declared()
    for key, (version, _) in environment.packages.items():
        own = table.named(key)
        for required in environment.requirements(key, bool if own else table.named):
            other = table.named(required.name)
            have, _ = environment.packages.get(package_key(required.name), ("", None))
            is_met = bool(have) and required.specifier.contains(have, prereleases=True)
            if other and not own:
                # A release that is in no table may meet it although the one that it counts as does not.
                exempt = situation.releases.get(other.name, 0) if is_met else 0
                found.dependents.setdefault(key, {})[other.name] = meeting(other, required) | exempt
                found.users |= {key} if other.kind == "library" else set()
            if is_met:
                continue
            if own and other and have:
                refused = other.every & ~meeting(other, required) | situation.releases[other.name]
                words = str(required.specifier)
                found.clashes.append(
                    Clash(
                        own.name,
                        situation.releases[own.name],
                        other.name,
                        refused,
                        "requires",
                        words,
                    )
                )
                continue
            if other and not have:
                found.absent.add(other.name)
            elif own:
                found.unmet.add(own.name)
            state = f"and you have {have}" if have else "which is not installed"
            title = own.title if own else key
            found.problems.append(
                f"{title} {version} requires `{required.name}{required.specifier}`, {state}."
            )
    return found
