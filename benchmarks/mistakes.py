"""Run realistic programs with one mistake each, and see which fix errdex leads with.

Usage: python -m benchmarks.mistakes [FILE...] [--site DIR] [--show]

A file of `benchmarks/programs/` has a working `program`, and `mistakes`. Each of those replaces the
text `right` by `wrong`, and lists words of which a fitting `fix` has one. What a run printed is cached.
"""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
import yaml

from errdex.answer.finder import Finder
from errdex.answer.match import first_fix
from errdex.answer.text import short_answer
from errdex.data.sources import read_sources
from errdex.support.cache import cache_folder, digest
from errdex.verify.environments import environment, imported, requirements
from errdex.verify.interpreter import Interpreter

ROOT = Path(__file__).parents[1]
SECONDS = 180


def failures(path: Path) -> Iterator[dict[str, Any]]:
    """Yield each mistake of a file with its traceback, which is empty if nothing was raised."""
    text = path.read_text(encoding="utf-8")
    cases = yaml.safe_load(text)
    program = cases["program"]
    codes = [program]
    for each in cases["mistakes"]:
        if program.count(each["right"]) != 1:
            raise click.ClickException(f"{path}: the program must have {each['right']!r} once")
        codes.append(program.replace(each["right"], each["wrong"]))
    files = [cache_folder("mistakes") / f"{digest(code)[:16]}.json" for code in codes]
    if missing := {
        file: code for file, code in zip(files, codes, strict=True) if not file.exists()
    }:
        _run(missing, program)
    working, *failed = (json.loads(file.read_bytes()) for file in files)
    if working["text"]:
        raise click.ClickException(f"{path}: the program itself fails:\n{working['text']}")
    yield from (case | run for case, run in zip(cases["mistakes"], failed, strict=True))


def _run(codes: dict[Path, str], program: str) -> None:
    library = read_sources(ROOT / "data/sources.yml")[0]
    settings = library.verify
    python = environment(requirements(library, settings.releases[-1], with_neighbours=True))
    modules = imported(program, ["jax", *settings.neighbours, *settings.preload], at_once=True)
    with Interpreter(python, settings.environment, modules, SECONDS) as interpreter:
        for file, code in codes.items():
            result = interpreter.run("", code)
            raised = next((each for each in result.said if "Traceback" in each.traceback), None)
            text, variables = (
                (raised.traceback, raised.variables) if raised else (result.failure, ())
            )
            file.write_text(json.dumps({"text": text, "variables": variables}), encoding="utf-8")


def outcome(finder: Finder, case: dict[str, Any], *, is_running: bool) -> tuple[str, str]:
    """Return how a mistake is answered, and the answer's text."""
    result = finder.lookup(case["text"], variables=case["variables"] if is_running else ())
    text = short_answer(finder, result)
    if not result.is_found:
        return "no page", text
    if not ((answer := result.hits[0]).fix or answer.is_computed):
        return "not led", text
    is_right = any(words.lower() in first_fix(answer).lower() for words in case["fix"])
    return "right" if is_right else "led otherwise", text


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--site", default="site", show_default=True)
@click.option("--show", is_flag=True, help="Print the traceback and the answer of each miss.")
def main(files: tuple[Path, ...], site: str, show: bool) -> None:
    finder = Finder(site)
    counts: dict[str, Counter[str]] = {"pasted": Counter(), "running": Counter()}
    for path in files or sorted(ROOT.glob("benchmarks/programs/*.yml")):
        for number, case in enumerate(failures(path), 1):
            if not case["text"]:
                click.echo(f"{path.stem} {number}: raises nothing: {case['mistake']}")
                continue
            for way, count in counts.items():
                verdict, text = outcome(finder, case, is_running=way == "running")
                count[verdict] += 1
            if verdict != "right":
                click.echo(f"{path.stem} {number}: {verdict}: {case['mistake']}")
                click.echo(f"{case['text']}{text}\n\n" * show, nl=False)
    for way, count in counts.items():
        click.echo(f"{way}: {dict(count.most_common())} of {count.total()}")


if __name__ == "__main__":
    main()
