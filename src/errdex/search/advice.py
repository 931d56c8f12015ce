"""The files of `advice/`: what each page advises, for the answers that are shown away from it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from errdex.catalog.entry import ADVICE_FIELDS, Catalog, Entry
from errdex.catalog.lists import lists_of
from errdex.data.example import Example, unfenced
from errdex.data.record import Guide, Record
from errdex.data.solution import Solution
from errdex.data.sources import Library
from errdex.match.advise import KEYS, clue_text
from errdex.match.content import RUN, Advice, Fix, Listings, advice_file
from errdex.stacks.general import general_cure
from errdex.template import WORDING_TOKEN

PAGES_IN_A_FILE = 10
LONGEST_CAUSE = 420
LOOKS_LIKE_PYTHON = re.compile(
    r"^\s*(# \w|def \w+\(.*:$|from [\w.]+ import |import [\w.]+( as \w+)?$)", re.MULTILINE
)
NATIVE = (".c", ".cc", ".cpp", ".h", ".hpp", ".cu", ".rs")


def file_count(catalog: Catalog) -> int:
    return len(catalog.entries) // PAGES_IN_A_FILE + 1


def advice_files(catalog: Catalog, readings: Mapping[str, Advice]) -> Iterator[tuple[str, Any]]:
    entries = {entry.id: entry for entry in catalog.entries}
    files: dict[str, list[str]] = {}
    for key in (*entries, *readings):
        files.setdefault(advice_file(key, file_count(catalog)), []).append(key)
    for name, keys in files.items():
        yield name, {k: _row(readings.get(k) or advice_of(entries[k], catalog)) for k in keys}


def _row(value: Advice | Fix) -> dict[str, Any]:
    """Its fields, without the empty ones."""
    row = {name: field for name, field in vars(value).items() if field or name == "library"}
    return row | {"solutions": list(map(_row, row["solutions"]))} if "solutions" in row else row


def advice_of(entry: Entry, catalog: Catalog) -> Advice:
    library = catalog.library(entry).title
    bare = Advice(
        entry.title.text,
        library,
        next(iter(entry.classes), None),
        entry.source.url,
        _place(entry),
        texts={
            name: kept for name, texts in _texts(entry, catalog) if (kept := [*filter(None, texts)])
        },
        groups=lists_of(entry),
    )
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
        diagnostic_text=entry.symptom.diagnostic.text if entry.symptom else None,
        diagnostic=_diagnostic(entry),
        reproduction=_labelled(("Program", entry.fault.reproduction if entry.fault else None)),
        failed_on=next((run.failed_on for run in entry.passes.values()), None),
        solutions=[
            Fix(
                each.fix,
                each.cause,
                each.sign,
                None if each.sign else sign_of(each),
                list(entry.passes_of(n)),
                _parts(each.example),
                general_cure(catalog.tables, each.install),
            )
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


def _diagnostic(entry: Entry) -> Listings:
    if not entry.symptom:
        return {}
    own, printed = (
        entry.symptom.diagnostic,
        [run.printed for run in entry.diagnostic_passes.values()],
    )
    return _labelled(("Set-up", own.setup), (RUN, own.code), ("Output", "".join(printed[-1:])))


def _place(entry: Entry) -> list[str]:
    source, releases = entry.source, (error.release for error in entry.harvested[:1])
    own = (
        each for each in releases if source.is_harvested and source.path and not each.is_checkout
    )
    return next(([r.package, r.version, source.path or "", str(source.line)] for r in own), [])


def _texts(entry: Entry, catalog: Catalog) -> Iterator[tuple[str, Iterable[str | None]]]:
    """What a page shows besides its advice, by the fields of `words.FIELDS`."""
    guide, records = entry.guide.record if entry.guide else None, entry.records
    yield "message", (WORDING_TOKEN.sub(_without_hole, wording) for wording in entry.wordings)
    yield (
        "name",
        [
            *class_names(entry, catalog.libraries[entry.repo]),
            *(record.error_code for record in records),
        ],
    )
    yield "symptom", guide.symptoms if guide else ()
    yield "topic", [entry.address.slug if guide else None]
    other = entry.imported.record if entry.imported and entry.imported is not entry.advice else None
    yield "fix", _displaced(other) if other else ()
    kinds = (str(each) for r in records for each in (r.error_type, r.http_status) if each)
    groups = *entry.tags, entry.background, *entry.families
    place = (
        entry.source.path,
        entry.function,
        *dict.fromkeys([catalog.library(entry).title, entry.repo]),
    )
    yield "place", [*place, *groups, *kinds, entry.severity, entry.id]
    docstrings = (
        site.docstring.text
        for error in entry.harvested[:1]
        for site in error.sites[:1]
        if site.docstring
    )
    yield "source", [entry.source.code, *docstrings] if entry.source.code else ()


def class_names(entry: Entry, library: Library) -> list[str]:
    """Its classes without their modules, and the other names that those have had."""
    names = [name.replace("::", ".").rpartition(".")[2] for name in entry.classes]
    alike = (name for group in library.same_classes if set(names) & set(group) for name in group)
    return list(dict.fromkeys([*names, *alike]))


def _without_hole(token: re.Match[str]) -> str:
    return token[0][0] if token[0] in ("{{", "}}") else "…"


def _displaced(record: Record) -> Iterator[str | None]:
    """Imported advice, which a page with a guide shows folded."""
    for name in ADVICE_FIELDS:
        value = getattr(record, name)
        yield from (
            getattr(each, "text", each) for each in (value if isinstance(value, tuple) else [value])
        )


def sign_of(solution: Solution) -> str | None:
    """How to tell its cause. A solution that does not say has its first test put into words."""
    if solution.sign or not solution.when:
        return solution.sign
    test = solution.tests[0]
    return clue_text([(key, test[key][0]) for key in KEYS if key in test])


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
