"""The catalog: one entry for each page."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from errdex import addresses
from errdex.catalog.licences import Licence
from errdex.catalog.titles import Title
from errdex.data.example import Outcome, Trial
from errdex.data.export import Repository
from errdex.data.fault import Fault
from errdex.data.folder import Article, LoadedRecord
from errdex.data.links import GroupRow, Origin, Row
from errdex.data.record import Guide, Record
from errdex.data.sources import Library
from errdex.data.symptom import Symptom
from errdex.harvest.history import HarvestedError
from errdex.harvest.library import Harvest
from errdex.releases.history import Histories
from errdex.stacks.tables import Tables
from errdex.template import Template

MOST_IN_A_SMALL_CATALOG = 30_000
ADVICE_FIELDS = (
    "documentation",
    "trigger_scenarios",
    "common_situations",
    "solutions",
    "example_fix",
    "handling_strategy",
    "validation_code",
    "type_guard",
    "try_catch_pattern",
    "prevention_tips",
)
INTERNAL = "internal-invariant"


def has_advice(record: Record) -> bool:
    return any(getattr(record, name) for name in ADVICE_FIELDS)


@dataclass(frozen=True)
class Address:
    id: str
    repo: str
    slug: str
    origin: Origin | None = None

    @classmethod
    def of(cls, row: Row) -> "Address":
        return cls(row.id, row.repo, row.slug, row.origin)

    @property
    def key(self) -> tuple[str, str, str]:
        return self.id, self.repo, self.slug

    @cached_property
    def path(self) -> str:
        return addresses.error_path(self.repo, self.slug)

    @property
    def folded_path(self) -> str:
        """Return the path in lower case. Two pages must differ in this, as some disks ignore case."""
        return self.path.lower()

    def row(self, target: str) -> Row:
        return Row(id=self.id, repo=self.repo, slug=self.slug, target=target, origin=self.origin)


@dataclass(frozen=True)
class Heir:
    """A page that is taken to continue a recorded one."""

    row: Row
    page: Address
    reason: str


@dataclass(frozen=True)
class Leftovers:
    """What became of the recorded ids that the data no longer has."""

    heirs: tuple[Heir, ...]
    removed: tuple[Address, ...]
    """Each retired address gets a page that says so."""
    vanished: tuple[Row, ...]
    """These rows lead nowhere, although their source was read."""


@dataclass(frozen=True)
class Source:
    """The place that raises an error. It comes whole from one record or harvest."""

    path: str | None = None
    line: int | None = None
    last_line: int | None = None
    code: str | None = None
    first_line: int | None = None
    end_line: int | None = None
    ref: str | None = None
    url: str | None = None
    copyright: str = ""
    is_harvested: bool = False


@dataclass(frozen=True)
class Entry:
    address: Address
    former: tuple[Address, ...]
    """Other addresses that lead here."""
    message: Template
    title: Title
    wordings: tuple[str, ...]
    classes: tuple[str, ...]
    severity: str | None
    tags: tuple[str, ...]
    background: str | None
    source: Source
    guide: LoadedRecord[Guide] | None
    imported: LoadedRecord[Record] | None
    harvested: tuple[HarvestedError, ...]
    passed: Mapping[str, Mapping[str, Outcome]]
    """The passing runs of each current example, by its key and then by release, oldest first."""
    families: tuple[str, ...]
    """The names of further imported articles that are about this error."""
    licences: Mapping[str | None, Licence]
    """The licence of each file that the page quotes, by the file's path."""

    @property
    def passes(self) -> Mapping[str, Outcome]:
        """Return the passing runs of the first example that has any."""
        return self._first_passes(self._examples)

    def passes_of(self, solution: int) -> Mapping[str, Outcome]:
        """Return the passing runs of a solution's example. `exampleFix` counts for the first one."""
        examples = self._examples if self.guide is self.advice else []
        return self._first_passes(each for each in examples if (each.solution or 0) == solution)

    @property
    def diagnostic_passes(self) -> Mapping[str, Outcome]:
        return self.passed[self.symptom.diagnostic_trial.key] if self.symptom else {}

    @property
    def _examples(self) -> list[Trial]:
        trials = self.guide.record.trials if self.guide else ()
        return [each for each in trials if each.kind != "diagnostic"]

    def _first_passes(self, trials: Iterable[Trial]) -> Mapping[str, Outcome]:
        return next(filter(None, (self.passed[each.key] for each in trials)), {})

    @property
    def symptom(self) -> Symptom | None:
        """Return the guide, if it is to trouble that raises no error."""
        guide = self.guide and self.guide.record
        return guide if isinstance(guide, Symptom) else None

    @property
    def fault(self) -> Fault | None:
        """Return the guide, if it is to a library's own bug."""
        guide = self.guide and self.guide.record
        return guide if isinstance(guide, Fault) else None

    @property
    def is_silent(self) -> bool:
        return bool(self.guide and self.guide.record.is_silent)

    @property
    def id(self) -> str:
        return self.address.id

    @property
    def repo(self) -> str:
        return self.address.repo

    @property
    def headline(self) -> str:
        """Return the title after the error's class, as a traceback's last line has them."""
        text, name = self.title.text, next(iter(self.classes), "")
        return f"{name}: {text}" if name and not text.startswith(f"{name}:") else text

    @property
    def records(self) -> list[Record]:
        """Return the guide and the import, in that order."""
        return [file.record for file in (self.guide, self.imported) if file]

    @property
    def advice(self) -> LoadedRecord[Record] | None:
        return next((f for f in (self.guide, self.imported) if f and has_advice(f.record)), None)

    @property
    def explained(self) -> bool:
        return any(record.documentation or record.solutions for record in self.records)

    @property
    def package(self) -> str | None:
        """Return the package whose source the page shows. A repository may publish several."""
        return self.harvested[0].release.package if self.harvested else None

    @property
    def function(self) -> str:
        """Return the name of the function that raises the error, if it was harvested."""
        return self.harvested[0].sites[0].place.function if self.harvested else ""

    @property
    def releases(self) -> set[str]:
        """Return the releases of `package` that have the error."""
        own = (error for error in self.harvested if error.release.package == self.package)
        return {version for error in own for version in error.releases}

    @property
    def gone(self) -> bool:
        return bool(self.harvested) and all(error.gone for error in self.harvested)

    @property
    def rank(self) -> tuple[bool, bool, int, bool, str, str]:
        """Return a key that sorts explained and current errors first, and internal ones last."""
        common = self.guide and self.guide.record.common
        text = "".join(self.message.literals).lower().lstrip("`'\"( :")
        comes_last = self.gone or self.background == INTERNAL or bool(self.fault)
        return not self.explained, comes_last, common or 10**9, self.gone, text, self.id


