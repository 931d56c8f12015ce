"""A virtual environment with one release of a library, and running code in it."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import zipfile
from contextlib import suppress
from dataclasses import dataclass
from email.parser import BytesHeaderParser
from pathlib import Path
from typing import Any

from filelock import FileLock
from packaging.specifiers import SpecifierSet

from errdex.cache import cache_folder, digest
from errdex.harvest.wheels import fetch_wheel
from errdex.problems import ErrdexError
from errdex.progress import say
from errdex.read.sources import Library, Pin

RUNNER = Path(__file__).with_name("runner.py")
PASSED_ON = ("PATH", "HOME", "LANG", "TMPDIR", "SYSTEMROOT", "LD_LIBRARY_PATH", "OPENBLAS_")
"""Examples see only these variables, so that a contributor's own settings change no outcome."""


@dataclass(frozen=True)
class Interpreter:
    python: Path
    environment: dict[str, str]
    timeout: float

    def run(self, job: dict[str, Any]) -> dict[str, Any]:
        """The runner's result, or `{"failure": why}` if it gave none."""
        inherited = {
            name: value for name, value in os.environ.items() if name.startswith(PASSED_ON)
        }
        with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
            Path(folder, "job").write_text(json.dumps(job), encoding="utf-8")
            process = subprocess.Popen(
                [self.python, "-I", RUNNER, "job", "result"],
                cwd=folder,
                env=inherited | self.environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=log,
                start_new_session=True,
            )
            try:
                status = process.wait(self.timeout)
            except subprocess.TimeoutExpired:
                return {"failure": f"took longer than the limit of {self.timeout:g} s"}
            finally:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)  # With whatever it started.
                process.wait()
            if status or not Path(folder, "result").exists():
                log.seek(0)
                return {
                    "failure": f"ended with status {status}: {log.read()[-200:].decode(errors='replace')}"
                }
            result: dict[str, Any] = json.loads(
                self._impersonal(Path(folder, "result").read_text("utf-8"), folder)
            )
            return result

    def _impersonal(self, text: str, folder: str) -> str:
        """Without this machine's paths and memory addresses, which differ from run to run."""
        text = text.replace(f"{Path(folder).resolve()}/", "").replace(str(RUNNER), "runner.py")
        text = re.sub(
            r"""(?<![\w.:/-])/[^\s"'()]*/(site-packages/|python3\.\d+/(?!site-))""", r"\1", text
        )
        text = re.sub(re.escape(tempfile.gettempdir()) + r"/tmp\w{8}", "scratch", text)
        return re.sub(r"\b0x[0-9a-f]{8,16}\b", "0x7f0000000000", text)


def interpreter(library: Library, version: str, timeout: float) -> Interpreter:
    """Install the release into the cache, unless it is there."""
    extras = [requirement.replace("{version}", version) for requirement in library.verify.install]
    folder = cache_folder("environments") / f"{library.package}-{version}-{digest(*extras)[:8]}"
    python = folder / "bin" / "python"
    with FileLock(f"{folder}.lock"):
        if not ((folder / "ready").exists() and python.exists()):
            pin = next(
                (pin for pin in library.releases if pin.version == version), Pin(version=version)
            )
            wheel = fetch_wheel(library.package, pin)
            _install(folder, f"{library.package}=={version}", wheel, extras, library.top_modules[0])
    return Interpreter(python, library.verify.environment, timeout)


def _install(folder: Path, wanted: str, wheel: Path, extras: list[str], module: str) -> None:
    with zipfile.ZipFile(wheel) as archive:
        metadata = next(name for name in archive.namelist() if name.endswith(".dist-info/METADATA"))
        required = str(
            BytesHeaderParser().parsebytes(archive.read(metadata))["Requires-Python"] or ""
        )
    base = _find_python(required)
    if base is None:
        raise ErrdexError(
            f"{wanted} needs Python {required}; put one on PATH, or choose another --release"
        )
    say(f"Installing {wanted} for the examples")
    shutil.rmtree(folder, ignore_errors=True)
    python = str(folder / "bin" / "python")
    for command in (
        [base, "-m", "venv", "--without-pip", str(folder)],
        [sys.executable, "-m", "pip", "--python", python, "install", wanted, *extras],
        [python, "-I", "-c", f"import {module}"],
    ):
        run = subprocess.run(command, capture_output=True, text=True)
        if run.returncode:
            raise ErrdexError(
                f"Could not install {wanted}: {(run.stderr or run.stdout).strip()[-400:]}\n"
                "  A guide can name another release in `runOn`."
            )
    (folder / "ready").touch()


def _find_python(required: str) -> str | None:
    """This Python if it fits, else one on PATH or in pyenv."""
    names = [f"python3.{minor}" for minor in (13, 12, 14, 11)]
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"), "versions")
    found = [
        *map(shutil.which, names),
        *(str(p) for name in names for p in pyenv.glob(f"*/bin/{name}")),
    ]
    for python in filter(None, [sys.executable, *found]):
        run = subprocess.run([python, "--version"], capture_output=True, text=True)
        if run.returncode == 0 and SpecifierSet(required).contains(
            run.stdout.split()[-1], prereleases=True
        ):
            return python
    return None
