"""The releases that a failed program has."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from errdex.match.compatibility import package_key
from errdex.match.diagnosis import Diagnosis
from errdex.match.index import SiteLibrary
from errdex.match.rules import PATTERNS as P
from errdex.match.rules import RELEASE_WORDS
from errdex.match.situation import DRIVER, PYTHON, Stated
from errdex.match.text import filled
from errdex.support.progress import listed

RECORD = re.compile(r"([\w.]+)-(\d[^-]*?)(?:-py[\d.]+)?\.(?:dist|egg)-info")
DRIVER_FILE = Path("/proc/driver/nvidia/version")


def distributions(folders: Sequence[str]) -> dict[str, tuple[str, Path]]:
    """Return each installed package's version and folder of metadata, by its key. The first on the path counts.

    Only the folders' names are read, which takes a tenth of the time of `importlib.metadata`.
    """
    found: dict[str, tuple[str, Path]] = {}
    for folder in folders:
        with suppress(OSError):
            for record in filter(None, map(RECORD.fullmatch, sorted(os.listdir(folder)))):  # noqa: PTH208
                found.setdefault(package_key(record[1]), (record[2], Path(folder, record[0])))
    return found


def installed(folders: Sequence[str], loaded: Mapping[str, object], python: str = "") -> Stated:
    """`loaded` holds the program's modules. Without `python`, the folders' names tell it.

    A loaded module is believed first: a notebook goes on with it after `pip install --upgrade`.
    """

    def versions() -> Iterator[tuple[str, str]]:
        for key, (version, _) in distributions(folders).items():
            running = getattr(loaded.get(key), "__dict__", {}).get("__version__")
            yield key, running if isinstance(running, str) else version
        shown = (f"3.{found[1]}" for folder in folders if (found := P["pythonPath"].search(folder)))
        yield PYTHON, python or next(shown, "")
        with suppress(OSError):
            drivers = re.findall(r" (\d{3})\.\d", DRIVER_FILE.read_text(encoding="ascii"))
            yield from ((DRIVER, each) for each in drivers[:1])

    return list(versions())


def with_untabled(found: Diagnosis, libraries: Sequence[SiteLibrary], stated: Stated) -> Diagnosis:
    """Add the program's releases of the site's libraries that have no table."""
    versions = dict(stated)
    packages = (
        each for library in libraries if not library.has_names for each in library.packages.items()
    )
    own = {
        name: (title, version)
        for name, title in packages
        if (version := versions.get(package_key(name)))
    }
    if not own:
        return found
    seen = filled(
        RELEASE_WORDS["stated"], releases=listed([" ".join(each) for each in own.values()])
    )
    releases = {**found.releases, **{name: [version] * 2 for name, (_, version) in own.items()}}
    return replace(found, releases=releases, seen=f"{found.seen} {seen}.".strip())
