"""Building beside the site and swapping at the end, so that the last site always stays whole."""

import ctypes
import os
import shutil
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from errdex.addresses import SITE_MARKER
from errdex.problems import ErrdexError

AT_WORKING_FOLDER, RENAME_EXCHANGE = -100, 2


def check_replaceable(site: Path, data_folders: Sequence[Path]) -> None:
    for folder in (folder.resolve() for folder in data_folders):
        if site.is_relative_to(folder) or folder.is_relative_to(site):
            raise ErrdexError(
                f"{site}: overlaps the data folder {folder}; choose another --site-dir"
            )
    if Path.cwd().is_relative_to(site):
        raise ErrdexError(f"{site}: holds the working folder; choose another --site-dir")
    if site.exists() and not (
        site.is_dir() and ((site / SITE_MARKER).exists() or not any(site.iterdir()))
    ):
        raise ErrdexError(
            f"{site}: errdex did not make this, and will not replace it; move it or choose another --site-dir"
        )


@contextmanager
def staging(site: Path) -> Iterator[Path]:
    """A folder of this build's own, on the site's file system. Its lock tells that it is in use."""
    site.parent.mkdir(parents=True, exist_ok=True)
    prefix = f".{site.name}.errdex-"
    folder = Path(tempfile.mkdtemp(prefix=prefix, dir=site.parent))
    try:
        with FileLock(folder / "lock"):
            yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
    for other in site.parent.iterdir():
        if other.name.startswith(prefix):
            _remove_if_abandoned(other)


def _remove_if_abandoned(folder: Path) -> None:
    """Clear up after a build that was killed."""
    with suppress(OSError):  # Its build is running, or somebody else is clearing it.
        if time.time() - folder.stat().st_mtime > 0.5:
            with FileLock(folder / "lock", blocking=False):
                shutil.rmtree(folder)


def swap_in(new: Path, site: Path) -> None:
    """Put `new` in the site's place: in one step on Linux, and in two renames elsewhere."""
    with suppress(OSError):
        new.rename(site)  # Works when there is no site yet, or an empty one.
        return
    with suppress(AttributeError, OSError, TypeError):
        paths = (AT_WORKING_FOLDER, os.fsencode(new), AT_WORKING_FOLDER, os.fsencode(site))
        if ctypes.CDLL(None).renameat2(*paths, RENAME_EXCHANGE) == 0:
            return
    old = site.rename(new.with_name("old"))
    try:
        new.rename(site)
    except BaseException:
        old.rename(site)
        raise
