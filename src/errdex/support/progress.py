"""What the user sees during long work. It all goes to standard error."""

import os
import re
import shlex
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

SECONDS_BETWEEN_LOG_LINES = 3
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Replace the control characters that would command a terminal."""
    return CONTROL.sub("\ufffd", text)


def say(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def command_line(*words: object) -> str:
    """Return an errdex command to paste into a shell. `Inputs.command` adds the data in use."""
    command = ["errdex", *map(str, words)]
    if os.name != "nt":
        return shlex.join(command)
    from subprocess import list2cmdline  # Slow to import.

    return list2cmdline(command)


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def track(items: Iterable[T], label: str, total: int) -> Iterator[T]:
    """Pass `items` through, with a bar on a terminal and a line now and then in a log."""
    if sys.stderr.isatty():
        from tqdm import tqdm  # Slow to import, and a lookup has no use for it.

        yield from tqdm(items, desc=label, total=total, leave=False, delay=0.5, unit="")
        return
    last = time.monotonic()
    for done, item in enumerate(items, 1):
        yield item
        if time.monotonic() - last > SECONDS_BETWEEN_LOG_LINES:
            say(f"{label}: {done:,} of {total:,}")
            last = time.monotonic()
