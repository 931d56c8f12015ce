"""This module reads Go's panics."""

from collections.abc import Iterator, Sequence

from errdex.match.message import Frame, Message
from errdex.match.rules import PATTERNS as P
from errdex.match.traces.trace import Trace, heading


def go_traces(lines: Sequence[str]) -> Iterator[Trace]:
    done = 0
    for first, line in enumerate(lines):
        if not P["goRoutine"].match(line):
            continue
        start, name, text = heading(lines, done, first, P["goHeader"])
        end, frames = first + 1, []
        # Each call takes two lines: the function with its package, then the file.
        while end + 1 < len(lines) and (place := P["goPlace"].match(lines[end + 1])):
            if call := P["goCall"].match(lines[end]):
                frames.append(_frame(call[1], place[1].replace("\\", "/")))
            end += 2
        # Of the other goroutines that a crash lists, none has a message.
        message = Message(P["goAside"].sub("", text), name, tuple(reversed(frames)))
        yield Trace(start, end, [message] if text else [])
        done = end


def _frame(package: str, path: str) -> Frame:
    """A module that is not named by its repository is known by its name without the host."""
    if package == "main":
        return Frame("go", path)
    root = P["goNoise"].sub("", package).replace("%2e", ".")
    return Frame("go", path, f"{root}/{path.rpartition('/')[2]}")
