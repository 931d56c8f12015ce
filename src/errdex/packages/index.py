"""Listing and downloading releases, from the package index that pip's settings name.

pip itself cannot do this: it runs a source archive's `setup.py` even to download it.
"""

import ast
import logging
import ssl
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeVar

import httpx2
from packaging.specifiers import Specifier
from packaging.utils import parse_wheel_filename
from packaging.version import Version
from unearth import Link, PackageFinder, TargetPython
from unearth.auth import MultiDomainBasicAuth
from unearth.evaluator import Evaluator
from unearth.fetchers import PyPIClient

from errdex.errors import ErrdexError
from errdex.packages.archives import is_whole_archive, sha256
from errdex.support.cache import cache_folder, write_whole

T = TypeVar("T")

PIPS_DEFAULT_INDEX = "https://pypi.org/simple/"
PIP_SECTIONS = ("global", "download", ":env:")
"""Later sections override earlier ones."""
PREFERRED_PYTHON = TargetPython((3, 13))
"""Wheels for this Python come first, so that every Python pins the same wheel of a release."""
RETRIES = 2


@cache
def _finder() -> PackageFinder:
    # Without -P, Python would look for `pip` and its imports in the working folder first.
    run = subprocess.run([sys.executable, "-P", "-m", "pip", "config", "list"], capture_output=True)
    listed = dict(line.split("=", 1) for line in run.stdout.decode().splitlines() if "=" in line)
    settings: dict[str, str] = {
        key.removeprefix(f"{section}."): ast.literal_eval(value)
        for section in PIP_SECTIONS
        for key, value in listed.items()
        if key.startswith(f"{section}.")
    }
    indexes = [settings.get("index-url", PIPS_DEFAULT_INDEX)]
    indexes += settings.get("extra-index-url", "").split()
    tls = httpx2.create_ssl_context()
    if "cert" in settings:
        tls = ssl.create_default_context(cafile=settings["cert"])
    if "client-cert" in settings:
        tls.load_cert_chain(settings["client-cert"])
    client = PyPIClient(
        verify=tls,
        auth=MultiDomainBasicAuth(prompting=False, index_urls=indexes),
        trusted_hosts=settings.get("trusted-host", "").split(),
        proxy=settings.get("proxy") or None,
        timeout=60,
    )
    finder = PackageFinder(
        client,  # type: ignore[arg-type]  # It does not fit unearth's own protocol.
        index_urls=indexes,
        find_links=settings.get("find-links", "").split(),
        ignore_compatibility=True,
    )
    if settings.get("no-index", "").lower() in ("1", "true", "yes", "on"):
        finder.sources = [source for source in finder.sources if source["type"] != "index"]
    logging.getLogger("unearth").setLevel(logging.ERROR)  # It warns of each index that lacks one.
    return finder


def _retried(request: Callable[[], T]) -> T:
    for _ in range(RETRIES):
        with suppress(httpx2.HTTPError):
            return request()
    return request()


def _get(url: str) -> bytes:
    response = _finder().session.get(url)
    response.raise_for_status()
    return response.content


@dataclass(frozen=True)
class Published:
    """A wheel or a source archive on the index."""

    package: str
    version: str
    link: Link

    def may_have_hash(self, digest: str | None) -> bool:
        """Say whether a hash agrees with what the index promises, if it promises any."""
        return not digest or digest in (self.link.hash_option or {}).get("sha256", [digest])

    def download(self) -> bytes:
        link, url = self.link, self.link.url_without_fragment
        try:
            content = link.file_path.read_bytes() if link.is_file else _retried(lambda: _get(url))
        except (httpx2.HTTPError, OSError) as error:
            raise ErrdexError(f"Could not download {link.filename}: {error}") from None
        if not self.may_have_hash(sha256(content)):
            raise ErrdexError(f"{link.filename} does not have the hash that the index gives for it")
        return content

    def suitability(self) -> int:
        """Rank a wheel as the preferred Python would. A file that it cannot install gets 0."""
        evaluator = Evaluator(self.package, PREFERRED_PYTHON, allow_yanked=True)
        if not (self.link.is_wheel and evaluator.evaluate_link(self.link)):
            return 0
        tags, known = parse_wheel_filename(self.link.filename)[3], PREFERRED_PYTHON.supported_tags()
        return len(known) - next(rank for rank, tag in enumerate(known) if tag in tags)


def files_of(package: str, *, skip_unreachable: bool = False) -> list[Published]:
    """List every file of a package, for any Python and platform, yanked or not."""
    found: list[Published] = []
    problem, finder = None, copy(_finder())
    for source in _finder().sources:  # unearth gives up on all of them when one is unreachable.
        finder.sources = [source]
        try:
            listed = _retried(lambda: list(finder.find_all_packages(package, allow_yanked=True)))
            found += (Published(package, str(Version(f.version or "0")), f.link) for f in listed)
        except (httpx2.HTTPError, ValueError) as error:
            problem = f"Could not list the releases of {package}: {error}"
    if not found or (problem and not skip_unreachable):
        raise ErrdexError(
            problem or f"The package index has no {package}. Check pip's index settings."
        )
    return found


def newest_version(files: list[Published]) -> str:
    """Prefer a release with a wheel, then a final one, then one for the preferred Python."""

    def merit(file: Published) -> tuple[bool, bool, bool, Version]:
        version = Version(file.version)
        is_final = not (file.link.is_yanked or version.is_prerelease)
        return file.link.is_wheel, is_final, file.suitability() > 0, version

    return max(files, key=merit).version


def files_of_release(files: list[Published], version: str) -> list[Published]:
    """Return the files of one release, the most suitable first."""
    own = (file for file in files if Specifier(f"=={version}").contains(file.version, True))
    return sorted(own, key=lambda f: (f.link.is_yanked, -f.suitability(), f.link.filename))


def published(package: str) -> list[Published]:
    """List the final releases, oldest first, each by the file that is best to read."""
    files = files_of(package)
    files.sort(key=lambda each: (not each.link.is_yanked, each.link.is_wheel, each.link.filename))
    best = {Version(each.version): each for each in files}
    return [best[each] for each in sorted(best) if not each.is_prerelease and not each.local]


def fetch(file: Published) -> Path:
    """Return a local copy of a file. A damaged copy in the cache is fetched again."""
    if file.link.is_file:
        return file.link.file_path
    path = cache_folder("archives") / Path(file.link.filename).name
    if not (is_whole_archive(path) and file.may_have_hash(sha256(path.read_bytes()))):
        write_whole(path, file.download())
    return path
