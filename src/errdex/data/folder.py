"""Reading data folders whole, and naming every bad file in one go."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from errdex.data.documents import json_documents, read_text, yaml_documents
from errdex.data.example import Outcome, Verified
from errdex.data.export import (
    Export,
    Family,
    Manifest,
    Repository,
    find_exports,
    has_records,
    read_families,
)
from errdex.data.fields import Many, Model, Repo, iso_date, tag_name, validated
from errdex.data.links import GroupRow, Row, read_group_rows, read_links
from errdex.data.record import Guide, Record
from errdex.data.schema import guide_model
from errdex.data.sources import Library, read_sources
from errdex.data.stack import SETTINGS
from errdex.errors import ErrdexError
from errdex.support.files import walk
from errdex.support.progress import plural, track

R = TypeVar("R", bound=Record, covariant=True)

SUFFIXES = (".json", ".jsonl", ".yaml", ".yml", ".txt")
ADDITIVE = ("links.tsv", "verified.json")
OWN_PLACES = re.compile(
    r"sources\.ya?ml|links\.tsv|verified\.json|(guides|records)/.+"
    r"|backgrounds/.+\.md|(names|wordings|fingerprints)/.+\.tsv|stacks/.+",
    re.IGNORECASE,
)
"""These are still read beside an export."""
FRONT_MATTER = re.compile(r"---\n(\w+:.*?\n)---\n", re.DOTALL)
LOOKS_LIKE_JSON = re.compile(r'\s*(\{\s*("|$)|\[\s*(\{|$))')
LOOKS_LIKE_YAML = re.compile(r"^[ -]*(errorMessage|diagnostic|fixedIn):", re.MULTILINE)
LOOKS_BEHEADED = re.compile(r'\A\s*("?\w*"\s*:|r*orMessage:)|"errorMessage"\s*:')
NOTE = re.compile(
    r"((?i:readme|notes|licen[cs]e)|.*(README|LICEN[CS]E|COPYING|NOTICE).*)\.(?i:txt)"
)


@dataclass(frozen=True)
class LoadedRecord(Generic[R]):
    """A record and where it came from."""

    record: R
    path: Path
    folder: Path
    version: str = ""

    @property
    def age(self) -> list[str]:
        """Return a key that sorts by `datasetVersion`, comparing its numbers as numbers."""
        return [part.zfill(20) for part in re.findall(r"\d+|\D+", self.version)]


Imported = LoadedRecord[Record]


@dataclass(frozen=True)
class Article:
    title: str
    lead: str
    body: str
    path: Path
    repos: tuple[str, ...] = ()
    """The repositories that the article is true of. Without any, it is true of all."""
    family: Family | None = None
    """What an imported article says, in place of a body."""

    def is_about(self, repo: str) -> bool:
        return not self.repos or repo.lower() in map(str.lower, self.repos)


class _FrontMatter(Model):
    repos: Many[Repo] = ()


@dataclass
class Data:
    """All that some data folders hold."""

    folders: Sequence[Path]
    imports: dict[str, Imported] = field(default_factory=dict)
    guides: dict[str, LoadedRecord[Guide]] = field(default_factory=dict)
    articles: dict[str, Article] = field(default_factory=dict)
    libraries: dict[str, Library] = field(default_factory=dict)
    unharvested: dict[str, Library] = field(default_factory=dict)
    """The libraries with `harvest: false`, which are not among the others."""
    links: list[Row] = field(default_factory=list)
    group_rows: set[GroupRow] = field(default_factory=set)
    outcomes: dict[str, dict[str, Outcome]] = field(default_factory=dict)
    name_tables: dict[str, Path] = field(default_factory=dict)
    """The path of each package's table of names. Tables are large, and are read on demand."""
    fingerprint_tables: dict[str, Path] = field(default_factory=dict)
    stack_folder: Path | None = None
    """This folder says which releases work together. It too is read on demand."""
    families: dict[str, Article] = field(default_factory=dict)
    """The imported articles, by their slug."""
    repositories: dict[str, Repository] = field(default_factory=dict)
    """The repositories that exports describe, by their name in lower case."""
    is_narrowed: bool = False
    notices: list[str] = field(default_factory=list)

    @property
    def every_library(self) -> list[Library]:
        return [*self.libraries.values(), *self.unharvested.values()]

    def summary(self) -> str:
        return (
            f"Read {', '.join(map(str, self.folders))}: {plural(len(self.imports), 'imported record')}, "
            f"{plural(len(self.guides), 'guide')}, {plural(len(self.articles) + len(self.families), 'article')}, "
            f"{plural(len(self.links), 'recorded link')}"
        )


