"""Tags and backgrounds for errors, by a library's rules and then by the general ones."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from errdex.read.documents import read_text, yaml_documents
from errdex.read.fields import Many, Model, tag_name, validated
from errdex.read.folder import Article, read_article
from errdex.read.sources import Rule

GENERAL_FILE = Path(__file__).with_name("general.yml")


class _General(Model):
    backgrounds: Many[Rule]
    articles: dict[str, str]


@dataclass(frozen=True)
class Subject:
    """What rules look at. Each field is named after the rule's field that tests it."""

    path: str
    function: str
    error_class: str
    message: str


class Grouper:
    def __init__(self, tags: tuple[Rule, ...], backgrounds: tuple[Rule, ...]) -> None:
        self.tag_rules = _compiled(tags)
        self.background_rules = _compiled((*backgrounds, *_general().backgrounds))
        self.groups = cache(self._groups)

    def _groups(self, subject: Subject) -> tuple[tuple[str, ...], str | None]:
        """The tags of all the rules that fit, and the background of the first."""
        tags = tuple(_fitting(self.tag_rules, subject)) if self.tag_rules else _area(subject.path)
        return tags, next(_fitting(self.background_rules, subject), None)


grouper = cache(Grouper)
Compiled = list[tuple[str, list[tuple[str, re.Pattern[str]]]]]


def _compiled(rules: Sequence[Rule]) -> Compiled:
    fields = ("error_class", "path", "function", "message")
    return [
        (
            rule.name,
            [(name, re.compile(p, re.IGNORECASE)) for name in fields if (p := getattr(rule, name))],
        )
        for rule in rules
    ]


def _fitting(rules: Compiled, subject: Subject) -> Iterator[str]:
    for name, tests in rules:
        for field, pattern in tests:
            if not pattern.search(getattr(subject, field)):
                break
        else:
            yield name


def _area(path: str) -> tuple[str, ...]:
    """The first folder or module below the package that says something."""
    parts = [part.strip("_") for part in path.rpartition(".")[0].split("/")]
    telling = [part for part in parts[1:] if part not in ("src", "internal", "init", "")]
    return tuple(tag_name(part.replace("_", " ")) for part in (telling or parts)[:1] if part)


@cache
def _general() -> _General:
    [(_, document)] = yaml_documents(read_text(GENERAL_FILE), GENERAL_FILE)
    return validated(_General, document, str(GENERAL_FILE))


def general_articles() -> dict[str, Article]:
    return {name: read_article(GENERAL_FILE, text) for name, text in _general().articles.items()}
