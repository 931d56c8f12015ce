"""Which answers are sure enough to give in public, where nobody asked for one."""

import re

from errdex.match.answer import Answer
from errdex.match.clean import plain_lines
from errdex.match.hit import Result

NOTICE = re.compile(r"\b(DEBUG|INFO|WARN|WARNING)\b|(^|: )[IW](\d{4})? [\w./:]+[ \]]")
"""The level of a line in a log of Python's or of XLA's, up to a warning."""


def only_guided(result: Result[Answer], paste: str) -> Result[Answer]:
    """The best answer, if it is exact, is from a guide, and is for what the paste is about."""
    sure = (a for a in result.hits[:1] if a.confidence == "exact" and a.advice.origin == "guide")
    return Result(tuple(answer for answer in sure if not _is_routine(answer, paste)))


def _is_routine(answer: Answer, paste: str) -> bool:
    """A warning or a notice among other lines, which the paste need not be about."""
    page, lines = answer.page, list(filter(str.strip, plain_lines(paste)))
    opening = answer.message.strip("…").partition("\n")[0]
    logged = [NOTICE.search(line.partition(opening)[0]) for line in lines if opening in line]
    return len(lines) > 1 and (page.is_warning or page.is_routine or (bool(logged) and all(logged)))
