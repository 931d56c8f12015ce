"""The reader's own values: what the message has where the wording has holes."""

from collections.abc import Sequence

from errdex.match.align import Run
from errdex.match.squeeze import Literal, Squeezed
from errdex.template import Hole

LONGEST_VALUE = 400


def hole_values(text: Squeezed, parts: Sequence[Literal], runs: Sequence[Run]) -> list[str]:
    """One value for each hole, in order. It is empty where the message does not show it."""
    starts = {run.literal: text.places[run.at] for run in runs if run.offset == 0}
    ends = {
        run.literal: text.places[run.end - 1] + 1
        for run in runs
        if run.offset + run.size == len(parts[run.literal].letters)
    }
    values = []
    for n, part in enumerate(parts):
        marks = [piece for piece in part.between if not isinstance(piece, Hole)]
        start, end = ends.get(n - 1), starts.get(n)
        if n == 0 and end is not None:
            region = text.text[max(end - LONGEST_VALUE, 0) : end].rstrip(" \n").rpartition("\n")[2]
        elif start is not None and end is not None:
            region = text.text[start:end]
        elif start is not None:
            # The last value runs to the end of its line, or of as many lines as the wording has.
            rest = _without_start(text.text[start : start + 2 * LONGEST_VALUE], marks[0]).lstrip(
                " \n"
            )
            region = marks[0] + "\n".join(rest.split("\n")[: "".join(marks[1:]).count("\n") + 1])
        else:
            region = ""
        values += _split(region, marks)
    return [" ".join(value.split())[:LONGEST_VALUE] for value in values]


def _split(region: str, marks: list[str]) -> list[str]:
    """The values in a stretch of the message, given the punctuation around and between them."""
    if len(marks) < 2:
        return []
    rest = _without_start(_without_start(region, marks[0])[::-1], marks[-1][::-1])[::-1].strip(
        " \n"
    )
    values = []
    for mark in marks[1:-1]:
        at = _separator(rest, mark)
        values.append(rest[:at])
        rest = _without_start(rest[at:], mark).lstrip(" \n")
    return [*values, rest]


def _without_start(text: str, mark: str) -> str:
    """The text without the mark's characters at its start, however they are spaced."""
    for character in mark:
        if character not in " \n\t" and text.lstrip(" \n").startswith(character):
            text = text.lstrip(" \n")[1:]
    return text


def _separator(text: str, mark: str) -> int:
    """Where a value ends: at the next mark that is outside brackets and not inside a number."""
    wanted = mark.strip(" \n\t")[:1] or ("\n" if "\n" in mark else mark[:1])
    depth = 0
    for at, character in enumerate(text):
        in_word = character == "." and text[at + 1 : at + 2] not in ("", " ", "\n")
        if character == wanted and depth <= 0 and not in_word:
            return at
        depth += (character in "([{") - (character in ")]}")
    return len(text)
