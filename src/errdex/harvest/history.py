"""Telling which sites, across releases, are one and the same error."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import pairwise

from errdex.harvest.conditions import NO_CASE
from errdex.harvest.deprecations import missing_name_wordings
from errdex.harvest.release import Release, ReleaseHarvest
from errdex.harvest.site import Site
from errdex.harvest.successors import Successors, in_same_function, neighbourhoods, words
from errdex.template import Template, literal_key


@dataclass(frozen=True, slots=True)
class Removal:
    api: str
    after: str | None
    """The last harvested release in which the name worked."""
    by: str
    """The first harvested release in which the name does not work."""
    hint: str


@dataclass(frozen=True, slots=True)
class HarvestedError:
    wordings: tuple[str, ...]
    """The error's wordings, the newest first."""
    first_wording: str
    """The oldest wording, which a new release cannot change."""
    releases: tuple[str, ...]
    gone: bool
    release: Release
    """The newest release that has the source, to which `sites` belong."""
    sites: tuple[Site, ...]
    classes: tuple[str, ...]
    paths: tuple[str, ...]
    removal: Removal | None = None


class _Groups:
    """Sets of literal keys that are known to be one error."""

    def __init__(self) -> None:
        self.parent: dict[str, str] = {}

    def find(self, key: str) -> str:
        while (parent := self.parent.setdefault(key, key)) != key:
            self.parent[key] = self.parent[parent]
            key = parent
        return key

    def unite(self, first: str, *others: str) -> None:
        for other in others:
            self.parent[self.find(other)] = self.find(first)

    def of(self, site: Site) -> str:
        return self.find(literal_key(site.wordings[0]))


def trace_history(
    harvests: Sequence[ReleaseHarvest], boilerplate: Sequence[str]
) -> list[HarvestedError]:
    """Group the sites of wheels, oldest first, and perhaps of a checkout, into errors."""
    phrases = re.compile(
        "|".join(r"\s*".join(map(re.escape, p.split())) for p in boilerplate) or "(?!)"
    )
    sites = [list(_without(phrases, harvest.findings.sites)) for harvest in harvests]
    groups = _Groups()
    _unite_choices(groups, sites)
    wheels = [found for found, h in zip(sites, harvests, strict=True) if not h.release.is_checkout]
    _unite_rewordings(groups, wheels)
    _unite_survivors(groups, wheels)
    history: dict[str, dict[int, list[Site]]] = defaultdict(lambda: defaultdict(list))
    for index, found in enumerate(sites):
        for site in found:
            history[groups.of(site)][index].append(site)
    return [_error(harvests, len(wheels) - 1, by_release) for by_release in history.values()]


def _without(boilerplate: re.Pattern[str], sites: Sequence[Site]) -> Iterator[Site]:
    """Cut each site's wordings where a phrase begins that many messages end in."""
    for site in sites:
        cut = (boilerplate.split(wording)[0].rstrip() for wording in site.wordings)
        if kept := tuple(
            dict.fromkeys(wording for wording in cut if len(literal_key(wording)) > 2)
        ):
            yield site if kept == site.wordings else replace(site, wordings=kept)


def _unite_choices(groups: _Groups, releases: Sequence[Sequence[Site]]) -> None:
    """Unite the texts of one site, and a deprecation table's messages about one name."""
    apis: dict[str, set[str]] = defaultdict(set)
    for site in (site for sites in releases for site in sites):
        keys = [literal_key(wording) for wording in site.wordings]
        groups.unite(*keys)
        if site.api:
            apis[keys[0]].add(site.api)
    for key, names in apis.items():
        if len(names) == 1:
            groups.unite(key, f"name {min(names)}")


def _unite_rewordings(groups: _Groups, releases: Sequence[Sequence[Site]]) -> None:
    """Pair a message that vanished with one that took its place, if each is the other's best."""
    present: dict[str, set[int]] = defaultdict(set)
    for index, sites in enumerate(releases):
        for site in sites:
            present[groups.of(site)].add(index)
    for index, (older, newer) in enumerate(pairwise(releases)):
        vanished = [s for s in older if index + 1 not in present[groups.of(s)] and not s.api]
        arrived = [s for s in newer if index not in present[groups.of(s)] and not s.api]
        for old, new in _best_pairs(groups, vanished, arrived):
            first, second = groups.of(old), groups.of(new)
            if present[first].isdisjoint(present[second]):  # Else they once stood side by side.
                groups.unite(first, second)
                present[first] |= present[second]


def _unite_survivors(groups: _Groups, releases: Sequence[Sequence[Site]]) -> None:
    """Unite an error that seems gone with one in the next release that prints its words."""
    last = {groups.of(site): index for index, sites in enumerate(releases) for site in sites}
    pairs = []
    for index, (older, newer) in enumerate(pairwise(releases)):
        known = set(map(groups.of, older))
        arrived = {site for site in newer if groups.of(site) not in known}
        successors = Successors([site for site in newer if not site.api], arrived)
        ended = {groups.of(s): s for s in older if last[groups.of(s)] == index and not s.api}
        pairs += [
            (groups.of(new), group) for group, s in ended.items() if (new := successors.of(s))
        ]
    for pair in pairs:
        groups.unite(*pair)


