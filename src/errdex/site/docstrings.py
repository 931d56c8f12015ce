"""A docstring, in reStructuredText or Markdown, as plain paragraphs and pieces of code."""

import re
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from errdex.catalog.entry import Entry
from errdex.harvest.release import Release
from errdex.harvest.site import Docstring

FENCED = re.compile(r"^ *```.*\n((?:.*\n)*?) *``` *$", re.MULTILINE)
BROKEN_SUMMARY = re.compile(r"\A(.*[\w,`])\n\n(?=[a-z`:])")
"""A first sentence that a formatter has split into two paragraphs."""
INLINE = (
    (re.compile(r":[\w:]+:`~?([^`<]+?)(?: ?<[^`>]*>)?`"), r"`\1`"),
    (re.compile(r"`([^`<]+?) ?<(https?://[^`>]*)>`__?"), r"\1 (\2)"),
    (re.compile(r"\*\*(\w[^*]*)\*\*"), r"\1"),
    (re.compile(r"^\.\. (note|warning)::"), lambda found: f"{found[1].capitalize()}:"),
    (re.compile(r"^\.\. .*| ::$|^::$|(?<=:):$"), ""),
    (re.compile(r" ?\0"), "\n"),
)
"""Markup, and the plain text or code span that stands for it."""
ITEM = re.compile(r"^\s*(?=(?:[-*]|\d+\.) )")
OPENS_CODE = re.compile(r"^\s*\.\. (code|code-block|testcode|doctest)::|^(?!\s*\.\. ).*::\s*$")


class DocstringBlock(NamedTuple):
    text: str
    is_code: bool


def docstring_of(entry: Entry) -> tuple[Docstring, Release] | None:
    """The docstring of the class that the page names, from the release whose source it shows."""
    found = (
        (site.docstring, error.release)
        for error in entry.harvested
        for site in error.sites
        if site.docstring and site.error_class in (entry.classes[0], error.classes[0])
    )
    return next(found, None)


def docstring_blocks(text: str) -> Iterator[DocstringBlock]:
    for number, piece in enumerate(FENCED.split(BROKEN_SUMMARY.sub(r"\1 ", text))):
        if number % 2:
            yield DocstringBlock(textwrap.dedent(piece), True)
        else:
            yield from _unfenced(piece.split("\n"))


def _unfenced(lines: list[str]) -> Iterator[DocstringBlock]:
    while lines:
        if not lines[0].strip():
            lines = lines[1:]
            continue
        end = next((n for n, line in enumerate(lines) if not line.strip()), len(lines))
        if lines[0].lstrip().startswith(">>>"):
            yield _code(lines[:end])
            lines = lines[end:]
            continue
        end = next((n for n in range(1, end) if _breaks(lines[n - 1], lines[n])), end)
        paragraph, lines = lines[:end], lines[end:]
        if said := _plain(paragraph):
            yield DocstringBlock(said, False)
        if OPENS_CODE.search(paragraph[-1]):
            end = _code_end(lines, _indent(paragraph[-1]))
            if any(map(str.strip, lines[:end])):
                yield _code(lines[:end])
            lines = lines[end:]


def _code_end(lines: list[str], depth: int) -> int:
    """Code runs as far as it is indented. Where its author did not indent it, to a blank line."""
    written = [n for n, line in enumerate(lines) if line.strip()]
    end = next((n for n in written if _indent(lines[n]) <= depth), len(lines))
    if [end] == written[:1]:
        return next((n for n in range(end, len(lines)) if n not in written), len(lines))
    return end


def _breaks(line: str, following: str) -> bool:
    """Whether a paragraph ends without a blank line: before code, or after a heading."""
    is_heading = _indent(following) > _indent(line) and not ITEM.match(line)
    return is_heading or bool(OPENS_CODE.search(line)) or following.lstrip().startswith(">>>")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _code(lines: list[str]) -> DocstringBlock:
    return DocstringBlock(textwrap.dedent("\n".join(lines)).strip("\n"), True)


def _plain(lines: list[str]) -> str:
    text = " ".join(ITEM.sub("\0", line).strip() for line in lines)
    for markup, plain in INLINE:
        text = markup.sub(plain, text)
    return text.strip()
