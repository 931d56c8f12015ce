"""Tags and backgrounds for errors, by a library's rules and then by the general ones."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from errdex.data.documents import read_text, yaml_documents
from errdex.data.fields import Many, Model, tag_name, validated
from errdex.data.folder import Article, read_article
from errdex.data.sources import Rule
from errdex.support.cache import code_digest, digest, recalled, store

GENERAL_FILE = Path(__file__).with_name("general.yml")


class _General(Model):
    backgrounds: Many[Rule]
    articles: dict[str, str]


class Subject(NamedTuple):
    """The facts about an error that rules are tested against."""

    path: str
    function: str
    error_class: str
    message: str


Groups = tuple[tuple[str, ...], str | None]
"""An error's tags, and the name of its background article."""
KNOWN = TypeAdapter(dict[str, Groups])


class Grouper:
    """A grouper applies a library's rules. That takes seconds, so it caches the results."""

    def __init__(self, tags: tuple[Rule, ...], backgrounds: tuple[Rule, ...]) -> None:
        self.tags, self.backgrounds = tags, (*backgrounds, *_general().backgrounds)
        rules = (rule.model_dump_json() for rule in (*self.tags, *self.backgrounds))
        self._key = digest(code_digest("catalog/groups.py"), str(len(tags)), *rules)
        self._known = recalled("groups", self._key, KNOWN) or {}
        self._stored = len(self._known)
        self._candidates = cache(self._rules_for)  # Many errors share a path and a class.

    def groups(self, subject: Subject) -> Groups:
        """Return the tags of all the rules that fit an error, and the background of the first."""
        key = digest(*subject)[:20]
        if key not in self._known:
            tag_rules, background_rules = self._candidates(subject.path, subject.error_class)
            tags = tuple(_names(tag_rules, subject)) if self.tags else _area(subject.path)
            self._known[key] = tags, next(_names(background_rules, subject), None)
        return self._known[key]

    def remember(self) -> None:
        """Store the new results for the next command."""
        if len(self._known) > self._stored:
            store("groups", self._key, KNOWN, self._known)
            self._stored = len(self._known)

    def _rules_for(self, path: str, error_class: str) -> list[list[Rule]]:
        return [
            [r for r in rules if _fits(r.path, path) and _fits(r.error_class, error_class)]
            for rules in (self.tags, self.backgrounds)
        ]


grouper = cache(Grouper)
_compiled = cache(re.compile)  # There are more patterns than `re` keeps.


def _fits(pattern: str | None, text: str) -> bool:
    return not pattern or bool(_compiled(pattern, re.IGNORECASE).search(text))


def _names(rules: list[Rule], subject: Subject) -> Iterator[str]:
    for rule in rules:
        if _fits(rule.function, subject.function) and _fits(rule.message, subject.message):
            yield rule.name


def _area(path: str) -> tuple[str, ...]:
    """Return, as a tag, the first folder or module below the package that has a meaningful name."""
    parts = [part.strip("_") for part in path.rpartition(".")[0].split("/")]
    telling = [part for part in parts[1:] if part not in ("src", "internal", "init", "")]
    return tuple(tag_name(part.replace("_", " ")) for part in (telling or parts)[:1] if part)


@cache
def _general() -> _General:
    [(_, document)] = yaml_documents(read_text(GENERAL_FILE), GENERAL_FILE)
    return validated(_General, document, str(GENERAL_FILE))


def general_articles() -> dict[str, Article]:
    return {name: read_article(GENERAL_FILE, text) for name, text in _general().articles.items()}
