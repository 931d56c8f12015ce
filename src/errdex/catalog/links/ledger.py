"""What `links.tsv` says, once later rows have overruled earlier ones."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from errdex.addresses import error_path
from errdex.data.links import Row

T = TypeVar("T")


class Ledger:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.history = tuple(rows)
        self.rows = {row.key: row for row in rows}
        """Each address has one row here, in the order in which they were first recorded."""
        self.latest = {row.id: row for row in rows}

    @cached_property
    def position(self) -> dict[str, int]:
        return {error_id: n for n, error_id in enumerate(self.latest)}

    @cached_property
    def owners(self) -> dict[str, str]:
        """Map each path in lower case to the last id whose own page it was, or else to the first."""
        owners: dict[str, str] = {}
        seen = set()
        for row in self.history:
            path = error_path(row.repo, row.slug).lower()
            if path not in owners or (row.target == row.id and row.key not in seen):
                owners[path] = row.id
            seen.add(row.key)
        return owners

    @cached_property
    def spellings(self) -> dict[str, dict[str, Row]]:
        """Map each path in lower case to the ways it was recorded, each with a row that has it."""
        spellings: dict[str, dict[str, Row]] = {}
        for row in self.rows.values():
            path = error_path(row.repo, row.slug)
            spellings.setdefault(path.lower(), {})[path] = row
        return spellings

    @cached_property
    def redirected(self) -> set[str]:
        """Return the ids that somebody sent elsewhere, by a row that changes a recorded address's target.

        An address's first row only notes where it led then, which the data may change.
        """
        redirected: set[str] = set()
        targets: dict[tuple[str, str, str], str] = {}
        for row in self.history:
            if row.target == row.id:
                redirected.discard(row.id)
            elif targets.get(row.key, row.target) != row.target:
                redirected.add(row.id)
            targets[row.key] = row.target
        return redirected

    def ends(self, held: Mapping[str, object]) -> dict[str, str]:
        """Map each recorded id to the id that it finally leads to. A chain stops at a `held` one."""
        steps = {
            row.id: row.target
            for row in self.latest.values()
            if row.target != row.id and row.id not in held
        }
        found = chain_ends(steps)
        return {error_id: found.get(error_id, error_id) for error_id in self.latest}


def chain_ends(steps: Mapping[T, T]) -> dict[T, T]:
    """Return where each key's chain of steps stops. A circle stops where it was entered."""
    ends: dict[T, T] = {}
    for start in steps:
        walked: dict[T, None] = {}
        here = start
        while here in steps and here not in ends and here not in walked:
            walked[here] = None
            here = steps[here]
        ends |= dict.fromkeys(walked, ends.get(here, here))
    return ends
