"""Hold the tables of releases to real installs. Nothing here writes to `data/`.

Usage: python -m benchmarks.stacks pairs | tracebacks | environments
"""

import json
import random
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import click

from errdex.answer.finder import Finder
from errdex.data.folder import read_data
from errdex.match.compatibility import Compatibility, compared
from errdex.stacks.clashes import passed_pairs
from errdex.stacks.files import PASSED, Pins, pinned
from errdex.stacks.general import compatibility
from errdex.stacks.runner import Runner, as_installed
from errdex.stacks.tables import Tables, tables_of
from errdex.stacks.trials import Trials, untried
from errdex.support.parallel import workers

DATA = Path(__file__).parents[1] / "data"
MISTAKES = """
import json, traceback
import flax.linen as nn, jax, jax.numpy as jnp, optax
x = jnp.ones(3)
for mistake in (
    lambda: x + jnp.ones(4),
    lambda: x.reshape(2, 2),
    lambda: jax.jit(lambda y: 1 if y[0] else 0)(x),
    lambda: jax.grad(jnp.sin)(x),
    lambda: jax.vmap(jnp.add)(x, jnp.ones(4)),
    lambda: jax.lax.scan(lambda c, y: (c[:1], y), x, x),
    lambda: jax.tree_util.tree_map(jnp.add, [x], (x,)),
    lambda: nn.Dense(2).apply({"params": {}}, x),
    lambda: nn.Dense(2).apply({"params": {"kernel": jnp.ones((4, 2))}}, x),
    lambda: optax.adamw(0.1).update(x, optax.adamw(0.1).init(x)),
):
    try:
        mistake()
    except Exception:
        print(json.dumps(traceback.format_exc()), file=open("outcomes", "a"), flush=True)
"""


@cache
def _tables() -> tuple[Tables, Compatibility, Runner]:
    tables = tables_of(read_data([DATA]))
    if not tables.members:
        raise click.ClickException(f"{DATA} has no stacks")
    return tables, compatibility(tables), Runner(tables.members, replace(tables.files, trials={}))


def _with_needs(package: str, stack: Pins, table: Compatibility) -> dict[str, str]:
    """Return a stack's pins for a package, the core, and all that they require."""
    pins, waiting = {}, [package, table.core]
    while waiting:
        if (name := waiting.pop()) in stack and name not in pins:
            pins[name], own = stack[name], table.packages[name]
            waiting += (
                other for other, needing in own.needs.items() if needing & own.locate(stack[name])
            )
    return pins


@click.group()
def main() -> None:
    pass


@main.command()
@click.option("--count", default=100, show_default=True)
@click.option("--seed", default=1, show_default=True)
def pairs(count: int, seed: int) -> None:
    """Install random pairs of a neighbour and the core that pip allows, and that were never tried."""
    tables, table, runner = _tables()
    declared = untried(tables, ("lacks", "failed"), table.core)
    neighbours = [n for n, p in table.packages.items() if p.kind == "library" and n != table.core]
    trials = {name: Trials(runner, declared, name) for name in neighbours}
    known, chance = passed_pairs(tables.files) | tables.files.trials.keys(), random.Random(seed)
    chosen: dict[tuple[str, str, str], None] = {}
    while len(chosen) < count:
        own = table.packages[chance.choice(neighbours)]
        pair = own.name, chance.choice(own.releases), chance.choice(list(tables.files.stacks))
        if pair not in known and trials[own.name].pins(*pair[1:]):
            chosen[pair] = None
    counts: Counter[str] = Counter()
    with ThreadPoolExecutor(workers()) as pool:
        outcomes = pool.map(lambda pair: trials[pair[0]].passes(*pair[1:]), chosen)
        for (name, release, core), works in zip(chosen, outcomes, strict=True):
            clashing = table.ruled_out(name, table.packages[name].locate(release), table.core)
            fits = not clashing & table.packages[table.core].locate(core)
            verdict = f"{'fits' if fits else 'clashes'} by the tables, and {'works' if works else 'fails'}"
            counts[verdict] += 1
            if fits != works:
                click.echo(f"{name} {release} with {core}: {verdict}")
    click.echo(dict(counts))


