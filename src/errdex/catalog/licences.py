"""Which licence quoted source is under: that of the licence file nearest to it."""

from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath

from errdex.addresses import licence_path
from errdex.data.licences import licence_name
from errdex.data.sources import Library
from errdex.harvest.library import Harvest
from errdex.harvest.release import Release


@dataclass(frozen=True)
class Licence:
    name: str = ""
    text: str = ""
    path: str = ""
    """Where the site publishes the text."""


def licence_of(
    library: Library, harvest: Harvest | None, path: str, release: Release | None = None
) -> Licence:
    """Find the licence of one file, in the given release or else in the newest."""
    release = release or (harvest.releases[-1] if harvest else None)
    texts = harvest.licences.get(release.version, {}) if harvest and release else {}
    for folder in map(str, PurePosixPath(path).parents[:-1]):
        if text := texts.get(folder):
            return _licence("", text)
    return _licence(library.licence or (release.licence if release else ""), texts.get(".", ""))


@cache
def _licence(declared: str, text: str) -> Licence:
    return Licence(declared or licence_name(text), text, licence_path(text) if text else "")
