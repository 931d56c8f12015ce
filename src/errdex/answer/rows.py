"""The rows of a short answer, which the terminal and the notebook's card lay out in their own ways."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from errdex.answer.finder import Finder
from errdex.answer.guide import origin, verification
from errdex.match.answer import Answer
from errdex.match.content import RUN, Fix
from errdex.match.difference import Cell
from errdex.match.names import NameHistory
from errdex.match.rules import REPLY
from errdex.match.text import filled, folded, joined
from errdex.support.progress import listed
from errdex.template import Template

LONGEST_MESSAGE = 300
MOST_CODE_LINES = 3
MOST_WITH_SIGNS = 3
"""A longer list of causes leaves out how to tell each, unless that is how to read a diagnostic."""
SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\be\.g\.) (?=[A-Z`“\"])")
NO_CHANGE = re.compile(r"\s*((from [\w.]+ )?import [\w., ]+)?")


@dataclass(frozen=True)
class AnswerRow:
    label: str
    text: str = ""
    kind: Literal["prose", "message", "code", "link"] = "prose"
    cells: Sequence[Sequence[Cell]] = ()
    """A table that stands before the text."""


def first_sentence(text: str | None) -> str:
    return SENTENCE_END.split(folded(text or ""))[0]


def heading(finder: Finder, answer: Answer) -> str:
    where = f" in {answer.advice.library}" if finder.matcher.libraries[1:] else ""
    found = answer.diagnosis
    seen = f". {found.seen}" if found.seen and not found.problems else ""
    return f"{answer.confidence} match{where}" + f" for {answer.test}" * bool(answer.test) + seen


def rows_of(
    finder: Finder, answer: Answer, ending: str, *, has_seen: bool = False
) -> Iterator[AnswerRow]:
    """With `has_seen`, the reader's releases have a row, for a layout without the heading."""
    advice, found = answer.advice, answer.diagnosis
    if answer.role != "final":
        last = ending if ending and not answer.test else "another error"
        yield AnswerRow(
            "Note", f"{REPLY[answer.role]} What ended the program was {last}, which has no page."
        )
    yield from _identified(answer)
    if not answer.is_computed:
        yield from _written(answer)
    if answer.history:
        yield from name_rows(finder, answer.history)
    if found.problems or (has_seen and found.seen):
        yield AnswerRow(
            "Here", joined(found.seen, *found.problems[bool(answer.history and found.seen) :])
        )
    is_second = answer.history and not answer.is_computed and not (answer.fix and answer.fix.cure)
    yield from install_rows(found.commands, found.note, "Instead" if is_second else "Install")
    if not answer.is_computed:
        yield AnswerRow("Status", _status(answer))
    if advice.origin and not answer.is_computed:
        yield AnswerRow("More", finder.command("show", answer.page.id), "code")
    elif advice.source and not advice.origin and not answer.is_computed:
        yield AnswerRow("Source", [*found.source, advice.source][0], "link")
    if link := finder.link(answer.page.path):
        yield AnswerRow("Link", link, "link")


def _identified(answer: Answer) -> Iterator[AnswerRow]:
    if answer.page.is_silent:
        yield AnswerRow("Symptom", answer.advice.title, "message")
        return
    wording = Template.parse(answer.wording)
    if answer.message or not answer.is_computed:
        yield AnswerRow(
            "Error", folded(answer.message or str(wording))[:LONGEST_MESSAGE], "message"
        )
    if answer.confidence == "likely" and answer.message:
        yield AnswerRow("Page", str(wording.shortened(LONGEST_MESSAGE)), "message")


