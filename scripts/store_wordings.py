"""Write `data/wordings/`, the facts of the harvest that let a lookup do without wheels."""

from dataclasses import replace
from pathlib import Path

import click

from errdex.answer.catalogs import lookup_files, stored_catalog
from errdex.cli.options import failing_with
from errdex.errors import ErrdexError
from errdex.harvest.wordings import table_path, table_text
from errdex.project import Inputs
from errdex.support.cache import write_whole
from errdex.support.progress import say


@click.command()
@click.argument("folder", type=click.Path(exists=True, path_type=Path), default="data")
@click.option("--check", is_flag=True, help="Write nothing, and fail if a table is stale.")
@failing_with(1)
def main(folder: Path, check: bool) -> None:
    """Store the wordings of the libraries of FOLDER, and prove that they answer as a harvest does."""
    catalog = Inputs([folder]).catalog()
    tables = {
        table_path(folder, library): table_text(library, catalog.package_harvests[name]).encode()
        for name, library in catalog.packages.items()
        if library.releases
    }
    stored = {path: path.read_bytes() for path in folder.glob("wordings/*.tsv")}
    stale = sorted(path for path in tables | stored if tables.get(path) != stored.get(path))
    if check and stale:
        raise ErrdexError(*(f"{path}: is stale; run scripts/store_wordings.py" for path in stale))
    for path in stale:
        if path in tables:
            path.parent.mkdir(exist_ok=True)
            write_whole(path, tables[path])
        else:
            path.unlink()
    theirs = set(lookup_files(stored_catalog(Inputs([folder]), offline=True)))
    # A table holds no source code, so only a site's search finds the words of an excerpt.
    entries = (
        replace(e, source=replace(e.source, code=None)) if e.source.is_harvested else e
        for e in catalog.entries
    )
    ours = set(lookup_files(replace(catalog, entries=tuple(entries))))
    if differing := sorted({name for name, _ in theirs ^ ours}):
        raise ErrdexError(
            f"{folder}/wordings: lacks something that a lookup takes from a harvest, so that "
            f"{', '.join(differing[:3])} would differ. Add it in harvest/wordings.py."
        )
    say(f"{folder}/wordings answers as a harvest does. Tables that changed: {len(stale)}")


if __name__ == "__main__":
    main()
