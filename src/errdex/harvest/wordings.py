"""A harvest as a table of just the facts that a lookup needs, so that it needs no wheel.

After a row for each release comes one for each error, with the cells of `COLUMNS`. The wordings
end the row, each as a JSON string. An empty `file` or `release` is that of the row before.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from errdex.addresses import digest
from errdex.data.documents import read_text
from errdex.data.sources import Library
from errdex.errors import ErrdexError
from errdex.harvest.history import HarvestedError
from errdex.harvest.library import Harvest, harvest_settings
from errdex.harvest.release import Release
from errdex.harvest.site import Excerpt, Place, Site
from errdex.template import literal_key

COLUMNS = (
    "file",
    "release",
    "lines",
    "function",
    "classes",
    "severity",  # Empty for an error.
    "gone",
    "name",  # The one that a deprecation is about.
    "other files",
    "oldest",  # Which of the wordings is, counting from 0.
    "wordings",
)


def table_path(folder: Path, library: Library) -> Path:
    return folder / "wordings" / f"{library.package}.tsv"


def _header(library: Library) -> str:
    """Return a table's first line, which changes with the releases and the harvest's settings."""
    versions = (pin.version for pin in library.releases)
    key = digest(harvest_settings(library), *library.boilerplate, *versions)
    return f"errdex-wordings\t1\t{key[:16]}"


def table_text(library: Library, harvest: Harvest) -> str:
    releases = (f"release\t{release.version}\t{release.ref}" for release in harvest.releases)
    lines = [_header(library), *releases, "\t".join(COLUMNS)]
    before = ["", ""]
    for cells in map(_cells, harvest.errors):
        changed = ["" if a == b else a for a, b in zip(cells, before, strict=False)]
        lines.append("\t".join([*changed, *cells[2:]]))
        before = cells[:2]
    return "\n".join([*lines, ""])


def _cells(error: HarvestedError) -> list[str]:
    site = error.sites[0]
    oldest = list(map(literal_key, error.wordings)).index(literal_key(error.first_wording))
    return [
        site.place.path,
        error.release.version,
        "-".join(map(str, dict.fromkeys([site.place.line, site.last_line]))),
        site.place.function,
        " ".join(error.classes),
        "" if error.removal or site.severity == "error" else site.severity,
        "gone" * error.gone,
        next((each.api for each in error.sites if each.api), ""),
        " ".join(path for path in error.paths if path != site.place.path),
        str(oldest or ""),
        *(json.dumps(wording, ensure_ascii=False) for wording in error.wordings),
    ]


def read_table(path: Path, library: Library) -> Harvest | None:
    """Read a harvest without source code. Return None if it is for other releases or settings."""
    header, *lines = read_text(path).rstrip("\n").split("\n")
    if header != _header(library):
        return None
    rows = [line.split("\t") for line in lines]
    try:
        count = rows.index(list(COLUMNS))
        releases = {v: Release(library.package, v, ref) for _, v, ref in rows[:count]}
        errors = tuple(_errors(rows[count + 1 :], releases))
    except (ValueError, LookupError) as error:
        raise ErrdexError(f"{path}: is damaged ({error}); restore or delete it") from None
    return Harvest(library.repo, library.package, tuple(releases.values()), errors, 0, ())


def _errors(rows: list[list[str]], releases: dict[str, Release]) -> Iterator[HarvestedError]:
    path = version = ""
    for row in rows:
        file, release, lines, function, classes, severity, gone, api, others, oldest, *texts = row
        path, version = file or path, release or version
        first, _, last = lines.partition("-")
        wordings = tuple(map(json.loads, texts))
        site = Site(
            Place(path, int(first), function),
            int(last or first),
            wordings,
            error_class=None,
            severity=severity or "error",
            conditions=(),
            excerpt=Excerpt(int(first), ""),
            api=api or None,
        )
        yield HarvestedError(
            wordings=wordings,
            first_wording=wordings[int(oldest or 0)],
            releases=(version,),
            gone=bool(gone),
            release=releases[version],
            sites=(site,),
            classes=tuple(classes.split()),
            paths=(path, *others.split()),
        )
