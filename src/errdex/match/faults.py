"""A known bug of a library answers a paste if its frames fit, and the reader's release may have it."""

from collections.abc import Mapping, Sequence

from errdex.match.advise import advise
from errdex.match.compatibility import Compatibility, compared, package_key
from errdex.match.evidence import Evidence
from errdex.match.judge import Verdict, is_its_own

Versions = Mapping[str, Sequence[str]]
"""The first and the last version that the reader may have, by the key of a package."""


def has_fault(fault: Sequence[str], versions: Versions) -> bool | None:
    """Say whether the reader's release has a fault. One from before its first known release may."""
    package, since, fixed = fault
    if not (ends := versions.get(package_key(package))):
        return None
    if compared(ends[0], fixed) >= 0:
        return False
    return (compared(ends[0], since) >= 0 and compared(ends[-1], fixed) < 0) or None


def known_faults(versions: Versions, table: Compatibility) -> list[int]:
    """Return the pages of the faults that the reader surely has."""
    return [page for page, *fault in table.faults if has_fault(fault, versions)]


def with_faults(verdicts: Sequence[Verdict], faults: Sequence[Evidence]) -> list[Verdict]:
    """Put the faults that fit before the other verdicts. `faults` has the evidence for each fault's fit."""
    is_explained = any(
        v.confidence != "related" and v.fit.wording.page.is_explained for v in verdicts[:1]
    )
    found = filter(None, (_verdict(each, is_explained) for each in faults))
    return [*sorted(found, key=lambda v: (v.confidence != "exact", -v.score)), *verdicts]


def _verdict(evidence: Evidence, is_explained: bool) -> Verdict | None:
    """Without frames, a fault answers only where no guide does, and by its release or its own words."""
    fit = evidence.fit
    is_had = has_fault(fit.wording.page.fault, evidence.releases)
    if is_had is False or not fit.is_whole or fit.message.role != "final":
        return None
    is_shown = bool(advise(evidence)[0])
    if not is_shown and (fit.message.frames or is_explained or not (is_had or is_its_own(fit))):
        return None
    return Verdict(
        fit, "distinctive", "exact" if is_shown and is_had else "likely", fit.matched, ()
    )
