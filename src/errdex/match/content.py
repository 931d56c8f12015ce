"""What a page says, for the answers and results that are shown away from it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from errdex.match.anchors import hashed

Listings = Mapping[str, str]
"""Pieces of code by their labels, such as `Before` and `After`."""
RUN = "Run"
"""The label of a diagnostic's lines for the reader's own program."""


@dataclass(frozen=True)
class Fix:
    """One of a page's solutions."""

    fix: str
    cause: str | None = None
    sign: str | None = None
    """How readers can tell that the cause is theirs."""
    hint: str | None = None
    """Where it has no sign, its first test in words."""
    verified_on: Sequence[str] = ()
    example: Listings = field(default_factory=dict)
    cure: Sequence[str] = ()
    """The command for its `install` where nothing is known of the reader, and a note on that."""
    clue: str | None = None
    """What in the paste shows the cause."""


@dataclass(frozen=True)
class Advice:
    """All that a page advises, whatever the paste. `search/advice.py` writes it."""

    title: str
    library: str
    error_class: str | None = None
    source: str | None = None
    """The address of the line that raises the error."""
    place: Sequence[str] = ()
    """That line's package, release, path and number, if it was harvested from a release."""
    origin: Literal["guide", "import"] | None = None
    written_by: str | None = None
    needs: str | None = None
    verified_on: Sequence[str] = ()
    cause: str | None = None
    """The first sentences of the explanation."""
    documentation: str | None = None
    """The whole explanation, if there is more."""
    diagnostic_text: str | None = None
    diagnostic: Listings = field(default_factory=dict)
    """For a symptom: how to tell its causes apart, and the code for that with what it printed."""
    reproduction: Listings = field(default_factory=dict)
    failed_on: str | None = None
    """For a fault: a program that shows it, and the release on which that failed."""
    solutions: Sequence[Fix] = ()
    example: Listings = field(default_factory=dict)
    language: str = ""
    """A path with the suffix of the examples' language."""
    triggers: str | None = None
    situations: str | None = None
    prevention: Sequence[str] = ()
    strategy: str | None = None
    handling: Listings = field(default_factory=dict)
    references: Sequence[str] = ()
    texts: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The other words that the page shows, by their field in the search."""
    groups: Sequence[str] = ()
    """The addresses of the lists that it is in."""


def advice_file(page_id: str, files: int) -> str:
    return f"advice/{hashed(page_id, files)}.json"


def read_advice(row: Mapping[str, Any]) -> Advice:
    return Advice(**{**row, "solutions": [Fix(**each) for each in row.get("solutions", ())]})


def passages(advice: Advice) -> Iterator[tuple[str, str]]:
    """Every text of a page with its field, those that say most in a result first."""
    fixes = advice.solutions
    listings = (
        advice.diagnostic,
        advice.reproduction,
        advice.example,
        advice.handling,
        *(each.example for each in fixes),
    )
    fields: dict[str, Sequence[str | None]] = {
        "cause": [
            advice.documentation or advice.cause,
            advice.triggers,
            advice.situations,
            *(each.cause for each in fixes),
        ],
        "fix": [
            *(text for each in fixes for text in (each.fix, each.sign)),
            *advice.prevention,
            advice.strategy,
            advice.diagnostic_text,
        ],
        "code": [code for each in listings for code in each.values()],
    }
    for name, texts in (*fields.items(), *advice.texts.items()):
        yield from ((name, text) for text in texts if text)
