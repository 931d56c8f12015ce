"""From data and harvests to the catalog. Each block of a page comes whole from one source."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from packaging.requirements import Requirement
from packaging.version import Version

from errdex.catalog.advertised import advertised
from errdex.catalog.entry import Catalog, Entry, Source, github_url
from errdex.catalog.families import Families
from errdex.catalog.groups import Subject, general_articles, grouper
from errdex.catalog.licences import Licence, licence_of
from errdex.catalog.links.destinations import MustKeepAddress
from errdex.catalog.links.ledger import Ledger
from errdex.catalog.links.permalinks import AddressedError, address_pages
from errdex.catalog.merge import MergedError, merge
from errdex.catalog.spelling import repo_spellings
from errdex.catalog.titles import title_of, told_apart
from errdex.data.example import Outcome
from errdex.data.folder import Data
from errdex.data.links import GroupRow
from errdex.data.record import Record
from errdex.data.sources import Library
from errdex.errors import ErrdexError
from errdex.harvest.history import HarvestedError
from errdex.harvest.library import Harvest
from errdex.match.compatibility import package_key
from errdex.match.situation import DRIVER, PYTHON
from errdex.releases.history import Histories
from errdex.stacks.tables import Tables, tables_of
from errdex.support.progress import track
from errdex.template import Hole, Template, literal_key


def assemble(
    data: Data, harvests: Sequence[Harvest], known: Iterable[Library], must_keep: MustKeepAddress
) -> Catalog:
    """Build the catalog. `known` libraries lend a name and licence to repositories without settings."""
    errors = merge(data, harvests, repo_spellings(data))
    pages, leftovers = address_pages(errors, Ledger(data.links), must_keep)
    libraries = _libraries({page.error.repo for page in pages}, data, known)
    builder = _EntryBuilder(data, harvests)
    entries = [
        builder.entry(page, libraries[page.error.repo])
        for page in track(pages, "Merging", len(pages))
    ]
    for rules in builder.groupers.values():
        rules.remember()
    used = {entry.background for entry in entries if entry.harvested}
    general = {name: article for name, article in general_articles().items() if name in used}
    named = {name for entry in entries for name in (entry.background, *entry.families)}
    families = builder.families.articles
    imported = {n: a for n, a in families.items() if n in named or not data.is_narrowed}
    tables = tables_of(data)
    unknown = _unknown_packages(entries, tables) if tables.members and not data.is_narrowed else ()
    if problems := [
        *_unknown_holes(entries),
        *unknown,
        *([] if data.is_narrowed else _unknown_causes(entries)),
    ]:
        raise ErrdexError(*problems)
    articles = imported | general | data.articles
    groups = {GroupRow("background", name) for name in (*named, *articles) if name}
    groups |= {GroupRow("tag", tag) for entry in entries for tag in entry.tags}
    return Catalog(
        tuple(sorted(_with_own_titles(entries), key=lambda entry: entry.rank)),
        articles,
        libraries,
        dict(data.libraries),
        builder.harvests,
        general_articles(),
        histories(data),
        tables,
        data.repositories,
        leftovers,
        frozenset(groups | data.group_rows),
        frozenset(data.group_rows - groups),
        advertised(entries),
    )


def _with_own_titles(entries: Iterable[Entry]) -> Iterator[Entry]:
    by_repo: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_repo[entry.repo].append(entry)
    for own in by_repo.values():
        places = [(entry.function, entry.source.path or "", entry.id) for entry in own]
        for entry, title in zip(own, told_apart([e.title for e in own], places), strict=True):
            yield entry if title is entry.title else replace(entry, title=title)


def _unknown_holes(entries: Iterable[Entry]) -> Iterator[str]:
    """Report each `when` that names a hole which no wording has, since it could never fit."""
    for entry, file in ((entry, entry.advice) for entry in entries if entry.advice):
        asked = {
            name
            for each in file.record.solutions
            for t in (*each.when, *each.only)
            for name in t.holes
        }
        asked |= entry.guide.record.installed.keys() if entry.guide else set()
        parts = (part for text in entry.wordings if asked for part in Template.parse(text).parts)
        known = {part.name for part in parts if isinstance(part, Hole)}
        for name in sorted(asked - known):
            yield f"{file.path}: when: no wording has a hole {name!r}, only {sorted(known)}"


def _unknown_causes(entries: Sequence[Entry]) -> Iterator[str]:
    ids = {entry.id for entry in entries}
    for file in (entry.guide for entry in entries if entry.guide):
        for name in (each for each in file.record.explained_by if each not in ids):
            yield f"{file.path}: explainedBy: no page has the id {name}"


def _unknown_packages(entries: Iterable[Entry], tables: Tables) -> Iterator[str]:
    """Report each package that a guide names and that has no table, since nothing could be worked out for it."""
    others = PYTHON, DRIVER, *(tables.members.settings.beside if tables.members else ())
    known = {package_key(name) for name in (*tables.packages, *tables.files.listed, *others)}
    for file in (entry.guide for entry in entries if entry.guide):
        named = [*file.record.installed.values()]
        for solution in file.record.solutions:
            named += (
                *solution.install,
                *(each for test in (*solution.when, *solution.only) for each in test.release),
            )
        for name in (Requirement(each).name for each in named):
            if package_key(name) not in known:
                yield f"{file.path}: there is no table of the releases of {name}"


def histories(data: Data) -> Histories:
    """Return the tables of the listed libraries, in their order."""
    return Histories({p: data.name_tables[p] for p in data.libraries if p in data.name_tables})


def _libraries(repos: set[str], data: Data, known: Iterable[Library]) -> dict[str, Library]:
    spelled = {repo.lower(): repo for repo in repos}
    listed = {
        repo: Library(
            package=each.package, repo=spelled[repo], name=each.name, licence=each.licence
        )
        for each in known
        if (repo := each.repo.lower()) in spelled
    }
    packages: dict[str, list[Library]] = defaultdict(list)
    for library in data.every_library:
        packages[library.repo.lower()].append(library)
    listed |= {repo: _united(*libraries) for repo, libraries in packages.items()}
    return {
        repo: listed.get(repo.lower())
        or Library.model_construct(package=repo.split("/")[1], repo=repo, name=repo)
        for repo in sorted(repos)
    }


def _united(first: Library, *others: Library) -> Library:
    """Return a repository's first package, with the modules and phrases of its other packages added."""
    if not others:
        return first
    every = (first, *others)
    marks = {
        "modules": _unique(*(library.top_modules for library in every)),
        "boilerplate": _unique(*(library.boilerplate for library in every)),
        "shared": _unique(*(library.shared for library in every)),
    }
    return first.model_copy(update=marks)


