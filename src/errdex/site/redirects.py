"""The small files that lead from every other address of a page to the page."""

import sys
from collections.abc import Iterable, Iterator
from functools import partial

from errdex import addresses
from errdex.catalog.entry import Address, Catalog, Entry
from errdex.site.environment import Templates
from errdex.site.memo import Memo
from errdex.site.pages import root_from


class Redirects:
    def __init__(self, site_url: str, templates: Templates, platform: str = sys.platform) -> None:
        self.site_url = site_url
        self.templates = templates
        self.platform = platform
        self.rendered: Memo[dict[str, str]] = Memo()

    def files(self, catalog: Catalog) -> Iterator[tuple[str, str]]:
        for entry in catalog.entries:
            library = catalog.library(entry).title
            render = partial(self._to_error, entry, library)
            yield from self.rendered.get(entry.id, (entry, library), render).items()
        for address in catalog.leftovers.removed:
            yield from self._to_page(address.path, _ways([address]))
        for path, others in _lists(catalog).items():
            yield from self._to_page(path, {addresses.unmarked(path), *others})

    def _to_error(self, entry: Entry, library: str) -> dict[str, str]:
        others = _ways([entry.address, *entry.former])
        path = entry.address.path
        return dict(self._render("redirect.html.j2", path, others, entry=entry, library=library))

    def _to_page(self, path: str, others: set[str]) -> Iterator[tuple[str, str]]:
        return self._render("forward.html.j2", path, others, title=path, description="")

    def _render(
        self, template: str, path: str, others: set[str], **values: object
    ) -> Iterator[tuple[str, str]]:
        values |= {"target": path, "site_url": self.site_url}
        for other in sorted(others):
            if self._can_stand_beside(other, path):
                text = self.templates.render(template, root=root_from(other), **values)
                yield f"{other}index.html", text

    def _can_stand_beside(self, other: str, path: str) -> bool:
        """Where the file system ignores case, a redirect could overwrite its own page."""
        if self.platform == "win32" and not addresses.suits_windows(other):
            return False
        ignores_case = self.platform in ("win32", "darwin")
        return other.lower() != path.lower() if ignores_case else other != path


def _ways(known: Iterable[Address]) -> set[str]:
    return {
        path
        for a in known
        for path in (
            a.path,
            addresses.unmarked(a.path),
            addresses.short_path(a.id),
            addresses.id_path(a.id),
        )
    }


def _lists(catalog: Catalog) -> dict[str, set[str]]:
    """The path of each list of errors, with those of a repository's former names."""
    paths = (*sorted(g.path for g in catalog.groups), *map(addresses.repo_path, catalog.libraries))
    lists: dict[str, set[str]] = {path: set() for path in paths}
    current = {repo.lower(): repo for repo in catalog.libraries}
    renamed = {a.repo: entry.repo for entry in catalog.entries for a in entry.former}
    for old, new in renamed.items():
        path = addresses.repo_path(old)
        lists[addresses.repo_path(current.get(old.lower(), new))] |= {
            path,
            addresses.unmarked(path),
        }
    return lists
