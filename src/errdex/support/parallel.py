"""Spreading work over the machine's cores."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from multiprocessing.connection import Connection
from typing import TypeVar

from errdex.errors import ErrdexError

T = TypeVar("T")
R = TypeVar("R")

MOST_WORKERS = 4  # Each holds a whole release or site in memory.
_is_alone = ContextVar("is_alone", default=False)


@contextmanager
def single_process() -> Iterator[None]:
    """Within this, `parallel_map` starts no process."""
    before = _is_alone.set(True)
    try:
        yield
    finally:
        _is_alone.reset(before)


def workers() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_WORKERS)


def parallel_map(work: Callable[[T], R], jobs: Sequence[T]) -> Generator[R, None, None]:
    """Like `map`, in several processes when there are several jobs."""
    count = min(workers(), len(jobs))
    if count < 2 or _is_alone.get():
        yield from map(work, jobs)
        return
    with multiprocessing.Pool(count, _start_child) as pool:
        yield from pool.imap(work, jobs)


def in_subprocess(work: Callable[[], R]) -> R:
    """Do some work in a process of its own, whose end gives all its memory back."""
    with started(work) as result:
        return result()


@contextmanager
def started(work: Callable[[], R]) -> Iterator[Callable[[], R]]:
    """Start a process that ends with the block. Gives a function that waits for its result."""
    receiver, sender = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.Process(target=_report, args=(work, sender))
    child.start()
    sender.close()

    def result() -> R:
        try:
            outcome: R | ErrdexError | OSError = receiver.recv()
        except EOFError:
            child.join()
            raise ErrdexError(f"A process of errdex ended with status {child.exitcode}") from None
        if isinstance(outcome, ErrdexError | OSError):
            raise outcome
        return outcome

    try:
        yield result
    finally:
        child.terminate()
        child.join()


def _report(work: Callable[[], object], sender: Connection) -> None:
    _start_child()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        outcome = work()
    except (ErrdexError, OSError) as error:
        outcome = error
    sender.send(outcome)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _start_child() -> None:
    gc.freeze()  # A collection would copy all the memory that a fork shares with its parent.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends its children.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
