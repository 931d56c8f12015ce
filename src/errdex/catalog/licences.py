"""Which licence quoted source is under: that of the licence file nearest to it."""

from collections.abc import Mapping, Sequence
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


class Licences:
    def __init__(self, harvests: Sequence[Harvest]) -> None:
        self.harvests = {harvest.package: harvest for harvest in harvests}

    def of(self, library: Library, path: str, release: Release | None = None) -> Licence:
        """Without a release, the files of the library's newest are taken."""
        texts: Mapping[str, str] = {}
        if harvest := self.harvests.get(library.package):
            release = release or harvest.releases[-1]
            texts = harvest.licences.get(release.version, {})
        for folder in map(str, PurePosixPath(path).parents[:-1]):
            if text := texts.get(folder):
                return _licence("", text)
        text = texts.get(".", "")
        return _licence(library.licence or (release.licence if release else ""), text)


@cache
def _licence(declared: str, text: str) -> Licence:
    return Licence(declared or licence_name(text), text, licence_path(text) if text else "")
