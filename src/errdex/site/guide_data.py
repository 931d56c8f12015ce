"""The rest of a page's advice, beyond its short answer, for a terminal to show."""

from typing import Any

from errdex.catalog.entry import Entry
from errdex.data.example import Example, unfenced
from errdex.data.record import Guide
from errdex.site.views import example_language


def rest_of_guide(entry: Entry) -> dict[str, Any]:
    """A row of `search/guides/`, without what is empty. `tell/guide.py` reads it."""
    if not entry.advice:
        return {}
    record = entry.advice.record
    guide = record if isinstance(record, Guide) else None
    fields = {
        "writtenBy": guide and guide.written_by,
        "needs": guide and guide.needs,
        "documentation": record.documentation,
        "example": _pieces(record.example_fix),
        "examples": [_pieces(solution.example) for solution in record.solutions],
        "language": example_language(entry),
        "triggers": record.trigger_scenarios,
        "situations": record.common_situations,
        "prevention": record.prevention_tips,
        "strategy": record.handling_strategy,
        "handling": _labelled(
            ("Validation", record.validation_code),
            ("Type guard", record.type_guard),
            ("Try/catch", record.try_catch_pattern),
        ),
        "references": entry.guide and entry.guide.record.references,
    }
    return {name: value for name, value in fields.items() if value}


def _pieces(code: str | None) -> dict[str, str]:
    if parts := Example.split(code or ""):
        return _labelled(("Set-up", parts.setup), ("Before", parts.before), ("After", parts.after))
    return _labelled(("Example", code))


def _labelled(*pieces: tuple[str, str | None]) -> dict[str, str]:
    return {label: unfenced(code).strip("\n").rstrip() for label, code in pieces if code}
