"""Fetching wheels once, from the user's own package index, and checking them against their pins."""

import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path

from errdex.cache import cache_folder
from errdex.problems import ErrdexError
from errdex.progress import say
from errdex.read.sources import Pin

PYTHON_VERSIONS = ("3.13", "3.14", "3.11")
"""Wheels are only read, so pip is told whichever Python a release accepts."""


def sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def fetch_wheel(package: str, pin: Pin) -> Path:
    """The wheel of a pinned release. A damaged copy in the cache is fetched again."""
    path = cache_folder("wheels") / f"{package}-{pin.version}.whl"
    if not (path.exists() and pin.sha256 in (None, sha256(path))):
        _download(package, pin)
    return path


def newest_pin(package: str, *, offline_first: bool) -> Pin:
    """A pin for the newest release, or with `offline_first` for the one last fetched as that."""
    note = cache_folder("wheels") / f"{package}.newest"
    if not (offline_first and note.exists()):
        note.write_text(_download(package, None), encoding="utf-8")
    return pinned(package, note.read_text(encoding="utf-8"))


def pinned(package: str, version: str) -> Pin:
    return Pin(version=version, sha256=sha256(fetch_wheel(package, Pin(version=version))))


def _download(package: str, pin: Pin | None) -> str:
    """Put a release's wheel into the cache, and give its version."""
    wanted = f"{package}=={pin.version}" if pin else package
    folder = cache_folder("wheels")
    say(f"Downloading {wanted}")
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        for python in PYTHON_VERSIONS:
            command = ["pip", "download", "--no-deps", "--only-binary=:all:", "--retries", "2"]
            command += ["--python-version", python, "--dest", scratch, wanted]
            run = subprocess.run([sys.executable, "-m", *command], capture_output=True, text=True)
            if "python" not in run.stderr.lower() or run.returncode == 0:
                break
        wheel = next(Path(scratch).glob("*.whl"), None)
        if wheel is None:
            cause = (run.stderr.strip().splitlines() or ["pip gave no reason"])[-1]
            raise ErrdexError(
                f"Could not download {wanted}: {cause}\n"
                "  Check the network and pip's index settings, and try again. To work offline, "
                f"save the wheel as {folder / wanted.replace('==', '-')}.whl, or pass --no-harvest."
            )
        if pin and pin.sha256 not in (None, found := sha256(wheel)):
            raise ErrdexError(
                f"sources.yml: {wanted}: the downloaded wheel has the sha256 hash {found}, not the "
                f"pinned {pin.sha256}. Check which index pip uses before you change the pin."
            )
        version = pin.version if pin else wheel.name.split("-")[1]
        wheel.replace(folder / f"{package}-{version}.whl")
    return version
