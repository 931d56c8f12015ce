"""The pages under `names/`, and what an error's page says of the names that it is about."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby

from errdex import addresses
from errdex.catalog.entry import Catalog, Entry
from errdex.releases.advice import Hint, elsewhere, usable_hint
from errdex.releases.history import History, Module, Name
from errdex.releases.timeline import Stretch, timeline_of
from errdex.site.environment import Templates
from errdex.site.name_guides import Guides, guides_by_package, missing_names
from errdex.site.name_rows import name_row, option_row

MOST_TICKS = 7


@dataclass(frozen=True)
class Life:
    """A name on the page of the error that its absence causes."""

    path: str
    link: str
    stretches: tuple[Stretch, ...]
    hint: Hint
    elsewhere: tuple[str, ...]


def lives(entry: Entry, catalog: Catalog) -> list[list[Life]]:
    """The names that an error is about. Those with the same timeline are together."""
    alike: dict[tuple[Stretch, ...], list[Life]] = {}
    for history, subject in missing_names(entry, catalog):
        life = Life(
            subject.path,
            _link(subject),
            timeline_of(history, subject),
            usable_hint(history, subject.path, subject.hint),
            tuple(elsewhere(history, subject.path)),
        )
        alike.setdefault(life.stretches, []).append(life)
    return list(alike.values())


def _link(subject: Name | Module) -> str:
    if isinstance(subject, Module):
        return addresses.names_path(subject.path)
    module, _, name = subject.path.rpartition(".")
    return f"{addresses.names_path(module)}#{name}"


class NamePages:
    def __init__(self, templates: Templates, has_manual: bool) -> None:
        self.has_manual = has_manual
        self.templates = templates
        self.rendered: dict[str, tuple[History, tuple[str, Guides], list[str]]] = {}
        """For each package: the history, title and guides that were last rendered, and their files."""

    def render(self, catalog: Catalog) -> Iterator[tuple[str, str | None]]:
        """Each page's file and text. The text is None where it is what it was the last time."""
        before, self.rendered = self.rendered, {}
        libraries = [(catalog.packages[p].title, h) for p, h in catalog.histories.items()]
        all_guides = guides_by_package(catalog) if libraries else {}
        for title, history in libraries:
            known, guides = before.get(history.package), all_guides.get(history.package, {})
            if known and known[0] is history and known[1] == (title, guides):
                pages: dict[str, str | None] = dict.fromkeys(known[2])
            else:
                pages = dict(self._library(title, history, guides))
            self.rendered[history.package] = history, (title, guides), list(pages)
            yield from pages.items()
        if libraries:
            listings = {history.package: _listing(history) for _, history in libraries}
            index = self.templates.render(
                "names-index.md.j2",
                libraries=libraries,
                listings=listings,
                has_manual=self.has_manual,
            )
            yield "names/index.md", index

    def _library(self, title: str, history: History, guides: Guides) -> Iterator[tuple[str, str]]:
        # Thousands of names share a few hundred timelines.
        drawn = cache(partial(self.templates.call, "timeline.html.j2", "timeline"))
        render = partial(
            self.templates.render,
            "names.md.j2",
            title=title,
            history=history,
            ticks=_ticks(history),
            drawn=drawn,
        )
        row = partial(name_row, history, guides)
        for path, module in history.modules.items():
            names = [name for name in module.names.values() if name.spans]
            text = render(
                module=module,
                own=row(module),
                rows=[row(name) for name in names if not name.is_incidental],
                others=[row(name) for name in names if name.is_incidental],
            )
            yield f"{addresses.names_path(path)}index.md", text
        if history.options:
            rows = [option_row(history, guides, option) for option in history.options]
            text = render(module=None, rows=rows, others=[])
            yield f"{addresses.options_path(history.package)}index.md", text


def _listing(history: History) -> tuple[list[Module], list[Module], list[Module]]:
    """The modules near the top, the deeper ones, and those that are gone."""
    near, deep, gone = [], [], []
    for path, module in history.modules.items():
        if not history.covers(module.spans, history.newest):
            gone.append(module)
        elif path.count(".") > 1 + (len(history.modules[path.partition(".")[0]].names) < 3):
            deep.append(
                module
            )  # A namespace package, with next to nothing at its top, starts lower.
        else:
            near.append(module)
    return near, deep, gone


def _ticks(history: History) -> list[tuple[str, int]]:
    """Labels for the axis, each with its number of releases: series that leave room for one."""
    room = len(history.releases) / MOST_TICKS
    ticks: list[tuple[str, int]] = []
    for series, releases in groupby(history.releases, lambda r: ".".join(r.split(".")[:2])):
        count = len(list(releases))
        if ticks and ticks[-1][1] < room * 0.7:
            ticks[-1] = ticks[-1][0], ticks[-1][1] + count
        else:
            ticks.append((series, count))
    return ticks
