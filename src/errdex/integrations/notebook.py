"""This module shows the answer under a traceback in IPython and Jupyter."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _AfterCell:
    def __init__(self, site: str | None) -> None:
        self.site = site
        self.last_shown = getattr(sys, "last_value", None)

    def __call__(self, result: Any) -> None:
        # `%run` shows its script's error, and the cell then counts as a success.
        earlier, self.last_shown = self.last_shown, getattr(sys, "last_value", None)
        if not result or result.error_before_exec:
            return
        error = self.last_shown if self.last_shown is not earlier else result.error_in_exec
        if isinstance(error, SystemExit):
            error = error.__context__ if error.code else None
        if not isinstance(error, Exception):
            return
        from IPython.display import display

        from errdex.integrations.auto_explain import Explainer
        from errdex.integrations.card import card

        if explanation := Explainer(self.site).explain(error):
            shown = {"text/plain": explanation.text, "text/html": card(explanation)}
            display(shown, raw=True)  # type: ignore[no-untyped-call]


def watch(shell: Any, site: str | None) -> None:
    unload_ipython_extension(shell)
    shell.events.register("post_run_cell", _AfterCell(site))


def load_ipython_extension(shell: Any) -> None:
    watch(shell, None)


def unload_ipython_extension(shell: Any) -> None:
    for callback in list(shell.events.callbacks["post_run_cell"]):
        if isinstance(callback, _AfterCell):
            shell.events.unregister("post_run_cell", callback)
