"""Giving each page its address, and leading every recorded address to its page."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from errdex.addresses import harvested_id, harvested_slug, longer_slug
from errdex.catalog.entry import Address, Heir, Leftovers
from errdex.catalog.links.heirs import find_heirs
from errdex.catalog.links.ledger import Ledger, chain_ends
from errdex.catalog.merge import MergedError
from errdex.data.links import REMOVED, Origin, Row
from errdex.harvest.history import HarvestedError

MustKeepAddress = Callable[[Row], bool]
"""Whether a build has read the source of a row, and so must keep its address."""


@dataclass(frozen=True)
class Addressed:
    merged: MergedError
    own: Address
    former: tuple[Address, ...]


@dataclass(frozen=True)
class _Trails:
    """Where the ids lead."""

    pages: Mapping[str, MergedError]
    inherited: Mapping[str, str]
    """The ids whose page was inferred, each with the reason."""
    removed: set[str]
    vanished: tuple[Row, ...]


def address_pages(
    merges: Sequence[MergedError], ledger: Ledger, must_keep: MustKeepAddress
) -> tuple[list[Addressed], Leftovers]:
    """The pages with their addresses, and what became of the recorded ids that have no page."""
    merges = _merged(merges, ledger)
    trails = _trails(merges, ledger, must_keep)
    claims = {merged: _claims(merged, ledger) for merged in merges}
    wanted = {merged: _in_repo(found[0], merged.repo) for merged, found in claims.items()}
    own = _own_addresses(wanted, ledger, trails)
    recorded: dict[MergedError | None, list[Address]] = defaultdict(list)
    for row in ledger.rows.values():
        recorded[trails.pages.get(row.id)].append(Address.of(row))
    others = {
        merged: [*recorded[merged], *rest, _in_repo(own[merged], first.repo)]
        for merged, (first, *rest) in claims.items()
    }
    holders = _path_holders(own, others, ledger, trails)
    ceded = _ceded(recorded, holders)
    pages = []
    for merged, address in own.items():
        former = _former(merged, address, others[merged], holders, trails)
        variants = _case_variants(ceded[merged], [address, *former])
        pages.append(Addressed(merged, address, (*former, *variants)))
    heirs = (
        Heir(ledger.latest[error_id], own[trails.pages[error_id]], reason)
        for error_id, reason in trails.inherited.items()
    )
    removed = [
        _longer(address) if holders.get(address.path.lower()) else address
        for address in recorded[None]
        if address.id in trails.removed
    ]
    removed += _case_variants(ceded[None], removed)
    return pages, Leftovers(tuple(heirs), tuple(removed), trails.vanished)


def _holders(merges: Sequence[MergedError]) -> dict[str, MergedError]:
    """The page of each id that the data has. A record's own id outranks a message's hash."""
    return {each: merged for merged in merges for each in merged.harvested_ids} | {
        loaded.record.id: merged for merged in merges for loaded in merged.files
    }


def _merged(merges: Sequence[MergedError], ledger: Ledger) -> Sequence[MergedError]:
    """Each harvested page that somebody redirected becomes a part of its target."""
    if not ledger.redirected:
        return merges
    holders = _holders(merges)
    ends = ledger.ends(holders)

    def target(merged: MergedError) -> MergedError | None:
        rows = [ledger.latest[each] for each in merged.harvested_ids if each in ledger.latest]
        if merged.files or any(row.target == row.id for row in rows):
            return None
        sent = (row.target for row in rows if row.id in ledger.redirected)
        found = (holders.get(ends.get(each, each), merged) for each in sent)
        return next((each for each in found if each is not merged), None)

    hosts = chain_ends({merged: host for merged in merges if (host := target(merged))})
    guests: dict[MergedError, list[HarvestedError]] = defaultdict(list)
    for merged, host in hosts.items():
        if host is not merged:
            guests[host] += merged.harvested
    return [
        replace(merged, harvested=merged.harvested + guests[merged]) if merged in guests else merged
        for merged in merges
        if hosts.get(merged, merged) is merged
    ]


def _trails(merges: Sequence[MergedError], ledger: Ledger, must_keep: MustKeepAddress) -> _Trails:
    holders = _holders(merges)
    ends = ledger.ends(holders)
    lost = [
        row
        for row in ledger.latest.values()
        if ends[row.id] not in holders and must_keep(ledger.latest.get(ends[row.id], row))
    ]
    heirs = find_heirs(lost, merges, ledger)
    known = holders | {error_id: merged for error_id, (merged, _) in heirs.items()}
    ends = ledger.ends(known)
    pages = known | {error_id: known[end] for error_id, end in ends.items() if end in known}
    removed = {error_id for error_id, end in ends.items() if end == REMOVED}
    return _Trails(
        pages,
        {error_id: reason for error_id, (_, reason) in heirs.items()},
        removed,
        tuple(row for row in lost if row.id not in pages and row.id not in removed),
    )


def _claims(merged: MergedError, ledger: Ledger) -> list[Address]:
    """The addresses that a page's parts bring, the one that the page takes first."""
    written = [
        Address(r.id, r.repo, r.slug, "import" if loaded is merged.imported else "guide")
        for loaded in merged.files
        for r in [loaded.record]
    ]

    def is_unpublished(address: Address) -> bool:
        return address.id not in ledger.latest or ledger.latest[address.id].target != address.id

    harvested = (_harvested_claim(merged.repo, error, ledger) for error in merged.harvested)
    return written + sorted(harvested, key=is_unpublished)


