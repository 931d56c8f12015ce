"""`links.tsv`: every address ever published. Rows are only appended, and the last one wins."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Final, Literal, NamedTuple

from pydantic import AfterValidator

from errdex.addresses import SUFFIX_LENGTH, background_path, tag_path
from errdex.data.documents import read_text
from errdex.data.fields import MOST_NAME_BYTES, FolderName, Model, Repo, folder_name, validated
from errdex.errors import ErrdexError
from errdex.support.cache import write_whole

Origin = Literal["wheel", "checkout", "guide", "import"]
COLUMNS = ("id", "repo", "slug", "target", "origin")
REMOVED: Final = "/removed"
"""The target of an address that has no successor. No id has a slash."""
GROUP_ROW = re.compile(r"^# (tag|background)\t(\S{1,200})[\t ]*$", re.MULTILINE)


def _slug(name: str) -> str:
    return folder_name(name, MOST_NAME_BYTES + len("-") + SUFFIX_LENGTH)


def _target(name: str) -> str:
    return name if name == REMOVED else folder_name(name)


class Row(Model):
    id: FolderName
    repo: Repo
    slug: Annotated[str, AfterValidator(_slug)]
    target: Annotated[str, AfterValidator(_target)]
    """The id that the address now leads to, or `REMOVED`."""
    origin: Origin | None = None
    """The kind of source that a build must have read before it has to keep this address."""

    @property
    def key(self) -> tuple[str, str, str]:
        return self.id, self.repo, self.slug

    def sent_to(self, target: str) -> "Row":
        return self.model_copy(update={"target": target})


class GroupRow(NamedTuple):
    """A tag's or background's page. Its line is a comment to the releases that do not know it."""

    kind: str
    name: str

    @property
    def path(self) -> str:
        return tag_path(self.name) if self.kind == "tag" else background_path(self.name)


def read_group_rows(path: Path) -> set[GroupRow]:
    return {GroupRow(*cells) for cells in GROUP_ROW.findall(read_text(path))}


def read_links(path: Path) -> list[Row]:
    rows: list[Row] = []
    problems: list[str] = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        cells = _cells(line)
        is_header = tuple(map(str.lower, cells[:3])) == COLUMNS[:3]
        if not any(cells) or is_header or line.startswith("# "):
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


def _cells(line: str) -> list[str]:
    """Split one line, so that a stray quote cannot swallow the rows after it."""
    line = re.sub(r" *\t *", "\t", line.lstrip(" ").rstrip())
    try:
        return next(csv.reader([line], csv.excel_tab, strict=True))
    except csv.Error:  # The first release wrote a cell that starts with a quote as it was.
        return line.split("\t")


def _quoted(cell: str) -> str:
    """Quote a cell where it needs that. `csv.writer` would let `# 1` pass for a comment."""
    return '"' + cell.replace('"', '""') + '"' if cell.startswith(('"', "# ")) else cell


def _line(row: Row | GroupRow) -> str:
    if isinstance(row, GroupRow):
        return f"# {row.kind}\t{row.name}"
    return "\t".join(map(_quoted, (*row.key, row.target, row.origin or ""))).rstrip()


def links_text(rows: Iterable[Row | GroupRow], earlier: str = "") -> str:
    """Return a file's text, with `rows` after the `earlier` text or else after a header."""
    return "\n".join([earlier.rstrip("\n") or "\t".join(COLUMNS), *map(_line, rows), ""])


def append_links(path: Path, rows: Iterable[Row | GroupRow]) -> None:
    write_whole(path, links_text(rows, read_text(path) if path.exists() else "").encode())
