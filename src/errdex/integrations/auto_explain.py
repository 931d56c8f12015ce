"""An error that nobody asked about gets a sure answer or none, and never another exception."""

import sys
import textwrap
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from errdex.answer.finder import Finder, paste_of
from errdex.answer.installed import installed_releases
from errdex.answer.match import first_fix
from errdex.answer.text import short_answer
from errdex.match.answer import Answer
from errdex.support.progress import printable

LONGEST_HEADLINE = 160
SECONDS_FOR_AN_ANSWER = 3
"""All the files of a published site together must arrive in this time."""


@dataclass(frozen=True)
class Explanation:
    headline: str
    text: str
    address: str | None = None
    """The page's address is given if it is on the web."""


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
            return None if self.has_failed else self._explain(paste_of(error), folders)
        except Exception as failure:
            self.has_failed = True
            reason = printable(" ".join(str(failure).split())) or type(failure).__name__
            return Explanation("the lookup failed.", f"\nerrdex: the lookup failed: {reason}")

    def _explain(self, paste: str, folders: Sequence[str] | None) -> Explanation | None:
        deadline = time.monotonic() + SECONDS_FOR_AN_ANSWER
        self.finder = self.finder or Finder(self.site, self.data, offline=True, deadline=deadline)
        self.finder.deadline = deadline
        result = self.finder.lookup(paste)
        if not result.is_found or result.is_typed:
            return None
        packages = {
            p: t for each in self.finder.matcher.libraries for p, t in each.packages.items()
        }
        loaded = sys.modules if folders is None else {}
        releases = installed_releases(packages, sys.path if folders is None else folders, loaded)
        text, answer = short_answer(self.finder, result, releases), result.hits[0]
        if answer.is_tied:
            return Explanation("several projects have this message.", text)
        link = self.finder.link(answer.page.path) or ""
        is_on_the_web = link.startswith(("https://", "http://"))
        return Explanation(_headline(answer), text, link if is_on_the_web else None)


def _headline(answer: Answer) -> str:
    """Return an answer in one line. It picks none of several causes that nothing tells apart."""
    is_singled_out = (answer.fix or answer.lead) and answer.role == "final"
    gist = first_fix(answer) if is_singled_out else answer.advice.cause or ""
    line = f"{answer.confidence} match. {gist}"
    return printable(textwrap.shorten(line, LONGEST_HEADLINE, placeholder="…"))
