"""The short answer: the cause, the fix for this paste, its example, and how to see the rest."""

import re
import shutil
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import Any
from urllib.parse import quote_plus

from errdex.answer.finder import Finder
from errdex.answer.guide import verification
from errdex.answer.installed import about_releases
from errdex.answer.match import Match, MatchHistory, MatchSolution, name_history
from errdex.match.matcher import Answer, Hit
from errdex.match.message import Role
from errdex.support.progress import printable
from errdex.template import Template

MOST_OTHERS, MOST_TYPED = 3, 5
MOST_FIXES = 3
"""Where the paste does not single out a cause, those after this many are only named."""
MOST_SET_UP_LINES, MOST_CODE_LINES = 6, 10
LONGEST_MESSAGE = 300
IMPORT = re.compile(r"(from [\w.]+ )?import [\w., ]+")
NOTES: dict[Role, str] = {
    "earlier": "This is for an earlier error in the paste.",
    "aside": "This is for a line that was only printed.",
}


def short_answer(finder: Finder, answer: Answer, releases: Mapping[str, str] | None = None) -> str:
    """Text for a terminal, which starts with an empty line. Without a page, it says what to try.

    `releases` are those that the failed program has, by library.
    """
    matches = finder.matches(answer)
    if not answer.is_found:
        return printable(_not_found(finder, answer, matches))
    return printable(_found(finder, answer, matches, releases or {}))


def _found(
    finder: Finder, answer: Answer, matches: Sequence[Match], releases: Mapping[str, str]
) -> str:
    """The best match of each failed test, or of the one run, and then the other candidates."""
    claims = [match for match in matches if match.confidence != "related"]
    if answer.hits[0].is_tied:
        heading = (
            "\nerrdex: several projects have this message. The whole trace may tell which is yours:"
        )
        return "\n".join(_listing(finder, heading, claims))
    leads = [m for n, m in enumerate(claims) if all(m.test != other.test for other in claims[:n])]
    pairs = zip(answer.hits, leads, strict=False)
    lines = [line for hit, match in pairs for line in _answer(finder, answer, hit, match, releases)]
    others = claims[len(leads) :][:MOST_OTHERS]
    return "\n".join([*lines, *_listing(finder, "Also possible:", others)])


def _not_found(finder: Finder, answer: Answer, matches: Sequence[Match]) -> str:
    if answer.is_typed:
        heading = "\nerrdex: no message matches. These pages only share words with it:"
        names = (
            line
            for each in answer.names
            for line in _computed(finder, name_history(each, finder.root))
        )
        return "\n".join([*_listing(finder, heading, matches[:MOST_TYPED]), *names])
    steps = [
        f"Search that project's issues: {_issues(answer)}" if answer.package else "",
        "Look up fewer words, such as the error's class or the function that failed.",
        f"Ask for a page: {finder.requests}" if finder.requests else "",
    ]
    return "\n".join(
        [
            "\nerrdex: no page matches this."
            + (f" It was raised in {answer.package}." if answer.package else ""),
            *(f"  {step}" for step in steps if step),
            *_listing(
                finder, "These have like words, but are not your error:", matches[:MOST_OTHERS]
            ),
        ]
    )


def _issues(answer: Answer) -> str:
    """Nothing of the paste's message goes into the address."""
    if answer.library:
        return f"https://github.com/{answer.library.repo}/issues"
    return f"https://github.com/search?type=repositories&q={quote_plus(answer.package)}"


def _answer(
    finder: Finder, answer: Answer, hit: Hit, match: Match, releases: Mapping[str, str]
) -> Iterator[str]:
    page = finder.guide(match.id)
    where = f" in {page['library']}" if finder.has_several_libraries else ""
    yield f"\nerrdex: {match.confidence} match{where}" + (
        f" for {match.test}" if match.test else ""
    )
    if match.role in NOTES:
        ending = answer.ending if answer.ending and not match.test else "another error"
        yield _row(
            "Note", f"{NOTES[match.role]} What ended the program was {ending}, which has no page."
        )
    message = " ".join((match.message or str(Template.parse(match.wording))).split())
    yield _row("Error", message[:LONGEST_MESSAGE] + "…" * (len(message) > LONGEST_MESSAGE))
    if match.confidence == "likely" and match.message:
        yield _row("Page", str(Template.parse(match.wording).shortened(LONGEST_MESSAGE)))
    if not hit.leads_with_history:
        yield from _written(hit, match, page)
    if match.history:
        yield from _computed(finder, match.history)
    if releases:
        fixes = () if hit.leads_with_history else match.solutions[: 1 if match.clue else None]
        yield _row("Here", about_releases(releases, page["library"], fixes))
    if page["advice"] and not hit.leads_with_history:
        yield _unbroken("More", finder.command("show", match.id))
    if link := finder.link(match.url):
        yield _unbroken("Link", link)


