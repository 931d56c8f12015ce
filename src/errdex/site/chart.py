"""This module works out what the compatibility page draws."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from errdex.match.compatibility import Compatibility, PackageTable
from errdex.stacks.clashes import passed_pairs
from errdex.stacks.general import compatibility
from errdex.stacks.tables import Tables

MOST_TICKS = 8


@dataclass(frozen=True)
class ChartRow:
    """A row is some releases in a run that suit the same releases of the core. Columns count from 1."""

    first: str
    last: str
    pythons: Sequence[str]
    bars: Sequence[tuple[int, int]]
    """The first and the last column of each stretch that works."""
    passed: Sequence[int]
    failed: Sequence[int]
    """In these columns one of the releases was installed, and took its step or did not."""


@dataclass(frozen=True)
class StackRow:
    pins: dict[str, str]
    pythons: Sequence[str]
    """The core can be installed on these."""
    whole: Sequence[str]
    """Every pin can be installed on these."""
    plugins: Sequence[str]


@dataclass(frozen=True)
class Chart:
    core: PackageTable
    pythons: Sequence[str]
    columns: Sequence[str]
    """The releases of the core that have a stack."""
    ticks: Sequence[tuple[str, int]]
    """The labels of the axis, each with its column."""
    rows: dict[PackageTable, list[ChartRow]]
    stacks: Sequence[StackRow]
    pinned: Sequence[PackageTable]
    """What the stacks pin besides the core."""
    optional: Sequence[PackageTable]
    """These have no table of names, so their rows rest on trials alone."""


@lru_cache(maxsize=1)
def chart(tables: Tables) -> Chart:
    table = compatibility(tables).including(lambda _: True)
    core = table.packages[table.core]
    columns = [core.releases[stack[core.name]] for stack in table.stacks]
    others = (
        p for p in table.packages.values() if p.kind in ("library", "compiled") and p is not core
    )
    rows = {each: list(_rows(each, columns, table, tables))[::-1] for each in others}
    stacks = [_stack(stack, table) for stack in table.stacks]
    runtime = (each for each in table.packages.values() if each.kind == "runtime")
    pinned = [each for each in (*runtime, *rows) if any(each.name in s for s in table.stacks)]
    optional = [each for each in rows if each.name not in compatibility(tables).packages]
    return Chart(
        core, table.pythons, columns, list(_ticks(columns)), rows, stacks, pinned, optional
    )


def _rows(
    package: PackageTable, columns: list[str], table: Compatibility, tables: Tables
) -> Iterator[ChartRow]:
    def fitting(index: int) -> list[int]:
        clashing = table.ruled_out(package.name, 1 << index, table.core)
        return [
            n for n, stack in enumerate(table.stacks, 1) if not clashing >> stack[table.core] & 1
        ]

    passed = passed_pairs(tables.files)
    installable = package.installable(table.pythons)
    for fits, run in groupby(
        (n for n in range(len(package.releases)) if installable >> n & 1), fitting
    ):
        numbers = list(run)
        releases = [package.releases[n] for n in numbers]
        pairs = [(n, (package.name, r, on)) for n, on in enumerate(columns, 1) for r in releases]
        stretches = [
            list(each)
            for is_in, each in groupby(range(len(columns) + 1), fits.__contains__)
            if is_in
        ]
        if fits:
            yield ChartRow(
                releases[0],
                releases[-1],
                [p for p in table.pythons if any(package.runs_on[p] >> n & 1 for n in numbers)],
                [(each[0], each[-1]) for each in stretches],
                sorted({n for n, pair in pairs if pair in passed}),
                sorted({n for n, pair in pairs if pair in tables.files.trials and n not in fits}),
            )


def _stack(stack: dict[str, int], table: Compatibility) -> StackRow:
    packages = [table.packages[name] for name in stack]
    pins = {each.name: each.releases[stack[each.name]] for each in packages}
    runtime = next((pins[each.name] for each in packages if each.kind == "runtime"), "")
    return StackRow(
        pins,
        table.pythons_of(stack),
        [
            p
            for p in table.pythons
            if all(each.runs_on[p] >> stack[each.name] & 1 for each in packages)
        ],
        [p["title"] for p in table.plugins if runtime in table.packages[p["packages"][0]].releases],
    )


def _ticks(columns: list[str]) -> Iterator[tuple[str, int]]:
    step = -(-len(columns) // MOST_TICKS)
    return ((columns[n], n + 1) for n in range(0, len(columns), step))
