"""Running MkDocs over Markdown pages, in as many processes as there are cores."""

import json
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from pathlib import Path
from threading import Thread
from typing import Any

from errdex.errors import ErrdexError
from errdex.site.mkdocs.shard import Failed, Job, Rendered, run
from errdex.support.parallel import process_pool, workers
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
        ticks = self.site.with_name("ticks")
        ticks.write_bytes(b"")
        jobs = _jobs(config, pages)
        with process_pool(len(jobs)) as pool:
            futures = [pool.submit(run, job, ticks) for job in jobs]
            progress = Thread(target=_show_progress, args=(ticks, futures, len(pages)), daemon=True)
            progress.start()
            meanwhile()
            outcomes = [future.result() for future in futures]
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


def _show_progress(ticks: Path, futures: Sequence[Future[Any]], total: int) -> None:
    """The processes append two bytes to `ticks` for each page."""

    def pages() -> Iterator[int]:
        done = 0
        while wait(futures, timeout=0.2).not_done:
            yield from range(done, done := ticks.stat().st_size // 2)

    for _ in track(pages(), "Rendering", total):
        pass
