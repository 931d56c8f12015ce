"""The rows that bring `links.tsv` up to date with a catalog, or send an address elsewhere."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping

from errdex.addresses import longer_slug
from errdex.catalog.entry import Address, Catalog, Entry, Heir
from errdex.catalog.links.ledger import Ledger
from errdex.data.folder import Data
from errdex.data.links import REMOVED, Row
from errdex.errors import ErrdexError

SAME_OPENING = "only the same first words, so this is a guess"


def published_rows(catalog: Catalog) -> list[Row]:
    """Return every address of a catalog, with a page's own after its former ones."""
    entries = sorted(catalog.entries, key=lambda entry: entry.address.path)
    return [
        *(address.row(REMOVED) for address in catalog.leftovers.removed),
        *(address.row(entry.id) for entry in entries for address in (*entry.former, entry.address)),
    ]


def unrecorded_rows(catalog: Catalog, ledger: Ledger) -> list[Row]:
    """Return the rows that would bring the ledger up to date with the catalog."""
    inherited = [heir.row.sent_to(heir.page.id) for heir in catalog.leftovers.heirs]
    entries = sorted(catalog.entries, key=lambda entry: entry.address.path)
    return inherited + [row for entry in entries for row in _unrecorded(entry, ledger)]


def unrecorded_pages(catalog: Catalog, data: Data) -> list[str]:
    """Name what `links.tsv` lacks. A file from before groups were recorded need not have them."""
    groups = catalog.groups - data.group_rows if data.group_rows else frozenset()
    return [
        *(f"{row.slug} (id {row.id})" for row in unrecorded_rows(catalog, Ledger(data.links))),
        *sorted(group.path for group in groups),
    ]


def _unrecorded(entry: Entry, ledger: Ledger) -> Iterator[Row]:
    own = entry.address
    for address in entry.former:
        is_short_link_only = address.id in ledger.latest and address.path == own.path
        if address.key not in ledger.rows and not is_short_link_only:
            yield address.row(own.id)
    latest = ledger.latest.get(own.id)
    if (
        not latest
        or own.key not in ledger.rows
        or latest.target != own.id
        # Once its record is gone, only a build with the checkout can have the page.
        or (own.origin == "checkout" and latest.origin in ("guide", "import"))
    ):
        yield own.row(own.id)


def returned_rows(catalog: Catalog, ledger: Ledger) -> list[Row]:
    """Return the rows that send an id elsewhere although it has a page of its own."""
    rows = (ledger.latest.get(entry.id) for entry in catalog.entries)
    return [row for row in rows if row and row.target != row.id]


def guessed_heirs(catalog: Catalog, ledger: Ledger) -> list[Heir]:
    """Guess a vanished harvested page's heir: the only new page whose slug has the same words."""

    def words(address: Address | Row) -> tuple[str, str]:
        return address.repo.lower(), address.slug.rpartition("-")[0]

    new: dict[tuple[str, str], set[Address]] = defaultdict(set)
    for entry in catalog.entries:
        for address in (entry.address, *entry.former):
            if address.id not in ledger.latest:
                new[words(address)].add(entry.address)
    return [
        Heir(row, next(iter(pages)), SAME_OPENING)
        for row in catalog.leftovers.vanished
        if row.origin in ("wheel", "checkout") and len(pages := new[words(row)]) == 1
    ]


def adopted_rows(ledger: Ledger, published: Iterable[Row]) -> list[Row]:
    """Return the rows of another list that the ledger lacks. The ledger still decides each target."""
    return [
        row.sent_to(ledger.latest.get(row.id, row).target)
        for row in published
        if row.key not in ledger.rows
    ]


def undo_rows(ledger: Ledger, ids: Collection[str]) -> list[Row]:
    _refuse(*_unknown("--undo", ids, ledger))
    rows = (ledger.latest[each] for each in ids)
    return [row.sent_to(row.id) for row in rows if row.target != row.id]


def redirect_rows(catalog: Catalog, ledger: Ledger, wanted: Mapping[str, str]) -> list[Row]:
    pages = {entry.id: entry for entry in catalog.entries}
    _refuse(
        *_unknown("--redirect", wanted, ledger),
        *(f"--redirect: no page has the id {new}" for new in wanted.values() if new not in pages),
        *(
            f"--redirect: {old} has a guide or a record of its own; remove that first"
            for old in wanted
            if old in pages and pages[old].records
        ),
    )
    rows = []
    for old, new in wanted.items():
        row = ledger.latest[old]
        if row.target == new and old not in ledger.redirected:
            rows.append(row.sent_to(old))  # Only a change of target counts as a redirect.
        rows.append(row.sent_to(new))
        # A page stays for as long as any of its ids leads to itself.
        others = {a.id for a in pages[old].former} - {old} if old in pages else set()
        recorded = (ledger.latest[each] for each in sorted(others) if each in ledger.latest)
        rows += [each.sent_to(old) for each in recorded if each.target == each.id]
    return rows


def retire_rows(catalog: Catalog, ledger: Ledger, ids: Collection[str]) -> list[Row]:
    """Retire some ids. An heir at the same path gets a longer slug, to leave that address alone."""
    _refuse(*_unknown("--retire", ids, ledger))
    heirs = (heir for heir in catalog.leftovers.heirs if heir.row.id in ids)
    rivals = {h.page for h in heirs if h.page.folded_path == Address.of(h.row).folded_path}
    return [
        *(ledger.latest[each].sent_to(REMOVED) for each in ids),
        *(
            page.row(page.id).model_copy(update={"slug": longer_slug(page.slug, page.id)})
            for page in sorted(rivals, key=lambda page: page.id)
        ),
    ]


def check_outcome(catalog: Catalog, targets: Mapping[str, str]) -> None:
    """Refuse changes that the data overrules. A target may be the id itself, or `REMOVED`."""
    pages = {a.id: entry for entry in catalog.entries for a in (entry.address, *entry.former)}
    problems = []
    for old, new in targets.items():
        page = pages.get(old)
        if page and (page.id != old if new == old else page is not pages.get(new)):
            file = page.guide or page.imported
            source = file.path if file else "the harvest"
            problems.append(f"{old} still leads to {page.address.path}: {source} has its message")
    _refuse(*problems)


def _unknown(flag: str, ids: Iterable[str], ledger: Ledger) -> list[str]:
    return [f"{flag}: {each} is not in links.tsv" for each in ids if each not in ledger.latest]


def _refuse(*problems: str) -> None:
    if problems:
        raise ErrdexError(*problems)
