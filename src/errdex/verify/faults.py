"""Proving a fault: its reproduction fails on a release that has it, and passes unchanged on the one that fixed it."""

import json
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import date

from packaging.requirements import Requirement
from packaging.version import Version

from errdex.catalog.entry import Entry
from errdex.data.example import Outcome, Trial
from errdex.data.fault import Fault
from errdex.errors import ErrdexError
from errdex.match.matcher import Matcher
from errdex.match.plan import Goal, best_plans
from errdex.stacks.files import Pins
from errdex.stacks.general import compatibility
from errdex.stacks.runner import Runner
from errdex.stacks.tables import Tables
from errdex.support.parallel import workers
from errdex.verify.environments import imported
from errdex.verify.interpreter import impersonal
from errdex.verify.rules import Refuted, asserts, shortened

RUN_PROGRAM = """
import json, runpy, traceback
with open("example.py", "w", encoding="utf-8") as file:
    file.write(sys.argv.pop())
try:
    runpy.run_path("example.py", run_name="__main__")
    ending = []
except Exception as error:
    printed = traceback.format_exception(type(error), error, error.__traceback__)
    ending = ["".join(printed), "".join(traceback.format_exception_only(type(error), error))]
print(json.dumps(ending), file=open("outcomes", "a"), flush=True)
"""
DISTRIBUTION = re.compile(r"/distributions/[^/]+==[^/]+-(3\.\d+)/")


def prove_faults(
    faults: Sequence[tuple[Entry, Fault, Trial]], tables: Tables, matcher: Matcher
) -> Iterator[Outcome]:
    if faults:
        prover = _Prover(tables, matcher)
        with ThreadPoolExecutor(workers()) as pool:
            yield from pool.map(lambda each: prover.prove(*each), faults)


class _Prover:
    """The prover runs each release among the neighbours of its day, which the stacks give."""

    def __init__(self, tables: Tables, matcher: Matcher) -> None:
        if not (tables.members and tables.files.stacks):
            raise ErrdexError("A fault's reproduction runs in a stack, and the data has no stacks/")
        self.runner = Runner(tables.members, tables.files)
        self.table, self.matcher = compatibility(tables), matcher

    def prove(self, entry: Entry, fault: Fault, trial: Trial) -> Outcome:
        try:
            broken = self._broken(fault)
            printed = self._fail_then_pass(entry, fault, broken)
        except Refuted as problem:
            return Outcome(hash=trial.hash, passed=False, problem=str(problem))
        return Outcome(hash=trial.hash, passed=True, printed=shortened(printed), failed_on=broken)

    def _broken(self, fault: Fault) -> str:
        """Return the release that the fault names to run on, or else the last with it that can be installed."""
        listed = self.runner.files.listed.get(fault.package, {})
        having = [
            release
            for release, each in listed.items()
            if each.pythons and Version(fault.since) <= Version(release) < Version(fault.fixed_in)
        ]
        having = [each for each in having if each in fault.run_on or not fault.run_on]
        if not (having and fault.fixed_in in listed):
            raise Refuted("the tables have no pair of releases to run it on")
        return having[-1]

    def _fail_then_pass(self, entry: Entry, fault: Fault, broken: str) -> str:
        if not asserts(fault.reproduction):
            raise Refuted(
                "the reproduction must be valid Python that asserts its result, outside any function"
            )
        python, before, after = self._environments(fault, broken)
        if not (ending := self._run(fault, python, before)):
            raise Refuted(f"it passed on {broken}, which should have the fault")
        traceback, message = ending
        if fault.is_silent and not re.match(r"AssertionError:\s+\S", message):
            raise Refuted(
                f"on {broken} it must fail an assertion that has a message, but gave {message:.300}"
            )
        if not fault.is_silent:
            answer = self.matcher.match(traceback)
            if not (
                answer.is_found and answer.hits[0].page.id == entry.id and answer.hits[0].shown
            ):
                raise Refuted(
                    f"on {broken} its error does not fit this page: {impersonal(traceback)[-1500:]}"
                )
        if ending := self._run(fault, python, after):
            raise Refuted(f"it must pass, but gave {ending[1]:.300}")
        return impersonal(message).strip()

    def _environments(self, fault: Fault, broken: str) -> tuple[str, Pins, Pins]:
        """Return a Python and the pins for both releases, beside the core whose date is nearest the fix."""
        table, listed = self.table, self.runner.files.listed
        wants = {
            p.name: -1 for p in table.packages.values() if imported(fault.reproduction, p.modules)
        }
        wants |= {p.name: releases for p, releases in filter(None, map(table.wanted, fault.beside))}
        own, core = table.packages[fault.package], table.packages[table.core]
        fixed = date.fromisoformat(listed[own.name][fault.fixed_in].date)

        def distance(number: int) -> int:
            return abs(
                date.fromisoformat(listed[core.name][core.releases[number]].date) - fixed
            ).days

        cores = (stack[core.name] for stack in table.stacks)
        for number in sorted((n for n in cores if wants.get(core.name, -1) >> n & 1), key=distance):
            for python in (each for each in table.pythons if each in self.runner.pythons):
                goals = (
                    Goal(
                        [python],
                        {},
                        wants | {core.name: 1 << number} | {own.name: own.locate(release)},
                    )
                    for release in (broken, fault.fixed_in)
                )
                plans = [plan for goal in goals for plan in best_plans(goal, table)[:1]]
                if plans[1:]:
                    before, after = (
                        {name: table.packages[name].releases[n] for name, n in plan.moved.items()}
                        for plan in plans
                    )
                    return python, before, after
        raise Refuted(
            f"no stack on a Python of this machine suits both {broken} and {fault.fixed_in}"
        )

    def _run(self, fault: Fault, python: str, pins: Pins) -> list[str]:
        """Return the traceback and the message that the reproduction ends with, or nothing."""
        others = [each for each in fault.beside if not self.table.named(Requirement(each).name)]
        if not (resolved := self.runner.resolve(pins, python, others)):
            raise Refuted(f"uv cannot install {pins}")
        for line in self.runner.run(resolved, python, RUN_PROGRAM, fault.reproduction):
            # A lookup knows an installed package by its path.
            return [
                DISTRIBUTION.sub(r"/python\1/site-packages/", each) for each in json.loads(line)
            ]
        raise Refuted(f"the process crashed on {fault.package} {pins[fault.package]}")
