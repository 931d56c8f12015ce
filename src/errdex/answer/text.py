"""The short answer for a terminal: the cause, the fix, its example, and how to see the rest."""

import re
import shutil
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import quote_plus

from errdex.answer.finder import Finder
from errdex.answer.guide import origin, verification
from errdex.answer.installed import about_releases
from errdex.errors import ErrdexError
from errdex.match.answer import Answer
from errdex.match.content import Fix
from errdex.match.matcher import Result
from errdex.match.names import NameHistory
from errdex.match.passage import Passage
from errdex.match.reply import either
from errdex.match.rules import REPLY
from errdex.match.text import filled, folded
from errdex.support.progress import listed, printable
from errdex.template import Template

MOST_OTHERS = 3
MOST_FIXES = 3
"""Where the paste does not single out a cause, those after this many are only named."""
MOST_SET_UP_LINES, MOST_CODE_LINES = 6, 10
LONGEST_MESSAGE, LONGEST_CAUSE = 300, 600
IMPORT = re.compile(r"(from [\w.]+ )?import [\w., ]+")


def short_answer(
    finder: Finder, result: Result[Answer], releases: Mapping[str, str] | None = None
) -> str:
    """The text starts with an empty line. Without a page, it says what to try.

    `releases` are those that the failed program has, by library.
    """
    lines = (
        _found(finder, result, releases or {}) if result.is_found else _not_found(finder, result)
    )
    return printable("\n" + "\n".join(lines))


def _found(finder: Finder, result: Result[Answer], releases: Mapping[str, str]) -> Iterator[str]:
    """The best answer for each failed test, or for the one run, and then the other candidates."""
    claims = [answer for answer in result.hits if answer.confidence != "related"]
    if claims[0].is_tied:
        heading = (
            "errdex: several projects have this message. The whole trace may tell which is yours:"
        )
        yield from _listing(finder, heading, claims)
        return
    tests = len({answer.test for answer in claims})
    for n, answer in enumerate(claims[:tests]):
        yield from [""] * bool(n)
        yield from _answer(finder, answer, result.ending, releases)
    yield from _listing(finder, "Also possible:", claims[tests:][:MOST_OTHERS])
    worded = [answer for answer in result.hits if answer.passage]
    yield from _listing(finder, "Other pages with these words:", worded[:MOST_OTHERS])
    yield from _readings(finder, result)


def _not_found(finder: Finder, result: Result[Answer]) -> Iterator[str]:
    if result.is_typed:
        heading = "errdex: no message matches. These pages only share words with it:"
        yield from _listing(finder, heading, result.hits)
        yield from _readings(finder, result)
        yield from (line for each in result.names for line in _computed(finder, each))
        return
    raised = f" It was raised in {result.package}." if result.package else ""
    yield f"errdex: no page matches this.{raised}"
    if result.package:
        yield f"  Search that project's issues: {_issues(result)}"
    yield "  Look up fewer words, such as the error's class or the function that failed."
    if finder.requests:
        yield f"  Ask for a page: {finder.requests}"
    heading = "These have like words, but are not your error:"
    yield from _listing(finder, heading, result.hits[:MOST_OTHERS])


def _issues(result: Result[Answer]) -> str:
    """Nothing of the paste's message goes into the address."""
    if result.library:
        return f"https://github.com/{result.library.repo}/issues"
    return f"https://github.com/search?type=repositories&q={quote_plus(result.package)}"


def _answer(
    finder: Finder, answer: Answer, ending: str, releases: Mapping[str, str]
) -> Iterator[str]:
    advice, wording = answer.advice, Template.parse(answer.wording)
    where = f" in {advice.library}" if finder.matcher.libraries[1:] else ""
    yield f"errdex: {answer.confidence} match{where}" + f" for {answer.test}" * bool(answer.test)
    if answer.role != "final":
        last = ending if ending and not answer.test else "another error"
        note = f"{REPLY[answer.role]} What ended the program was {last}, which has no page."
        yield _row("Note", note)
    message = folded(answer.message or str(wording))
    yield _row("Error", message[:LONGEST_MESSAGE] + "…" * (len(message) > LONGEST_MESSAGE))
    if answer.confidence == "likely" and answer.message:
        yield _row("Page", str(wording.shortened(LONGEST_MESSAGE)))
    is_written = answer.lead != "history"
    if is_written:
        yield from _written(answer)
    if answer.history:
        yield from _computed(finder, answer.history)
    if releases:
        shown = [answer.fix] if answer.fix else answer.solutions
        yield _row("Here", about_releases(releases, advice.library, shown if is_written else ()))
    if advice.origin and is_written:
        yield _unbroken("More", finder.command("show", answer.page.id))
    if link := finder.link(answer.page.path):
        yield _unbroken("Link", link)


