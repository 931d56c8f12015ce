"""This module asks the package index which releases can be installed, and on which Pythons."""

from collections import defaultdict
from collections.abc import Sequence

from packaging.specifiers import SpecifierSet
from packaging.utils import parse_wheel_filename
from packaging.version import Version

from errdex.errors import ErrdexError
from errdex.packages.index import Published, files_of
from errdex.stacks.files import Listed
from errdex.stacks.members import StackMembers

PLATFORM = "linux", "x86_64"
CANDIDATES = [f"3.{minor}" for minor in range(6, 40)]


def listing(members: StackMembers) -> dict[str, dict[str, Listed]]:
    """List every member. Only the Pythons that the core's runtime has wheels for count."""
    runtime = _releases(members.runtime, CANDIDATES)
    pythons = [each for each in CANDIDATES if any(each in r.pythons for r in runtime.values())]
    libraries = (members.core, *members.settings.compiled, *members.neighbours)
    plugins = (package for each in members.settings.plugins for package in each.packages)
    wanted = dict.fromkeys((members.runtime, *plugins), "")
    wanted |= {each.package: f">={(each.names and each.names.since) or 0}" for each in libraries}
    wanted |= {each.package: each.releases for each in members.settings.optional}
    return {package: _releases(package, pythons, own) for package, own in wanted.items()}


def _releases(package: str, pythons: Sequence[str], specifier: str = "") -> dict[str, Listed]:
    wanted, files = SpecifierSet(specifier), defaultdict(list)
    for file in files_of(package):
        if (version := Version(file.version)) in wanted and not version.is_prerelease:
            files[version].append(file)
    return {str(v): _listed(files[v], pythons) for v in sorted(files) if not v.local}


def _listed(files: Sequence[Published], pythons: Sequence[str]) -> Listed:
    """A source archive counts only where there is no wheel: one beside wheels needs a compiler."""
    wheels = [file for file in files if file.link.is_wheel]
    dates = (file.link.upload_time.date().isoformat() for file in files if file.link.upload_time)
    usable = [file for file in wheels or files if not file.link.is_yanked]
    # A second index may have the same file without its `requires-python`.
    required = SpecifierSet(next(filter(None, (file.link.requires_python for file in files)), ""))
    allowed = (python for python in pythons if required.contains(f"{python}.99"))
    fitting = (python for python in allowed if any(_runs_on(file, python) for file in usable))
    if not (date := min(dates, default="")):
        raise ErrdexError(
            f"The package index gives no date for {files[0].link.filename}, and stacks need one"
        )
    return Listed(date, bool(wheels), tuple(fitting))


def _runs_on(file: Published, python: str) -> bool:
    return not file.link.is_wheel or any(
        tag.interpreter in ("py3", "cp" + python.replace(".", ""))
        and (tag.platform == "any" or all(part in tag.platform for part in PLATFORM))
        for tag in parse_wheel_filename(file.link.filename)[3]
    )
