"""This module reads Rust's panics."""

from collections.abc import Iterator, Sequence

from errdex.match.message import Frame, Message
from errdex.match.rules import PATTERNS as P
from errdex.match.rules import Bounds
from errdex.match.traces.trace import Trace


def rust_traces(lines: Sequence[str]) -> Iterator[Trace]:
    for start, line in enumerate(lines):
        if not (panic := P["rustPanic"].search(line)):
            continue
        # Before Rust 1.73 the message stood in quotes, on the line that gives the place.
        end = start + 1
        most = min(start + 1 + Bounds.message_lines * (not panic[1]), len(lines))
        while end < most and not P["rustEnd"].search(lines[end]):
            end += 1
        text, calls = panic[1] or "\n".join(lines[start + 1 : end]).strip(), []
        while end < len(lines) and (row := P["rustBacktrace"].match(lines[end])):
            calls += [Frame("rust", "", f"{row[1]}/")] if row[1] else []
            end += 1
        yield Trace(start, end, [Message(text, "panic", (*reversed(calls), _frame(panic[2])))])


def _frame(place: str) -> Frame:
    path = place.replace("\\", "/")
    crate = P["rustCrate"].search(path)
    return Frame("rust", path, f"{crate[1] or crate[2]}/{path[crate.end() :]}" if crate else "")
