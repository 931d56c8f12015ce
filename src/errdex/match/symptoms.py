"""A program's ordinary output may show a symptom, as `loss: nan` does."""

from collections.abc import Sequence

from errdex.match.clean import plain_lines
from errdex.match.rules import PATTERNS as P
from errdex.match.rules import Bounds
from errdex.match.text import has_words, lower

Outputs = Sequence[tuple[str, int]]
"""The phrases of the symptoms' `output`, each with its page's number."""


def shown_symptom(paste: str, outputs: Outputs, is_found: bool) -> int | None:
    """Return the page of the symptom that shows first, since later ones may follow from it.

    A phrase of one word says least. It counts only in a log that has no other answer, outside any sentence.
    """
    lines = [line for line in plain_lines(paste) if line and not P["header"].search(line)]
    phrases = [each for each in outputs if " " in each[0]]
    found = _first(lines, phrases)
    if found is not None or is_found or len(lines) < 2:
        return found
    return _first([line for line in lines if not P["prose"].search(line)], outputs)


def _first(lines: Sequence[str], outputs: Outputs) -> int | None:
    for line in lines:
        words = P["typedWord"].findall(lower(line[: Bounds.window]))
        text = " ".join(word for word in words if not P["valueWrapper"].match(word))
        places = [
            (text.find(lower(phrase.strip("*"))), page)
            for phrase, page in outputs
            if has_words(text, phrase)
        ]
        if places:
            return min(places)[1]
    return None
