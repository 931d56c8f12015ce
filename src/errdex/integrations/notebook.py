"""This module shows the answer under a traceback in IPython and Jupyter."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from errdex.integrations.auto_explain import Explanation

# MathJax would take two dollar signs in a message for a formula.
CARD = (
    '<details class="errdex tex2jax_ignore mathjax_ignore" style="border: 1px solid #8886; '
    'border-left: 4px solid #5c6bc0; border-radius: 4px; padding: .5em .8em; margin: .3em 0">'
    '<summary style="cursor: pointer; display: list-item"><b>errdex</b>: {headline}</summary>'
    '<pre style="white-space: pre-wrap; margin: .6em 0 0">{text}</pre>{link}</details>'
)
LINK = '<a href="{}" target="_blank" rel="noopener">Open the page</a>'


class _AfterCell:
    def __init__(self, site: str | None) -> None:
        self.site = site

    def __call__(self, result: Any) -> None:
        error = result and result.error_in_exec
        if not isinstance(error, Exception):
            return
        from IPython.display import display

        from errdex.integrations.auto_explain import Explainer

        if explanation := Explainer(self.site).explain(error):
            shown = {"text/plain": explanation.text, "text/html": _card(explanation)}
            display(shown, raw=True)  # type: ignore[no-untyped-call]


def _card(explanation: Explanation) -> str:
    from html import escape

    from errdex.site.escape import prose

    return CARD.format(
        headline=prose(explanation.headline),
        text=escape(explanation.text.strip()),
        link=LINK.format(escape(explanation.address)) if explanation.address else "",
    )


def watch(shell: Any, site: str | None) -> None:
    unload_ipython_extension(shell)
    shell.events.register("post_run_cell", _AfterCell(site))


def load_ipython_extension(shell: Any) -> None:
    watch(shell, None)


def unload_ipython_extension(shell: Any) -> None:
    for callback in list(shell.events.callbacks["post_run_cell"]):
        if isinstance(callback, _AfterCell):
            shell.events.unregister("post_run_cell", callback)
