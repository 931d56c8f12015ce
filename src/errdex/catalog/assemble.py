"""From data and harvests to the catalog. Each block of a page comes whole from one source."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from packaging.version import Version

from errdex.catalog.entry import Address, Catalog, Entry, Source, github_url
from errdex.catalog.families import Families
from errdex.catalog.groups import Grouper, Subject, general_articles, grouper
from errdex.catalog.licences import Licence, Licences
from errdex.catalog.links.destinations import MustKeepAddress
from errdex.catalog.links.ledger import Ledger
from errdex.catalog.links.permalinks import address_pages
from errdex.catalog.merge import MergedError, merge
from errdex.catalog.spelling import repo_spellings
from errdex.catalog.titles import title_of, told_apart
from errdex.data.example import Outcome
from errdex.data.folder import Data
from errdex.data.record import Record
from errdex.data.sources import Library
from errdex.errors import ErrdexError
from errdex.harvest.history import HarvestedError
from errdex.harvest.library import Harvest
from errdex.releases.history import Histories
from errdex.support.progress import track
from errdex.template import Hole, Template, literal_key


def assemble(
    data: Data, harvests: Sequence[Harvest], known: Iterable[Library], must_keep: MustKeepAddress
) -> Catalog:
    """`known` libraries lend their name and licence to repositories that the data only mentions."""
    merges = merge(data, harvests, repo_spellings(data))
    pages, leftovers = address_pages(merges, Ledger(data.links), must_keep)
    libraries = _libraries({page.error.repo for page in pages}, data, known)
    groupers = {
        harvest.package: grouper(library.tags, library.backgrounds)
        for harvest in harvests
        for library in [data.libraries[harvest.package]]
    }
    families = Families(data.families.values())
    licences = Licences(harvests)
    entries = [
        _entry(
            page.error,
            page.own,
            page.former,
            libraries[page.error.repo],
            groupers,
            families,
            licences,
            data,
        )
        for page in track(pages, "Merging", len(pages))
    ]
    for rules in groupers.values():
        rules.remember()
    used = {entry.background for entry in entries if entry.harvested}
    general = {name: article for name, article in general_articles().items() if name in used}
    named = {name for entry in entries for name in (entry.background, *entry.families)}
    imported = {n: a for n, a in families.articles.items() if n in named or not data.is_narrowed}
    if problems := list(_unknown_holes(entries)):
        raise ErrdexError(*problems)
    return Catalog(
        tuple(sorted(_with_own_titles(entries), key=lambda entry: entry.rank)),
        imported | general | data.articles,
        libraries,
        dict(data.libraries),
        {harvest.package: harvest for harvest in harvests},
        general_articles(),
        histories(data),
        data.repositories,
        leftovers=leftovers,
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
    """A test on a hole that no wording has would never fit."""
    for entry, loaded in ((entry, entry.advice) for entry in entries if entry.advice):
        asked = {name for each in loaded.record.solutions for t in each.when for name in t.holes}
        parts = (part for text in entry.wordings if asked for part in Template.parse(text).parts)
        known = {part.name for part in parts if isinstance(part, Hole)}
        for name in sorted(asked - known):
            yield f"{loaded.path}: when: no wording has a hole {name!r}, only {sorted(known)}"


def histories(data: Data) -> Histories:
    """The tables of the listed libraries, in their order."""
    return Histories({p: data.name_tables[p] for p in data.libraries if p in data.name_tables})


def _libraries(repos: set[str], data: Data, known: Iterable[Library]) -> dict[str, Library]:
    spelled = {repo.lower(): repo for repo in repos}
    listed = {
        library.repo.lower(): Library(
            package=library.package,
            repo=spelled.get(library.repo.lower(), library.repo),
            name=library.name,
            licence=library.licence,
        )
        for library in known
    }
    packages: dict[str, list[Library]] = defaultdict(list)
    for library in data.libraries.values():
        packages[library.repo.lower()].append(library)
    listed |= {repo: _united(*libraries) for repo, libraries in packages.items()}
    return {
        repo: listed.get(repo.lower())
        or Library.model_construct(package=repo.split("/")[1], repo=repo, name=repo)
        for repo in sorted(repos)
    }


def _united(first: Library, *others: Library) -> Library:
    """A repository's first package, with what marks a paste as that of any of them."""
    if not others:
        return first
    every = (first, *others)
    marks = {
        "modules": [name for library in every for name in library.top_modules],
        "boilerplate": [phrase for library in every for phrase in library.boilerplate],
        "shared": [wording for library in every for wording in library.shared],
    }
    return first.model_copy(update={key: tuple(dict.fromkeys(v)) for key, v in marks.items()})


