"""From a paste to the pages that answer it, step by step."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from errdex.match.advise import advise
from errdex.match.anchors import Directory
from errdex.match.clean import is_binary
from errdex.match.compatibility import Compatibility
from errdex.match.content import Advice, advice_file, read_advice
from errdex.match.environment import Environment
from errdex.match.evidence import Evidence, Variables
from errdex.match.faults import known_faults, with_faults
from errdex.match.find import find
from errdex.match.fit import Fit
from errdex.match.hit import Hit, Reading, Result, first_of_each_page, hit_of
from errdex.match.index import Load, Page, read_libraries, read_pages
from errdex.match.judge import Verdict, judge
from errdex.match.message import Frame, Message
from errdex.match.names import NameHistory, history, typed_names
from errdex.match.order import order
from errdex.match.origin import raising_package
from errdex.match.passage import best_passage
from errdex.match.paste import read_paste
from errdex.match.rank import postings, rank
from errdex.match.rules import PATTERNS as P
from errdex.match.rules import RELEASE_WORDS, Bounds
from errdex.match.situation import Stated, situation_of, stated_in
from errdex.match.symptoms import Outputs, shown_symptom
from errdex.match.text import lower
from errdex.match.typed import CODE, Vocabulary, typed_words
from errdex.match.undecided import undecided
from errdex.match.values import said, values


class Matcher:
    def __init__(self, start: Mapping[str, Any], load: Load) -> None:
        self.load = load
        self.libraries = read_libraries(start)
        self.directory = Directory(start["anchors"], load)
        self.vocabulary = Vocabulary(start["vocabulary"], load)
        self.pages: int = start["pages"]
        self.advice_files: int = start["adviceFiles"]
        self.has_releases: bool = start["hasReleases"]
        self.outputs: Outputs = start["outputs"]
        self.parts: dict[int, list[Page]] = {}
        """Those that were needed so far."""

    @cached_property
    def compatibility(self) -> Compatibility:
        return Compatibility(self.load("releases.json"))

    def match(self, paste: str, installed: Stated = (), variables: Variables = ()) -> Result[Hit]:
        """`installed` and `variables` are what a running program has."""
        if is_binary(paste):
            return Result()
        read = read_paste(paste, self.libraries)
        found = [history(message, self.libraries, self.load) for message in read]
        histories = {
            replace(m, about=h.number) if h else m: h for m, h in zip(read, found, strict=True)
        }
        messages = list(histories)
        fits = [find(message, self._pages_for(message)) for message in messages]
        verdicts, faults = _judged(messages, fits, variables)
        last = messages[0] if messages else Message("")
        environment = self._environment(
            paste, installed, last, verdicts, histories.get(last), bool(faults)
        )
        versions = environment.versions if environment else {}
        about = messages, variables, versions
        every = with_faults(verdicts, [Evidence(fit, *about) for fit in faults])
        hits = [
            hit_of(v, Evidence(v.fit, *about), histories[v.fit.message], environment) for v in every
        ]
        result = Result(
            first_of_each_page(hits),
            False,
            last.error_class,
            *raising_package(last, self.libraries),
        )
        if environment:
            result = self._with_releases(result, last, environment)
        if result.sound or (result.is_found and result.hits[0].lead == "releases"):
            return result
        if last.is_raised and not result.is_found and (offered := undecided(fits[0], versions)):
            return replace(result, hits=offered, needs_frames=True)
        result = self._with_words(result, paste, last, bool(verdicts) and verdicts[0].fit.is_whole)
        return result if last.is_raised or not self.outputs else self._with_symptom(result, paste)

    def _with_symptom(self, result: Result[Hit], paste: str) -> Result[Hit]:
        """Where nothing was raised, what the output shows matters more than a notice beside it."""
        number = shown_symptom(paste, self.outputs, result.is_found)
        if number is None or (result.is_found and result.hits[0].page.is_silent):
            return replace(result, may_be_silent=True)
        page = self.page(number)
        others = (
            hit
            for hit in result.hits
            if hit.page != page and (hit.confidence != "related" or hit.passage)
        )
        hits = Hit(page, page.texts[0], "likely"), *others
        return Result(hits, readings=result.readings)

    def _with_words(
        self, result: Result[Hit], paste: str, last: Message, is_whole: bool
    ) -> Result[Hit]:
        """Search for a text that may have been typed. `is_whole` says that it holds a whole wording."""
        hits = result.hits
        words = [] if last.frames else typed_words(paste)
        # A name that a message happens to hold, such as a class, is no piece of that message.
        is_answered = result.is_found and (len(words) > 1 or is_whole)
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

    def environment(
        self,
        stated: Stated = (),
        frames: Sequence[Frame] = (),
        text: str = "",
        known: NameHistory | None = None,
    ) -> Environment:
        table = self.compatibility.including(lambda part: any(f.is_in(part) for f in frames))
        return Environment(
            situation_of(stated, frames, text, known, table, self.load), table, self.load
        )

    def _environment(
        self,
        paste: str,
        installed: Stated,
        last: Message,
        verdicts: Sequence[Verdict],
        known: NameHistory | None,
        may_be_a_fault: bool,
    ) -> Environment | None:
        """Return None where releases cannot matter, so that their tables need not be fetched."""
        if not self.has_releases:
            return None
        stated = installed or stated_in(paste)
        stated = [*stated, *(each for verdict in verdicts[:1] for each in _installed(verdict))]
        is_claimed = may_be_a_fault or any(verdict.confidence != "related" for verdict in verdicts)
        is_wanted = is_claimed or stated[1:] or any(frame.installed for frame in last.frames)
        return self.environment(stated, last.frames, paste, known) if is_wanted else None

    def _with_releases(
        self, result: Result[Hit], last: Message, environment: Environment
    ) -> Result[Hit]:
        """Link to the reader's release. Where no page answers, releases that clash may."""
        if result.is_found and (best := result.hits[0]).role == "final":
            source = environment.source(last, self.advice(best.page.id))
            best = replace(best, diagnosis=replace(best.diagnosis, source=source))
            return replace(result, hits=(best, *result.hits[1:]))
        found, blame = environment.assess(None, last, None, ())
        is_a_list = (
            not (last.is_raised or result.is_found) and len(environment.situation.versions) > 1
        )
        if (number := environment.table.page) is not None and (
            blame == "clash" or (is_a_list and found.problems)
        ):
            page = self.page(number)
            hit = Hit(
                page,
                page.texts[0],
                "exact" if is_a_list else "likely",
                lead="releases",
                diagnosis=found,
            )
            return replace(result, hits=(hit, *(each for each in result.hits if each.page != page)))
        if is_a_list and not found.problems:
            sound = f"{found.seen} {RELEASE_WORDS['sound']}".strip()
            return Result(self.faults(environment), sound=sound)
        return replace(result, hint=environment.changed_line(last))

    def faults(self, environment: Environment) -> tuple[Hit, ...]:
        """Return the known bugs of the reader's releases, as pages that may be worth a look."""
        pages = map(self.page, known_faults(environment.versions, environment.table))
        return tuple(Hit(page, page.texts[0], "related") for page in pages)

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


def _judged(
    messages: Sequence[Message], fits: Sequence[Sequence[Fit]], variables: Variables
) -> tuple[list[Verdict], list[Fit]]:
    """Return the verdicts in order, and the fits of known faults, which wait for the reader's releases."""

    def is_shown(fit: Fit) -> bool:
        shown, _ = advise(Evidence(fit, messages, variables))
        return any(not each.is_last_left for each in shown)

    faults = [fit for own in fits for fit in own if fit.wording.page.fault]
    judged = [judge([fit for fit in own if fit not in faults], is_shown) for own in fits]
    return order(messages, judged), faults


def _installed(verdict: Verdict) -> Stated:
    """Return the versions that a message itself gives."""
    holes = verdict.fit.wording.page.installed if verdict.confidence != "related" else {}
    held = values(tuple(said(verdict.fit))) if holes else {}
    found = (
        (package, P["versionNumbers"].match(held.get(hole, ""))) for hole, package in holes.items()
    )
    return [(package, version[0]) for package, version in found if version]
