"""`releases.json` says which releases work together, and the files of `prints/` tell them apart."""

from collections.abc import Iterator, Sequence
from typing import Any

from errdex.catalog.entry import Catalog, Entry
from errdex.match.fingerprints import prints_file
from errdex.releases.fingerprints import read_fingerprints
from errdex.stacks.compatibility import compatibility_data


def release_files(catalog: Catalog, entries: Sequence[Entry]) -> Iterator[tuple[str, Any]]:
    """`entries` are in the order of their numbers."""
    if not (tables := catalog.tables).libraries:
        return
    data, page = compatibility_data(tables), tables.members.settings.page if tables.members else ""
    number = next((n for n, entry in enumerate(entries) if entry.id == page), None)
    yield "releases.json", data | {"page": number, "faults": _faults(entries)}
    files: dict[str, dict[str, str]] = {f"prints/{n}.json": {} for n in range(data["printFiles"])}
    for path in tables.fingerprints.values():
        for name, weave in read_fingerprints(path).weaves.items():
            files[prints_file(name, len(files))][name] = weave
    yield from files.items()


def _faults(entries: Sequence[Entry]) -> list[tuple[int, str, str, str]]:
    """Those that give a wrong result in silence come first, since nothing else will tell of them."""
    found = ((n, entry.fault) for n, entry in enumerate(entries) if entry.fault)
    ordered = sorted(found, key=lambda each: not each[1].is_silent)
    return [(n, fault.package, fault.since, fault.fixed_in) for n, fault in ordered]
