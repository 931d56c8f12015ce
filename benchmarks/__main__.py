"""Measure, and print each figure beside its peer's and its target."""

import json
import shutil
import statistics
import tempfile
import time
from pathlib import Path

import click

from benchmarks import building, searching
from benchmarks.cases import Case, printed
from benchmarks.figures import compare, limit, packed_size
from benchmarks.stock import build_stock
from errdex.data.sources import read_sources
from errdex.harvest.borrowed import borrowed_licences
from errdex.packages.wheels import fetch_wheel
from errdex.support.cache import cache_folder
from tests.forms import with_footer
from tests.serving import Line, chromium, served

DATA = Path("data").resolve()
WARM_UP = "Attempted boolean conversion of traced array with shape bool"


def measure_search(sites: list[Path], asked: list[Case]) -> None:
    forms = {
        "first lines": [text.split("\n")[0] for text, _ in asked],
        "whole tracebacks": [with_footer(text) for text, _ in asked[:40]],
    }
    median, tail = [], []
    with chromium() as browser:
        for site in sites:
            with served(site) as address:
                for form, texts in forms.items():
                    answers = searching.ask(browser, address, WARM_UP, texts)
                    right = sum(
                        path in urls for (_, path), (_, urls) in zip(answers, asked, strict=False)
                    )
                    print(
                        f"Right page first, {form}, {site.parent.name}: {right} of {len(texts)}",
                        flush=True,
                    )
                    if form == "first lines":
                        times = [milliseconds for milliseconds, _ in answers]
                        median.append(statistics.median(times))
                        tail.append(statistics.quantiles(times, n=20)[-1])
    compare("A later query, median", median[0], median[1], "ms", 1 / 20)
    compare("A later query, 95th percentile", tail[0], tail[1], "ms", 1 / 20)


def measure_first_answer(sites: list[Path], pastes: list[str]) -> None:
    with chromium() as browser:
        for name, line in (("", None), (" at 10 Mbit/s and 50 ms", Line(10**7, 0.05))):
            with served(sites[0], line) as ours, served(sites[1], line) as stock:
                turns = [
                    [searching.first_result(browser, each, WARM_UP)[0] for each in (ours, stock)]
                    for _ in range(4)
                ]
            # The first turn only has the server pack its files.
            first, peer = map(statistics.median, zip(*turns[1:], strict=True))
            compare(f"First result after a cold load{name}", first, peer, "s", 1 / 10)
        with served(sites[0]) as address:
            loads = [searching.first_result(browser, address, paste[:1500])[1] for paste in pastes]
    sizes = [
        sum(packed_size(sites[0] / name) for name in names if name.startswith("search/"))
        for names in loads
    ]
    print(f"Search data before the first answer, median: {statistics.median(sizes):.0f} kB gzipped")
    limit(f"The same, the most of {len(sizes)} pastes", max(sizes), "kB gzipped", 200)


def measure_builds(folder: Path, ours: Path, stock: Path, turns: int) -> float:
    """Build cold, again after a change, warm and stock in turns, and give stock's median time."""
    cache, rebuilt, times = folder / "cache", folder / "rebuilt", []
    project = building.project_with_a_guide(DATA, folder / "project")
    for turn in range(turns):
        for made in (cache, rebuilt, ours, stock.parent):  # Only the rebuild has a site to replace.
            shutil.rmtree(made, ignore_errors=True)
        shutil.copytree(cache_folder("wheels"), cache / "wheels")
        cold = building.build(project, rebuilt, cache).seconds
        building.edit_guide(project / "data", f"Turn {turn}.")
        again, warm = (building.build(project, site, cache).seconds for site in (rebuilt, ours))
        started = time.monotonic()
        build_stock(ours, stock.parent)
        times.append((cold, again, warm, time.monotonic() - started))
        print(
            "Cold, rebuild, warm and stock: {:.0f}, {:.0f}, {:.0f} and {:.0f} s".format(*times[-1]),
            flush=True,
        )
    cold, again, warm, peer = map(statistics.median, zip(*times, strict=True))
    print(f"Cold build: {cold:.3g} s against {peer:.3g}, ratio {cold / peer:.3f}")
    compare("Warm build", warm, peer, "s", 1)
    compare("A rebuild after one changed record", again, peer, "s", 0.4)
    sizes = [path.stat().st_size for path in ours.rglob("*") if path.is_file()]
    differing = building.differing_files(rebuilt, ours)
    limit("Files that differ between it and a fresh build", differing, f"of {len(sizes):,}", 0)
    limit("The whole site", sum(sizes) / 10**6, "MB", 400)
    print(f"Material's index: {packed_size(ours / 'search/search_index.json'):.0f} kB gzipped")
    return float(peer)


@click.command()
@click.option(
    "--queries", type=Path, help='JSON Lines of {"text", "needles"}, in place of made-up values.'
)
@click.option(
    "--part",
    "parts",
    multiple=True,
    type=click.Choice(["serve", "search"]),
    help="Besides the builds, measure only this.",
)
@click.option("--turns", default=3, show_default=True, help="How often each build is timed.")
def main(queries: Path | None, parts: tuple[str, ...], turns: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        cache, ours, stock = folder / "cache", folder / "errdex/site", folder / "stock/site"
        for library in read_sources(DATA / "sources.yml"):
            for pin in library.releases:
                fetch_wheel(library.package, pin)
            borrowed_licences(library)
        peer = measure_builds(folder, ours, stock, turns)
        errors = json.loads((ours / "errors.json").read_bytes())["errors"]
        print(f"{len(errors):,} pages")
        if not parts or "serve" in parts:
            delay = statistics.median(building.preview_delays(DATA, folder, cache))
            compare("A changed guide in the preview", delay, peer, "s", 0.1)
        if not parts or "search" in parts:
            asked = printed(errors, queries, 100)
            measure_first_answer([ours, stock], [text for text, _ in asked[:20]])
            measure_search([ours, stock], asked)


if __name__ == "__main__":
    main()
