"""This module finds the Python interpreters of this machine."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path


def interpreters(versions: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield this Python, then one of each of these versions on PATH or in pyenv, each after its version."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"), "versions")
    names = [f"python{version}" for version in versions]
    others = (p for name in names for p in (*pyenv.glob(f"*/bin/{name}"), shutil.which(name)))
    seen = set()
    for python in map(str, filter(None, (sys.executable, *others))):
        run = subprocess.run([python, "--version"], capture_output=True, text=True)
        version = run.stdout.removeprefix("Python ").rpartition(".")[0]
        if run.returncode == 0 and version not in seen:
            seen.add(version)
            yield version, python
