"""Each Python of a job under `errdex run --check` starts with this. It may be 3.8, and may lack errdex.

It turns the checks on, as `checks.py` asks. Some of them also report on correct code, so their reports
go to a file with the stack that led to them, and not to the terminal.
"""

from __future__ import annotations

import json
import logging
import os
import sys
import traceback
import warnings
from collections import Counter
from contextlib import suppress
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from pathlib import Path
from types import FrameType
from typing import Any

SETTINGS = json.loads(os.environ.get("ERRDEX_CHECKS", "{}"))
CHECKS, REPORTS = SETTINGS.get("checks", ()), Path(SETTINGS.get("file", os.devnull))
counts: Counter[object] = Counter()
handle, warn = logging.Logger.handle, warnings.warn


def write(text: str) -> None:
    with suppress(OSError), REPORTS.open("a", encoding="utf-8") as file:
        file.write(text)


def is_diverted(message: str) -> bool:
    """Say whether a message is a check's report, and count it if so."""
    for check in CHECKS:
        if check["reports"] and message.startswith(check["reports"]):
            count(check, message, list(traceback.walk_stack(sys._getframe(2)))[::-1])
            return True
    return False


def count(check: dict[str, Any], message: str, stack: list[tuple[FrameType, int]]) -> None:
    """Write a report once it has come from one place in so many separate calls of the library."""
    packages = [str(frame.f_globals.get("__name__")).partition(".")[0] for frame, _ in stack]
    entry = next((n for n, name in enumerate(packages) if name in check["modules"]), -1)
    place = tuple((frame.f_code.co_filename, line) for frame, line in stack)
    # A frame has no identity that outlasts it, so the call keeps the list of its own reports.
    seen = stack[entry][0].f_locals.setdefault("errdex.reported", set())
    if place not in seen:
        seen.add(place)
        counts[place] += 1
        if counts[place] == check["repeats"]:
            frames = traceback.StackSummary.extract(iter(stack)).format()
            call = frames[:entry] if check["repeats"] > 1 else frames
            report = {"check": check["name"], "message": message, "frames": frames, "call": call}
            write(json.dumps(report) + "\n")


def handle_others(logger: logging.Logger, logged: logging.LogRecord) -> None:
    if not (isinstance(logged.msg, str) and is_diverted(logged.msg)):
        handle(logger, logged)


def warn_of_others(
    message: Any, category: Any = None, stacklevel: int = 1, *rest: Any, **more: Any
) -> None:
    if not is_diverted(str(message)):
        warn(message, category, max(stacklevel, 1) + 1, *rest, **more)


def run_the_hidden_one() -> None:
    """The job's Python may have a `sitecustomize` of its own."""
    sys.path[:] = [each for each in sys.path if each != str(Path(__file__).parent)]
    spec = PathFinder.find_spec(__name__)
    if spec and spec.loader:
        spec.loader.exec_module(module_from_spec(spec))


write("")  # This tells errdex that the checks have reached the job.
for each in CHECKS:
    os.environ.setdefault(each["variable"], each["value"])
vars(warnings)["warn"] = warn_of_others
logging.Logger.handle = handle_others  # type: ignore[method-assign,assignment]
run_the_hidden_one()