def _harvested_claim(repo: str, error: HarvestedError, ledger: Ledger) -> Address:
    """The address that one of its wordings was published under, or else a new one."""
    origin: Origin = "checkout" if error.release.is_checkout else "wheel"
    ids = (harvested_id(repo, wording) for wording in error.wordings)
    if rows := [ledger.latest[each] for each in ids if each in ledger.latest]:
        row = min(rows, key=lambda row: (row.target != row.id, ledger.position[row.id]))
        return Address(row.id, repo, row.slug, origin)
    error_id = harvested_id(repo, error.first_wording)
    return Address(error_id, repo, harvested_slug(error.wordings[0], error_id), origin)


def _own_addresses(
    wanted: Mapping[MergedError, Address], ledger: Ledger, trails: _Trails
) -> dict[MergedError, Address]:
    """A slug that several want stays with whoever published it, or else goes to the oldest."""

    def is_free(merged: MergedError, address: Address) -> bool:
        owner = ledger.owners.get(address.path.lower(), address.id)
        has_moved = ledger.owners.get(_longer(address).path.lower()) == address.id
        is_anothers = owner in trails.removed or trails.pages.get(owner, merged) is not merged
        return not (has_moved or is_anothers)

    def age(merged: MergedError) -> tuple[bool, str, str]:
        dates = (record.analyzed_at for record in merged.records if record.analyzed_at)
        return bool(merged.records), next(dates, "~"), wanted[merged].id

    winners = {
        wanted[merged].path.lower(): merged
        for merged in sorted(wanted, key=age, reverse=True)
        if is_free(merged, wanted[merged])
    }
    return {
        merged: address if winners.get(address.path.lower()) is merged else _longer(address)
        for merged, address in wanted.items()
    }


def _longer(address: Address) -> Address:
    return replace(address, slug=longer_slug(address.slug, address.id))


def _in_repo(address: Address, repo: str) -> Address:
    """A record may spell its repository otherwise than the site does."""
    return address if address.repo == repo else replace(address, repo=repo)


def _path_holders(
    own: Mapping[MergedError, Address],
    others: Mapping[MergedError, Sequence[Address]],
    ledger: Ledger,
    trails: _Trails,
) -> dict[str, MergedError | None]:
    """Whose each path is, in lower case: its page's, else its publisher's, else any claimant's."""
    claimed = {a.path.lower(): merged for merged in reversed(list(own)) for a in others[merged]}
    published = {
        path: trails.pages.get(owner)
        for path, owner in ledger.owners.items()
        if owner in trails.pages or owner in trails.removed
    }
    return {**claimed, **published, **{a.path.lower(): merged for merged, a in own.items()}}


def _former(
    merged: MergedError,
    own: Address,
    others: Sequence[Address],
    holders: Mapping[str, MergedError | None],
    trails: _Trails,
) -> tuple[Address, ...]:
    """Where another page holds the path, only the short link can be kept."""
    kept = (
        a if holders[a.path.lower()] is merged else replace(a, repo=own.repo, slug=own.slug)
        for a in others
        if trails.pages.get(a.id, merged) is merged
    )
    unique = {(a.id, a.path): a for a in kept}
    return tuple(a for key, a in unique.items() if key != (own.id, own.path))


def _ceded(
    recorded: Mapping[MergedError | None, Sequence[Address]],
    holders: Mapping[str, MergedError | None],
) -> dict[MergedError | None, list[Address]]:
    """For each page, the recorded addresses of other pages whose path it holds."""
    ceded: dict[MergedError | None, list[Address]] = defaultdict(list)
    for merged, found in recorded.items():
        for address in found:
            if (holder := holders.get(address.path.lower(), merged)) is not merged:
                ceded[holder].append(address)
    return ceded


def _case_variants(ceded: Sequence[Address], held: Sequence[Address]) -> list[Address]:
    """Paths that differ only in case are one path, but a server needs a file for each."""
    ids = {address.path.lower(): address.id for address in reversed(held)}
    paths = {address.path for address in held}
    missing = {a.path: a for a in ceded if a.path not in paths and a.path.lower() in ids}
    return [replace(address, id=ids[path.lower()]) for path, address in missing.items()]
