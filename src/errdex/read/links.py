"""`links.tsv`: every address ever published. Rows are only appended, and the last one wins."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from errdex.cache import write_whole
from errdex.problems import ErrdexError
from errdex.read.documents import read_text
from errdex.read.fields import FolderName, Model, Repo, validated

Origin = Literal["wheel", "checkout", "guide", "import"]
COLUMNS = ("id", "repo", "slug", "target", "origin")


class Row(Model):
    id: FolderName
    repo: Repo
    slug: FolderName
    target: FolderName
    """The id that the address now leads to."""
    origin: Origin | None = None
    """What a build must have read for the address to be owed."""


def read_links(path: Path) -> list[Row]:
    rows: list[Row] = []
    problems: list[str] = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        cells = tuple(cell.strip().strip('"') for cell in line.rstrip().split("\t"))
        if (
            not any(cells)
            or line.startswith("# ")
            or tuple(map(str.lower, cells[:3])) == COLUMNS[:3]
        ):
            continue
        where = f"{path}: line {number}"
        try:
            if len(cells) not in (4, 5):
                raise ErrdexError(f"{where}: expected tab-separated {', '.join(COLUMNS)}")
            rows.append(validated(Row, dict(zip(COLUMNS, cells, strict=False)), where))
        except ErrdexError as error:
            problems += error.problems
    if problems:
        raise ErrdexError(*problems)
    return rows


def append_links(path: Path, rows: Iterable[Row]) -> None:
    old = read_text(path).rstrip("\n") if path.exists() else ""
    new = ("\t".join((row.id, row.repo, row.slug, row.target, row.origin or "")) for row in rows)
    lines = [old or "\t".join(COLUMNS), *(line.rstrip() for line in new), ""]
    write_whole(path, "\n".join(lines).encode())
