"""One MkDocs process that renders its share of the pages.

MkDocs sees every file, so links are checked as usual.

Three things rest on internals. A dirty build skips the files whose `is_modified` says no, which is
how a share is chosen. Material's index is taken from its plugin, as every shard writes one file.
And MkDocs converts all pages before it writes any, so their text waits compressed.
"""

import gc
import io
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

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException, PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from errdex.site.escape import SEAL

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
    pages: frozenset[str]
    is_first: bool
    """The first shard also writes the assets, the sitemap and the 404 page."""


@dataclass(frozen=True)
class Rendered:
    urls: list[str]
    """Of all pages, in MkDocs's order."""
    index: str
    """Material's index of this share, as JSON."""


@dataclass(frozen=True)
class Failed:
    log: str


class _Share(BasePlugin):  # type: ignore[type-arg,no-untyped-call]
    """Tells a dirty build which files are this shard's. It adds nothing to any page."""

    def __init__(self, job: Job, tick: Callable[[], object]) -> None:
        self.job = job
        self.tick = tick
        self.urls: list[str] = []
        self.waiting: dict[str, bytes] = {}

    @event_priority(-100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in files:
            file.is_modified = partial(self._is_mine, file)  # type: ignore[method-assign]
        self.urls = [file.url for file in files.documentation_pages()]
        if not self.job.is_first:
            config.theme.static_templates.clear()

    def _is_mine(self, file: File) -> bool:
        return file.src_uri in self.job.pages if file.is_documentation_page() else self.job.is_first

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
        self.tick()


def render_share(job: Job, tick: Callable[[], object]) -> Rendered:
    """`tick` is called twice for each page: when its Markdown is read, and when it is written."""
    logging.getLogger("mkdocs.commands.build").addFilter(
        lambda record: "'dirty' build" not in str(record.msg)
    )
    config = load_config(io.StringIO("{}"), config_file_path=str(job.config_file), **job.config)
    config.plugins["errdex-share"] = share = _Share(job, tick)
    config.plugins.on_startup(command="build", dirty=False)
    build(config, dirty=True)
    search: Any = config.plugins.get("material/search")
    has_index = search and search.config.enabled
    return Rendered(
        share.urls, search.search_index.generate_search_index(None) if has_index else "null"
    )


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
