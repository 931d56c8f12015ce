"""`errdex run --check` turns on the libraries' own checks, and answers what they find."""

import json
import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from errdex.answer.finder import Finder
from errdex.answer.installed import installed
from errdex.answer.text import short_answer
from errdex.errors import ErrdexError
from errdex.integrations.run.job import Ending
from errdex.match.answer import Answer
from errdex.match.hit import Result
from errdex.match.situation import Stated
from errdex.support.progress import listed, printable

INJECTED = Path(__file__).with_name("injected")
MOST_REPORTS = 200
UNREACHED = (
    "errdex: no check was on. They reach only a Python that reads PYTHONPATH, "
    "so not one with -I or -E, or in a container."
)

Event = dict[str, Any]
"""A line that `injected/sitecustomize.py` has recorded."""


class CheckedRun(ExitStack):
    """The checks of one job. One whose variable is set already stays as it was set."""

    def __init__(self, finder: Finder) -> None:
        super().__init__()
        self.finder = finder
        every = finder.run_checks()
        if not every:
            raise ErrdexError("--check: no library of this site has `runChecks` in sources.yml")
        self.checks = {each["name"]: each for each in every if each["variable"] not in os.environ}
        self.kept = [each["variable"] for each in every if each["variable"] in os.environ]

    def __enter__(self) -> Self:
        self.file = Path(self.enter_context(tempfile.TemporaryDirectory()), "events")
        return self

    def environment(self) -> dict[str, str]:
        settings = {"file": str(self.file), "checks": list(self.checks.values())}
        path = os.pathsep.join(filter(None, [str(INJECTED), os.environ.get("PYTHONPATH")]))
        return {**os.environ, "PYTHONPATH": path, "ERRDEX_CHECKS": json.dumps(settings)}

    def announcement(self) -> str:
        on = [f"{name} ({each['variable']}={each['value']})" for name, each in self.checks.items()]
        kept = f" Left as you set: {listed(self.kept)}." * bool(self.kept)
        return printable(f"errdex: checking for {listed(on) or 'nothing more'}.{kept}")

    def report(self, ending: Ending, folders: Sequence[str]) -> Iterator[str]:
        """Answer each finding and each warning, and say which checks were not on after all.

        A failed job's output is left to the answer for its error.
        """
        packages, events = installed(folders, {}), self._events()
        found = [
            *self._reported(events, packages),
            *self._printed(() if ending.has_failed else ending.outputs, packages),
        ]
        distinct = {(opening, each.page, each.shown): (opening, each) for opening, each in found}
        for opening, answer in distinct.values():
            yield printable(opening) + short_answer(self.finder, Result((answer,)))
        off = {each["check"]: each["offFor"] for each in events if "offFor" in each}
        for name, package in off.items():
            yield printable(f"errdex: the check for {name} was off, since {package} trips it.")
        if not events:
            yield UNREACHED
        elif not (found or ending.status):
            yield "errdex: the checks found nothing."

    def _events(self) -> list[Event]:
        lines = self.file.read_bytes().split(b"\n") if self.file.exists() else []
        return [json.loads(line) for line in lines[:-1]]  # The last may still be in the writing.

    def _reported(self, events: Sequence[Event], packages: Stated) -> Iterator[tuple[str, Answer]]:
        for report in _outermost([each for each in events if "message" in each]):
            check, frames = self.checks[report["check"]], report["frames"]
            result = self.finder.lookup("".join([*frames, report["message"]]), packages)
            best = result.hits[0] if result.is_found else None
            if best and (best.lead == "solution" or not check["needsEvidence"]):
                own = [each for each in frames if "-packages/" not in each.partition("\n")[0]]
                place = "".join(own[-1:]).rstrip()
                yield f"\nerrdex: the check for {check['name']} fired here:\n{place}", best

    def _printed(self, outputs: Sequence[str], packages: Stated) -> Iterator[tuple[str, Answer]]:
        for output in outputs:
            for answer in self.finder.lookup(output, packages).hits:
                is_sure = answer.confidence == "exact" or (
                    answer.page.is_symptom and answer.confidence == "likely"
                )
                if is_sure and answer.advice.origin == "guide":
                    yield "", answer


def _outermost(reports: Sequence[Event]) -> list[Event]:
    """Of the reports that one call repeats, the outermost is the cause of the others."""
    kept: dict[object, Event] = {}
    for report in sorted(reports, key=lambda each: len(each["frames"])):
        kept.setdefault((report["check"], *report["call"]), report)
    return list(kept.values())[:MOST_REPORTS]