class _EntryBuilder:
    """The builder picks each part of a page from its guide, its imported record or its harvest."""

    def __init__(self, data: Data, harvests: Sequence[Harvest]) -> None:
        self.data = data
        self.harvests = {harvest.package: harvest for harvest in harvests}
        self.families = Families(data.families.values())
        harvested = (data.libraries[package] for package in self.harvests)
        self.groupers = {each.package: grouper(each.tags, each.backgrounds) for each in harvested}

    def entry(self, page: AddressedError, library: Library) -> Entry:
        error, records = page.error, page.error.records
        harvested = _best_first(error)
        message = records[0].template if records else Template.parse(harvested[0].wordings[0])
        wordings = _distinct(
            [message.wording, *(w for each in harvested for w in each.wordings)], records
        )
        classes = _unique([r.error_class for r in records], *(each.classes for each in harvested))
        tags: tuple[str, ...] = ()
        background = severity = None
        if harvested:
            best, site = harvested[0], harvested[0].sites[0]
            library = self.data.libraries[best.release.package]
            text, error_class = " | ".join(best.wordings[:3]), next(iter(classes), "")
            subject = Subject(site.place.path, site.place.function, error_class, text)
            tags, background = self.groupers[library.package].groups(subject)
            severity = "error" if best.removal else site.severity
        background = next(
            (r.background_tag for r in reversed(records) if r.background_tag), background
        )
        backgrounds = _unique([background], self.families.of(records))
        source = _source(error, harvested, library)
        passed = _passed(error, self.data.outcomes)
        printed = (run.printed for runs in passed.values() for run in reversed(runs.values()))
        return Entry(
            address=page.own,
            former=page.former,
            message=message,
            title=title_of(message, wordings, printed),
            wordings=wordings,
            classes=classes,
            severity=next((r.severity for r in records if r.severity), severity),
            tags=_unique(*(record.tags for record in records), tags),
            background=next(iter(backgrounds), None),
            source=source,
            guide=error.guide,
            imported=error.imported,
            harvested=harvested,
            passed=passed,
            families=backgrounds[1:],
            licences=self._licences(source, harvested, library),
        )

    def _licences(
        self, source: Source, harvested: Sequence[HarvestedError], library: Library
    ) -> dict[str | None, Licence]:
        found: dict[str | None, Licence] = {}
        for error in reversed(harvested):
            owner = self.data.libraries[error.release.package]
            for path in (site.docstring.path for site in error.sites if site.docstring):
                found[path] = licence_of(owner, self.harvests[owner.package], path, error.release)
        harvest, path = self.harvests.get(library.package), source.path or ""
        if source.code and source.is_harvested:
            found[source.path] = licence_of(library, harvest, path, harvested[0].release)
        elif source.code:
            found[source.path] = licence_of(
                library, harvest, path.removeprefix(f"{library.root.strip('/')}/")
            )
        return found


