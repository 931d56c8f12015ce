"""This module finds the names and keywords that some code needs and that given releases lack."""

import os
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib.metadata import distributions
from pathlib import Path

from packaging.utils import canonicalize_name

from errdex.errors import ErrdexError
from errdex.match.names import absent
from errdex.releases.advice import Adviser
from errdex.releases.code import Code, code_files, read_code
from errdex.releases.history import Histories, History
from errdex.releases.timeline import keyword_changes, signature_in
from errdex.releases.uses import Use, uses
from errdex.support.progress import listed

INSTALL_FOLDERS = ("site-packages", "dist-packages")


@dataclass
class Report:
    """A report holds what the check of one path found."""

    files: int = 0
    lacks: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """Each problem is something that should have been checked, and could not be."""
    notices: list[str] = field(default_factory=list)


class Releases:
    """This holds the version of each package to check against, and what the tables know of it."""

    def __init__(self, histories: Histories, versions: Mapping[str, str]) -> None:
        self.histories, self.versions = histories, versions
        self.known = {
            package: release
            for package, version in versions.items()
            if (release := histories[package].nearest_release(version))
        }

    def version(self, top_module: str) -> str | None:
        history = self.histories.owner(top_module)
        return self.versions.get(history.package) if history else None

    def has(self, path: str) -> bool | None:
        history = self.histories.owner(path)
        if not (history and (release := self.known.get(history.package))):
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
    report, histories = Report(), releases.histories
    owners = {top: history for history in histories.values() for top in history.top_modules}
    used: set[str] = set()
    for file in code_files(path, report.problems):
        try:
            code = read_code(file)
        except ErrdexError as error:
            report.problems += error.problems
            continue
        report.files += 1
        report.problems += filter(None, [code.syntax_problem()])
        found = uses(code.source.encode(), frozenset(owners), releases)
        used |= {owners[use.path.partition(".")[0]].package for use in found}
        report.lacks += _lacks(code, found, releases)
    if not report.files:
        raise ErrdexError(*report.problems or [f"{path}: holds no Python file or notebook"])
    _note_gaps(report, releases, used)
    return report


def _note_gaps(report: Report, releases: Releases, used: set[str]) -> None:
    for package, version in releases.versions.items():
        history = releases.histories[package]
        if package not in releases.known:
            noted = report.problems if package in used else report.notices
            noted.append(f"Not checked: {_unknown(history, version)}")
        elif history.release(version) is None:
            report.notices.append(
                f"{package} {version} is newer than the table of names, so it was checked as "
                f"{releases.known[package]}. What has changed since is not seen."
            )
    if unknown := sorted(used - set(releases.versions)):
        noted = report.notices if used & set(releases.known) else report.problems
        noted.append(f"Not checked: the code uses {listed(unknown)}. Name a release with --with.")


def _lacks(code: Code, found: Sequence[Use], releases: Releases) -> list[str]:
    lacks: dict[str, None] = {}
    broken_imports: set[str] = set()
    for use in found:
        history = releases.histories.owner(use.path)
        if not (history and (release := releases.known.get(history.package))):
            continue
        adviser = Adviser(history, history.package)
        name = history.missing(use.path, release, use.module)
        if name is None:
            said = _fault(use, adviser, release)
        elif use.keyword or (name in broken_imports and not use.module):
            continue
        else:
            broken_imports |= {name} if use.module else set()
            is_module = f"{use.module}.".startswith(f"{name}.")
            subject = history.modules.get(name) if is_module else history.name(name)
            parent, _, spelling = name.rpartition(".")
            members = adviser.names_in(history.modules[parent])
            words = adviser.of(subject) if subject else absent(spelling, members)["text"]
            said = f"{name} is not in {history.package} {release}. {words}"
            said += _upgrade(code.path, name, releases.histories)
        if said:
            lacks[f"{code.place(use.line)}: {said}"] = None
    return list(lacks)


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
    needs = user.needs(name) if user else ()
    if user and needs and (cured := user.after(needs[-1][1])):
        return f" {user.package} does without it from {cured}."
    return ""
