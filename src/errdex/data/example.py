"""A guide's examples, and the stored outcomes of running them (`verified.json`)."""

import json
import re
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import ConfigDict

from errdex.addresses import digest
from errdex.data.fields import Model, Version

MARKER = re.compile(
    r"^[ \t]*(?:#|//|--)[ \t]*(before|after)\b(?:[ \t]*$|[ \t]*(?=[:(-]))", re.I | re.M
)
FENCE = re.compile(r"^ {0,3}(?:`{3,}|~{3,}) ?[\w+#.-]*[ \t]*(?:\n|\Z)", re.M)
BARE_END = re.compile(r":?[ \t]*$", re.M)


def unfenced(text: str) -> str:
    """Remove the Markdown fences from code that starts or ends with one."""
    lines = text.strip().split("\n")
    return FENCE.sub("", text) if FENCE.match(lines[0]) or FENCE.match(lines[-1]) else text


@dataclass(frozen=True)
class Example:
    setup: str
    before: str
    after: str

    @classmethod
    def split(cls, text: str) -> "Example | None":
        """Split an example in three. It must have one `# before` and then one `# after`."""
        text = unfenced(text)
        markers = list(MARKER.finditer(text))
        if [marker[1].lower() for marker in markers] != ["before", "after"]:
            return None
        # A marker that goes on, as in `# before: slow`, stays as the comment that it is.
        before, after = (
            end.end() if (end := BARE_END.match(text, marker.end())) else marker.start()
            for marker in markers
        )
        parts = text[: markers[0].start()], text[before : markers[1].start()], text[after:]
        return cls(*(part.strip("\n").rstrip() for part in parts))


@dataclass(frozen=True)
class Trial:
    """An example of a guide, with how it is run and what it must show."""

    guide_id: str
    code: str
    needs: str | None
    run_on: tuple[str, ...]
    processes: int
    solution: int | None = None
    """The solution that has this example, counting from 0, or None for the guide's `exampleFix`."""
    tests: tuple[list[dict[str, Any]], ...] = ()
    """The `when` tests of all the guide's solutions, among which "before" must choose."""
    only: tuple[list[dict[str, Any]], ...] = ()
    kind: Literal["error", "symptom", "diagnostic", "fault"] = "error"
    """The kind decides what the example must do. Only the first two have a "before" and an "after"."""

    @property
    def key(self) -> str:
        """Return the example's name in `verified.json`. No id has a slash."""
        if self.kind == "diagnostic":
            return f"{self.guide_id}/diagnostic"
        return self.guide_id if self.solution is None else f"{self.guide_id}/{self.solution + 1}"

    @property
    def name(self) -> str:
        if self.kind == "diagnostic":
            return "the diagnostic"
        return "the example" if self.solution is None else f"solution {self.solution + 1}"

    @property
    def has_test(self) -> bool:
        return self.solution is not None and bool(self.tests[self.solution])

    @property
    def hash(self) -> str:
        """Hash everything that the example's outcome depends on."""
        tests = [json.dumps([n, each]) for n, each in enumerate(self.tests) if each]
        tests += (json.dumps([n, "only", each]) for n, each in enumerate(self.only) if each)
        processes = [str(self.processes)] if self.processes > 1 else []
        kind = [self.kind] if self.kind != "error" else []
        return digest(self.code.strip(), *tests, *processes, *kind)[:16]


class Outcome(Model):
    """What one example did on one release."""

    model_config = ConfigDict(validate_by_name=True)

    hash: str
    passed: bool
    printed: str = ""
    """The error that "before" really printed, or a diagnostic's output."""
    problem: str = ""
    failed_on: Version | None = None
    """For a fault: the release that printed that."""


class Verified(Model):
    format: Literal[1] = 1
    examples: dict[str, dict[Version, Outcome]] = {}  # noqa: RUF012 (pydantic copies it)
    """The outcomes, by the example's key and then by release."""
