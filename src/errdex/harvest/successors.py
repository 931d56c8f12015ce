"""Finding a message that seems gone in the next release, by its words alone."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from difflib import SequenceMatcher
from functools import cache

from errdex.harvest.site import Site
from errdex.template import Hole, Template

WORD = re.compile(r"[a-z0-9]+")
UNFILLED = re.compile(r"\{\{([A-Za-z_][\w.]*=?)\}\}")
"""A hole of a string that lacks its `f`. With or without it, the error is the same."""
DISTINCTIVE = 6
"""This many words in a row are one message wherever they stand. Fewer may be anybody's."""
LEAST_FIXED_WORDS, LEAST_FIXED_SHARE = 4, 0.7
"""This much must stay fixed text when some words move into a variable."""
LONG, ALIKE_IN_A_FUNCTION, ALIKE_IN_A_FILE = 10, 0.9, 0.95
"""In a long message, a changed name or two is a renaming and not another subject."""


@cache
def words(wording: str) -> tuple[str, ...]:
    literals = Template.parse(UNFILLED.sub(r"{\1}", wording)).literals
    return tuple(WORD.findall(" ".join(literals).lower()))


def in_same_function(old: Site, new: Site) -> bool:
    return old.place.function.lstrip("_") == new.place.function.lstrip("_")


def neighbourhoods(site: Site) -> list[str]:
    return [site.place.path, *filter(None, [site.place.function.lstrip("_")])]


class Successors:
    """The sites of a release. Those that `arrived` have an error that the release before did not."""

    def __init__(self, sites: Sequence[Site], arrived: Collection[Site]) -> None:
        self.by_words: dict[tuple[str, ...], list[Site]] = defaultdict(list)
        self.arrived: dict[str, list[Site]] = defaultdict(list)
        for site in sites:
            self.by_words[words(site.wordings[0])].append(site)
            for key in neighbourhoods(site) if site in arrived else ():
                self.arrived[key].append(site)

    def of(self, old: Site) -> Site | None:
        """Return the site that says what `old` said. One may take the place of several."""
        own = words(old.wordings[0])
        nearby = [site for key in neighbourhoods(old) for site in self.arrived.get(key, ())]
        same = self.by_words.get(own, [])
        anywhere = [site for site in same if len(own) >= DISTINCTIVE or _has_same_owner(old, site)]
        scored = [
            (score, new)
            for new in (*nearby, *anywhere)
            if new.severity == old.severity and (score := _continues(old, new))
        ]
        return max(scored, key=lambda pair: pair[0])[1] if scored else None


def _has_same_owner(old: Site, new: Site) -> bool:
    """Say whether two sites are in one class or outermost function."""
    first, second = (site.place.function.partition(".")[0] for site in (old, new))
    return bool(first) and first == second


def _continues(old: Site, new: Site) -> float:
    """Score a successor: most for the same words, then words that became a hole, then near ones."""
    before, after = words(old.wordings[0]), words(new.wordings[0])
    if before == after:
        return 2 if len(before) > 1 else 0
    is_mostly_fixed = len(after) >= max(LEAST_FIXED_WORDS, LEAST_FIXED_SHARE * len(before))
    if is_mostly_fixed and _can_print(new.wordings[0], old.wordings[0]):
        return 1 + len(after) / len(before)
    if min(len(before), len(after)) < LONG:
        return 0
    ratio = SequenceMatcher(None, before, after, autojunk=False).ratio()
    least = ALIKE_IN_A_FUNCTION if in_same_function(old, new) else ALIKE_IN_A_FILE
    return ratio if ratio >= least else 0


def _can_print(general: str, special: str) -> bool:
    """Say whether `special` is `general` with each hole holding one or more of its words or holes."""
    text = _tokens(special)
    reached = {0}
    for token in _tokens(general):
        if token is None:
            reached = set(range(min(reached, default=len(text)) + 1, len(text) + 1))
        else:
            reached = {at + 1 for at in reached if text[at : at + 1] == [token]}
    return len(text) in reached


def _tokens(wording: str) -> list[str | None]:
    """Split a wording into its words, with None for each hole."""
    return [
        token
        for part in Template.parse(wording).parts
        for token in ([None] if isinstance(part, Hole) else WORD.findall(part.lower()))
    ]
