"""Writing just the files that a lookup reads, from the data and its tables of wordings."""

import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from errdex.catalog.entry import Catalog
from errdex.data.sources import Library
from errdex.harvest.library import Harvest, harvest_libraries
from errdex.harvest.wordings import read_table, table_path
from errdex.project import Inputs
from errdex.search.files import as_json, search_files
from errdex.support.cache import mark_complete, write_whole
from errdex.support.files import CARRIED
from errdex.support.parallel import single_process
from errdex.support.progress import say

KEPT_VERSIONS = 2
"""Of one data's catalog. Another process may still be reading the one before."""


def cache_catalog(data: Sequence[Path], whole: Path, partial: Path | None) -> Path:
    """With `partial`, nothing is harvested, and a catalog that lacks a library for that goes there."""
    say("Making a catalog for lookups. That happens once, and again when the data changes.")
    inputs = Inputs(data)
    catalog = stored_catalog(inputs, offline=partial is not None)
    folder = partial if partial and len(catalog.package_harvests) < len(catalog.packages) else whole
    write_lookup_files(catalog, folder, inputs.is_errdexs_own)
    mark_complete(folder)
    versions = sorted(folder.parent.iterdir(), key=lambda each: each.stat().st_mtime_ns)
    for old in versions[:-KEPT_VERSIONS]:
        shutil.rmtree(old, ignore_errors=True)
    return folder


def stored_catalog(inputs: Inputs, *, offline: bool = False) -> Catalog:
    """A library is harvested only if it has no table that fits, and never `offline`."""
    data = inputs.read()
    libraries = list(data.libraries.values())
    harvests: list[Harvest] = []
    for library in libraries:
        if stored := _stored(library, [*reversed(inputs.folders), CARRIED / "data"]):
            harvests.append(stored)
        elif not offline:
            with (
                single_process()
            ):  # This may be somebody's program, which a new process would run again.
                harvests += harvest_libraries([library], None)
    inputs.use_harvests(libraries, harvests)
    return inputs.assemble(data)


def _stored(library: Library, folders: Sequence[Path]) -> Harvest | None:
    paths = (table_path(folder, library) for folder in folders)
    return next(filter(None, (read_table(path, library) for path in paths if path.exists())), None)


def lookup_files(catalog: Catalog, has_manual: bool = False) -> Iterator[tuple[str, str]]:
    pages = sorted(CARRIED.glob("docs/manual/*.md")) if has_manual else ()
    manual = {f"manual/{page.name}": page.read_text(encoding="utf-8") for page in pages}
    files = search_files(catalog, "", None, manual)
    return ((f"search/{name}", as_json(data)) for name, data in files)


def write_lookup_files(catalog: Catalog, folder: Path, has_manual: bool) -> None:
    for name, text in lookup_files(catalog, has_manual):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, text.encode())
