"""This module finds where a job got its packages, which need not be where errdex is installed."""

import ast
import re
import shutil
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

PYTHON = re.compile(r"python[\d.]*t?")
SCRIPT_LINE = re.compile(r"#! *(?:\S*/env +)?(\S+)")
INSTALLED_FRAME = re.compile(r'File "([^"\n]+/(?:site|dist)-packages)/')
PRINT_PATH = "import sys; print(ascii(sys.path))"
"""This program imports only what is built in: any other module could be a file of the working folder."""
TIMEOUT_SECONDS = 10


def package_folders(command: Sequence[str], output: str) -> list[str]:
    """Return the `sys.path` of the command's interpreter, or else the folders that its traceback shows."""
    shown = list(dict.fromkeys(reversed(INSTALLED_FRAME.findall(output))))
    with suppress(OSError, ValueError, SyntaxError, IndexError, subprocess.SubprocessError):
        if python := _interpreter(command[0]):
            asked = subprocess.run(
                [python, "-c", PRINT_PATH],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=TIMEOUT_SECONDS,
            )
            path: list[str] = ast.literal_eval(asked.stdout.splitlines()[-1].decode())
            # A launcher, such as `tox`, runs the code in another environment than its own.
            return path if not shown or shown[0] in path else shown
    return shown


def _interpreter(program: str) -> str | None:
    """Return the program if it is Python, or the Python that its first line names."""
    if not PYTHON.fullmatch(Path(program).name):
        with Path(shutil.which(program) or program).open(errors="replace") as file:
            first = SCRIPT_LINE.match(file.readline(1000))
        program = first[1] if first else ""
    return program if PYTHON.fullmatch(Path(program).name) else None
