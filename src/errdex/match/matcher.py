"""From a paste to the pages that answer it, step by step."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, TypeVar

from errdex.match.advise import Shown, advise
from errdex.match.anchors import Directory
from errdex.match.clean import is_binary
from errdex.match.content import Advice, advice_file, read_advice
from errdex.match.find import find
from errdex.match.index import Load, Page, SiteLibrary, Wording, read_libraries, read_pages
from errdex.match.judge import Confidence, Verdict, judge
from errdex.match.message import Message, Role
from errdex.match.names import NameHistory, history, typed_names
from errdex.match.order import order
from errdex.match.origin import raising_package
from errdex.match.passage import Passage, best_passage
from errdex.match.paste import read_paste
from errdex.match.rank import postings, rank
from errdex.match.rules import Bounds
from errdex.match.text import has_words, lower
from errdex.match.typed import CODE, Vocabulary, typed_words
from errdex.match.values import said, values

Lead = Literal["history", "solution"]
"""What a paste singles out: a missing name's releases, or the one solution that it shows."""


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

    @property
    def is_found(self) -> bool:
        return bool(self.hits) and self.hits[0].confidence != "related"


class Matcher:
    def __init__(self, start: Mapping[str, Any], load: Load) -> None:
        self.load = load
        self.libraries = read_libraries(start)
        self.directory = Directory(start["anchors"], load)
        self.vocabulary = Vocabulary(start["vocabulary"], load)
        self.pages: int = start["pages"]
        self.advice_files: int = start["adviceFiles"]
        self.parts: dict[int, list[Page]] = {}
        """Those that were needed so far."""

    def match(self, paste: str) -> Result[Hit]:
        if is_binary(paste):
            return Result()
        read = read_paste(paste, self.libraries)
        found = [history(message, self.libraries, self.load) for message in read]
        histories = {
            replace(m, about=h.number) if h else m: h for m, h in zip(read, found, strict=True)
        }
        messages = list(histories)
        verdicts = order([judge(find(m, self._pages_for(m))) for m in messages])
        hits = _first_of_each_page(
            [_hit(verdict, histories[verdict.fit.message]) for verdict in verdicts]
        )
        last = messages[0] if messages else Message("")
        result = Result(hits, False, last.error_class, *raising_package(last, self.libraries))
        words = [] if last.frames else typed_words(paste)
        # A name that a message happens to hold, such as a class, is no piece of that message.
        is_answered = result.is_found and (len(words) > 1 or verdicts[0].fit.is_whole)
        is_an_error = bool(last.error_class and last.text)
        if not words or (is_answered and (is_an_error or len(words) > Bounds.short_query)):
            return result
        code = None if is_answered else self.vocabulary.stem(CODE + lower(paste.strip()))
        if code and len(named := postings([code], self.load)) == 1:
            page = self.page(*named)
            return Result((Hit(page, page.texts[0], "exact"),), is_typed=True)
        typed = self._search(paste, as_phrase=is_answered or is_an_error)
        if is_answered:
            claimed = {hit.page for hit in hits}
            others = (hit for hit in typed.hits if hit.page not in claimed)
            return replace(result, hits=(*hits, *others), readings=typed.readings)
        names = typed_names(lower(words[0]), self.libraries, self.load) if len(words) == 1 else []
        if names and not self.vocabulary.stem(lower(words[0]).rpartition(".")[2]):
            typed = Result(is_typed=True)  # No page has the name, so the hits have only its pieces.
        return (
            replace(typed, names=tuple(names)) if typed.hits or typed.readings or names else result
        )

    def advice(self, key: str) -> Advice:
        """By a page's id, or by the path of an article."""
        return read_advice(self.load(advice_file(key, self.advice_files))[key])

    def page(self, number: int) -> Page:
        part, place = divmod(number, self.directory.part_size)
        return self._part(part)[place]

    def _search(self, query: str, as_phrase: bool) -> Result[Hit]:
        terms = self.vocabulary.terms(query)
        found, phrased = rank(terms, self.load)
        hits: list[Hit] = []
        readings = []
        for number in found[: phrased if as_phrase else None][: Bounds.results]:
            page = self.page(number) if number < self.pages else None
            key = page.id if page else self.load("readings.json")[number - self.pages]
            advice = self.advice(key)
            passage = best_passage(advice, terms)
            if page:
                hits.append(Hit(page, page.texts[0], "related", passage=passage))
            else:
                readings.append(Reading(key, advice.title, passage, len(hits)))
        return Result(tuple(hits), is_typed=True, readings=tuple(readings))

    def _part(self, number: int) -> list[Page]:
        if number not in self.parts:
            self.parts[number] = read_pages(self.load(f"parts/{number}.json"), self.libraries)
        return self.parts[number]

    def _pages_for(self, message: Message) -> list[Page]:
        return [page for n in self.directory.wanted(message.squeezed) for page in self._part(n)]


def _hit(verdict: Verdict, known: NameHistory | None) -> Hit:
    wording, message = verdict.fit.wording, verdict.fit.message
    if verdict.confidence == "related":
        return Hit(wording.page, wording.text, "related")
    # However well it fits, it is no sure answer to a program that then died of something else.
    confidence = verdict.confidence if message.role == "final" else "likely"
    pieces = tuple(said(verdict.fit))
    shown = advise(wording.page.tests, message, values(pieces))
    about = message.role, message.test, known, verdict.is_tied, _lead(wording, shown, known)
    return Hit(wording.page, wording.text, confidence, pieces, shown, *about)


def _lead(wording: Wording, shown: tuple[Shown, ...], known: NameHistory | None) -> Lead | None:
    solution: Lead | None = "solution" if len(shown) == 1 else None
    # A name that every release has is missing for another reason.
    if not known or (known.spans and not known.commands):
        return solution
    spelling = known.name.replace("(", ".").rpartition(".")[2].rstrip("=)")
    if wording.page.is_explained and has_words(wording.text, spelling):  # A guide to this name.
        return solution
    # Two commands mean that another library's line failed, which no edit of the reader's mends.
    return solution if solution and len(known.commands) < 2 else "history"


def _first_of_each_page(hits: list[Hit]) -> tuple[Hit, ...]:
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
