"""Choosing which guides are checked, and which of their examples run on which releases."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from packaging.version import Version

from errdex.catalog.entry import Catalog, Entry
from errdex.data.example import Example, Trial
from errdex.data.fault import Fault
from errdex.data.folder import LoadedRecord
from errdex.data.record import Guide
from errdex.data.sources import Library
from errdex.errors import ErrdexError
from errdex.packages.wheels import newest_pin
from errdex.support.progress import say
from errdex.verify.environments import imported, requirements

Chosen = tuple[Entry, LoadedRecord[Guide]]


@dataclass(frozen=True)
class Task:
    """A task is one guide to check, with the runs of its examples."""

    entry: Entry
    file: LoadedRecord[Guide]
    library: Library
    releases: tuple[str, ...]
    """Each name that the guide recommends must exist in one of these releases."""
    runs: tuple["ExampleRun", ...]


@dataclass(frozen=True)
class ExampleRun:
    """One example on one release."""

    trial: Trial
    version: str
    packages: tuple[str, ...]
    preloaded: tuple[str, ...]


@dataclass(frozen=True)
class FaultTask:
    """One known fault to prove."""

    page_id: str
    path: Path
    fault: Fault
    trial: Trial


def faults_to_prove(
    guides: Sequence[Chosen], asked: Sequence[str], *, only_changed: bool
) -> list[FaultTask]:
    """A fault is proven on its own two releases, so asking for any other leaves it out."""
    return [
        FaultTask(entry.id, file.path, fault, trial)
        for entry, file in guides
        if (fault := entry.fault) and (not asked or fault.fixed_in in asked)
        for trial in fault.trials
        if not trial.needs and not (only_changed and entry.passes)
    ]


def plan(
    catalog: Catalog, guides: Sequence[Chosen], asked: Sequence[str], *, only_changed: bool
) -> Iterator[Task]:
    newest = cache(lambda package: newest_pin(package, offline_first=False).version)
    for entry, file in (each for each in guides if not each[0].fault):
        library, guide = catalog.library(entry), file.record
        known = _known(catalog, library)
        usual = library.verify.releases or tuple(known[-1:])
        own = guide.run_on or (usual if guide.needs else _having(entry, usual, known))
        if not own:
            say(f"{file.path}: not run: no sources.yml says which package and release to install")
            continue
        wanted = [newest(library.package) if each == "latest" else each for each in asked]
        # On a site of several libraries, only the first has releases that no guide names.
        is_first = "latest" in asked or library.package == next(iter(catalog.packages))
        narrowed = _narrowing(wanted, usual if is_first else ())
        runs = tuple(
            _run(trial, version, library)
            for trial in guide.trials
            for version in narrowed(trial.run_on or own)
            if not trial.needs and not (only_changed and version in entry.passed[trial.key])
        )
        if runs or narrowed(own):
            everywhere = (*own, *narrowed(own), *(v for t in guide.trials for v in t.run_on))
            yield Task(entry, file, library, tuple(dict.fromkeys(everywhere)), runs)


def chosen_guides(catalog: Catalog, names: Sequence[str]) -> list[Chosen]:
    guides = [(entry, entry.guide) for entry in catalog.entries if entry.guide]
    paths = [file.path.resolve() for _, file in guides]
    picked: set[int] = set()
    for name in names:
        place = Path(name).resolve()
        found = {
            n
            for n, (entry, file) in enumerate(guides)
            if name in (entry.id, file.record.id) or paths[n].is_relative_to(place)
        }
        if not found:
            raise ErrdexError(f"{name}: is not a guide's file, folder or id")
        picked |= found
    return [guide for n, guide in enumerate(guides) if n in picked or not names]


def _known(catalog: Catalog, library: Library) -> list[str]:
    harvest = catalog.package_harvests.get(library.package)
    harvested = [release.version for release in harvest.releases[:1]] if harvest else []
    return [pin.version for pin in library.releases] or harvested


def _having(entry: Entry, usual: tuple[str, ...], known: list[str]) -> tuple[str, ...]:
    """Return the usual releases that have the error, or else the newest that had it."""
    had = [version for version in known if version in entry.releases]
    return tuple(v for v in usual if not had or v in had or v not in known) or tuple(had[-1:])


def _narrowing(wanted: list[str], usual: tuple[str, ...]) -> Callable[[Sequence[str]], list[str]]:
    """Make a filter of wanted releases. One newer than the usual ones runs what their newest runs."""

    def stands_for(version: str) -> str:
        return min([version, *usual[-1:]], key=Version)

    return lambda own: [v for v in wanted if v in own or stands_for(v) in own] if wanted else [*own]


def _run(trial: Trial, version: str, library: Library) -> ExampleRun:
    neighbours = library.verify.neighbours
    needs_them = bool(imported(trial.code, neighbours))
    packages = requirements(library, version, with_neighbours=needs_them)
    example = Example.split(trial.code)
    modules = (*library.top_modules[:1], *neighbours, *library.verify.preload)
    preloaded = imported(example.setup if example else trial.code, modules, at_once=True)
    return ExampleRun(trial, version, packages, preloaded)
