"""Harvesting all the releases of a library, through the cache."""

import gc
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path

from pydantic import TypeAdapter

from errdex.data.sources import Library, Pin
from errdex.errors import ErrdexError
from errdex.harvest.borrowed import borrowed_licences
from errdex.harvest.history import HarvestedError, trace_history
from errdex.harvest.release import Release, ReleaseHarvest, harvest_checkout, harvest_wheel
from errdex.harvest.site import Unread
from errdex.packages.wheels import fetch_wheel, newest_pin, pinned
from errdex.support.cache import code_digest, digest, recalled, remembered
from errdex.support.parallel import parallel_map
from errdex.support.progress import plural, say, track

MOST_FILES_NAMED = 10
READING = ("harvest/*.py", "template.py", "data/licences.py", "packages/archives.py")
"""A change to this code means that every release is read again."""
COMBINING = ("library.py", "borrowed.py", "history.py", "successors.py")
"""This code runs after the releases are read, so a change to it needs none read again."""


@dataclass(frozen=True)
class Harvest:
    repo: str
    package: str
    releases: tuple[Release, ...]
    errors: tuple[HarvestedError, ...]
    seen: int
    unread: tuple[tuple[str, Unread], ...]
    """What could not be read, each with its release."""
    licences: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each release, the text of its licence files by their folder."""

    def report(self, listing: str) -> list[str]:
        """Summarise the harvest. `listing` is the command that lists what was not read."""
        files: dict[str, list[str]] = defaultdict(list)
        for version, item in self.unread:
            if item.is_file:
                files[f"{item.path}: {item.reason}"].append(version)
        sites = [item for _, item in self.unread if not item.is_file]
        silent = sum(item.reason.startswith("no message") for item in sites)
        lines = [f"  {problem} ({', '.join(versions)})" for problem, versions in files.items()]
        lines.sort(key=lambda line: "cannot be read" not in line)
        more = len(lines) - MOST_FILES_NAMED
        return [
            f"Harvested {self.package}: {plural(len(self.errors), 'error')} from "
            f"{plural(len(self.releases), 'release')}; saw {plural(self.seen, 'raise site')}, "
            f"could not read {len(sites) - silent:,}, and {silent:,} have no message "
            f"(`{listing}` lists them)",
            *lines[:MOST_FILES_NAMED],
            *([f"  and {more} more such files"] if more > 0 else []),
        ]


HARVEST = TypeAdapter(Harvest)
RELEASE_HARVEST = TypeAdapter(ReleaseHarvest)


def harvest_libraries(libraries: Sequence[Library], checkout: Path | None) -> list[Harvest]:
    """Harvest each library. `checkout` goes to the first that names one of its folders."""
    owners = (
        library
        for library in libraries
        if checkout and any((checkout / part).is_dir() for part in library.checkout)
    )
    owner = next(owners, None)
    if checkout and owner is None:
        raise ErrdexError(
            f"{checkout}: has none of the folders that `checkout` lists in sources.yml"
        )
    pins = {library.package: _pins(library) for library in libraries}
    keys = {lib.package: _combined_key(lib, pins[lib.package]) for lib in libraries}
    done = {
        lib.package: harvest
        for lib in libraries
        if lib is not owner and (harvest := recalled("harvests", keys[lib.package], HARVEST))
    }
    todo = [library for library in libraries if library.package not in done]
    # One pool reads all the releases, and goes on while a library that is complete is combined.
    jobs = [(library, pin) for library in todo for pin in reversed(pins[library.package])]
    with closing(parallel_map(_harvest_pin, jobs)) as results:
        read = track(results, "Harvesting", len(jobs))
        for library in todo:
            name = library.package
            releases = list(islice(read, len(pins[name])))[::-1]
            if checkout and library is owner:
                say(f"Harvesting {checkout}")
                done[name] = _combined(library, [*releases, harvest_checkout(library, checkout)])
            else:
                combine = partial(_combined, library, releases)
                done[name] = remembered("harvests", keys[name], HARVEST, combine)
    return [done[library.package] for library in libraries]


def _pins(library: Library) -> list[Pin]:
    pins = [pin if pin.sha256 else pinned(library.package, pin.version) for pin in library.releases]
    return pins or [newest_pin(library.package, offline_first=True)]


def _combined(library: Library, harvests: Sequence[ReleaseHarvest]) -> Harvest:
    borrowed = borrowed_licences(library)
    return Harvest(
        library.repo,
        library.package,
        tuple(harvest.release for harvest in harvests),
        tuple(trace_history(harvests, library.boilerplate)),
        sum(harvest.findings.seen for harvest in harvests),
        tuple((h.release.version, item) for h in harvests for item in h.findings.unread),
        {h.release.version: borrowed | h.licences for h in harvests},
    )


def _combined_key(library: Library, pins: Sequence[Pin]) -> str:
    releases = (_key(library, pin) for pin in pins)
    code = code_digest(*(f"harvest/{name}" for name in COMBINING))
    return digest(code, library.repo, repr(library.borrowed), *library.boilerplate, *releases)


def harvest_settings(library: Library) -> str:
    """Return, as JSON, the settings that decide what is found in a release."""
    return library.model_dump_json(
        include={
            "package",
            "tag",
            "commit_file",
            "exclude",
            "deprecation_tables",
            "message_arguments",
            "checks",
            "message_holders",
        }
    )


def _key(library: Library, pin: Pin) -> str:
    # The pin's hash says what is read, so how the wheel is fetched does not count.
    code = code_digest(*READING, without=(*COMBINING, "wordings.py"))
    return digest(code, harvest_settings(library), repr(pin))


def _harvest_pin(job: tuple[Library, Pin]) -> ReleaseHarvest:
    library, pin = job

    def harvest() -> ReleaseHarvest:
        found = harvest_wheel(library, pin, fetch_wheel(library.package, pin))
        gc.collect()  # The syntax trees are large, and scopes hold them in cycles.
        return found

    return remembered("releases", _key(library, pin), RELEASE_HARVEST, harvest)
