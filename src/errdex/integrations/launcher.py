"""This module runs a script as Python would, after `errdex.install()`."""

import builtins
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType, TracebackType

from errdex.integrations.script import answer, install


def launch(command: list[str]) -> None:
    """Run a script in this process. `command` is its path, and then its arguments."""
    path = Path(command[0]).absolute()
    sys.argv = command
    if not sys.flags.safe_path:
        sys.path[0] = str(path.resolve().parent)
    # `runpy` would take the module back while threads and exit handlers still need it.
    main = sys.modules["__main__"] = ModuleType("__main__")
    loader = SourceFileLoader("__main__", str(path))
    vars(main).update(__file__=str(path), __loader__=loader, __builtins__=builtins)
    install()
    try:
        exec(compile(path.read_bytes(), path, "exec"), vars(main))
    except BaseException as error:
        _print_only(error.__traceback__ and error.__traceback__.tb_next)
        raise


def _print_only(trace: TracebackType | None) -> None:
    """Keep the frames that started the script out of its traceback."""
    print_error = sys.excepthook

    def on_error(kind: type[BaseException], error: BaseException, _: object) -> None:
        print_error(kind, error.with_traceback(trace), trace)
        answer(error)

    sys.excepthook = on_error
