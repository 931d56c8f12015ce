"""The readers of Node, Java, Rust and Go share this code."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from errdex.match.message import Message
from errdex.match.rules import Bounds


@dataclass(frozen=True)
class Trace:
    """A trace is the lines from `start` to before `end`, and their messages. A cause follows its wrapper."""

    start: int
    end: int
    messages: Sequence[Message]


def runs(lines: Sequence[str], pattern: re.Pattern[str]) -> Iterator[tuple[int, int]]:
    """Yield the start and the end of each stretch of lines that all fit a pattern."""
    start = 0
    for n in range(len(lines) + 1):
        if n == len(lines) or not pattern.match(lines[n]):
            if start < n:
                yield start, n
            start = n + 1


def heading(
    lines: Sequence[str], first: int, end: int, pattern: re.Pattern[str]
) -> tuple[int, str, str]:
    """Return the line, class and text of the message that stands before the frames at `end`.

    The pattern's one group is the class. Without one, the message is the last line that has text.
    """
    above = range(end - 1, max(first, end - Bounds.message_lines) - 1, -1)
    for n in above:
        if found := pattern.search(lines[n]):
            return n, found[1], "\n".join([lines[n][found.end() :], *lines[n + 1 : end]]).strip()
    return next(((n, "", lines[n].strip()) for n in above if lines[n].strip()), (end, "", ""))
