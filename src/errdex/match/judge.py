"""This module judges one message's fits: how sure each is, and which of two is the better."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, cast

from errdex.match.fit import Fit
from errdex.match.index import SiteLibrary
from errdex.match.message import Message
from errdex.match.origin import Origin, depth, names_library, origin
from errdex.match.rules import COMMONPLACE, CONFIDENCE, PYTHONS_SENTENCES, Limits
from errdex.match.text import has_in_order, lower, squeeze, words

Confidence = Literal["exact", "likely", "related"]
Proof = Literal[
    "distinctive",
    "short",
    "shared",
    "slight",
    "declared",
    "anybodys",
    "long-cut",
    "part",
    "doubtful",
    "stray",
]
"""A proof says what a fit's words prove. Each is a row of `rules.CONFIDENCE`."""
_COMMONPLACE = set(COMMONPLACE.split())
_PYTHONS = [(squeeze(sentence), lower(name)) for sentence, name in PYTHONS_SENTENCES.items()]


@dataclass(frozen=True, eq=False)
class Verdict:
    fit: Fit
    proof: Proof
    confidence: Confidence
    score: int
    evidence: tuple[object, ...]
    """The evidence is what the paste says for the fit. Unlike the score, it owes nothing to a guide."""
    is_tied: bool = False
    stands_for: Message | None = None
    """The fit is of a line that explains this message."""


def judge(fits: Sequence[Fit], is_shown: Callable[[Fit], object]) -> list[Verdict]:
    """Return the verdicts, best first. Ties go to the inner library, a current or common error, the fuller wording.

    `is_shown` says whether a test of one of a fit's solutions fits.
    """
    if not fits:
        return []
    libraries = dict.fromkeys(fit.wording.page.library for fit in fits)
    depths = {library: depth(library, fits[0].message) for library in libraries}
    innermost = max(depths, key=depths.__getitem__)

    def rank(verdict: Verdict) -> tuple[int, ...]:
        wording, page = verdict.fit.wording, verdict.fit.wording.page
        ties = -depths[page.library], page.is_gone, -page.is_common, -len(wording.fixed)
        return -verdict.score, *ties

    return _contest(sorted((_verdict(fit, innermost, is_shown) for fit in fits), key=rank))


