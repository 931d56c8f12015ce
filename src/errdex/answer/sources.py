"""The folder to ask: a site that is up to date, what the wheel carries, or a cached catalog."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from stat import S_ISDIR

from errdex import addresses
from errdex.data.layers import layers, local_project, project_folders
from errdex.errors import ErrdexError
from errdex.match.index import LAYOUT
from errdex.support.files import CARRIED, walk
from errdex.support.progress import say

CARRIED_CATALOG = "lookup"
"""Within `CARRIED`. Building a wheel makes it."""
SITE = Path("site")


def folder_to_ask(data: Sequence[Path], offline: bool) -> Path:
    """`offline` leaves out the errors of any library whose wheels would have to be harvested."""
    if data:
        return _cached_catalog(data, data, offline)
    is_project = _is_project()
    named = project_folders() if is_project else []
    if (built := SITE / "search/start.json").exists() and _is_readable(built):
        own = named or [Path("data")] if is_project else []
        if not (newer := _newer_than(built, own)):
            return SITE
        say(f"{newer} has changed since {SITE}/ was built, so the answer is from the data.")
    carried = CARRIED / CARRIED_CATALOG
    if carried.is_dir() and not (is_project and (named or _overrides_anything())):
        return carried
    if is_project:
        return _cached_catalog((), named or layers("data"), offline)
    return _cached_catalog([CARRIED / "data"], [CARRIED / "data"], offline)


def _is_readable(start: Path) -> bool:
    with suppress(OSError, ValueError, LookupError, TypeError):
        if json.loads(start.read_bytes())["layout"] == LAYOUT:
            return True
    say(f"{SITE}/ was not built by this version of errdex, so the answer is from the data.")
    return False


def _is_project() -> bool:
    try:
        return local_project() is not None
    except (ErrdexError, OSError) as error:
        say(f"{error}\nThe lookup goes on without that file.")
        return False


def _overrides_anything() -> bool:
    """A fresh clone does not: it has the very files that the carried catalog was made from."""
    from filecmp import cmpfiles  # Only a project has a use for it.

    problems: list[str] = []
    for parent, names in walk(Path("data"), problems) if Path("data").exists() else ():
        if cmpfiles(parent, CARRIED / parent, names, shallow=False)[0] != names:
            return True
    return bool(problems)


def _newer_than(built: Path, folders: Sequence[Path]) -> str | None:
    """A file that was saved since, or else a folder from which one may have gone."""
    since = built.stat().st_mtime_ns
    newer = [path for path, status in _statuses(folders) if status.st_mtime_ns > since]
    return max(newer, key=len, default=None)


def _cached_catalog(given: Sequence[Path], folders: Sequence[Path], offline: bool) -> Path:
    """`folders` are those that `given` stands for. It is made anew when a file of them changes."""
    # The carried catalog needs none of these, and they are slow to import.
    from errdex.support.cache import cache_folder, code_digest, is_complete

    watched = [folder.resolve() for folder in folders]
    stamps = (
        f"{path} {status.st_size} {status.st_mtime_ns}"
        for path, status in _statuses(watched)
        if not S_ISDIR(status.st_mode)
    )
    versions = (
        cache_folder("catalogs") / addresses.digest(str(bool(given)), *map(str, watched))[:16]
    )
    whole = versions / addresses.digest(code_digest("**/*.py"), *stamps)[:16]
    partial = whole.with_suffix(".partial")
    usable = [whole, partial] if offline else [whole]
    if ready := next(filter(is_complete, usable), None):
        return ready
    from filelock import FileLock

    from errdex.answer.catalogs import cache_catalog

    # Two makers at once would each spoil the list of files by which the other's catalog is complete.
    with FileLock(f"{versions}.lock"):
        ready = next(filter(is_complete, usable), None)
        return ready or cache_catalog(given, whole, partial if offline else None)


def _statuses(folders: Sequence[Path]) -> Iterator[tuple[str, os.stat_result]]:
    """Of the folders, and of all that is in them. Whoever reads them reports what cannot be read."""
    for parent, names in (each for folder in folders for each in walk(folder, [])):
        for path in (parent, *(parent + os.sep + name for name in names)):
            with suppress(OSError):
                yield path, os.stat(path)  # noqa: PTH116 (pathlib takes four times as long)
