"""Taking the pages that have not changed from the site that a build replaces.

The cache says which Markdown gave which HTML. That stays true whatever becomes of the build or the
site, and a page is only taken if its bytes are that HTML.
"""

import os
from pathlib import Path

from pydantic import TypeAdapter

from errdex.site.config import extends_mkdocs
from errdex.site.mirror import content_hash
from errdex.site.mkdocs.render import Renderer
from errdex.site.mkdocs.shard import RenderedPage
from errdex.site.sources import SiteSources
from errdex.site.stored import installation_digest
from errdex.support.cache import digest, recalled, store
from errdex.support.progress import say

LAST_BUILD = TypeAdapter(tuple[str, dict[str, RenderedPage]])
"""What all its pages were made with, and those pages."""
PLAIN_FOLDERS = ("errors/", "names/", "tags/")
"""Their generated pages have no Markdown links. Others are rendered each time, which checks theirs."""


def render_site(sources: SiteSources, old: Path) -> None:
    """Render with MkDocs the pages that `old` does not have as they should be."""
    renderer = Renderer(sources.folder / "site")
    renderer.forget_outdated(sources)
    key, date = digest(str(old)), os.environ.get("SOURCE_DATE_EPOCH", "")
    made_with = digest(renderer.shared_digest, installation_digest(), date, *sources.written)
    last = recalled("sites", key, LAST_BUILD)
    if last and last[0] == made_with and not extends_mkdocs(sources.config):
        written = set(sources.written)
        renderer.pages = {
            name: page
            for name, page in last[1].items()
            if name.startswith(PLAIN_FOLDERS)
            and name not in written
            and page.markdown_hash == sources.pages.get(name)
            and _copy_if_intact(page, old, renderer.site)
        }
    if renderer.pages:
        say(f"Reusing {len(renderer.pages):,} of {len(sources.pages):,} pages from the last site")
    renderer.render(sources)
    store("sites", key, LAST_BUILD, (made_with, renderer.pages))


def _copy_if_intact(page: RenderedPage, old: Path, new: Path) -> bool:
    """Copy a page, since a write to a hard link would reach into the last site."""
    try:
        html = (old / page.file).read_bytes()
    except OSError:
        return False
    if content_hash(html) != page.html_hash:
        return False
    copy = new / page.file
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.write_bytes(html)
    return True
