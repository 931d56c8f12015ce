"""The script that runs inside an example's own process. It needs only the standard library.

Usage: `python runner.py JOB RESULT`, both JSON files. A job holds `setup` and `code` to run, or
dotted `names` to look for.
"""

import json
import logging
import pkgutil
import sys
import traceback
import warnings
from pathlib import Path
from typing import Any


def describe(error: BaseException) -> dict[str, Any]:
    """The class names and the text of an exception or a warning."""
    return {"classes": [cls.__name__ for cls in type(error).__mro__], "message": str(error)}


class LogKeeper(logging.Handler):
    """Keeps what is logged as a warning or worse."""

    def __init__(self, kept: list[dict[str, Any]]) -> None:
        super().__init__(logging.WARNING)
        self.kept = kept

    def emit(self, record: logging.LogRecord) -> None:
        self.kept.append({"classes": [], "message": record.getMessage()})


def run(setup: str, code: str) -> dict[str, Any]:
    """Run both parts in one namespace, and report what was raised, warned or logged."""
    result: dict[str, Any] = {"stage": "setup", "raised": None, "warned": []}
    namespace = {"__name__": "__main__"}
    logging.getLogger().addHandler(LogKeeper(result["warned"]))
    warnings.simplefilter("always")
    warnings.simplefilter("ignore", ResourceWarning)
    warnings.showwarning = lambda warning, *_: result["warned"].append(describe(warning))
    # A real file, because libraries quote the source of the functions that they are given.
    Path("example.py").write_text(f"{setup}\n{code}", encoding="utf-8")
    try:
        exec(compile(setup, "example.py", "exec"), namespace)
        result["stage"] = "code"
        exec(compile("\n" * (setup.count("\n") + 1) + code, "example.py", "exec"), namespace)
    except BaseException as error:
        result["raised"] = describe(error) | {"traceback": traceback.format_exc()}
    return result


def exists(name: str) -> bool:
    """Whether a dotted name can be imported or reached as an attribute."""
    try:
        with warnings.catch_warnings(action="ignore"):
            pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return False
    return True


def main() -> None:
    job = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    if "names" in job:
        result: dict[str, Any] = {"missing": [name for name in job["names"] if not exists(name)]}
    else:
        result = run(job["setup"], job["code"])
    Path(sys.argv[2]).write_text(json.dumps(result), encoding="utf-8")


if __name__ == "__main__":
    main()
