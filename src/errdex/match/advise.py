"""The evidence may show the cause of some of a page's solutions, and rule others out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from errdex.match.evidence import Evidence
from errdex.match.rules import CLUES
from errdex.match.text import filled

Test = Mapping[str, Any]
KEYS = (
    "text",
    "frames",
    "function",
    "source",
    "caller",
    "whose",
    "paste",
    "holds",
    "shapes",
    "differ",
    "size",
    "variables",
    "release",
    "platform",
)


@dataclass(frozen=True)
class Shown:
    """A solution is shown when one of its tests fits, or when all others are ruled out."""

    solution: int
    clue: str
    """This sentence says what shows the cause, in the guide's words and never in the paste's."""
    is_last_left: bool = False


def advise(evidence: Evidence) -> tuple[tuple[Shown, ...], tuple[int, ...]]:
    """Return the solutions that are shown, and the numbers of those that are ruled out."""
    solutions = evidence.fit.wording.page.solutions
    out = [
        n
        for n, each in enumerate(solutions)
        if each.get("only") and _any_fits(each["only"], evidence)[0] is False
    ]
    left = [n for n in range(len(solutions)) if n not in out]
    clues = ((n, _any_fits(solutions[n].get("when", ()), evidence)[1]) for n in left)
    shown = [Shown(n, clue) for n, clue in clues if clue]
    if out and len(left) == 1 and not shown:
        shown = [Shown(left[0], CLUES["left"], is_last_left=True)]
    return tuple(shown), tuple(out if left else ())


def _any_fits(tests: Sequence[Test], evidence: Evidence) -> tuple[bool | None, str]:
    """Return whether one of some tests fits, or None if that cannot be told, and the clue of the first that does."""
    outcomes = [_fits(test, evidence) for test in tests]
    is_open = any(fits is None for fits, _ in outcomes)
    return next((each for each in outcomes if each[0]), (None if is_open else False, ""))


def _fits(test: Test, evidence: Evidence) -> tuple[bool | None, str]:
    found, is_open = [], False
    for key in (key for key in KEYS if key in test):
        answers = [evidence.answer(key, words, test.get("value", "")) for words in test[key]]
        if True in answers:
            found.append((key, test[key][answers.index(True)]))
        elif None not in answers:
            return False, ""
        is_open |= True not in answers
    if _any_fits(test.get("unless", ()), evidence)[0]:
        return False, ""
    return (None, "") if is_open else (True, clue_text(found))


def clue_text(found: Sequence[tuple[str, str]]) -> str:
    """Put some keys of a test, each with its words, into a sentence."""
    parts = (
        filled(CLUES.get(f"{key} {words}", CLUES[key]), words=words.strip("*").replace("`", ""))
        for key, words in found
    )
    said = ", and ".join(parts)
    return f"{said[:1].upper()}{said[1:]}." if said else ""
