"""Measure, and print each figure beside its peer's and its target."""

import gzip
import json
import random
import shutil
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

import click

from benchmarks import building, searching
from benchmarks.stock import build_stock
from errdex.cache import cache_folder
from errdex.harvest.wheels import fetch_wheel
from errdex.read.sources import read_sources
from errdex.template import Template
from tests.forms import with_footer
from tests.serving import chromium, served

DATA = Path("data").resolve()
WARM_UP = "Attempted boolean conversion of traced array with shape bool"
Errors = list[dict[str, Any]]


def compare(name: str, ours: float, stock: float, unit: str, target: float) -> None:
    verdict = "met" if ours <= target * stock else "MISSED"
    print(
        f"{name}: {ours:.3g} {unit} against {stock:.3g}, ratio {ours / stock:.3f}; target {target:.3g} {verdict}",
        flush=True,
    )


def limit(name: str, value: float, unit: str, target: float) -> None:
    print(
        f"{name}: {value:.3g} {unit}; target {target:g} {'met' if value <= target else 'MISSED'}",
        flush=True,
    )


def cases(errors: Errors, queries: Path | None, count: int) -> list[tuple[str, set[str]]]:
    """Errors as printed, each with the addresses of the pages that are right for it."""

    def plain(text: str) -> str:
        return " ".join(text.replace("{", "").replace("}", "").split())

    chance = random.Random(0)
    if queries is None:
        return [
            (
                f"{error['errorClass']}: "
                + "".join(
                    part if isinstance(part, str) else "(3, 4)"
                    for part in Template.parse(error["wordings"][0]).parts
                ),
                {error["url"]},
            )
            for error in chance.sample(errors, count)
        ]
    held = {error["url"]: "\n".join(map(plain, error["wordings"])) for error in errors}
    return [
        (
            case["text"],
            {
                url
                for url, text in held.items()
                if any(plain(needle) in text for needle in case["needles"])
            },
        )
        for case in map(json.loads, chance.sample(queries.read_text("utf-8").splitlines(), count))
    ]


def measure_search(sites: list[Path], asked: list[tuple[str, set[str]]]) -> None:
    forms = {
        "first lines": [text.split("\n")[0] for text, _ in asked],
        "whole tracebacks": [with_footer(text) for text, _ in asked[:40]],
    }
    cold, median, tail = [], [], []
    with chromium() as browser:
        for site in sites:
            with served(site) as address:
                cold.append(
                    statistics.median(
                        searching.first_result(browser, address, WARM_UP) for _ in range(3)
                    )
                )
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
    compare("First result after a cold load", cold[0], cold[1], "s", 1 / 4)
    compare("A later query, median", median[0], median[1], "ms", 1 / 20)
    compare("A later query, 95th percentile", tail[0], tail[1], "ms", 1 / 20)


def measure_scale(errors: Errors, folder: Path, cache: Path) -> None:
    site = folder / "scaled"
    small, _ = building.build(
        building.write_records(errors, 5000, folder / "5k"), folder / "small", cache
    )
    large, memory = building.build(
        building.write_records(errors, 50_000, folder / "50k"), site, cache
    )
    compare("Building 50,000 records against 5,000", large, small, "s", 12)
    limit("Memory for 50,000 records", memory, "GB", 4)
    with chromium() as browser, served(site) as address:
        print(
            f"First result among 50,000 records: {searching.first_result(browser, address, WARM_UP):.2f} s"
        )


@click.command()
@click.option(
    "--queries", type=Path, help='JSON Lines of {"text", "needles"}, in place of made-up values.'
)
@click.option(
    "--part",
    "parts",
    multiple=True,
    type=click.Choice(["serve", "search", "scale"]),
    help="Besides the builds, measure only this.",
)
def main(queries: Path | None, parts: tuple[str, ...]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        cache, ours, stock = folder / "cache", folder / "errdex/site", folder / "stock/site"
        for library in read_sources(DATA / "sources.yml"):
            for pin in library.releases:
                fetch_wheel(library.package, pin)
        shutil.copytree(cache_folder("wheels"), cache / "wheels")
        cold, _ = building.build(DATA, folder / "cold", cache)
        warm, _ = building.build(DATA, ours, cache)
        started = time.monotonic()
        build_stock(ours, stock.parent)
        peer = time.monotonic() - started
        errors = json.loads((ours / "errors.json").read_bytes())["errors"]
        print(f"{len(errors):,} pages")
        compare("Cold build", cold, peer, "s", 1.5)
        compare("Warm build", warm, peer, "s", 1)
        files = [path.relative_to(ours) for path in ours.rglob("*") if path.is_file()]
        differing = sum(
            (ours / name).read_bytes() != (folder / "cold" / name).read_bytes() for name in files
        )
        limit("Files that differ between the two builds", differing, f"of {len(files):,}", 0)
        limit(
            "The whole site", sum((ours / name).stat().st_size for name in files) / 10**6, "MB", 300
        )
        for name, target in (("search_index.json", 500), ("matcher.json", 450)):
            limit(
                name,
                len(gzip.compress((ours / "search" / name).read_bytes(), 6)) / 1000,
                "kB gzipped",
                target,
            )
        if not parts or "serve" in parts:
            delay = statistics.median(building.preview_delays(DATA, folder, cache))
            compare("A changed guide in the preview", delay, peer, "s", 0.1)
        if not parts or "search" in parts:
            measure_search([ours, stock], cases(errors, queries, 100))
        if not parts or "scale" in parts:
            measure_scale(errors, folder, cache)


if __name__ == "__main__":
    main()
