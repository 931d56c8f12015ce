"""A match as programs get it: a hit of the matcher, with its page's advice for this paste."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypedDict

from errdex import addresses
from errdex.match.judge import Confidence
from errdex.match.matcher import Hit
from errdex.match.message import Role
from errdex.match.names import NameHistory
from errdex.match.values import values

LONGEST_ADVICE = 600


class MatchSolution(TypedDict):
    cause: str | None
    fix: str
    sign: str | None
    clue: str | None
    verifiedOn: list[str]


class MatchHistory(TypedDict):
    name: str
    spans: list[list[str]]
    text: str
    commands: list[str]
    url: str


@dataclass(frozen=True)
class Match:
    """A page that answers a paste. The manual describes each field.

    Two matches are equal when their first six fields are.
    """

    id: str
    url: str
    confidence: Confidence
    wording: str
    explained: bool
    values: dict[str, str]
    repo: str = field(default="", compare=False)
    message: str | None = field(default=None, compare=False)
    role: Role = field(default="final", compare=False)
    test: str | None = field(default=None, compare=False)
    cause: str | None = field(default=None, compare=False)
    fix: str | None = field(default=None, compare=False)
    clue: str | None = field(default=None, compare=False)
    history: MatchHistory | None = field(default=None, compare=False)
    solutions: tuple[MatchSolution, ...] = field(default=(), compare=False)


def match_of(hit: Hit, advice: Mapping[str, Any], root: str) -> Match:
    """`advice` is the page's row of `answers.json`, and `root` the site's address or nothing."""
    clues = {shown.solution: shown.clue for shown in hit.shown}
    solutions = [
        MatchSolution(
            cause=each.get("cause"),
            fix=each["fix"],
            sign=each.get("sign"),
            clue=clues.get(n),
            verifiedOn=each.get("verifiedOn", []),
        )
        for n, each in enumerate(advice["solutions"])
    ]
    solutions.sort(key=lambda solution: not solution["clue"])
    first = solutions[0] if solutions else None
    fix = first and " ".join(filter(None, (first["cause"], first["fix"])))
    if hit.history and hit.leads_with_history:
        fix = " ".join(
            [hit.history.text, " or ".join(f"`{each}`" for each in hit.history.commands)]
        ).strip()
    return Match(
        id=hit.page.id,
        url=addresses.url(root, hit.page.path),
        confidence=hit.confidence,
        wording=hit.wording,
        explained=hit.page.is_explained,
        values=values(hit.said),
        repo=hit.page.library.repo,
        message="".join(text for text, _ in hit.said) or None,
        role=hit.role,
        test=hit.test or None,
        cause=_shortened(advice["cause"]),
        fix=_shortened(fix),
        clue=hit.shown[0].clue if len(hit.shown) == 1 and not hit.leads_with_history else None,
        history=name_history(hit.history, root) if hit.history else None,
        solutions=tuple(solutions),
    )


def name_history(history: NameHistory, root: str) -> MatchHistory:
    page, mark, anchor = history.path.partition("#")
    return MatchHistory(
        name=history.name,
        spans=[list(span) for span in history.spans],
        text=history.text,
        commands=list(history.commands),
        url=addresses.url(root, page) + mark + anchor,
    )


def _shortened(text: str | None) -> str | None:
    if not text or len(text) <= LONGEST_ADVICE:
        return text or None
    return text[: LONGEST_ADVICE - 1].rsplit(" ", 1)[0] + "…"
