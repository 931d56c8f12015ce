"""A hit is a page with all that a paste shows of it, and with what of that leads."""

from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

from errdex.match.advise import Shown, advise
from errdex.match.diagnosis import Diagnosis
from errdex.match.difference import Difference
from errdex.match.environment import Environment
from errdex.match.evidence import Evidence, Variables
from errdex.match.index import Page, SiteLibrary, Wording
from errdex.match.judge import Confidence, Verdict
from errdex.match.message import Role
from errdex.match.names import NameHistory, is_of_a_class
from errdex.match.passage import Passage
from errdex.match.rules import Bounds
from errdex.match.text import has_words

Lead = Literal["history", "releases", "solution"]
"""What a paste singles out: a missing name's releases, releases that clash, or the one solution that it shows."""


@dataclass(frozen=True)
class Hit:
    """A page that answers a paste, or may."""

    page: Page
    wording: str
    confidence: Confidence
    said: tuple[tuple[str, str], ...] = ()
    """The reader's own message in pieces, each with its hole's name or none."""
    shown: tuple[Shown, ...] = ()
    role: Role = "final"
    test: str = ""
    history: NameHistory | None = None
    is_tied: bool = False
    """Another project has the same message, and nothing in the paste decides."""
    lead: Lead | None = None
    passage: Passage = ()
    """For a page that has some typed words: where they stand."""
    diagnosis: Diagnosis = field(default_factory=Diagnosis)
    ruled_out: tuple[int, ...] = ()
    difference: Difference | None = None
    variables: Variables = ()

    @property
    def is_computed(self) -> bool:
        """Say whether what leads comes from the tables, and not from the page."""
        return self.lead in ("history", "releases")

    @property
    def message(self) -> str:
        return "".join(text for text, _ in self.said)


@dataclass(frozen=True)
class Reading:
    """An article or a page of the manual that has some typed words."""

    path: str
    title: str
    passage: Passage
    place: int
    """How many of the hits rank above it."""


H = TypeVar("H", bound=Hit, covariant=True)


@dataclass(frozen=True)
class Result(Generic[H]):
    """All that is found for one paste."""

    hits: tuple[H, ...] = ()
    is_typed: bool = False
    """The hits are pages that have some typed words."""
    ending: str = ""
    """The class of the error that ended the program."""
    package: str = ""
    """The package that raised that error, where the frames tell."""
    library: SiteLibrary | None = None
    names: tuple[NameHistory, ...] = ()
    """The names of the libraries that end in a typed word."""
    readings: tuple[Reading, ...] = ()
    sound: str = ""
    """What to say of a package list in which nothing clashes. The hits are then its known faults."""
    hint: str = ""
    """For a crash that has no page: that its line has changed in a later release."""
    needs_frames: bool = False
    """The hits are guides to this very message, which any program can raise."""
    may_be_silent: bool = False
    """Nothing in the paste was raised, and the site has pages for such trouble."""

    @property
    def is_found(self) -> bool:
        return bool(self.hits) and self.hits[0].confidence != "related"


def hit_of(
    verdict: Verdict, evidence: Evidence, known: NameHistory | None, environment: Environment | None
) -> Hit:
    wording, message = verdict.fit.wording, verdict.fit.message
    if verdict.confidence == "related":
        return Hit(wording.page, wording.text, "related")
    role = (verdict.stands_for or message).role
    # However well it fits, it is no sure answer to a program that then died of something else.
    confidence = verdict.confidence if role == "final" else "likely"
    if known and _is_guide_to(wording, known) and is_of_a_class(known):
        known = None  # A class may get attributes in ways that its source does not show.
    shown, ruled_out = advise(evidence)
    diagnosis, blame = Diagnosis(), "nothing"
    if environment:
        diagnosis, blame = environment.assess(wording.page, message, known, shown)
        if known and blame == "code" and not message.frames:
            known = environment.for_an_unseen_line(known)
    about = role, message.test, known, verdict.is_tied, _lead(wording, shown, known, blame)
    return Hit(
        wording.page,
        wording.text,
        confidence,
        evidence.pieces,
        shown,
        *about,
        diagnosis=diagnosis,
        ruled_out=ruled_out,
        difference=evidence.difference,
        variables=evidence.variables,
    )


def _lead(
    wording: Wording, shown: tuple[Shown, ...], known: NameHistory | None, blame: str
) -> Lead | None:
    solution: Lead | None = "solution" if len(shown) == 1 else None
    # The last cause that is left is only the guide's best guess, and the tables know better.
    proven = solution if solution and not shown[0].is_last_left else None
    if blame == "library":  # No edit of the reader's mends that line.
        return "history"
    if blame == "clash":
        return proven or "releases"
    # A name that the reader's release has is missing for another reason.
    if not known or (known.spans and blame == "nothing"):
        return solution
    return solution if _is_guide_to(wording, known) else proven or "history"


def _is_guide_to(wording: Wording, known: NameHistory) -> bool:
    spelling = known.name.replace("(", ".").rpartition(".")[2].rstrip("=)")
    return wording.page.is_explained and has_words(wording.text, spelling)


def first_of_each_page(hits: list[Hit]) -> tuple[Hit, ...]:
    """Every failed test keeps its best hit, however many there are."""
    leads: dict[str, Hit] = {}
    for hit in hits:
        if hit.confidence != "related":
            leads.setdefault(hit.test, hit)
    led = {hit.page for hit in leads.values()}
    others: dict[Page, Hit] = {}
    for hit in hits:
        if hit.page not in led:
            others.setdefault(hit.page, hit)
    return (*leads.values(), *list(others.values())[: max(Bounds.matches - len(leads), 0)])
