"""One escaping function for each place that a record's text can land in.

Pages hold such text only inside blocks of raw HTML, which Markdown passes through untouched.
"""

import json

from markupsafe import Markup, escape

from errdex.match.rules import PATTERNS
from errdex.match.text import code_spans
from errdex.template import Hole, Template

SEAL, SEAL_END = "<!--sealed", "\nsealed-->"
UNPRINTABLE = PATTERNS["unprintable"]


class Verbatim(Markup):
    """Markdown, or HTML that is already safe from Markdown. It goes into a page as it is."""

    __slots__ = ()


def page_text(value: object) -> Markup:
    """Any value in a page template: HTML on one line, so that it cannot start a Markdown block."""
    if isinstance(value, Verbatim):
        return value
    html = UNPRINTABLE.sub("\ufffd", str(escape("" if value is None else value)))
    return Verbatim(html.replace("\n", "&#10;").replace("\t", "&#9;"))


def sealed(html: str, *, unless: bool = False) -> Verbatim:
    """Finished HTML in a comment, which `templates/theme/partials/content.html` opens again.

    MkDocs would parse each of its tags three times, which is half of a build. It is left out of the
    search index too. Text in it cannot close the comment, because `>` is always escaped.
    """
    if unless:
        return Verbatim(f"{html.strip()}\n")
    whole = (
        str(html).strip().replace(f"{SEAL}\n", "").replace(SEAL_END, "")
    )  # Comments do not nest.
    return Verbatim(f"{SEAL}\n{whole}{SEAL_END}\n")


def front_matter(text: str) -> Verbatim:
    """A YAML value that the theme will put into HTML without escaping it."""
    return Verbatim(json.dumps(str(page_text(" ".join(text.split()))), ensure_ascii=False))


def prose(text: str) -> Markup:
    """Backticks become code, and nothing else is interpreted."""
    html = (
        escape(plain) + (Markup("<code>{}</code>").format(code) if code else "")
        for plain, code in code_spans(text)
    )
    return Markup().join(html)


def without_backticks(text: str) -> str:
    return "".join(plain + (code or "") for plain, code in code_spans(text))


def message_html(template: Template) -> Markup:
    """A message with its holes set apart."""
    parts = (
        f"<var>{escape(str(p))}</var>" if isinstance(p, Hole) else escape(p) for p in template.parts
    )
    return Markup("".join(parts))
