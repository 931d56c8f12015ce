"""This module finds the names and keywords that some code needs and that given releases lack."""

import os
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import distributions
from pathlib import Path

from packaging.utils import canonicalize_name

from errdex.errors import ErrdexError
from errdex.match.names import absent
from errdex.releases.advice import Adviser
from errdex.releases.code import Code, code_files, read_code
from errdex.releases.history import Histories, History
from errdex.releases.table import Spans
from errdex.releases.timeline import keyword_changes, signature_in
from errdex.releases.uses import Use, imported_at_once, uses
from errdex.support.progress import listed

INSTALL_FOLDERS = ("site-packages", "dist-packages")


@dataclass(frozen=True)
class Need:
    """Some code needs a name or a keyword, which works in only these releases of a package."""

    package: str
    name: str
    spans: Spans


@dataclass
class Report:
    """A report holds what the check of one path found."""

    files: int = 0
    lacks: list[str] = field(default_factory=list)
    needs: dict[Need, str] = field(default_factory=dict)
    """Each need has the first place in the code that has it."""
    imports: set[str] = field(default_factory=set)
    """What may be the modules that the code surely imports."""
    problems: list[str] = field(default_factory=list)
    """Each problem is something that should have been checked, and could not be."""
    notices: list[str] = field(default_factory=list)


class Releases:
    """This holds the version of each package to check against, and what the tables know of it."""

    def __init__(self, histories: Histories, versions: Mapping[str, str]) -> None:
        self.histories, self.versions = histories, versions
        self.known = cache(self._known)

    def _known(self, package: str) -> str | None:
        """Return the release of the table that a package is checked as."""
        version = self.versions.get(package)
        return self.histories[package].nearest_release(version) if version else None

    def version(self, top_module: str) -> str | None:
        history = self.histories.owner(top_module)
        return self.versions.get(history.package) if history else None

    def has(self, path: str) -> bool | None:
        history = self.histories.owner(path)
        if not (history and (release := self.known(history.package))):
            return None
        if history.missing(path, release):
            return False
        subject = history.name(path) or history.modules.get(path)
        return True if subject and history.covers(subject.spans, release) else None


def pinned(histories: Histories, pins: Sequence[str]) -> Releases:
    """Return the releases that words such as `jax==0.4.30` name."""
    packages = {canonicalize_name(package): package for package in histories}
    versions = {}
    for pin in pins:
        name, equals, version = (part.strip() for part in pin.partition("=="))
        package = packages.get(canonicalize_name(name))
        if not equals:
            raise ErrdexError(f"--with {pin}: write it as PACKAGE==VERSION")
        if package is None:
            raise ErrdexError(f"--with {pin}: only these have a table: {', '.join(histories)}")
        if histories[package].nearest_release(version) is None:
            raise ErrdexError(f"--with {pin}: {_unknown(histories[package], version)}")
        versions[package] = version
    return Releases(histories, versions)


def installed(histories: Histories, path: Path) -> Releases:
    """Return the releases that are installed beside `path`, or else those of the active environment."""
    whole = path.resolve()
    folders = [up for up in (whole, *whole.parents) if up.name in INSTALL_FOLDERS][:1]
    if not folders and (prefix := os.environ.get("VIRTUAL_ENV") or os.environ.get("CONDA_PREFIX")):
        folders = [*Path(prefix).glob("lib/*/site-packages"), Path(prefix, "Lib", "site-packages")]
    places = list(map(str, folders)) or sys.path
    found = {name: next(iter(distributions(name=name, path=places)), None) for name in histories}
    if not any(found.values()):
        raise ErrdexError(
            f"{path}: no release of {', '.join(histories)} is installed. "
            "Activate the code's environment, or pass --with PKG==VER."
        )
    return Releases(histories, {name: each.version for name, each in found.items() if each})


def _unknown(history: History, version: str) -> str:
    return (
        f"{history.package} {version} is not in the table of names, "
        f"which runs from {history.releases[0]} to {history.releases[-1]}"
    )


def check(path: Path, releases: Releases) -> Report:
    report = Report()
    for file in code_files(path, report.problems):
        try:
            code = read_code(file)
        except ErrdexError as error:
            report.problems += error.problems
            continue
        report.problems += filter(None, [code.syntax_problem()])
        report.imports.update(imported_at_once(code.source.encode(), ""))
        examine(code, releases, report)
    if not report.files:
        raise ErrdexError(*report.problems or [f"{path}: holds no Python file or notebook"])
    return report