def _written(answer: Answer) -> Iterator[str]:
    advice = answer.advice
    if advice.cause:
        yield _row("Cause", textwrap.shorten(advice.cause, LONGEST_CAUSE, placeholder="…"))
    if fix := answer.fix:
        shown = [fix.cause, fix.clue and filled(REPLY["clue"], clue=fix.clue)]
        if any(shown):
            yield _row("Yours" if fix.clue else "Likely", " ".join(filter(None, shown)))
        yield _row("Fix", f"{fix.fix} ({verification(fix, advice)})")
        yield from _example(fix)
    elif answer.solutions:
        yield from _causes(answer)
    if advice.origin != "guide":
        yield _row("Status", origin(advice))
    if advice.source and not advice.origin:
        yield _unbroken("Source", advice.source)


def _causes(answer: Answer) -> Iterator[str]:
    yield _row("Fixes", "The paste does not single out a cause. Tell them apart:")
    for n, each in enumerate(answer.solutions, 1):
        parts = [each.cause]
        if n <= MOST_FIXES or each.clue or not each.cause:
            sign = filled(REPLY["maybe"], clue=each.clue) if each.clue else each.sign
            parts += [sign, each.fix, f"({verification(each, answer.advice)})"]
        yield _row(f"{n:>6}.", " ".join(filter(None, parts)))


def _example(fix: Fix) -> Iterator[str]:
    """Its code, without imports and empty lines."""
    for label, code in fix.example.items():
        lines, most = list(filter(str.strip, code.split("\n"))), MOST_CODE_LINES
        if label == "Set-up":
            lines, most = [line for line in lines if not IMPORT.fullmatch(line)], MOST_SET_UP_LINES
        for n, line in enumerate(lines if len(lines) <= most else [*lines[: most - 1], "…"]):
            yield _unbroken("" if n else label, line)


def _computed(finder: Finder, history: NameHistory) -> Iterator[str]:
    yield _row("Name", f"{history.name}: {history.text} (Computed from the releases' source.)")
    for n, command in enumerate(history.commands):
        yield _unbroken("or" if n else "Install", command)
    if link := finder.link(history.path):
        yield _unbroken("History", link)


def name_histories(finder: Finder, name: str) -> str:
    """Which releases have a name, asked by the name and not by an error."""
    if not (found := finder.name_histories(name.strip())):
        titles = listed([each.title for each in finder.matcher.libraries if each.has_names])
        known = f"There are tables of names for {titles}." if titles else "The site has none."
        raise ErrdexError(f"No table of names has {name!r}. {known}")
    return printable("\n\n".join(_whole_history(finder, each) for each in found))


def _whole_history(finder: Finder, history: NameHistory) -> str:
    spans = [first if first == last else f"{first} to {last}" for first, last in history.spans]
    lines = (
        f"{history.name}: {history.text}",
        f"Releases of {history.library} that have it: {listed(spans) or 'none'}",
        either(history),
        finder.link(history.path),
    )
    return "\n".join(filter(None, lines))


def _unbroken(name: str, text: str) -> str:
    """A row that is copied whole."""
    return f"  {name:<8}{text}"


def _row(name: str, text: str) -> str:
    return textwrap.fill(
        text,
        _columns(),
        initial_indent=f"  {name:<8}",
        subsequent_indent=" " * 10,
        break_long_words=False,
        break_on_hyphens=False,
    )


def _listing(finder: Finder, heading: str, answers: Sequence[Answer]) -> Iterator[str]:
    yield from [heading] * bool(answers)
    for answer in answers:
        labels = (
            answer.advice.library if finder.matcher.libraries[1:] else "",
            answer.advice.error_class,
            "explained" * answer.page.is_explained,
            finder.link(answer.page.path) or finder.command("show", answer.page.id),
        )
        yield f"  {answer.advice.title}"
        yield from _passage(answer.passage)
        yield f"    {' · '.join(filter(None, labels))}"


def _readings(finder: Finder, result: Result[Answer]) -> Iterator[str]:
    yield from ["To read:"] * bool(result.readings)
    for reading in result.readings[:MOST_OTHERS]:
        yield f"  {reading.title}"
        yield from _passage(reading.passage)
        yield f"    {finder.link(reading.path) or reading.path}"


def _passage(passage: Passage) -> list[str]:
    return textwrap.wrap(
        "".join(passage), _columns(), initial_indent="    ", subsequent_indent="    "
    )


def _columns() -> int:
    return min(shutil.get_terminal_size().columns, 100)
