"""Small things that pages ask about entries and groups."""

import re
from collections import defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import Any

from errdex.catalog.entry import Catalog, Entry
from errdex.data.example import Example
from errdex.harvest.release import Release
from errdex.harvest.site import Place
from errdex.template import Template


def changed_lines(example: Example) -> tuple[set[int], set[int]]:
    """The lines that only "before" has, and those that only "after" has, counting from 0."""
    before, after = example.before.split("\n"), example.after.split("\n")
    removed, added = (
        {n for n, line in enumerate(part) if line.strip()} for part in (before, after)
    )
    for old, new, count in SequenceMatcher(None, before, after).get_matching_blocks():
        removed -= set(range(old, old + count))
        added -= set(range(new, new + count))
    return removed, added


def by_language(groups: Iterable[Any], catalog: Catalog) -> list[tuple[str, list[Any]]]:
    """Repositories' groups by name under each language, the commonest first and unknown last."""
    languages: dict[str, list[Any]] = defaultdict(list)
    for group in sorted(groups, key=lambda group: group.name.lower()):
        languages[catalog.about(group.name).language or ""].append(group)
    return sorted(languages.items(), key=lambda pair: (not pair[0], -len(pair[1]), pair[0]))


def search_phrase(message: Template) -> str:
    """The longest stretch of fixed text, quoted for GitHub's search."""
    stretches = [line for literal in message.literals for line in re.split(r'[\n"]', literal)]
    return '"' + " ".join(max(stretches, key=len, default="").split()[:12]).strip(" :,'(") + '"'


def other_places(entry: Entry) -> list[tuple[str, list[tuple[Place, Release]]]]:
    """Besides the shown source: where else it is raised, and who calls it."""
    sites = [(site, error.release) for error in entry.harvested for site in error.sites]
    shown = [site for site, _ in sites if site.place.path == entry.source.path][:1]
    raised = dict.fromkeys((site.place, release) for site, release in sites if site not in shown)
    callers = dict.fromkeys((caller, release) for site, release in sites for caller in site.callers)
    return [("Also raised in", list(raised)), ("Called from", list(callers))]
