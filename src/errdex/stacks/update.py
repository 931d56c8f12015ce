"""This module brings `stacks/` up to date. What is recorded there is not run again."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import TypeVar

from packaging.specifiers import SpecifierSet

from errdex.releases.table import table_text
from errdex.stacks.files import StackFiles, write_stack_files
from errdex.stacks.listing import listing
from errdex.stacks.members import StackMembers
from errdex.stacks.probing import probe
from errdex.stacks.proving import extend, prove
from errdex.stacks.runner import Runner
from errdex.stacks.tables import Tables
from errdex.stacks.trials import Trials, untried
from errdex.support.cache import write_whole
from errdex.support.parallel import workers
from errdex.support.progress import listed, say, track

T = TypeVar("T")


def update_stacks(tables: Tables, members: StackMembers) -> None:
    files = replace(tables.files, listed=listing(members))
    runner = Runner(members, files)
    try:
        probe_compiled(tables, runner)
        extend_stacks(runner)
        prove_stacks(tables, runner)
        run_trials(tables, runner)
    finally:
        write_stack_files(members.folder, files)


def probe_compiled(tables: Tables, runner: Runner) -> None:
    used = {
        path for history in tables.histories.values() for path in (*history.uses, *history.loads)
    }
    for package in runner.members.settings.compiled:
        say(f"Importing the releases of {package.title}")
        (path := tables.probed(package.package)).parent.mkdir(exist_ok=True)
        write_whole(path, table_text(probe(runner, package, used)).encode())


def extend_stacks(runner: Runner) -> None:
    """Give each member that no stack has yet a place in those that there are."""
    stacks = runner.files.stacks
    placed = {package for stack in stacks.values() for package in stack.pins}

    def add(package: str, release: str) -> None:
        stacks[release] = extend(runner, stacks[release], package)

    for package in (each for each in runner.members.pinned if stacks and each not in placed):
        _in_threads(partial(add, package), list(stacks), f"Adding {package} to the stacks")


def prove_stacks(tables: Tables, runner: Runner) -> None:
    members, files = runner.members, runner.files

    def add(pair: tuple[str, str]) -> None:
        if stack := prove(runner, *pair):
            files.stacks[pair[0]] = stack
        if not stack or (lacking := [each for each in members.pinned if each not in stack.pins]):
            cause = f"has no working release of {listed(lacking)}" if stack else "has no stack"
            say(f"{members.core.title} {pair[0]} {cause}")

    _in_threads(add, list(_unproven(tables, members, files)), "Proving stacks")


def _unproven(
    tables: Tables, members: StackMembers, files: StackFiles
) -> Iterator[tuple[str, str]]:
    """Yield the core's releases that can be installed, each with its runtime.

    The newest stack is proven again while it lacks a member, which may have caught up.
    """
    core, runtimes = members.core.package, files.listed[members.runtime]
    newest = list(files.stacks.values())[-1:]
    for release, each in files.listed[core].items():
        specifier = tables.histories[core].requirement(members.runtime, release) or f"=={release}"
        usable = [r for r in SpecifierSet(specifier).filter(runtimes) if runtimes[r].pythons]
        stack = files.stacks.get(release)
        is_open = not stack or (stack in newest and len(stack.pins) < len(members.pinned))
        if each.pythons and usable and is_open:
            yield release, usable[-1]


def run_trials(tables: Tables, runner: Runner) -> None:
    folder, files = runner.members.folder, runner.files
    write_stack_files(folder, files)
    table = untried(replace(tables), ["failed"], runner.members.core.package)
    others = [
        n
        for n, p in table.packages.items()
        if p.kind in ("library", "compiled") and n != table.core
    ]
    _in_threads(lambda package: Trials(runner, table, package).run(), others, "Trying packages")


def _in_threads(work: Callable[[T], None], jobs: list[T], label: str) -> None:
    with ThreadPoolExecutor(workers()) as pool:
        list(track(pool.map(work, jobs), label, len(jobs)))
