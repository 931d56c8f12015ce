"""This module reads the Python code in a path that somebody wants checked: scripts and notebooks."""

import ast
import json
import os
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path

from errdex.errors import ErrdexError
from errdex.harvest.python_syntax import PYTHON
from errdex.harvest.syntax import SourceFile

SUFFIXES = (".py", ".ipynb")
NOT_SOURCE = ("node_modules", "__pycache__", "conda-meta")
OTHER_LANGUAGE = re.compile(r"\s*%%(?!(time|timeit|capture|prun)\b)")
"""This matches a cell magic whose cell is not run as Python."""
TIMED = re.compile(r"(?m)^([ \t]*)%(?:time|timeit|prun)(?: +-[nrp] ?\d+| +-\w)* +")
MAGIC = re.compile(
    r"(?m)^([ \t]*)(?:(?:\w+ *= *)?(?:!(?!=)|%%?[a-z])(?:.*\\\n)*.*|\?+[\w.]+|[\w.]+\?+)$"
)


@dataclass(frozen=True)
class Code:
    path: Path
    source: str
    cells: tuple[tuple[int, int], ...] = ()
    """Each of a notebook's cells of code is given by its number and its first line in `source`."""

    def place(self, line: int) -> str:
        for number, first in reversed(self.cells):
            if first <= line:
                return f"{self.path}:cell {number}:{line - first + 1}"
        return f"{self.path}:{line}"

    def syntax_problem(self) -> str | None:
        """Either parser will do: tree-sitter knows newer syntax, and Python has no blind spots."""
        broken = next(SourceFile("", self.source.encode(), PYTHON).syntax_errors(), None)
        try:
            with warnings.catch_warnings(action="ignore"):
                ast.parse(self.source if broken else "")
        except (SyntaxError, ValueError, RecursionError) as error:
            line = getattr(error, "lineno", None) or (broken.line if broken else 1)
            return (
                f"{self.place(line)}: this cannot be parsed, so the file was checked only in part"
            )
        return None


def code_files(path: Path, problems: list[str]) -> Iterator[Path]:
    """Yield a file, or the files in a folder without its hidden folders and virtual environments."""
    if not path.is_dir():
        yield path
        return

    def note(error: OSError) -> None:
        problems.append(f"{error.filename}: cannot be read: {error.strerror}")

    for parent, folders, names in os.walk(path, onerror=note):
        folders[:] = sorted(
            name
            for name in folders
            if name[0] != "." and name not in NOT_SOURCE
            if not os.access(Path(parent, name, "pyvenv.cfg"), os.F_OK)
        )
        yield from (Path(parent, n) for n in sorted(names) if n.endswith(SUFFIXES) and n[0] != ".")


def read_code(path: Path) -> Code:
    try:
        if not path.is_file():
            raise OSError("not a regular file")
        if path.suffix == ".ipynb":
            return _notebook(path)
        source = decode_source(path.read_bytes())
        if "\0" in source:
            raise ValueError("it is binary or UTF-16, which Python does not run")
    except (OSError, SyntaxError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise ErrdexError(f"{path}: cannot be read: {cause}") from None
    return Code(path, source)


def _notebook(path: Path) -> Code:
    source, cells = "", []
    try:
        for number, cell in enumerate(json.loads(path.read_bytes())["cells"], 1):
            code = "".join(cell["source"]) if cell["cell_type"] == "code" else ""
            if code and not OTHER_LANGUAGE.match(code):
                cells.append((number, source.count("\n") + 1))
                source += MAGIC.sub(_passed_over, TIMED.sub(r"\1", code)) + "\n"
    except (KeyError, TypeError):
        raise ValueError("it is not a notebook of format 4") from None
    return Code(path, source.encode(errors="replace").decode(), tuple(cells))


def _passed_over(magic: re.Match[str]) -> str:
    return f"{magic[1]}pass" + "\n" * magic[0].count("\n")
