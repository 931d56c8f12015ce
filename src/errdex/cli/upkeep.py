"""These commands write to a data folder."""

import sys
from pathlib import Path
from typing import Any

import click

from errdex.cli.options import data_option, failing_with, with_inputs
from errdex.edit import upkeep
from errdex.edit.links import Changes, record_links
from errdex.errors import ErrdexError
from errdex.project import Inputs
from errdex.support.progress import plural, say
from errdex.verify.guides import verify_guides


@click.command()
@with_inputs
@click.option(
    "--redirect",
    nargs=2,
    multiple=True,
    metavar="OLD_ID NEW_ID",
    help="Send a recorded address to another page.",
)
@click.option(
    "--retire", multiple=True, metavar="ID", help="Leave a page that says this one was removed."
)
@click.option("--retire-vanished", is_flag=True, help="Retire every address that would vanish.")
@click.option("--undo", multiple=True, metavar="ID", help="Take back a redirect or a merge.")
@click.option(
    "--adopt",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Also keep the addresses in this file, such as a published site's links.tsv.",
)
@failing_with(1)
def links(inputs: Inputs, redirect: tuple[tuple[str, str], ...], **changes: Any) -> None:
    """Append the addresses that are not recorded yet to links.tsv."""
    _record_links(inputs, Changes(dict(redirect), **changes))


def _record_links(inputs: Inputs, changes: Changes) -> None:
    say(f"Recorded {plural(record_links(inputs, changes), 'new link')}")


@click.command("add-release")
@click.argument("version", required=False)
@data_option
@click.option("--package", help="The library, if sources.yml lists several.")
@failing_with(1)
def add_release(version: str | None, data: tuple[Path, ...], package: str | None) -> None:
    """Pin VERSION (by default the newest) in sources.yml, harvest it and record its links."""
    inputs = Inputs(data)
    say(f"Pinned {upkeep.pin_release(inputs, package, version)}")
    _record_links(inputs, Changes())
    _report_names(upkeep.update_names(inputs, package))


@click.command()
@data_option
@failing_with(1)
def update(data: tuple[Path, ...]) -> None:
    """Bring the pins, links, tables, fingerprints and stacks up to date with the package index."""
    inputs = Inputs(data)
    for release in upkeep.pin_newest(inputs):
        say(f"Pinned {release}")
    _report_names(upkeep.update_names(inputs, None))
    _record_links(inputs, Changes())
    upkeep.store_wordings(inputs.own_folder(), inputs.catalog())
    upkeep.update_releases(inputs)


@click.command("update-names")
@data_option
@click.option("--package", help="Only this library.")
@click.option("--afresh", is_flag=True, help="Read every release again, and not only new ones.")
@failing_with(1)
def update_names(data: tuple[Path, ...], package: str | None, afresh: bool) -> None:
    """Add new releases to the tables of which releases have each name."""
    added = upkeep.update_names(Inputs(data), package, afresh=afresh)
    if not added:
        raise ErrdexError(
            f"sources.yml: give {package or 'a library'} the field `names: {{}}` first"
        )
    _report_names(added)


def _report_names(added: dict[str, int]) -> None:
    for package, count in added.items():
        say(f"Read the names of {plural(count, 'new release')} of {package}")


@click.command()
@click.argument("text")
@with_inputs
@failing_with(1)
def new(inputs: Inputs, text: str) -> None:
    """Start a guide for the error that TEXT matches. TEXT may be a page's id, or - to read a paste."""
    path = upkeep.start_guide(inputs, sys.stdin.read() if text == "-" else text)
    click.echo(path)
    say(f"Fill it in, then run: {inputs.command('verify', path)}")


@click.command()
@click.argument("guides", nargs=-1)
@with_inputs
@click.option(
    "--release",
    multiple=True,
    metavar="VERSION",
    help="Run only on this release. `latest` is the newest that the package index has.",
)
@click.option("--changed", is_flag=True, help="Skip examples that have passed as they stand.")
@click.option("--no-write", is_flag=True, help="Report, and leave verified.json as it is.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    default=120,
    show_default=True,
    metavar="SECONDS",
    help="The limit for each process.",
)
@failing_with(1)
def verify(
    inputs: Inputs,
    guides: tuple[str, ...],
    release: tuple[str, ...],
    changed: bool,
    no_write: bool,
    timeout: float,
) -> None:
    """Run the examples of GUIDES (files, folders or ids; by default all), and store the outcomes."""
    verify_guides(
        inputs, guides, release, only_changed=changed, write=not no_write, timeout=timeout
    )
