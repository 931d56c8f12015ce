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
from errdex.errors import ErrdexError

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
        site.is_dir() and ((site / SITE_MARKER).exists() or all(map(_is_owners, site.iterdir())))
    ):
        raise ErrdexError(
            f"{site}: errdex did not make this, and will not replace it; move it or choose another --site-dir"
        )


def _is_owners(path: Path) -> bool:
    """What people put beside a site to publish it, such as `.git` and `.nojekyll`."""
    return path.name.startswith(".") or path.name == "CNAME"


def keep_owners_files(site: Path, new: Path) -> None:
    """They are not moved, so that a build that is killed cannot take them with it."""
    for path in filter(_is_owners, site.iterdir() if site.is_dir() else ()):
        if os.path.lexists(copy := new / path.name):
            continue
        if path.is_symlink():
            copy.symlink_to(path.readlink())
        elif path.is_dir():
            shutil.copytree(path, copy, symlinks=True, copy_function=_link_or_copy)
        else:
            _link_or_copy(path, copy)


def _link_or_copy(source: str | Path, copy: str | Path) -> None:
    try:
        os.link(source, copy)
    except OSError:
        shutil.copy2(source, copy)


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
