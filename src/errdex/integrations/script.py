"""This module prints the answer under the traceback of a script."""

from __future__ import annotations

import os
import sys

from errdex.integrations import notebook

TYPE_CHECKING = False
if TYPE_CHECKING:
    from threading import ExceptHookArgs
    from types import TracebackType

_sites: list[str | None] = []
"""Each call of `install` adds the site that it named. The last one counts."""


def install(site: str | os.PathLike[str] | None = None) -> None:
    """Print the answer under the traceback of each uncaught exception, in any thread.

    `site` is as for `lookup`. Under IPython, this is `%load_ext errdex` with a choice of site.
    """
    import threading

    if site is not None:  # The program may change its folder before it fails.
        site = os.path.realpath(site) if "://" not in os.fspath(site) else os.fspath(site)
    if shell := "IPython" in sys.modules and sys.modules["IPython"].get_ipython():
        notebook.watch(shell, site)
        return
    _sites.append(site)
    if len(_sites) > 1:
        return
    print_error, print_thread_error = sys.excepthook, threading.excepthook

    def on_error(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        print_error(kind, error, trace)
        _answer(error)

    def on_thread_error(failure: ExceptHookArgs) -> None:
        print_thread_error(failure)
        _answer(failure.exc_value)

    sys.excepthook, threading.excepthook = on_error, on_thread_error


def _answer(error: BaseException | None) -> None:
    if not isinstance(error, Exception) or sys.stderr is None:
        return
    try:
        from errdex.integrations.auto_explain import Explainer

        if explanation := Explainer(_sites[-1]).explain(error):
            print(explanation.text, file=sys.stderr, flush=True)
    except (Exception, KeyboardInterrupt):  # Python would print the traceback a second time.
        return
