"""This module writes an answer as Markdown for an issue, with nothing of the paste and nothing live."""

from collections.abc import Iterator, Sequence

from errdex.match.answer import Answer
from errdex.match.content import RUN, Fix
from errdex.match.names import NameHistory
from errdex.match.rules import PATTERNS as P
from errdex.match.rules import REPLY
from errdex.match.text import code_spans, filled, folded, joined
from errdex.support.progress import listed

ZERO_WIDTH, REPLACEMENT = "\u200b", "\ufffd"


def reply(answer: Answer, link: str) -> str:
    paragraphs = [
        _caveat(answer),
        *(() if answer.is_computed else _written(answer)),
        _computed(answer.history) if answer.history else "",
        *_diagnosed(answer),
        f"{REPLY['more'] if answer.is_computed else _closing(answer)} {link}",
    ]
    return "\n\n".join(filter(None, paragraphs))


def _caveat(answer: Answer) -> str:
    if answer.role != "final":
        return f"{REPLY[answer.role]} {REPLY['ended']}"
    if answer.is_tied:
        return filled(REPLY["tied"], library=reply_text(answer.advice.library))
    return "" if answer.confidence == "exact" else REPLY["likely"]


def _written(answer: Answer) -> Iterator[str]:
    advice = answer.advice
    if advice.diagnostic:
        yield filled(REPLY["symptom"], title=reply_text(advice.title))
    if advice.cause:
        yield f"{REPLY['cause']} {reply_text(advice.cause)}"
    if advice.diagnostic and not answer.fix:
        yield f"{REPLY['diagnostic']} {reply_text(advice.diagnostic_text)}"
        yield _indented(advice.diagnostic[RUN])
    if (fix := answer.fix) and fix.clue:
        yield joined(
            REPLY["case"], reply_text(fix.cause), filled(REPLY["clue"], clue=reply_text(fix.clue))
        )
        yield f"{REPLY['fix']} {reply_text(fix.fix)}"
    elif fix:
        yield joined(REPLY["likeliest"], reply_text(fix.cause), reply_text(fix.fix))
    elif answer.solutions:
        yield REPLY["depends"]
        yield "\n".join(f"{n}. {_item(each)}" for n, each in enumerate(answer.solutions, 1))


def _indented(code: str) -> str:
    """Nothing in an indented block can end it, as a fence within a fenced one would."""
    return "\n".join(f"    {P['unprintable'].sub(REPLACEMENT, line)}" for line in code.split("\n"))


def _item(fix: Fix) -> str:
    cause = f"**{reply_text(fix.cause)}**" if fix.cause else ""
    sign = (
        filled(REPLY["maybe"], clue=reply_text(fix.clue))
        if fix.clue
        else reply_text(fix.sign or fix.hint)
    )
    return joined(cause, sign, reply_text(fix.fix), REPLY["marked"] if fix.verified_on else "")


def _computed(history: NameHistory) -> str:
    opening = filled(REPLY["computed"], library=reply_text(history.library))
    return joined(opening, reply_text(history.text))


def _diagnosed(answer: Answer) -> Iterator[str]:
    found = answer.diagnosis
    if found.problems:
        yield joined(REPLY["releases"], *map(reply_text, found.problems))
    if found.commands or found.note:
        yield joined(REPLY["install"], either(found.commands), reply_text(found.note))


def either(commands: Sequence[str]) -> str:
    """Join commands with "or", since one of them is enough."""
    return " or ".join(f"`{each}`" for each in commands)


def _closing(answer: Answer) -> str:
    advice = answer.advice
    if advice.origin != "guide":
        return REPLY[advice.origin or "unexplained"]
    releases = (answer.fix or advice).verified_on
    count = "several" if answer.solutions and not answer.fix else "one"
    ran = REPLY[f"{count}Run" if releases else f"{count}NotRun"]
    return joined(
        REPLY["model" if advice.written_by == "model" else "guide"],
        filled(ran, library=reply_text(advice.library), releases=listed(releases)),
        REPLY["more"],
    )


def reply_text(text: str | None) -> str:
    """Escape prose for GitHub's Markdown: code stays code, and nothing becomes a link or a mention."""
    pieces = []
    for plain, code in code_spans(P["unprintable"].sub(REPLACEMENT, folded(text or ""))):
        pieces += _inert(plain)
        if code:
            pieces += _inert(code) if "`" in code else [f"`{code}`"]
    joined = ""
    for piece in filter(None, pieces):  # Two code spans that touch would both stop being code.
        joined += ZERO_WIDTH * (joined.endswith("`") and piece.startswith("`")) + piece
    return joined


def _inert(plain: str) -> list[str]:
    """What GitHub would link becomes code, so that it can still be copied. The rest is escaped."""

    def escaped(words: str) -> str:
        words = P["markup"].sub(lambda mark: f"\\{mark[0]}", words)
        return P["mention"].sub(lambda mark: mark[0] + ZERO_WIDTH, words)

    return [f"`{p}`" if n % 2 else escaped(p) for n, p in enumerate(P["autolinked"].split(plain))]
