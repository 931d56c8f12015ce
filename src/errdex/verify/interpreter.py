"""Running code in an environment, through `runner.py`."""

import json
import os
import re
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

RUNNER = Path(__file__).with_name("runner.py")
PASSED_ON = ("PATH", "HOME", "LANG", "TMPDIR", "SYSTEMROOT", "LD_LIBRARY_PATH", "OPENBLAS_")
"""Examples see only these variables, so that a contributor's own settings change no outcome."""
KEPT_OF_A_LOG = 20_000


@dataclass(frozen=True)
class Complaint:
    """An exception, a warning, a logged line, or the last words of a process that crashed."""

    classes: list[str]
    message: str
    traceback: str = ""
    variables: Sequence[Sequence[str]] = ()

    def __str__(self) -> str:
        return ": ".join([*self.classes[:1], self.message.strip()])


@dataclass(frozen=True)
class RunResult:
    said: tuple[Complaint, ...] = ()
    """The exception that ended the code, then its warnings."""
    failure: str = ""
    """Why the code itself did not get to its end or its error."""
    output: str = ""
    """What the first process printed or logged."""


class Interpreter:
    """A process that has imported `preloaded`, and runs each piece of code in a fork of itself."""

    def __init__(
        self, python: Path, variables: dict[str, str], preloaded: tuple[str, ...], timeout: float
    ) -> None:
        inherited = {name: v for name, v in os.environ.items() if name.startswith(PASSED_ON)}
        self.timeout = timeout
        self.process = subprocess.Popen(
            [python, "-I", RUNNER, *preloaded],
            env=inherited | {"OPENBLAS_NUM_THREADS": "1"} | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            process_group=0,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.communicate()

    def run(self, setup: str, code: str, processes: int = 1) -> RunResult:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            # A real file, because libraries quote the source of the functions that they are given.
            Path(folder, "example.py").write_text(f"{setup}\n{code}", encoding="utf-8")
            ended = self._ask(folder, processes, {"setup": setup, "code": code})
            results = [_result(folder, rank, status) for rank, status in ended]
            output = _text_of(folder, "out-0")
        said = tuple(item for result in results for item in result.said)
        failure = next((result.failure for result in results if result.failure), "")
        if len(ended) < processes and not said:
            failure = failure or f"took longer than the limit of {self.timeout:g} s"
        return RunResult(said, failure, output)

    def missing(self, names: list[str]) -> list[str] | None:
        """Return the dotted names that do not exist, or None if that could not be found out."""
        with tempfile.TemporaryDirectory() as folder:
            self._ask(folder, 1, {"names": names})
            result = Path(folder, "result-0")
            return json.loads(result.read_bytes())["missing"] if result.exists() else None

    def _ask(self, folder: str, processes: int, job: dict[str, Any]) -> list[tuple[int, int]]:
        assert self.process.stdin and self.process.stdout
        job = job | {"folder": folder, "processes": processes, "timeout": self.timeout}
        print(json.dumps(job), file=self.process.stdin, flush=True)
        for line in self.process.stdout:  # An import may have printed something.
            if line.startswith("answer "):
                return list(json.loads(line.removeprefix("answer "))["ended"])
        raise ChildProcessError("the process that runs the examples has ended")


def _result(folder: str, rank: int, status: int) -> RunResult:
    path = Path(folder, f"result-{rank}")
    if not path.exists():
        crash = _text_of(folder, f"log-{rank}").strip()
        failure = RunResult(failure=f"ended with status {status}")
        return RunResult((Complaint([], crash),)) if crash else failure
    fields = json.loads(path.read_bytes())
    complaints = (Complaint(**item) for item in (fields["raised"], *fields["warned"]) if item)
    said = tuple(
        replace(
            each,
            message=impersonal(each.message, folder),
            traceback=impersonal(each.traceback, folder),
        )
        for each in complaints
    )
    if fields["stage"] == "setup":
        return RunResult(failure=f"did not start: the set-up raised {said[0]!s:.300}")
    return RunResult(said)


def _text_of(folder: str, name: str) -> str:
    return impersonal(Path(folder, name).read_text("utf-8", "replace")[-KEPT_OF_A_LOG:], folder)


def impersonal(text: str, folder: str = "") -> str:
    """Remove this machine's paths and memory addresses, which differ from run to run."""
    text = text.replace(f"{Path(folder).resolve()}/", "") if folder else text
    text = text.replace(str(RUNNER), "runner.py")
    text = re.sub(
        r"""(?<![\w.:/-])/[^\s"'()\\]*/(site-packages/|python3\.\d+/(?!site-))""", r"\1", text
    )
    text = re.sub(re.escape(tempfile.gettempdir()) + r"/tmp\w{8}", "scratch", text)
    return re.sub(r"\b0x[0-9a-f]{8,16}\b", "0x7f0000000000", text)
