"""The files of `advice/`: what each page advises, for the answers that are shown away from it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from errdex.catalog.entry import Catalog, Entry
from errdex.data.example import Example, unfenced
from errdex.data.record import Guide
from errdex.data.solution import Solution
from errdex.match.advise import clue_text
from errdex.match.answer import Advice, Fix, Listings, advice_file

PAGES_IN_A_FILE = 10
LONGEST_CAUSE = 420
LOOKS_LIKE_PYTHON = re.compile(
    r"^\s*(# \w|def \w+\(.*:$|from [\w.]+ import |import [\w.]+( as \w+)?$)", re.MULTILINE
)
NATIVE = (".c", ".cc", ".cpp", ".h", ".hpp", ".cu", ".rs")


def file_count(catalog: Catalog) -> int:
    return len(catalog.entries) // PAGES_IN_A_FILE + 1


def advice_files(catalog: Catalog) -> Iterator[tuple[str, Any]]:
    files: dict[str, list[Entry]] = {}
    for entry in catalog.entries:
        files.setdefault(advice_file(entry.id, file_count(catalog)), []).append(entry)
    for name, entries in files.items():
        yield name, {e.id: _row(advice_of(e, catalog.library(e).title)) for e in entries}


def _row(value: Advice | Fix) -> dict[str, Any]:
    """Its fields, without the empty ones."""
    row = {name: field for name, field in vars(value).items() if field}
    return row | {"solutions": list(map(_row, row["solutions"]))} if "solutions" in row else row


def advice_of(entry: Entry, library: str) -> Advice:
    bare = Advice(entry.title.text, library, next(iter(entry.classes), None), entry.source.url)
    if not entry.advice:
        return bare
    record = entry.advice.record
    guide = record if isinstance(record, Guide) else None
    cause = _opening(record.documentation or "")
    return replace(
        bare,
        origin="guide" if guide else "import",
        written_by=guide.written_by if guide else None,
        needs=guide.needs if guide else None,
        verified_on=list(entry.passes),
        cause=cause,
        documentation=None if record.documentation == cause else record.documentation,
        solutions=[
            Fix(each.fix, each.cause, sign_of(each), list(entry.passes_of(n)), _parts(each.example))
            for n, each in enumerate(record.solutions)
        ],
        example=_parts(record.example_fix),
        language=example_language(entry) or "",
        triggers=record.trigger_scenarios,
        situations=record.common_situations,
        prevention=record.prevention_tips,
        strategy=record.handling_strategy,
        handling=_labelled(
            ("Validation", record.validation_code),
            ("Type guard", record.type_guard),
            ("Try/catch", record.try_catch_pattern),
        ),
        references=entry.guide.record.references if entry.guide else (),
    )


def sign_of(solution: Solution) -> str | None:
    """How to tell its cause. A solution that does not say has its first test put into words."""
    if solution.sign or not solution.when:
        return solution.sign
    asked = ((key, w) for key, w in solution.tests[0].items() if key not in ("value", "unless"))
    return f"For example, {', and '.join(clue_text(key, words[0]) for key, words in asked)}."


def example_language(entry: Entry) -> str | None:
    """A path with the suffix of the advice's code. Native code is often called from Python."""
    code = "\n".join(record.first_example or "" for record in entry.records)
    path = entry.source.path
    is_python = LOOKS_LIKE_PYTHON.search(code) and not re.search(r";$", code, re.MULTILINE)
    return None if path and path.endswith(NATIVE) and is_python else path


def _opening(text: str) -> str:
    """As many whole sentences as fit."""
    text = " ".join(text.split())
    ends = [found.end() for found in re.finditer(r"[.!?](?= [A-Z`]|$)", text[: LONGEST_CAUSE + 2])]
    return text if len(text) <= LONGEST_CAUSE or not ends else text[: ends[-1]]


def _parts(code: str | None) -> Listings:
    if parts := Example.split(code or ""):
        return _labelled(("Set-up", parts.setup), ("Before", parts.before), ("After", parts.after))
    return _labelled(("Example", code))


def _labelled(*pieces: tuple[str, str | None]) -> Listings:
    return {label: unfenced(code).strip("\n").rstrip() for label, code in pieces if code}
