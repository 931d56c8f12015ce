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
from errdex.match.paste import read_paste
from errdex.match.situation import Stated
from errdex.support.progress import listed, printable

INJECTED = Path(__file__).with_name("injected")
MOST_REPORTS = 200
UNREACHED = (
    "errdex: no check was on. They reach only a Python that reads PYTHONPATH, "
    "so not one with -I or -E, or in a container."
)

Finding = tuple[str, Answer]
"""Where a check fired, or nothing for a line that the job printed itself, with the answer."""


class CheckedRun(ExitStack):
    """The checks of one job. One whose variable is set already stays as it was set."""

    def __init__(self, finder: Finder) -> None:
        super().__init__()
        self.finder = finder
        if not (every := finder.run_checks()):
            raise ErrdexError("--check: no library of this site has `runChecks` in sources.yml")
        self.checks = {each["name"]: each for each in every if each["variable"] not in os.environ}
        self.kept = [each["variable"] for each in every if each["variable"] in os.environ]

    def __enter__(self) -> Self:
        self.file = Path(self.enter_context(tempfile.TemporaryDirectory()), "reports")
        return self

    def environment(self) -> dict[str, str]:
        settings = {"file": str(self.file), "checks": list(self.checks.values())}
        path = os.pathsep.join(filter(None, [str(INJECTED), os.environ.get("PYTHONPATH")]))
        return {**os.environ, "PYTHONPATH": path, "ERRDEX_CHECKS": json.dumps(settings)}

    def announcement(self) -> str:
        on = [f"{name} ({each['variable']})" for name, each in self.checks.items()]
        kept = f" Left as you set: {listed(self.kept)}." * bool(self.kept)
        return printable(f"errdex: checking for {listed(on) or 'nothing more'}.{kept}")

    def answers(self, ending: Ending, folders: Sequence[str]) -> Iterator[str]:
        """Answer each finding and each warning. A failed job's output is left to the answer for its error."""
        packages, outputs = installed(folders, {}), () if ending.has_failed else ending.outputs
        found = [*self._reported(packages), *self._printed(outputs, packages)]
        distinct = {(where, each.page, each.shown): (where, each) for where, each in found}
        for where, answer in distinct.values():
            yield printable(where) + short_answer(self.finder, Result((answer,)))
        if not self.file.exists():
            yield UNREACHED
        elif not (found or ending.status):
            yield "errdex: the checks found nothing."

    def _reported(self, packages: Stated) -> Iterator[Finding]:
        for report in self._reports():
            check, paste = (
                self.checks[report["check"]],
                "".join([*report["frames"], report["message"]]),
            )
            result = self.finder.lookup(paste, packages)
            best = result.hits[0] if result.is_found else None
            if best and (best.lead == "solution" or not check["needsEvidence"]):
                yield f"\nerrdex: found {check['name']}{_readers_line(paste)}", best

    def _reports(self) -> list[dict[str, Any]]:
        """Of the reports that one call repeats, keep the outermost, which causes the others."""
        lines = self.file.read_bytes().split(b"\n") if self.file.exists() else []
        reports = map(json.loads, lines[:-1])  # A process that lives on may be writing the last.
        kept: dict[object, dict[str, Any]] = {}
        for report in sorted(reports, key=lambda each: len(each["frames"])):
            kept.setdefault((report["check"], *report["call"]), report)
        return list(kept.values())[:MOST_REPORTS]

    def _printed(self, outputs: Sequence[str], packages: Stated) -> Iterator[Finding]:
        for answer in (hit for text in outputs for hit in self.finder.lookup(text, packages).hits):
            least = ("exact", "likely") if answer.page.is_silent else ("exact",)
            if answer.confidence in least and answer.advice.origin == "guide":
                yield "", answer


def _readers_line(paste: str) -> str:
    own = [frame for each in read_paste(paste, ()) for frame in each.frames if frame.is_readers]
    return "".join(
        f" at {each.path}:{each.number}\n    {each.numbered[1].strip()}" for each in own[-1:]
    )