def _verdict(fit: Fit, innermost: SiteLibrary, is_shown: Callable[[Fit], object]) -> Verdict:
    where = origin(fit)
    if fit.wording.page.needs_evidence:
        where = "raised" if fit.is_whole and is_shown(fit) else "others"
    proof = _whole_words(fit, where) if fit.is_whole else _partial_words(fit)
    confidence = cast(Confidence, CONFIDENCE[proof][where])
    library = fit.wording.page.library
    signs = (
        where == "raised",
        library is innermost and depth(library, fit.message) > 0,
        where == "named" or library.number in fit.message.signed,
        has_class(fit),
        fit.is_whole,
        fit.is_whole and not fit.stray,
        fit.is_whole and fit.is_verbatim,
    )
    letters = max(fit.matched - fit.missing - fit.inserted, fit.matched // 2)
    score = letters + Limits.sign * (sum(signs) + fit.wording.page.is_explained)
    return Verdict(fit, proof, confidence, score, (where, letters, *signs))


def _whole_words(fit: Fit, where: Origin) -> Proof:
    wording = fit.wording
    is_distinctive, is_the_message = _is_distinctive(fit), _is_the_message(fit, where)
    if wording.page.is_declared:
        return "declared" if is_distinctive or is_the_message else "stray"
    if is_distinctive and not wording.is_shared and not is_pythons(fit):
        return "distinctive"
    # Other code may say as much, so it must be the library's message to the letter.
    if not is_the_message or (where == "unknown" and _has_other_class(fit)):
        return "stray"
    if is_pythons(fit) or set(words(wording.spoken)) <= _COMMONPLACE:
        return "anybodys"
    if wording.is_shared:
        return "shared"
    is_mostly_holes = (
        fit.opens_with_hole and fit.line[1] - fit.line[0] - wording.size > wording.size
    )
    if wording.size < Limits.telling and is_mostly_holes:
        return "declared"  # A word or two within a long text are no more than a sign.
    return "short" if wording.size >= Limits.telling and not is_mostly_holes else "slight"


def _partial_words(fit: Fit) -> Proof:
    if fit.matched < Limits.scrap or is_pythons(fit):
        return "stray"
    # The missing words may be just those that make the wording the library's.
    is_shared = fit.wording.is_shared and fit.message.error_class
    may_lack_name = fit.stray or (fit.head and fit.opens_with_hole)
    is_doubtful = (
        is_shared or fit.wording.page.is_declared or (may_lack_name and names_library(fit.wording))
    )
    is_cut = not fit.missing and not fit.inserted
    if fit.matched < (_least_if_cut(fit) if is_cut else _least_if_reworded(fit)):
        return "stray"
    if fit.matched >= Limits.long and not is_doubtful:
        return "long-cut" if is_cut else "part"
    if is_cut:
        return "doubtful" if is_doubtful else "part"
    # With another start it is about something else, as `QR is only…` is for `Schur is only…`.
    has_other_subject = fit.head and not fit.is_cut_before and fit.first.at > fit.line[0]
    return "stray" if has_other_subject else "doubtful"


def _least_if_cut(fit: Fit) -> int:
    """Return how many letters must match for a wording that is only cut off."""
    if fit.stray:
        return Limits.fragment
    # A whole message of other code's may well end in a few words of the library's.
    return Limits.distinctive if fit.opens_with_hole and fit.message.error_class else 0


def _least_if_reworded(fit: Fit) -> int:
    changed = max(fit.missing - fit.tail, fit.inserted)
    return max(Limits.fragment, Limits.found_per_change * changed)


def is_its_own(fit: Fit) -> bool:
    """Say whether a whole fit's words are such as only its library prints."""
    return _whole_words(fit, "unknown") == "distinctive"


def _is_distinctive(fit: Fit) -> bool:
    """Say whether a whole wording has enough text, in one piece, that no other sentence holds it."""
    size, longest = fit.wording.size, max(map(len, fit.wording.pieces))
    stands_out = size >= Limits.fragment or not fit.stray or fit.is_punctuated_alike
    return size >= Limits.distinctive and longest >= Limits.telling and stands_out


def is_pythons(fit: Fit) -> bool:
    """Say whether all that fits is one of Python's own sentences, such as `has no attribute`.

    It is not if the message has the page's class where Python would have used another.
    """
    found = [fit.message.squeezed.letters[run.at : run.end] for run in fit.runs]
    return any(
        has_in_order(sentence, found) and (fit.message.class_name == name or not has_class(fit))
        for sentence, name in _PYTHONS
    )


def has_pythons_sentence(message: Message) -> bool:
    return any(sentence in message.squeezed.letters for sentence, _ in _PYTHONS)


def _is_the_message(fit: Fit, where: Origin) -> bool:
    """Say whether a fit is the whole message. Only a long one, or one that names the library, may go on."""
    starts = fit.opens_with_hole or fit.first.at == fit.line[0]
    may_go_on = fit.is_closed and (fit.wording.size >= Limits.distinctive or where == "named")
    return starts and (not fit.stray or may_go_on) and fit.is_punctuated_alike


def has_class(fit: Fit) -> bool:
    return fit.wording.page.has_class(fit.message.class_name)


def _has_other_class(fit: Fit) -> bool:
    """Say whether the message has a class that the page lacks. A quote's or a warning's does not count."""
    is_its_class = fit.message.is_raised and not fit.line[0]
    return is_its_class and bool(fit.wording.page.classes) and not has_class(fit)


def _contest(verdicts: list[Verdict]) -> list[Verdict]:
    """Only the best fit of each stretch of the message keeps its confidence."""
    claims = [verdict for verdict in verdicts if verdict.confidence != "related"]
    winners: list[Verdict] = []
    rivals: list[tuple[Verdict, Verdict]] = []
    for claim in claims:
        better = next((winner for winner in winners if winner.fit.overlaps(claim.fit)), None)
        if better and better.score - claim.score < Limits.rival:
            rivals.append((claim, better))
        elif not better and (not winners or claim.proof in ("distinctive", "short", "long-cut")):
            winners.append(claim)

    def is_crowded(winner: Verdict) -> bool:
        pages = {rival.fit.wording.page for rival, better in rivals if better is winner}
        is_fragment = not winner.fit.is_whole and winner.fit.matched < Limits.long
        return is_fragment and len(pages - {winner.fit.wording.page}) >= Limits.crowd

    def is_tied(winner: Verdict) -> bool:
        equals = (
            rival
            for rival, better in rivals
            if better is winner and rival.evidence == winner.evidence
        )
        return any(
            each.fit.wording.page.library is not winner.fit.wording.page.library for each in equals
        )

    sure = [winner for winner in winners if not is_crowded(winner)]
    offered = [rival for rival, better in rivals if better in sure]
    return [
        *(replace(v, confidence="likely", is_tied=True) if is_tied(v) else v for v in sure),
        *(replace(rival, confidence="likely") for rival in offered),
        *(replace(v, confidence="related") for v in verdicts if v not in sure and v not in offered),
    ]
