"""`errdex show` prints a whole guide."""

import webbrowser
from collections.abc import Iterable
from pathlib import Path

import click
from rich.console import Console
from rich.syntax import Syntax
from rich.text import Text

from errdex import addresses
from errdex.answer.finder import Finder
from errdex.answer.guide import Block, blocks
from errdex.answer.naming import pages_named
from errdex.cli.options import data_option, failing_with, site_option
from errdex.errors import ErrdexError
from errdex.match.index import Page
from errdex.match.text import code_spans
from errdex.support.cache import cache_folder, write_whole
from errdex.support.files import CARRIED_TEMPLATES
from errdex.support.progress import printable, say

MOST_COLUMNS = 100
STYLES = {"title": "bold", "heading": "bold underline", "note": "dim"}
LABEL_STYLES = {"Before": "red", "After": "green"}


@click.command()
@click.argument("name", metavar="ID|CLASS")
@click.option("--open", "in_browser", is_flag=True, help="Open it in the browser.")
@site_option
@data_option
@failing_with(1)
def show(name: str, in_browser: bool, site: str | None, data: tuple[Path, ...]) -> None:
    """Print the whole guide for a page's id, or for an error's class."""
    finder = Finder(site, data)
    pages = pages_named(finder, name)
    if not in_browser:
        _print(blocks(finder, pages))
        return
    if pages[1:]:
        say(f"This is one of {len(pages)} pages. `{finder.command('show', name)}` lists others.")
    link = finder.link(pages[0].path) or _lone_page(finder, pages)
    # A site says what its own address is, and the system would open other schemes with any program.
    if not (
        link.startswith(("https://", "http://") if finder.root else "file:")
        and webbrowser.open(link)
    ):
        raise ErrdexError(f"No browser could be started. The page is at {link}")
    say(f"Opened {link}")


def _lone_page(finder: Finder, pages: list[Page]) -> str:
    """Write the guide as a file of its own, for where no site was built."""
    from errdex.site.environment import Templates  # Slow to import, and only a browser needs it.

    html = Templates(CARRIED_TEMPLATES).render(
        "lone-guide.html.j2", blocks=list(blocks(finder, pages))
    )
    path = cache_folder("pages") / f"{addresses.segment(pages[0].id)}.html"
    write_whole(path, html.encode())
    return path.as_uri()


def _print(guide: Iterable[Block]) -> None:
    console, last = Console(), "title"
    width = min(console.width, MOST_COLUMNS)
    for block in guide:
        if last not in ("title", "heading") and not (
            last == block.kind in ("item", "link", "code")
        ):
            console.print()
        # Code and links are copied, so only the terminal may break their lines.
        is_copied = block.kind in ("code", "link")
        console.print(_shown(block), width=None if is_copied else width, soft_wrap=is_copied)
        last = block.kind


def _shown(block: Block) -> Text:
    text = printable(block.text)
    if block.kind == "code":
        lexer = Syntax.guess_lexer(block.language or "file.py")
        code = Syntax(text, lexer, theme="ansi_dark").highlight(text)
        label = Text(f"{block.label}:", LABEL_STYLES.get(block.label, "dim"))
        return Text("\n    ").join([label, *code.split()])
    if block.kind in ("title", "link"):
        return Text(text, STYLES.get(block.kind, ""))
    prose = Text("- " * (block.kind == "item"), STYLES.get(block.kind, ""))
    for plain, code_span in code_spans(text):
        prose.append(plain).append(f"`{code_span}`" if code_span else "", "cyan")
    return prose
