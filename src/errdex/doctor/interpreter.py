"""This module finds an interpreter's packages and what they require, and runs none of them."""

import ast
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement

from errdex.answer.installed import distributions
from errdex.errors import ErrdexError
from errdex.match.compatibility import package_key

PRINT_PATH = """
import site, sys
site.addpackage = site.execsitecustomize = site.execusercustomize = lambda *_: None
site.main()
print(ascii(["%d.%d" % sys.version_info[:2], sys.path]))
"""
"""Under `-S`, this finds the folders of packages, and leaves out the code that they run at start-up."""
SECONDS = 20
REQUIRES = re.compile(r"^Requires-Dist: *(([\w.-]+).*)", re.MULTILINE)


@dataclass(frozen=True)
class PythonEnvironment:
    executable: str
    python: str
    folders: list[str]
    packages: dict[str, tuple[str, Path]]
    """Each package's version and folder of metadata, by its key."""

    def requirements(self, key: str, is_wanted: Callable[[str], object]) -> Iterator[Requirement]:
        """Yield those of a package's requirements that hold on this Python, on the packages that are wanted."""
        marks = {
            "python_version": self.python,
            "python_full_version": f"{self.python}.0",
            "extra": "",
        }
        with suppress(OSError):
            text = (self.packages[key][1] / "METADATA").read_text(
                encoding="utf-8", errors="replace"
            )
            for line, name in REQUIRES.findall(text.partition("\n\n")[0]):
                with suppress(InvalidRequirement):
                    if "extra ==" not in line and is_wanted(package_key(name)):
                        required = Requirement(line)
                        if not required.marker or required.marker.evaluate(marks):
                            yield required

    def module_file(self, module: str) -> Path | None:
        places = (
            Path(folder, *module.split(".")) for folder in self.folders if "-packages" in folder
        )
        files = (file for place in places for file in (place / "__init__.py", Path(f"{place}.py")))
        return next(filter(Path.is_file, files), None)

    def top_modules(self, key: str) -> set[str]:
        """Return the packages that a distribution has installed."""
        with suppress(OSError):
            record = (self.packages[key][1] / "RECORD").read_text(
                encoding="utf-8", errors="replace"
            )
            return set(re.findall(r"^(\w+)/__init__\.py,", record, re.MULTILINE))
        return set()


def environment_of(python: str | None) -> PythonEnvironment:
    """Without an interpreter, the active environment's is taken, or else errdex's own."""
    prefix = os.environ.get("VIRTUAL_ENV") or os.environ.get("CONDA_PREFIX")
    place = python if python and Path(python).is_dir() else None if python else prefix
    folders = (
        os.pathsep.join(str(Path(place, each)) for each in ("bin", "Scripts", ""))
        if place
        else None
    )
    if not (found := shutil.which("python" if place else python or sys.executable, path=folders)):
        raise ErrdexError(f"{place or python}: there is no such Python. Name one with --python.")
    executable = Path(found).absolute()
    settings = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    try:
        asked = subprocess.run(
            [executable, "-S", "-c", PRINT_PATH],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            cwd=executable.parent,
            env=settings,
            timeout=SECONDS,
        )
        version, path = ast.literal_eval(asked.stdout.decode())
    except (OSError, ValueError, SyntaxError, TypeError, subprocess.SubprocessError):
        raise ErrdexError(f"{executable}: does not answer as Python 3 would") from None
    path = [*filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep)), *filter(None, path)]
    return PythonEnvironment(str(executable), version, path, distributions(path))
