"""This module makes a stack for a release of the core: its neighbours of the day, installed and run."""

from collections.abc import Iterator
from datetime import date

from packaging.version import Version

from errdex.stacks.files import PASSED, Pins, Stack
from errdex.stacks.runner import Runner

LATER, EARLIER = 6, 2
"""In place of a release that fails, so many later ones are tried, and then so many earlier ones."""


def prove(runner: Runner, release: str, runtime: str) -> Stack | None:
    """Return the stack for a release of the core and its runtime. A member that cannot work is left out."""
    core = runner.members.core.package
    fixed = {runner.members.runtime: runtime, core: release}
    if not (python := runner.python_for(fixed)):
        return None
    # What came out while the release was the newest may have broken it already.
    days = dict.fromkeys([_end_of(runner, release), runner.files.listed[core][release].date])
    return next(filter(None, (_prove_as_of(runner, fixed, python, day) for day in days)), None)


def extend(runner: Runner, stack: Stack, package: str) -> Stack:
    """Add a new member to a stack: its release of the day or a near one, if that takes its step there."""
    end = _end_of(runner, stack.pins[runner.members.core.package])
    listed = runner.files.listed[package].items()
    usual = [
        release for release, each in listed if each.date <= end and stack.python in each.pythons
    ]
    releases = (
        (*usual[-1:], *_alternatives(runner, package, usual[-1], stack.python)) if usual else ()
    )
    larger = ({**stack.pins, package: release} for release in releases)
    working = (pins for pins in larger if _passes(runner, pins, package, stack.python))
    return Stack(stack.python, next(working, stack.pins))


def _prove_as_of(runner: Runner, fixed: Pins, python: str, before: str) -> Stack | None:
    members, listed = runner.members, runner.files.listed
    existing = [
        package
        for package in members.pinned
        if package in fixed
        or any(each.date <= before and python in each.pythons for each in listed[package].values())
    ]
    if not (resolved := runner.resolve(fixed, python, existing, before)):
        return None
    pins = {
        package: resolved[package] for package in existing if resolved[package] in listed[package]
    }
    tried: set[str] = set()
    while failed := _failing(runner, pins, python):
        if members.core.package in failed:
            return None
        # One that needs a failing member fails too, so the one that needs the fewest goes first.
        package = min(failed, key=lambda each: len(_alone(runner, pins, each, python) or pins))
        others = () if package in tried else _alternatives(runner, package, pins[package], python)
        tried.add(package)
        del pins[package]
        changed = (pins | {package: other} for other in others)
        pins = next((each for each in changed if _passes(runner, each, package, python)), pins)
    return Stack(python, pins)


def _end_of(runner: Runner, release: str) -> str:
    """Return the day on which a release of the core stopped being its newest."""
    listed = runner.files.listed[runner.members.core.package]
    later = (e.date for r, e in listed.items() if Version(r) > Version(release) and e.pythons)
    return max(min(later, default=date.today().isoformat()), listed[release].date)


def _failing(runner: Runner, pins: Pins, python: str) -> list[str]:
    """Install the pins as a reader would, with today's releases of all other packages."""
    resolved = runner.resolve(pins, python)
    outcomes = runner.steps(resolved, python, list(pins)) if resolved else {}
    return [package for package in pins if outcomes.get(package) != PASSED]


def _alone(runner: Runner, pins: Pins, package: str, python: str) -> Pins | None:
    core = runner.members.core.package
    return runner.resolve({package: pins[package], core: pins[core]}, python)


def _alternatives(runner: Runner, package: str, release: str, python: str) -> Iterator[str]:
    usable = [r for r, each in runner.files.listed[package].items() if python in each.pythons]
    yield from [each for each in usable if Version(each) > Version(release)][:LATER]
    yield from [each for each in reversed(usable) if Version(each) < Version(release)][:EARLIER]


def _passes(runner: Runner, pins: Pins, package: str, python: str) -> bool:
    resolved = runner.resolve(pins, python)
    return bool(resolved and runner.steps(resolved, python, [package])[package] == PASSED)
