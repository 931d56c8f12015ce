"""A data set as ErrLookup's tools lay it out: records by repository, and what goes with them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import ConfigDict, Field, StringConstraints

from errdex.data.documents import json_documents, read_text
from errdex.data.fields import Many, Model, Number, Prose, Repo, Tag, tag_name, validated
from errdex.data.record import SCHEMA_VERSION, Record
from errdex.errors import ErrdexError
from errdex.support.progress import plural

MANIFEST, REPOSITORIES = "manifest.json", "repos.json"
LAYOUT = re.compile(
    r"(manifest|repos|index|repos/[^/]+/[^/]+|info/[^/]+)\.json|index\.json\.gz|search/.+"
)
MESSAGE_FIELD = re.compile(r'"errorMessage"\s*:|^[ -]*errorMessage:', re.MULTILINE)


class _Theirs(Model):
    """These models follow another project's format, which may gain fields."""

    model_config = ConfigDict(extra="ignore")


T = TypeVar("T", bound=_Theirs)


class Counts(_Theirs):
    repos: Number | None = None
    errors: Number | None = None
    info_pages: Number | None = None


class Manifest(_Theirs):
    schema_version: Annotated[int, Field(le=SCHEMA_VERSION)] = SCHEMA_VERSION
    dataset_version: Prose | None = None
    counts: Counts = Counts()


class Repository(_Theirs):
    repo: Repo
    description: Prose | None = None
    language: Prose | None = None
    stars: Number | None = None


class Cause(_Theirs):
    cause: Prose
    detail: Prose = ""


class Family(_Theirs):
    """An imported article on a family of errors. All of it is plain text."""

    slug: Annotated[Tag, Field(min_length=1)]
    cluster_key: Annotated[str, StringConstraints(strip_whitespace=True)] = ""
    """The errors that the article is about: `code:`, `class:` or `tag:`, and a value."""
    title: Prose
    summary: Prose = ""
    background: Prose = ""
    common_causes: Many[Cause] = ()
    fixes: Many[Prose] = ()
    error_ids: Many[str] = ()

    @property
    def tag(self) -> str | None:
        """Return the `backgroundTag` that selects this article's errors, if one does."""
        kind, _, value = self.cluster_key.partition(":")
        return tag_name(value) if kind == "tag" else None

    @property
    def choices(self) -> list[str]:
        """List the keys that select this article's errors, as `family_keys` spells them."""
        return [self.cluster_key, *(f"id:{each}" for each in self.error_ids)]


def family_keys(record: Record) -> list[str]:
    """List the keys by which an article can select a record. A code goes before a class."""
    kind = "code" if record.error_code else "class"
    value = record.error_code or record.error_class
    return [f"id:{record.id}", *([f"{kind}:{value}"] if value else [])]


@dataclass(frozen=True)
class Export:
    root: Path

    def holds(self, path: Path) -> bool:
        """Say whether a file is part of the layout as errdex knows it."""
        return path.is_relative_to(self.root) and bool(
            LAYOUT.fullmatch(path.relative_to(self.root).as_posix())
        )

    def manifest(self) -> Manifest:
        return next(_read(Manifest, self.root / MANIFEST), Manifest())

    def repositories(self) -> Iterator[Repository]:
        return _read(Repository, self.root / REPOSITORIES)

    def record_files(self) -> dict[Path, str]:
        """Map each record file to its repository, including the hidden file of `owner/.github`."""
        paths = sorted(self.root.glob("repos/*/*.json"))
        return {
            path: f"{path.parent.name}/{path.stem}"
            for path in paths
            if not path.name.startswith("._")  # What macOS leaves beside a file that it copies.
        }

    def family_files(self) -> list[Path]:
        return [p for p in sorted(self.root.glob("info/[!.]*.json")) if p.name != "index.json"]

    def shortfalls(self, manifest: Manifest, errors: int | None) -> Iterator[str]:
        """Warn where the manifest's counts are off. `errors` is None if not all records were read."""
        counts = manifest.counts
        for noun, promised, found in (
            ("repository file", counts.repos, len(self.record_files())),
            ("record", counts.errors, errors),
            ("article", counts.info_pages, len(self.family_files())),
        ):
            if promised is not None and found is not None and promised != found:
                yield (
                    f"Warning: {self.root / MANIFEST} counts {plural(promised, noun)}, "
                    f"and the export has {found:,}"
                )


def find_exports(files: list[Path]) -> list[Export]:
    """Return the exports that some files belong to. Two of the three main parts make one."""
    roots = dict.fromkeys(path.parent for path in files if path.name in (MANIFEST, REPOSITORIES))
    return [
        Export(root)
        for root in roots
        if sum((root / name).exists() for name in (MANIFEST, REPOSITORIES, "repos")) > 1
        and not any(has_records(root / name) for name in (MANIFEST, REPOSITORIES))
    ]


def has_records(path: Path) -> bool:
    with suppress(ErrdexError):
        return bool(MESSAGE_FIELD.search(read_text(path)))
    return False


def read_families(path: Path) -> Iterator[Family]:
    return _read(Family, path)


def _read(model: type[T], path: Path) -> Iterator[T]:
    """Yield the items of a file, which holds one or a list of them."""
    if not path.exists():
        return
    documents: list[Any] = [document for _, document in json_documents(read_text(path), path)]
    if not documents:
        raise ErrdexError(f"{path}: line 1: the file is empty")
    items = [item for each in documents for item in (each if isinstance(each, list) else [each])]
    for number, item in enumerate(items, 1):
        yield validated(model, item, f"{path}: item {number}" if items[1:] else str(path))
