"""A timeline is a name's life as stretches of releases: not there yet, working, warning, only raising, gone."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import compress, pairwise
from typing import Literal

from errdex.releases.history import Histories, History, Module, Name, Signature
from errdex.releases.table import Spans

State = Literal["absent", "works", "warns", "raises", "gone"]

MISSING_NAME = re.compile(
    r"module '(?P<module>[\w.]+)' has no attribute '(?P<name>\w+)'"
    r"|cannot import name '(?P<imported>\w+)' from '(?P<source>[\w.]+)'"
    r"|No module named '(?P<path>[\w.]+)'"
)


@dataclass(frozen=True)
class Stretch:
    state: State
    first: str
    last: str
    length: int
    lasts: bool
    """The stretch reaches the newest release."""


def timeline(
    history: History, spans: Spans, warns: Spans = (), raises: Spans = ()
) -> tuple[Stretch, ...]:
    at, releases = history.position, history.releases
    edges = {edge for first, last in spans + warns + raises for edge in (at[first], at[last] + 1)}
    starts: list[tuple[int, State]] = []
    for edge in sorted({0, *edges} - {len(releases)}):
        state: State = "gone" if spans and edge > at[spans[0][0]] else "absent"
        if history.covers(raises, releases[edge]):
            state = "raises"
        elif history.covers(spans, releases[edge]):
            state = "warns" if history.covers(warns, releases[edge]) else "works"
        if not starts or starts[-1][1] != state:
            starts.append((edge, state))
    return tuple(
        Stretch(state, releases[start], releases[end - 1], end - start, end == len(releases))
        for (start, state), (end, _) in pairwise([*starts, (len(releases), "gone")])
    )


def timeline_of(history: History, subject: Name | Module) -> tuple[Stretch, ...]:
    """Return the timeline of a name or module. A name also warns where importing its module does."""
    parent = history.modules.get(subject.path.rpartition(".")[0])
    warns = subject.warns + (parent.warns if parent else ())
    return timeline(history, subject.spans, warns, subject.raises)


def signature_in(history: History, name: Name, release: str) -> Signature | None:
    return next((each for each in name.signatures if history.covers(each.spans, release)), None)


def keyword_changes(history: History, name: Name) -> dict[str, Spans]:
    """Return the keywords that a function takes in only some releases, each with those releases.

    A release whose signature could not be read counts as the ones around it. If those differ,
    nobody can say when the keyword came or went, and it is left out.
    """
    if len(name.signatures) < 2:
        return {}
    releases = history.within(history.working(name))
    known = {release: each for each in name.signatures for release in history.within(each.spans)}
    read = [n for n, release in enumerate(releases) if release in known]
    changes = {}
    for keyword in dict.fromkeys(word for each in name.signatures for word in each.keywords):
        takes = {n: known[releases[n]].takes(keyword) for n in read}
        edges = [(a, b) for a, b in pairwise(read) if takes[a] != takes[b]]
        if edges and all(b == a + 1 for a, b in edges):
            nearest = (read[max(bisect_right(read, n) - 1, 0)] for n in range(len(releases)))
            changes[keyword] = history.spans(compress(releases, map(takes.get, nearest)))
    return changes


def subjects(histories: Histories, wordings: Iterable[str]) -> list[tuple[History, Name | Module]]:
    """Return the known names that some of Python's own messages call missing."""
    found: dict[str, tuple[History, Name | Module]] = {}
    for said in filter(None, map(MISSING_NAME.match, wordings)):
        module, name = said["module"] or said["source"], said["name"] or said["imported"]
        path = said["path"] or f"{module}.{name}"
        if history := histories.owner(path):
            subject = history.modules.get(path) if said["path"] else history.name(path)
            if subject and subject.spans:
                found.setdefault(path, (history, subject))
    return list(found.values())
