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
        return [loaded.record for loaded in (self.imported, self.guide) if loaded]

    @property
    def files(self) -> list[LoadedRecord[Record]]:
        """All that bring an address, the one whose address the page takes first."""
        return [loaded for loaded in (self.imported, self.guide, *self.outranked) if loaded]

    @property
    def wordings(self) -> list[str]:
        written = (wording for record in self.records for wording in record.all_wordings)
        return [*written, *(wording for error in self.harvested for wording in error.wordings)]

    @cached_property
    def harvested_ids(self) -> list[str]:
        return [harvested_id(self.repo, w) for error in self.harvested for w in error.wordings]


class _Merger:
    """Meetings, found by a record's own id or by the id that its literal text hashes to."""

    def __init__(self, data: Data) -> None:
        self.folders = list(data.folders)
        self.all: dict[MergedError, None] = {}
        self.by_id: dict[str, MergedError] = {}
        self.by_text: dict[str, list[MergedError]] = defaultdict(list)
        self.by_harvested: dict[str, MergedError] = {}
        """By the ids of harvested wordings: two packages of a repository can say the same thing."""
        self.problems: list[str] = []

    def file(self, merged: MergedError, record: Record) -> None:
        self.all[merged] = None
        self.by_id[record.id] = merged
        for key in _text_ids(record):
            self.by_text[key].append(merged)

    def alike(self, keys: Iterable[str]) -> list[MergedError]:
        return list(
            dict.fromkeys(m for key in keys for m in self.by_text.get(key, ()) if m in self.all)
        )

    def add_guide(self, merged: MergedError, guide: LoadedRecord[Guide]) -> None:
        self.file(merged, guide.record)
        if merged.guide:
            earlier, guide = sorted(
                (merged.guide, guide), key=lambda g: self.folders.index(g.folder)
            )
            if earlier.folder == guide.folder:
                self.problems.append(
                    f"{guide.path}: is a second guide for the error of {earlier.path}"
                )
            merged.outranked.append(earlier)
        merged.guide = guide

    def absorb(self, merged: MergedError, other: MergedError) -> None:
        """Move a page that has no import into another."""
        del self.all[other]
        merged.harvested += other.harvested
        for wording in (wording for error in other.harvested for wording in error.wordings):
            self.by_harvested[harvested_id(other.repo, wording)] = merged
        for guide in filter(None, (*other.outranked, other.guide)):
            self.add_guide(merged, guide)


def merge(
    data: Data, harvests: Sequence[Harvest], spellings: Mapping[str, str]
) -> list[MergedError]:
    """`spellings` has the name of each repository, by that name in lower case."""
    merges = _Merger(data)
    for _, loaded in sorted(data.imports.items()):
        merges.file(
            MergedError(spellings[loaded.record.repo.lower()], imported=loaded), loaded.record
        )
    # Guides that name an import by its id go first, so that no look-alike takes their place.
    for guide in sorted(data.guides.values(), key=lambda g: g.record.id not in data.imports):
        record = guide.record
        free = [
            m
            for m in merges.alike(_text_ids(record))
            if not (m.guide and m.guide.folder == guide.folder)
        ]
        merged = merges.by_id.get(record.id) or _closest(free, [record.file_path])
        merges.add_guide(merged or MergedError(spellings[record.repo.lower()]), guide)
    for harvest in harvests:
        for error in harvest.errors:
            ids = [harvested_id(harvest.repo, wording) for wording in error.wordings]
            named = [merges.by_id[each] for each in ids if each in merges.by_id]
            twins = [merges.by_harvested[each] for each in ids if each in merges.by_harvested]
            claimants = list(dict.fromkeys(named + merges.alike(ids) + twins))
            merged = _closest(
                [m for m in named if m.imported]
                or [m for m in claimants if m.imported]
                or named
                or claimants,
                error.paths,
            )
            merged = merged or MergedError(spellings[harvest.repo.lower()])
            merges.all[merged] = None
            merged.harvested.append(error)
            merges.by_harvested |= dict.fromkeys(ids, merged)
            for other in claimants:
                if other is not merged and not other.imported:
                    merges.absorb(merged, other)
    if merges.problems:
        raise ErrdexError(*dict.fromkeys(merges.problems))
    return list(merges.all)


def _text_ids(record: Record) -> list[str]:
    return [harvested_id(record.repo, wording) for wording in record.readings]


def _closest(merges: list[MergedError], paths: Sequence[str | None]) -> MergedError | None:
    """The merged error whose file path comes first in `paths`, or else the first."""

    def distance(merged: MergedError) -> int:
        own = {record.file_path for record in merged.records}
        return next((n for n, path in enumerate(paths) if path and path in own), len(paths))

    return min(merges, key=distance, default=None)
