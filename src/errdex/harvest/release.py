"""Harvesting one release of a library, from its wheel or from a git checkout."""

import io
import re
import subprocess
import tokenize
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

from errdex.data.licences import LICENCE_FILE
from errdex.data.sources import Library, Pin
from errdex.harvest import cpp
from errdex.harvest.deprecations import public_names, table_sites
from errdex.harvest.package import Package
from errdex.harvest.python import harvest_python
from errdex.harvest.site import Findings, Unread
from errdex.packages.archives import Metadata, read_archive

TEST_FILE = re.compile(
    r"(^|/)(tests?/|benchmarks?/|conftest\.py$|test_(?!util)[^/]*$)|^(docs|examples)/"
    r"|_(tests?|test_base|test_utils|benchmark)\.\w+$"
)
"""This matches tests, and whatever else a wheel may ship that no user's program runs."""
WHEEL_LICENCES = re.compile(r"^[^/]*\.dist-info/(licenses/(src/)?)?")
Read = Callable[[str], bytes]
COMMIT = re.compile(rb"\b[0-9a-f]{40}\b")


@dataclass(frozen=True, slots=True)
class Release:
    package: str
    version: str
    ref: str
    """The commit, or else the tag, that links point to."""
    licence: str = ""
    is_checkout: bool = False


@dataclass(frozen=True, slots=True)
class ReleaseHarvest:
    release: Release
    findings: Findings
    names: dict[str, list[str]]
    licences: dict[str, str]
    """The text of the licence files, by their folder. The package's own are in `.`."""


def is_library_code(library: Library, path: str) -> bool:
    """Say whether a file is read at all: it is no test, and `sources.yml` does not exclude it."""
    return not (TEST_FILE.search(path) or any(fnmatch(path, each) for each in library.exclude))


def harvest_wheel(library: Library, pin: Pin, wheel: Path) -> ReleaseHarvest:
    def is_wanted(path: str) -> bool:
        return (
            path.endswith(".py")
            or path == library.commit_file
            or bool(LICENCE_FILE.fullmatch(path))
        )

    found = read_archive(wheel, is_wanted)
    commit = COMMIT.search(found.get(library.commit_file or "", b""))
    ref = pin.ref or (
        commit[0].decode() if commit else library.tag.replace("{version}", pin.version)
    )
    release = Release(library.package, pin.version, ref, Metadata(found).licence())
    return _harvest(library, release, found, found.__getitem__, (".py",))


def harvest_checkout(library: Library, folder: Path) -> ReleaseHarvest:
    """Harvest the folders of a checkout that the wheels lack."""
    inside = (path for part in library.checkout for path in (folder / part).rglob("*"))
    above = {parent for part in library.checkout for parent in Path(part).parents}
    beside = (path for parent in above for path in (folder / parent).glob("*"))
    licences = (path for path in beside if LICENCE_FILE.fullmatch(path.name))
    found = {p.relative_to(folder).as_posix(): p for p in (*inside, *licences) if not p.is_dir()}
    commit = _git(folder, "rev-parse", "HEAD")
    prefix, _, suffix = library.tag.partition("{version}")
    tag = _git(folder, "describe", "--tags", "--exact-match", "--match", f"{prefix}*{suffix}")
    version = tag.removeprefix(prefix).removesuffix(suffix) or commit[:7] or "checkout"
    release = Release(library.package, version, commit or "HEAD", is_checkout=True)
    return _harvest(
        library, release, found, lambda p: found[p].read_bytes(), (".py", *cpp.SUFFIXES)
    )


def _git(folder: Path, *arguments: str) -> str:
    if not (folder / ".git").exists():
        return ""
    run = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, text=True)
    return run.stdout.strip() if run.returncode == 0 else ""


def _licence_texts(paths: Iterable[str], read: Read) -> dict[str, str]:
    """Map folders to licence texts. A wheel keeps its folders' licences in `.dist-info/licenses/`."""
    texts: dict[str, dict[str, None]] = defaultdict(dict)
    for path in sorted(filter(LICENCE_FILE.fullmatch, paths)):
        folder = PurePosixPath(WHEEL_LICENCES.sub("", path)).parent
        with suppress(OSError):  # A checkout may have a link that leads nowhere.
            texts[str(folder)][read(path).decode(errors="replace").replace("\r\n", "\n")] = None
    return {folder: "\n\n".join(found) for folder, found in texts.items() if found}


def _harvest(
    library: Library,
    release: Release,
    paths: Collection[str],
    read: Read,
    suffixes: tuple[str, ...],
) -> ReleaseHarvest:
    files, unread = {}, []
    for path in sorted(p for p in paths if p.endswith(suffixes) and is_library_code(library, p)):
        try:
            raw = read(path)
            encoding = tokenize.detect_encoding(io.BytesIO(raw).readline)[0]
            files[path] = raw.decode(encoding).replace("\r\n", "\n").encode()
        except (OSError, SyntaxError, UnicodeError) as error:
            unread.append(Unread(path, 1, f"cannot be read: {error}", is_file=True))
    package = Package({path: source for path, source in files.items() if path.endswith(".py")})
    python = harvest_python(
        package, library.message_arguments, library.checks, library.message_holders
    )
    native = cpp.harvest_cpp({p: source for p, source in files.items() if not p.endswith(".py")})
    tables = tuple(table_sites(package, library.deprecation_tables))
    findings = Findings(
        python.sites + native.sites + tables,
        (*unread, *python.unread, *native.unread),
        python.seen + native.seen + len(tables),
    )
    names = public_names(package) if library.deprecation_tables else {}
    return ReleaseHarvest(release, findings, names, _licence_texts(paths, read))
