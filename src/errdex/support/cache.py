"""The cache folder, which is always safe to delete, and whole-file writes."""

import json
import os
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import platformdirs

from errdex.addresses import digest as digest
from errdex.support.files import PACKAGE

if TYPE_CHECKING:
    from pydantic import TypeAdapter

T = TypeVar("T")

FILE_LIST = "ready"


def cache_folder(name: str) -> Path:
    root = os.environ.get("ERRDEX_CACHE") or platformdirs.user_cache_dir("errdex")
    folder = Path(root, name).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@cache
def code_digest(*patterns: str, without: tuple[str, ...] = ()) -> str:
    """Hash some of this package's files, so that changed code never meets an old cache."""
    paths = sorted(path for pattern in patterns for path in PACKAGE.glob(pattern))
    return digest(*(path.read_text(encoding="utf-8") for path in paths if path.name not in without))


def write_whole(path: Path, content: bytes) -> None:
    """Write so that a reader, or a kill, finds either the old file or the new one."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.{threading.get_ident()}")
    draft.write_bytes(content)
    draft.replace(path)


def recalled(kind: str, key: str, adapter: "TypeAdapter[T]") -> T | None:
    """Return the value stored under `key`, unless it is missing or damaged."""
    try:
        return adapter.validate_json(_file(kind, key).read_bytes())
    except (FileNotFoundError, ValueError):
        return None


def remembered(kind: str, key: str, adapter: "TypeAdapter[T]", make: Callable[[], T]) -> T:
    """Return the value stored under `key`, which is made and stored if it cannot be recalled."""
    if (value := recalled(kind, key, adapter)) is None:
        store(kind, key, adapter, value := make())
    return value


def store(kind: str, key: str, adapter: "TypeAdapter[T]", value: T) -> None:
    write_whole(_file(kind, key), adapter.dump_json(value))


def _file(kind: str, key: str) -> Path:
    return cache_folder(kind) / f"{key[:32]}.json"


def mark_complete(folder: Path) -> None:
    """Mark a folder of the cache as finished, with a list of its files as they are now."""
    names = (
        path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*") if path.is_file()
    )
    stamps = {name: _stamp(folder, name) for name in names if name != FILE_LIST}
    write_whole(folder / FILE_LIST, json.dumps(stamps).encode())


def is_complete(folder: Path) -> bool:
    """Say whether a folder was finished, and none of its files has gone or changed since."""
    try:
        stamps = json.loads((folder / FILE_LIST).read_bytes())
        return bool(stamps) and stamps == {name: _stamp(folder, name) for name in stamps}
    except (OSError, ValueError, TypeError):
        return False


def _stamp(folder: Path, name: str) -> str:
    status = os.lstat(f"{folder}/{name}")  # Joining as paths would take most of a check's time.
    return f"{status.st_size} {status.st_mtime_ns}"
