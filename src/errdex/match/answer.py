"""An answer is a hit with its page's advice. Every terminal, reply, card and program only shows it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from errdex.match.anchors import hashed
from errdex.match.matcher import Hit

Listings = Mapping[str, str]
"""Listings are pieces of code by their labels, such as `Before` and `After`."""


@dataclass(frozen=True)
class Fix:
    """A fix is one of a page's solutions."""

    fix: str
    cause: str | None = None
    sign: str | None = None
    """The sign tells readers how to know that the cause is theirs."""
    verified_on: Sequence[str] = ()
    example: Listings = field(default_factory=dict)
    clue: str | None = None
    """The clue says what in the paste shows the cause."""


@dataclass(frozen=True)
class Advice:
    """Advice is all that a page advises, whatever the paste. `search/advice.py` writes it."""

    title: str
    library: str
    error_class: str | None = None
    source: str | None = None
    """The source is the address of the line that raises the error."""
    origin: Literal["guide", "import"] | None = None
    written_by: str | None = None
    needs: str | None = None
    verified_on: Sequence[str] = ()
    cause: str | None = None
    """The cause is the first sentences of the explanation."""
    documentation: str | None = None
    """The documentation is the whole explanation, if that is longer than `cause`."""
    solutions: Sequence[Fix] = ()
    example: Listings = field(default_factory=dict)
    language: str = ""
    """The language of the examples is given as a path with its suffix."""
    triggers: str | None = None
    situations: str | None = None
    prevention: Sequence[str] = ()
    strategy: str | None = None
    handling: Listings = field(default_factory=dict)
    references: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class Answer(Hit):
    advice: Advice
    solutions: tuple[Fix, ...]
    """The solutions that the paste shows come first, with their clues."""
    fix: Fix | None
    """This solution is put forward. Without one, the name's history leads or all solutions are listed."""


def advice_file(page_id: str, files: int) -> str:
    return f"advice/{hashed(page_id, files)}.json"


def read_advice(row: Mapping[str, Any]) -> Advice:
    return Advice(**{**row, "solutions": [Fix(**each) for each in row.get("solutions", ())]})


def answer_of(hit: Hit, advice: Advice) -> Answer:
    clues = {shown.solution: shown.clue for shown in hit.shown}
    solutions = [replace(each, clue=clues.get(n)) for n, each in enumerate(advice.solutions)]
    if solutions and not solutions[0].example:  # A record's `exampleFix` shows its first solution.
        solutions[0] = replace(solutions[0], example=advice.example)
    solutions.sort(key=lambda each: not each.clue)
    is_single = hit.lead == "solution" or (hit.lead is None and len(solutions) == 1)
    fix = solutions[0] if is_single else None
    return Answer(**vars(hit), advice=advice, solutions=tuple(solutions), fix=fix)
