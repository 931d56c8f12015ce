"""Changes to a data folder: pinning a release, updating names, starting a guide."""

import json
from pathlib import Path

from errdex import addresses
from errdex.catalog.entry import Catalog, Entry
from errdex.data.fields import validated
from errdex.data.folder import read_data
from errdex.data.layers import templates
from errdex.data.sources import Pin, read_sources
from errdex.edit.pins import add_pin
from errdex.errors import ErrdexError
from errdex.packages.wheels import newest_pin, pinned
from errdex.project import Inputs
from errdex.search.files import matcher_for
from errdex.site.environment import Templates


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
    own = read_sources(folder / "sources.yml")
    chosen = [library for library in own if library.names and package in (None, library.package)]
    every = data.libraries.values()
    if not chosen:
        return {}
    return update_tables(folder / "names", chosen, every, data.name_tables, afresh=afresh)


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
