"""The file `fingerprints/<package>.tsv`: its releases, then each source file's weave.

`match/fingerprints.py` describes a weave. The releases stand in the order in which they were added.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from errdex.data.documents import read_text
from errdex.data.sources import Library
from errdex.errors import ErrdexError
from errdex.harvest.release import is_library_code
from errdex.match.fingerprints import WIDTH, line_hash, runs
from errdex.packages.archives import contents
from errdex.support.cache import write_whole
from errdex.support.progress import command_line

HEADER = "errdex-fingerprints\t1"

_hash = lru_cache(maxsize=500_000)(line_hash)


@dataclass
class Fingerprints:
    releases: list[str] = field(default_factory=list)
    weaves: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class _Line:
    digest: str
    born: int
    died: int = 0


def read_fingerprints(path: Path) -> Fingerprints:
    header, *rows = [line.split("\t") for line in read_text(path).splitlines() if line.strip()] or [
        []
    ]
    if "\t".join(header) != HEADER or not rows or {len(row) for row in rows} != {2}:
        raise ErrdexError(
            f"{path}: not a table of fingerprints in the format that this errdex reads. "
            f"Delete it and run: {command_line('update', '--data', path.parent.parent)}"
        )
    return Fingerprints(rows[0][1].split(), {row[0]: row[1] for row in rows[1:]})


def add_fingerprints(job: tuple[Library, Path, Fingerprints, Sequence[tuple[str, Path]]]) -> None:
    """Write a table with more releases, each given with its archive."""
    library, path, old, archives = job
    count = len(old.releases)
    files = {name: _lines(weave, count) for name, weave in old.weaves.items()}
    last: dict[str, bytes | None] = dict.fromkeys(files)
    for number, (_, archive) in enumerate(archives, count):
        found = contents(archive, library.top_modules).sources
        sources = {
            p: s for p, s in found.items() if p.endswith(".py") and is_library_code(library, p)
        }
        for name in sources.keys() | files.keys():
            if (source := sources.get(name, b"")) != last.get(name):
                hashes = [_hash(line.decode()) for line in source.splitlines()]
                files[name], last[name] = _woven(files.get(name, []), hashes, number), source
    releases = " ".join([*old.releases, *(release for release, _ in archives)])
    rows = (f"{name}\t{_weave(lines)}" for name, lines in sorted(files.items()) if lines)
    path.parent.mkdir(exist_ok=True)
    write_whole(path, "\n".join([HEADER, f"releases\t{releases}", *rows, ""]).encode())


def _lines(weave: str, count: int) -> list[_Line]:
    return [
        _Line(hashes[at : at + WIDTH], born, died % count)
        for born, died, hashes in runs(weave, count)
        for at in range(0, len(hashes), WIDTH)
    ]


def _woven(lines: list[_Line], hashes: list[str], release: int) -> list[_Line]:
    """End the lines that a release has lost, and put its new ones in."""
    alive = [at for at, line in enumerate(lines) if not line.died]
    changes = SequenceMatcher(None, [lines[at].digest for at in alive], hashes).get_opcodes()
    for kind, start, end, first, last in reversed(changes):
        if kind != "equal":
            for at in alive[start:end]:
                lines[at].died = release
            place = alive[end - 1] + 1 if end else 0
            lines[place:place] = [_Line(each, release) for each in hashes[first:last]]
    return lines


def _weave(lines: list[_Line]) -> str:
    return " ".join(
        f"{born}{f'-{died}' if died else ''}:{''.join(line.digest for line in run)}"
        for (born, died), run in groupby(lines, lambda line: (line.born, line.died))
    )
