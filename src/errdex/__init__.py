"""errdex: a website with one page for each error that a library can raise.

The names of `__all__`, the IPython extension, the pytest plugin and the `errdex` command are the
public interface. Every module is private.

Importing this loads next to nothing, since programs and pytest do so long before any error.
PYTEST_DONT_REWRITE, or pytest would warn a program that imports errdex first.
"""

from errdex.errors import ErrdexError
from errdex.integrations.notebook import load_ipython_extension, unload_ipython_extension  # noqa: F401
from errdex.integrations.script import install

TYPE_CHECKING = False  # Importing `typing` takes as long as starting Python.
if TYPE_CHECKING:
    from errdex.answer.finder import lookup
    from errdex.answer.match import Match
else:

    def __getattr__(name):
        from importlib import import_module

        if module := {"lookup": "answer.finder", "Match": "answer.match"}.get(name):
            return getattr(import_module(f"errdex.{module}"), name)
        raise AttributeError(f"module 'errdex' has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = ["ErrdexError", "Match", "install", "lookup"]
