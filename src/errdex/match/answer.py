"""An answer is a hit with its page's advice. Every terminal, reply, card and program only shows it."""

from dataclasses import dataclass, replace

from errdex.match.content import Advice, Fix
from errdex.match.matcher import Hit


@dataclass(frozen=True, kw_only=True)
class Answer(Hit):
    advice: Advice
    solutions: tuple[Fix, ...]
    """The solutions that the paste shows come first, with their clues."""
    fix: Fix | None
    """This solution is put forward. Without one, the name's history leads or all solutions are listed."""


def answer_of(hit: Hit, advice: Advice) -> Answer:
    clues = {shown.solution: shown.clue for shown in hit.shown}
    solutions = [replace(each, clue=clues.get(n)) for n, each in enumerate(advice.solutions)]
    if solutions and not solutions[0].example:  # A record's `exampleFix` shows its first solution.
        solutions[0] = replace(solutions[0], example=advice.example)
    solutions.sort(key=lambda each: not each.clue)
    is_single = hit.lead == "solution" or (hit.lead is None and len(solutions) == 1)
    fix = solutions[0] if is_single else None
    return Answer(**vars(hit), advice=advice, solutions=tuple(solutions), fix=fix)
