"""This module passes a job's output on as it arrives, through a pipe or, for a terminal, a pseudo-terminal."""

import os
import select
import subprocess
import termios
import threading
from contextlib import suppress

from errdex.integrations.run.keyboard import OUTPUT_FLAGS, Keyboard
from errdex.match.rules import PATTERNS, Bounds

CHUNK_BYTES = 1 << 16
MOST_BUFFERED_BYTES = 1 << 20
"""No pipe or terminal holds more. What comes after that much is from a process that lives on."""
KEPT_BYTES = Bounds.characters


class Relay(threading.Thread):
    """A job writes to `inlet`, which is a terminal if `target` is one."""

    def __init__(self, target: int) -> None:
        super().__init__(daemon=True)
        self.target = target
        self.is_terminal = os.isatty(target)
        self.outlet, self.inlet = os.openpty() if self.is_terminal else os.pipe()
        self.ended, self.end = os.pipe()
        self.head, self.tail = bytearray(), bytearray()
        self.failure: OSError | None = None
        """Writing to the target failed with this error."""
        self.keyboard: Keyboard | None = None
        if self.is_terminal:
            settings = termios.tcgetattr(target)
            settings[OUTPUT_FLAGS] &= ~termios.OPOST  # The real terminal will turn the line ends.
            termios.tcsetattr(self.inlet, termios.TCSANOW, settings)
            self.resize()
            self.keyboard = Keyboard(target, self.outlet, self.inlet)

    def start(self) -> None:
        super().start()
        if self.keyboard:
            self.keyboard.start()

    def resize(self) -> None:
        if self.is_terminal:
            with suppress(termios.error):  # Either end may have closed.
                termios.tcsetwinsize(self.outlet, termios.tcgetwinsize(self.target))

    def run(self) -> None:
        os.close(self.inlet)
        left = MOST_BUFFERED_BYTES
        # A terminal that nobody holds fails to be read. If the target fails, so will the job's writes.
        with suppress(OSError):
            while True:
                ready, _, _ = select.select([self.outlet, self.ended], [], [])
                if self.outlet not in ready or left < 0:
                    self._hand_over()
                    break
                if not (chunk := os.read(self.outlet, CHUNK_BYTES)):
                    break
                left -= len(chunk) if self.ended in ready else 0
                self.head += chunk[: KEPT_BYTES - len(self.head)]
                self.tail += chunk
                del self.tail[:-KEPT_BYTES]
                self._write(chunk)
        os.close(self.outlet)

    def finish(self) -> tuple[str, str]:
        """Pass on the rest once the job has ended, and return the start and the end of the text that it wrote."""
        if self.keyboard:
            self.keyboard.finish()
        os.close(self.end)
        self.join()
        return _text_of(self.head), _text_of(self.tail)

    def _write(self, chunk: bytes) -> None:
        while chunk:
            try:
                chunk = chunk[os.write(self.target, chunk) :]
            except BlockingIOError:
                select.select([], [self.target], [])
            except OSError as failure:
                self.failure = failure
                raise

    def _hand_over(self) -> None:
        """What the job left running is neither waited for nor cut off from its output."""
        subprocess.Popen(["cat"], stdin=self.outlet, stdout=self.target, stderr=subprocess.DEVNULL)


def _text_of(output: bytearray) -> str:
    """Keep what is text, since one stream may mix encodings and binary data. Of UTF-16, that is its ASCII."""
    return PATTERNS["binary"].sub("", output.decode("utf-8", "replace").replace("\0", ""))
