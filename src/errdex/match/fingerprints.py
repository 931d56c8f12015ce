"""A frame gives a file, a line number and that line's text, and few releases have all three.

A file's weave holds a short hash of every line that any release had, in an order that suits them all.
It is runs of lines with spaces between. The run `3-7:hashes` is in the releases from the third to
before the seventh, counting from 0, and `3:hashes` is still in the last.
"""

from collections.abc import Iterator
from itertools import accumulate

from errdex.match.anchors import hashed
from errdex.match.compatibility import Compatibility, PackageTable, Releases, indexes
from errdex.match.index import Load
from errdex.match.message import Frame
from errdex.match.text import occurrences, squeeze

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/"
WIDTH = 3


def line_hash(line: str) -> str:
    """Hash a line's letters and digits, which survive any terminal."""
    number = hashed(squeeze(line), len(DIGITS) ** WIDTH)
    return "".join(DIGITS[number // len(DIGITS) ** n % len(DIGITS)] for n in range(WIDTH))


def prints_file(path: str, files: int) -> str:
    return f"prints/{hashed(path, files)}.json"


def runs(weave: str, count: int) -> Iterator[tuple[int, int, str]]:
    """Yield each run's first release, the one after its last, and its hashes. There are `count` releases."""
    for run in weave.split():
        life, _, hashes = run.partition(":")
        born, _, died = life.partition("-")
        yield int(born), int(died or count), hashes


def _walk(weave: str, count: int) -> Iterator[tuple[range, str, list[int]]]:
    """Yield each run's releases and hashes, and how many more lines precede it in each release than in the last."""
    steps = [0] * (count + 1)
    for born, died, hashes in runs(weave, count):
        yield range(born, died), hashes, steps
        steps[born] += len(hashes) // WIDTH
        steps[died] -= len(hashes) // WIDTH


def _weave(path: str, table: Compatibility, load: Load) -> str:
    weave: str = load(prints_file(path, table.print_files)).get(path, "")
    return weave


def fitting(frame: Frame, package: PackageTable, table: Compatibility, load: Load) -> Releases:
    """Return the releases that have a frame's line at its number."""
    number, code = frame.numbered
    if not (package.printed and number and squeeze(code)):
        return 0
    found, wanted = 0, line_hash(code)
    for life, hashes, steps in _walk(_weave(frame.installed, table, load), len(package.printed)):
        for at in occurrences(hashes, wanted) if wanted in hashes else ():
            before = list(accumulate(steps))
            fits = (n for n in life if before[n] * WIDTH + at == (number - 1) * WIDTH)
            found |= sum(1 << package.printed[n] for n in fits)
    return found


def moved_line(
    path: str,
    line: int,
    release: str,
    among: Releases,
    package: PackageTable,
    table: Compatibility,
    load: Load,
) -> tuple[str, int] | None:
    """Follow one release's line into the newest of some others that has it. Return that release and its number."""
    order = {index: n for n, index in enumerate(package.printed)}
    if (start := order.get(indexes(package.locate(release))[0])) is None:
        return None
    passed = 0
    for life, hashes, steps in _walk(_weave(path, table, load), len(order)):
        if start in life and passed + len(hashes) // WIDTH >= line:
            before = list(accumulate(steps))
            having = [n for n in indexes(among) if order.get(n) in life]
            if not having:
                return None
            return package.releases[having[-1]], before[order[having[-1]]] + line - passed
        passed += len(hashes) // WIDTH if start in life else 0
    return None
