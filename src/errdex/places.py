"""Where things are: what the package carries, and a project folder that overrides it.

Every lookup asks this, so what is slow to import is imported only in a project that needs it.
"""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from errdex.addresses import SITE_MARKER
from errdex.problems import ErrdexError

PACKAGE = Path(__file__).resolve().parent
CARRIED = PACKAGE / "carried" if (PACKAGE / "carried").is_dir() else PACKAGE.parents[1]
"""In a wheel, a folder of the package. In a checkout, the checkout."""
CARRIED_TEMPLATES = (CARRIED / "templates",)
"""The only templates that a lookup renders. A template is code, and a project may be a stranger's."""


def local_project() -> Path | None:
    """The working folder, if its `mkdocs.yml` has an `extra.errdex` key."""
    return None if _project_settings() is None else Path.cwd()


def _project_settings() -> dict[str, Any] | None:
    path = Path("mkdocs.yml")
    # A file that does not name errdex is somebody else's, and may be as broken as it likes.
    if not (path.is_file() and b"errdex" in path.read_bytes().replace(b"\0", b"")):
        return None
    from errdex.read.documents import foreign_yaml, read_text

    config = foreign_yaml(read_text(path), path)
    extra = config.get("extra") if isinstance(config, dict) else None
    if not (isinstance(extra, dict) and "errdex" in extra):
        return None
    return extra["errdex"] if isinstance(extra["errdex"], dict) else {}


def project_folders() -> list[Path]:
    """The data folders that the project's `mkdocs.yml` names in place of the default."""
    named = (_project_settings() or {}).get("data")
    if named is None:
        return []
    from errdex.read.fields import Many, Model, validated

    class Folders(Model):
        data: Many[str] = ()

    folders = list(map(Path, validated(Folders, {"data": named}, "mkdocs.yml (extra.errdex)").data))
    if missing := [folder for folder in folders if not folder.is_dir()]:
        raise ErrdexError(*(f"mkdocs.yml: data: there is no folder {each}" for each in missing))
    return folders


def layers(name: str) -> list[Path]:
    """The carried file or folder of this name, then the project's own, where they exist."""
    roots = dict.fromkeys(filter(None, (CARRIED, local_project())))
    return [root / name for root in roots if (root / name).exists()]


def templates() -> tuple[Path, ...]:
    """The folders to find a template in, the overriding one first."""
    return tuple(reversed(layers("templates")))


def walk(folder: Path, problems: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Folders with their files' names, in a fixed order, without hidden ones and built sites."""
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
