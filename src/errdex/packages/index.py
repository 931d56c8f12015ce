"""The files that the user's own package index has for a package, by pip's settings."""

import ast
import hashlib
import logging
import ssl
import subprocess
import sys
from functools import cache

import httpx2
from unearth import Link, Package, PackageFinder
from unearth.fetchers import PyPIClient

from errdex.errors import ErrdexError

PIPS_DEFAULT_INDEX = "https://pypi.org/simple/"
PIP_SECTIONS = ("global", "download", ":env:")
"""Later ones override earlier ones."""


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
    is_offline = settings.get("no-index", "").lower() in ("1", "true", "yes", "on")
    logging.getLogger("unearth").setLevel(
        logging.ERROR
    )  # It warns of each index without a package.
    finder = PackageFinder(
        PyPIClient(  # type: ignore[arg-type]  # It does not fit unearth's own protocol.
            verify=ssl.create_default_context(cafile=settings["cert"])
            if "cert" in settings
            else True,
            trusted_hosts=settings.get("trusted-host", "").split(),
            proxy=settings.get("proxy") or None,
            timeout=60,
        ),
        index_urls=indexes,
        find_links=settings.get("find-links", "").split(),
        ignore_compatibility=True,
    )
    if is_offline:
        finder.sources = [source for source in finder.sources if source["type"] != "index"]
    return finder


def files_of(package: str) -> list[Package]:
    """Every wheel and source archive, for any Python and platform, yanked or not."""
    try:
        return list(_finder().find_all_packages(package, allow_yanked=True))
    except httpx2.HTTPError as error:
        raise ErrdexError(f"Could not list the releases of {package}: {error}") from None


def promised_hashes(link: Link) -> list[str]:
    """The sha256 hashes that the index gives for a file, if any."""
    return (link.hash_option or {}).get("sha256", [])


def fits_promise(link: Link, content: bytes) -> bool:
    promised = promised_hashes(link)
    return not promised or hashlib.sha256(content).hexdigest() in promised


def download(link: Link) -> bytes:
    if link.is_file:
        return link.file_path.read_bytes()
    try:
        response = _finder().session.get(link.url_without_fragment)
        response.raise_for_status()
    except httpx2.HTTPError as error:
        raise ErrdexError(f"Could not download {link.filename}: {error}") from None
    if not fits_promise(link, response.content):
        raise ErrdexError(f"{link.filename} does not have the hash that the index gives for it")
    return response.content
