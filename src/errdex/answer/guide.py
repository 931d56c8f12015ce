"""A whole guide, as blocks that a terminal, a browser and a program each lay out their own way."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from errdex import addresses
from errdex.answer.finder import Finder
from errdex.answer.naming import choices, how_to_choose, pages_named, title
from errdex.match.index import Page
from errdex.support.progress import listed, printable


@dataclass(frozen=True)
class Block:
    kind: Literal["title", "heading", "note", "prose", "item", "code", "link"]
    text: str
    """In prose, backticks mark code, and nothing else has a meaning."""
    label: str = ""
    """What some code is for."""
    language: str = ""
    """A path with the suffix of that code's language."""


def whole_guide(finder: Finder, name: str) -> str:
    """The guide for an id or a class, as Markdown. Raises `ErrdexError` if it names no page well."""
    return printable("\n\n".join(map(_markdown, blocks(finder, pages_named(finder, name)))))


def _markdown(block: Block) -> str:
    if block.kind != "code":
        return {"title": "# ", "heading": "## ", "item": "- "}.get(block.kind, "") + block.text
    fence = max(["``", *re.findall("`+", block.text)], key=len) + "`"
    return f"{block.label}:\n{fence}\n{block.text}\n{fence}"


def blocks(finder: Finder, pages: Sequence[Page]) -> Iterator[Block]:
    """The guide of the first page, and then the others that have its name."""
    page, *others = pages
    guide = finder.guide(page.id)
    yield Block("title", title(finder, page))
    facts = (guide["class"], guide["library"], "gone from the newest release" * page.is_gone)
    yield Block("note", " · ".join(filter(None, (*facts, page.id))))
    if others:
        yield Block("prose", f"This is one of {len(pages)} pages of that name, listed at the end.")
    yield from _section("What it means", _prose(guide.get("documentation") or guide["cause"]))
    yield from _solutions(guide)
    yield from _section("Example", _code(guide.get("example", {}), guide))
    yield from _section("What triggers it", _prose(guide.get("triggers")))
    yield from _section("Common situations", _prose(guide.get("situations")))
    yield from _section("Prevention", [Block("item", tip) for tip in guide.get("prevention", ())])
    handling = _prose(guide.get("strategy")) + _code(guide.get("handling", {}), guide)
    yield from _section("Handling", handling)
    yield from _section("Public reports", [Block("link", u) for u in guide.get("references", ())])
    yield from _section("Raised at", [Block("link", url) for url in [guide["source"]] if url])
    link = finder.link(addresses.url(finder.root, page.path))
    yield from _section("Page", [Block("link", link)] if link else [])
    yield Block("note", _origin(guide))
    if others:
        rows = [Block("item", row) for row in choices(finder, others)]
        yield from _section("Other pages", [Block("prose", how_to_choose(finder)), *rows])


def _section(heading: str, content: list[Block]) -> list[Block]:
    return [Block("heading", heading), *content] if content else []


def _prose(text: str | None) -> list[Block]:
    return [Block("prose", each.strip()) for each in (text or "").split("\n\n") if each.strip()]


def _code(pieces: Mapping[str, str], guide: Mapping[str, Any]) -> list[Block]:
    return [Block("code", code, label, guide.get("language", "")) for label, code in pieces.items()]


def _solutions(guide: Mapping[str, Any]) -> Iterator[Block]:
    solutions, examples = guide["solutions"], dict(enumerate(guide.get("examples", ())))
    for n, each in enumerate(solutions):
        yield Block("heading", f"Fix {n + 1} of {len(solutions)}" if solutions[1:] else "Fix")
        yield from _prose(" ".join(filter(None, (each.get("cause"), each.get("sign")))))
        yield from _prose(each["fix"])
        yield from _code(examples.get(n, {}), guide)
        yield Block("note", verification(each.get("verifiedOn", []), guide["library"]))


def verification(releases: list[str], library: str) -> str:
    return f"Verified on {library} {listed(releases)}." if releases else "Not run."


def _origin(guide: Mapping[str, Any]) -> str:
    if guide["advice"] == "import":
        return "This is imported advice, which is unchecked and was not run."
    if not guide["advice"]:
        return "This error has no guide yet."
    author = guide.get("writtenBy")
    by = {None: "A guide.", "model": "A model-written guide."}.get(author, f"A guide by {author}.")
    return f"{by} This error takes {guide['needs']}." if "needs" in guide else by
