"""Virtual environments for the examples: one release of a library, alone or among its neighbours."""

import ast
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from filelock import FileLock
from packaging.requirements import Requirement
from packaging.version import Version

from errdex.addresses import digest
from errdex.data.sources import Library
from errdex.errors import ErrdexError
from errdex.packages.pythons import interpreters
from errdex.support.cache import cache_folder, is_complete, mark_complete
from errdex.support.progress import say

PYTHONS = ("3.13", "3.12", "3.11", "3.14")


def requirements(library: Library, version: str, *, with_neighbours: bool) -> tuple[str, ...]:
    """Return what to install for a release. Libraries that name the same stack share one environment."""
    wanted, settings = f"{library.package}=={version}", library.verify
    alone = wanted, *(each.replace("{version}", version) for each in settings.install)
    if settings.neighbours and not with_neighbours:
        return alone
    if stack := next((stack for stack in settings.stacks if wanted in stack), None):
        return tuple(sorted(stack))
    # A release that is newer than every stack gets the newest neighbours that fit it.
    is_newer = all(Version(version) > Version(usual) for usual in settings.releases)
    loose = {Requirement(each).name for stack in settings.stacks for each in stack}
    return (*alone, *sorted(loose - {library.package})) if is_newer else alone


def imported(code: str, modules: Sequence[str], *, at_once: bool = False) -> tuple[str, ...]:
    """Return the `modules` that some code imports, or with `at_once` imports before all else."""
    try:
        tree = ast.parse(code)
    except SyntaxError:
        return ()
    names: list[str] = []
    for node in tree.body if at_once else ast.walk(tree):
        if isinstance(node, ast.Import):
            names += (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names += (f"{node.module}.{alias.name}" for alias in node.names)
        elif at_once:
            break
    return tuple(m for m in modules if any(f"{name}.".startswith(f"{m}.") for name in names))


def environment(packages: tuple[str, ...]) -> Path:
    """Return the Python of an environment with these packages, installing it if need be."""
    folder = cache_folder("environments") / digest(*packages)[:16]
    python = folder / "bin" / "python"
    with FileLock(f"{folder}.lock"):
        if not (is_complete(folder) and python.exists()):
            say(f"Installing {' '.join(packages)} for the examples")
            _install(folder, packages)
    return python


def _install(folder: Path, packages: tuple[str, ...]) -> None:
    """Try each Python in turn, since a release has wheels for only some."""
    python, causes = folder / "bin" / "python", {}
    for version, base in interpreters(PYTHONS):
        shutil.rmtree(folder, ignore_errors=True)
        pip = [sys.executable, "-m", "pip", "--python", str(python)]
        for command in (
            [base, "-m", "venv", "--without-pip", str(folder)],
            [*pip, "install", "--prefer-binary", *packages],
        ):
            run = subprocess.run(command, capture_output=True, text=True)
            if run.returncode:
                causes[version] = (run.stderr or run.stdout).strip().rpartition("\n")[2][:300]
                break
        else:
            mark_complete(folder)
            return
    raise ErrdexError(
        f"Could not install {' '.join(packages)}"
        + "".join(f"\n  With Python {version}: {cause}" for version, cause in causes.items())
        + "\n  Put a Python that fits on PATH, or name another release in the guide's `runOn`."
    )
