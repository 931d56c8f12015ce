"""Which guide, import and harvested errors are about the same error, and so share a page."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from errdex.addresses import harvested_id
from errdex.data.folder import Data, LoadedRecord
from errdex.data.record import Guide, Record
from errdex.errors import ErrdexError
from errdex.harvest.history import HarvestedError
from errdex.harvest.library import Harvest


@dataclass(eq=False)
class MergedError:
    repo: str
    imported: LoadedRecord[Record] | None = None
    guide: LoadedRecord[Guide] | None = None
    harvested: list[HarvestedError] = field(default_factory=list)
    outranked: list[LoadedRecord[Guide]] = field(default_factory=list)
    """Guides of an earlier data folder, whose addresses must still lead here."""

    @property
    def records(self) -> list[Record]:
        return [file.record for file in (self.imported, self.guide) if file]

    @property
    def files(self) -> list[LoadedRecord[Record]]:
        """Return the records that bring an address, starting with the one that the page takes."""
        return [file for file in (self.imported, self.guide, *self.outranked) if file]

    @property
    def wordings(self) -> list[str]:
        written = (wording for record in self.records for wording in record.all_wordings)
        return [*written, *(wording for error in self.harvested for wording in error.wordings)]

    @cached_property
    def harvested_ids(self) -> list[str]:
        return [harvested_id(self.repo, w) for error in self.harvested for w in error.wordings]


class _Merger:
    """The merger indexes errors by their records' ids and by the hashes of their texts."""

    def __init__(self, data: Data, spellings: Mapping[str, str]) -> None:
        self.spellings = spellings
        self.folders = list(data.folders)
        self.all: dict[MergedError, None] = {}
        self.by_id: dict[str, MergedError] = {}
        self.by_text: dict[str, list[MergedError]] = defaultdict(list)
        self.by_harvested: dict[str, MergedError] = {}
        """Errors by the ids of harvested wordings, as two packages can raise the same message."""
        self.problems: list[str] = []

    def _index(self, error: MergedError, record: Record) -> None:
        self.all[error] = None
        self.by_id[record.id] = error
        for key in _text_ids(record):
            self.by_text[key].append(error)

    def alike(self, keys: Iterable[str]) -> list[MergedError]:
        found = (error for key in keys for error in self.by_text.get(key, ()) if error in self.all)
        return list(dict.fromkeys(found))

    def add_import(self, file: LoadedRecord[Record]) -> None:
        self._index(MergedError(self.spellings[file.record.repo.lower()], file), file.record)

    def add_guide(self, guide: LoadedRecord[Guide]) -> None:
        """Join the error of the guide's id, or else one with its text and no guide from its folder."""
        record = guide.record
        alike = self.alike(_text_ids(record))
        free = [each for each in alike if not (each.guide and each.guide.folder == guide.folder)]
        found = self.by_id.get(record.id) or _closest(free, [record.file_path])
        self._attach(found or MergedError(self.spellings[record.repo.lower()]), guide)

    def add_harvested(self, repo: str, harvested: HarvestedError) -> None:
        """Join the error that claims it best, which then absorbs the other claimants but imports."""
        ids = [harvested_id(repo, wording) for wording in harvested.wordings]
        named = [self.by_id[each] for each in ids if each in self.by_id]
        twins = [self.by_harvested[each] for each in ids if each in self.by_harvested]
        claimants = list(dict.fromkeys(named + self.alike(ids) + twins))
        imported = [e for e in named if e.imported] or [e for e in claimants if e.imported]
        found = _closest(imported or named or claimants, harvested.paths)
        error = found or MergedError(self.spellings[repo.lower()])
        self.all[error] = None
        error.harvested.append(harvested)
        self.by_harvested |= dict.fromkeys(ids, error)
        for other in claimants:
            if other is not error and not other.imported:
                self._absorb(error, other)

    def _attach(self, error: MergedError, guide: LoadedRecord[Guide]) -> None:
        self._index(error, guide.record)
        if error.guide:
            pair = (error.guide, guide)
            earlier, guide = sorted(pair, key=lambda each: self.folders.index(each.folder))
            if earlier.folder == guide.folder:
                problem = f"{guide.path}: is a second guide for the error of {earlier.path}"
                self.problems.append(problem)
            error.outranked.append(earlier)
        error.guide = guide

    def _absorb(self, error: MergedError, other: MergedError) -> None:
        """Move a page that has no import into another."""
        del self.all[other]
        error.harvested += other.harvested
        for wording in (wording for each in other.harvested for wording in each.wordings):
            self.by_harvested[harvested_id(other.repo, wording)] = error
        for guide in filter(None, (*other.outranked, other.guide)):
            self._attach(error, guide)


def merge(
    data: Data, harvests: Sequence[Harvest], spellings: Mapping[str, str]
) -> list[MergedError]:
    """Return one error for each page. `spellings` maps a repository in lower case to its name."""
    merger = _Merger(data, spellings)
    for _, file in sorted(data.imports.items()):
        merger.add_import(file)
    # Guides that name an import by its id go first, so that no look-alike takes their place.
    for guide in sorted(data.guides.values(), key=lambda g: g.record.id not in data.imports):
        merger.add_guide(guide)
    for harvest in harvests:
        for error in harvest.errors:
            merger.add_harvested(harvest.repo, error)
    if merger.problems:
        raise ErrdexError(*dict.fromkeys(merger.problems))
    return list(merger.all)


def _text_ids(record: Record) -> list[str]:
    return [harvested_id(record.repo, wording) for wording in record.readings]


def _closest(errors: list[MergedError], paths: Sequence[str | None]) -> MergedError | None:
    """Return the merged error whose file path comes first in `paths`, or else the first."""

    def distance(error: MergedError) -> int:
        own = {record.file_path for record in error.records}
        return next((n for n, path in enumerate(paths) if path and path in own), len(paths))

    return min(errors, key=distance, default=None)
