"""An answer is a hit with its page's advice. Every terminal, reply, card and program only shows it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from errdex.match.advise import Shown
from errdex.match.content import Advice, Fix
from errdex.match.hit import Hit


@dataclass(frozen=True, kw_only=True)
class Answer(Hit):
    advice: Advice
    solutions: tuple[Fix, ...]
    """The solutions that the paste shows come first, with their clues. Those that it rules out are gone."""
    fix: Fix | None
    """This solution is put forward. Without one, something computed leads or all solutions are listed."""


def answer_of(hit: Hit, advice: Advice) -> Answer:
    shown, renames = {each.solution: each for each in hit.shown}, hit.diagnosis.renames
    solutions = [
        replace(each, clue=_clue(each, shown.get(n)), fix=renamed(each.fix, renames))
        for n, each in enumerate(advice.solutions)
        if n not in hit.ruled_out
    ]
    # With several solutions, nothing says which cause a record's `exampleFix` is of.
    if len(advice.solutions) == 1 and not solutions[0].example:
        solutions[0] = replace(solutions[0], example=advice.example)
    solutions.sort(key=lambda each: not each.clue)
    is_single = hit.lead == "solution" or (hit.lead is None and len(solutions) == 1)
    fix = solutions[0] if is_single else None
    return Answer(**vars(hit), advice=advice, solutions=tuple(solutions), fix=fix)


def _clue(fix: Fix, shown: Shown | None) -> str | None:
    """A solution's own sign says better than its test what shows it."""
    if not shown:
        return None
    return shown.clue if shown.is_last_left else fix.sign or shown.clue


def renamed(text: str, renames: Mapping[str, str]) -> str:
    """Put the reader's kind of device into some advice, unless that speaks of both kinds."""
    for old, new in renames.items():
        text = text if new in text else text.replace(old, new)
    return text
