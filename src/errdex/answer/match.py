"""An answer as programs get it, in Python and as JSON."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from errdex import addresses
from errdex.match.answer import Answer
from errdex.match.judge import Confidence
from errdex.match.message import Role
from errdex.match.names import NameHistory
from errdex.match.reply import either
from errdex.match.rules import CLUES
from errdex.match.text import joined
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
    """A page that answers a paste. The manual describes each field."""

    id: str
    url: str
    confidence: Confidence
    wording: str
    explained: bool
    values: dict[str, str]
    repo: str
    message: str | None
    role: Role
    test: str | None
    cause: str | None
    fix: str | None
    clue: str | None
    history: MatchHistory | None
    solutions: tuple[MatchSolution, ...]
    passage: str | None
    releases: dict[str, list[str]]
    commands: list[str]
    python: list[str] | None
    source: str | None


def match_of(answer: Answer, root: str) -> Match:
    """`root` is the site's address, or nothing."""
    history, found = answer.history, answer.diagnosis
    return Match(
        id=answer.page.id,
        url=addresses.url(root, answer.page.path),
        confidence=answer.confidence,
        wording=answer.wording,
        explained=answer.page.is_explained,
        values=values(answer.said),
        repo=answer.page.library.repo,
        message=answer.message or None,
        role=answer.role,
        test=answer.test or None,
        cause=_shortened(answer.advice.cause),
        fix=_shortened(first_fix(answer)),
        clue=_clue(answer),
        releases={package: list(ends) for package, ends in found.releases.items()},
        commands=list(found.commands),
        python=list(found.python) if found.python else None,
        source=found.source[0] if found.source else answer.advice.source,
        passage="".join(answer.passage) or None,
        history=_history(history, found.commands, root) if history else None,
        solutions=tuple(
            MatchSolution(
                cause=each.cause,
                fix=each.fix,
                sign=each.sign or each.hint,
                clue=each.clue,
                verifiedOn=list(each.verified_on),
            )
            for each in answer.solutions
        ),
    )


def first_fix(answer: Answer) -> str:
    """What to try first, as one text."""
    found, history = answer.diagnosis, answer.history
    if answer.is_computed:
        cure = either(found.commands[:1]) or found.note
        return joined(history.text if history else "", *found.problems[:1], cure)
    return joined(*(text for each in answer.solutions[:1] for text in (each.cause, each.fix)))


def _clue(answer: Answer) -> str | None:
    """Say why one solution is put forward, if one is."""
    if answer.is_computed:
        return CLUES[answer.lead or ""]
    return (answer.fix.clue or CLUES["alone"]) if answer.fix else None


def _history(history: NameHistory, commands: Sequence[str], root: str) -> MatchHistory:
    return MatchHistory(
        name=history.name,
        spans=[list(span) for span in history.spans],
        text=history.text,
        commands=list(commands),
        url=addresses.anchored_url(root, history.path),
    )


def _shortened(text: str | None) -> str | None:
    if not text or len(text) <= LONGEST_ADVICE:
        return text or None
    return text[: LONGEST_ADVICE - 1].rsplit(" ", 1)[0] + "…"