def _best_pairs(
    groups: _Groups, vanished: list[Site], arrived: list[Site]
) -> Iterator[tuple[Site, Site]]:
    nearby: dict[str, list[Site]] = defaultdict(list)
    for site in arrived:
        for key in neighbourhoods(site):
            nearby[key].append(site)
    scored = [
        (score, old, new)
        for old in vanished
        for new in dict.fromkeys(site for key in neighbourhoods(old) for site in nearby[key])
        if (score := _likeness(old, new))
    ]
    taken: set[str] = set()
    for _, old, new in sorted(scored, key=lambda pair: -pair[0]):
        if taken.isdisjoint(pair := {groups.of(old), groups.of(new)}):
            taken |= pair
            yield old, new


def _nearest_test(site: Site) -> str:
    """Return a site's innermost test, without the cases that precede a catch-all."""
    return "".join(site.conditions[-1:]).partition(NO_CASE)[0]


def _likeness(old: Site, new: Site) -> float:
    """Score how surely `new` rewords `old`, with 0 for unsure. Similar words are never enough."""
    same_function = in_same_function(old, new)
    same_test = bool(old.conditions) and _nearest_test(old) == _nearest_test(new)
    if not (same_function or same_test) or old.severity != new.severity:
        return 0
    before, after = words(old.wordings[0]), words(new.wordings[0])
    matcher = SequenceMatcher(None, before, after, autojunk=False)
    shared = sum(block.size for block in matcher.get_matching_blocks())
    ratio = matcher.ratio()
    if shared >= 5:  # A sentence added or dropped leaves the shorter message whole.
        ratio = max(ratio, 0.9 * shared / min(len(before), len(after)))
    if same_function and same_test:
        return 2 + ratio if ratio >= 0.3 else 0
    if _has_other_subject(set(before), set(after), old, new):
        return 0
    if same_function:
        tests = SequenceMatcher(None, _nearest_test(old), _nearest_test(new))
        return 1 + ratio if ratio >= (0.7 if tests.ratio() >= 0.6 else 0.88) else 0
    return ratio if ratio >= 0.88 and shared >= 5 else 0


def _has_other_subject(before: set[str], after: set[str], old: Site, new: Site) -> bool:
    """Say whether the words that changed are names that the tests changed too, as `x` to `y`."""
    tested_before, tested_after = (set(words(_nearest_test(site))) for site in (old, new))
    dropped = (before - after) & (tested_before - tested_after)
    added = (after - before) & (tested_after - tested_before)
    return bool(dropped and added)


def _error(
    harvests: Sequence[ReleaseHarvest], newest_wheel: int, by_release: dict[int, list[Site]]
) -> HarvestedError:
    indexes = sorted(by_release)
    shown = newest_wheel if newest_wheel in by_release else indexes[-1]
    newest_first = [shown, *reversed(indexes)]
    ordered = {index: sorted(sites, key=_prominence) for index, sites in by_release.items()}
    every_site = [site for index in newest_first for site in ordered[index]]
    wordings = [wording for site in every_site for wording in site.wordings]
    classes = [site.error_class for site in every_site]
    removal, missing, still_missing = _removal(harvests[: newest_wheel + 1], ordered)
    if missing:
        is_silent_now = any(index not in by_release for index in still_missing)
        wordings = [*missing, *wordings] if is_silent_now else [*wordings, *missing]
        classes = ["AttributeError", *classes, "ImportError"]
    occurs = sorted({*indexes, *still_missing})
    by_key: dict[str, str] = {}
    for wording in wordings:
        by_key.setdefault(literal_key(wording), wording)
    places = {site.place: site for site in reversed(ordered[shown])}
    return HarvestedError(
        wordings=tuple(by_key.values()),
        first_wording=ordered[indexes[0]][0].wordings[0],
        releases=tuple(dict.fromkeys(harvests[index].release.version for index in occurs)),
        gone=occurs[-1] < newest_wheel,
        release=harvests[shown].release,
        sites=tuple(sorted(places.values(), key=_prominence)),
        classes=tuple(dict.fromkeys(filter(None, classes))),
        paths=tuple(
            dict.fromkeys(p.path for site in every_site for p in (site.place, site.via) if p)
        ),
        removal=removal,
    )


def _prominence(site: Site) -> tuple[bool, bool, bool, str, int]:
    """Return a key that sorts first the site that users are likeliest to meet."""
    path = site.place.path
    is_aside = bool(re.search(r"experimental|example|test", path))
    return is_aside, site.error_class is None, site.severity != "error", path, site.place.line


def _removal(
    wheels: Sequence[ReleaseHarvest], by_release: dict[int, list[Site]]
) -> tuple[Removal | None, tuple[str, ...], list[int]]:
    """Find when a table's name stopped working, what Python then prints, and in which releases."""
    entries = {
        i: site for i, sites in by_release.items() for site in sites if site.api and i < len(wheels)
    }
    apis = {site.api for sites in by_release.values() for site in sites if site.api}
    if not entries or len(apis) != 1:
        return None, (), []
    api = apis.pop()
    module, _, name = api.rpartition(".")

    def is_broken(index: int) -> bool:
        if index in entries:
            return entries[index].severity == "error"
        return name not in wheels[index].names.get(module, [])

    broken = list(filter(is_broken, range(min(entries), len(wheels))))
    if not broken:
        return None, (), []
    after = wheels[broken[0] - 1].release.version if broken[0] else None
    hint = str(Template.parse(entries[max(entries)].wordings[0]))
    with_module = [index for index in broken if module in wheels[index].names]
    missing = missing_name_wordings(api) if with_module else ()
    return Removal(api, after, wheels[broken[0]].release.version, hint), missing, with_module
