"""This module prints the answer under the traceback of a script."""

import os
import sys

from errdex.integrations import endings, notebook

ANSWERED = "_errdex_answered"
"""This attribute marks an exception, which two hooks may see. A list of them would keep their arrays alive."""

_sites: list[str | None] = []
"""Each call of `install` adds the site that it named. The last one counts."""


def install(site: str | os.PathLike[str] | None = None) -> None:
    """Print the answer under the traceback of each exception that ends a program, a thread or a child process.

    `site` is as for `lookup`. Under IPython, this is `%load_ext errdex` with a choice of site.
    """
    if site is not None:  # The program may change its folder before it fails.
        site = os.path.realpath(site) if "://" not in os.fspath(site) else os.fspath(site)
    if shell := "IPython" in sys.modules and sys.modules["IPython"].get_ipython():
        notebook.watch(shell, site)
        return
    _sites.append(site)
    if len(_sites) == 1:
        endings.watch(answer)
    endings.call_in_children(install, site)


def answer(error: BaseException | None) -> None:
    if not isinstance(error, Exception) or sys.stderr is None or ANSWERED in vars(error):
        return
    vars(error)[ANSWERED] = True
    try:
        from errdex.integrations.auto_explain import Explainer

        if explanation := Explainer(_sites[-1]).explain(error):
            print(explanation.text, file=sys.stderr, flush=True)
    except (Exception, KeyboardInterrupt):  # Python would print the traceback a second time.
        return
