"""This module finds the releases of a library that suit each release of another one that uses it."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import takewhile

from packaging.specifiers import SpecifierSet

from errdex.releases.history import History


class Fitting:
    def __init__(self, user: History, used: History) -> None:
        self.user, self.used = user, used
        self.suiting = cache(self._suiting)

    def _suiting(self, release: str) -> frozenset[str]:
        """Return the allowed releases that have most of the names that `release` uses. Some may be in dead code."""
        user, used = self.user, self.used
        having: Counter[str] = Counter()
        for path, spans in user.uses.items():
            if user.covers(spans, release) and (name := used.name(path)):
                having.update(used.within(name.spans))
        allowed = _allowed(user.requirement(used.package, release) or "", used.releases)
        most = max((having[each] for each in allowed), default=0)
        return frozenset(each for each in allowed if having[each] == most)

    def held(self, having: Sequence[str], needing: Sequence[str]) -> tuple[str, list[str]]:
        """Return the release to go back to, and the last releases of `needing` that it suits. All are oldest first.

        The last release with one name often lacks another that the same code needs.
        """
        suited = [each for each in having if each in self.suiting(needing[-1])]
        held = (suited or having)[-1]
        return held, list(takewhile(lambda r: held in self.suiting(r), reversed(needing)))[::-1]


@cache
def _allowed(specifier: str, releases: tuple[str, ...]) -> list[str]:
    return list(SpecifierSet(specifier).filter(releases))
