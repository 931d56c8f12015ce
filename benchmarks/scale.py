"""Large data sets, made up in ErrLookup's layout: `python -m benchmarks.scale`."""

import json
import random
import re
import shutil
import statistics
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import click

from benchmarks import building, searching
from benchmarks.figures import compare, limit, packed_size
from benchmarks.made_export import write_export
from errdex.data.message import message_template
from errdex.match.typed import typed_words
from tests.serving import chromium, served

ASKED = 20
Record = dict[str, Any]


def measure_build(count: int, folder: Path) -> building.Cost:
    data = write_export(count, folder / "data")
    cost = building.build(folder, folder / "site", folder / "cache", "--data", str(data))
    sizes = [path.stat().st_size for path in (folder / "site").rglob("*") if path.is_file()]
    print(
        f"{count:,} records: {cost.seconds:.0f} s, {cost.cpu_seconds:.0f} s of CPU, "
        f"{cost.memory:.2f} GB of memory; {len(sizes):,} files of {sum(sizes) / 10**6:,.0f} MB",
        flush=True,
    )
    limit("The site, for each record", sum(sizes) / count / 1000, "kB", 30)
    return cost


def some_records(data: Path) -> list[Record]:
    chance = random.Random(0)
    files = chance.choices(sorted(data.glob("repos/*/*.json")), k=ASKED)
    return [chance.choice(json.loads(path.read_bytes())) for path in files]


def printed(record: Record) -> str:
    parts = message_template(record["errorMessage"], record["messagePattern"]).parts
    message = "".join(part if isinstance(part, str) else "item 42" for part in parts)
    return f"{record['errorClass'] or 'error'}: {message}"


def words_of(records: list[Record]) -> list[str]:
    """The commonest, which have the most pages, and some others."""
    counts = Counter(w for r in records for w in re.findall(r"\b[a-z]{4,}\b", printed(r)))
    ranked = [word for word, _ in counts.most_common() if typed_words(word)]
    return ranked[: ASKED // 2] + ranked[-ASKED // 2 :]


def measure_first_answers(site: Path, records: list[Record]) -> None:
    """All that the browser asks for counts, the page and its scripts too."""
    forms = {"paste": list(map(printed, records)), "typed word": words_of(records)}
    with chromium() as browser, served(site) as address:
        for form, texts in forms.items():
            answers = [searching.first_result(browser, address, text) for text in texts]
            sizes = [
                sum(packed_size(file_at(site, name)) for name in names) for _, names in answers
            ]
            print(
                f"First answer to a {form}, median: "
                f"{statistics.median(seconds for seconds, _ in answers):.2f} s "
                f"and {statistics.median(sizes):.0f} kB gzipped"
            )
            limit(f"The same, the most of {len(texts)}", max(sizes), "kB gzipped", 1000)


def file_at(site: Path, address: str) -> Path:
    path = site / address.partition("?")[0]
    return path / "index.html" if path.is_dir() else path


@click.command()
@click.option("--records", default=150_000, show_default=True, help="Its peer has a tenth.")
def main(records: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "made")
        small = measure_build(records // 10, folder)
        shutil.rmtree(folder)
        large = measure_build(records, folder)
        compare("Ten times the records, time", large.seconds, small.seconds, "s", 12)
        compare("Ten times the records, CPU", large.cpu_seconds, small.cpu_seconds, "s", 12)
        limit("Memory", large.memory, "GB", 4)
        measure_first_answers(folder / "site", some_records(folder / "data"))


if __name__ == "__main__":
    main()
