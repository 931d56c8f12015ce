"""Narrowing the data to some repositories, for `--only`."""

from collections.abc import Sequence
from difflib import get_close_matches

from errdex.data.folder import Data
from errdex.data.links import Row
from errdex.errors import ErrdexError


def narrow(data: Data, only: Sequence[str]) -> None:
    """Drop all that belongs to other repositories, and the links that lead to them."""
    picked = {repo.lower() for repo in only}
    _check_known(data, only)
    data.imports = {k: f for k, f in data.imports.items() if f.record.repo.lower() in picked}
    data.guides = {k: f for k, f in data.guides.items() if f.record.repo.lower() in picked}
    data.libraries = {k: each for k, each in data.libraries.items() if each.repo.lower() in picked}
    latest = {row.id: row for row in data.links}
    data.links = [
        row
        for row in data.links
        for end in [_end(row.id, latest)]
        if end.repo.lower() in picked or end.target in data.imports or end.target in data.guides
    ]
    data.group_rows = set()  # They do not say whose errors they listed.
    data.is_narrowed = True


def _check_known(data: Data, only: Sequence[str]) -> None:
    records = (file.record for file in (*data.imports.values(), *data.guides.values()))
    known = {each.repo.lower() for each in records}
    known |= {each.repo.lower() for each in data.libraries.values()} | set(data.repositories)
    problems = []
    for repo in (repo for repo in only if repo.lower() not in known):
        named = sorted(each for each in known if repo.lower() in each.split("/"))
        close = named[:3] or get_close_matches(repo.lower(), sorted(known), cutoff=0.75)
        hint = f"; did you mean {' or '.join(close)}?" if close else ""
        problems.append(f"--only {repo}: the data has no such repository (OWNER/NAME){hint}")
    if problems:
        raise ErrdexError(*problems)


def _end(error_id: str, latest: dict[str, Row]) -> Row:
    """Return the last row on the way from an id to its page."""
    seen = {error_id}
    while (row := latest[error_id]).target in latest and row.target not in seen:
        seen.add(error_id := row.target)
    return row
