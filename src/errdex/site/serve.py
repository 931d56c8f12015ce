"""A live preview that redoes only what a change touches."""

import os
import signal
import socket
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from mkdocs.livereload import LiveReloadServer

from errdex.catalog.entry import Catalog, Entry
from errdex.data.layers import layers
from errdex.errors import ErrdexError
from errdex.project import Inputs
from errdex.site.build import SiteBuilder, describe
from errdex.site.config import load_settings
from errdex.site.environment import Templates
from errdex.site.mirror import written_files
from errdex.site.watcher import Watcher
from errdex.support.cache import cache_folder
from errdex.support.files import CARRIED_TEMPLATES
from errdex.support.progress import say

MOST_PROBLEMS_SHOWN = 20


class Preview:
    def __init__(self, inputs: Inputs, folder: Path, address: str, repo: str | None) -> None:
        self.inputs = inputs
        self.address = address
        self.repo = repo
        self.look: object = None
        self.problems: Sequence[str] = ()
        self.entries: dict[str, Entry] = {}
        self.builder = SiteBuilder(folder, load_settings(inputs, address, repo))
        self.exporting = Thread()
        """Writes the files that are not pages, while the changed pages are already served."""
        self.exporting.start()

    def update(self) -> None:
        started = time.monotonic()
        self.exporting.join()
        self.problems = ()
        settings = load_settings(self.inputs, self.address, self.repo)
        if (
            look := (settings, written_files([*layers("templates"), *settings.themes]))
        ) != self.look:
            self.builder.restyle(settings)
            self.look = look
        catalog = self._with_known_entries(self.inputs.catalog())
        self.builder.renderer.render(self.builder.write_markdown(catalog))
        export = partial(self.builder.export, catalog)
        exporting = Thread(target=self.reporting, args=[export], daemon=True)
        exporting.start()
        self.exporting = exporting
        say(f"Serving {describe(catalog)} at {self.address} ({time.monotonic() - started:.1f} s)")

    def sources(self) -> set[Path]:
        """Return the files and folders that the site is made from, as far as they exist now."""
        project = (path for name in ("docs", "templates", "mkdocs.yml") for path in layers(name))
        paths = (*self.inputs.folders, *project, *self.builder.settings.themes)
        return {path for path in paths if path.exists()}

    def _with_known_entries(self, catalog: Catalog) -> Catalog:
        """An unchanged entry stays the same object, which every later step then knows at a glance."""
        self.entries = {
            entry.id: known if (known := self.entries.get(entry.id, entry)) == entry else entry
            for entry in catalog.entries
        }
        return replace(catalog, entries=tuple(self.entries.values()))

    def reporting(self, work: Callable[[], None]) -> None:
        try:
            work()
        except (ErrdexError, OSError) as error:
            self.problems = error.problems if isinstance(error, ErrdexError) else [str(error)]
            say(f"{error}\nThe preview stays as it was.")

    def _awaits_export(self, address: str) -> bool:
        name = address.lstrip("/") + ("index.html" if address.endswith("/") else "")
        is_missing = not os.access(f"{self.builder.site}/{name}", os.F_OK)
        is_poll = name.startswith("livereload/")
        return name in self.builder.exported.hashes or (is_missing and not is_poll)

    def serving(self, application: WSGIApplication) -> WSGIApplication:
        """The same files once they are current, and each page with what stopped the last update."""

        def respond(request: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            if self._awaits_export(request["PATH_INFO"]):
                _answer(application, request)  # It waits for an update, which starts the export.
                self.exporting.join()
            status, headers, body = _answer(application, request)
            if self.problems and headers.get("Content-Type", "").startswith("text/html"):
                notice = Templates(CARRIED_TEMPLATES).render(
                    "problems.html.j2", problems=self.problems[:MOST_PROBLEMS_SHOWN]
                )
                body = body.replace(b"</body>", notice.encode(errors="replace") + b"</body>", 1)
            start_response(status, list((headers | {"Content-Length": str(len(body))}).items()))
            return [body]

        return respond


def _answer(
    application: WSGIApplication, request: WSGIEnvironment
) -> tuple[str, dict[str, str], bytes]:
    opening: list[Any] = []
    body = b"".join(application(request, lambda *given: opening.extend(given)))  # type: ignore[arg-type]
    return opening[0], dict(opening[1]), body


def serve(inputs: Inputs, host: str, port: int, repo: str | None) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the folder is removed.
    _check_free(host, port)
    with ExitStack() as ending:
        folder = ending.enter_context(tempfile.TemporaryDirectory(dir=cache_folder("previews")))
        preview = Preview(inputs, Path(folder), f"http://{host}:{port}/", repo)
        ending.callback(lambda: preview.exporting.join())  # It writes into the folder.
        site = preview.builder.site
        update = partial(preview.reporting, preview.update)
        server = LiveReloadServer(update, host, port, str(site), polling_interval=0.25)
        server.set_app(preview.serving(server.serve_request))
        server.error_handler = lambda code: (
            (site / "404.html").read_bytes() if code == 404 else None
        )
        watcher = Watcher(server, preview.sources, Path(folder, "changed"))
        watcher.start()
        ending.callback(watcher.stop)
        preview.update()
        ending.callback(server.shutdown)
        with suppress(KeyboardInterrupt):
            server.serve()  # type: ignore[no-untyped-call]


def _check_free(host: str, port: int) -> None:
    """The server binds its port only after the first build, which would then be in vain."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise ErrdexError(
            f"Cannot listen on {host}:{port}: {cause}. Choose another --port or --host."
        ) from None
