"""Check that no command which errdex can print names a release that cannot be installed.

It asks for the cure of every name that came or went, and of every solution's `install`, on each Python.
It also reads the pins that guides and articles write out.
"""

import re
import shlex
from collections.abc import Iterator
from pathlib import Path

import click
from packaging.requirements import Requirement

from errdex.cli.options import failing_with
from errdex.data.folder import Data, read_data
from errdex.errors import ErrdexError
from errdex.match.compatibility import Clash, Compatibility
from errdex.match.demand import of_solution
from errdex.match.diagnosis import Demand, diagnose
from errdex.match.situation import Situation
from errdex.stacks.general import compatibility
from errdex.stacks.tables import Tables, tables_of
from errdex.support.progress import say

WRITTEN_PIN = re.compile(r"[A-Za-z][\w.-]*(?:\[[\w-]+\])?(?:==|<=?)\d[\d.]*\d")


def demands(data: Data, tables: Tables, table: Compatibility) -> Iterator[Demand]:
    installs = {each.install for file in data.guides.values() for each in file.record.solutions}
    yield from (of_solution(each, Situation(), table) for each in sorted(installs) if each)
    for name, history in tables.histories.items():
        own = table.packages[name]
        names = (n for module in history.modules.values() for n in module.names.values())
        # A plan depends on which of the stacks' releases have a name, and many names share that.
        stacked = sum({1 << stack[name] for stack in table.stacks if name in stack})
        having = {
            releases & stacked: releases
            for n in names
            if (releases := own.within(history.working(n)))
        }
        for releases in having.values():
            yield Demand({name: releases}, have={name: own.every & ~releases or own.every})
    for clash in (each for each in (*table.clashes, *table.rare) if each.kind == "lacks"):
        yield _shown(clash)


def _shown(clash: Clash) -> Demand:
    return Demand(clashes=[clash], have={clash.package: clash.releases, clash.other: clash.others})


def faults(words: list[str], python: str, tables: Tables) -> Iterator[str]:
    """Yield the requirements that no release meets on a Python, or on any if that is empty."""
    listed, members = tables.files.listed, tables.members
    partly_listed = [each.package for each in members.settings.optional] if members else []
    for required in map(Requirement, words):
        releases = listed.get(required.name.replace("_", "-"))
        if releases is None or required.name in partly_listed:
            continue
        met = [
            each
            for each in required.specifier.filter(releases)
            if python in (*releases[each].pythons, "")
        ]
        met = [each for each in met if releases[each].pythons]
        if members and required.name == members.core.package:
            met = [each for each in met if each in tables.files.stacks]
        if not met:
            yield str(required)


@click.command()
@click.argument("folder", type=click.Path(exists=True, path_type=Path), default="data")
@failing_with(1)
def main(folder: Path) -> None:
    data = read_data([folder])
    tables = tables_of(data)
    table = compatibility(tables)
    commands = {
        (command, python)
        for demand in demands(data, tables, table)
        for python in table.pythons
        for command in diagnose(Situation(python), demand, table).commands
    }
    problems = [
        f"{command}: {fault} cannot be installed on Python {python}"
        for command, python in sorted(commands)
        for fault in faults(shlex.split(command)[2:], python, tables)
    ]
    texts = [(f.path, each.fix) for f in data.guides.values() for each in f.record.solutions]
    texts += ((each.path, each.body) for each in data.articles.values())
    for path, text in texts:
        problems += (
            f"{path}: {each} cannot be installed"
            for each in faults(WRITTEN_PIN.findall(text), "", tables)
        )
    if problems:
        raise ErrdexError(*problems)
    say(
        f"{len(commands):,} commands and the guides' own pins name only releases that can be installed"
    )


if __name__ == "__main__":
    main()
