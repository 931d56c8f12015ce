"""Tags and backgrounds for errors, by a library's rules and then by the general ones."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from errdex.data.documents import read_text, yaml_documents
from errdex.data.fields import Many, Model, tag_name, validated
from errdex.data.folder import Article, read_article
from errdex.data.sources import Rule
from errdex.support.cache import cache_folder, code_digest, digest, write_whole

GENERAL_FILE = Path(__file__).with_name("general.yml")


class _General(Model):
    backgrounds: Many[Rule]
    articles: dict[str, str]


class Subject(NamedTuple):
    """What rules look at."""

    path: str
    function: str
    error_class: str
    message: str


Test = Callable[[str], object]
Groups = tuple[tuple[str, ...], str | None]
"""Tags, and a background."""
KNOWN = TypeAdapter(dict[str, Groups])


class _Compiled(NamedTuple):
    name: str
    path: Test
    error_class: Test
    function: Test
    message: Test


class Grouper:
    def __init__(self, tags: tuple[Rule, ...], backgrounds: tuple[Rule, ...]) -> None:
        self.tag_rules = tags
        self.background_rules = (*backgrounds, *_general().backgrounds)
        rules = (rule.model_dump_json() for rule in (*tags, *backgrounds))
        key = digest(
            code_digest("catalog/groups.py", "catalog/general.yml"), str(len(tags)), *rules
        )
        # Trying hundreds of patterns on thousands of messages takes seconds, so results are kept.
        self._file = f"{key[:32]}.json"
        self._known: dict[str, Groups] = {}
        with suppress(FileNotFoundError, ValidationError):
            self._known = KNOWN.validate_json((cache_folder("groups") / self._file).read_bytes())
        self._kept = len(self._known)
        # Errors share paths and classes, so the rules that those leave open are worked out once.
        self._open = cache(self._open_rules)
        self._rules = cache(lambda: [_compiled(self.tag_rules), _compiled(self.background_rules)])

    def groups(self, subject: Subject) -> Groups:
        """The tags of all the rules that fit, and the background of the first."""
        key = digest(*subject)[:20]
        if key not in self._known:
            self._known[key] = self._by_rules(subject)
        return self._known[key]

    def remember(self) -> None:
        """Keep what was worked out, for the next command."""
        if len(self._known) > self._kept:
            write_whole(cache_folder("groups") / self._file, KNOWN.dump_json(self._known))
            self._kept = len(self._known)

    def _by_rules(self, subject: Subject) -> Groups:
        tag_rules, background_rules = self._open(subject.path, subject.error_class)
        tags = tuple(_fitting(tag_rules, subject)) if self.tag_rules else _area(subject.path)
        return tags, next(_fitting(background_rules, subject), None)

    def _open_rules(self, path: str, error_class: str) -> list[list[_Compiled]]:
        return [
            [rule for rule in rules if rule.path(path) and rule.error_class(error_class)]
            for rules in self._rules()
        ]


grouper = cache(Grouper)


def _compiled(rules: tuple[Rule, ...]) -> list[_Compiled]:
    def test(pattern: str | None) -> Test:
        return re.compile(pattern or "", re.IGNORECASE).search

    return [
        _Compiled(
            rule.name,
            test(rule.path),
            test(rule.error_class),
            test(rule.function),
            test(rule.message),
        )
        for rule in rules
    ]


def _fitting(rules: list[_Compiled], subject: Subject) -> Iterator[str]:
    return (r.name for r in rules if r.function(subject.function) and r.message(subject.message))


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
