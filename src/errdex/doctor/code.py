"""This module finds what some code needs of the libraries: its names, its requirements, and those of its imports."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement

from errdex.data.documents import read_text
from errdex.doctor.cure import Needs
from errdex.doctor.declared import meeting
from errdex.doctor.interpreter import PythonEnvironment
from errdex.errors import ErrdexError
from errdex.match.compatibility import Clash, Compatibility, PackageTable, Releases, indexes
from errdex.match.situation import Situation
from errdex.releases import scan
from errdex.releases.code import Code, read_code
from errdex.releases.history import Histories
from errdex.releases.uses import imported_at_once

PROJECT_FILES = ("requirements*.txt", "pyproject.toml", "setup.py", "setup.cfg", "environment.y*ml")
NEWER = (
    "errdex has no table of `{}`, so it suits the rest to it. A newer release of it may need less."
)
CLAUSE = r"(?:[<>]=?|[=!~]=) *\d[\w.*]*"
REQUIREMENT = re.compile(
    rf"""(?m)(?:^[ \t-]*|["'])([A-Za-z][\w.-]*(?:\[[\w, -]*\])? *{CLAUSE}(?: *, *{CLAUSE})*)"""
)


@dataclass(frozen=True)
class _Asked:
    """A name that some code uses, or a requirement that a project states."""

    words: str
    place: str
    releases: Releases
    is_name: bool


class NeedFinder:
    def __init__(
        self,
        environment: PythonEnvironment,
        situation: Situation,
        table: Compatibility,
        folders: Sequence[Path],
    ) -> None:
        """`folders` are the data folders that have the tables of names."""
        self.environment, self.situation, self.table = environment, situation, table
        paths = {path.stem: path for folder in folders for path in folder.glob("names/*.tsv")}
        tabled = [each for each in table.packages.values() if each.name in paths]
        owners = {top: each.name for each in tabled for top in each.modules}
        self.histories = Histories({each.name: paths[each.name] for each in tabled}, owners)
        self.releases = scan.Releases(
            self.histories, {n: v for n, v in situation.versions.items() if n in self.histories}
        )
        self.found = Needs()
        self.asked: dict[str, list[_Asked]] = defaultdict(list)

    def needs(self, paths: Sequence[Path], users: Iterable[str]) -> Needs:
        """`users` are the installed packages that require a library and have no table of their own."""
        others = {top for key in users for top in self.environment.top_modules(key)}
        for path in paths:
            report = scan.check(path, self.releases)
            self._add(report)
            self.found.unchecked += report.problems
            self.found.imports |= report.imports
            self._requirements(path)
        for module, code in self._installed_code(self.found.imports | others, others):
            self._installed(module, code)
        for name, asked in self.asked.items():
            self._settle(self.table.packages[name], asked)
        return self.found

    def _add(self, report: scan.Report) -> None:
        self.found.problems += report.lacks
        for need, place in report.needs.items():
            releases = self.table.packages[need.package].within(need.spans)
            self.asked[need.package].append(_Asked(need.name, place, releases, is_name=True))

    def _requirements(self, project: Path) -> None:
        for file in (each for pattern in PROJECT_FILES for each in sorted(project.glob(pattern))):
            try:
                text = re.sub(r"#.*", "", read_text(file))
            except ErrdexError as error:
                self.found.unchecked += error.problems
                continue
            for written in REQUIREMENT.findall(text):
                with suppress(InvalidRequirement):
                    if package := self.table.named((required := Requirement(written)).name):
                        asked = _Asked(
                            written, str(file), meeting(package, required), is_name=False
                        )
                        self.asked[package.name].append(asked)

    def _installed_code(
        self, imports: Iterable[str], others: set[str]
    ) -> Iterator[tuple[str, Code]]:
        """Yield the installed files that these imports reach, but for those that the tables have covered."""
        waiting, seen = sorted(imports), set()
        while waiting:
            module = waiting.pop()
            top = module.partition(".")[0]
            package = self.table.packages.get(self.histories.owners.get(top, ""))
            is_new = (
                package.name != self.table.core and module not in package.entries
                if package
                else top in others
            )
            if module not in seen and is_new and (file := self.environment.module_file(module)):
                seen.add(module)
                with suppress(ErrdexError):
                    yield module, (code := read_code(file))
                    inside = module if file.stem == "__init__" else module.rpartition(".")[0]
                    waiting += (
                        module.rpartition(".")[0],
                        *imported_at_once(code.source.encode(), inside),
                    )

    def _installed(self, module: str, code: Code) -> None:
        """A library with a table can move away from what it lacks. For any other, the rest must suit it."""
        report = scan.Report()
        scan.examine(code, self.releases, report, at_import=True)
        if not (name := self.histories.owners.get(module.partition(".")[0])):
            self._add(report)
            if (
                report.lacks
                and (note := NEWER.format(module.partition(".")[0])) not in self.found.notes
            ):
                self.found.notes.append(note)
            return
        own = self.table.packages[name]
        for need in (each for each in report.needs if each.package != name):
            other = self.table.packages[need.package]
            needing = self.histories[name].needs_by_name(other.modules).get(need.name, ())
            releases = own.within(needing) | self.situation.releases.get(name, 0)
            lacking = other.every & ~other.within(need.spans)
            self.found.clashes.append(
                Clash(name, releases, other.name, lacking, "lacks", need.name)
            )

    def _settle(self, package: PackageTable, asked: list[_Asked]) -> None:
        """Want the releases that serve the most of what is asked. The rest takes an edit."""
        found, have = self.found, self.situation.releases.get(package.name, 0)
        possible = have | self.table.usable(package)
        served = Counter(n for each in asked for n in indexes(each.releases & possible))
        best = max(indexes(possible), key=lambda n: (served[n], have >> n & 1, n), default=0)
        # A package that is neither there nor imported may be an optional one.
        is_needed = bool(have) or any(each.is_name for each in asked)
        bounds = found.wants if is_needed else found.spares
        bounds[package.name] = package.every
        if is_needed and not have:
            found.problems.append(f"The code needs {package.title}, which is not installed.")
        for each in asked:
            opening = f"{each.place}: `{each.words}`"
            if each.releases >> best & 1:
                bounds[package.name] &= each.releases
                if have & ~each.releases and not each.is_name:
                    found.problems.append(
                        f"{opening} rules out {self.situation.described(package)}."
                    )
                continue
            rest = " and suits the rest of the code" * bool(each.releases & possible)
            lack = f"no release of {package.title} that can still be installed{rest}"
            if not each.is_name:
                found.notes.append(f"{opening} is met by {lack}. Leave that line out.")
            else:  # For an installed release, the scan has said that it lacks the name.
                (found.notes if have else found.problems).append(
                    f"{opening} is in {lack}. Only an edit helps."
                )
