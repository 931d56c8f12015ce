"""Keeping the preview's server watching folders that come and go."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

from mkdocs.livereload import LiveReloadServer

from errdex.errors import ErrdexError

SECONDS_BETWEEN_LOOKS = 1


class Watcher(Thread):
    """The server can watch only what exists, and rebuilds only when a watched file changes.

    So the watcher hands it each new source, and then touches `signal`.
    """

    def __init__(
        self, server: LiveReloadServer, sources: Callable[[], set[Path]], signal: Path
    ) -> None:
        super().__init__(daemon=True)
        self.server, self.sources, self.signal = server, sources, signal
        self.stopped = Event()
        self.watched = sources()
        signal.touch()
        for path in (signal, *self.watched):
            server.watch(str(path))

    def run(self) -> None:
        while not self.stopped.wait(SECONDS_BETWEEN_LOOKS):
            with suppress(ErrdexError, OSError):  # The update reports a broken mkdocs.yml.
                self._follow(self.sources())

    def stop(self) -> None:
        self.stopped.set()
        self.join()

    def _follow(self, sources: set[Path]) -> None:
        for path in self.watched ^ sources:
            (self.server.watch if path in sources else self.server.unwatch)(str(path))
            self.watched ^= {path}
            self.signal.touch()
