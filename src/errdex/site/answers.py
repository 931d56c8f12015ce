"""The short answer for an error, as a terminal and an issue reply give it."""

import re
from typing import Any

from errdex.catalog.entry import Entry
from errdex.data.solution import Solution
from errdex.data.sources import Library
from errdex.match.advise import clue_text
from errdex.site.environment import Templates

LONGEST_CAUSE = 420
CLUE = "\0"
"""Stands in a reply for what the paste shows. No text of a record keeps this character."""


def answer(entry: Entry, library: Library, templates: Templates) -> dict[str, Any]:
    """`advice` says whose the cause and the fix are: a `guide`'s, an `import`'s, or nobody's."""
    record = entry.advice.record if entry.advice else None
    own = record.solutions if record else ()
    solutions = [
        {
            "cause": solution.cause,
            "fix": solution.fix,
            "sign": solution.sign or _sign(solution),
            "verifiedOn": list(entry.passes_of(n)),
        }
        for n, solution in enumerate(own)
    ]
    facts = {
        "class": entry.classes[0] if entry.classes else None,
        "library": library.title,
        "advice": None if not record else "guide" if entry.advice is entry.guide else "import",
        "cause": _opening(record.documentation) if record and record.documentation else None,
        "fix": own[0].text if own else None,
        "solutions": solutions,
        "verifiedOn": list(entry.passes),
        "source": entry.source.url,
    }

    def reply(chosen: dict[str, Any] | None) -> str:
        return templates.render(
            "reply.md.j2", entry=entry, chosen=chosen, clue=CLUE, **facts
        ).strip()

    return facts | {
        "title": entry.title.text,
        "hasMore": bool(record),  # In `search/guides/`, which older sites lack.
        "reply": reply(None),
        # For each solution with a test: the reply that leads with it, split where the clue goes.
        "replies": [reply(solutions[n]).split(CLUE) if s.when else None for n, s in enumerate(own)],
    }


def _sign(solution: Solution) -> str | None:
    """How to tell a cause, for a solution that has a test and does not say."""
    if not solution.when:
        return None
    asked = solution.tests[0].items()
    clues = ", and ".join(
        clue_text(key, w[0]) for key, w in asked if key not in ("value", "unless")
    )
    return f"For example, {clues}."


def _opening(text: str) -> str:
    """As many whole sentences as fit."""
    text = " ".join(text.split())
    ends = [found.end() for found in re.finditer(r"[.!?](?= [A-Z`]|$)", text[: LONGEST_CAUSE + 2])]
    return text if len(text) <= LONGEST_CAUSE or not ends else text[: ends[-1]]
