"""What a generator makes a site's pages from."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mkdocs.utils.meta import get_data

from errdex.addresses import digest

SHOWN_IN_NAVIGATION = ("icon", "status", "subtitle")
"""Material reads these from the front matter of each page that it lists."""


@dataclass(frozen=True)
class SiteSources:
    folder: Path
    """It holds `docs/` and `theme/`, and the site goes into its `site/`."""
    config: dict[str, Any]
    """The settings, without those three folders."""
    pages: dict[str, str]
    """The hash of each Markdown file."""
    theme: dict[str, str]
    """The hash of each override."""
    written: tuple[str, ...]
    """The files under `docs/` that are not generated."""

    def shared_digest(self) -> str:
        """Hash what each page's HTML is made from besides its own Markdown."""
        listed = list(self._listed(self.config.get("nav")))
        return digest(repr((self.config, sorted(self.theme.items()), listed)))

    def _listed(self, item: object, has_title: bool = False) -> Iterator[object]:
        """Yield what the navigation takes from the pages that it lists."""
        if isinstance(item, list | dict):
            for child in item.values() if isinstance(item, dict) else item:
                yield from self._listed(child, has_title=isinstance(item, dict))
        elif item in self.pages:
            text = (self.folder / "docs" / str(item)).read_text("utf-8-sig", errors="replace")
            markdown, meta = get_data(text)
            yield [meta.get(key) for key in SHOWN_IN_NAVIGATION]
            if not has_title:
                yield meta.get("title"), markdown.lstrip().partition("\n")[0]
