"""From inputs to a finished site, or to the sources that `mkdocs build` makes one from."""

import os
from collections.abc import Callable
from functools import partial
from itertools import chain
from pathlib import Path

import yaml
from mkdocs.utils import is_markdown_file

from errdex.catalog.entry import Catalog
from errdex.data.layers import layers, local_project
from errdex.project import Inputs
from errdex.site import zensical
from errdex.site.config import GENERATED_CONFIG, Settings, data_config, merged
from errdex.site.exports import Exports
from errdex.site.mirror import MANIFEST, Mirror, generated_in, remove, written_files
from errdex.site.mkdocs import reuse
from errdex.site.mkdocs.render import Renderer
from errdex.site.pages import Pages
from errdex.site.replaced import dropped_warning
from errdex.site.sources import SiteSources
from errdex.site.staging import check_replaceable, keep_owners_files, staging, swap_in
from errdex.site.stored import Storage, storage_for
from errdex.support.files import CARRIED
from errdex.support.parallel import in_subprocess, process_pool
from errdex.support.progress import plural, say

PAGES_LIMIT = 10**9
"""GitHub Pages publishes a site of at most this many bytes."""
Render = Callable[[SiteSources], None]
"""A generator. It runs in a process of its own, and may take that over."""


class SiteBuilder:
    """A site in a scratch folder. Each update redoes only what changed since the one before."""

    def __init__(self, folder: Path, settings: Settings, storage: Storage | None = None) -> None:
        self.storage = storage
        self.folder = folder
        self.site = folder / "site"
        self.docs = Mirror(folder / "docs")
        self.theme = Mirror(folder / "theme")
        self.exported = Mirror(self.site)
        self.renderer = Renderer(self.site)
        self.restyle(settings)

    def restyle(self, settings: Settings) -> None:
        """Have the next update write all Markdown anew, because the templates or settings changed."""
        self.settings = settings
        self.pages = Pages(settings, self.storage)
        self.exports = Exports(settings, self.pages.templates)

    def export(self, catalog: Catalog) -> None:
        files = self.exports.files(catalog)
        self.exported.sync(file for file in files if file[0] not in self.docs.hashes)

    def write_markdown(self, catalog: Catalog) -> SiteSources:
        written = written_files(layers("docs"))
        generated = (page for page in self.pages.render(catalog) if page[0] not in written)
        changed, removed = self.docs.sync(chain(written.items(), generated))
        self.theme.sync(written_files(self.settings.themes).items())
        for page in removed:
            remove(self.site, _html_file(page))
        for page in changed:  # It may take the place of an export, which must not be removed then.
            for name in (page, _html_file(page)):
                self.exported.hashes.pop(name, None)
        return SiteSources(
            self.folder,
            merged(data_config(catalog, self.settings), self.settings.config),
            {name: hashed for name, hashed in self.docs.hashes.items() if is_markdown_file(name)},
            dict(self.theme.hashes),
            tuple(written),
        )


def _html_file(page: str) -> str:
    return page.removesuffix("/index.md").removesuffix(".md") + "/index.html"


def build_site(
    inputs: Inputs, settings: Settings, site_dir: Path, generator: str = "mkdocs"
) -> None:
    site = site_dir.resolve()
    check_replaceable(site, inputs.folders)
    render: Render = partial(reuse.render_site, old=site)
    if generator == "zensical":
        zensical.check_installed()
        render = zensical.render_site
    with staging(site) as folder:
        summary, unrendered = in_subprocess(partial(_start, inputs, settings, site, folder, render))
        if unrendered:
            in_subprocess(partial(render, unrendered))
        built = folder / "site"
        size = _size(built)
        check_replaceable(site, inputs.folders)
        dropped = dropped_warning(site, built, inputs.command)
        keep_owners_files(site, built)
        swap_in(built, site)
    say(f"Built {site_dir}: {summary}, {size / 10**6:,.0f} MB")
    for warning in filter(None, (size_warning(size), dropped)):
        say(warning)


def _start(
    inputs: Inputs, settings: Settings, site: Path, folder: Path, render: Render
) -> tuple[str, SiteSources | None]:
    """Gives the catalog in words, and the sources if they still have to be rendered."""
    catalog, builder = inputs.catalog(), SiteBuilder(folder, settings, storage_for(site, settings))
    sources = builder.write_markdown(catalog)
    if catalog.is_large:  # It is gone before the generator starts.
        builder.export(catalog)
        return describe(catalog), sources
    with process_pool(1) as pool:
        rendering = pool.submit(render, sources)
        builder.export(catalog)
        rendering.result()
    return describe(catalog), None


def _size(folder: str | Path) -> int:
    with os.scandir(folder) as entries:  # `rglob` takes several times as long.
        return sum(_size(each.path) if each.is_dir() else each.stat().st_size for each in entries)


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
