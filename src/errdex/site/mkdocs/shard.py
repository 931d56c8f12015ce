"""One MkDocs process that renders its share of the pages.

MkDocs sees every file, so links are checked as usual.

Three things rest on internals. A dirty build skips the files whose `is_modified` says no, which is
how a share is chosen. Each page's part of Material's index is taken from its plugin.
And MkDocs converts all pages before it writes any, so their text waits compressed.
"""

import gc
import io
import json
import logging
import os
import pickle
import traceback
import zlib
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException, PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from errdex.site.escape import SEAL
from errdex.site.mirror import content_hash

FIXED_DATE = "315532800"
"""It keeps `sitemap.xml.gz` the same from build to build."""
STILL_SEALED = (
    "A theme override prints `page.content` itself, which would hide most of each page. "
    'Use {{ super() }} or {% include "partials/content.html" %} in its place. '
    "An own partials/content.html must start from errdex's."
)


@dataclass(frozen=True)
class Job:
    config: dict[str, Any]
    config_file: Path
    pages: dict[str, str]
    """The hash of each Markdown file of this share."""
    is_first: bool
    """The first shard also writes the assets, the sitemap and the 404 page."""


@dataclass(frozen=True)
class RenderedPage:
    markdown_hash: str
    file: str
    html_hash: str
    sections: list[dict[str, Any]]
    """Its part of Material's index."""


@dataclass(frozen=True)
class Rendered:
    pages: dict[str, RenderedPage]
    order: list[str]
    """The Markdown files of all shares, as MkDocs lists them."""
    index: dict[str, Any] | None
    """Material's index without its sections, if the site has one."""


@dataclass(frozen=True)
class Failed:
    log: str


class _Share(BasePlugin):  # type: ignore[type-arg,no-untyped-call]
    """Tells a dirty build which files are this shard's. It adds nothing to any page."""

    def __init__(self, job: Job, search: Any, tick: Callable[[], object]) -> None:
        self.job = job
        self.tick = tick
        self.search = search
        self.indexed = 0
        self.order: list[str] = []
        self.pages: dict[str, RenderedPage] = {}
        self.waiting: dict[str, bytes] = {}

    @event_priority(-100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in files:
            file.is_modified = partial(self._is_mine, file)  # type: ignore[method-assign]
        self.order = [file.src_uri for file in files.documentation_pages()]
        if not self.job.is_first:
            config.theme.static_templates.clear()

    def _is_mine(self, file: File) -> bool:
        return file.src_uri in self.job.pages if file.is_documentation_page() else self.job.is_first

    @event_priority(-100)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        """Read the listed pages of other shares, since every page shows their titles and icons."""
        for page in (page for page in nav.pages if not self._is_mine(page.file)):
            needs_title = page.title is None
            page.read_source(config)
            if needs_title:
                page.render(config, files)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Convert the pages of other shares whose anchors this one links to, so that those are checked."""
        pages = [file.page for file in files.documentation_pages() if file.page]
        for target in {
            file.src_uri: file for p in pages for file in p.links_to_anchors or ()
        }.values():
            if target.page and target.page.present_anchor_ids is None:
                target.page.read_source(config)
                target.page.render(config, files)

    @event_priority(-100)
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        self.waiting[page.url] = zlib.compress(pickle.dumps((page.markdown, html)), 1)
        page.markdown = ""
        self.tick()
        return ""

    @event_priority(100)
    def on_page_context(self, context: TemplateContext, /, *, page: Page, **_: Any) -> None:
        page.markdown, page.content = pickle.loads(zlib.decompress(self.waiting.pop(page.url)))

    @event_priority(-100)
    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> None:
        page.markdown = page.content = ""
        if SEAL in output:
            raise PluginError(STILL_SEALED)
        sections = self.search.search_index.entries[self.indexed :] if self.search else []
        self.indexed += len(sections)
        name, html = page.file.src_uri, output.encode(errors="xmlcharrefreplace")
        self.pages[name] = RenderedPage(
            self.job.pages[name], page.file.dest_uri, content_hash(html), sections
        )
        self.tick()


def render_share(job: Job, tick: Callable[[], object]) -> Rendered:
    """`tick` is called twice for each page: when its Markdown is read, and when it is written."""
    logging.getLogger("mkdocs.commands.build").addFilter(
        lambda record: "'dirty' build" not in str(record.msg)
    )
    config = load_config(io.StringIO("{}"), config_file_path=str(job.config_file), **job.config)
    plugin: Any = config.plugins.get("material/search")
    search = plugin if plugin and plugin.config.enabled else None
    config.plugins["errdex-share"] = share = _Share(job, search, tick)
    config.plugins.on_startup(command="build", dirty=False)
    build(config, dirty=True)
    if not search:
        return Rendered(share.pages, share.order, None)
    search.search_index.entries = []
    index = json.loads(search.search_index.generate_search_index(None))
    return Rendered(share.pages, share.order, index)


def run(job: Job, ticks: Path) -> Rendered | Failed:
    """Render a share in a process of its own, since this takes over the logging and the standard streams."""
    gc.set_threshold(20_000)  # By default it would go over all the site's files again and again.
    os.environ.setdefault("SOURCE_DATE_EPOCH", FIXED_DATE)
    log = io.StringIO()
    logging.basicConfig(stream=log, format="%(message)s", level=logging.WARNING, force=True)
    try:
        with ticks.open("ab", buffering=0) as file, redirect_stdout(log), redirect_stderr(log):
            return render_share(job, partial(file.write, b"."))
    except MkDocsException as error:
        return Failed(log.getvalue() + error.message)
    except (Exception, SystemExit):  # From a project's own plugin, hook or theme.
        return Failed(log.getvalue() + traceback.format_exc())
