"""This module puts the verdicts on a paste's messages into the order in which they help."""

from collections.abc import Sequence
from dataclasses import replace

from errdex.match.judge import Verdict, has_pythons_sentence, is_pythons
from errdex.match.message import Message
from errdex.match.rules import PATTERNS as P
from errdex.match.rules import Limits


def order(messages: Sequence[Message], judged: Sequence[Sequence[Verdict]]) -> list[Verdict]:
    """Return the answers first, and then any suggestions. `judged` has each message's verdicts."""
    judged = _without_notices(messages, judged)
    answers = [verdict for verdicts in judged for verdict in _cause_first(verdicts)]
    if answers and _is_anybodys(answers[0]):
        # What anybody might say, as `unhashable type`, explains less than the error around it.
        inner = answers[0]
        answers.sort(key=lambda verdict: not _is_sure_around(verdict, inner))
    if answers:
        answers = _explanation_first(answers)
    if any(verdict.confidence == "exact" for verdict in answers):
        return answers
    return answers + [v for verdicts in judged for v in verdicts if _is_worth_a_look(v)]


def _without_notices(
    messages: Sequence[Message], judged: Sequence[Sequence[Verdict]]
) -> Sequence[Sequence[Verdict]]:
    """Drop the lines that healthy programs log too, if the paste shows anything worse."""
    claims = [v for verdicts in judged for v in verdicts if v.confidence != "related"]
    routine = [
        v.fit for v in claims if v.fit.wording.page.is_routine and not v.fit.message.is_raised
    ]

    def is_notice(verdict: Verdict) -> bool:
        fit = verdict.fit
        return any(
            fit.message is each.message and (fit.overlaps(each) or fit.wraps(each))
            for each in routine
        )

    has_failed = any(each.is_raised or P["fatal"].search(each.text) for each in messages)
    if not has_failed and all(map(is_notice, claims)):
        return judged
    return [[verdict for verdict in verdicts if not is_notice(verdict)] for verdicts in judged]


def _explanation_first(answers: list[Verdict]) -> list[Verdict]:
    """A line that says why the error happened leads in its place, and in its role."""
    error = answers[0]
    for wanted in error.fit.wording.page.explained_by:
        if cause := next((each for each in answers if each.fit.wording.page.id == wanted), None):
            rest = (each for each in answers if each is not cause)
            return [replace(cause, stands_for=error.fit.message), *rest]
    return answers


def _cause_first(verdicts: Sequence[Verdict]) -> list[Verdict]:
    """Return one message's answers, led by the one that names the cause."""
    claims = [verdict for verdict in verdicts if verdict.confidence != "related"]
    if not claims:
        return []
    best = claims[0]
    others = (v for v in claims[1:] if v.confidence == "exact" or v.is_tied)
    sure = [best, *(verdict for verdict in others if not _is_value_of(verdict, best))]
    errors = [
        verdict
        for verdict in sure
        if not (verdict.fit.wording.page.is_warning or verdict.fit.wording.page.is_routine)
        or any(other.fit.wraps(verdict.fit) or verdict.fit.wraps(other.fit) for other in sure)
    ]
    line_up = sorted(errors or sure, key=lambda verdict: verdict.fit.first.at)
    # After a class, the first message is the error and the rest is detail. In a log, the last is.
    first = line_up[0 if best.fit.message.is_raised else -1]
    # A library's hint knows its own errors better, but not those of a library that it runs.
    if best.fit.is_appended and not (
        first.fit.wording.page.is_explained and _is_others(first, best)
    ):
        first = best
    for verdict in line_up:
        if first.fit.wraps(verdict.fit):
            first = verdict
    return [first, *(verdict for verdict in claims if verdict is not first)]


def _is_others(verdict: Verdict, other: Verdict) -> bool:
    return verdict.fit.wording.page.library is not other.fit.wording.page.library


def _is_value_of(inner: Verdict, outer: Verdict) -> bool:
    """What lies within a fit, and is not a message that it quotes, is one of its values."""
    is_within = outer.fit.first.at < inner.fit.first.at < outer.fit.last.end
    return is_within and not outer.fit.wraps(inner.fit)


def _is_anybodys(verdict: Verdict) -> bool:
    return verdict.proof in ("shared", "declared", "anybodys") or has_pythons_sentence(
        verdict.fit.message
    )


def _is_sure_around(verdict: Verdict, inner: Verdict) -> bool:
    message = verdict.fit.message
    is_around = message is inner.fit.message or message.leads_on
    says_more = verdict.proof == "distinctive" and verdict.fit.matched >= inner.fit.matched
    return is_around and says_more and not verdict.fit.wording.page.is_warning


def _is_worth_a_look(verdict: Verdict) -> bool:
    """A suggestion shares most of a wording, or a long stretch of it, and not just common words."""
    fit = verdict.fit
    is_much = fit.matched >= Limits.fragment or (fit.matched >= Limits.telling and fit.is_whole)
    is_open = not (is_pythons(fit) or fit.wording.page.needs_evidence)
    return verdict.confidence == "related" and is_much and is_open
