"""The passage of a page that shows why it was found."""

from collections.abc import Sequence

from errdex.match.content import Advice, passages
from errdex.match.rules import PATTERNS as P
from errdex.match.rules import Bounds
from errdex.match.text import folded
from errdex.match.typed import Term, pieces

Passage = tuple[str, ...]
"""Its text, split so that every second piece is a word that was asked for."""


def best_passage(advice: Advice, terms: Sequence[Term]) -> Passage:
    """The stretch with the rarest terms, and the most of them in a row. Of equals, the first.

    A result shows the page's class anyway. If nothing else was asked for, the page's opening is given.
    """
    wanted = [term for term in terms if term.stems and not term.is_filler]
    classes = " ".join(advice.texts.get("name", ()))
    if len(set().union(*(_terms_in(w, wanted) for w in P["word"].findall(classes)))) == len(wanted):
        wanted = []
    best: Passage = ()
    most = 0
    for text in (text for field, text in passages(advice) if field not in ("name", "topic")):
        parts = P["wordApart"].split(folded(text))
        found = [_terms_in(word, wanted) for word in parts[1::2]]
        best = best or _cut(parts, found, 0)
        for at in (n for n, own in enumerate(found) if own):
            window = found[at : at + Bounds.passage]
            score = sum(term.rarity for term in set().union(*window))
            score = score * Bounds.passage + sum(map(bool, window[: len(terms)]))
            if score > most:
                best, most = _cut(parts, found, max(at - Bounds.lead_in, 0)), score
    return best


def _terms_in(word: str, terms: Sequence[Term]) -> set[Term]:
    whole, parts = pieces(word)
    return {term for term in terms for form in (whole, *parts) if _is_form_of(form, term)}


def _is_form_of(form: str, term: Term) -> bool:
    """The stemmer is not at hand here. A stem differs from its words' start only in a last `i` or `e`."""
    roots = (each.stem.rstrip("ie") for each in term.stems)
    return form == term.word or any(
        len(root) >= Bounds.root
        and form.startswith(root)
        and len(form) - len(root) <= Bounds.suffix
        for root in roots
    )


def _cut(parts: Sequence[str], found: Sequence[set[Term]], first: int) -> Passage:
    """`parts` are a text's gaps and words in turn, and `found` the terms in each word."""
    last = min(first + Bounds.lead_in + Bounds.passage, len(found))
    passage = ["…" if first else parts[0]]
    for n in range(first, last):
        gap = "…" if n == last - 1 < len(found) - 1 else parts[2 * n + 2]
        if found[n]:
            passage += parts[2 * n + 1], gap
        else:
            passage[-1] += parts[2 * n + 1] + gap
    return tuple(P["rawHole"].sub("…", piece.replace("`", "")) for piece in passage)
