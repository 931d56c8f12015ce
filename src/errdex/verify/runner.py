"""The process that runs examples, inside a library's environment and with only the standard library.

Usage: `python runner.py MODULE...`. It imports the modules once, and then answers each line of JSON
on standard input with one on standard output. Every job runs in a fork of its own, and so starts
from the same state. When standard input closes, as it does when errdex is killed, the job ends too.
"""

import atexit
import importlib
import json
import logging
import os
import pkgutil
import runpy
import select
import signal
import socket
import sys
import threading
import time
import traceback
import warnings
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

Json = dict[str, Any]
VARIABLES = Path(__file__).parents[1] / "answer" / "variables.py"
failing_variables = runpy.run_path(str(VARIABLES))["failing_variables"]
GRACE_SECONDS = 5
"""How long the other processes of a job get to end, once one of them has failed."""


def describe(error: BaseException) -> Json:
    """Return the class names and the text of an exception or a warning."""
    return {"classes": [cls.__name__ for cls in type(error).__mro__], "message": str(error)}


def chain(error: BaseException | None) -> Iterator[BaseException]:
    """Yield an exception, and those that it was raised from."""
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


class LogKeeper(logging.Handler):
    """This handler keeps what is logged as a warning or worse, and prints it as a terminal would show it."""

    def __init__(self, kept: list[Json]) -> None:
        super().__init__(logging.WARNING)
        self.kept = kept

    def emit(self, record: logging.LogRecord) -> None:
        self.kept.append({"classes": [], "message": record.getMessage()})
        print(record.getMessage())


def run(setup: str, code: str) -> Json:
    """Run both parts in one namespace, and report what was raised, warned or logged."""
    result: Json = {"stage": "setup", "raised": None, "warned": []}
    namespace = {"__name__": "__main__"}
    logging.getLogger().addHandler(LogKeeper(result["warned"]))
    warnings.simplefilter("always")
    warnings.simplefilter("ignore", ResourceWarning)
    warnings.showwarning = lambda *shown, **_: result["warned"].append(
        describe(shown[0]) | {"traceback": warnings.formatwarning(*shown[:4])}
    )
    try:
        exec(compile(setup, "example.py", "exec"), namespace)
        result["stage"] = "code"
        exec(compile("\n" * (setup.count("\n") + 1) + code, "example.py", "exec"), namespace)
    except BaseException as error:
        own = error.__traceback__ and error.__traceback__.tb_next
        printed = "".join(traceback.format_exception(type(error), error, own))
        classes = [name for each in chain(error) for name in describe(each)["classes"]]
        result["raised"] = describe(error) | {"classes": classes, "traceback": printed}
        result["raised"]["variables"] = failing_variables(error)
    return result


def exists(name: str) -> bool:
    """Say whether a dotted name can be imported or reached as an attribute."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return False
    return True


def work(job: Json, rank: int, port: int) -> NoReturn:
    """Be one process of a job, and leave `result-<rank>`, `out-<rank>` and `log-<rank>` in the job's folder."""
    status = 1
    try:
        os.setpgid(0, 0)
        folder = Path(job["folder"])
        os.chdir(folder)
        for stream, path in enumerate((os.devnull, f"out-{rank}", f"log-{rank}")):
            os.dup2(os.open(path, os.O_RDWR | os.O_CREAT), stream)
        if job["processes"] > 1:
            os.environ |= {"RANK": str(rank), "COORDINATOR": f"127.0.0.1:{port}"}
        if "names" in job:
            result: Json = {"missing": [name for name in job["names"] if not exists(name)]}
        else:
            result = run(job["setup"], job["code"])
        sys.stdout.flush()
        (folder / f"result-{rank}").write_text(json.dumps(result), encoding="utf-8")
        if not result.get("raised"):
            atexit._run_exitfuncs()  # Processes that work together take leave of each other here.
            status = 0
    finally:
        os._exit(status)


def supervise(job: Json) -> Json:
    """Start a job's processes, and give their statuses in the order in which they ended."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    ranks = {os.fork() or work(job, rank, port): rank for rank in range(job["processes"])}
    ended: dict[int, int] = {}
    deadline = time.monotonic() + job["timeout"]
    try:
        while len(ended) < len(ranks) and time.monotonic() < deadline:
            if select.select([sys.stdin], [], [], 0.01)[0]:
                sys.exit()
            pid, status = os.waitpid(-1, os.WNOHANG)
            if pid in ranks:
                ended[ranks[pid]] = os.waitstatus_to_exitcode(status)
                if status:
                    deadline = min(deadline, time.monotonic() + GRACE_SECONDS)
    finally:
        for pid, rank in ranks.items():
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(pid, signal.SIGKILL)  # With whatever it started.
            if rank not in ended:
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)
    return {"ended": list(ended.items())}


def preload(modules: list[str]) -> None:
    """Import what every job would. If that fails or starts a thread, start again without it."""
    with suppress(Exception), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for module in modules:
            importlib.import_module(module)
        # A fork lacks the other threads, and only Linux lists those that C code started.
        if len(list(Path("/proc/self/task").iterdir())) == threading.active_count() == 1:
            return
    os.execv(sys.executable, [sys.executable, "-I", __file__])


def main() -> None:
    if sys.argv[1:]:
        preload(sys.argv[1:])
    del sys.argv[1:]
    for line in sys.stdin:
        print("\nanswer", json.dumps(supervise(json.loads(line))), flush=True)


if __name__ == "__main__":
    main()
