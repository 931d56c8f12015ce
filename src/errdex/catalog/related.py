"""The errors that a reader on the wrong page is likeliest to have meant."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

from errdex.catalog.entry import Entry

MOST_RELATED = 6
OPENING = 40


def related_errors(entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    """Map each id to guides that start alike, neighbours in the source, and guides of its kind."""
    by_file: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    by_group: dict[tuple[str | None, ...], list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.source.path:
            by_file[entry.repo, entry.source.path].append(entry)
        for group in _groups(entry):
            if len(by_group[group]) <= MOST_RELATED and (entry.explained or group[1] != "opening"):
                by_group[group].append(entry)
    neighbours: dict[str, list[Entry]] = defaultdict(list)
    for file in by_file.values():
        file.sort(key=lambda entry: (entry.source.ref or "", entry.source.line or 0, entry.id))
        for n, entry in enumerate(file):
            near = file[max(n - 3, 0) : n + 4]
            near = [other for other in near if other.function == entry.function]
            near.sort(key=lambda other: abs((other.source.line or 0) - (entry.source.line or 0)))
            neighbours[entry.id] = near[:4]
    related = {}
    for entry in entries:
        alike, *kinds = (by_group[group] for group in _groups(entry))
        others = (*alike[:2], *neighbours[entry.id], *(other for kind in kinds for other in kind))
        unique = {other.id: other for other in others if other is not entry}
        related[entry.id] = list(islice(unique.values(), MOST_RELATED))
    return related


def _groups(entry: Entry) -> list[tuple[str | None, ...]]:
    opening = "".join(entry.message.literals)[:OPENING]
    tags = [(entry.repo, "tag", entry.background, tag) for tag in entry.tags[:2]]
    background = [(entry.repo, "background", entry.background)] if entry.background else []
    loose = [] if entry.harvested else [(entry.repo, "tag", tag) for tag in entry.tags[:3]]
    return [(entry.repo, "opening", opening), *tags, *background, *loose]
