"""Changes to a data folder: pinning a release, updating names, starting a guide."""

import json
from collections.abc import Iterator
from pathlib import Path

from errdex import addresses
from errdex.catalog.entry import Catalog, Entry
from errdex.data.fields import validated
from errdex.data.folder import read_data
from errdex.data.layers import templates
from errdex.data.sources import Pin, read_sources
from errdex.data.stack import read_stack_settings
from errdex.edit.pins import add_pin
from errdex.errors import ErrdexError
from errdex.harvest.wordings import table_path, table_text
from errdex.packages.wheels import newest_pin, pinned
from errdex.project import Inputs
from errdex.search.files import matcher_for
from errdex.site.environment import Templates
from errdex.stacks.tables import Tables, tables_of
from errdex.support.cache import write_whole


def pin_release(inputs: Inputs, package: str | None, version: str | None) -> str:
    """Add a release to `sources.yml`, and leave the rest of the file as it is written."""
    path = inputs.own_folder() / "sources.yml"
    libraries = [library for library in read_sources(path) if package in (None, library.package)]
    if len(libraries) != 1:
        raise ErrdexError(f"{path}: name one of its libraries with --package")
    [library] = libraries
    if version:
        pin = pinned(library.package, validated(Pin, {"version": version}, "add-release").version)
    else:
        pin = newest_pin(library.package, offline_first=False)
    if pin.version not in (each.version for each in library.releases):
        add_pin(path, library.package, pin)
    return f"{library.package} {pin.version}"


def update_names(inputs: Inputs, package: str | None, *, afresh: bool = False) -> dict[str, int]:
    """Update the tables of the libraries that have `names`. Give the releases read for each."""
    from errdex.releases.update import update_tables  # Its HTTP client is slow to import.

    folder = inputs.own_folder()
    data = read_data(inputs.folders, layered=not inputs.data_folders)
    own, every = read_sources(folder / "sources.yml"), data.every_library
    if data.stack_folder:
        every += read_stack_settings(data.stack_folder).compiled
    chosen = [library for library in own if library.names and package in (None, library.package)]
    if not chosen:
        return {}
    return update_tables(folder / "names", chosen, every, data.name_tables, afresh=afresh)


def pin_newest(inputs: Inputs) -> Iterator[str]:
    """Pin each pinned library's newest release, and yield those that are new."""
    for library in read_sources(inputs.own_folder() / "sources.yml"):
        known = {f"{library.package} {pin.version}" for pin in library.releases}
        if known and (pinned_now := pin_release(inputs, library.package, None)) not in known:
            yield pinned_now


def update_releases(inputs: Inputs) -> None:
    """Update the fingerprints and the stacks of the folder that commands write to."""
    from errdex.releases.update import update_fingerprints  # Its HTTP client is slow to import.
    from errdex.stacks.update import update_stacks

    folder = inputs.own_folder()

    def tables() -> Tables:
        return tables_of(read_data(inputs.folders, layered=not inputs.data_folders))

    before = tables()
    own = [each for each in before.libraries if before.names[each.package].parent.parent == folder]
    update_fingerprints(folder / "fingerprints", own)
    if before.members and before.members.folder.parent == folder:
        update_stacks(tables(), before.members)


def store_wordings(folder: Path, catalog: Catalog) -> None:
    """Rewrite the tables of wordings that a folder has."""
    for name, library in catalog.packages.items():
        if (path := table_path(folder, library)).exists():
            write_whole(path, table_text(library, catalog.package_harvests[name]).encode())


def start_guide(inputs: Inputs, text: str) -> Path:
    folder = inputs.own_folder()
    catalog = inputs.catalog()
    entry = _find(catalog, text)
    if entry.guide:
        raise ErrdexError(f"{entry.guide.path}: this error has a guide already; edit that")
    family = addresses.segment(next(iter(entry.tags), "other"))
    path = folder / "guides" / family / f"{addresses.segment(entry.address.slug)}.yml"
    message = entry.records[0].error_message if entry.records else str(entry.message)
    fields = {
        "id": entry.id,
        "repo": entry.repo,
        "slug": entry.address.slug,
        "errorMessage": message,
    }
    if entry.classes:
        fields["errorClass"] = entry.classes[0]
    draft = Templates(templates()).render(
        "guide.yml.j2",
        fields={name: json.dumps(value) for name, value in fields.items()},
        source=entry.source.url,
        module=catalog.library(entry).top_modules[0],
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(draft)
    return path


def _find(catalog: Catalog, text: str) -> Entry:
    entries = {entry.id: entry for entry in catalog.entries}
    if text.strip() in entries:
        return entries[text.strip()]
    answer = matcher_for(catalog).match(text)
    if not answer.is_found:
        raise ErrdexError(
            "No page matches this text. Paste the whole error, or give a page's id. For an error "
            "that the library's source does not hold, write the guide's file yourself."
        )
    return entries[answer.hits[0].page.id]
