"""The lists of errors: which errors each has, and how they are divided under headings."""

from collections import Counter
from collections.abc import Iterable, Sequence

from packaging.version import Version

from errdex import addresses
from errdex.catalog.entry import INTERNAL, Catalog, Entry

STANDINGS = (
    "common",
    "symptom",
    "explained",
    "fault",
    "explained-internal",
    "explained-gone",
    "unexplained",
    "unexplained-internal",
    "unexplained-gone",
)
"""The parts of a list, in their order. `templates/list.html.j2` has their headings."""
MOST_COMMON = 60


def is_common(entry: Entry) -> bool:
    return bool(entry.guide and entry.guide.record.common and entry.explained)


def standing(entry: Entry) -> str:
    if is_common(entry):
        return "common"
    if entry.symptom or entry.fault:
        return "symptom" if entry.symptom else "fault"
    aside = "-gone" if entry.gone else "-internal" if entry.background == INTERNAL else ""
    return ("explained" if entry.explained else "unexplained") + aside


def by_standing(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: STANDINGS.index(standing(entry)))


def lists_of(entry: Entry) -> list[str]:
    """The addresses of the lists that an error is in."""
    backgrounds = filter(None, (entry.background, *entry.families))
    tags = map(addresses.tag_path, entry.tags)
    return [addresses.repo_path(entry.repo), *tags, *map(addresses.background_path, backgrounds)]


def members(catalog: Catalog) -> dict[str, list[Entry]]:
    """The errors of each list in their order, by the list's address."""
    found: dict[str, list[Entry]] = {}
    for entry in by_standing(catalog.entries):
        for path in lists_of(entry):
            found.setdefault(path, []).append(entry)
    return found


def by_activity(catalog: Catalog) -> list[tuple[str, list[Entry]]]:
    """The common errors by what their reader was doing. Those that no activity takes come last."""
    titles = (each.title for library in catalog.packages.values() for each in library.activities)
    found: dict[str, list[Entry]] = {title: [] for title in (*titles, "")}
    for entry in list(filter(is_common, catalog.entries))[:MOST_COMMON]:
        fitting = (
            activity.title
            for activity in catalog.library(entry).activities
            if not activity.tags or set(activity.tags) & set(entry.tags)
        )
        found[next(fitting, "")].append(entry)
    return [(title, entries) for title, entries in found.items() if entries]


def symptoms_by_kind(catalog: Catalog) -> list[tuple[str, list[Entry]]]:
    """The symptoms under the titles of their backgrounds, the fullest first."""
    found: dict[str, list[Entry]] = {}
    for entry in (each for each in catalog.entries if each.symptom):
        article = catalog.article(entry)
        found.setdefault(article.title if article else entry.background or "", []).append(entry)
    return sorted(found.items(), key=lambda pair: (not pair[0], -len(pair[1]), pair[0]))


def faults_by_package(catalog: Catalog) -> dict[str, list[Entry]]:
    """The known faults of each package, the latest to be fixed first."""
    faults = ((entry.fault, entry) for entry in catalog.entries if entry.fault)
    found: dict[str, list[Entry]] = {}
    for fault, entry in sorted(faults, key=lambda each: Version(each[0].fixed_in), reverse=True):
        found.setdefault(fault.package, []).append(entry)
    return dict(sorted(found.items(), key=lambda each: (-len(each[1]), each[0])))


def tag_counts(entries: Sequence[Entry]) -> list[tuple[str, int]]:
    """The commonest first."""
    return Counter(tag for entry in entries for tag in entry.tags).most_common()
