"""Pagers and full-screen programs set up the terminal of their output, and may read keys from it.

A job's output is a pseudo-terminal, which no key reaches. While the job has changed its modes, the
real terminal gets the same modes, and keys that nobody reads there are passed on. At all other
times the real terminal is left alone, so what is typed ahead still reaches the shell.
"""

import fcntl
import os
import termios
import threading
import time
from contextlib import suppress
from typing import Any

OUTPUT_FLAGS = 1
IDLE_SECONDS = 0.05
BUSY_SECONDS = 0.001
"""A prompt that follows a pager must find the terminal as it was."""
FIRST_KEY_SECONDS = 0.3
"""A program that reads its standard input has this long to take the first key itself."""
MOST_KEYS = 1024

Modes = list[Any]


def with_other_output(modes: Modes) -> Modes:
    """Toggle output processing, since exactly one of the two terminals must convert the line ends."""
    return [flags ^ termios.OPOST if n == OUTPUT_FLAGS else flags for n, flags in enumerate(modes)]


class Keyboard(threading.Thread):
    def __init__(self, target: int, outlet: int, inlet: int) -> None:
        """`target` is the real terminal. The job writes to `inlet`, which `outlet` controls."""
        super().__init__(daemon=True)
        self.target, self.outlet, self.inlet = target, os.dup(outlet), os.dup(inlet)
        self.usual = termios.tcgetattr(self.inlet)
        self.is_done = threading.Event()

    def run(self) -> None:
        with suppress(OSError, termios.error):  # The terminal is not ours, or has closed.
            while not self.is_done.wait(IDLE_SECONDS):
                if self._wanted_modes():
                    self._serve()

    def finish(self) -> None:
        self.is_done.set()
        self.join()
        os.close(self.inlet)
        os.close(self.outlet)

    def _wanted_modes(self) -> Modes | None:
        modes = termios.tcgetattr(self.inlet)
        if modes == self.usual or self.is_done.is_set() or not self._is_in_foreground():
            return None
        return with_other_output(modes)

    def _is_in_foreground(self) -> bool:
        return os.tcgetpgrp(self.target) == os.getpgrp()

    def _serve(self) -> None:
        before, patience = termios.tcgetattr(self.target), FIRST_KEY_SECONDS
        last_empty = time.monotonic()
        keys = os.open("/dev/tty", os.O_RDONLY | os.O_NONBLOCK)
        try:
            while modes := self._wanted_modes():
                if termios.tcgetattr(self.target) != modes:  # Also after Ctrl-Z and `fg`.
                    termios.tcsetattr(self.target, termios.TCSANOW, modes)
                # A job that leaves the keys passed on unread is busy, or reads elsewhere.
                if not _has_keys(keys) or _has_keys(self.inlet):
                    last_empty = time.monotonic()
                elif time.monotonic() - last_empty > patience:
                    with suppress(BlockingIOError):
                        os.write(self.outlet, os.read(keys, MOST_KEYS))
                    patience = 0
                self.is_done.wait(BUSY_SECONDS)
        finally:
            os.close(keys)
            if self._is_in_foreground():
                termios.tcsetattr(self.target, termios.TCSANOW, before)


def _has_keys(terminal: int) -> bool:
    return any(fcntl.ioctl(terminal, termios.FIONREAD, bytes(4)))
