"""Keeping a folder equal to a set of generated files, and touching nothing else in it."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

MANIFEST = ".generated"
"""In `docs/`, lists what `scripts/build_pages.py` wrote there."""
Content = str | bytes | Iterator[str] | None
"""A file that may be huge comes in pieces, and is always written. None means unchanged."""


class Mirror:
    def __init__(self, folder: Path, files: Iterable[str] = ()) -> None:
        self.folder = folder
        self.hashes = dict.fromkeys(files, "")

    def sync(self, files: Iterable[tuple[str, Content]]) -> tuple[list[str], list[str]]:
        """Write what changed and delete what is no longer listed; give both."""
        stale, changed = dict.fromkeys(self.hashes), []
        for name, content in files:
            stale.pop(name, None)
            if content is None:
                continue
            raw = content.encode() if isinstance(content, str) else content
            hashed = content_hash(raw) if isinstance(raw, bytes) else ""
            if not hashed or self.hashes.get(name) != hashed:
                path = self.folder / name
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("wb") as file:
                    file.writelines([raw] if isinstance(raw, bytes) else map(str.encode, raw))
                self.hashes[name] = hashed
                changed.append(name)
        for name in stale:
            del self.hashes[name]
            remove(self.folder, name)
        return changed, list(stale)


def content_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def remove(folder: Path, name: str) -> None:
    """Delete a file, and the folders that this leaves empty."""
    (folder / name).unlink(missing_ok=True)
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()


def generated_in(docs: Path) -> list[str]:
    manifest = docs / MANIFEST
    names = manifest.read_text(encoding="utf-8").split("\n") if manifest.exists() else []
    return [
        name for name in names if name and not name.startswith("/") and ".." not in name.split("/")
    ]


def written_files(folders: Iterable[Path]) -> dict[str, bytes]:
    """The files that people keep in some folders. A later folder's file hides an earlier one's."""
    files = {}
    for folder in folders:
        generated = {MANIFEST, *generated_in(folder)}
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder).as_posix()
            if name not in generated and path.is_file():
                files[name] = path.read_bytes()
    return files
