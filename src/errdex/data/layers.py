"""A project in the working folder, whose files override those that the package carries.

Every lookup asks this, so what is slow to import is imported only in a project that needs it.
"""

from pathlib import Path
from typing import Any

from errdex.errors import ErrdexError
from errdex.support.files import CARRIED


def local_project() -> Path | None:
    """Return the working folder, if its `mkdocs.yml` has an `extra.errdex` key."""
    return None if _project_settings() is None else Path.cwd()


def _project_settings() -> dict[str, Any] | None:
    path = Path("mkdocs.yml")
    # A file that does not name errdex is somebody else's, and may be as broken as it likes.
    if not (path.is_file() and b"errdex" in path.read_bytes().replace(b"\0", b"")):
        return None
    from errdex.data.documents import foreign_yaml, read_text

    config = foreign_yaml(read_text(path), path)
    extra = config.get("extra") if isinstance(config, dict) else None
    if not (isinstance(extra, dict) and "errdex" in extra):
        return None
    return extra["errdex"] if isinstance(extra["errdex"], dict) else {}


def project_folders() -> list[Path]:
    """Return the data folders that the project's `mkdocs.yml` names in place of the default."""
    named = (_project_settings() or {}).get("data")
    if named is None:
        return []
    from errdex.data.fields import Many, Model, validated

    class Folders(Model):
        data: Many[str] = ()

    folders = list(map(Path, validated(Folders, {"data": named}, "mkdocs.yml (extra.errdex)").data))
    if missing := [folder for folder in folders if not folder.is_dir()]:
        raise ErrdexError(*(f"mkdocs.yml: data: there is no folder {each}" for each in missing))
    return folders


def layers(name: str) -> list[Path]:
    """Return the carried file or folder of this name, then the project's own, where they exist."""
    roots = dict.fromkeys(filter(None, (CARRIED, local_project())))
    return [root / name for root in roots if (root / name).exists()]


def data_folders() -> list[Path]:
    """Return the data folders that a command without `--data` reads."""
    return project_folders() or layers("data")


def templates() -> tuple[Path, ...]:
    """Return the folders to find a template in, the overriding one first."""
    return tuple(reversed(layers("templates")))
