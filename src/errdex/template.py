"""The message template: literal text and named holes.

Written out it is a *wording*, in which a hole is `{name}` and a literal brace is doubled.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

WORDING_TOKEN = re.compile(r"(\{\{|\}\}|\{[^{}]*\})")
PRINTF = re.compile(
    r"%%|%(?:\((?P<key>\w+)\)|\d+\$)?[-+#0]*(?:\d+|\*)?(?:\.(?:\d+|\*))?"
    r"(?:hh|ll|[hlzjt])?[a-gioprsuvwxqEGRSTUX@]"
)


@dataclass(frozen=True, slots=True)
class Hole:
    """A part of a message that is filled in when the error is raised."""

    name: str
    written: str = field(default="", compare=False)
    """How an imported message spelled it, such as `%s`."""

    def __str__(self) -> str:
        return self.written or f"{{{self.name}}}"


@dataclass(frozen=True, slots=True)
class Template:
    parts: tuple[str | Hole, ...]

    @classmethod
    def of(cls, parts: Iterable[str | Hole]) -> "Template":
        """Join neighbouring literals, and drop white space at both ends."""
        joined: list[str | Hole] = []
        for part in parts:
            if isinstance(part, str) and joined and isinstance(joined[-1], str):
                joined[-1] += part
            elif part:
                joined.append(part)
        if joined and isinstance(joined[0], str):
            joined[0] = joined[0].lstrip()
        if joined and isinstance(joined[-1], str):
            joined[-1] = joined[-1].rstrip()
        return cls(tuple(part for part in joined if part))

    @classmethod
    def parse(cls, wording: str) -> "Template":
        return cls.of(
            piece if index % 2 == 0 else piece[0] if piece in ("{{", "}}") else Hole(piece[1:-1])
            for index, piece in enumerate(WORDING_TOKEN.split(wording))
        )

    @property
    def wording(self) -> str:
        return "".join(
            part.replace("{", "{{").replace("}", "}}")
            if isinstance(part, str)
            else f"{{{part.name}}}"
            for part in self.parts
        )

    @property
    def literals(self) -> list[str]:
        return [part for part in self.parts if isinstance(part, str)]

    def shortened(self, most: int) -> "Template":
        """At most about `most` characters on one line, cut at a word and marked where cut."""
        kept: list[str | Hole] = []
        for part in self.parts:
            text = re.sub(r"\s+", " ", str(part))
            if len(text) > most:
                if isinstance(part, str):
                    kept.append(text[:most].rsplit(" ", 1)[0].rstrip())
                return Template.of([*Template.of(kept).parts, "…"])
            kept.append(text if isinstance(part, str) else part)
            most -= len(text)
        return Template.of(kept)

    def __str__(self) -> str:
        """The message as a reader sees it."""
        return "".join(map(str, self.parts))


@cache
def literal_key(wording: str) -> str:
    """What makes two wordings the same: their literal text, however it is spaced."""
    return "".join("".join(Template.parse(wording).literals).split())
