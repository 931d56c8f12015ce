"""Checking guides: running their examples, looking for their names, and storing the outcomes."""

import json
import queue
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from pathlib import Path

from errdex.data.example import Outcome, Verified
from errdex.data.folder import Data, read_verified
from errdex.data.sources import Library
from errdex.errors import ErrdexError
from errdex.match.matcher import Matcher
from errdex.project import Inputs
from errdex.search.files import matcher_for
from errdex.support.cache import write_whole
from errdex.support.parallel import workers
from errdex.support.progress import plural, say, track
from errdex.verify.environments import environment, requirements
from errdex.verify.faults import prove_faults
from errdex.verify.interpreter import Interpreter
from errdex.verify.names import recommended_names
from errdex.verify.plan import ExampleRun, Task, chosen_guides, faults_to_prove, plan
from errdex.verify.rules import judge_example

Job = tuple[Task, ExampleRun]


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
    guides = chosen_guides(catalog, chosen)
    tasks = list(plan(catalog, guides, releases, only_changed=only_changed))
    faults = faults_to_prove(guides, releases, only_changed=only_changed)
    verifier = _Verifier(matcher_for(catalog), timeout)
    misnamed = verifier.misnamed(tasks)
    jobs = [(task, run) for task in tasks for run in task.runs]
    outcomes: dict[str, dict[str, Outcome]] = defaultdict(dict)
    problems = [f"{path}: {problem}" for path, problem in misnamed.items()]
    try:
        for (task, run), outcome in track(verifier.outcomes(jobs), "Running examples", len(jobs)):
            path = task.file.path
            if not outcome.passed:
                problems.append(f"{path}: {run.trial.name} on {run.version}: {outcome.problem}")
            elif path in misnamed:
                outcome = Outcome(hash=outcome.hash, passed=False, problem=misnamed[path])
            outcomes[run.trial.key][run.version] = outcome
        proofs = prove_faults(faults, catalog.tables, verifier.matcher, timeout)
        for each, outcome in zip(faults, track(proofs, "Proving faults", len(faults)), strict=True):
            outcomes[each.trial.key][each.fault.fixed_in] = outcome
            if not outcome.passed:
                problems.append(f"{each.path}: {outcome.problem}")
    finally:
        if store:
            _store(store, outcomes, data)
    passed = sum(outcome.passed for each in outcomes.values() for outcome in each.values())
    say(
        f"Checked {plural(len(tasks) + len(faults), 'guide')}: "
        f"{passed:,} of {plural(len(jobs) + len(faults), 'example run')} passed"
    )
    if problems or verifier.problems:
        raise ErrdexError(*sorted(problems), *verifier.problems)


class _Verifier:
    """The verifier reports an environment that cannot be made, and goes on with the others."""

    def __init__(self, matcher: Matcher, timeout: float) -> None:
        self.matcher = matcher
        self.timeout = timeout
        self.pythons: dict[tuple[str, ...], Path | None] = {}
        self.problems: list[str] = []

    def _python(self, packages: tuple[str, ...]) -> Path | None:
        if packages not in self.pythons:
            try:
                self.pythons[packages] = environment(packages)
            except ErrdexError as error:
                self.pythons[packages] = None
                self.problems += error.problems
        return self.pythons[packages]

    def outcomes(self, jobs: list[Job]) -> Iterator[tuple[Job, Outcome]]:
        """Run the jobs. Those with the same imports follow each other, to share an interpreter."""

        def setting(job: Job) -> tuple[tuple[str, ...], tuple[str, ...], str]:
            return job[1].packages, job[1].preloaded, job[0].library.package

        ready = sorted((job for job in jobs if self._python(job[1].packages)), key=setting)
        todo = iter(ready)
        done: queue.SimpleQueue[tuple[Job, Outcome] | Exception] = queue.SimpleQueue()

        def work() -> None:
            try:
                for _, group in groupby(todo, setting):
                    for result in self._run_alike(group):
                        done.put(result)
            except Exception as error:
                done.put(error)

        # They are daemons so that an interrupt ends errdex, which in turn ends each example.
        for _ in range(workers()):
            threading.Thread(target=work, daemon=True).start()
        for _ in ready:
            if isinstance(result := done.get(), Exception):
                raise result
            yield result

    def _run_alike(self, jobs: Iterator[Job]) -> Iterator[tuple[Job, Outcome]]:
        task, run = first = next(jobs)
        python = self.pythons[run.packages]
        assert python
        variables = task.library.verify.environment
        with Interpreter(python, variables, run.preloaded, self.timeout) as runner:
            for task, run in chain([first], jobs):
                yield (task, run), judge_example(task.entry, run.trial, runner, self.matcher)

    def misnamed(self, tasks: Sequence[Task]) -> dict[Path, str]:
        """Map each guide to a problem if it recommends names that none of its releases has."""
        unfound = [recommended_names(t.entry, t.file.record, t.library) for t in tasks]
        asking: dict[tuple[str, str], list[int]] = defaultdict(list)
        for n, task in enumerate(tasks):
            for version in task.releases:
                asking[task.library.package, version].append(n)
        # The releases that most guides use go first, which leaves little to ask of the others.
        for (_, version), numbers in sorted(asking.items(), key=lambda item: -len(item[1])):
            if names := sorted(set().union(*(unfound[n] for n in numbers))):
                missing = self._missing(tasks[numbers[0]].library, version, names)
                for n in numbers:
                    unfound[n] &= missing
        return {
            task.file.path: f"recommends {', '.join(sorted(names))}, not found in {' or '.join(task.releases)}"
            for task, names in zip(tasks, unfound, strict=True)
            if names
        }

    def _missing(self, library: Library, version: str, names: list[str]) -> set[str]:
        python = self._python(requirements(library, version, with_neighbours=False))
        if python is None:
            return set()
        with Interpreter(python, library.verify.environment, (), self.timeout) as runner:
            missing = runner.missing(names)
        if missing is None:
            self.problems.append(f"Looking for names in {library.package} {version} failed")
        return set(missing or ())


def _store(path: Path, fresh: dict[str, dict[str, Outcome]], data: Data) -> None:
    """Add to the stored outcomes, and drop those of edited examples and deleted guides."""
    old = read_verified(path).examples if path.exists() else {}
    examples = {}
    for trial in (trial for file in data.guides.values() for trial in file.record.trials):
        both = old.get(trial.key, {}) | fresh.get(trial.key, {})
        if current := {version: o for version, o in both.items() if o.hash == trial.hash}:
            examples[trial.key] = current
    stored = Verified(examples=examples).model_dump(by_alias=True, exclude_defaults=True) | {
        "format": 1
    }
    text = json.dumps(stored, indent=1, sort_keys=True, ensure_ascii=False)
    write_whole(path, f"{text}\n".encode())