@main.command()
@click.option("--site", default="site", show_default=True)
def tracebacks(site: str) -> None:
    """Make ten mistakes on each of ten stacks. Fails if the releases that errdex reads off exclude the true one."""
    tables, table, runner = _tables()
    stacks = [
        each
        for each in tables.files.stacks.values()
        if "flax" in each.pins and each.python in runner.pythons
    ]
    if len(stacks) < 10:
        raise click.ClickException(f"Only {len(stacks)} stacks are for a Python of this machine")
    finder, widths, wrong = Finder(site), dict[str, list[int]](), 0
    for stack in (stacks[n * (len(stacks) - 1) // 9] for n in range(10)):
        resolved = runner.resolve(_with_needs("flax", stack.pins, table), stack.python) or {}
        printed = list(map(json.loads, runner.run(resolved, stack.python, MISTAKES)))
        if len(printed) < 10:
            raise click.ClickException(
                f"Only {len(printed)} mistakes raised on {pinned(stack.pins)}"
            )
        for paste in printed:
            matches = finder.match(as_installed(paste))
            for name, (first, last) in matches[0].releases.items() if matches else ():
                releases = table.packages[name].releases
                widths.setdefault(name, []).append(releases.index(last) - releases.index(first) + 1)
                if compared(first, stack.pins[name]) > 0 or compared(last, stack.pins[name]) < 0:
                    wrong += 1
                    click.echo(f"{name} {stack.pins[name]} was read as {first} to {last}:\n{paste}")
    for name, own in widths.items():
        click.echo(
            f"{name}: read off {len(own)} of 100 tracebacks, to a median of {sorted(own)[len(own) // 2]} releases"
        )
    if wrong or not widths:
        raise click.ClickException(
            f"The true release was excluded {wrong} times, of {sum(map(len, widths.values()))}"
        )


def _cases(chance: random.Random, is_broken: bool) -> Iterator[dict[str, Any]]:
    """Yield stacks with one release changed at random. Only running them says whether they are broken."""
    tables, table, runner = _tables()
    libraries = [n for n, p in table.packages.items() if p.kind == "library"]
    while True:
        stack, package = chance.choice(list(tables.files.stacks.values())), chance.choice(libraries)
        pins = _with_needs(package, stack.pins, table)
        changed = chance.choice([package, package, table.core, *chance.sample(sorted(pins), 2)])
        listed = tables.files.listed[changed]
        if package not in pins or not (
            others := [r for r, each in listed.items() if stack.python in each.pythons]
        ):
            continue
        force = {changed: chance.choice(others)}
        if changed == table.core:
            other = tables.files.stacks.get(force[changed])
            force |= {runner.members.runtime: other.pins[runner.members.runtime]} if other else {}
            if not other or stack.python not in table.pythons_of(
                {n: table.packages[n].releases.index(r) for n, r in force.items()}
            ):
                continue
        # As pip would install it, if it can. Otherwise as if with `--no-deps`.
        resolved = runner.resolve(pins | force, stack.python)
        case = (
            {"install": pinned(pins | force)}
            if resolved
            else {"install": pinned(pins), "force": pinned(force)}
        )
        if not (resolved or is_broken):
            continue
        resolved = resolved or {**(runner.resolve(pins, stack.python) or {}), **force}
        steps = [package] if is_broken else [name for name in libraries if name in resolved]
        if is_broken != all(
            each == PASSED for each in runner.steps(resolved, stack.python, steps).values()
        ):
            program = runner.members.step(package).read_text(encoding="utf-8")
            case["install"] += runner.members.settings.also
            yield {"python": stack.python, **case, "run": program} | (
                {} if is_broken else {"healthy": True}
            )


@main.command()
@click.option("--broken", default=40, show_default=True)
@click.option("--sound", default=20, show_default=True)
@click.option("--seed", default=1, show_default=True)
def environments(broken: int, sound: int, seed: int) -> None:
    """Print random environments as JSON Lines, each with what to install and a program to run."""
    for count, is_broken in ((broken, True), (sound, False)):
        for case in islice(_cases(random.Random(seed + is_broken), is_broken), count):
            click.echo(json.dumps(case))


if __name__ == "__main__":
    main()
