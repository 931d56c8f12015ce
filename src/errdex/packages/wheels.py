"""Fetching wheels once, from the user's own package index, and checking them against their pins."""

from contextlib import suppress
from pathlib import Path

from errdex.data.sources import Pin
from errdex.errors import ErrdexError
from errdex.packages.archives import is_whole_archive, sha256
from errdex.support.cache import cache_folder, write_whole
from errdex.support.progress import say


def fetch_wheel(package: str, pin: Pin) -> Path:
    """Return the wheel of a pinned release. A damaged copy in the cache is fetched again."""
    path = _cached(package, pin.version)
    if not _is_sound(path, pin):
        _download(package, pin)
    return path


def _is_sound(path: Path, pin: Pin) -> bool:
    if pin.sha256:
        return path.exists() and sha256(path.read_bytes()) == pin.sha256
    return is_whole_archive(path)


def newest_pin(package: str, *, offline_first: bool) -> Pin:
    """Pin the newest release, or with `offline_first` the one last fetched as that."""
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
    """Put the wheel of a pinned or else the newest release into the cache, and return its version.

    Wheels are only read, so one for any Python or platform will do.
    """
    from errdex.packages import index  # Its HTTP client is slow to import.

    wanted = f"{package}=={pin.version}" if pin else package
    say(f"Downloading {wanted}")
    try:
        files = index.files_of(package, skip_unreachable=True)
    except ErrdexError as error:
        raise ErrdexError(
            f"Could not download {wanted}: {error}\n"
            "  Check the network and the package's name. To work offline, save a pinned release's "
            f"wheel as {_cached(package, pin.version if pin else 'VERSION')}, or pass --no-harvest."
        ) from None
    pin = pin or Pin(version=index.newest_version(files))
    path, own = _cached(package, pin.version), index.files_of_release(files, pin.version)
    wheels = [file for file in own if file.link.is_wheel]
    if not wheels:
        lack = "only a source archive, and errdex reads wheels" if own else "no such release"
        has_wheel = any(file.link.is_wheel for file in files)
        raise ErrdexError(
            f"Could not download {package}=={pin.version}: the package index has {lack}."
            + f" Its newest release with a wheel is {index.newest_version(files)}." * has_wheel
            + f"\n  Pin another release, or save a wheel of it as {path}."
        )
    hashes = []
    for wheel in [each for each in wheels if each.may_have_hash(pin.sha256)] or wheels[:1]:
        hashes.append(sha256(content := wheel.download()))
        if pin.sha256 in (None, hashes[-1]):
            write_whole(path, content)
            return pin.version
    raise ErrdexError(
        f"sources.yml: {wanted}: the downloaded wheel has the sha256 hash {hashes[0]}, not the "
        f"pinned {pin.sha256}. Check which index pip uses before you change the pin."
    )
