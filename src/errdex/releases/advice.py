"""What to write in place of a name. Nothing is offered that the newest release lacks."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from errdex.releases.history import History, Module, Name
from errdex.releases.table import Spans

SENTENCE_END = re.compile(r"(?<=[.;])\s+|(?<=\d:)\s+|,\s+(?=(?:please )?use\b)")
RECOMMENDS = re.compile(
    r"(?i)\b(use|using|try|prefer|see|import|via|through|favou?r|moved|renamed|replaced?|available)\b"
)
DOTTED = re.compile(r"(?<![\w./-])[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+")
MOST_PLACES = 3


@dataclass(frozen=True)
class Hint:
    text: str
    """The library's words, without those that recommend a name in `outdated`."""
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
    """Whether the newest release offers it, without a warning."""
    module = history.modules[name.path.rpartition(".")[0]]
    works = history.covers(history.working(name), history.newest) and not name.is_incidental
    return works and not history.covers(name.warns + module.warns, history.newest)


def elsewhere(history: History, path: str) -> list[str]:
    """Where a name of the same spelling is now. It may be another thing."""
    spelling = path.rpartition(".")[2]
    names = (module.names.get(spelling) for module in history.modules.values())
    places = [n.path for n in names if n and n.path != path and is_current(history, n)]
    return sorted(places, key=lambda place: (place.count("."), place))[:MOST_PLACES]


def nearest(history: History, path: str, release: str) -> str | None:
    """The likeliest spelling that a release has in the same module."""
    module, _, spelling = path.rpartition(".")
    offered = [
        written
        for written, name in history.modules[module].names.items()
        if history.covers(name.spans, release) and not name.is_incidental
    ]
    close = get_close_matches(spelling, offered, n=1, cutoff=0.8)
    return f"{module}.{close[0]}" if close else None


def keyword_advice(history: History, spans: Spans, release: str) -> str:
    having, at = history.installable(spans), history.position
    if later := [each for each in having if at[each] > at[release]]:
        return f"It was added in {history.package} {later[0]}."
    return f"The last release that takes it is {history.package} {having[-1]}." if having else ""


def advice(history: History, path: str, release: str, subject: Name | Module | None) -> str:
    """For a name that `release` lacks: which release has it, or what to write instead."""
    package, at = history.package, history.position
    having = history.installable(history.working(subject)) if subject else []
    earlier = [each for each in having if at[each] < at[release]]
    later = [each for each in having if at[each] > at[release]]
    if later:
        until = "" if history.newest in later else f", and {later[-1]} is the last that has it"
        return f"It was added in {package} {later[0]}{until}."
    said = [f"The last release that has it is {package} {earlier[-1]}."] if earlier else []
    if not earlier:
        said.append(f"No release since {history.releases[0]} has it.")
        module, _, spelling = path.rpartition(".")
        mirror = history.modules[module].mirror
        if mirror and spelling in mirror.names:
            return f"{said[0]} It is in {mirror.module}, but not in {module}."
        if close := nearest(history, path, release):
            said.append(f"Did you mean {close}?")
    hint = usable_hint(history, path, subject.hint if subject else None).text
    if hint:
        said.append(f'Its own hint: "{hint}"')
    if places := [place for place in elsewhere(history, path) if place not in hint]:
        said.append(f"A name of that spelling is now at {', '.join(places)}.")
    return " ".join(said)
