"""Every release of a package on the user's own index, fetched once and never run.

pip cannot do this: it runs a source archive's `setup.py` even to download it.
"""

import re
import tarfile
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from email.parser import BytesHeaderParser
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version
from unearth import Link

from errdex.errors import ErrdexError
from errdex.packages.index import download, files_of, fits_promise
from errdex.support.cache import cache_folder, is_whole_archive, write_whole

METADATA = re.compile(r"[^/]+\.dist-info/METADATA|PKG-INFO|(src/)?[^/]+\.egg-info/requires\.txt")


@dataclass(frozen=True)
class Published:
    package: str
    version: str
    link: Link

    @property
    def yanked(self) -> bool:
        return self.link.is_yanked


@dataclass(frozen=True)
class Contents:
    sources: dict[str, bytes]
    """Python files and stubs, by their path once installed."""
    requires: dict[str, str]
    """The version specifier of each package that is required without an extra."""


def published(package: str) -> list[Published]:
    """The final releases, oldest first, each with the file that is best to read."""
    found = files_of(package)
    if not found:
        raise ErrdexError(f"The package index has no {package}. Check pip's index settings.")
    found.sort(key=lambda each: (not each.link.is_yanked, each.link.is_wheel, each.link.filename))
    best = {Version(each.version): each.link for each in found if each.version}
    return [
        Published(package, str(version), best[version])
        for version in sorted(best)
        if not version.is_prerelease and not version.local
    ]


def fetch(release: Published) -> Path:
    """A release's file. A damaged copy in the cache is fetched again."""
    link = release.link
    if link.is_file:
        return link.file_path
    path = cache_folder("archives") / Path(link.filename).name
    if not (is_whole_archive(path) and fits_promise(link, path.read_bytes())):
        write_whole(path, download(link))
    return path


def contents(archive: Path, top_modules: Sequence[str]) -> Contents:
    sources: dict[str, bytes] = {}
    requires: dict[str, str] = {}
    try:
        for path, content in _members(archive):
            installed = path.removeprefix("src/")
            if METADATA.fullmatch(path):
                requires |= _requirements(path, content)
            elif installed.split("/")[0].removesuffix(".py") in top_modules:
                sources[installed] = content.decode(errors="replace").encode()
    except (tarfile.TarError, zipfile.BadZipFile, EOFError) as error:
        raise ErrdexError(f"{archive}: cannot be read: {error}") from None
    return Contents(sources, requires)


def _members(archive: Path) -> Iterator[tuple[str, bytes]]:
    """Paths are given without the folder that a source archive wraps everything in."""

    def wanted(name: str) -> str | None:
        path = name if archive.suffix == ".whl" else name.partition("/")[2]
        return path if path.endswith((".py", ".pyi")) or METADATA.fullmatch(path) else None

    if archive.suffix in (".whl", ".zip"):
        with zipfile.ZipFile(archive) as zipped:
            yield from ((path, zipped.read(n)) for n in zipped.namelist() if (path := wanted(n)))
        return
    with tarfile.open(archive) as tar:
        for member in tar:
            if (
                member.isfile()
                and (path := wanted(member.name))
                and (file := tar.extractfile(member))
            ):
                yield path, file.read()


def _requirements(path: str, content: bytes) -> dict[str, str]:
    if path.endswith("requires.txt"):  # Its sections are for extras and markers.
        lines = re.split(r"(?m)^\[", content.decode(errors="replace"))[0].splitlines()
    else:
        lines = BytesHeaderParser().parsebytes(content).get_all("Requires-Dist", [])
    requires: dict[str, str] = {}
    for line in lines:
        try:
            requirement = Requirement(str(line))
        except InvalidRequirement:
            continue
        if "extra" not in str(requirement.marker):
            requires[canonicalize_name(requirement.name)] = str(requirement.specifier)
    return requires
