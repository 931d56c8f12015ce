"""Any program can raise a plain Python error, so without frames its guides are only offered."""

from collections.abc import Sequence

from errdex.match.faults import Versions, has_fault
from errdex.match.fit import Fit
from errdex.match.hit import Hit, first_of_each_page
from errdex.match.judge import has_class


def undecided(fits: Sequence[Fit], versions: Versions) -> tuple[Hit, ...]:
    """Return the guides that a traceback could confirm, those to the reader's own mistakes first."""

    def is_open(fit: Fit) -> bool:
        page = fit.wording.page
        return has_fault(page.fault, versions) is not False if page.fault else page.is_explained

    whole = (fit for fit in fits if fit.is_whole and not fit.stray and has_class(fit))
    found = [fit for fit in whole if not fit.message.frames and is_open(fit)]
    found.sort(key=lambda fit: (bool(fit.wording.page.fault), -fit.matched))
    return first_of_each_page([Hit(fit.wording.page, fit.wording.text, "related") for fit in found])