@dataclass(frozen=True)
class Catalog:
    entries: tuple[Entry, ...]
    """The entries are in the order of their rank."""
    articles: Mapping[str, Article]
    libraries: Mapping[str, Library]
    """Each repository with an entry has one library: its first package, with the modules of all."""
    packages: Mapping[str, Library]
    package_harvests: Mapping[str, Harvest]
    """Libraries and harvests are both keyed by the package's name."""
    general_articles: Mapping[str, Article]
    """These articles hold for any library, and stand in where a specific one does not."""
    histories: Histories
    """The histories say which releases have each name, for the packages that have a table."""
    tables: Tables
    repositories: Mapping[str, Repository]
    """What exports say of repositories, by their name in lower case."""
    leftovers: Leftovers
    groups: frozenset[GroupRow]
    """Each tag and background has a page, as does a recorded one that has lost its errors."""
    emptied: frozenset[GroupRow]
    """These are the groups that have only their address left."""
    advertised: frozenset[str]
    """The ids of the pages that web search engines are asked to index."""

    @property
    def list_paths(self) -> list[str]:
        """Return the addresses of the repositories, tags and backgrounds that have not been emptied."""
        groups = (group.path for group in self.groups - self.emptied)
        return sorted([*map(addresses.repo_path, self.libraries), *groups])

    def about(self, repo: str) -> Repository:
        return self.repositories.get(repo.lower()) or Repository.model_construct(repo=repo)

    @property
    def is_large(self) -> bool:
        """Say whether the catalog takes gigabytes, as MkDocs and a full-text index then do too."""
        return len(self.entries) > MOST_IN_A_SMALL_CATALOG

    def library(self, entry: Entry) -> Library:
        """Return the package that raises an error, or else the first of its repository."""
        return self.packages[entry.package] if entry.package else self.libraries[entry.repo]

    def article(self, entry: Entry) -> Article | None:
        """Return the article on an error's background that holds for its repository."""
        name = entry.background or ""
        article = self.articles.get(name)
        if article and not article.is_about(entry.repo):
            return self.general_articles.get(name)
        return article


def github_url(
    library: Library, ref: str, path: str, line: int | None, last: int | None = None
) -> str:
    inside = "/".join(filter(None, [library.root.strip("/"), path]))
    lines = "" if not line else f"#L{line}" if last in (None, line) else f"#L{line}-L{last}"
    return addresses.url("https://github.com/", f"{library.repo}/blob/{ref}/{inside}") + lines
