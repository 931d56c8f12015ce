"""The answer for an error that nobody asked about: a sure one or none, and never an exception."""

import sys
import textwrap
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from errdex.answer.finder import Finder, paste_of
from errdex.answer.installed import installed_releases
from errdex.answer.text import short_answer
from errdex.support.progress import printable

LONGEST_HEADLINE = 160
SECONDS_FOR_AN_ANSWER = 3
"""In all, for the files of a published site."""


@dataclass(frozen=True)
class Explanation:
    headline: str
    text: str
    address: str | None = None
    """Of the page, if it is on the web."""


class Explainer:
    def __init__(self, site: str | None, data: Sequence[Path] = ()) -> None:
        self.site = site
        self.data = data
        self.has_failed = False
        self.finder: Finder | None = None

    def explain(
        self, error: str | BaseException, folders: Sequence[str] | None = None
    ) -> Explanation | None:
        """`folders` hold the packages of the program that failed, if that is not this one.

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
        answer = self.finder.matcher.answer(paste)
        if not answer.is_found or answer.is_typed:
            return None
        loaded = sys.modules if folders is None else {}
        releases = installed_releases(
            self.finder.packages, sys.path if folders is None else folders, loaded
        )
        text = short_answer(self.finder, answer, releases)
        if answer.hits[0].is_tied:
            return Explanation("several projects have this message.", text)
        match = self.finder.matches(answer)[0]
        # Of several causes that nothing tells apart, a headline must not pick one.
        is_singled_out = (
            match.clue or len(match.solutions) == 1 or answer.hits[0].leads_with_history
        )
        gist = (is_singled_out and match.role == "final" and match.fix) or match.cause or ""
        headline = textwrap.shorten(
            f"{match.confidence} match. {gist}", LONGEST_HEADLINE, placeholder="…"
        )
        is_on_the_web = match.url.startswith(("https://", "http://"))
        return Explanation(printable(headline), text, match.url if is_on_the_web else None)
