"""These commands make and check a site."""

from collections.abc import Iterator
from pathlib import Path

import click

from errdex.catalog.entry import Catalog
from errdex.catalog.links.recording import unrecorded_pages
from errdex.cli.options import failing_with, repo_option, site_url_option, with_inputs, with_only
from errdex.errors import ErrdexError
from errdex.project import Inputs
from errdex.releases.claims import false_claims
from errdex.site import serve as preview
from errdex.site.build import build_site, describe, write_sources
from errdex.site.config import load_settings
from errdex.support.progress import printable, say


@click.command()
@with_inputs
@with_only
@click.option(
    "--site-dir",
    type=Path,
    default="site",
    metavar="DIR",
    show_default=True,
    help="Where the site goes.",
)
@click.option(
    "--generator",
    type=click.Choice(["mkdocs", "zensical"]),
    default="mkdocs",
    show_default=True,
    help="What turns the Markdown into HTML.",
)
@site_url_option
@repo_option
@failing_with(1)
def build(
    inputs: Inputs, site_dir: Path, generator: str, site_url: str | None, repo: str | None
) -> None:
    """Build the site. A failed build leaves the last one whole."""
    build_site(inputs, load_settings(inputs, site_url, repo), site_dir, generator)


@click.command()
@with_inputs
@with_only
@site_url_option
@repo_option
@failing_with(1)
def build_pages(inputs: Inputs, site_url: str | None, repo: str | None) -> None:
    """Write the generated sources under docs/, for `mkdocs build` or `zensical build`."""
    write_sources(inputs, load_settings(inputs, site_url, repo))


@click.command()
@with_inputs
@with_only
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    type=click.IntRange(1, 65535),
    default=8000,
    show_default=True,
    help="The port to listen on.",
)
@repo_option
@failing_with(1)
def serve(inputs: Inputs, host: str, port: int, repo: str | None) -> None:
    """Preview the site, and follow changes to its data, templates and docs."""
    preview.serve(inputs, host, port, repo)


@click.command()
@with_inputs
@with_only
@click.option("--recorded", is_flag=True, help="Fail if a page's address is not in links.tsv.")
@click.option(
    "--list-unread",
    is_flag=True,
    help="List the raise sites and files that the harvest could not read.",
)
@failing_with(1)
def check(inputs: Inputs, recorded: bool, list_unread: bool) -> None:
    """Read and validate the data, and write nothing."""
    data = inputs.read()
    catalog = inputs.catalog(data)
    for harvest in catalog.package_harvests.values() if list_unread else ():
        for version, item in harvest.unread:
            click.echo(printable(f"{version} {item.path}:{item.line}: {item.reason}"))
    if recorded and (pages := unrecorded_pages(catalog, data)):
        command = inputs.command("links")
        raise ErrdexError(*(f"links.tsv: {p} is not recorded; run `{command}`" for p in pages))
    if claims := list(_false_claims(catalog)):
        raise ErrdexError(*claims)
    say(f"The data is sound: {describe(catalog)}")


def _false_claims(catalog: Catalog) -> Iterator[str]:
    for entry in catalog.entries:
        if guide := entry.guide:
            claims = false_claims(guide.record, catalog.library(entry), catalog.histories)
            yield from (f"{guide.path}: {claim}" for claim in dict.fromkeys(claims))
