"""The files that the package carries, and walking a folder."""

import os
from collections.abc import Iterator
from pathlib import Path

from errdex.addresses import SITE_MARKER

PACKAGE = Path(__file__).resolve().parents[1]
CARRIED = PACKAGE / "carried" if (PACKAGE / "carried").is_dir() else PACKAGE.parents[1]
"""The templates, docs and data lie here: inside an installed package, or atop a checkout."""
CARRIED_TEMPLATES = (CARRIED / "templates",)
"""A lookup renders only these templates. A template is code, and a project may be a stranger's."""


def walk(folder: Path, problems: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Yield folders with their files' names, in a fixed order, without hidden ones and built sites."""
    visited: set[str] = set()
    for parent, children, names in os.walk(
        folder,
        onerror=lambda error: problems.append(
            f"{error.filename}: cannot be read: {error.strerror}"
        ),
        followlinks=True,
    ):
        here = os.path.realpath(parent)
        if here in visited or SITE_MARKER in names:
            children.clear()
            continue
        visited.add(here)
        children[:] = sorted(name for name in children if not name.startswith("."))
        yield parent, sorted(name for name in names if not name.startswith("."))