def examine(code: Code, releases: Releases, report: Report, *, at_import: bool = False) -> None:
    """Add one file to a report. With `at_import`, only what importing the file meets is looked at."""
    every = uses(code.source.encode(), frozenset(releases.histories.owners), releases)
    found = [use for use in every if not (at_import and (use.is_deferred or use.keyword))]
    report.files += 1
    report.lacks += _lacks(code, found, releases)
    for use in found:
        if history := releases.histories.owner(use.path):
            need = _need(history, use.path, use.module, use.keyword)
            report.needs.setdefault(need, code.place(use.line))


def _need(history: History, path: str, module: str, keyword: str) -> Need:
    name = history.name(path)
    if keyword and name and (spans := keyword_changes(history, name).get(keyword)):
        return Need(history.package, f"{path}({keyword}=)", spans)
    stubs = history.within(name.raises) if name and not (module or path in history.modules) else ()
    having = set(history.within(history.having(path, module))).difference(stubs)
    return Need(history.package, path, history.spans(having))


def note_gaps(report: Report, releases: Releases) -> None:
    """Say in a report which packages could not be checked, or not in full."""
    used = {need.package for need in report.needs}
    for package, version in releases.versions.items():
        history = releases.histories[package]
        if not (known := releases.known(package)):
            noted = report.problems if package in used else report.notices
            noted.append(f"Not checked: {_unknown(history, version)}")
        elif history.release(version) is None:
            report.notices.append(
                f"{package} {version} is newer than the table of names, so it was checked as "
                f"{known}. What has changed since is not seen."
            )
    if unknown := sorted(used - set(releases.versions)):
        noted = report.notices if any(map(releases.known, used)) else report.problems
        noted.append(f"Not checked: the code uses {listed(unknown)}. Name a release with --with.")


def _lacks(code: Code, found: Sequence[Use], releases: Releases) -> list[str]:
    lacks: dict[str, None] = {}
    broken_imports: set[str] = set()
    for use in found:
        history = releases.histories.owner(use.path)
        if not (history and (release := releases.known(history.package))):
            continue
        adviser = Adviser(history, history.package)
        name = history.missing(use.path, release, use.module)
        if name is None:
            said = _fault(use, adviser, release)
        elif use.keyword or (name in broken_imports and not use.module):
            continue
        else:
            broken_imports |= {name} if use.module else set()
            words = _advice(name, f"{use.module}.".startswith(f"{name}."), adviser)
            said = f"{name} is not in {history.package} {release}. {words}"
            said += _upgrade(code.path, name, releases.histories)
        if said:
            lacks[f"{code.place(use.line)}: {said}"] = None
    return list(lacks)


def _advice(name: str, is_module: bool, adviser: Adviser) -> str:
    history, (parent, _, spelling) = adviser.history, name.rpartition(".")
    if parent in history.private:
        return adviser.releases(history.private_name(parent, spelling))
    if subject := history.modules.get(name) if is_module else history.name(name):
        return adviser.of(subject)
    return absent(spelling, adviser.names_in(history.modules[parent]))["text"]


def _fault(use: Use, adviser: Adviser, release: str) -> str | None:
    """Say of a name that is there that it is only a stub, or no longer or not yet takes a keyword."""
    history = adviser.history
    name, where = history.name(use.path), f"{history.package} {release}"
    if name is None or use.module:
        return None
    if history.covers(name.raises, release) and use.path not in history.modules:
        return f"{name.path} only raises in {where}. {adviser.of(name)}"
    signature = signature_in(history, name, release) if use.keyword else None
    # A keyword that no release lists may be one that a decorator adds.
    if signature and not signature.takes(use.keyword):
        spans = keyword_changes(history, name).get(use.keyword)
        words = spans and adviser.releases(spans, "takes")
        return f"{name.path}({use.keyword}=) is not in {where}. {words}" if words else None
    return None


def _upgrade(file: Path, name: str, histories: Histories) -> str:
    """If a file is an installed library's, say which of its releases first does without the name."""
    parts = file.resolve().parts
    tops = [parts[at + 1] for at, part in enumerate(parts[:-1]) if part in INSTALL_FOLDERS]
    user = histories.owner(tops[-1]) if tops else None
    needs = user.needs_by_name([name.partition(".")[0]]).get(name) if user else ()
    if user and needs and (cured := user.after(needs[-1][1])):
        return f" {user.package} does without it from {cured}."
    return ""
