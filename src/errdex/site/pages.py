"""The Markdown pages of a catalog. Their layout is all in `templates/`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any
from urllib.parse import quote

from errdex import addresses
from errdex.catalog.entry import Catalog, Entry
from errdex.catalog.lists import faults_by_package, members, standing
from errdex.catalog.related import related_errors
from errdex.data.folder import Article
from errdex.data.sources import Library
from errdex.harvest.release import Release
from errdex.site.chart import chart
from errdex.site.config import Settings, subject
from errdex.site.environment import Templates
from errdex.site.memo import Memo
from errdex.site.name_pages import Life, NamePages, lives
from errdex.site.stored import Storage, render_all
from errdex.stacks.general import general_cure
from errdex.support.progress import track

PAGE_SIZE = 200
MOST_LIBRARIES_OFFERED = 30
"""In a list's filter. The others are found by typing their name."""

templates_in = cache(Templates)
"""Each process compiles the templates once."""


@dataclass(frozen=True)
class ErrorPage:
    """All that an error's page depends on, so that an equal one need not be rendered again."""

    entry: Entry
    library: Library
    packages: dict[str, Library]
    """All that raise it, by name."""
    releases: tuple[Release, ...]
    article: Article | None
    related: tuple[tuple[str, str], ...]
    """Each as its path and its row's HTML."""
    lives: list[list[Life]]
    cures: tuple[tuple[str, ...], ...]
    """For each solution: its install command and the note on that, or nothing."""
    families: tuple[tuple[str, Article], ...]
    """The articles of `entry.families`, each with its name."""
    is_indexed: bool
    """Whether Material's full-text index has it."""
    is_advertised: bool
    """Whether web search engines are asked to index it."""


@dataclass(frozen=True)
class Group:
    name: str
    title: str
    path: str
    entries: Sequence[Entry]
    article: Article | None = None
    general: Article | None = None
    """What opens the page when `article` holds for only some of its errors."""
    about: tuple[str, ...] = ()
    """In that case, the libraries that `article` is about."""


def markdown_file(path: str) -> str:
    """The file that MkDocs publishes at an error's path. It gives two names a meaning of its own."""
    is_special = path.split("/")[-2].lower() in ("index", "readme", "page")
    return f"{path}index.md" if is_special else f"{path[:-1]}.md"


def _group_file(path: str) -> str:
    """An article's relative links are those of a file directly in backgrounds/."""
    return markdown_file(path) if path.startswith("backgrounds/") else f"{path}index.md"


def root_from(path: str) -> str:
    return "../" * path.count("/")


class Pages:
    """Renders a catalog's pages, and remembers the errors' for the next catalog."""

    def __init__(self, settings: Settings, storage: Storage | None = None) -> None:
        self.settings = settings
        self.storage = storage
        templates_in.cache_clear()
        self.templates = templates_in(settings.templates)
        self.rendered: dict[str, ErrorPage] = {}
        self.rows: Memo[tuple[str, str]] = Memo()
        self.lists: Memo[str] = Memo()
        self.names = NamePages(self.templates, settings.has_manual)

    def render(self, catalog: Catalog) -> Iterator[tuple[str, str | None]]:
        """Each page's file and text. The text is None where it is what it was the last time."""
        rows = {
            entry.id: self.rows.get(entry.id, entry, partial(self._row, entry))
            for entry in catalog.entries
        }
        yield from self._errors(catalog, rows)
        yield from self._groups(catalog, rows)
        yield from self.names.render(catalog)
        if catalog.tables.files.stacks:
            values = {"chart": chart(catalog.tables), "has_manual": self.settings.has_manual}
            values |= {"faults": faults_by_package(catalog), "rows": rows, "catalog": catalog}
            yield "compatibility/index.md", self.templates.render("compatibility.md.j2", **values)
        yield from self._removed(catalog)

    def _removed(self, catalog: Catalog) -> Iterator[tuple[str, str]]:
        for path, address in {each.path: each for each in catalog.leftovers.removed}.items():
            values = {"address": address, "is_listed": address.repo in catalog.libraries}
            text = self.templates.render("removed.md.j2", root=root_from(path), **values)
            yield markdown_file(path), text
        for group in sorted(catalog.emptied):
            text = self.templates.render("emptied.md.j2", root=root_from(group.path), group=group)
            yield _group_file(group.path), text

    def _row(self, entry: Entry) -> tuple[str, str]:
        return quote(entry.address.path), self.templates.call("parts.html.j2", "label", entry)

    def _errors(
        self, catalog: Catalog, rows: dict[str, tuple[str, str]]
    ) -> Iterator[tuple[str, str | None]]:
        related = related_errors(catalog.entries)
        pages = {
            markdown_file(entry.address.path): ErrorPage(
                entry,
                catalog.library(entry),
                {
                    name: catalog.packages[name]
                    for e in entry.harvested
                    for name in [e.release.package]
                },
                catalog.package_harvests[entry.package].releases if entry.package else (),
                catalog.article(entry),
                tuple(rows[other.id] for other in related[entry.id]),
                lives(entry, catalog),
                tuple(
                    general_cure(catalog.tables, each.install)
                    for each in (entry.advice.record.solutions if entry.advice else ())
                ),
                tuple((name, catalog.articles[name]) for name in entry.families),
                is_indexed=not catalog.is_large,
                is_advertised=entry.id in catalog.advertised,
            )
            for entry in catalog.entries
        }
        changed = {file: page for file, page in pages.items() if self.rendered.get(file) != page}
        yield from ((file, None) for file in pages if file not in changed)
        texts = render_all(partial(_render_error, self.settings), changed, self.storage)
        yield from track(texts, "Writing Markdown", len(changed))
        self.rendered = pages

    def _groups(
        self, catalog: Catalog, rows: dict[str, tuple[str, str]]
    ) -> Iterator[tuple[str, str]]:
        kinds = _grouped(catalog)
        shared = {
            "catalog": catalog,
            "subject": subject(catalog),
            "rows": rows,
            "libraries": sorted(kinds["errors"], key=lambda group: -len(group.entries)),
            "settings": self.settings,
        }

        home = self.templates.render("home.md.j2", root="", groups=kinds, **shared)
        yield "index.md", home
        for kind, groups in kinds.items():
            # The only repository of a site needs no card: its list stands there instead.
            is_alone = kind == "errors" and len(groups) == 1
            listing = next(_listings(groups[0], rows, catalog)) if is_alone else {}
            values = shared | listing | {"root": "../", "kind": kind, "groups": groups}
            yield f"{kind}/index.md", self.templates.render("groups.md.j2", **values)
            for group in groups:
                yield from self._lists(kind, group, rows, catalog)

    def _lists(
        self, kind: str, group: Group, rows: dict[str, tuple[str, str]], catalog: Catalog
    ) -> Iterator[tuple[str, str]]:
        shared = {"kind": kind, "name": group.title, "article": group.article}
        opening: dict[str, object] = {"general": group.general, "about": group.about}
        opening["repository"] = catalog.about(group.name) if kind == "errors" else None
        named = kind == "errors" and catalog.libraries[group.name].title != group.name
        opening["library"] = catalog.libraries[group.name].title if named else None
        for listing in _listings(group, rows, catalog):
            path = listing["paths"][listing["number"] - 1]
            values = {"root": root_from(path)} | listing | shared | opening
            file = _group_file(path)
            yield (
                file,
                self.lists.get(
                    file, values, partial(self.templates.render, "group.md.j2", **values)
                ),
            )


