"""The Jinja environment, and the names that templates can use."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from traceback import extract_tb
from typing import Any
from urllib.parse import quote

import jinja2
from jinja2.runtime import Context

from errdex import addresses
from errdex.catalog import lists
from errdex.catalog.entry import github_url, has_advice
from errdex.data.example import Example, unfenced
from errdex.errors import ErrdexError
from errdex.harvest.conditions import NO_CASE
from errdex.match.reply import reply_text
from errdex.search.advice import example_language, sign_of
from errdex.site import docstrings, escape, views
from errdex.site.highlight import highlight
from errdex.support.files import CARRIED_TEMPLATES
from errdex.support.progress import command_line, listed, plural
from errdex.template import Template

PLAIN = ("guide.yml.j2", "llms.txt.j2")
"""Templates whose result is not HTML."""
OUTDATED = (
    "\n  If this template was copied from an earlier errdex, CHANGELOG.md says how to update it."
)


class _Context(Context):
    """A block's `super()` is Markdown, which must not be put on one line as other values are."""

    def super(self, name: str, current: Any) -> Any:
        parent = super().super(name, current)
        return lambda: escape.Verbatim(parent())


class Templates:
    def __init__(self, folders: Sequence[Path]) -> None:
        # An override extends the template that it hides as `errdex/NAME`.
        carried = jinja2.PrefixLoader({"errdex": jinja2.FileSystemLoader(CARRIED_TEMPLATES)})
        own = jinja2.FileSystemLoader(folders, encoding="utf-8-sig")
        self.pages = jinja2.Environment(
            loader=jinja2.ChoiceLoader([own, carried]),
            autoescape=True,
            finalize=escape.page_text,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        self.pages.context_class = _Context
        self.pages.filters |= {
            "front_matter": escape.front_matter,
            "sealed": escape.sealed,
            "verbatim": escape.Verbatim,
            "prose": escape.prose,
            "without_backticks": escape.without_backticks,
            "reply_text": reply_text,
            "message": escape.message_html,
            "wording": Template.parse,
            "highlight": highlight,
            "example": Example.split,
            "changed_lines": views.changed_lines,
            "unfenced": unfenced,
            "listed": lambda names: listed(list(names)),
            "plural": plural,
            "quote": quote,
            "example_language": example_language,
            "sign": sign_of,
            "by_language": views.by_language,
            "by_activity": lists.by_activity,
            "symptoms_by_kind": lists.symptoms_by_kind,
            "tag_counts": lists.tag_counts,
            "search_phrase": views.search_phrase,
            "other_places": views.other_places,
            "docstring_of": docstrings.docstring_of,
            "docstring_blocks": docstrings.docstring_blocks,
            "tag_path": addresses.tag_path,
            "background_path": addresses.background_path,
            "repo_path": addresses.repo_path,
            "names_path": addresses.names_path,
            "options_path": addresses.options_path,
            "short_path": addresses.short_path,
        }
        self.pages.globals |= {
            "command_line": command_line,
            "github_url": github_url,
            "has_advice": has_advice,
            "no_case": NO_CASE,
        }
        self.plain = self.pages.overlay(autoescape=False, finalize=None, cache_size=9)

    def render(self, name: str, /, **values: Any) -> str:
        environment = self.plain if name in PLAIN else self.pages
        with _naming(name):
            return environment.get_template(name).render(values)

    def call(self, name: str, macro: str, *arguments: Any) -> str:
        with _naming(name):
            return str(getattr(self.pages.get_template(name).module, macro)(*arguments))


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except jinja2.TemplateSyntaxError as error:
        hint = OUTDATED * isinstance(error, jinja2.TemplateAssertionError)
        raise ErrdexError(f"{error.filename}: line {error.lineno}: {error.message}{hint}") from None
    except (jinja2.TemplateError, ArithmeticError, LookupError, TypeError, ValueError) as error:
        # An overriding template may hand a filter what it cannot take.
        frames = [f for f in extract_tb(error.__traceback__) if f.filename.endswith(".j2")]
        where = (
            f"{frames[-1].filename}: line {frames[-1].lineno}" if frames else f"templates/{name}"
        )
        hint = OUTDATED * isinstance(error, jinja2.UndefinedError)
        raise ErrdexError(f"{where}: {error}{hint}") from None
