"""Giving each page its address, and keeping every address that it ever had.

An address has two parts: an id, for the short link, and a path. `destinations.py` settles the ids.
Several pages can want one path, and paths that differ only in case count as one. So in turn:

1. Each page asks for an address of its own, and for all its former ones.
2. Where two ask for the same path as their own, one gets it and the other a longer slug.
3. A former address is kept whole if nobody has a better right to its path, and else only its id is.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from errdex.addresses import harvested_id, harvested_slug, longer_slug
from errdex.catalog.entry import Address, Heir, Leftovers
from errdex.catalog.links.destinations import (
    Destinations,
    MustKeepAddress,
    follow_ids,
    join_redirected,
)
from errdex.catalog.links.ledger import Ledger
from errdex.catalog.merge import MergedError
from errdex.data.links import Origin
from errdex.harvest.history import HarvestedError

PathHolders = Mapping[str, MergedError | None]
"""The error that each path, in lower case, leads to. A retired path has None."""


@dataclass(frozen=True)
class AddressedError:
    error: MergedError
    own: Address
    former: tuple[Address, ...]


def address_pages(
    errors: Sequence[MergedError], ledger: Ledger, must_keep: MustKeepAddress
) -> tuple[list[AddressedError], Leftovers]:
    """Return the errors with their addresses, and what became of the recorded ids that have none."""
    errors = join_redirected(errors, ledger)
    ids = follow_ids(errors, ledger, must_keep)
    pages = _requests(errors, ledger, ids)
    holders = _path_holders(pages, ledger, ids)
    pages = [replace(page, former=_kept(page, holders, ledger, ids)) for page in pages]
    return pages, _leftovers(pages, holders, ledger, ids)


def _requests(
    errors: Sequence[MergedError], ledger: Ledger, ids: Destinations
) -> list[AddressedError]:
    """Give each error its own address, and as former ones all others that it could answer to."""
    recorded: dict[MergedError | None, list[Address]] = defaultdict(list)
    for row in ledger.rows.values():
        recorded[ids.pages.get(row.id)].append(Address.of(row))
    claims = {error: _claims(error, ledger) for error in errors}
    # A record may spell its repository otherwise than the site does, and both spellings must work.
    own = _own_addresses({e: _in_repo(claims[e][0], e.repo) for e in errors}, ledger, ids)
    return [
        AddressedError(
            error, own[error], (*recorded[error], *rest, _in_repo(own[error], first.repo))
        )
        for error, (first, *rest) in claims.items()
    ]


def _claims(error: MergedError, ledger: Ledger) -> list[Address]:
    """List the addresses that an error's records and harvests bring, the preferred one first."""
    written = [
        Address(r.id, r.repo, r.slug, "import" if file is error.imported else "guide")
        for file in error.files
        for r in [file.record]
    ]

    def is_unpublished(address: Address) -> bool:
        return address.id not in ledger.latest or ledger.latest[address.id].target != address.id

    harvested = (_harvested_claim(error.repo, each, ledger) for each in error.harvested)
    return written + sorted(harvested, key=is_unpublished)


def _harvested_claim(repo: str, error: HarvestedError, ledger: Ledger) -> Address:
    """Return the address that one of the error's wordings was published under, or else a new one."""
    origin: Origin = "checkout" if error.release.is_checkout else "wheel"
    ids = (harvested_id(repo, wording) for wording in error.wordings)
    if rows := [ledger.latest[each] for each in ids if each in ledger.latest]:
        row = min(rows, key=lambda row: (row.target != row.id, ledger.position[row.id]))
        return Address(row.id, repo, row.slug, origin)
    error_id = harvested_id(repo, error.first_wording)
    return Address(error_id, repo, harvested_slug(error.wordings[0], error_id), origin)


def _own_addresses(
    wanted: Mapping[MergedError, Address], ledger: Ledger, ids: Destinations
) -> dict[MergedError, Address]:
    """Leave a path that several errors want with the one that published it, or else the oldest."""

    def may_take(error: MergedError, address: Address) -> bool:
        has_lost_it_before = ledger.owners.get(_longer(address).folded_path) == address.id
        owner = ledger.owners.get(address.folded_path, address.id)
        return ids.is_open_to(owner, error) and not has_lost_it_before

    def age(error: MergedError) -> tuple[bool, str, str]:
        dates = (record.analyzed_at for record in error.records if record.analyzed_at)
        return bool(error.records), next(dates, "~"), wanted[error].id

    oldest_last = sorted(wanted, key=age, reverse=True)
    winners = {wanted[e].folded_path: e for e in oldest_last if may_take(e, wanted[e])}
    return {
        error: address if winners.get(address.folded_path) is error else _longer(address)
        for error, address in wanted.items()
    }


def _path_holders(
    pages: Sequence[AddressedError], ledger: Ledger, ids: Destinations
) -> PathHolders:
    """Give a path to the page that stands there, else to its publisher, else to the first that asks."""
    asked = {address.folded_path: page.error for page in reversed(pages) for address in page.former}
    published = {
        path: ids.pages[owner] for path, owner in ledger.owners.items() if owner in ids.pages
    }
    return {**asked, **published, **{page.own.folded_path: page.error for page in pages}}


def _kept(
    page: AddressedError, holders: PathHolders, ledger: Ledger, ids: Destinations
) -> tuple[Address, ...]:
    """Return the former addresses that a page keeps. Where another holds the path, the id remains."""
    own, error = page.own, page.error
    kept = (
        each if holders[each.folded_path] is error else replace(each, repo=own.repo, slug=own.slug)
        for each in page.former
        if ids.pages.get(each.id) in (None, error)
    )
    former = [
        each for key, each in {(a.id, a.path): a for a in kept}.items() if key != (own.id, own.path)
    ]
    return (*former, *_other_spellings([own, *former], ledger))


def _leftovers(
    pages: Sequence[AddressedError], holders: PathHolders, ledger: Ledger, ids: Destinations
) -> Leftovers:
    own = {page.error: page.own for page in pages}
    heirs = (
        Heir(ledger.latest[error_id], own[heir], reason)
        for error_id, reason in ids.inherited.items()
        if (heir := ids.pages[error_id])
    )
    retired = (row for row in ledger.rows.values() if row.id in ids.pages and not ids.pages[row.id])
    removed = [_longer(a) if holders.get(a.folded_path) else a for a in map(Address.of, retired)]
    return Leftovers(tuple(heirs), (*removed, *_other_spellings(removed, ledger)), ids.vanished)


def _other_spellings(held: Sequence[Address], ledger: Ledger) -> list[Address]:
    """Return these paths as they were recorded in another case. A server needs a file for each."""
    paths = {address.path for address in held}
    first = {address.folded_path: address.id for address in reversed(held)}
    return [
        replace(Address.of(row), id=error_id)
        for folded, error_id in first.items()
        for path, row in ledger.spellings.get(folded, {}).items()
        if path not in paths
    ]


def _longer(address: Address) -> Address:
    return replace(address, slug=longer_slug(address.slug, address.id))


def _in_repo(address: Address, repo: str) -> Address:
    return address if address.repo == repo else replace(address, repo=repo)