def _entry(
    merged: MergedError,
    own: Address,
    former: tuple[Address, ...],
    library: Library,
    groupers: Mapping[str, Grouper],
    families: Families,
    licences: Licences,
    data: Data,
) -> Entry:
    records = merged.records
    messages = {literal_key(wording) for record in records for wording in record.all_wordings[:1]}
    harvested = sorted(
        merged.harvested,
        key=lambda error: (
            error.gone,
            messages.isdisjoint(map(literal_key, error.wordings)),
            error.release.is_checkout,
        ),
    )
    site = harvested[0].sites[0] if harvested else None
    message = records[0].template if records else Template.parse(harvested[0].wordings[0])
    wordings: dict[str, str] = {}
    for wording in (
        message.wording,
        *(wording for error in harvested for wording in error.wordings),
        *(wording for record in records for wording in record.all_wordings),
    ):
        # The same text with a hole in another place is the same error, but matches differently.
        wordings.setdefault(
            "\0".join("".join(text.split()) for text in Template.parse(wording).literals), wording
        )
    classes = [
        *(r.error_class for r in records),
        *(name for error in harvested for name in error.classes),
    ]
    tags: tuple[str, ...] = ()
    background = None
    if site:
        text = " | ".join(harvested[0].wordings[:3])
        package = harvested[0].release.package
        library = data.libraries[package]
        tags, background = groupers[package].groups(
            Subject(site.place.path, site.place.function, next(filter(None, classes), ""), text)
        )
    severity = None if not site else "error" if harvested[0].removal else site.severity
    background = next((r.background_tag for r in reversed(records) if r.background_tag), background)
    backgrounds = list(dict.fromkeys(filter(None, [background, *families.of(records)])))
    source = _source(merged, harvested, library)
    passed = _passed(merged, data.outcomes)
    printed = (run.printed for runs in passed.values() for run in reversed(runs.values()))
    return Entry(
        address=own,
        former=former,
        message=message,
        title=title_of(message, list(wordings.values()), printed),
        wordings=tuple(wordings.values()),
        classes=tuple(dict.fromkeys(filter(None, classes))),
        severity=next((r.severity for r in records if r.severity), severity),
        tags=tuple(dict.fromkeys([*(tag for record in records for tag in record.tags), *tags])),
        background=next(iter(backgrounds), None),
        source=source,
        guide=merged.guide,
        imported=merged.imported,
        harvested=tuple(harvested),
        passed=passed,
        families=tuple(backgrounds[1:]),
        licences=_quoted(source, harvested, library, licences, data),
    )


def _quoted(
    source: Source,
    harvested: Sequence[HarvestedError],
    library: Library,
    licences: Licences,
    data: Data,
) -> dict[str | None, Licence]:
    found: dict[str | None, Licence] = {
        site.docstring.path: licences.of(
            data.libraries[e.release.package], site.docstring.path, e.release
        )
        for e in reversed(harvested)
        for site in e.sites
        if site.docstring
    }
    if source.code and source.is_harvested:
        found[source.path] = licences.of(library, source.path or "", harvested[0].release)
    elif source.code:
        path = (source.path or "").removeprefix(f"{library.root.strip('/')}/")
        found[source.path] = licences.of(library, path)
    return found


def _source(merged: MergedError, harvested: Sequence[HarvestedError], library: Library) -> Source:
    imported = merged.imported and merged.imported.record
    if imported and imported.source_code:
        return _recorded_source(imported, library)
    if not harvested:
        sources = [_recorded_source(record, library) for record in reversed(merged.records)]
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
    merged: MergedError, outcomes: Mapping[str, Mapping[str, Outcome]]
) -> dict[str, dict[str, Outcome]]:
    return {
        trial.key: {
            version: run
            for version, run in sorted(
                outcomes.get(trial.key, {}).items(), key=lambda r: Version(r[0])
            )
            if run.passed and run.hash == trial.hash and not trial.needs
        }
        for trial in (merged.guide.record.trials if merged.guide else ())
    }
