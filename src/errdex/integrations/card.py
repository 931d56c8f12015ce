"""This module lays an answer out as a notebook's card. A notebook has no style sheet of ours."""

from html import escape

from errdex.answer.rows import AnswerRow
from errdex.integrations.auto_explain import Explanation
from errdex.site.escape import prose
from errdex.support.progress import printable

# MathJax would take two dollar signs in a message for a formula.
CARD = (
    '<details class="errdex tex2jax_ignore mathjax_ignore" style="border: 1px solid #8886; '
    'border-left: 4px solid #5c6bc0; border-radius: 4px; padding: .5em .8em; margin: .3em 0">'
    '<summary style="cursor: pointer; display: list-item"><b>errdex</b>: {headline}</summary>'
    '<dl style="display: grid; grid-template-columns: auto 1fr; gap: .35em .9em; margin: .6em 0 0">'
    "{rows}</dl></details>"
)
ROW = (
    '<dt style="float: none; width: auto; font-weight: 600">{}</dt>'
    '<dd style="float: none; width: auto; margin: 0">{}</dd>'
)
CODE = '<pre style="white-space: pre-wrap; margin: 0">{}</pre>'
CELL = '<td style="font-family: monospace; padding: 0 .5em">{}</td>'


def card(explanation: Explanation) -> str:
    rows = explanation.rows or [AnswerRow("", explanation.text.strip(), "code")]
    shown = (
        each
        for each in rows
        if each.kind != "link" or each.text.startswith(("https://", "http://"))
    )
    body = "".join(ROW.format(escape(each.label), _table(each) + _text(each)) for each in shown)
    return printable(CARD.format(headline=prose(explanation.headline), rows=body))


def _text(row: AnswerRow) -> str:
    if row.kind == "link":
        return f'<a href="{escape(row.text)}" target="_blank" rel="noopener">{escape(row.text)}</a>'
    return str(prose(row.text)) if row.kind == "prose" else CODE.format(escape(row.text))


def _table(row: AnswerRow) -> str:
    lines = (
        "".join(
            CELL.format(f"<mark>{escape(text)}</mark>" if marked else escape(text))
            for text, marked in cells
        )
        for cells in row.cells
    )
    return (
        f'<table style="margin: 0"><tr>{"</tr><tr>".join(lines)}</tr></table>' if row.cells else ""
    )
