"""A message may show the cause of some of a page's solutions. `data/solution.py` defines the tests."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from errdex.match.message import Message
from errdex.match.rules import CLUES
from errdex.match.rules import PATTERNS as P
from errdex.match.text import filled, has_words

Test = Mapping[str, Any]


@dataclass(frozen=True)
class Shown:
    """A solution is shown when one of its tests fits the message."""

    solution: int
    clue: str
    """The clue says what in the paste shows the cause, in the guide's words and never in the paste's."""


def advise(
    solutions: Sequence[Sequence[Test]], message: Message, values: Mapping[str, str]
) -> tuple[Shown, ...]:
    clues = (_first_clue(tests, message, values) for tests in solutions)
    return tuple(Shown(n, clue) for n, clue in enumerate(clues) if clue)


def _first_clue(tests: Sequence[Test], message: Message, values: Mapping[str, str]) -> str:
    return next(filter(None, (_clue(test, message, values) for test in tests)), "")


def _clue(test: Test, message: Message, values: Mapping[str, str]) -> str:
    """Return the clue that makes a test fit, or an empty string if it does not fit."""
    value, frames = values.get(test.get("value", ""), ""), message.frames
    checks: dict[str, Callable[[str], object]] = {
        "text": lambda words: has_words(message.text, words),
        "frames": lambda words: any(frame.is_in(words) for frame in frames),
        "function": lambda words: any(frame.function == words for frame in frames),
        "source": lambda words: any(has_words(" ".join(frame.lines), words) for frame in frames),
        "holds": lambda w: P["float"].search(value) if w == "float" else has_words(value, w),
    }
    found = {key: next(filter(checks[key], test[key]), None) for key in checks if key in test}
    if None in found.values() or _first_clue(test.get("unless", ()), message, values):
        return ""
    return ", and ".join(clue_text(key, words or "") for key, words in found.items())


def clue_text(key: str, words: str) -> str:
    kind = "float" if (key, words) == ("holds", "float") else key
    return filled(CLUES[kind], words=words.strip("*").replace("`", ""))
