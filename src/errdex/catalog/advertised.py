"""Which errors' pages web search engines are asked to index.

A host that offers thousands of thin or repeated pages can lose its crawl for all the others.
"""

import re
from collections.abc import Iterable

from errdex.catalog.entry import Entry
from errdex.data.record import Record


def advertised(entries: Iterable[Entry]) -> frozenset[str]:
    """Return the ids of the explained pages. Of imported near duplicates, only the fullest counts."""
    guided: set[str] = set()
    fullest: dict[tuple[str, ...], tuple[bool, int, str]] = {}
    for entry in entries:
        if entry.explained and entry.guide:
            guided.add(entry.id)
        elif entry.explained:
            [record] = entry.records
            fullness = bool(record.solutions), len(record.documentation or ""), entry.id
            subject = entry.repo, *_subject(record)
            fullest[subject] = max(fullest.get(subject, fullness), fullness)
    return frozenset(guided | {error_id for *_, error_id in fullest.values()})


def _subject(record: Record) -> tuple[str, str]:
    """Return what near duplicates share: their code, or without one their message's words."""
    if record.error_code:
        return "code", record.error_code
    words = re.findall(r"\w+", " ".join(record.template.literals).lower())
    return ("words", " ".join(words)) if words else ("id", record.id)
