"""This module writes the `pip install` commands that bring a missing name back."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from packaging.version import Version

from errdex.data.sources import Library
from errdex.match.names import Remedy
from errdex.releases.fitting import Fitting
from errdex.releases.history import History
from errdex.releases.table import Spans


class Installer:
    """An installer writes the commands that move one library to another release."""

    def __init__(self, library: Library, history: History) -> None:
        self.library, self.history, self.title = library, history, library.title
        self.fitting = cache(lambda asker: Fitting(asker.history, history))
        self.needs: dict[str, set[str]] = defaultdict(set)
        """This maps another library's name or module to the releases that use it."""
        for path, spans in history.uses.items():
            parts = path.split(".")
            for count in range(2, len(parts) + 1):
                self.needs[".".join(parts[:count])].update(history.installable(spans))

    def commands(self, spans: Spans) -> list[str]:
        """Return the commands for something that only these releases have. If all do, no install helps."""
        history = self.history
        having = history.installable(spans)
        if having and not history.is_kept(spans):
            return [self.hold(having[-1])]
        if having and history.position[spans[-1][0]] > 0:
            return [self.upgrade(history.installable(spans[-1:])[0])]
        return []

    def for_asker(self, asker: "Installer", path: str, spans: Spans) -> Remedy | None:
        """Return the two ways out for a line of another library that fails on this library's name."""
        if not (asker.needs.get(path) and (having := self.history.installable(spans))):
            return None
        theirs = asker.history
        needing = sorted(asker.needs[path], key=theirs.position.__getitem__)
        if not self.history.is_kept(spans):
            return self._for_gone(asker, having, needing)
        if self.history.position[spans[-1][0]] == 0:
            return None
        before = theirs.releases[: theirs.position[needing[0]]]
        earlier = [release for release in before if release not in theirs.yanked]
        ways = f", or hold {asker.title} back" if earlier else ""
        return Remedy(
            text=f"The failing line is in {asker.title}, which needs the name from "
            f"{needing[0]} on. Upgrade both{ways}.",
            # Alone, the upgrade could go past the releases that the asker works with.
            commands=[self.upgrade(having[0], theirs.package), *map(asker.hold, earlier[-1:])],
        )

    def _for_gone(self, asker: "Installer", having: list[str], needing: list[str]) -> Remedy:
        theirs, opening = asker.history, f"The failing line is in {asker.title}, and"
        held, suited = self.fitting(asker).held(having, needing)
        beside = [f"{theirs.package}>={suited[0]},<={suited[-1]}"] if suited else []
        if len(suited) == 1:
            beside = [f"{theirs.package}=={suited[0]}"]
        hold, holding = self.hold(held, *beside), f"{self.title} back"
        if held != having[-1]:
            holding += f" to {held}, since it needs other names too"
        if not (free := theirs.after(needing[-1])):
            text = f"{opening} even its newest release needs the name. Hold {holding}."
            return Remedy(text=text, commands=[hold])
        # pip brings the release that the newest asker needs only if that declares a requirement.
        is_declared = theirs.requirement(self.history.package, theirs.newest) is not None
        along = () if is_declared else (self.library.package, *self.library.companions)
        return Remedy(
            text=f"{opening} {free} is its first release that no longer needs the name. "
            f"Upgrade {asker.title}, or hold {holding}.",
            commands=[asker.upgrade(free, *along), hold],
        )

    def upgrade(self, release: str, *others: str) -> str:
        wanted = f"{self.library.package}>={release}", *self.library.companions, *others
        return f"pip install --upgrade {_quoted(wanted)}"

    def hold(self, release: str, *others: str) -> str:
        library = self.library
        before = library.names.caps_before if library.names else {}
        caps = (c for first in before if Version(release) < Version(first) for c in before[first])
        companions = (f"{each}<={release}" for each in library.companions)
        wanted = f"{library.package}=={release}", *companions, *caps, *others
        return f"pip install {_quoted(wanted)}"


def _quoted(requirements: Iterable[str]) -> str:
    return " ".join(f'"{each}"' for each in requirements)
