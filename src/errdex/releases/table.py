"""The file `names/<package>.tsv`: a library's releases, then a row for each fact.

A row is a kind, a subject, runs of releases and perhaps a detail. A run is `1.0`, `1.0..1.4`, or
`1.0..` while it lasts, so that a new release changes only the rows of what it changed. A subject
that starts with a dot is in the module of the last `in` row.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

from errdex.data.documents import read_text
from errdex.errors import ErrdexError
from errdex.releases.facts import Fact, Facts, Kind
from errdex.support.progress import command_line

FORMATS = {"errdex-names\t1": 1, "errdex-names\t2": 2}
FORMAT = max(FORMATS.values())
GROUPED = (Kind.PRIVATE, Kind.ATTRIBUTE)
"""Facts of these kinds share a row if they differ only in their details."""
SECTIONS = (Kind.REQUIRES, Kind.IMPORTS, Kind.LOADS, Kind.USES, Kind.OPTION, *GROUPED)
"""Rows of these kinds come first. The other kinds are grouped by module."""
OF_A_MODULE = (Kind.MODULE, Kind.DYNAMIC, Kind.MIRRORS)

Span = tuple[str, str]
Spans = tuple[Span, ...]
"""The first and last release of each run, oldest first."""


@dataclass(frozen=True)
class Table:
    releases: tuple[str, ...]
    """The releases, oldest first."""
    yanked: frozenset[str]
    rows: Sequence[tuple[Fact, Spans]]
    format: int = FORMAT
    """A table of an earlier format lacks some kinds of fact."""

    def within(self, spans: Spans) -> set[str]:
        at = self.releases.index
        return {each for first, last in spans for each in self.releases[at(first) : at(last) + 1]}

    def facts(self) -> Facts:
        return {
            fact._replace(detail=detail): self.within(spans)
            for fact, spans in self.rows
            for detail in (fact.detail.split() if fact.kind in GROUPED else [fact.detail])
        }


def table_of(releases: tuple[str, ...], yanked: frozenset[str], facts: Facts) -> Table:
    details = defaultdict(list)
    for fact, having in facts.items():
        row = fact._replace(detail="") if fact.kind in GROUPED else fact
        details[row, runs(releases, having)].append(fact.detail)
    rows = [
        (row._replace(detail=" ".join(sorted(d))), spans) for (row, spans), d in details.items()
    ]
    return Table(releases, yanked, rows)


def runs(releases: Sequence[str], chosen: Iterable[str]) -> Spans:
    groups = (list(run) for is_in, run in groupby(releases, set(chosen).__contains__) if is_in)
    return tuple((run[0], run[-1]) for run in groups)


def table_text(table: Table) -> str:
    return "".join(f"{line}\n" for line in _lines(table))


def _lines(table: Table) -> Iterator[str]:
    def written(first: str, last: str) -> str:
        if last == table.releases[-1]:
            return f"{first}.."
        return first if first == last else f"{first}..{last}"

    def order(row: tuple[Fact, Spans]) -> tuple[object, ...]:
        fact, spans = row
        section = SECTIONS.index(fact.kind) if fact.kind in SECTIONS else len(SECTIONS)
        since = table.releases.index(spans[0][0])
        return section, _place(fact), list(Kind).index(fact.kind), since, fact.detail

    yield f"errdex-names\t{table.format}"
    for release in table.releases:
        yield f"release\t{release}" + "\tyanked" * (release in table.yanked)
    current = ""
    for fact, spans in sorted(table.rows, key=order):
        module, subject = _place(fact)
        if module and module != current:
            current = module
            yield f"in\t{module}"
        row = [fact.kind, subject, " ".join(written(*span) for span in spans), fact.detail]
        yield "\t".join(row).rstrip("\t")


def _place(fact: Fact) -> tuple[str, str]:
    """Return the module that a fact is listed in, if any, and its subject as it is written there."""
    module, dot, name = fact.subject.rpartition(".")
    if fact.kind in SECTIONS:
        return "", fact.subject
    return (fact.subject, ".") if fact.kind in OF_A_MODULE or not dot else (module, dot + name)


def read_table(path: Path) -> Table:
    lines = read_text(path).splitlines()
    if not (written_in := FORMATS.get("".join(lines[:1]))):
        raise ErrdexError(
            f"{path}: line 1: not a table of names in the format that this errdex reads. "
            f"Delete it and run: {command_line('update-names', '--data', path.parent.parent)}"
        )
    releases: dict[str, bool] = {}
    rows, module = [], ""
    kinds = {kind.value: kind for kind in Kind}

    @cache
    def spans(written: str) -> Spans:
        newest = next(reversed(releases), "")
        parts = (run.partition("..") for run in written.split(" "))
        found = tuple((first, last or (newest if dots else first)) for first, dots, last in parts)
        if not all(end in releases for span in found for end in span):
            raise ValueError(written)
        return found

    for number, line in enumerate(lines[1:], 2):
        try:
            kind, subject, *rest = line.split("\t")
            if kind == "release":
                releases[subject] = rest == ["yanked"]
            elif kind == "in":
                module = subject
            else:
                subject = (module + subject).rstrip(".") if subject[0] == "." else subject
                rows.append((Fact(kinds[kind], subject, *rest[1:2]), spans(rest[0])))
        except (ValueError, LookupError):
            raise ErrdexError(f"{path}: line {number}: not a row of a table of names") from None
    if not releases:
        raise ErrdexError(f"{path}: it lists no releases")
    return Table(tuple(releases), frozenset(r for r in releases if releases[r]), rows, written_in)
