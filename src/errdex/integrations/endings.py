"""This module sees each exception that ends a program, a thread or a child process.

It knows the ways to end, and no framework. No frame of its own appears in a traceback.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Hook = Callable[..., None]


def watch(report: Callable[[BaseException | None], None]) -> None:
    """Call `report` after such an exception was printed. It may get the same one twice, or `None`."""
    import threading
    import traceback
    from multiprocessing import parent_process

    def before_exit(status: object = None) -> None:
        # Hydra prints an error itself, and exits while handling it. A child that does so has
        # sent the error to its parent, as PyTorch's do.
        if status not in (None, 0) and not parent_process():
            report(sys.exception())

    def after_printing(*_: object, **__: object) -> None:
        if sys._getframe(2).f_globals.get("__name__") == "multiprocessing.process":
            report(sys.exception())  # A failed `Process` calls no hook.

    def before_shutdown() -> None:
        # Typer and Rich replace the hook. pytest sets this name too, but to errors that it caught.
        error = getattr(sys, "last_value", None)
        if (trace := getattr(error, "__traceback__", None)) and not trace.tb_frame.f_back:
            report(error)

    _wrap(sys, "excepthook", after=lambda kind, error, trace: report(error))
    _wrap(threading, "excepthook", after=lambda failure: report(failure.exc_value))
    _wrap(sys, "exit", before=before_exit)
    _wrap(traceback, "print_exc", after=after_printing)
    # `atexit` comes after every thread has ended, and too late for the threads that a lookup needs.
    _wrap(threading, "_shutdown", before=before_shutdown)


def _wrap(module: object, name: str, before: Hook | None = None, after: Hook | None = None) -> None:
    """Have hooks called around a module's function, with its arguments."""
    from functools import wraps

    function = getattr(module, name)

    @wraps(function)
    def wrapped(*arguments: object, **options: object) -> None:
        if before:
            before(*arguments, **options)
        try:
            function(*arguments, **options)
        except BaseException as raised:
            raised.__traceback__ = raised.__traceback__ and raised.__traceback__.tb_next
            raise
        if after:
            after(*arguments, **options)

    setattr(module, name, wrapped)


def call_in_children(function: Callable[..., None], *arguments: object) -> None:
    """Have a function called in each child of `multiprocessing` that is not a fork of this process."""
    from multiprocessing import current_process

    # Each new `Process` copies these settings, and is pickled with them.
    current_process()._config["errdex"] = _Call(function, arguments)  # type: ignore[attr-defined]


class _Call:
    """Unpickling this calls the function, and gives a copy for the next generation."""

    def __init__(self, function: Callable[..., None], arguments: tuple[object, ...]) -> None:
        self.function, self.arguments = function, arguments

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.function(*self.arguments)
