"""Which pages an id or a class names."""

import re
from collections.abc import Sequence

from errdex.answer.finder import Finder
from errdex.errors import ErrdexError
from errdex.match.index import Page

MOST_LISTED = 8
MOST_OF_A_CLASS = 100
"""A class of more pages, such as `ValueError`, says too little to choose one by."""


def pages_named(finder: Finder, name: str) -> list[Page]:
    """By id, class with or without its module, slug, or former id. The commonest comes first."""
    pages = finder.every_page()
    wanted = name.strip().lower()
    last = re.split(r"\.|::", wanted)[-1]
    found = (
        [page for page in pages if page.id == name]
        or [page for page in pages if page.id.lower() == wanted]
        or [page for page in pages if last in map(str.lower, page.classes)]
        or [page for page in pages if page.path.lower().endswith(f"/{wanted}/")]
        or _succeeding(finder, pages, name.strip())
    )
    if not found:
        search = finder.command("lookup", name)
        raise ErrdexError(f"No page has the id or class {name!r}. `{search}` searches for it.")
    if len(found) == 1:
        return found
    ranks = {answer.page.id: rank for rank, answer in enumerate(finder.lookup(last).hits)}
    found.sort(
        key=lambda page: (not page.is_explained, ranks.get(page.id, len(ranks)), page.is_gone)
    )
    if found[0].is_explained and len(found) <= MOST_OF_A_CLASS:
        return found
    opening = f"{len(found):,} pages are for {name}. {how_to_choose(finder)}"
    raise ErrdexError("\n  ".join([opening, *choices(finder, found)]))


def _succeeding(finder: Finder, pages: list[Page], former_id: str) -> list[Page]:
    successor = finder.successor(former_id)
    return [page for page in pages if page.id == successor]


def how_to_choose(finder: Finder) -> str:
    return f"Give the id of yours, or pass the whole error to `{finder.command('lookup')}`."


def choices(finder: Finder, pages: Sequence[Page]) -> list[str]:
    rows = [f"{page.id}  {finder.advice(page.id).title}" for page in pages[:MOST_LISTED]]
    return rows + [f"and {len(pages) - len(rows):,} more"] * (len(pages) > len(rows))
