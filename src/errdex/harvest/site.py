"""What the harvest finds in one release."""

from dataclasses import dataclass

LINES_BEFORE = 9
MOST_LINES = 32


@dataclass(frozen=True, slots=True)
class Place:
    path: str
    line: int
    function: str


@dataclass(frozen=True, slots=True)
class Excerpt:
    first_line: int
    code: str
    copyright: str = ""


@dataclass(frozen=True, slots=True)
class Docstring:
    """What a project says of one of its exception classes."""

    error_class: str
    path: str
    line: int
    text: str
    copyright: str = ""


@dataclass(frozen=True, slots=True)
class Site:
    """A statement that raises, warns or logs, and the texts that it chooses between."""

    place: Place
    last_line: int
    wordings: tuple[str, ...]
    error_class: str | None
    severity: str
    conditions: tuple[str, ...]
    excerpt: Excerpt
    callers: tuple[Place, ...] = ()
    """The callers, if the site is in a shared helper."""
    via: Place | None = None
    """The helper that raises the text, if the site is a call that passes it."""
    api: str | None = None
    """The dotted name that the site is about, if it is an entry of a deprecation table."""
    docstring: Docstring | None = None
    exits: tuple[str, ...] = ()
    """The early exits that lie before the site, such as `if x: return`."""


@dataclass(frozen=True, slots=True)
class Unread:
    """A raise site whose text could not be followed, or a file that could not be read."""

    path: str
    line: int
    reason: str
    is_file: bool = False


@dataclass(frozen=True, slots=True)
class Findings:
    sites: tuple[Site, ...]
    unread: tuple[Unread, ...]
    seen: int


def excerpt(lines: list[str], first: int, line: int, last: int, copyright_line: str) -> Excerpt:
    """Return the lines from `first` to `last`, kept short and without blank ends."""
    first = min(max(first, 1), line)
    while first < line and not lines[first - 1].strip():
        first += 1
    code = "\n".join(lines[first - 1 : min(last, first + MOST_LINES - 1)])
    return Excerpt(first, code.rstrip(), copyright_line)