def _unique(*lists: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for names in lists for name in names if name))


def _best_first(error: MergedError) -> tuple[HarvestedError, ...]:
    """Order an error's harvests: current ones, then those that a record quotes, then wheels."""
    quoted = {literal_key(record.template.wording) for record in error.records}

    def rank(each: HarvestedError) -> tuple[bool, bool, bool]:
        return (
            each.gone,
            quoted.isdisjoint(map(literal_key, each.wordings)),
            each.release.is_checkout,
        )

    return tuple(sorted(error.harvested, key=rank))


def _distinct(wordings: list[str], records: list[Record]) -> tuple[str, ...]:
    """Add the records' wordings, and drop repeats. A hole in another place matches differently."""
    by_text: dict[tuple[str, ...], str] = {}
    for wording in (*wordings, *(each for record in records for each in record.all_wordings)):
        literals = Template.parse(wording).literals
        by_text.setdefault(tuple("".join(text.split()) for text in literals), wording)
    return tuple(by_text.values())


def _source(error: MergedError, harvested: Sequence[HarvestedError], library: Library) -> Source:
    imported = error.imported and error.imported.record
    if imported and imported.source_code:
        return _recorded_source(imported, library)
    if not harvested:
        sources = [_recorded_source(record, library) for record in reversed(error.records)]
        return next((source for source in sources if source != Source()), Source())
    site, ref = harvested[0].sites[0], harvested[0].release.ref
    excerpt = site.excerpt
    return Source(
        site.place.path,
        site.place.line,
        site.last_line,
        excerpt.code,
        excerpt.first_line,
        excerpt.first_line + excerpt.code.count("\n"),
        ref,
        github_url(library, ref, site.place.path, site.place.line, site.last_line),
        excerpt.copyright,
        is_harvested=True,
    )


def _recorded_source(record: Record, library: Library) -> Source:
    url = record.github_url
    if not url and record.file_path:
        # A record's path starts at the repository's top, where a wheel's may not.
        top = library.model_copy(update={"root": ""})
        url = github_url(top, record.analyzed_sha or "HEAD", record.file_path, record.line_number)
    return Source(
        record.file_path,
        record.line_number,
        record.line_number,
        record.source_code,
        record.source_code_start,
        record.source_code_end,
        record.analyzed_sha,
        url,
    )


def _passed(
    error: MergedError, outcomes: Mapping[str, Mapping[str, Outcome]]
) -> dict[str, dict[str, Outcome]]:
    passed = {}
    for trial in error.guide.record.trials if error.guide else ():
        runs = {} if trial.needs else outcomes.get(trial.key, {})
        good = (version for version, run in runs.items() if run.passed and run.hash == trial.hash)
        passed[trial.key] = {version: runs[version] for version in sorted(good, key=Version)}
    return passed
