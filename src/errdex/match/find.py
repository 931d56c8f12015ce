"""This module finds the wordings that may fit a message, and aligns each with it."""

from collections.abc import Sequence

from errdex.match.align import align_part, align_whole
from errdex.match.fit import Fit
from errdex.match.index import Page, Wording
from errdex.match.message import Message
from errdex.match.rules import Bounds


def find(message: Message, pages: Sequence[Page]) -> list[Fit]:
    """Return the fits of a message with the wordings of `pages`, which the directory chose for it."""
    fits = []
    for wording, around in _candidates(message.squeezed.letters, pages):
        text, parts = message.squeezed, wording.parts
        if runs := align_whole(text, parts) or align_part(text, parts, around):
            fits.append(Fit(wording, message, runs))
    return [fit for fit in fits if not fit.wording.is_named or fit.has_names]


def _candidates(letters: str, pages: Sequence[Page]) -> list[tuple[Wording, int]]:
    """Return the wordings that share all or most grams with a text, each with a place near those."""
    last_seen = {letters[at : at + Bounds.gram]: at for at in range(len(letters) - Bounds.gram + 1)}
    grams, whole, partial = set(last_seen), [], []
    for wording in (wording for page in pages for wording in page.wordings):
        places = sorted(map(last_seen.__getitem__, wording.grams & grams))
        if places and len(places) < len(wording.grams):
            partial.append((wording, places[len(places) // 2], len(places)))
        elif places or (wording.size and "".join(wording.pieces) == letters):
            whole.append((wording, max(places, default=0)))
    partial.sort(key=lambda each: (-each[2], len(each[0].grams)))
    return whole + [(wording, around) for wording, around, _ in partial[: Bounds.candidates]]
