"""This module finds the least change after which nothing clashes.

It is no resolver. It tries each stack that was proven, keeps what suits that stack, and moves the rest
to the stack's own releases or the nearest that fit.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from errdex.match.compatibility import (
    Clash,
    Compatibility,
    PackageTable,
    Releases,
    indexes,
    newest,
    oldest,
)

Direction = Literal["up", "down", "any"]


@dataclass(frozen=True)
class Goal:
    pythons: Sequence[str]
    """The reader has one of these."""
    have: Mapping[str, Releases] = field(default_factory=dict)
    wants: Mapping[str, Releases] = field(default_factory=dict)
    """These packages must end up installed, at one of these releases."""
    spares: Mapping[str, Releases] = field(default_factory=dict)
    """These packages must be at one of these releases if they are there at all."""
    clashes: Sequence[Clash] = ()
    """Further clashes, which a failure has shown."""
    stays_near: bool = False
    """The core lacks a name, so the first release with it will do."""


@dataclass(frozen=True)
class Plan:
    moved: Mapping[str, int]
    """The index of each release to install."""
    kept: Mapping[str, Releases]
    pythons: Sequence[str]
    """The moved releases can all be installed on these."""
    stack: Mapping[str, int]

    def pins(self, table: Compatibility) -> dict[str, str]:
        return {name: table.packages[name].releases[index] for name, index in self.moved.items()}


def best_plans(goal: Goal, table: Compatibility) -> list[Plan]:
    """Return the way forward and the way back, as far as there are any.

    The way forward comes first, unless only the other leaves every library as it is.
    """
    forward, back = (_best(goal, table, direction) for direction in ("up", "down"))
    if not (forward and back) or forward.moved == back.moved:
        return list(filter(None, [forward or back or _best(goal, table, "any")]))
    return sorted(
        [forward, back], key=lambda p: any(table.packages[n].kind == "library" for n in p.moved)
    )


def pythons_that_serve(goal: Goal, table: Compatibility) -> list[str]:
    """Return the Pythons on which the goal could be reached."""
    wants = {name: -1 for name in goal.have if table.packages[name].kind == "library"} | {
        **goal.wants
    }
    alone = (Goal([python], {}, wants, goal.spares, goal.clashes) for python in table.pythons)
    return [each.pythons[0] for each in alone if next(_plans(each, table, "any"), None)]


def _best(goal: Goal, table: Compatibility, direction: Direction) -> Plan | None:
    own = goal.have.get(table.core, 0)

    def cost(plan: Plan) -> tuple[int, ...]:
        libraries = [each for each in table.packages.values() if each.kind == "library"]
        kept = (
            each.name for each in libraries if each.name in plan.kept and each.name in plan.stack
        )
        return (
            not own >> plan.stack.get(table.core, 0) & 1,
            sum(name in goal.have for name in plan.moved),
            sum(min(abs(n - plan.stack[name]) for n in indexes(plan.kept[name])) for name in kept),
            # Code that ran on an old core is likeliest to survive the shortest way up.
            max(plan.stack.get(table.core, 0) - newest(own), 0) * goal.stays_near,
            # A library that the paste does not show is likelier to survive a stack that has it.
            sum(each.has_pages and each.name not in plan.stack for each in libraries),
        )

    return min(_plans(goal, table, direction), key=cost, default=None)


def _plans(goal: Goal, table: Compatibility, direction: Direction) -> Iterator[Plan]:
    """Yield the plan that leaves the core as it is, or else one for each stack, the newest first."""
    core = goal.have.get(table.core, 0)
    stacks = table.stacks[::-1]
    starts = [
        (s, 1 << s[table.core]) for s in stacks if set(table.pythons_of(s)) & set(goal.pythons)
    ]
    if core or not stacks:
        earlier = (stack for stack in stacks if stack[table.core] <= newest(core))
        starts.insert(0, (next(earlier, stacks[-1] if stacks else {}), 0))
    for stack, target in starts:
        loose: set[str] = set()
        while isinstance(ended := _Attempt(goal, table, direction, stack, loose).run(target), set):
            loose |= ended
        if ended:
            yield ended
            if not target:
                return


class _Attempt:
    """An attempt decides on each package in turn, and never goes back. The `loose` ones may not simply stay."""

    def __init__(
        self,
        goal: Goal,
        table: Compatibility,
        direction: Direction,
        stack: Mapping[str, int],
        loose: set[str],
    ) -> None:
        self.goal, self.table, self.direction = goal, table, direction
        self.stack, self.loose, self.pythons = stack, loose, goal.pythons
        self.chosen: dict[str, Releases] = {}
        self.moved: dict[str, int] = {}

    def run(self, target: Releases) -> Plan | set[str] | None:
        """Return a plan, or the packages whose staying blocked one, or None. `target` is the core's release."""
        goal, core = self.goal, self.table.core
        packages = self.table.packages.values()
        ordered = sorted(
            packages, key=lambda p: (p.name != core, p.name not in goal.wants, p.name in self.loose)
        )
        while package := next(filter(self._is_open, ordered), None):
            name, own = package.name, goal.have.get(package.name, 0)
            possible = goal.wants.get(name, -1) & goal.spares.get(name, -1)
            if name == core:
                possible &= target or own
            allowed = possible & ~self._ruled_out(name, list(self.chosen))
            is_loose = name in self.loose or (package.kind == "runtime" and core in self.moved)
            if own and not own & ~allowed and not is_loose:
                self.chosen[name] = own
                continue
            possible &= self._reachable(package) if name != core or target else 0
            if not possible & allowed:
                kept = (each for each in self.chosen if each not in self.moved and each != core)
                return {
                    k for k in kept if self._ruled_out(name, [k]) & possible
                } - self.loose or None
            self._move(package, possible & allowed)
        kept_releases = {name: own for name, own in self.chosen.items() if name not in self.moved}
        return Plan(self.moved, kept_releases, self.pythons, self.stack)

    def _is_open(self, package: PackageTable) -> bool:
        name, goal = package.name, self.goal
        is_given = name == self.table.core or name in goal.have or name in goal.wants
        return name not in self.chosen and (is_given or self._is_pulled_in(name))

    def _is_pulled_in(self, name: str) -> bool:
        """Say whether a package is surely there, unseen, and may not suit what moves."""
        packages, core = self.table.packages, self.table.core
        if core not in self.moved and core in self.chosen and name in packages[core].needs:
            return self._is_disturbed(packages[name])
        askers = self.chosen if core in self.moved else self.moved
        return any(packages[each].needs.get(name, 0) & self.chosen[each] for each in askers)

    def _is_disturbed(self, package: PackageTable) -> bool:
        """Say whether a compiled package must follow another one: any that goes back, or one that it needs."""
        changing = (self.table.packages[each] for each in (*self.moved, *self.goal.wants))
        return package.kind == "compiled" and any(
            each.kind == "compiled" and (self.direction != "up" or each.name in package.needs)
            for each in changing
        )

    def _ruled_out(self, name: str, by: Sequence[str]) -> Releases:
        found = 0
        for other in by:
            found |= self.table.ruled_out(other, self.chosen[other], name, self.goal.clashes)
        return found

    def _reachable(self, package: PackageTable) -> Releases:
        own, installable = self.goal.have.get(package.name, 0), package.installable(self.pythons)
        if not own or self.direction == "any":
            return installable
        if self.direction == "up":
            return installable & -1 << oldest(own)
        # A release from before the stack's time is not helped by going further back.
        is_old = (
            newest(own) < self.stack.get(package.name, 0) and package.name not in self.goal.wants
        )
        return installable & (own if is_old else (2 << newest(own)) - 1)

    def _move(self, package: PackageTable, among: Releases) -> None:
        aim = self.stack.get(package.name, len(package.releases))
        index = min(reversed(indexes(among)), key=lambda n: abs(n - aim))
        self.chosen[package.name] = 1 << index
        if self.goal.have.get(package.name) != 1 << index:
            self.moved[package.name] = index
            self.pythons = [
                each for each in self.pythons if package.installable([each]) >> index & 1
            ]
