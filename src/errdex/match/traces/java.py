"""This module reads the JVM's stack traces."""

from collections.abc import Iterator, Sequence

from errdex.match.message import Frame, Message
from errdex.match.rules import PATTERNS as P
from errdex.match.traces.trace import Trace, heading, runs


def java_traces(lines: Sequence[str]) -> Iterator[Trace]:
    done, outer = 0, tuple[Frame, ...]()
    for first, end in runs(lines, P["javaFrame"]):
        start, name, text = heading(lines, done, first, P["javaHeader"])
        places = [
            place for line in reversed(lines[first:end]) if (place := P["javaFrame"].match(line))
        ]
        # `... 2 more` stands for the outermost frames of the error that wraps this one.
        shared = outer[: int(places[0][3] or 0)]
        frames = shared + tuple(_frame(place[1], place[2]) for place in places if place[1])
        has_cause = any(map(P["javaCause"].match, lines[end : end + 1]))
        if P["javaSuppressed"].match(lines[start]):
            yield Trace(start, end, [Message(text, name, frames, "aside", has_cause)])
        elif frames or name:
            yield Trace(start, end, [Message(text, name, frames, "final", has_cause)])
            outer = frames
        done = end


def _frame(method: str, file: str) -> Frame:
    *package, _, function = method.split(".")
    path = "/".join([*package, file])
    return Frame("java", path, path if package else "", function)