def _written(answer: Answer) -> Iterator[AnswerRow]:
    fix, difference = answer.fix, answer.difference
    is_specific = fix and fix.cause and fix.clue and not answer.page.fault
    general = "" if is_specific else first_sentence(answer.advice.cause)
    clue = filled(REPLY["clue"], clue=fix.clue) if fix and fix.clue else ""
    if cause := joined(general, fix.cause if fix else "", clue):
        yield AnswerRow("Cause", cause)
    if difference:
        yield AnswerRow(difference.title, difference.text, cells=difference.rows)
    if answer.variables:
        yield AnswerRow(
            "Values", "; ".join(f"`{name}`: {about}" for name, about in answer.variables)
        )
    if fix:
        yield AnswerRow("Fix", fix.fix)
        yield from _change(fix)
    elif answer.solutions:
        if answer.advice.diagnostic:
            yield AnswerRow("Check", answer.advice.diagnostic_text or "")
            yield AnswerRow("", answer.advice.diagnostic[RUN], "code")
        yield from _causes(answer)


def _listed(answer: Answer) -> Sequence[Fix]:
    """Return the causes that the evidence points to, or else all that it leaves."""
    return (
        [answer.fix]
        if answer.fix
        else [each for each in answer.solutions if each.clue] or answer.solutions
    )


def _causes(answer: Answer) -> Iterator[AnswerRow]:
    fixes = _listed(answer)
    yield AnswerRow(
        "Fixes",
        "These causes fit:"
        if fixes[0].clue
        else "Nothing here singles out a cause. Tell them apart:",
    )
    is_short = len(fixes) <= MOST_WITH_SIGNS or answer.page.is_silent
    for n, each in enumerate(fixes, 1):
        sign = each.clue or each.sign or each.hint
        fix = each.fix if not each.cause and is_short else first_sentence(each.fix)
        yield AnswerRow(f"{n}.", joined(each.cause, sign if is_short else "", fix))


def _change(fix: Fix) -> Iterator[AnswerRow]:
    """Yield the lines that an example changes, if they are few enough to read at a glance."""
    parts = {label: fix.example.get(label, "").split("\n") for label in ("Before", "After")}
    changed = {
        label: [line for line in own if line not in other and not NO_CHANGE.fullmatch(line)]
        for (label, own), other in zip(parts.items(), reversed(parts.values()), strict=True)
    }
    changed["After"] = [x for x in changed["After"] if "assert" not in x] or changed["After"][:1]
    if whole := fix.example.get("Example"):
        changed = {"Example": list(filter(str.strip, whole.split("\n")))}
    if all(0 < len(lines) <= MOST_CODE_LINES * (1 + bool(whole)) for lines in changed.values()):
        yield from (AnswerRow(label, "\n".join(lines), "code") for label, lines in changed.items())


def _status(answer: Answer) -> str:
    """Say once where the advice is from, and on which releases it was run."""
    advice, fixes = answer.advice, _listed(answer)
    if advice.origin != "guide" or not fixes:
        return origin(advice)
    if advice.failed_on:
        return f"{origin(advice)} {verification(fixes[0], advice)}"
    releases = listed(list(dict.fromkeys(each for fix in fixes for each in fix.verified_on)))
    if not releases:
        return f"{origin(advice)} Not run."
    passed = [str(n) for n, fix in enumerate(fixes, 1) if fix.verified_on]
    count = "Verified"
    if len(passed) < len(fixes):
        count = (
            f"Fixes {listed(passed)} are verified" if passed[1:] else f"Fix {passed[0]} is verified"
        )
    own = (
        package
        for package, title in answer.page.library.packages.items()
        if title == advice.library
    )
    first, last = answer.diagnosis.releases.get(next(own, ""), ("", "?"))
    is_other = first == last and not any(first in fix.verified_on for fix in fixes)
    return f"{origin(advice)} {count} on {advice.library} {releases}{f', not on your {first}' * is_other}."


def name_rows(finder: Finder, history: NameHistory) -> Iterator[AnswerRow]:
    yield AnswerRow("Name", f"{history.name}: {history.text} (Computed from the releases' source.)")
    if link := finder.link(history.path):
        yield AnswerRow("History", link, "link")


def install_rows(commands: Sequence[str], note: str, label: str = "Install") -> Iterator[AnswerRow]:
    for n, command in enumerate(commands):
        yield AnswerRow("or" if n else label, command, "code")
    if note := joined(note, "With uv, write `uv pip`." * bool(commands)):
        yield AnswerRow("" if commands else "Install", note)