def read_data(folders: Sequence[Path], *, layered: bool = False, only: Sequence[str] = ()) -> Data:
    """Unite the folders. A later guide, article or library wins.

    With `layered`, a file also hides the one of the same name in an earlier folder, except that
    recorded links and outcomes always add up. With `only`, an export's files of other repositories
    are left unread.
    """
    data = Data(folders)
    problems: list[str] = []
    imports: list[Imported] = []
    files = [
        (folder, Path(parent, name))
        for folder in folders
        for parent, names in walk(folder, problems)
        for name in names
    ]
    if layered:
        places = (p if p.name in ADDITIVE else p.relative_to(folder) for folder, p in files)
        files = list(dict(zip(places, files, strict=True)).values())
    exports = find_exports([path for _, path in files])
    for export in exports:
        folder = next(folder for folder, path in files if export.holds(path))
        files = [(folder, path) for folder, path in files if not export.holds(path)]
        imports += _read_export(data, folder, export, {repo.lower() for repo in only}, problems)
    for folder, path in track(files, "Reading", len(files)):
        if not any(_is_addition(export, folder, path) for export in exports):
            with _collecting(problems):
                imports += _read_file(data, folder, path, problems)
        elif path.suffix.lower() in SUFFIXES and has_records(path):
            data.notices.append(
                f"{path}: skipped, although it holds records: "
                "beside an export, only repos/, records/ and guides/ are read"
            )
    seen: dict[tuple[str, str], Imported] = {}
    for loaded in sorted(imports, key=lambda loaded: loaded.age):
        twin = seen.setdefault((loaded.record.id, loaded.version), loaded)
        if twin is loaded:
            data.imports[loaded.record.id] = loaded
        elif twin.record.model_dump() != loaded.record.model_dump():
            problems.append(
                f"{loaded.path}: id {loaded.record.id} is also in {twin.path}, "
                "with the same datasetVersion and different content"
            )
    if problems:
        raise ErrdexError(*problems)
    return data


def _is_addition(export: Export, folder: Path, path: Path) -> bool:
    """Say whether a file beside an export's layout is taken for one of its exporter's indexes."""
    is_beside = path.is_relative_to(export.root) and export.root.is_relative_to(folder)
    return is_beside and not OWN_PLACES.fullmatch(path.relative_to(export.root).as_posix())


@contextmanager
def _collecting(problems: list[str]) -> Iterator[None]:
    try:
        yield
    except ErrdexError as error:
        problems += error.problems


def _read_file(data: Data, folder: Path, path: Path, problems: list[str]) -> list[Imported]:
    """Put a file's content into `data`, but return its imports, to be compared with each other."""
    place = path.relative_to(folder).as_posix().lower()
    if place in ("sources.yml", "sources.yaml"):
        every = (
            data.libraries | data.unharvested | {each.package: each for each in read_sources(path)}
        )
        data.libraries = {name: each for name, each in every.items() if each.harvest}
        data.unharvested = {name: each for name, each in every.items() if not each.harvest}
    elif place == "links.tsv":
        data.links += read_links(path)
        data.group_rows |= read_group_rows(path)
    elif place == "verified.json":
        for guide_id, outcomes in read_verified(path).examples.items():
            data.outcomes[guide_id] = data.outcomes.get(guide_id, {}) | outcomes
    elif place.startswith("names/") and place.endswith(".tsv"):
        data.name_tables[path.stem] = path
    elif place.startswith("fingerprints/") and place.endswith(".tsv"):
        data.fingerprint_tables[path.stem] = path
    elif place.startswith("stacks/"):
        data.stack_folder = path.parent if place == f"stacks/{SETTINGS}" else data.stack_folder
    elif place.startswith("wordings/") and place.endswith(".tsv"):
        pass  # A lookup reads these in place of a harvest.
    elif place.startswith("backgrounds/") and place.endswith(".md"):
        name = tag_name(place.removeprefix("backgrounds/").removesuffix(".md"))
        data.articles[name] = read_article(path, read_text(path))
    elif not place.endswith(SUFFIXES):
        data.notices.append(f"{path}: skipped: records end in {', '.join(SUFFIXES)}")
    elif place.startswith("guides/"):
        for loaded in _records(guide_model, data, folder, path, problems):
            twin = data.guides.get(loaded.record.id)
            if twin and twin.folder == folder and twin.record != loaded.record:
                problems.append(f"{path}: id {loaded.record.id} is also the guide in {twin.path}")
            data.guides[loaded.record.id] = loaded
    else:
        return list(_records(lambda _: Record, data, folder, path, problems))
    return []