def _written(hit: Hit, match: Match, page: Mapping[str, Any]) -> Iterator[str]:
    if match.cause:
        yield _row("Cause", match.cause)
    if match.clue or len(match.solutions) == 1:
        yield from _fix(match, page["library"])
        yield from _example(page, hit.shown[0].solution if match.clue else 0)
    elif match.solutions:
        yield from _causes(match.solutions, page["library"])
    if page["advice"] == "import":
        yield _row("Status", "Imported advice, which is unchecked and was not run.")
    elif not page["advice"]:
        yield _row("Status", "This error has no guide yet.")
        yield from (_unbroken("Source", url) for url in [page["source"]] if url)


def _computed(finder: Finder, history: MatchHistory) -> Iterator[str]:
    yield _row(
        "Name", f"{history['name']}: {history['text']} (Computed from the releases' source.)"
    )
    for n, command in enumerate(history["commands"]):
        yield _unbroken("or" if n else "Install", command)
    if link := finder.link(history["url"]):
        yield _unbroken("History", link)


def _fix(match: Match, library: str) -> Iterator[str]:
    first = match.solutions[0]
    shown = [first["cause"], match.clue and f"What shows it: {match.clue}."]
    if any(shown):
        yield _row("Yours" if match.clue else "Likely", " ".join(filter(None, shown)))
    yield _row("Fix", f"{first['fix']} ({verification(first['verifiedOn'], library)})")


def _causes(solutions: Sequence[MatchSolution], library: str) -> Iterator[str]:
    yield _row("Fixes", "The paste does not single out a cause. Tell them apart:")
    for n, each in enumerate(solutions, 1):
        sign = f"This may be yours: {each['clue']}." if each["clue"] else each["sign"]
        ran = f"({verification(each['verifiedOn'], library)})"
        is_whole = n <= MOST_FIXES or each["clue"] or not each["cause"]
        parts = [each["cause"], sign, each["fix"], ran] if is_whole else [each["cause"]]
        yield _row(f"{n:>6}.", " ".join(filter(None, parts)))


def _example(page: Mapping[str, Any], solution: int) -> Iterator[str]:
    """A solution's own, without imports and empty lines. `exampleFix` shows the first solution."""
    own = dict(enumerate(page.get("examples", ()))).get(solution)
    for label, code in (own or (page.get("example", {}) if solution == 0 else {})).items():
        lines, most = list(filter(str.strip, code.split("\n"))), MOST_CODE_LINES
        if label == "Set-up":
            lines, most = [line for line in lines if not IMPORT.fullmatch(line)], MOST_SET_UP_LINES
        for n, line in enumerate(lines if len(lines) <= most else [*lines[: most - 1], "…"]):
            yield _unbroken("" if n else label, line)


def _unbroken(name: str, text: str) -> str:
    """A row that is copied whole."""
    return f"  {name:<8}{text}"


def _row(name: str, text: str) -> str:
    return textwrap.fill(
        text,
        min(shutil.get_terminal_size().columns, 100),
        initial_indent=f"  {name:<8}",
        subsequent_indent=" " * 10,
        break_long_words=False,
        break_on_hyphens=False,
    )


def _listing(finder: Finder, heading: str, matches: Sequence[Match]) -> list[str]:
    def row(match: Match) -> str:
        page = finder.advice(match.id)
        labels = (
            page["library"] * finder.has_several_libraries,
            page["class"],
            "guide" * match.explained,
        )
        title = Template.parse(match.wording).shortened(90)
        where = finder.link(match.url) or finder.command("show", match.id)
        return f"  {title}\n    {' · '.join(filter(None, (*labels, where)))}"

    return [heading, *map(row, matches)] if matches else []
