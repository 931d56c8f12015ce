"""A job is one run of a command."""

import os
import signal
import subprocess
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

from errdex.integrations.run.relay import Relay
from errdex.integrations.run.signals import STOPPING, Witness, caught

OUTPUT, ERROR = 1, 2


@dataclass(frozen=True)
class Ending:
    status: int
    """The status is negative if a signal ended the job."""
    text: str
    """The text is the end of standard output, and then of standard error."""
    outputs: Sequence[str]
    """The start and the end of each stream, or all of a short one."""
    was_stopped: bool
    """Somebody asked the job to stop, so its status is no error to explain."""
    write_failure: OSError | None
    """This failure lost some of the job's output. A reader that has left does not count."""

    @property
    def has_failed(self) -> bool:
        return bool(self.status) and not self.was_stopped


def run_job(command: Sequence[str], environment: Mapping[str, str] | None = None) -> Ending:
    """Run a command to its end, or raise `OSError` if it cannot be started."""
    # Two streams with one target share a relay, which keeps their lines in order.
    targets = [ERROR] if os.path.sameopenfile(OUTPUT, ERROR) else [OUTPUT, ERROR]
    relays = [Relay(target) for target in targets]
    signals, inlet = os.pipe()
    with caught(inlet):
        job = subprocess.Popen(
            command,
            stdout=relays[0].inlet,
            stderr=relays[-1].inlet,
            close_fds=False,
            env=environment,
        )
        for relay in relays:
            relay.start()

        def wait() -> None:
            job.wait()
            os.write(inlet, bytes(1))  # No signal has the number 0.

        witness, received = Witness(), set()
        threading.Thread(target=wait, daemon=True).start()
        while number := os.read(signals, 1)[0]:
            received.add(number)
            if number == signal.SIGWINCH:
                for relay in relays:
                    relay.resize()
            if not (witness.got(number) and _is_in_our_group(job)):
                job.send_signal(number)
        witness.dismiss()
    kept = [relay.finish() for relay in relays]
    text, outputs = "\n".join(tail for _, tail in kept), [*dict.fromkeys(chain(*kept))]
    status, was_stopped = job.returncode, bool(STOPPING & {*received, -job.returncode})
    failures = [relay.failure for relay in relays if relay.failure]
    lost = next((each for each in failures if not isinstance(each, BrokenPipeError)), None)
    # The job wrote to us, so it saw no failure, or a broken pipe in place of the real one.
    if failures and status in (0, -signal.SIGPIPE):
        status = 1 if lost else -signal.SIGPIPE
    return Ending(status, text, outputs, was_stopped, lost)


def _is_in_our_group(job: subprocess.Popen[bytes]) -> bool:
    with suppress(ProcessLookupError):
        return os.getpgid(job.pid) == os.getpgrp()
    return True
