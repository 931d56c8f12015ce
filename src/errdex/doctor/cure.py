"""This module turns what the installed packages and the code need into commands."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from errdex.doctor.declared import Declared
from errdex.match.compatibility import Clash, Compatibility, Releases
from errdex.match.diagnosis import Demand, Diagnosis, diagnose
from errdex.match.situation import Situation


@dataclass
class Needs:
    """What some code needs. `wants`, `spares` and `clashes` are those of a `Goal`."""

    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    wants: dict[str, Releases] = field(default_factory=dict)
    spares: dict[str, Releases] = field(default_factory=dict)
    clashes: list[Clash] = field(default_factory=list)
    imports: set[str] = field(default_factory=set)

    def reaches(self, part: str) -> bool:
        """Say whether the code imports from a folder or file of an installed package."""
        return any(f"{each}.".startswith(f"{part.replace('/', '.')}.") for each in self.imports)


def cure(
    situation: Situation, stated: Declared, needs: Needs, table: Compatibility
) -> tuple[Diagnosis, list[str]]:
    """Return the diagnosis and its whole commands. The packages without a table are spared if there is any way to."""
    wants, clashes = dict.fromkeys(stated.absent, -1) | needs.wants, stated.clashes + needs.clashes
    spares = dict(needs.spares)
    for name, allowed in (each for asked in stated.dependents.values() for each in asked.items()):
        spares[name] = spares.get(name, -1) & allowed
    found = diagnose(situation, Demand(wants, clashes, spares=spares), table)
    if not found.commands and spares != needs.spares:
        found = diagnose(situation, Demand(wants, clashes, spares=needs.spares), table)
    # Where no release has to move, some package's own requirements may still be unmet.
    plans = list(zip(found.commands, found.pins, strict=True)) or ([] if found.note else [("", {})])
    commands = (
        _joined(command, _left_unmet(pins, situation, stated, table)) for command, pins in plans
    )
    return found, list(filter(None, commands))


def _left_unmet(
    pins: Mapping[str, str], situation: Situation, stated: Declared, table: Compatibility
) -> list[str]:
    """Return the packages whose requirements the pins leave unmet. Named, they have pip move what they need."""
    after = {**situation.releases, **{n: table.packages[n].locate(v) for n, v in pins.items()}}
    return [
        f"{name}=={situation.versions[name]}" for name in sorted(stated.unmet - pins.keys())
    ] + [
        key
        for key, asked in stated.dependents.items()
        if any(after.get(name, 0) & ~allowed for name, allowed in asked.items())
    ]


def _joined(command: str, requirements: list[str]) -> str:
    more = [each for each in requirements if each not in command.split()]
    if more and "pip install" not in command:
        command = f"{command} && pip install".removeprefix(" && ")
    return " ".join([command, *more])
