"""Run programs under `errdex run --check`, and say in which of them it finds something.

Usage: python -m benchmarks.checks [FILE...] [--site DIR] [--show]

A file is a script, or one of `benchmarks/programs/`, whose working program is run. By default all of
those are, and a finding is then a false alarm. They run on the newest stack that examples run on.
"""

import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import click
import yaml

from errdex.data.sources import read_sources
from errdex.verify.environments import environment, requirements

ROOT = Path(__file__).parents[1]


def checked(path: Path, site: Path) -> subprocess.CompletedProcess[str]:
    library = read_sources(ROOT / "data/sources.yml")[0]
    python = environment(requirements(library, library.verify.releases[-1], with_neighbours=True))
    text = path.read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, f"{path.stem}.py")
        code = yaml.safe_load(text)["program"] if path.suffix == ".yml" else text
        script.write_text(code, encoding="utf-8")
        command = ["run", "--check", "--site", site.resolve(), "--", python, script]
        return subprocess.run(
            [sys.executable, "-m", "errdex", *map(str, command)],
            cwd=folder,
            env=os.environ | library.verify.environment,
            capture_output=True,
            text=True,
        )


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--site", type=click.Path(exists=True, path_type=Path), default="site")
@click.option("--show", is_flag=True, help="Print each finding.")
def main(files: tuple[Path, ...], site: Path, show: bool) -> None:
    files = files or tuple(sorted((ROOT / "benchmarks/programs").glob("*.yml")))
    counts: Counter[str] = Counter()
    for path in files:
        run = checked(path, site)
        counts[outcome := _outcome(run)] += 1
        print(f"{path.name}: {outcome}", run.stderr * (show and outcome != "nothing"), flush=True)
    print(", ".join(f"{outcome}: {count}" for outcome, count in counts.most_common()))


def _outcome(run: subprocess.CompletedProcess[str]) -> str:
    if run.returncode:
        return "stopped"
    if "errdex: found " in run.stderr:
        return "found by a check"
    return "nothing" if "errdex: the checks found nothing." in run.stderr else "a warning"


if __name__ == "__main__":
    main()
