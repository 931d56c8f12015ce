"""`errdex mcp` serves coding agents."""

import click

from errdex.answer.finder import Finder
from errdex.cli.options import failing_with, site_option
from errdex.errors import ErrdexError


@click.command()
@site_option
@failing_with(1)
def mcp(site: str | None) -> None:
    """Serve coding agents over the Model Context Protocol, on standard input and output."""
    try:
        from errdex.integrations.agents import server
    except ImportError as error:
        raise ErrdexError(
            f"errdex mcp needs the extra `mcp` ({error}). `pip install 'mcp>=2,<3'` adds it."
        ) from None
    if site:
        Finder(site)  # A wrong one is better told to whoever sets the server up.
    server(site).run()
