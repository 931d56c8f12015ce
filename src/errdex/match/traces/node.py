"""This module reads Node's stack traces."""

from collections.abc import Iterator, Sequence

from errdex.match.message import Frame, Message
from errdex.match.rules import PATTERNS as P
from errdex.match.traces.trace import Trace, heading, runs


def node_traces(lines: Sequence[str]) -> Iterator[Trace]:
    blocks = list(runs(lines, P["nodeFrame"]))
    done = 0
    for (first, end), (following, _) in zip(blocks, [*blocks[1:], (0, 0)], strict=False):
        start, name, text = heading(lines, done, first, P["nodeHeader"])
        places = (P["nodeFrame"].match(line) for line in reversed(lines[first:end]))
        frames = tuple(_frame(place[1]) for place in places if place and place[1])
        has_cause = any(map(P["nodeCause"].match, lines[end:following]))
        if frames or name:
            # Above an uncaught error, Node quotes the line that threw it and points at that.
            carets = (n for n in range(max(start - 2, done), start) if P["caret"].match(lines[n]))
            start = max(next(carets, start + 2) - 2, done)
            yield Trace(start, end, [Message(text, name, frames, has_cause=has_cause)])
        done = end


def _frame(place: str) -> Frame:
    path = place.replace("\\", "/")
    _, folder, inside = path.rpartition("node_modules/")
    return Frame("node", path, inside if folder else "")
