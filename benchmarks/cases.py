"""What the benchmarks search for, with the pages that are right."""

import json
import random
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from errdex.template import WORDING_TOKEN, Template

FIELDS = (
    "documentation",
    "triggerScenarios",
    "commonSituations",
    "solutions",
    "preventionTips",
    "exampleFix",
    "sourceCode",
    "wordings",
)
PHRASE_WORDS, MOST_PAGES_OF_A_RARE_PHRASE = 4, 3

Errors = list[dict[str, Any]]
Case = tuple[str, set[str]]
"""What is typed, and the addresses of the pages that are right for it."""


def _phrases(error: dict[str, Any], field: str) -> Iterator[str]:
    value = error[field] or []
    for text in [value] if isinstance(value, str) else value:
        for piece in WORDING_TOKEN.split(text)[::2] if field == "wordings" else [text]:
            words = [word for word in piece.replace("`", "").split() if re.search(r"\w", word)]
            starts = range(len(words) - PHRASE_WORDS + 1)
            yield from (" ".join(words[at : at + PHRASE_WORDS]) for at in starts)


def rare_phrases(errors: Errors, per_field: int) -> list[Case]:
    """Four words as they stand in one page, which at most three pages have."""

    def key(phrase: str) -> int:
        return hash(" ".join(re.findall(r"\w+", phrase.lower())))

    pages = Counter(k for e in errors for k in {key(p) for f in FIELDS for p in _phrases(e, f)})
    chance, cases = random.Random(0), []
    for field in FIELDS:
        having = [error for error in errors if error[field]]
        for error in chance.sample(having, min(per_field, len(having))):
            rare = [
                p for p in _phrases(error, field) if pages[key(p)] <= MOST_PAGES_OF_A_RARE_PHRASE
            ]
            cases += [(chance.choice(rare), {error["url"]})] if rare else []
    return cases


def with_needles(errors: Errors, path: Path) -> list[Case]:
    """The rows of JSON Lines that have `needles`, one of which a right page's wording holds."""

    def plain(text: str) -> str:
        return " ".join(text.replace("{", "").replace("}", "").split())

    held = {error["url"]: "\n".join(map(plain, error["wordings"])) for error in errors}
    rows = map(json.loads, path.read_text("utf-8").splitlines())
    return [
        (
            row["text"],
            {url for url, text in held.items() if any(plain(n) in text for n in row["needles"])},
        )
        for row in rows
        if row.get("needles")
    ]


def printed(errors: Errors, queries: Path | None, count: int) -> list[Case]:
    """A sample of errors as a terminal shows them: from `queries`, or with made-up values."""
    chance = random.Random(0)
    if queries:
        return chance.sample(with_needles(errors, queries), count)
    cases = []
    for error in chance.sample(errors, count):
        parts = Template.parse(error["wordings"][0]).parts
        message = "".join(part if isinstance(part, str) else "(3, 4)" for part in parts)
        cases.append((f"{error['errorClass']}: {message}", {error["url"]}))
    return cases
