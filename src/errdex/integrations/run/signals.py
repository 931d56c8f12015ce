"""This module gets each signal to a job exactly once.

The job stays in our process group, so that it can read the terminal and be suspended. A signal for
the group, such as Ctrl-C, thus reaches it without us, and a second one would cut its clean-up short.
"""

import os
import resource
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

STOPPING = frozenset({signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT})
PASSED_ON = STOPPING | {signal.SIGUSR1, signal.SIGUSR2, signal.SIGALRM, signal.SIGWINCH}


@contextmanager
def caught(inlet: int) -> Iterator[None]:
    """Write each signal's number to a pipe, which wakes its reader whichever thread was interrupted.

    A signal that is ignored, as under `nohup`, stays so for the job.
    """
    os.set_blocking(inlet, False)
    inlet_before = signal.set_wakeup_fd(inlet)
    before = {
        number: signal.signal(number, lambda *_: None)
        for number in PASSED_ON
        if signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        signal.set_wakeup_fd(inlet_before)


class Witness:
    """A witness is an idle process of our group. Nothing else tells whether a signal was for the whole group."""

    def __init__(self) -> None:
        self.process = self._started()

    def got(self, number: int) -> bool:
        """Say whether the witness got a signal. A process with a fatal one pending dies before it can echo."""
        assert self.process.stdin and self.process.stdout
        with suppress(BrokenPipeError):
            self.process.stdin.write(b".")
            if self.process.stdout.read(1):
                return False
        status, self.process = self.process.wait(), self._started()
        return status == -number

    @staticmethod
    def _started() -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            ["/bin/sh", "-c", "ulimit -c 0; exec cat"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={"PATH": os.defpath},
            bufsize=0,
        )

    def dismiss(self) -> None:
        self.process.communicate()


def end_as(status: int) -> NoReturn:
    """Exit with a job's status, or die of its signal: a shell's loop stops only for the latter."""
    if status < 0:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # Ours would replace the job's core file.
        with suppress(OSError):  # SIGKILL has no handler to set.
            signal.signal(-status, signal.SIG_DFL)
        os.kill(os.getpid(), -status)
    sys.exit(status if status >= 0 else 128 - status)  # A container's first process survives that.
