"""The command that answers a paste."""

import codecs
import json
import shutil
import sys
import textwrap
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from errdex import addresses
from errdex.cli.options import failing_with
from errdex.finder import Finder
from errdex.match.matcher import Match
from errdex.match.paste import MOST_CHARACTERS, is_binary
from errdex.problems import ErrdexError
from errdex.progress import printable, say
from errdex.read.documents import json_documents, read_text
from errdex.site.config import listed
from errdex.template import Hole, Template

KEPT_BYTES = 4 * MOST_CHARACTERS + 4


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("text", required=False)
@click.option(
    "--site", metavar="DIR|URL", help="The site to ask. Default: site/, else a cached catalog."
)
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
    text: str | None,
    site: str | None,
    as_json: bool,
    form: str,
    only_guided: bool,
    batch: Path | None,
) -> None:
    """Find the page for TEXT, or for standard input. Exits 0 on a match, 1 on none, 2 on a failure."""
    if form == "reply" and (as_json or batch):
        raise click.UsageError("--format reply cannot be combined with --json or --batch")
    if text and text.startswith("--") and text[2:3].isalpha() and " " not in text:
        raise click.NoSuchOption(text)
    if batch:
        if text is not None:
            raise click.UsageError("give TEXT or --batch, not both")
        pastes, finder = _batch(batch), Finder(site)
        for paste in pastes:
            click.echo(_json(_matches(finder, paste, only_guided), paste))
        return
    paste = _standard_input(echo=form == "text" and not as_json) if text is None else text
    finder = Finder(site)
    matches = _matches(finder, paste, only_guided)
    is_found = bool(matches) and matches[0].confidence != "related"
    if len(paste) > MOST_CHARACTERS:
        say(f"The input is long, so only its last {MOST_CHARACTERS:,} characters were searched.")
    if as_json:
        click.echo(_json(matches, paste))
    elif form == "text":
        click.echo(printable(_found(finder, matches) if is_found else _not_found(paste, matches)))
    elif is_found:
        link = addresses.url(finder.root, addresses.short_path(matches[0].id))
        doubt = (
            ""
            if matches[0].confidence == "exact"
            else "This is a likely match, not a certain one.\n\n"
        )
        click.echo(printable(f"{doubt}{finder.answers[matches[0].id]['reply']} {link}"))
    if is_found and not as_json and not finder.root:
        say("The link starts at the site's root. For a full one, pass --site URL.")
    if not is_found and (as_json or form == "reply"):
        say(_not_found(paste, []).strip())
    sys.exit(not is_found)


def _matches(finder: Finder, paste: str, only_guided: bool) -> list[Match]:
    matches = finder.match(paste)
    if not only_guided:
        return matches
    return [
        m
        for m in matches[:1]
        if m.confidence == "exact" and finder.answers[m.id]["advice"] == "guide"
    ]


def _json(matches: list[Match], paste: str) -> str:
    cut = {"truncated": True} if len(paste) > MOST_CHARACTERS else {}
    return json.dumps({"matches": [asdict(match) for match in matches], **cut})


def _batch(path: Path) -> list[str]:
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
    """The end of standard input. With `echo`, piped input is passed on as it arrives."""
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


def _not_found(paste: str, related: list[Match]) -> str:
    if not paste.strip():
        return "errdex: the input is empty, so there is nothing to look up."
    if is_binary(paste):
        return "\nerrdex: the input is binary, not text, so there is nothing to look up."
    return "\n".join(
        ["\nerrdex: no page matches this.", *_others("These only share words with it:", related)]
    )


def _found(finder: Finder, matches: list[Match]) -> str:
    best, answer = matches[0], finder.answers[matches[0].id]
    message = "".join(
        best.values.get(part.name, str(part)) if isinstance(part, Hole) else part
        for part in Template.parse(best.wording).parts
    )
    rows = {
        "Error": textwrap.shorten(": ".join(filter(None, [answer["class"], message])), 300),
        "Cause": answer["cause"],
        "Fix": answer["fix"],
        "Status": _status(answer),
        "Source": None if answer["advice"] else answer["source"],
        "Link": best.url,
    }
    width = min(shutil.get_terminal_size().columns, 100)
    lines = [
        textwrap.fill(
            value,
            width,
            initial_indent=f"  {name:<8}",
            subsequent_indent=" " * 10,
            break_long_words=False,
            break_on_hyphens=False,
        )
        for name, value in rows.items()
        if value
    ]
    others = _others(
        "Also possible:", [match for match in matches[1:] if match.confidence != "related"]
    )
    return "\n".join([f"\nerrdex: {best.confidence} match", *lines, *others])


def _status(answer: dict[str, Any]) -> str:
    if answer["verifiedOn"]:
        return f"The example is verified on {answer['library']} {listed(answer['verifiedOn'])}."
    return {
        "guide": "From a guide. The fix was not run.",
        "import": "Imported advice, which is unchecked and was not run.",
        None: "This error has no guide yet.",
    }[answer["advice"]]


def _others(heading: str, matches: list[Match]) -> list[str]:
    rows = [
        f"  {Template.parse(match.wording).shortened(90)}\n    {match.url}" for match in matches[:3]
    ]
    return [heading, *rows] if rows else []
