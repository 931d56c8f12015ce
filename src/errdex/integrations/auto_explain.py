"""An error that nobody asked about gets a sure answer or none, and never another exception."""

import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from errdex.answer.finder import Finder, paste_of
from errdex.answer.installed import installed
from errdex.answer.match import first_fix
from errdex.answer.rows import AnswerRow, first_sentence, rows_of
from errdex.answer.text import short_answer
from errdex.answer.variables import failing_variables
from errdex.match.answer import Answer
from errdex.match.text import joined
from errdex.support.progress import printable

SECONDS_FOR_AN_ANSWER = 3
"""All the files of a published site together must arrive in this time."""


@dataclass(frozen=True)
class Explanation:
    headline: str
    text: str
    rows: Sequence[AnswerRow] = ()
    """The rows of the best answer, for a card."""


class Explainer:
    def __init__(self, site: str | None, data: Sequence[Path] = ()) -> None:
        self.site = site
        self.data = data
        self.has_failed = False
        self.finder: Finder | None = None

    def explain(
        self, error: str | BaseException, folders: Sequence[str] | None = None
    ) -> Explanation | None:
        """Explain an error. `folders` hold the packages of the program that failed, if that is not this one.

        A failure of errdex's own is told once, in a line.
        """
        try:
            return None if self.has_failed else self._explain(error, folders)
        except Exception as failure:
            self.has_failed = True
            reason = printable(" ".join(str(failure).split())) or type(failure).__name__
            return Explanation("the lookup failed.", f"\nerrdex: the lookup failed: {reason}")

    def _explain(
        self, error: str | BaseException, folders: Sequence[str] | None
    ) -> Explanation | None:
        deadline = time.monotonic() + SECONDS_FOR_AN_ANSWER
        self.finder = self.finder or Finder(self.site, self.data, offline=True, deadline=deadline)
        self.finder.deadline = deadline
        own = sys.path, sys.modules, "{}.{}".format(*sys.version_info)
        packages = installed(*own) if folders is None else installed(folders, {})
        variables = () if isinstance(error, str) else failing_variables(error)
        result = self.finder.lookup(paste_of(error), packages, variables)
        if not result.is_found or result.is_typed:
            return None
        text, answer = short_answer(self.finder, result), result.hits[0]
        if answer.is_tied:
            return Explanation("several projects have this message.", text)
        return Explanation(
            _headline(answer),
            text,
            list(rows_of(self.finder, answer, result.ending, has_seen=True)),
        )


def _headline(answer: Answer) -> str:
    """Return an answer in whole sentences. It picks none of several causes that nothing tells apart."""
    gist = [first_sentence(answer.advice.cause)]
    if answer.role == "final" and answer.is_computed:
        gist = [first_sentence(first_fix(answer))]
    elif answer.role == "final" and answer.fix:
        gist = [answer.fix.cause or "", first_sentence(answer.fix.fix)]
    return printable(joined(f"{answer.confidence} match.", *gist))
