"""This module reads Python's tracebacks, as CPython, IPython and rich print them."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from errdex.match.message import Frame, Message
from errdex.match.rules import PATTERNS as P
from errdex.match.rules import Bounds
from errdex.match.text import lower


def python_messages(lines: list[str]) -> list[Message]:
    """Return the messages in some lines, in the order in which they were printed."""
    reader = _Reader()
    for line in lines:
        for piece in _unfolded(line):
            reader.read(piece)
    return [
        Message(
            "\n".join(draft.lines).strip(),
            draft.error_class,
            tuple(_frame(*each) for each in draft.frames),
            "aside" if draft.is_aside else "final",
        )
        for draft in reader.drafts
    ]


def _frame(path: str, function: str, code: list[str], number: int) -> Frame:
    root = P["packageRoot"].match(path)
    return Frame("python", path, path[root.end() :] if root else "", function, tuple(code), number)


def _unfolded(line: str) -> Iterator[str]:
    """Break a traceback that lost its line breaks at its frames and exceptions."""
    frames = list(P["inlineFrame"].finditer(line))
    if not frames or (len(frames) == 1 and not line.replace(frames[0][0], "").strip(" |")):
        yield line
        return
    yield line[: frames[0].start()]
    for frame, end in zip(frames, [*(f.start() for f in frames[1:]), len(line)], strict=True):
        yield frame[0]
        rest = line[frame.end() : end]
        if headers := _headers(rest):
            yield rest[headers[0][0] :]
        elif end == len(line):
            yield ". " + rest  # Source and a message without a class, which cannot be told apart.


def _headers(line: str) -> list[tuple[int, int]]:
    """Return the span of each `SomeError: ` in a line."""
    spans = []
    for found in P["header"].finditer(line):
        colon = found.start() + found[0].index(":")
        name = P["dottedEnd"].search(line[max(colon - Bounds.line, 0) : colon])
        spans.append((colon - len(name[0] if name else ""), found.end()))
    return spans


@dataclass
class _Draft:
    is_aside: bool = False
    """The message was printed while the program shut down."""
    error_class: str = ""
    frames: list[tuple[str, str, list[str], int]] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)


class _Reader:
    """The reader sorts lines into frames, quoted source and messages."""

    def __init__(self) -> None:
        self.drafts = [_Draft()]
        self.frame_indent: int | None = None
        """The last frame's indent is kept while the lines that follow may be its quoted source."""

    def read(self, line: str) -> None:
        indent = len(line) - len(line.lstrip(" |"))
        if frame := P["frame"].match(line):
            if not self.drafts[-1].error_class and self.drafts[-1].frames:
                self.drafts[-1].lines.clear()  # Source that was wrapped to the margin.
            path = next(filter(None, frame.groups()), "").replace("\\", "/")
            function, number = P["function"].search(line), P["frameLine"].search(line)
            found = function[1] if function else "", list[str](), int(number[1]) if number else 0
            self._start().frames.append((path, *found))
            self.frame_indent = indent
            return
        if self.frame_indent is not None:
            if P["quoted"].match(line) or P["raise"].match(line) or indent > self.frame_indent:
                self.drafts[-1].frames[-1][2].append(line)
                return
            self.frame_indent = None
            if (name := P["anyHeader"].match(line)) and not _headers(name[0]):
                self._name(name[0])  # It stays in the text, as it may be the message's own start.
        if P["raise"].match(line):
            return
        done = 0
        for boundary in P["boundary"].finditer(line):
            self._add(line[done : boundary.start()])
            self._start().is_aside |= bool(boundary[1])
            done = boundary.end()
        self._add(line[done:])

    def _start(self) -> _Draft:
        """Return the message that frames or a class now belong to."""
        last = self.drafts[-1]
        if last.error_class or any(last.lines):
            self.drafts.append(_Draft(last.is_aside and not last.error_class))
        return self.drafts[-1]

    def _name(self, header: str) -> None:
        self._start().error_class = header.strip(" |:")

    def _add(self, line: str) -> None:
        done = 0
        for start, end in _headers(line):
            current, before = self.drafts[-1], line[done:start]
            is_warning = "warning" in lower(line[start:end])
            if done and not before:  # `FilteredStackTrace: TypeError: ...`
                current.error_class = ""
            elif current.error_class and before.endswith(": ") and not is_warning:
                continue  # A message that quotes another.
            elif current.frames and not current.error_class:
                current.lines.clear()
            elif before.strip(" "):
                current.lines.append(before)
            self._name(line[start:end])
            done = end
        if line[done:] or self.drafts[-1].lines:
            self.drafts[-1].lines.append(line[done:])
