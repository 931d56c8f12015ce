"""A whole guide, as blocks that a terminal, a browser and a program each lay out their own way."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from errdex.answer.finder import Finder
from errdex.answer.naming import choices, how_to_choose, pages_named
from errdex.match.content import Advice, Fix, Listings
from errdex.match.index import Page
from errdex.match.text import joined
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
    advice = finder.advice(page.id)
    yield Block("title", advice.title)
    facts = (advice.error_class, advice.library, "gone from the newest release" * page.is_gone)
    yield Block("note", " · ".join(filter(None, (*facts, page.id))))
    if others:
        yield Block("prose", f"This is one of {len(pages)} pages of that name, listed at the end.")
    yield from _section("What it means", _prose(advice.documentation or advice.cause))
    diagnostic = _prose(advice.diagnostic_text) + _code(advice.diagnostic, advice)
    yield from _section("Find the cause", diagnostic)
    yield from _solutions(advice)
    yield from _section("Reproduction", _code(advice.reproduction, advice))
    yield from _section("Example", _code(advice.example, advice))
    yield from _section("What triggers it", _prose(advice.triggers))
    yield from _section("Common situations", _prose(advice.situations))
    yield from _section("Prevention", [Block("item", tip) for tip in advice.prevention])
    yield from _section("Handling", _prose(advice.strategy) + _code(advice.handling, advice))
    yield from _section("Public reports", _links(*advice.references))
    yield from _section("Raised at", _links(advice.source))
    yield from _section("Page", _links(finder.link(page.path)))
    yield Block("note", origin(advice))
    if others:
        rows = [Block("item", row) for row in choices(finder, others)]
        yield from _section("Other pages", [Block("prose", how_to_choose(finder)), *rows])


def _section(heading: str, content: list[Block]) -> list[Block]:
    return [Block("heading", heading), *content] if content else []


def _prose(text: str | None) -> list[Block]:
    return [Block("prose", each.strip()) for each in (text or "").split("\n\n") if each.strip()]


def _links(*urls: str | None) -> list[Block]:
    return [Block("link", url) for url in urls if url]


def _code(listings: Listings, advice: Advice) -> list[Block]:
    return [Block("code", code, label, advice.language) for label, code in listings.items()]


def _solutions(advice: Advice) -> Iterator[Block]:
    count = len(advice.solutions)
    for n, each in enumerate(advice.solutions, 1):
        yield Block("heading", f"Fix {n} of {count}" if count > 1 else "Fix")
        yield from _prose(joined(each.cause, each.sign or each.hint))
        yield from _prose(each.fix)
        yield from (
            Block("code", command, "Install", "run.sh") for command in each.cure[:1] if command
        )
        yield from _prose(" ".join(each.cure[1:]))
        yield from _code(each.example, advice)
        yield Block("note", verification(each, advice))


def verification(fix: Fix, advice: Advice) -> str:
    releases = listed(fix.verified_on)
    if advice.failed_on:
        return f"Verified: a program failed on {advice.library} {advice.failed_on}, and passed on {releases}."
    return f"Verified on {advice.library} {releases}." if releases else "Not run."


def origin(advice: Advice) -> str:
    if advice.origin == "import":
        return "Imported advice, which is unchecked and was not run."
    if not advice.origin:
        return "This error has no guide yet."
    author = advice.written_by
    by = {None: "A guide.", "model": "A model-written guide."}.get(author, f"A guide by {author}.")
    return f"{by} This error takes {advice.needs}." if advice.needs else by
