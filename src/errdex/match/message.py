"""Reading a paste gives messages, each with its class and its frames."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from errdex.match.rules import LANGUAGES
from errdex.match.rules import PATTERNS as P
from errdex.match.text import Squeezed, lower

Role = Literal["final", "earlier", "aside"]
"""A message ended the program or a test (final), was raised before that (earlier), or was only printed."""


def language_of(path: str) -> str:
    """Return a file's language, or an empty string for one whose traces are not read."""
    return LANGUAGES.get(path.rpartition(".")[2], "")


def plain_path(path: str) -> str:
    """Fold a path's case and hyphens, since a package's name is spelled in several ways."""
    return lower(path).replace("-", "_")


@dataclass(frozen=True)
class Frame:
    language: str
    path: str
    """The path has forward slashes."""
    installed: str = ""
    """This path starts at the package's root, as `jax/_src/core.py` does. It is empty if the trace shows none."""
    function: str = ""
    lines: tuple[str, ...] = ()
    """These lines are the code that the traceback quotes."""
    number: int = 0
    """The number of the line that failed, if the frame's heading gives it."""

    @cached_property
    def numbered(self) -> tuple[int, str]:
        """Return the number and the text of the line that failed."""
        pointed = next(filter(None, map(P["pointed"].match, self.lines)), None)
        return (int(pointed[1]), pointed[2]) if pointed else (self.number, "".join(self.lines[:1]))

    @cached_property
    def failing(self) -> list[str]:
        """Return the quoted lines, without those that only stand near the one that failed."""
        return [line for line in self.lines if not P["nearby"].match(line)]

    @cached_property
    def code(self) -> str:
        """Return the statement that failed, without comments."""
        return " ".join(P["comment"].sub("", line) for line in self.failing).strip()

    @property
    def raises(self) -> bool:
        return any(map(P["raise"].match, self.failing))

    @property
    def is_pythons(self) -> bool:
        """Say whether the frame is in Python's own library, or has no source, as a dataclass's methods."""
        is_made = self.path == "<string>" and self.function.startswith("__")
        is_theirs = any(P[each].search(self.path) for each in ("pythonPath", "notSource"))
        return not self.installed and (is_made or is_theirs)

    @property
    def is_readers(self) -> bool:
        return not (self.installed or self.is_pythons)

    def is_in(self, place: str) -> bool:
        """Say whether the frame is in this installed package, or in this folder or file of one."""
        own, wanted = (plain_path(path).removesuffix(".py") for path in (self.installed, place))
        return f"{own}/".startswith(f"{wanted}/")

    def is_at(self, place: str) -> bool:
        """Like `is_in`, but a checkout counts too if the place is more than a name that any folder may bear."""
        own, wanted = (plain_path(path).removesuffix(".py") for path in (self.path, place))
        return self.is_in(place) or ("/" in wanted and f"/{wanted}/" in f"/{own}/")


@dataclass(frozen=True, eq=False)
class Message:
    """A message is the text of one error or warning, or the text around them."""

    text: str
    error_class: str = ""
    """The class is spelled as it was printed, with any module."""
    frames: tuple[Frame, ...] = ()
    """The outermost frame comes first."""
    role: Role = "final"
    has_cause: bool = False
    """The next message is this one's cause."""
    test: str = ""
    """The message belongs to the failed test of this name."""
    signed: frozenset[int] = frozenset()
    """The boilerplate of these libraries came with the message."""
    about: int | None = None
    """This library's table of names knows the name that the message calls missing."""

    @cached_property
    def squeezed(self) -> Squeezed:
        return Squeezed(self.text)

    @cached_property
    def class_name(self) -> str:
        return lower(self.error_class.rpartition(".")[2]).lstrip("_")

    @property
    def leads_on(self) -> bool:
        """Say whether the next message is a part of this one. One that ends in a colon quotes the next."""
        return self.has_cause or self.text.endswith(":")

    @property
    def is_raised(self) -> bool:
        return bool(self.frames or (self.error_class and not self.class_name.endswith("warning")))