def _read_export(
    data: Data, folder: Path, export: Export, only: set[str], problems: list[str]
) -> list[Imported]:
    manifest, version, files = Manifest(), "", export.record_files()
    with _collecting(problems):
        manifest = export.manifest()
        version = _dataset_version(manifest.dataset_version, str(export.root))
    for repo in files.values():
        data.repositories.setdefault(repo.lower(), Repository.model_construct(repo=repo))
    with _collecting(problems):
        data.repositories |= {each.repo.lower(): each for each in export.repositories()}
    for path in export.family_files():
        with _collecting(problems):
            for family in read_families(path):
                article = Article(family.title, family.summary, "", path, family=family)
                data.families[family.slug] = article
    wanted = [path for path, repo in files.items() if not only or repo.lower() in only]
    imports: list[Imported] = []
    unheard = Data(())  # A repository without errors is usual here, and is worth no notice.
    for path in track(wanted, "Reading", len(wanted)):
        with _collecting(problems):
            records = _records(lambda _: Record, unheard, folder, path, problems)
            imports += (replace(loaded, version=loaded.version or version) for loaded in records)
    data.notices += export.shortfalls(manifest, None if only else len(imports))
    return imports


def read_verified(path: Path) -> Verified:
    documents = [document for _, document in json_documents(read_text(path), path)]
    return validated(Verified, documents[0] if len(documents) == 1 else documents, str(path))


def read_article(path: Path, text: str) -> Article:
    repos: tuple[str, ...] = ()
    if front := FRONT_MATTER.match(text):
        for _, document in yaml_documents(front[1], path):
            repos = validated(_FrontMatter, document, str(path)).repos
        text = text[front.end() :]
    heading = re.match(r"\s*# +(.+)\n?", text)
    body = text[heading.end() :].strip() if heading else text.strip()
    lead = " ".join(body.split("\n\n")[0].split())
    is_plain = not re.search(r"^(#|```|[-*>] |!!!|<)|\]\(", lead)
    title = heading[1].strip() if heading else ""
    return Article(title, lead if is_plain else "", body, path, repos)


def _records(
    model_of: Callable[[Any], type[R]], data: Data, folder: Path, path: Path, problems: list[str]
) -> Iterator[LoadedRecord[R]]:
    suffix = path.suffix.lower()
    try:
        text = read_text(path)
    except ErrdexError:
        if not NOTE.fullmatch(path.name):
            raise
        text = ""
    if suffix in (".json", ".txt"):
        _refuse_remains(path, text)
    if suffix in (".json", ".jsonl") or (suffix == ".txt" and LOOKS_LIKE_JSON.match(text)):
        documents = json_documents(text, path)
    elif suffix != ".txt" or LOOKS_LIKE_YAML.search(text):
        documents = yaml_documents(text, path)
    else:
        documents = iter(())
    count = 0
    for line, document in documents:
        items = _items(document)
        for fields, version in items:
            count += 1
            where = f"{path}: line {line}" if len(items) == 1 else f"{path}: record {count}"
            with _collecting(problems):
                record = validated(model_of(fields), fields, where)
                yield LoadedRecord(record, path, folder, _dataset_version(version, where))
    if not count:
        data.notices.append(f"{path}: skipped: it holds no records")


def _refuse_remains(path: Path, text: str) -> None:
    """Refuse an empty or beheaded record, which would otherwise be skipped as a stray note."""
    is_note = NOTE.fullmatch(path.name)
    if not is_note and not text.replace("\0", "").strip():
        raise ErrdexError(f"{path}: line 1: the file is empty")
    is_whole = LOOKS_LIKE_JSON.match(text) or LOOKS_LIKE_YAML.search(text)
    # A note may quote a record, but does not start in the middle of one.
    if not is_whole and (LOOKS_BEHEADED.match if is_note else LOOKS_BEHEADED.search)(text):
        raise ErrdexError(
            f"{path}: line 1: this looks like a record that has lost its beginning, "
            "or has a comment or other text before it"
        )


def _items(document: Any, version: Any = None) -> list[tuple[Any, Any]]:
    """Return the records in a document, each with its `datasetVersion`."""
    if isinstance(document, list):
        return [pair for item in document for pair in _items(item, version)]
    if not isinstance(document, dict):
        return [(document, version)]
    version = document.get("datasetVersion", version)
    for wrapper in ("record", "records", "errors"):
        if wrapper in document and "errorMessage" not in document:
            return _items(document[wrapper], version)
    fields = {name: value for name, value in document.items() if name != "datasetVersion"}
    return [(fields, version)]


def _dataset_version(version: Any, where: str) -> str:
    if isinstance(version, dict | list):
        raise ErrdexError(f"{where}: datasetVersion: should be a date or a version")
    text = "" if version is None else str(version).strip()
    if re.search(r"\d{4}", text):
        with suppress(ValueError):  # It need not be a date.
            return iso_date(text)
    return text
