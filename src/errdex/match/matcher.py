"""From a paste to its answer, step by step."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from errdex.match.advise import Shown, advise
from errdex.match.anchors import Directory
from errdex.match.clean import is_binary
from errdex.match.find import find
from errdex.match.index import Load, Page, SiteLibrary, read_libraries, read_pages
from errdex.match.judge import Confidence, Verdict, judge
from errdex.match.message import Message, Role
from errdex.match.names import NameHistory, expanded, history, typed_names
from errdex.match.order import order
from errdex.match.origin import raising_package
from errdex.match.paste import read_paste
from errdex.match.rules import Bounds
from errdex.match.text import has_words
from errdex.match.typed import Vocabulary, typed_words
from errdex.match.values import said, values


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

    @property
    def leads_with_history(self) -> bool:
        """A guide for this very name leads, and so does a solution that the paste shows."""
        if not self.history or (self.history.spans and not self.history.commands):
            return False  # A name that every release has is missing for another reason.
        spelling = self.history.name.replace("(", ".").rpartition(".")[2].rstrip("=)")
        is_own_guide = self.page.is_explained and has_words(self.wording, spelling)
        return not is_own_guide and (len(self.shown) != 1 or len(self.history.commands) > 1)


@dataclass(frozen=True)
class Answer:
    hits: tuple[Hit, ...] = ()
    is_typed: bool = False
    """The hits are pages that have some typed words."""
    ending: str = ""
    """The class of the error that ended the program."""
    package: str = ""
    """The package that raised that error, where the frames tell."""
    library: SiteLibrary | None = None
    names: tuple[NameHistory, ...] = ()
    """The names of the libraries that end in a typed word."""

    @property
    def is_found(self) -> bool:
        return bool(self.hits) and self.hits[0].confidence != "related"


class Matcher:
    def __init__(self, start: Mapping[str, Any], load: Load) -> None:
        self.load = load
        self.libraries = read_libraries(start)
        self.directory = Directory(start["anchors"], load)
        modules = {module for library in self.libraries for module in library.modules}
        self.vocabulary = Vocabulary(start["vocabulary"], modules, load)
        self.parts: dict[int, list[Page]] = {}
        """Those that were needed so far."""

    def answer(self, paste: str) -> Answer:
        if is_binary(paste):
            return Answer()
        read = read_paste(paste, self.libraries)
        found = [history(message, self.libraries, self.load) for message in read]
        histories = {
            replace(m, about=h.library.number) if h else m: h
            for m, h in zip(read, found, strict=True)
        }
        messages = list(histories)
        verdicts = order([judge(find(m, self._pages_for(m))) for m in messages])
        hits = _first_of_each_page(
            [_hit(verdict, histories[verdict.fit.message]) for verdict in verdicts]
        )
        last = messages[0] if messages else Message("")
        answer = Answer(hits, False, last.error_class, *raising_package(last, self.libraries))
        is_an_error = last.frames or (last.error_class and last.text)
        words = [] if is_an_error else typed_words(paste)
        # A name that a message happens to hold, such as a class, is no piece of that message.
        is_answered = answer.is_found and (len(words) > 1 or verdicts[0].fit.is_whole)
        if not words or is_answered:
            return answer
        names = typed_names(words[0], self.libraries, self.load) if len(words) == 1 else []
        typed = Answer(tuple(self._typed(paste, words)), is_typed=True, names=tuple(names))
        return typed if typed.hits or names else answer

    def _part(self, number: int) -> list[Page]:
        if number not in self.parts:
            self.parts[number] = read_pages(self.load(f"parts/{number}.json"), self.libraries)
        return self.parts[number]

    def _pages_for(self, message: Message) -> list[Page]:
        return [page for n in self.directory.wanted(message.squeezed) for page in self._part(n)]

    def _typed(self, query: str, words: list[str]) -> list[Hit]:
        def hit(number: int, confidence: Confidence) -> Hit:
            part, place = divmod(number, self.directory.part_size)
            page = self._part(part)[place]
            return Hit(page, page.texts[0], confidence)

        if (named := self.vocabulary.named(query)) is not None:
            return [hit(named, "exact")]
        found = self.vocabulary.search([expanded(word, self.libraries) for word in words])
        return [hit(number, "related") for number in found]


def _hit(verdict: Verdict, known: NameHistory | None) -> Hit:
    wording, message = verdict.fit.wording, verdict.fit.message
    if verdict.confidence == "related":
        return Hit(wording.page, wording.text, "related")
    # However well it fits, it is no sure answer to a program that then died of something else.
    confidence = verdict.confidence if message.role == "final" else "likely"
    pieces = tuple(said(verdict.fit))
    shown = advise(wording.page.tests, message, values(pieces))
    about = message.role, message.test, known, verdict.is_tied
    return Hit(wording.page, wording.text, confidence, pieces, shown, *about)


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
