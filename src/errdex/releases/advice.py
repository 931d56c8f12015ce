"""This module writes what to say of a missing name. It offers nothing that the newest release lacks."""

import re
from dataclasses import dataclass

from errdex.match.names import Members
from errdex.releases.history import History, Module, Name
from errdex.releases.table import Spans
from errdex.support.progress import listed

SENTENCE_END = re.compile(r"(?<=[.;])\s+|(?<=\d:)\s+|,\s+(?=(?:please )?use\b)")
RECOMMENDS = re.compile(
    r"(?i)\b(use|using|try|prefer|see|import|via|through|favou?r|moved|renamed|replaced?|available)\b"
)
DOTTED = re.compile(r"(?<![\w./-])[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+")
MOST_PLACES = 3
DEEPER = 3
"""A name that lies more levels down than this is taken for another thing."""


@dataclass(frozen=True)
class Hint:
    text: str
    """The text is the library's words, without those that recommend a name in `outdated`."""
    outdated: tuple[str, ...]


def usable_hint(history: History, path: str, words: str | None) -> Hint:
    kept, outdated = [], []
    for sentence in SENTENCE_END.split(words or ""):
        advice = RECOMMENDS.search(sentence)
        named = DOTTED.findall(sentence[advice.end() :]) if advice else []
        if gone := [
            n for n in named if not f"{path}.".startswith(f"{n}.") and _is_gone(history, n)
        ]:
            outdated += gone
        else:
            kept.append(sentence)
    text = re.sub(r"[;:]?(?<![.])$", ".", " ".join(kept), count=1) if kept else ""
    return Hint(text if outdated else words or "", tuple(dict.fromkeys(outdated)))


def _is_gone(history: History, path: str) -> bool:
    lacked = history.missing(path, history.newest)
    return bool(lacked and history.name(lacked))


def is_current(history: History, name: Name) -> bool:
    """Say whether the newest release offers a name, without a warning."""
    module = history.modules[name.path.rpartition(".")[0]]
    works = history.is_kept(history.working(name)) and not name.is_incidental
    return works and not history.is_kept(name.warns + module.warns)


def elsewhere(history: History, path: str) -> list[str]:
    """Return where a name of the same spelling is now, the nearest to the top first. It may be another thing."""
    names = history.by_spelling.get(path.rpartition(".")[2], ())
    places = [name.path for name in names if name.path != path and is_current(history, name)]
    places = [place for place in places if place.count(".") <= path.count(".") + DEEPER]
    return sorted(places, key=lambda place: (place.count("."), place))[:MOST_PLACES]


class Adviser:
    """An adviser puts one library's table into sentences, for lookups, pages and `errdex names` alike."""

    def __init__(self, history: History, title: str) -> None:
        self.history, self.title = history, title

    def of(self, subject: Name | Module) -> str:
        return f"{self.releases(self.history.working(subject))} {self._instead(subject)}".strip()

    def releases(self, spans: Spans, verb: str = "has") -> str:
        """Say in a sentence or two which releases have something."""
        history, title = self.history, self.title
        if not (having := history.installable(spans)):
            return f"Only yanked releases of {title} have it." if spans else self._never(verb)
        gaps = [f"{a} to {b}" if a != b else a for a, b in spans]
        runs = f" Only these releases have it: {listed(gaps)}." if spans[1:] else ""
        is_old = history.position[spans[0][0]] == 0
        if not history.is_kept(spans):
            added = "" if is_old else f" It was added in {having[0]}."
            return f"{title} {having[-1]} is the last release that {verb} it.{runs or added}"
        if is_old and not runs:
            return f"Every release of {title} from {having[0]} to {history.newest} {verb} it."
        return f"It was added in {title} {having[0]}.{runs} If yours is older, upgrade."

    def _instead(self, subject: Name | Module) -> str:
        """Say what to write instead of a name that is gone or on its way out."""
        history, path = self.history, subject.path
        is_warned = history.is_kept(subject.warns)
        if history.is_kept(history.working(subject)) and not is_warned:
            is_module = path in history.modules
            return f"As a submodule, it may need its own `import {path}`." if is_module else ""
        said = [f"From {a} to {b} it is a stub that only raises." for a, b in subject.raises]
        if is_warned:
            said.append(f"It warns since {subject.warns[-1][0]}.")
        if hint := usable_hint(history, path, subject.hint).text:
            said.append(f"{self.title}'s own hint: “{hint}”")
        if places := [f"`{place}`" for place in elsewhere(history, path) if place not in hint]:
            said.append(f"A name of that spelling is now at {listed(places)}.")
        return " ".join(said)

    def _never(self, verb: str = "has", first: str = "") -> str:
        first, last = first or self.history.releases[0], self.history.newest
        return f"No release of {self.title} from {first} to {last} {verb} it."

    def names_in(self, module: Module) -> Members:
        names = (s for s, name in module.names.items() if is_current(self.history, name))
        members = Members(names=sorted(names), never=self._never())
        if module.dynamic:
            members["never"] = (
                f"No release of {self.title} lists it, though this module can make names as it runs."
            )
        if module.mirror:
            members["mirrored"] = sorted(module.mirror.names - set(module.names))
            members["mirror"] = f"`{module.mirror.module}` has it, and `{module.path}` does not."
        return members

    def options(self) -> Members:
        kept = (name for name, spans in self.history.options.items() if self.history.is_kept(spans))
        return Members(names=sorted(kept), never=self._never())

    def keywords_of(self, name: Name) -> Members | None:
        """Return a function's keywords. "Never" is known only of the last run of releases without `**kwargs`."""
        history = self.history
        closed = history.spans(
            release
            for s in name.signatures
            if not s.takes_any
            for release in history.within(s.spans)
        )
        if not history.is_kept(closed):
            return None
        every = {keyword for each in name.signatures for keyword in each.keywords}
        return Members(names=sorted(every), never=self._never("takes", closed[-1][0]))
