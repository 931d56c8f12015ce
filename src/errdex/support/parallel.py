"""Running work on several of the machine's cores."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from errdex.errors import ErrdexError

T = TypeVar("T")
R = TypeVar("R")

MOST_WORKERS = 4  # Each holds a whole release or site in memory.
_is_single = ContextVar("is_single", default=False)


@contextmanager
def single_process() -> Iterator[None]:
    """Within this, `parallel_map` starts no process."""
    before = _is_single.set(True)
    try:
        yield
    finally:
        _is_single.reset(before)


def workers() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_WORKERS)


def parallel_map(work: Callable[[T], R], jobs: Sequence[T]) -> Generator[R, None, None]:
    """Like `map`, in several processes when there are several jobs."""
    count = min(workers(), len(jobs))
    if count < 2 or _is_single.get():
        yield from map(work, jobs)
        return
    with process_pool(count) as pool:
        yield from pool.map(work, jobs)


def in_subprocess(work: Callable[[], R]) -> R:
    """Do some work in a process of its own, whose end gives all its memory back."""
    with process_pool(1) as pool:
        return pool.submit(work).result()


@contextmanager
def process_pool(count: int) -> Iterator[ProcessPoolExecutor]:
    """Its processes end with the block, even in the middle of their work, and with this process."""
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(count, initializer=_start_child) as pool:
        try:
            yield pool
        except BrokenProcessPool:
            raise ErrdexError(
                "A process of errdex was killed, perhaps for lack of memory"
            ) from None
        except BaseException:
            for child in set(multiprocessing.active_children()) - others:
                child.terminate()
            raise


def _start_child() -> None:
    gc.freeze()  # A collection would copy all the memory that a fork shares with its parent.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends its children.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
