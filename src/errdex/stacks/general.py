"""This module gives the commands that a page shows to a reader of whom nothing is known."""

from functools import lru_cache

from errdex.match.compatibility import Compatibility
from errdex.match.demand import of_solution
from errdex.match.diagnosis import diagnose
from errdex.match.situation import Situation
from errdex.stacks.compatibility import compatibility_data
from errdex.stacks.tables import Tables


@lru_cache(maxsize=2)
def compatibility(tables: Tables) -> Compatibility:
    return Compatibility(compatibility_data(tables))


@lru_cache(maxsize=1000)
def general_cure(tables: Tables, install: tuple[str, ...]) -> tuple[str, ...]:
    """Return the command for a solution's `install` and the note on it, or nothing."""
    if not (install and tables.libraries):
        return ()
    table = compatibility(tables)
    found = diagnose(Situation(), of_solution(install, Situation(), table), table)
    return "".join(found.commands[:1]), found.note
