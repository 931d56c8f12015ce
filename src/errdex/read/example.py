"""A record's `exampleFix`, and the stored outcomes of running it (`verified.json`)."""

import re
from dataclasses import dataclass
from typing import Literal

from errdex.cache import digest
from errdex.read.fields import Model, Version

MARKER = re.compile(
    r"^[ \t]*(?:#|//|--)[ \t]*(before|after)\b(?:[ \t]*$|[ \t]*(?=[:(-]))", re.I | re.M
)


@dataclass(frozen=True)
class Example:
    setup: str
    before: str
    after: str

    @classmethod
    def split(cls, text: str) -> "Example | None":
        """The three parts, or None unless there is one `# before` and then one `# after`."""
        markers = list(MARKER.finditer(text))
        if [marker[1].lower() for marker in markers] != ["before", "after"]:
            return None
        # A marker that goes on, as in `# before: slow`, stays as the comment that it is.
        before, after = (
            marker.end() if text[marker.end() : marker.end() + 1] in "\n" else marker.start()
            for marker in markers
        )
        parts = text[: markers[0].start()], text[before : markers[1].start()], text[after:]
        return cls(*(part.strip("\n").rstrip() for part in parts))


def example_hash(text: str) -> str:
    return digest(text.strip())[:16]


class Outcome(Model):
    """What one example did on one release."""

    hash: str
    passed: bool
    printed: str = ""
    """The error that "before" really printed."""
    problem: str = ""


class Verified(Model):
    format: Literal[1] = 1
    examples: dict[str, dict[Version, Outcome]] = {}  # noqa: RUF012 (pydantic copies it)
    """By the guide's id, then by release."""
