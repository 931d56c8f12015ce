"""Code as HTML, with its true line numbers and some lines marked."""

import keyword
import re
from collections.abc import Container
from contextlib import suppress
from functools import cache
from pathlib import PurePosixPath
from typing import Any, ClassVar

import pygments
from pygments import token
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer, inherit
from pygments.lexers import TextLexer, get_lexer_for_filename
from pygments.lexers.python import PythonLexer
from pygments.util import ClassNotFound

from errdex.site.escape import UNPRINTABLE, Verbatim

COLOURS = {
    token.Comment: token.Comment,
    token.String: token.String,
    token.Number: token.Number,
    token.Keyword: token.Keyword,
    token.Operator.Word: token.Keyword,
    token.Name.Function: token.Name.Function,
    token.Name.Class: token.Name.Class,
    token.Name.Exception: token.Name.Exception,
}
"""Only these kinds of token get a class, which keeps the HTML small."""
FORMATTER = HtmlFormatter(nowrap=True)
LONGEST_COLOURED = 20_000
"""Some lexers take quadratic time on odd input, so longer code is shown plain."""
KEYWORDS = "|".join([*keyword.kwlist, "match", "case", "lazy"])
PLAIN_NAME = rf"""(?!(?:{KEYWORDS})\b)_?[a-z]\w*\b(?!["'])"""
PLAIN_PYTHON = rf"(?! *(?:match|case)\b)(?:{PLAIN_NAME}|[-+*/=<>,()\[\]{{}}: ]|\.(?!\d))+"


class _Python(PythonLexer):
    """This lexer skips a run of uncoloured code in one step. Pygments tries 50 rules on each word."""

    tokens: ClassVar = {"root": [(PLAIN_PYTHON, token.Text), inherit]}


@cache
def _lexer(suffix: str) -> Lexer:
    if suffix == ".py":
        return _Python(stripnl=False)
    lexer: Lexer = TextLexer(stripnl=False)
    with suppress(ClassNotFound):
        lexer = get_lexer_for_filename("file" + {".h": ".hpp"}.get(suffix, suffix), stripnl=False)
    return lexer


@cache
def _colour(kind: Any) -> Any:
    return next((colour for family, colour in COLOURS.items() if kind in family), token.Text)


def _open_docstring(code: str) -> str:
    """Return the quotes to put first when an excerpt of Python starts inside a docstring."""
    first = re.search(r'(^.*?)"""(.*)', code, re.MULTILINE)
    closes = first and not first[2].strip() and not first[1].rstrip().endswith(("=", "(", "r", "f"))
    return '"""' if closes and code.count('"""') % 2 else ""


def highlight(
    code: str, path: str | None, first_line: int | None = None, marked: Container[int] = ()
) -> Verbatim:
    """Render code in the language of `path`. Without a `first_line`, lines count from 0, unnumbered."""
    suffix = (
        PurePosixPath(path or "file.py").suffix.lower() if len(code) <= LONGEST_COLOURED else ""
    )
    code = code.rstrip() if first_line is not None else code.strip("\n").rstrip()
    opening = _open_docstring(code) if suffix == ".py" else ""
    tokens = [
        (_colour(kind), text) for kind, text in _lexer(suffix).get_tokens(opening + code) if text
    ]
    tokens[:1] = [(kind, text.removeprefix(opening)) for kind, text in tokens[:1]]
    html = UNPRINTABLE.sub("\ufffd", pygments.format(tokens, FORMATTER)).replace("\t", "&#9;")
    rows = []
    # The formatter's own numbers and marks pad with spaces, and give a line no element of its own.
    for number, row in enumerate(html.removesuffix("\n").split("\n"), first_line or 0):
        if first_line is None:
            row = row.replace("`", "&#96;").replace("~", "&#126;")
            rows.append(f"<mark>{row}</mark>" if number in marked else row)
        else:
            tag = 'mark class="line hll"' if number in marked else 'span class="line"'
            rows.append(f"<{tag}><b>{number}</b>{row}</{tag[:4]}>")
    numbered = "" if first_line is None else " errdex-numbered"
    body = "\n".join(rows)
    return Verbatim(f'<div class="highlight{numbered}"><pre><code>{body}</code></pre></div>')
