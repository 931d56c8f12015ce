"""Finding the page of a recorded error whose id has changed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from errdex.addresses import harvested_id
from errdex.catalog.links.ledger import Ledger
from errdex.catalog.merge import MergedError
from errdex.data.links import REMOVED, Row

Pair = tuple[Row, MergedError]
SAME_MESSAGE, SAME_SLUG = "the same message", "the same slug"


def find_heirs(
    lost: Sequence[Row], errors: Sequence[MergedError], ledger: Ledger
) -> dict[str, tuple[MergedError, str]]:
    """Map each lost id that exactly one page continues to that page, and to what the two share.

    A harvested id hashes its repository and message, and an imported one often its file's path.
    """
    if not lost:
        return {}
    ids, repos = {row.id for row in lost}, {row.repo.lower() for row in lost}
    # Whether a repository has moved is told from all its rows, and not only from the lost ones.
    rows = [row for row in ledger.latest.values() if row.repo.lower() in repos]
    harvested = [row for row in rows if row.origin not in ("guide", "import")]
    recorded = [row for row in rows if row.origin not in ("wheel", "checkout")]
    by_message = {
        error_id: error
        for error_id, error in _certain(_same_message(harvested, errors), harvested).items()
        if ledger.latest[error_id].target != REMOVED  # That is how such an heir is turned down.
    }
    by_slug = _certain(_same_slug(recorded, errors, ledger), recorded)
    return {
        error_id: (error, reason)
        for found, reason in ((by_slug, SAME_SLUG), (by_message, SAME_MESSAGE))
        for error_id, error in found.items()
        if error_id in ids
    }


def _same_message(known: Sequence[Row], errors: Sequence[MergedError]) -> Iterator[Pair]:
    rows = {row.id: row for row in known}
    repos = {row.repo.lower() for row in known}
    left = sorted(repos - {error.repo.lower() for error in errors if error.harvested})
    for error in errors:
        here = [error.repo] if error.repo.lower() in repos else []
        for repo in here + (left if error.harvested else []):
            ids = (harvested_id(repo, wording) for wording in error.wordings)
            yield from ((rows[each], error) for each in ids if each in rows)


def _same_slug(
    known: Sequence[Row], errors: Sequence[MergedError], ledger: Ledger
) -> Iterator[Pair]:
    newcomers: dict[str, dict[str, list[MergedError]]] = defaultdict(lambda: defaultdict(list))
    for error in errors:
        for record in error.records:
            if record.id not in ledger.latest:
                newcomers[record.slug.lower()][error.repo.lower()].append(error)
    repos = {error.repo.lower() for error in errors}
    for row in known:
        by_repo, repo = newcomers.get(row.slug.lower(), {}), row.repo.lower()
        for found in [by_repo.get(repo, [])] if repo in repos else by_repo.values():
            yield from ((row, error) for error in found)


def _certain(pairs: Iterable[Pair], known: Sequence[Row]) -> Mapping[str, MergedError]:
    """Keep the pairs without a rival. An error changes repository only if most of its own did."""
    unique = {(row.id, error): row.repo.lower() for row, error in pairs}
    sizes = Counter(row.repo.lower() for row in known)
    moves = Counter((repo, error.repo.lower()) for (_, error), repo in unique.items())
    likely = [
        (error_id, error)
        for (error_id, error), old in unique.items()
        if old == (new := error.repo.lower()) or 2 * moves[old, new] > sizes[old]
    ]
    rivals = Counter(error_id for error_id, _ in likely)
    return {error_id: error for error_id, error in likely if rivals[error_id] == 1}
