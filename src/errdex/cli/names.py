"""`errdex names` checks code against the tables of names."""

import sys
from pathlib import Path

import click

from errdex.cli.options import data_option, failing_with
from errdex.errors import ErrdexError
from errdex.project import Inputs
from errdex.releases import scan
from errdex.releases.history import Histories
from errdex.support.progress import listed, plural, printable, say


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--with",
    "pins",
    multiple=True,
    metavar="PKG==VER",
    help="Check against this release, and not what is installed. Repeat it for several packages.",
)
@data_option
@failing_with(2)
def names(paths: tuple[Path, ...], pins: tuple[str, ...], data: tuple[Path, ...]) -> None:
    """List the names that the scripts and notebooks in PATHS use and that a release lacks. Nothing is run."""
    inputs = Inputs(data)
    tables = (path for folder in inputs.folders for path in sorted(folder.glob("names/*.tsv")))
    histories = Histories({path.stem: path for path in tables})
    if not histories:
        raise ErrdexError(
            f"The data has no table of names. `{inputs.command('update-names')}` makes them."
        )
    reports = []
    for path in paths:
        releases = scan.pinned(histories, pins) if pins else scan.installed(histories, path)
        reports.append(report := scan.check(path, releases))
        scan.note_gaps(report, releases)
        for lack in report.lacks:
            click.echo(printable(lack))
        for line in (*report.notices, *report.problems):
            say(line)
        against = listed(
            [f"{p} {known}" for p in releases.versions if (known := releases.known(p))]
        )
        say(
            f"{path}: {plural(len(report.lacks), 'use')} of a missing name in "
            f"{plural(report.files, 'file')}, checked against {against or 'nothing'}"
        )
    sys.exit(1 if any(r.lacks for r in reports) else 2 if any(r.problems for r in reports) else 0)
