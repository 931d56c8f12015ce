"""`errdex lookup` answers a paste."""

import codecs
import gc
import json
import sys
from dataclasses import asdict
from pathlib import Path

import click

from errdex import addresses
from errdex.answer import guided
from errdex.answer.finder import Finder
from errdex.answer.match import match_of
from errdex.answer.text import short_answer
from errdex.cli.options import data_option, failing_with, site_option
from errdex.errors import ErrdexError
from errdex.match.answer import Answer
from errdex.match.clean import is_binary
from errdex.match.hit import Result
from errdex.match.reply import reply
from errdex.match.rules import Bounds
from errdex.support.progress import printable, say

KEPT_BYTES = 4 * Bounds.characters + 4


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1, metavar="[TEXT]...")
@site_option
@data_option
@click.option("--json", "as_json", is_flag=True, help="Print the matches as JSON.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "reply"]),
    default="text",
    help="`reply` prints Markdown for an issue.",
)
@click.option("--only-guided", is_flag=True, help="Count only an exact match that has a guide.")
@click.option(
    "--batch",
    type=Path,
    metavar="FILE",
    help='Answer each line of {"text": ...} with a line of JSON.',
)
@failing_with(2)
def lookup(
    words: tuple[str, ...],
    site: str | None,
    data: tuple[Path, ...],
    as_json: bool,
    form: str,
    only_guided: bool,
    batch: Path | None,
) -> None:
    """Find the page for TEXT, or for standard input. Exits 0 on a match, 1 on none, 2 on a failure."""
    if form == "reply" and (as_json or batch):
        raise click.UsageError("--format reply cannot be combined with --json or --batch")
    for word in words:
        if word.startswith("--") and word[2:3].isalpha() and " " not in word:
            raise click.NoSuchOption(word)
    if batch:
        if words:
            raise click.UsageError("give TEXT or --batch, not both")
        pastes, finder = _batch(batch), Finder(site, data)
        for paste in pastes:
            click.echo(_json(finder, _result(finder, paste, only_guided), paste))
        return
    paste = " ".join(words) if words else _standard_input(echo=form == "text" and not as_json)
    finder = Finder(site, data)
    result = _result(finder, paste, only_guided)
    if len(paste) > Bounds.characters:
        say(f"The input is long, so only its last {Bounds.characters:,} characters were searched.")
    if as_json:
        click.echo(_json(finder, result, paste))
    elif form == "text":
        click.echo(_refusal(paste) or short_answer(finder, result))
    elif result.is_found:
        link = addresses.url(finder.root, addresses.short_path(result.hits[0].page.id))
        click.echo(printable(reply(result.hits[0], link)))
        if not finder.root:
            say("The link starts at the site's root. For a full one, pass --site URL.")
    if not result.is_found and (as_json or form == "reply"):
        say(_refusal(paste) or "errdex: no page matches this.")
    gc.freeze()  # Or Python would go through every object once more as it exits.
    sys.exit(not result.is_found)


def _result(finder: Finder, paste: str, is_strict: bool) -> Result[Answer]:
    result = finder.lookup(paste)
    return guided.only_guided(result, paste) if is_strict else result


def _json(finder: Finder, result: Result[Answer], paste: str) -> str:
    more = {
        "truncated": len(paste) > Bounds.characters,
        "raisedIn": not result.is_found and result.package,
        "readings": [
            {
                "title": each.title,
                "url": addresses.url(finder.root, each.path),
                "passage": "".join(each.passage),
            }
            for each in result.readings
        ],
    }
    matches = [asdict(match_of(answer, finder.root)) for answer in result.hits]
    return json.dumps({"matches": matches} | {key: value for key, value in more.items() if value})


def _batch(path: Path) -> list[str]:
    from errdex.data.documents import json_documents, read_text  # Slow to import.

    pastes = []
    content = (
        read_text(path)
        if path.is_file() or not path.exists()
        else path.read_text("utf-8", "replace")
    )
    for line, query in json_documents(content, path):
        if not (isinstance(query, dict) and isinstance(query.get("text"), str)):
            raise ErrdexError(f'{path}: line {line}: expected {{"text": "..."}}')
        pastes.append(query["text"])
    return pastes


def _standard_input(echo: bool) -> str:
    """Return the end of standard input. With `echo`, piped input is passed on as it arrives."""
    if sys.stdin.isatty():
        say("Paste the error, then press Ctrl-D.")
        echo = False
    kept, encoding = bytearray(), None
    while chunk := sys.stdin.buffer.read1(65536):  # type: ignore[union-attr]
        encoding = encoding or ("utf-16-le" if chunk.startswith(codecs.BOM_UTF16_LE) else "utf-8")
        if echo:
            sys.stdout.buffer.write(chunk)
            sys.stdout.buffer.flush()
        kept += chunk
        del kept[: max(len(kept) - KEPT_BYTES, 0) // 2 * 2]
    return kept.decode(encoding or "utf-8", "replace").removeprefix("\ufeff")


def _refusal(paste: str) -> str | None:
    kind = "empty" if not paste.strip() else "binary, not text" if is_binary(paste) else None
    return kind and f"errdex: the input is {kind}, so there is nothing to look up."
