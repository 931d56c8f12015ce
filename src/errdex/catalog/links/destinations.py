"""Deciding which page each id leads to, before any page is given a path."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from errdex.catalog.links.heirs import find_heirs
from errdex.catalog.links.ledger import Ledger, chain_ends
from errdex.catalog.merge import MergedError
from errdex.data.links import REMOVED, Row
from errdex.harvest.history import HarvestedError

MustKeepAddress = Callable[[Row], bool]
"""This test says whether a build has read the source of a row, and so must keep its address."""


@dataclass(frozen=True)
class Destinations:
    pages: Mapping[str, MergedError | None]
    """The page that each id leads to. A retired id has None, and one that leads nowhere is absent."""
    inherited: Mapping[str, str]
    """The ids whose page had to be inferred, each with the reason."""
    vanished: tuple[Row, ...]
    """The rows that lead nowhere, although the build must keep them."""

    def is_open_to(self, error_id: str, error: MergedError) -> bool:
        """Say whether an id leads to this error's page or nowhere: no other has a right to it."""
        return self.pages.get(error_id, error) is error


def follow_ids(
    errors: Sequence[MergedError], ledger: Ledger, must_keep: MustKeepAddress
) -> Destinations:
    """Lead each id to the error that has it, else to its heir, else along its recorded targets."""
    pages = _by_id(errors)
    ends = ledger.ends(pages)
    lost = [
        row
        for row in ledger.latest.values()
        if ends[row.id] not in pages and must_keep(ledger.latest.get(ends[row.id], row))
    ]
    heirs = find_heirs(lost, errors, ledger)
    pages |= {error_id: heir for error_id, (heir, _) in heirs.items()}
    ends = ledger.ends(pages)
    led = {
        error_id: pages.get(end) for error_id, end in ends.items() if end in pages or end == REMOVED
    }
    reasons = {error_id: reason for error_id, (_, reason) in heirs.items()}
    return Destinations({**pages, **led}, reasons, tuple(row for row in lost if row.id not in led))


def join_redirected(errors: Sequence[MergedError], ledger: Ledger) -> Sequence[MergedError]:
    """Make each harvested error that somebody redirected a part of its target."""
    if not ledger.redirected:
        return errors
    pages = _by_id(errors)
    ends = ledger.ends(pages)

    def target(error: MergedError) -> MergedError | None:
        rows = [ledger.latest[each] for each in error.harvested_ids if each in ledger.latest]
        if error.files or any(row.target == row.id for row in rows):
            return None
        sent = (row.target for row in rows if row.id in ledger.redirected)
        found = (pages.get(ends.get(each, each), error) for each in sent)
        return next((each for each in found if each is not error), None)

    targets = chain_ends({error: found for error in errors if (found := target(error))})
    gained: dict[MergedError, list[HarvestedError]] = defaultdict(list)
    for error, found in targets.items():
        if found is not error:
            gained[found] += error.harvested
    return [
        replace(error, harvested=error.harvested + gained[error]) if error in gained else error
        for error in errors
        if targets.get(error, error) is error
    ]


def _by_id(errors: Sequence[MergedError]) -> dict[str, MergedError]:
    """Index the errors by every id that the data has. A record's own id outranks a message's hash."""
    hashed = {each: error for error in errors for each in error.harvested_ids}
    return hashed | {file.record.id: error for error in errors for file in error.files}
