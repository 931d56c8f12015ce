"""This module installs releases with uv, and runs the members' steps on them.

Each distribution is installed once into a folder of its own, and an environment is a list of such
folders. A thousand trials would otherwise spend most of their time compiling the same bytecode.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from filelock import FileLock

from errdex.errors import ErrdexError
from errdex.packages.pythons import interpreters
from errdex.stacks.files import PASSED, Pins, StackFiles, pinned
from errdex.stacks.members import StackMembers
from errdex.support.cache import cache_folder, digest

SECONDS_FOR_A_RUN = 1800
ADD_FOLDERS = "import os, sys; sys.path += os.environ['FOLDERS'].split(os.pathsep)"
"""As in a real environment, packages come after the standard library, which some would hide."""
RUN_STEPS = """
import json, runpy, sys, traceback
for path in sys.argv[1:]:
    try:
        runpy.run_path(path)
        outcome = None
    except Exception as error:
        traceback.print_exc()
        outcome = type(error).__name__
    print(json.dumps([path, outcome]), file=open("outcomes", "a"), flush=True)
"""


def as_installed(traceback: str) -> str:
    """Give a run's frames the paths of a real environment, by which a lookup knows a package."""
    return re.sub(r"/distributions/[^/]+==[^/]+-(3\.\d+)/", r"/python\1/site-packages/", traceback)


class Runner:
    def __init__(
        self, members: StackMembers, files: StackFiles, timeout: float = SECONDS_FOR_A_RUN
    ) -> None:
        self.members, self.files, self.timeout = members, files, timeout
        self.pythons = dict(interpreters(files.pythons))
        path = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
        if not (uv := shutil.which("uv", path=path)):
            raise ErrdexError("Stacks are installed with uv. Put it on PATH: pip install uv")
        self.uv = uv

    def python_for(self, pins: Pins) -> str | None:
        """Return the oldest Python of this machine that all of some releases can be installed on."""
        listed = [self.files.listed[package].get(release) for package, release in pins.items()]
        usable = (python for python in self.files.pythons if python in self.pythons)
        return next((p for p in usable if all(e and p in e.pythons for e in listed)), None)

    def resolve(
        self, pins: Pins, python: str, unpinned: Iterable[str] = (), before: str = ""
    ) -> Pins | None:
        """Return all that uv would install, today or before a date. None means that nothing fits."""
        options = ["--python-version", python, "--only-binary", ":all:"]
        for package, release in pins.items():
            options += ["--no-binary", package] * (
                not self.files.listed[package][release].has_wheel
            )
            # A file that was uploaded again has a later date than its release.
            options += ["--exclude-newer-package", f"{package}=9999-01-01"] * bool(before)
        options += ["--exclude-newer", before] * bool(before)
        wanted = "\n".join(
            [*pinned(pins), *self.members.companions(pins), *unpinned, *self.members.settings.also]
        )
        done = self._uv(
            python, "compile", "-", "--no-header", "--no-annotate", *options, text=wanted
        )
        if "No solution found" in done.stderr:
            return None
        _check(done, f"resolve {' '.join(pinned(pins))}")
        return dict(line.split("==") for line in done.stdout.split())

    def steps(self, resolved: Pins, python: str, packages: Sequence[str]) -> dict[str, str]:
        """Return each package's outcome: `PASSED`, or the class of its error."""
        paths = {package: str(self.members.step(package).resolve()) for package in packages}
        lines = self.run(resolved, python, RUN_STEPS, *dict.fromkeys(paths.values()))
        ended = dict(map(json.loads, lines))
        return {package: ended.get(path, "crash") or PASSED for package, path in paths.items()}

    def run(self, resolved: Pins, python: str, program: str, *arguments: str) -> list[str]:
        """Run a program in an empty folder, and return the lines of the file `outcomes` there."""
        groups = self.members.grouped(resolved)
        folders = os.pathsep.join(str(self._folder(pinned(each), python)) for each in groups)
        environment = (
            os.environ
            | self.members.core.verify.environment
            | {"PYTHONPATH": "", "FOLDERS": folders}
        )
        log = cache_folder("trials") / f"{digest(folders, *arguments)[:16]}.log"
        with tempfile.TemporaryDirectory() as scratch, log.open("w", encoding="utf-8") as output:
            print("Python", python, *pinned(resolved), file=output, flush=True)
            command = [self.pythons[python], "-S", "-c", ADD_FOLDERS + program, *arguments]
            subprocess.run(
                command,
                cwd=scratch,
                env=environment,
                stdout=output,
                stderr=output,
                timeout=self.timeout,
            )
            outcomes = Path(scratch, "outcomes")
            return outcomes.read_text(encoding="utf-8").splitlines() if outcomes.exists() else []

    def _folder(self, pins: Sequence[str], python: str) -> Path:
        folder = cache_folder("distributions") / f"{'+'.join(pins)}-{python}"
        with FileLock(f"{folder}.lock"):
            if not folder.exists():
                shutil.rmtree(draft := f"{folder}.draft", ignore_errors=True)
                _check(
                    self._uv(python, "install", "--no-deps", "--target", draft, *pins),
                    f"install {' '.join(pins)}",
                )
                Path(draft).rename(folder)
        return folder

    def _uv(self, python: str, *words: str, text: str = "") -> subprocess.CompletedProcess[str]:
        command = [self.uv, "pip", *words, "--python", self.pythons[python]]
        return subprocess.run(command, input=text, capture_output=True, text=True)


def _check(done: subprocess.CompletedProcess[str], action: str) -> None:
    if done.returncode:
        raise ErrdexError(f"uv could not {action}: {' '.join(done.stderr.split())[:500]}")
