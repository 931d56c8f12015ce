"""Typed words on a built site, against Pagefind's index of the same pages."""

import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import click
from playwright.sync_api import Browser

from benchmarks.cases import Case, printed, rare_phrases, with_needles
from benchmarks.figures import compare, packed_size
from benchmarks.searching import ASK, path_of
from tests.serving import Line, chromium, served

COLD_QUERIES = 15
PAGEFIND = """async (text) => {
  const started = performance.now();
  const pagefind = await import(new URL("pagefind/pagefind.js", location.href));
  const { results } = await pagefind.search(text);
  const shown = await Promise.all(results.slice(0, 10).map((each) => each.data()));
  return [performance.now() - started, shown.map((each) => new URL(each.url, location.href).href)];
}"""
SCRIPTS = ASK, PAGEFIND
"""Each gives the milliseconds until it has its results with their passages, and their links."""


def with_pagefind(site: Path, folder: Path) -> None:
    """Fill `folder` with links to the site's files, and Pagefind's index of the error pages."""
    for path in site.resolve().iterdir():
        (folder / path.name).symlink_to(path)
    command = [sys.executable, "-m", "pagefind", f"--site={site}", "--glob=errors/*/*/*/*.html"]
    command += "--root-selector=article", f"--output-path={folder / 'pagefind'}"
    subprocess.run(command, check=True, capture_output=True)


def count_right(browser: Browser, address: str, script: str, cases: list[Case], top: int) -> int:
    with browser.new_context() as context:
        page, right = context.new_page(), 0
        page.goto(address)
        for n, (text, pages) in enumerate(cases):
            _, links = page.evaluate(script, text + " " * (n % 2))  # An equal query is ignored.
            right += any(path_of(link, address) in pages for link in links[:top])
        return right


def cold(browser: Browser, address: str, script: str, text: str) -> tuple[float, list[str]]:
    """On a loaded page that has not searched yet: milliseconds to the results, and the files."""
    with browser.new_context() as context:
        page, asked = context.new_page(), list[str]()
        page.goto(address)
        context.on("request", lambda request: asked.append(request.url.removeprefix(address)))
        return page.evaluate(script, text)[0], asked[:]


def measure_cost(browser: Browser, site: Path, texts: list[str]) -> None:
    for name, line in (("", None), (" at 10 Mbit/s and 50 ms", Line(10**7, 0.05))):
        with served(site, line) as address:
            turns = [[cold(browser, address, script, text) for script in SCRIPTS] for text in texts]
        sides = list(zip(*turns, strict=True))
        ours, peer = (statistics.median(time for time, _ in side) for side in sides)
        compare(f"The first typed query{name}", ours, peer, "ms", 1)
    ours, peer = (
        statistics.median(
            sum(packed_size(site / file.partition("?")[0]) for file in files) for _, files in side
        )
        for side in sides
    )
    compare("Scripts and data for it", ours, peer, "kB gzipped", 1)


@click.command()
@click.option("--site", type=Path, default="site", show_default=True, help="A built site.")
@click.option("--queries", type=Path, help='Errors, as JSON Lines of {"text", "needles"}.')
@click.option("--questions", type=Path, multiple=True, help="Questions, in the same form.")
def main(site: Path, queries: Path | None, questions: tuple[Path, ...]) -> None:
    errors = json.loads((site / "errors.json").read_bytes())["errors"]
    root = json.loads((site / "search/start.json").read_bytes())["site"]
    errors = [error | {"url": error["url"].removeprefix(root)} for error in errors]
    phrases = rare_phrases(errors, 50)
    lines = [(text.split("\n")[0], pages) for text, pages in printed(errors, queries, 100)]
    sets = [("Rare phrases", phrases, 10), ("Error lines", lines, 1)]
    sets += [(path.name, with_needles(errors, path), 3) for path in questions]
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        with_pagefind(site, folder := Path(scratch))
        with served(folder) as address:
            for name, cases, top in sets:
                ours, peer = (count_right(browser, address, s, cases, top) for s in SCRIPTS)
                print(
                    f"{name}, in the first {top}: {ours} against {peer} of {len(cases)}", flush=True
                )
        step = len(phrases) // COLD_QUERIES
        measure_cost(browser, folder, [text for text, _ in phrases[::step]])


if __name__ == "__main__":
    main()
