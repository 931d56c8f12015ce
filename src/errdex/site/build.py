"""From inputs to a finished site, or to the sources that `mkdocs build` makes one from."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from pathlib import Path

import yaml

from errdex.catalog.entry import Catalog
from errdex.data.layers import layers, local_project
from errdex.project import Inputs
from errdex.site.config import GENERATED_CONFIG, Settings, data_config, merged
from errdex.site.exports import Exports
from errdex.site.mirror import MANIFEST, Mirror, generated_in, remove, written_files
from errdex.site.mkdocs.render import Renderer
from errdex.site.pages import Pages
from errdex.site.replaced import dropped_warning
from errdex.site.staging import check_replaceable, keep_owners_files, staging, swap_in
from errdex.support.files import CARRIED
from errdex.support.parallel import in_subprocess
from errdex.support.progress import plural, say

PAGES_LIMIT = 10**9
"""GitHub Pages publishes a site of at most this many bytes."""


class SiteBuilder:
    """A site in a scratch folder. Each update redoes only what changed since the one before."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        self.site = folder / "site"
        self.docs = Mirror(folder / "docs")
        self.theme = Mirror(folder / "theme")
        self.exported = Mirror(self.site)
        self.renderer = Renderer(self.site)
        self.pending: set[str] = set()
        """Pages whose Markdown changed, until MkDocs has rendered them without an error."""
        self.restyle(settings)

    def restyle(self, settings: Settings) -> None:
        """Have the next update redo every page, because the templates or settings changed."""
        self.settings = settings
        self.pages = Pages(settings)
        self.exports = Exports(settings, self.pages.templates)
        self.config: dict[str, object] = {}

    def render(self, pages: list[str], meanwhile: Callable[[], None] = lambda: None) -> None:
        self.renderer.render(self.config, pages, meanwhile)
        self.pending.clear()

    def export(self, catalog: Catalog) -> None:
        self.exported.sync(self.exports.files(catalog))

    def write_markdown(self, catalog: Catalog) -> list[str]:
        """Gives the pages that MkDocs has to render."""
        written = written_files(layers("docs"))
        generated = (page for page in self.pages.render(catalog) if page[0] not in written)
        changed, removed = self.docs.sync(chain(written.items(), generated))
        self.theme.sync(written_files(self.settings.themes).items())
        for page in removed:
            remove(self.site, _html_file(page))
        for page in changed:  # It may take the place of a redirect, which must not be removed then.
            self.exported.hashes.pop(_html_file(page), None)
        folders = {"docs_dir": str(self.docs.folder), "site_dir": str(self.site)}
        config = merged(data_config(catalog, self.settings), self.settings.config)
        config = merged(config, folders | {"theme": {"custom_dir": str(self.theme.folder)}})
        self.pending |= set(changed if config == self.config else self.docs.hashes)
        self.config = config
        return sorted(
            page for page in self.pending if page in self.docs.hashes and page.endswith(".md")
        )


def _html_file(page: str) -> str:
    return page.removesuffix("/index.md").removesuffix(".md") + "/index.html"


def build_site(inputs: Inputs, settings: Settings, site_dir: Path) -> None:
    site = site_dir.resolve()
    check_replaceable(site, inputs.folders)
    with staging(site) as folder:
        summary, config, pages_left = in_subprocess(partial(_start, inputs, settings, folder))
        built = folder / "site"
        if pages_left:
            Renderer(built).render(config, pages_left)
        size = sum(path.stat().st_size for path in built.rglob("*") if path.is_file())
        check_replaceable(site, inputs.folders)
        dropped = dropped_warning(site, built, inputs.command)
        keep_owners_files(site, built)
        swap_in(built, site)
    say(f"Built {site_dir}: {summary}, {size / 10**6:,.0f} MB")
    for warning in filter(None, (size_warning(size), dropped)):
        say(warning)


def _start(
    inputs: Inputs, settings: Settings, folder: Path
) -> tuple[str, dict[str, object], list[str]]:
    """Gives the catalog in words, MkDocs's settings, and the pages that it still has to render."""
    catalog, builder = inputs.catalog(), SiteBuilder(folder, settings)
    pages = builder.write_markdown(catalog)
    if catalog.is_large:  # It is gone before MkDocs starts.
        builder.export(catalog)
        return describe(catalog), builder.config, pages
    builder.render(pages, meanwhile=partial(builder.export, catalog))
    return describe(catalog), builder.config, []


def size_warning(size: int) -> str | None:
    if size < 0.8 * PAGES_LIMIT:
        return None
    return f"Warning: the site is {size / PAGES_LIMIT:.0%} of the 1 GB that GitHub Pages allows"


def describe(catalog: Catalog) -> str:
    explained = sum(entry.explained for entry in catalog.entries)
    verified = sum(bool(entry.passes) for entry in catalog.entries)
    return f"{plural(len(catalog.entries), 'error page')}, {explained:,} explained, {verified:,} verified"


def write_sources(inputs: Inputs, settings: Settings) -> None:
    """Write all that is generated under the project's `docs/`, for MkDocs or Zensical to build."""
    project = local_project() or CARRIED
    docs = project / "docs"
    catalog = inputs.catalog()
    written = written_files([docs])
    pages = Pages(settings)
    every_file = chain(
        pages.render(catalog),
        Exports(settings, pages.templates).files(catalog),
    )
    files = [(name, text) for name, text in every_file if name not in written]
    mirror = Mirror(docs, generated_in(docs))
    # The list is written first, so that after a kill the next run still knows its own files.
    (docs / MANIFEST).write_text("\n".join([*mirror.hashes, *dict(files)]), encoding="utf-8")
    mirror.sync(files)
    (docs / MANIFEST).write_text("\n".join(mirror.hashes), encoding="utf-8")
    (project / GENERATED_CONFIG).write_text(
        yaml.safe_dump(data_config(catalog, settings)), encoding="utf-8"
    )
    say(f"Wrote {docs}: {describe(catalog)}")
