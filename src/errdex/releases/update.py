"""Bringing tables of names up to date. Only the releases that a table lacks are read."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from packaging.utils import canonicalize_name
from packaging.version import Version
from pydantic import TypeAdapter

from errdex.data.sources import Library, NameSettings
from errdex.packages.archives import contents
from errdex.packages.index import Published, fetch, published
from errdex.releases.facts import Fact, Facts, Kind
from errdex.releases.fingerprints import Fingerprints, add_fingerprints, read_fingerprints
from errdex.releases.release import Modules, release_facts
from errdex.releases.table import FORMAT, Table, read_table, table_of, table_text
from errdex.support.cache import code_digest, digest, remembered, write_whole
from errdex.support.parallel import parallel_map
from errdex.support.progress import track

DOWNLOADS_AT_ONCE = 6
READERS = ("classes", "conditions", "facts", "outline", "release", "scopes", "uses")
READING = ("packages/archives.py", "harvest/*syntax.py", "harvest/release.py")
STORED = TypeAdapter(list[Fact])


@dataclass(frozen=True)
class _TableDraft:
    releases: tuple[str, ...]
    yanked: frozenset[str]
    facts: Facts
    added: int


def update_tables(
    folder: Path,
    chosen: Sequence[Library],
    every: Collection[Library],
    tables: Mapping[str, Path],
    *,
    afresh: bool = False,
) -> dict[str, int]:
    """Write the tables of `chosen` into `folder`, and give the number of releases read for each."""
    drafts = {
        library.package: _draft(library, every, None if afresh else tables.get(library.package))
        for library in chosen
    }
    known = [list(draft.facts) for draft in drafts.values()]
    known += [list(dict(read_table(path).rows)) for p, path in tables.items() if p not in drafts]
    modules = {fact.subject for facts in known for fact in facts if fact.kind == Kind.MODULE}
    packages = {canonicalize_name(p) for each in every for p in (each.package, *each.companions)}
    folder.mkdir(parents=True, exist_ok=True)
    for package, draft in drafts.items():
        table = table_of(draft.releases, draft.yanked, _tidied(draft, modules, packages))
        write_whole(folder / f"{package}.tsv", table_text(table).encode())
    return {package: draft.added for package, draft in drafts.items()}


def update_fingerprints(folder: Path, chosen: Sequence[Library]) -> None:
    jobs = []
    for library in chosen:
        path = folder / f"{library.package}.tsv"
        old = read_fingerprints(path) if path.exists() else Fingerprints()
        if new := [each for each in _releases(library) if each.version not in old.releases]:
            archives = zip((each.version for each in new), _fetch_all(new), strict=True)
            jobs.append((library, path, old, list(archives)))
    list(track(parallel_map(add_fingerprints, jobs), "Taking fingerprints", len(jobs)))


def _releases(library: Library) -> list[Published]:
    since = Version((library.names and library.names.since) or "0")
    return [each for each in published(library.package) if Version(each.version) >= since]


def _fetch_all(files: Sequence[Published]) -> list[Path]:
    with ThreadPoolExecutor(DOWNLOADS_AT_ONCE) as pool:
        return list(track(pool.map(fetch, files), "Fetching releases", len(files)))


def _draft(library: Library, every: Collection[Library], path: Path | None) -> _TableDraft:
    settings = library.names or NameSettings()
    if not path or (old := read_table(path)).format < FORMAT:
        old = Table((), frozenset(), ())
    listed = _releases(library)
    new = [each for each in listed if each.version not in old.releases]
    archives = _fetch_all(new)
    others = {name for other in every if other.names for name in other.top_modules}
    jobs = [(library, each, frozenset(others - set(library.top_modules))) for each in archives]
    facts: Facts = defaultdict(set, old.facts())
    read = track(parallel_map(_read, jobs), f"Reading {library.package}", len(jobs))
    for release, found in zip(new, read, strict=True):
        for fact in found:
            facts[fact].add(release.version)
    releases = tuple(sorted({*old.releases, *(each.version for each in new)}, key=Version))
    if new:
        for fact in _mirrors(settings.mirrors):
            facts[fact].add(releases[-1])
    # A release that has left the index cannot be installed either.
    yanked = frozenset(releases) - {each.version for each in listed if not each.link.is_yanked}
    return _TableDraft(releases, yanked, facts, len(new))


def _read(job: tuple[Library, Path, frozenset[str]]) -> list[Fact]:
    library, archive, others = job
    key = digest(
        code_digest(*READING, *(f"releases/{name}.py" for name in READERS)),
        library.model_dump_json(
            include={"modules", "exclude", "deprecation_tables", "names", "companions"}
        ),
        f"{archive} {archive.stat().st_size}",
        *sorted(others),
    )

    def read() -> list[Fact]:
        return list(release_facts(library, contents(archive, library.top_modules), others))

    return remembered("names", key, STORED, read)


def _mirrors(mirrors: Mapping[str, str]) -> Iterator[Fact]:
    """Yield the public names of other packages' modules, in their newest releases. Stubs come first."""
    for package in sorted({module.partition(".")[0] for module in mirrors.values()}):
        newest = max(
            published(package), key=lambda each: (not each.link.is_yanked, Version(each.version))
        )
        sources = contents(fetch(newest), [package]).sources
        modules = Modules({p: s for p, s in sources.items() if f"{p}i" not in sources})
        for own, other in mirrors.items():
            if other in modules.files:
                names = sorted({name for name in modules.starred(other) if name[0] != "_"})
                yield Fact(Kind.MIRRORS, own, " ".join([other, *names]))


def _tidied(draft: _TableDraft, modules: Collection[str], packages: Collection[str]) -> Facts:
    """Drop what no reader needs: earlier hints, other packages, and classes that were never public."""
    position = {release: at for at, release in enumerate(draft.releases)}
    tidy: Facts = defaultdict(set)
    latest: dict[tuple[Kind, str], Fact] = {}
    public = {f.subject.rpartition(".")[2] for f in draft.facts if f.kind == Kind.NAME}
    last_seen = {fact: max(map(position.__getitem__, seen)) for fact, seen in draft.facts.items()}
    for fact in sorted(draft.facts, key=lambda fact: (last_seen[fact], fact)):
        if fact.kind in (Kind.HINT, Kind.MIRRORS):
            latest[fact.kind, fact.subject] = fact
        elif fact.kind in (Kind.USES, Kind.LOADS):
            tidy[fact._replace(subject=_cut(fact.subject, modules))] |= draft.facts[fact]
        elif fact.kind == Kind.ATTRIBUTE and fact.subject not in public:
            continue
        elif fact.kind != Kind.REQUIRES or fact.subject in packages:
            tidy[fact] |= draft.facts[fact]
    return tidy | {fact: draft.facts[fact] for fact in latest.values()}


def _cut(path: str, modules: Collection[str]) -> str:
    """Cut a path to a module and one name, unless the module is private or has no table."""
    here, *rest = path.split(".")
    if here not in modules:
        return path
    for part in rest:
        if here not in modules and "._" not in here:
            break
        here = f"{here}.{part}"
    return here
