"""Running MkDocs over Markdown pages, in as many processes as there are cores."""

import json
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, wait
from pathlib import Path
from threading import Thread
from typing import Any

from errdex.errors import ErrdexError
from errdex.site.config import merged
from errdex.site.mkdocs.shard import Failed, Job, Rendered, RenderedPage, run
from errdex.site.sources import SiteSources
from errdex.support.parallel import process_pool, workers
from errdex.support.progress import track

PAGES_WORTH_A_PROCESS = 300


class Renderer:
    """Renders the pages that a site lacks or has out of date, and keeps its full-text index whole."""

    def __init__(self, site: Path) -> None:
        self.site = site
        self.shared_digest = ""
        self.pages: dict[str, RenderedPage] = {}
        """Those that the site has, by their Markdown file."""

    def forget_outdated(self, sources: SiteSources) -> None:
        before, self.shared_digest = self.shared_digest, sources.shared_digest()
        self.pages = {
            name: page
            for name, page in self.pages.items()
            if before == self.shared_digest and page.markdown_hash == sources.pages.get(name)
        }

    def render(self, sources: SiteSources) -> None:
        self.forget_outdated(sources)
        pages = sorted(sources.pages.keys() - self.pages.keys())
        ticks = self.site.with_name("ticks")
        ticks.write_bytes(b"")
        count = min(workers(), len(pages) // PAGES_WORTH_A_PROCESS + 1)
        jobs = [job_for(sources, pages[n::count], is_first=n == 0) for n in range(count)]
        with process_pool(count) as pool:
            futures = [pool.submit(run, job, ticks) for job in jobs]
            progress = Thread(target=_show_progress, args=(ticks, futures, len(pages)), daemon=True)
            progress.start()
            outcomes = [future.result() for future in futures]
        progress.join()
        if logs := [outcome.log for outcome in outcomes if isinstance(outcome, Failed)]:
            said = dict.fromkeys(line for log in logs for line in log.splitlines() if line.strip())
            raise ErrdexError(*(f"MkDocs: {line}" for line in said))
        shares = [outcome for outcome in outcomes if isinstance(outcome, Rendered)]
        for share in shares:
            self.pages |= share.pages
        if index := shares[0].index:
            self._write_index(index, shares[0].order)

    def _write_index(self, index: dict[str, Any], order: list[str]) -> None:
        pages = (self.pages[name] for name in order if name in self.pages)
        docs = [section for page in pages for section in page.sections]
        joined = json.dumps(index | {"docs": docs}, separators=(",", ":"))
        (self.site / "search" / "search_index.json").write_text(joined, encoding="utf-8")


def job_for(sources: SiteSources, pages: Sequence[str], is_first: bool) -> Job:
    docs, site, theme = (str(sources.folder / name) for name in ("docs", "site", "theme"))
    folders = {"docs_dir": docs, "site_dir": site, "theme": {"custom_dir": theme}}
    hashes = {name: sources.pages[name] for name in pages}
    return Job(merged(sources.config, folders), Path("mkdocs.yml").absolute(), hashes, is_first)


def _show_progress(ticks: Path, futures: Sequence[Future[Any]], total: int) -> None:
    """The processes append two bytes to `ticks` for each page."""

    def pages() -> Iterator[int]:
        done = 0
        while wait(futures, timeout=0.2).not_done:
            yield from range(done, done := ticks.stat().st_size // 2)

    for _ in track(pages(), "Rendering", total):
        pass
