"""Running MkDocs over Markdown pages, in as many processes as there are cores."""

import json
import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Thread
from typing import Any

from errdex.errors import ErrdexError
from errdex.site.mkdocs.shard import Failed, Job, Rendered, run
from errdex.support.parallel import started, workers
from errdex.support.progress import track

PAGES_WORTH_A_PROCESS = 300


class Renderer:
    """Renders pages into one site, and keeps its full-text index whole across partial runs."""

    def __init__(self, site: Path) -> None:
        self.site = site
        self.sections: dict[str, list[Any]] = {}

    def render(
        self,
        config: dict[str, Any],
        pages: Sequence[str],
        meanwhile: Callable[[], None] = lambda: None,
    ) -> None:
        """`meanwhile` runs once the processes have started, since a fork must not catch it midway."""
        ticks, tick = multiprocessing.Pipe(duplex=False)
        with ExitStack() as running:
            with tick:
                works = (partial(run, job, tick) for job in _jobs(config, pages))
                results = [running.enter_context(started(work)) for work in works]
            progress = Thread(target=_show_progress, args=(ticks, len(pages)), daemon=True)
            progress.start()
            meanwhile()
            outcomes = [result() for result in results]
        progress.join()
        if logs := [outcome.log for outcome in outcomes if isinstance(outcome, Failed)]:
            said = dict.fromkeys(line for log in logs for line in log.splitlines() if line.strip())
            raise ErrdexError(*(f"MkDocs: {line}" for line in said))
        self._write_index([outcome for outcome in outcomes if isinstance(outcome, Rendered)])

    def _write_index(self, shares: list[Rendered]) -> None:
        indexes = [json.loads(share.index) for share in shares]
        if indexes[0] is None:
            return
        fresh: dict[str, list[Any]] = {}
        for section in (section for index in indexes for section in index["docs"]):
            fresh.setdefault(section["location"].partition("#")[0], []).append(section)
        self.sections |= fresh
        docs = [
            section
            for url in shares[0].urls
            for section in self.sections.get(url.removeprefix("./"), [])
        ]
        joined = json.dumps(indexes[0] | {"docs": docs}, separators=(",", ":"))
        (self.site / "search" / "search_index.json").write_text(joined, encoding="utf-8")


def _jobs(config: dict[str, Any], pages: Sequence[str]) -> list[Job]:
    count = min(workers(), len(pages) // PAGES_WORTH_A_PROCESS + 1)
    # MkDocs checks anchors within one process, so the pages that people write stay together.
    generated = [page for page in pages if page.startswith(("errors/", "names/", "tags/"))]
    shares = [set(generated[n::count]) for n in range(count)]
    shares[0] |= set(pages) - set(generated)
    config_file = Path("mkdocs.yml").absolute()
    return [Job(config, config_file, frozenset(share), n == 0) for n, share in enumerate(shares)]


def _show_progress(ticks: Connection, total: int) -> None:
    def pages() -> Iterator[bytes]:
        with ticks, suppress(EOFError):
            while True:
                yield ticks.recv_bytes() + ticks.recv_bytes()  # A page ticks twice.

    for _ in track(pages(), "Rendering", total):
        pass
