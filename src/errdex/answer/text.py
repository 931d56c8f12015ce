"""The short answer for a terminal: the cause, the fix, its example, and how to see the rest."""

import shutil
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import quote_plus

from errdex.answer.finder import Finder
from errdex.answer.rows import AnswerRow, heading, install_rows, name_rows, rows_of
from errdex.errors import ErrdexError
from errdex.match.answer import Answer
from errdex.match.difference import Cell
from errdex.match.hit import Result
from errdex.match.index import Page
from errdex.match.names import NameHistory
from errdex.match.passage import Passage
from errdex.match.reply import either
from errdex.match.rules import RELEASE_WORDS
from errdex.support.progress import listed, printable

MOST_OTHERS = 3
INDENT = " " * 10


def short_answer(finder: Finder, result: Result[Answer]) -> str:
    """The text starts with an empty line. Without a page, it says what to try."""
    lines = _found(finder, result) if result.is_found else _not_found(finder, result)
    return printable("\n" + "\n".join(lines))


def _found(finder: Finder, result: Result[Answer]) -> Iterator[str]:
    """The best answer for each failed test, or for the one run, and then the other candidates."""
    claims = [answer for answer in result.hits if answer.confidence != "related"]
    if claims[0].is_tied:
        title = (
            "errdex: several projects have this message. The whole trace may tell which is yours:"
        )
        yield from _listing(finder, title, claims)
        return
    tests = len({answer.test for answer in claims})
    for n, answer in enumerate(claims[:tests]):
        yield from [""] * bool(n)
        yield from _answer(finder, answer, result.ending)
    yield from _listing(finder, "Also possible:", claims[tests:][:MOST_OTHERS])
    worded = [answer for answer in result.hits if answer.passage]
    yield from _listing(finder, "Other pages with these words:", worded[:MOST_OTHERS])
    yield from _readings(finder, result)


def _not_found(finder: Finder, result: Result[Answer]) -> Iterator[str]:
    if result.sound:
        yield f"errdex: {result.sound}"
        yield from _listing(finder, RELEASE_WORDS["faults"], result.hits)
        return
    if result.is_typed:
        title = "errdex: no message matches. These pages only share words with it:"
        yield from _listing(finder, title, result.hits)
        yield from _readings(finder, result)
        for each in result.names:
            yield from laid_out(
                [*name_rows(finder, each), *install_rows(finder.commands_for(each), "")]
            )
        return
    if result.needs_frames:
        title = "errdex: other programs can raise this too. The whole traceback tells whether one of these is yours:"
        yield from _listing(finder, title, result.hits)
        return
    raised = f" It was raised in {result.package}." if result.package else ""
    yield f"errdex: no page matches this.{raised}"
    if result.hint:
        yield f"  {result.hint}"
    if result.package:
        yield f"  Search that project's issues: {_issues(result)}"
    if result.may_be_silent:
        yield "  If it runs, but is wrong or slow, look up a few words on what you see."
    yield "  Look up fewer words, such as the error's class or the function that failed."
    if finder.requests:
        yield f"  Ask for a page: {finder.requests}"
    title = "These have like words, but are not your error:"
    yield from _listing(finder, title, result.hits[:MOST_OTHERS])


def _issues(result: Result[Answer]) -> str:
    """Nothing of the paste's message goes into the address."""
    if result.library:
        return f"https://github.com/{result.library.repo}/issues"
    return f"https://github.com/search?type=repositories&q={quote_plus(result.package)}"


def _answer(finder: Finder, answer: Answer, ending: str) -> Iterator[str]:
    yield f"errdex: {heading(finder, answer)}"
    yield from laid_out(rows_of(finder, answer, ending))


def laid_out(rows: Iterable[AnswerRow]) -> Iterator[str]:
    """Code and links are not wrapped, so that they can be copied whole."""
    for row in rows:
        width, lines = _columns() - len(INDENT), list(_table(row.cells))
        if row.kind == "prose":
            lines += textwrap.wrap(row.text, width, break_long_words=False, break_on_hyphens=False)
        elif row.kind == "message":
            lines.append(row.text if len(row.text) <= width else row.text[: width - 1] + "…")
        else:
            lines += row.text.split("\n")
        label = f"{row.label:>7} " if row.label.endswith(".") else f"{row.label:<8}"
        yield from ((INDENT if n else f"  {label}") + line for n, line in enumerate(lines))


def _table(cells: Sequence[Sequence[Cell]]) -> Iterator[str]:
    """Shapes are set right, over a line of marks. A table with a heading is set left."""
    columns = list(zip(*cells, strict=True))
    widths = [max(len(text) for text, _ in column) for column in columns]
    is_marked = bool(cells) and any(marked for _, marked in cells[0])
    for row in cells:
        texts = (
            text.rjust(w) if is_marked else text.ljust(w)
            for (text, _), w in zip(row, widths, strict=True)
        )
        yield "  ".join(texts).rstrip()
    if is_marked:
        yield "  ".join(
            ("^" if marked else " ") * w for (_, marked), w in zip(cells[0], widths, strict=True)
        ).rstrip()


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
        either(finder.commands_for(history)),
        finder.link(history.path),
    )
    return "\n".join(filter(None, lines))


def _listing(finder: Finder, title: str, answers: Sequence[Answer]) -> Iterator[str]:
    yield from [title] * bool(answers)
    for answer in answers:
        labels = (
            answer.advice.library if finder.matcher.libraries[1:] else "",
            answer.advice.error_class,
            _kind(answer.page),
            finder.link(answer.page.path) or finder.command("show", answer.page.id),
        )
        yield f"  {answer.advice.title}"
        yield from _passage(answer.passage)
        yield f"    {' · '.join(filter(None, labels))}"


def _kind(page: Page) -> str:
    if page.fault:
        return f"fixed in {page.fault[-1]}"
    return "no error message" if page.is_silent else "explained" * page.is_explained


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
