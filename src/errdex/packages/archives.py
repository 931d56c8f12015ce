"""Reading a wheel or a source archive, without unpacking or running it."""

import hashlib
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import Distribution
from pathlib import Path
from typing import NoReturn

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from errdex.errors import ErrdexError

METADATA = re.compile(r"[^/]+\.dist-info/METADATA|PKG-INFO|(src/)?[^/]+\.egg-info/requires\.txt")
DAMAGE = (OSError, EOFError, ValueError, RuntimeError, zlib.error)
LONGEST_LICENCE_NAME = 50


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def read_archive(archive: Path, is_wanted: Callable[[str], object]) -> dict[str, bytes]:
    """Return the metadata and the wanted files, by their path below the archive's top folder."""
    return dict(_members(archive, lambda path: is_wanted(path) or METADATA.fullmatch(path)))


def is_whole_archive(archive: Path) -> bool:
    """Say whether an archive exists and unpacks to its end."""
    with suppress(ErrdexError):
        return sum(1 for _ in _members(archive, bool)) > 0
    return False


def _members(archive: Path, is_wanted: Callable[[str], object]) -> Iterator[tuple[str, bytes]]:
    def inside(name: str) -> str:
        return name if archive.suffix == ".whl" else name.partition("/")[2]

    try:
        if archive.suffix in (".whl", ".zip"):
            with zipfile.ZipFile(archive) as zipped:
                names = (name for name in zipped.namelist() if is_wanted(inside(name)))
                yield from ((inside(name), zipped.read(name)) for name in names)
            return
        with tarfile.open(archive) as tar:
            for member in tar:
                path = inside(member.name)
                if member.isfile() and is_wanted(path) and (file := tar.extractfile(member)):
                    yield path, file.read()
            tar.fileobj.read(-1)  # The checksum comes after the last member.
    except (tarfile.TarError, zipfile.BadZipFile, *DAMAGE) as error:
        raise ErrdexError(f"{archive}: cannot be read: {error}") from None


class Metadata(Distribution):
    """What the files of an archive declare about their package."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = {Path(path).name: files[path] for path in filter(METADATA.fullmatch, files)}

    def read_text(self, filename: str) -> str:
        return self._files.get(filename, b"").decode(errors="replace")

    def locate_file(self, path: object) -> NoReturn:
        raise FileNotFoundError(path)

    def licence(self) -> str:
        """Return the licence's name. The `License` field may hold its whole text instead."""
        values = self.metadata.get_all
        classified = (
            c.split(" :: ")[-1] for c in values("Classifier", []) if c.startswith("License")
        )
        names = [*values("License-Expression", []), *values("License", []), *classified]
        return next((name for name in names if 0 < len(name) < LONGEST_LICENCE_NAME), "")

    def _requirements(self) -> Iterator[Requirement]:
        for line in self.requires or ():
            with suppress(InvalidRequirement):
                yield Requirement(line)

    def specifiers(self) -> dict[str, str]:
        """Return the specifier of each package that is required without an extra.

        Of several, which are then for different Pythons, the one for the oldest is taken.
        """
        plain = (each for each in self._requirements() if "extra" not in str(each.marker))
        ordered = sorted(plain, key=_lowest, reverse=True)
        return {canonicalize_name(each.name): str(each.specifier) for each in ordered}

    def lowest_named(self, package: str) -> Version | None:
        """Return the lowest version of a package that any requirement names, also under an extra."""
        own = (r for r in self._requirements() if canonicalize_name(r.name) == package)
        return min((_lowest(each) for each in own if each.specifier), default=None)


def _lowest(required: Requirement) -> Version:
    floors = (each for each in required.specifier if each.operator in (">", ">=", "==", "~="))
    return min((Version(each.version.removesuffix(".*")) for each in floors), default=Version("0"))


@dataclass(frozen=True)
class Contents:
    sources: dict[str, bytes]
    """Python files and stubs, by their path once installed."""
    metadata: Metadata


def contents(archive: Path, top_modules: Sequence[str]) -> Contents:
    files = read_archive(archive, lambda path: path.endswith((".py", ".pyi")))
    sources = {
        path.removeprefix("src/"): content.decode(errors="replace").encode()
        for path, content in files.items()
        if path.removeprefix("src/").split("/")[0].removesuffix(".py") in top_modules
    }
    return Contents(sources, Metadata(files))
