"""Choosing which examples run on which releases, running them, and storing the outcomes."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from packaging.version import Version

from errdex.cache import write_whole
from errdex.catalog.entry import Catalog, Entry
from errdex.harvest.wheels import newest_pin
from errdex.match.data import matcher_data
from errdex.match.matcher import Matcher
from errdex.parallel import workers
from errdex.problems import ErrdexError
from errdex.progress import plural, say, track
from errdex.project import Inputs
from errdex.read.example import Outcome, Verified
from errdex.read.folder import read_verified
from errdex.read.record import Guide
from errdex.read.sources import Library
from errdex.verify.interpreter import Interpreter, interpreter
from errdex.verify.rules import judge_example, recommended_names


@dataclass(frozen=True)
class Task:
    entry: Entry
    guide: Guide
    path: Path
    library: Library
    releases: tuple[str, ...]
    """Where it is checked this time."""
    is_complete: bool
    """Whether those are all the releases that it applies to."""

    @property
    def code(self) -> str | None:
        return None if self.guide.needs else self.guide.example_fix


def verify_guides(
    inputs: Inputs,
    chosen: Sequence[str],
    releases: Sequence[str],
    *,
    only_changed: bool,
    write: bool,
    timeout: float,
) -> None:
    store = inputs.own_folder() / "verified.json" if write else None
    data = inputs.read()
    catalog = inputs.catalog(data)
    tasks = list(_tasks(catalog, chosen, releases))
    matcher = Matcher(matcher_data(catalog, ""))
    runs = [
        (task, version)
        for task in tasks
        for version in task.releases
        if task.code and not (only_changed and version in task.entry.passes)
    ]
    needed = {
        (task.entry.repo, version): task.library for task in tasks for version in task.releases
    }
    pythons = {key: interpreter(library, key[1], timeout) for key, library in needed.items()}

    def run(job: tuple[Task, str]) -> Outcome:
        task, version = job
        return judge_example(
            task.entry, task.code or "", pythons[task.entry.repo, version], matcher
        )

    misnamed = _misnamed(tasks, pythons)
    outcomes: dict[str, dict[str, Outcome]] = defaultdict(dict)
    problems = [
        f"{task.path}: {misnamed[task.guide.id]}" for task in tasks if task.guide.id in misnamed
    ]
    pool = ThreadPoolExecutor(workers())
    try:
        for (task, version), outcome in zip(
            runs, track(pool.map(run, runs), "Running examples", len(runs)), strict=True
        ):
            if not outcome.passed:
                problems.append(f"{task.path}: on {version}: {outcome.problem}")
            elif task.guide.id in misnamed:
                outcome = Outcome(hash=outcome.hash, passed=False, problem=misnamed[task.guide.id])
            outcomes[task.guide.id][version] = outcome
    finally:
        pool.shutdown(cancel_futures=True)
        if store:
            _store(store, outcomes, set(data.guides))
    passed = sum(outcome.passed for each in outcomes.values() for outcome in each.values())
    say(
        f"Checked {plural(len(tasks), 'guide')}: {passed:,} of {plural(len(runs), 'example run')} passed"
    )
    if problems:
        raise ErrdexError(*problems)


def _tasks(catalog: Catalog, chosen: Sequence[str], asked: Sequence[str]) -> Iterator[Task]:
    guides = [(entry, entry.guide) for entry in catalog.entries if entry.guide]
    picked: set[str] = set()
    for name in chosen:
        found = {
            e.id
            for e, g in guides
            if name in (e.id, g.record.id) or g.path.resolve().is_relative_to(Path(name).resolve())
        }
        if not found:
            raise ErrdexError(f"{name}: is not a guide's file, folder or id")
        picked |= found
    newest = cache(lambda package: newest_pin(package, offline_first=False).version)
    for entry, filed in guides:
        library, guide = catalog.libraries[entry.repo], filed.record
        if chosen and entry.id not in picked:
            continue
        harvest = catalog.harvests.get(entry.repo)
        known = [pin.version for pin in library.releases] or [
            r.version for r in (harvest.releases if harvest else ())
        ][:1]
        usual = library.verify.releases or tuple(known[-1:])
        if not (usual or guide.run_on):
            say(f"{filed.path}: not run: no sources.yml says which package and release to install")
            continue
        wanted = tuple(
            newest(library.package) if version == "latest" else version for version in asked
        )
        own = guide.run_on or _having(entry, usual, known)
        # A release that is newer than the usual ones runs what the newest of those runs.
        releases = (
            tuple(
                v
                for v in wanted
                if v in own
                or (
                    v not in usual
                    and usual
                    and usual[-1] in own
                    and Version(v) > Version(usual[-1])
                )
            )
            if wanted
            else own
        )
        if releases:
            yield Task(
                entry, guide, filed.path, library, releases, not wanted or set(own) <= set(releases)
            )


def _having(entry: Entry, usual: tuple[str, ...], known: list[str]) -> tuple[str, ...]:
    """The usual releases that have the error, or else the newest that had it."""
    had = [version for version in known if version in entry.releases]
    if not had or not entry.guide or entry.guide.record.needs:
        return usual
    return tuple(v for v in usual if v in had or v not in known) or tuple(had[-1:])


def _misnamed(
    tasks: Sequence[Task], pythons: Mapping[tuple[str, str], Interpreter]
) -> dict[str, str]:
    """By guide: the names that it recommends and that none of its releases has."""
    names = {
        task.guide.id: recommended_names(task.entry, task.guide, task.library) for task in tasks
    }
    missing = {}
    for (repo, version), python in pythons.items():
        asked = {
            n
            for task in tasks
            if task.entry.repo == repo and version in task.releases
            for n in names[task.guide.id]
        }
        result = python.run({"names": sorted(asked)})
        if "failure" in result:
            raise ErrdexError(f"Looking for names in {repo} {version} {result['failure']}")
        missing[repo, version] = set(result["missing"])
    return {
        task.guide.id: f"recommends {', '.join(sorted(nowhere))}, not found in {' or '.join(task.releases)}"
        for task in tasks
        if (
            nowhere := names[task.guide.id].intersection(
                *(missing[task.entry.repo, v] for v in task.releases)
            )
        )
        and task.is_complete
    }


def _store(path: Path, outcomes: dict[str, dict[str, Outcome]], guide_ids: set[str]) -> None:
    """Add to the stored outcomes, and drop those of edited examples and deleted guides."""
    examples = {}
    old = read_verified(path).examples if path.exists() else {}
    for guide_id in guide_ids & {*old, *outcomes}:
        fresh = outcomes.get(guide_id, {})
        hashes = {outcome.hash for outcome in fresh.values()}
        examples[guide_id] = {
            v: o for v, o in old.get(guide_id, {}).items() if not hashes or o.hash in hashes
        } | fresh
    stored = Verified(examples=examples).model_dump(exclude_defaults=True) | {"format": 1}
    write_whole(
        path, (json.dumps(stored, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode()
    )
