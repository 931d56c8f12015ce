"""Fetching wheels once, from the user's own package index, and checking them against their pins."""

import hashlib
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from packaging.version import Version

from errdex.data.sources import Pin
from errdex.errors import ErrdexError
from errdex.support.cache import cache_folder, is_whole_archive, write_whole
from errdex.support.progress import say

PYTHON_VERSION = "3.13"
"""What pip is told, so that every Python pins the same wheel of a release."""


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def fetch_wheel(package: str, pin: Pin) -> Path:
    """The wheel of a pinned release. A damaged copy in the cache is fetched again."""
    path = _cached(package, pin.version)
    if not _is_sound(path, pin):
        _download(package, pin)
    return path


def _is_sound(path: Path, pin: Pin) -> bool:
    if pin.sha256:
        return path.exists() and sha256(path.read_bytes()) == pin.sha256
    return is_whole_archive(path)


def newest_pin(package: str, *, offline_first: bool) -> Pin:
    """A pin for the newest release, or with `offline_first` for the one last fetched as that."""
    note = cache_folder("wheels") / f"{package}.newest"
    version = ""
    with suppress(FileNotFoundError, ValueError):
        version = Pin(version=note.read_text(encoding="utf-8")).version
    if not (offline_first and version and _cached(package, version).exists()):
        version = _download(package, None)
        write_whole(note, version.encode())
    return pinned(package, version)


def pinned(package: str, version: str) -> Pin:
    wheel = fetch_wheel(package, Pin(version=version))
    return Pin(version=version, sha256=sha256(wheel.read_bytes()))


def _cached(package: str, version: str) -> Path:
    return cache_folder("wheels") / f"{package}-{version}.whl"


def _download(package: str, pin: Pin | None) -> str:
    """Put a release's wheel into the cache, and give its version."""
    wanted = f"{package}=={pin.version}" if pin else package
    say(f"Downloading {wanted}")
    hashes = []
    for name, content in _wheels(package, pin, wanted):
        hashes.append(sha256(content))
        if pin is None or pin.sha256 in (None, hashes[-1]):
            version = pin.version if pin else name.split("-")[1]
            write_whole(_cached(package, version), content)
            return version
    raise ErrdexError(
        f"sources.yml: {wanted}: the downloaded wheel has the sha256 hash {hashes[0]}, not the "
        f"pinned {pin and pin.sha256}. Check which index pip uses before you change the pin."
    )


def _wheels(package: str, pin: Pin | None, wanted: str) -> Iterator[tuple[str, bytes]]:
    """The name and content of at least one wheel: pip's choice, then those for other machines."""
    with tempfile.TemporaryDirectory(dir=cache_folder("wheels")) as scratch:
        command = ["pip", "download", "--no-deps", "--only-binary=:all:", "--retries", "2"]
        command += ["--python-version", PYTHON_VERSION, "--dest", scratch, wanted]
        run = subprocess.run([sys.executable, "-P", "-m", *command], capture_output=True, text=True)
        chosen = [(wheel.name, wheel.read_bytes()) for wheel in Path(scratch).glob("*.whl")]
    yield from chosen
    try:
        yield from _listed_wheels(package, pin)
    except _Unlisted:
        if not chosen:
            cause = (run.stderr.strip().splitlines() or ["pip gave no reason"])[-1]
            raise ErrdexError(
                f"Could not download {wanted}: {cause}\n"
                "  Check the network, the package's name and pip's index settings. To work offline, "
                f"save a pinned release's wheel as {_cached(package, pin.version if pin else 'VERSION')}, "
                "or pass --no-harvest."
            ) from None


class _Unlisted(Exception):
    """The index cannot be reached, or has nothing of a package."""


def _listed_wheels(package: str, pin: Pin | None) -> Iterator[tuple[str, bytes]]:
    """Wheels are only read, so one for any Python or platform will do."""
    from errdex.packages import index  # Its HTTP client is slow to import.

    try:
        files = [(Version(f.version), f.link) for f in index.files_of(package) if f.version]
    except ErrdexError:
        files = []
    if not files:
        raise _Unlisted
    newest, _ = max(
        files, key=lambda f: (f[1].is_wheel, not (f[1].is_yanked or f[0].is_prerelease), f[0])
    )
    version = Version(pin.version) if pin else newest
    links = [link for each, link in files if each == version]
    wheels = sorted((link for link in links if link.is_wheel), key=lambda link: link.filename)
    if not wheels:
        lack = "only a source archive, and errdex reads wheels" if links else "no such release"
        has_wheel = any(link.is_wheel for _, link in files)
        raise ErrdexError(
            f"Could not download {package}=={version}: the package index has {lack}."
            + f" Its newest release with a wheel is {newest}." * has_wheel
            + f"\n  Pin another release, or save a wheel of it as {_cached(package, str(version))}."
        )
    sha = (pin.sha256 if pin else None) or ""
    fitting = [link for link in wheels if sha in (index.promised_hashes(link) or [sha])]
    for link in fitting or wheels[:1]:
        yield link.filename, index.download(link)
