"""This module imports compiled packages, to see which releases have the names that libraries use of them.

One release of a series stands for all of it.
"""

import json
from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import groupby

from errdex.data.sources import Library
from errdex.packages.archives import Metadata
from errdex.releases.facts import Fact, Facts, Kind
from errdex.releases.table import Table, table_of
from errdex.stacks.runner import Runner

PROBE = """
import importlib.metadata, json, sys
def has(path):
    found = None
    for count, part in enumerate(path.split("."), 1):
        try:
            found = getattr(found, part)
        except Exception:
            try:
                found = importlib.import_module(".".join(path.split(".")[:count]))
            except ImportError:
                return False
    return True
requires = importlib.metadata.requires(sys.argv[1]) or []
json.dump([requires, list(filter(has, sys.argv[2:]))], open("outcomes", "w"))
"""


def probe(runner: Runner, package: Library, used: Iterable[str]) -> Table:
    """Return a compiled package's table of names. A series that no Python here can run is left out."""
    listed = runner.files.listed[package.package]
    paths = sorted({path for path in used if path.partition(".")[0] in package.top_modules})
    facts: Facts = defaultdict(set)
    releases: list[str] = []
    for _, run in groupby(listed, _series):
        series = list(run)
        for release in reversed(series):
            if (found := _facts(runner, package.package, release, paths)) is not None:
                releases += series
                for fact in found:
                    facts[fact].update(series)
                break
    return table_of(tuple(releases), frozenset(r for r in releases if not listed[r].pythons), facts)


def _series(release: str) -> list[str]:
    """Before 1.0, any release may bring names."""
    return release.split(".")[: None if release.startswith("0.") else 2]


def _facts(runner: Runner, package: str, release: str, paths: list[str]) -> list[Fact] | None:
    pins, day = {package: release}, runner.files.listed[package][release].date
    before = (date.fromisoformat(day) + timedelta(days=1)).isoformat()
    if not (
        (python := runner.python_for(pins))
        and (resolved := runner.resolve(pins, python, (), before))
    ):
        return None
    for requires, present in map(json.loads, runner.run(resolved, python, PROBE, package, *paths)):
        fields = "".join(f"Requires-Dist: {each}\n" for each in requires)
        declared = Metadata({"PKG-INFO": fields.encode()}).specifiers().items()
        return [
            *(Fact(Kind.REQUIRES, *each) for each in declared),
            *(Fact(Kind.NAME, each) for each in present),
        ]
    return None
