"""Proving a fault: its reproduction fails on a release that has it, and passes unchanged on the one that fixed it."""

import json
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date
from itertools import product
from subprocess import TimeoutExpired

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from errdex.data.example import Outcome
from errdex.data.fault import Fault
from errdex.errors import ErrdexError
from errdex.match.compatibility import Compatibility, Releases
from errdex.match.matcher import Matcher
from errdex.match.plan import Goal
from errdex.stacks.files import Pins, pinned
from errdex.stacks.general import compatibility
from errdex.stacks.runner import Runner, as_installed
from errdex.stacks.tables import Tables
from errdex.stacks.trials import pins_for
from errdex.support.parallel import workers
from errdex.verify.environments import imported
from errdex.verify.interpreter import impersonal
from errdex.verify.plan import FaultTask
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


def prove_faults(
    faults: Sequence[FaultTask], tables: Tables, matcher: Matcher, timeout: float
) -> Iterator[Outcome]:
    if not faults:
        return
    if not (tables.members and tables.files.stacks):
        raise ErrdexError("A fault's reproduction runs in a stack, and the data has no stacks/")
    prover = _Prover(Runner(tables.members, tables.files, timeout), compatibility(tables), matcher)
    with ThreadPoolExecutor(workers()) as pool:
        yield from pool.map(prover.prove, faults)


@dataclass(frozen=True)
class _Prover:
    """The prover runs each release among the neighbours of its day, which the stacks give."""

    runner: Runner
    table: Compatibility
    matcher: Matcher

    def prove(self, task: FaultTask) -> Outcome:
        fault, code_hash = task.fault, task.trial.hash
        try:
            broken = self._broken(fault)
            printed = self._fail_then_pass(task, broken)
        except Refuted as problem:
            return Outcome(hash=code_hash, passed=False, problem=str(problem))
        except TimeoutExpired as late:
            return Outcome(hash=code_hash, passed=False, problem=f"it took over {late.timeout:g} s")
        return Outcome(hash=code_hash, passed=True, printed=shortened(printed), failed_on=broken)

    def _broken(self, fault: Fault) -> str:
        """Return the release that the fault names to run on, or else the last with it that can be installed."""
        listed = self.runner.files.listed.get(fault.package, {})
        span = SpecifierSet(f">={fault.since},<{fault.fixed_in}")
        having = [each for each in span.filter(listed) if listed[each].pythons]
        having = [each for each in having if each in fault.run_on or not fault.run_on]
        if not (having and fault.fixed_in in listed):
            raise Refuted("the tables have no pair of releases to run it on")
        return having[-1]

    def _fail_then_pass(self, task: FaultTask, broken: str) -> str:
        fault = task.fault
        if not asserts(fault.reproduction):
            raise Refuted("the reproduction must be valid Python that asserts its result")
        python, before, after = self._environments(fault, broken)
        if not (ending := self._run(fault, python, before)):
            raise Refuted(f"it passed on {broken}, which should have the fault")
        traceback, message = map(impersonal, ending)
        if fault.is_silent and not re.match(r"AssertionError:\s+\S", message):
            raise Refuted(f"it must fail an assertion that has a message, but gave {message:.300}")
        if not (fault.is_silent or self._leads_to(ending[0], task.page_id)):
            raise Refuted(f"on {broken} its error does not fit this page: {traceback[-1500:]}")
        if ending := self._run(fault, python, after):
            raise Refuted(f"it must pass, but gave {ending[1]:.300}")
        return message.strip()

    def _leads_to(self, traceback: str, page_id: str) -> bool:
        hits = self.matcher.match(traceback).hits
        return any(hit.page.id == page_id and hit.shown for hit in hits[:1])

    def _environments(self, fault: Fault, broken: str) -> tuple[str, Pins, Pins]:
        """Return a Python and the pins for both releases, beside the core whose date is nearest the fix."""
        table, own = self.table, self.table.packages[fault.package]
        used = (p for p in table.packages.values() if imported(fault.reproduction, p.modules))
        wants = {package.name: package.every for package in used}
        wants |= {p.name: releases for p, releases in filter(None, map(table.wanted, fault.beside))}
        pythons = [each for each in table.pythons if each in self.runner.pythons]
        for core, python in product(self._cores_near(fault), pythons):
            fixed = wants | {table.core: wants.get(table.core, -1) & core}
            before, after = (
                pins_for(Goal([python], {}, fixed | {own.name: own.locate(release)}), table)
                for release in (broken, fault.fixed_in)
            )
            if before and after:
                return python, before, after
        raise Refuted(f"no stack on a Python here suits both {broken} and {fault.fixed_in}")

    def _cores_near(self, fault: Fault) -> list[Releases]:
        """Return the core's release in each stack, the nearest in time to the fix first."""
        files, core = self.runner.files, self.table.packages[self.table.core]

        def day(package: str, release: str) -> int:
            return date.fromisoformat(files.listed[package][release].date).toordinal()

        fixed = day(fault.package, fault.fixed_in)
        nearest = sorted(files.stacks, key=lambda release: abs(day(core.name, release) - fixed))
        return list(map(core.locate, nearest))

    def _run(self, fault: Fault, python: str, pins: Pins) -> list[str]:
        """Return the traceback and the message that the reproduction ends with, or nothing."""
        others = [each for each in fault.beside if not self.table.named(Requirement(each).name)]
        if not (resolved := self.runner.resolve(pins, python, others)):
            raise Refuted(f"uv cannot install {' '.join(pinned(pins))}")
        for line in self.runner.run(resolved, python, RUN_PROGRAM, fault.reproduction):
            return [as_installed(each) for each in json.loads(line)]
        raise Refuted(f"the process crashed on {fault.package} {pins[fault.package]}")
