"""`errdex doctor` checks an environment."""

import json
import sys
from dataclasses import asdict
from pathlib import Path

import click

from errdex.answer.finder import Finder
from errdex.cli.options import data_option, failing_with
from errdex.data.layers import data_folders
from errdex.doctor.checkup import check_up


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--python", metavar="EXE", help="The interpreter to check. Default: the active environment's."
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@data_option
@failing_with(2)
def doctor(
    paths: tuple[Path, ...], python: str | None, as_json: bool, data: tuple[Path, ...]
) -> None:
    """List what does not fit in an environment and the code in PATHS, and give the command that mends it."""
    found = check_up(Finder(None, data, offline=True), python, paths, data or data_folders())
    click.echo(json.dumps(asdict(found)) if as_json else found.text())
    sys.exit(found.status)