def _listings(
    group: Group, rows: dict[str, tuple[str, str]], catalog: Catalog
) -> Iterator[dict[str, Any]]:
    """What `list.html.j2` needs for each page of a group."""
    starts = range(0, len(group.entries) or 1, PAGE_SIZE)
    owners = Counter(catalog.libraries[entry.repo].title for entry in group.entries)
    is_mixed = len(catalog.libraries) > 1 and not group.path.startswith("errors/")
    whole = {
        "paths": [group.path + (f"page/{n + 1}/" if n else "") for n in range(len(starts))],
        "total": len(group.entries),
        "size": PAGE_SIZE,
        "explained": sum(entry.explained for entry in group.entries),
        "gone": sum(entry.gone for entry in group.entries),
        "standings": Counter(map(standing, group.entries)),
        "offered": owners.most_common(MOST_LIBRARIES_OFFERED),
    }
    for number, start in enumerate(starts, 1):
        shown = group.entries[start : start + PAGE_SIZE]
        yield whole | {
            "number": number,
            "rows": [rows[entry.id] for entry in shown],
            "owners": [catalog.libraries[entry.repo].title for entry in shown if is_mixed],
            "marks": [(standing(entry), entry.explained, entry.gone) for entry in shown],
        }


def _render_error(settings: Settings, page: ErrorPage) -> str:
    return templates_in(settings.templates).render(
        "error.md.j2", root=root_from(page.entry.address.path), settings=settings, **vars(page)
    )


def _grouped(catalog: Catalog) -> dict[str, list[Group]]:
    """The repositories, tags and backgrounds, under the folders that hold their pages."""
    listed = members(catalog)
    live = catalog.groups - catalog.emptied
    titles = {repo.lower(): library.title for repo, library in catalog.libraries.items()}

    def background(name: str) -> Group:
        path = addresses.background_path(name)
        article, entries = catalog.articles.get(name), listed.get(path, [])
        general, about = None, []
        if article and not all(article.is_about(entry.repo) for entry in entries):
            general = catalog.general_articles.get(name)
            about = [titles.get(repo.lower(), repo) for repo in article.repos]
        title = next((each.title for each in (article, general) if each and each.title), name)
        return Group(name, title, path, entries, article, general, tuple(about))

    repos = {name: addresses.repo_path(name) for name in sorted(catalog.libraries)}
    tags = {row.name: row.path for row in sorted(live) if row.kind == "tag"}
    backgrounds = (background(row.name) for row in live if row.kind == "background")
    return {
        "errors": [Group(name, name, path, listed[path]) for name, path in repos.items()],
        "tags": [Group(name, name, path, listed[path]) for name, path in tags.items()],
        "backgrounds": sorted(backgrounds, key=lambda group: (group.title.lower(), group.name)),
    }
