"""A checkup says what does not fit in an environment, and gives the command that mends it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypedDict

from errdex.answer.finder import Finder
from errdex.answer.installed import installed
from errdex.answer.rows import AnswerRow, install_rows
from errdex.answer.text import laid_out
from errdex.doctor.cure import Needs, cure
from errdex.doctor.declared import declared
from errdex.doctor.interpreter import environment_of
from errdex.errors import ErrdexError
from errdex.match.compatibility import Compatibility, compared
from errdex.match.diagnosis import python_range
from errdex.match.environment import Environment
from errdex.match.index import Page
from errdex.match.plan import Goal, best_plans
from errdex.match.rules import RELEASE_WORDS
from errdex.match.situation import Situation, situation_of
from errdex.support.progress import listed, plural, printable

MOST_FAULTS = 10


class KnownFault(TypedDict):
    id: str
    package: str
    fixedIn: str
    title: str
    silent: bool


@dataclass(frozen=True)
class Checkup:
    """The manual describes each field."""

    problems: list[str]
    commands: list[str]
    python: list[str] | None
    notes: list[str]
    unchecked: list[str]
    releases: dict[str, str]
    interpreter: str
    faults: list[KnownFault]

    @property
    def status(self) -> int:
        return 1 if self.problems else 2 if self.unchecked else 0

    def text(self) -> str:
        have = ", ".join(f"{name} {version}" for name, version in self.releases.items())
        verdict = plural(len(self.problems), "problem") if self.problems else "all fits"
        rows = [
            AnswerRow("Have", have),
            *(AnswerRow(f"{n}.", each) for n, each in enumerate(self.problems, 1)),
        ]
        rows += (
            *(AnswerRow("Note", each) for each in (*self.notes, *self.unchecked)),
            *install_rows(self.commands, ""),
            *self._fault_rows(),
        )
        return printable("\n".join([f"errdex: {verdict} in {self.interpreter}", *laid_out(rows)]))

    def _fault_rows(self) -> Iterator[AnswerRow]:
        if self.faults:
            yield AnswerRow("Bugs", RELEASE_WORDS["faults"])
        for each in self.faults[:MOST_FAULTS]:
            fixed = f"{each['package']} before {each['fixedIn']}"
            yield AnswerRow("-", f"{fixed}: {each['title']} (`errdex show {each['id']}`)")
        if rest := self.faults[MOST_FAULTS:]:
            yield AnswerRow("", f"`--json` lists {len(rest)} more.")


def check_up(
    finder: Finder, python: str | None, paths: Sequence[Path], folders: Sequence[Path]
) -> Checkup:
    """`paths` hold code that must work there too, and `folders` the tables of names for that."""
    if not (table := finder.compatibility()):
        raise ErrdexError(
            "The data has no tables of releases, so there is nothing to check against."
        )
    environment = environment_of(python)
    packages = installed(environment.folders, {}, environment.python)

    def situation_by(table: Compatibility) -> Situation:
        found = situation_of(packages, (), "", None, table, finder.matcher.load)
        return replace(found, listed=frozenset(name for name, _ in packages))

    situation = situation_by(table)
    stated, needs = declared(environment, situation, table), Needs()
    if paths or stated.users:
        from errdex.doctor.code import NeedFinder  # Slow to import, as are its tables to read.

        needs = NeedFinder(environment, situation, table, folders).needs(paths, stated.users)
        if (wider := table.including(needs.reaches)) is not table:
            table, situation = wider, situation_by(wider)
    if not (needs.wants or any(table.packages[n].kind == "library" for n in situation.releases)):
        raise ErrdexError(
            f"{environment.executable}: has none of the libraries that errdex knows. "
            "Activate the right environment, or name its Python with --python."
        )
    found, commands = cure(situation, stated, needs, table)
    known = Environment(situation, table, finder.matcher.load)
    newest = _newest_stack(needs, table) if any(map(Path.is_dir, paths)) else ""
    return Checkup(
        [*found.problems, *stated.problems, *needs.problems],
        commands,
        list(found.python) if found.python else None,
        list(filter(None, [_newer(situation, table), *needs.notes, newest, found.note])),
        needs.unchecked,
        {"python": environment.python, **{n: situation.versions[n] for n in situation.releases}},
        environment.executable,
        [_known_fault(hit.page, finder) for hit in finder.matcher.faults(known)],
    )


def _known_fault(page: Page, finder: Finder) -> KnownFault:
    package, _, fixed = page.fault
    title = finder.advice(page.id).title
    return KnownFault(
        id=page.id, package=package, fixedIn=fixed, title=title, silent=page.is_silent
    )


def _newer(situation: Situation, table: Compatibility) -> str:
    own = ((table.packages[name], version) for name, version in situation.versions.items())
    newer = [situation.described(p) for p, version in own if compared(version, p.releases[-1]) > 0]
    return f"The tables end before {listed(newer)}, so what has changed since is not seen." * bool(
        newer
    )


def _newest_stack(needs: Needs, table: Compatibility) -> str:
    goal = Goal(table.pythons, {}, needs.wants, needs.spares, needs.clashes)
    if not (plans := best_plans(goal, table) if table.core and needs.wants else []):
        return ""
    core = table.packages[table.core].described(1 << plans[0].moved[table.core])
    pythons = python_range(plans[0].pythons)
    return f"The newest stack for this code, after any edits above, is that of {core}, for Python {pythons}."
