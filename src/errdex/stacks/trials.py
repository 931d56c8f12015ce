"""This module finds by trial where each release of a package stops working with the core.

The tables of names miss what changes in behaviour. So a release is installed with the oldest and the
newest core that they allow, and where it fails there, the edge is found by bisection.
"""

from collections.abc import Collection, Sequence
from functools import cache

from errdex.match.compatibility import Compatibility
from errdex.match.plan import Goal, best_plans
from errdex.stacks.compatibility import compatibility_data
from errdex.stacks.files import PASSED, UNRESOLVED, PairTrial
from errdex.stacks.runner import Runner
from errdex.stacks.tables import Tables

WIDEST_GAP = 6
"""Between two releases that fail alike and are no further apart than this, the others are not tried,
unless the tables allow them other releases of the core."""

Edges = tuple[str, str]
"""The nearest releases of the core that fail, below and above those that work. Either may be empty."""


def untried(tables: Tables, kinds: Collection[str], core: str) -> Compatibility:
    """Return the table without its clashes of some kinds on the core."""
    data = compatibility_data(tables)
    kept = [each for each in data["clashes"] if not (each[2] == core and each[4] in kinds)]
    return Compatibility(data | {"clashes": kept}, using=data["optional"])


def pins_for(goal: Goal, table: Compatibility) -> dict[str, str]:
    """Return what errdex would tell a reader to install for a goal, or nothing if it cannot be reached."""
    plans = best_plans(goal, table)
    return plans[0].pins(table) if plans else {}


class Trials:
    """`table` must know nothing of this package's own trials, which would hide the pairs to try."""

    def __init__(self, runner: Runner, table: Compatibility, package: str) -> None:
        self.runner, self.table = runner, table
        self.own, self.core = table.packages[package], table.packages[table.core]
        self.edges: dict[str, Edges] = {}
        self.cores = cache(self._cores)

    def run(self) -> None:
        if releases := [each for each in self.own.releases if self.cores(each)]:
            self._between(releases)

    def _between(self, releases: Sequence[str]) -> None:
        first, last = releases[0], releases[-1]
        is_alike = self._edges(last, first) == self._edges(first, last) and all(
            self.cores(each) in (self.cores(first), self.cores(last)) for each in releases
        )
        if len(releases) > 2 and not (is_alike and len(releases) <= WIDEST_GAP + 1):
            self._between(releases[len(releases) // 2 :])
            self._between(releases[: len(releases) // 2 + 1])

    def _cores(self, release: str) -> list[str]:
        """Return the releases of the core that the tables allow, and that share a Python with this one."""
        index = self.own.releases.index(release)
        allowed = ~self.table.ruled_out(self.own.name, 1 << index, self.core.name)
        stacked = (
            self.core.releases[s[self.core.name]]
            for s in self.table.stacks
            if allowed >> s[self.core.name] & 1
        )
        return [each for each in stacked if self.pins(release, each)]

    def _edges(self, release: str, like: str) -> Edges:
        """`like` is a release whose edges are the first guess."""
        if release not in self.edges:
            cores, guesses = self.cores(release), self.edges.get(like, ("", ""))
            listed = self.runner.files.listed
            day = listed[self.own.name][release].date
            home = max(sum(listed[self.core.name][each].date <= day for each in cores) - 1, 0)
            for start in dict.fromkeys([home, len(cores) // 2, 0, len(cores) - 1]):
                ways = zip((cores[start::-1], cores[start:]), guesses, strict=True)
                below, above = (self._first_failure(release, *way) for way in ways)
                if cores[start] not in (below, above) or below != above:
                    break
            self.edges[release] = below, above
        return self.edges[release]

    def _first_failure(self, release: str, cores: Sequence[str], guess: str) -> str:
        passing, failing = -1, len(cores)
        tries = [cores.index(guess) - 1, cores.index(guess)] if guess in cores else [failing - 1]
        while failing - passing > 1:
            at = next((n for n in tries if passing < n < failing), (passing + failing) // 2)
            passing, failing = (at, failing) if self.passes(release, cores[at]) else (passing, at)
        return "".join(cores[failing : failing + 1])

    def passes(self, release: str, core: str) -> bool:
        files, pair = self.runner.files, (self.own.name, release, core)
        if files.stacks[core].pins.get(self.own.name) == release:
            return True
        if pair not in files.trials and (found := self.pins(release, core)):
            python, pins = found
            resolved = self.runner.resolve(pins, python)
            outcomes = self.runner.steps(resolved, python, [self.own.name]) if resolved else {}
            files.trials[pair] = PairTrial(python, outcomes.get(self.own.name, UNRESOLVED))
        return files.trials[pair].outcome == PASSED

    def pins(self, release: str, core: str) -> tuple[str, dict[str, str]] | None:
        """Return the oldest Python here for a pair, and what errdex would tell a reader to install on it."""
        wants = {self.own.name: self.own.locate(release), self.core.name: self.core.locate(core)}
        for python in (each for each in self.table.pythons if each in self.runner.pythons):
            if pins := pins_for(Goal([python], {}, wants), self.table):
                return python, pins
        return None
