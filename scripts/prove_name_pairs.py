"""Install pairs that do not fit, and see whether the commands that errdex prints mend them.

Usage: python scripts/prove_name_pairs.py [NEIGHBOUR==VERSION...]

Run it with Python 3.11, which has wheels of all these releases. It installs with uv if that is on
PATH, and else with pip, which is much slower.
"""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from packaging.requirements import Requirement

from errdex.match.matcher import Matcher
from errdex.project import Inputs
from errdex.search.files import matcher_for

# A neighbour, the module to import, and a JAX that lacks a name that it needs.
PAIRS = (
    # The neighbour is too old.
    ("chex==0.1.7", "chex", "0.4.30"),
    ("dm-haiku==0.0.9", "haiku", "0.4.30"),
    ("dm-haiku==0.0.13", "haiku", "0.6.2"),
    ("optax==0.1.4", "optax", "0.4.38"),
    ("orbax-checkpoint==0.11.10", "orbax.checkpoint", "0.10.2"),
    ("numpyro==0.20.0", "numpyro", "0.10.2"),
    ("chex==0.1.6", "chex", "0.4.38"),
    ("equinox==0.11.4", "equinox", "0.10.2"),
    ("numpyro==0.15.0", "numpyro", "0.7.2"),
    # The neighbour is too new.
    ("dm-haiku==0.0.17", "haiku", "0.4.30"),
)


def run(*command: str | Path) -> str:
    """What a command says if it fails, and else nothing."""
    done = subprocess.run(command, capture_output=True, text=True)
    return (done.stderr.strip() or f"exit code {done.returncode}") if done.returncode else ""


def install(python: Path, *words: str) -> str:
    if not shutil.which("uv"):
        return run(sys.executable, "-m", "pip", "--python", python, "install", *words)
    wanted = [word for word in words if word != "--upgrade"]
    # pip's --upgrade is for the named packages only, and uv's is for all that they need.
    upgrades = [f"-P{Requirement(word).name}" for word in wanted if "--upgrade" in words]
    return run("uv", "pip", "install", "--python", python, *upgrades, *wanted)


def broken(folder: Path, neighbour: str, jax: str) -> Path:
    """The Python of a fresh environment with the pair, even if the neighbour forbids that JAX."""
    python, pins = folder / "bin" / "python", (f"jax=={jax}", f"jaxlib=={jax}")
    failure = run(sys.executable, "-m", "venv", "--clear", "--without-pip", folder)
    wanted = neighbour, "typing_extensions"  # Old Haiku needs it, and does not say so.
    if not failure and install(python, *wanted, *pins):
        failure = install(python, *wanted) or install(python, *pins)
    if failure:
        sys.exit(failure)
    return python


def prove(matcher: Matcher, folder: Path, neighbour: str, module: str, jax: str) -> int:
    """How many of the commands make the import work."""
    statement = "-c", f"import {module}"
    traceback = run(broken(folder, neighbour, jax), *statement)
    print(f"{neighbour} with jax=={jax}\n  {ending(traceback) or 'is not broken'}", flush=True)
    hits = matcher.match(traceback).hits
    worked = 0
    for command in hits[0].history.commands if hits and hits[0].history else ():
        python = broken(folder, neighbour, jax)
        failure = install(python, *shlex.split(command)[2:]) or run(python, *statement)
        print(f"  {command}\n    {ending(failure) or 'works'}", flush=True)
        worked += not failure
    return worked


def ending(failure: str) -> str:
    """The last frame and the last line."""
    lines = failure.splitlines()
    frames = [line for line in lines if line.startswith('  File "') and "deprecations" not in line]
    return " ".join([*(f.rpartition("site-packages/")[2] for f in frames[-1:]), *lines[-1:]])


def main() -> None:
    pairs = [pair for pair in PAIRS if pair[0] in sys.argv[1:] or not sys.argv[1:]]
    matcher = matcher_for(Inputs().catalog())
    with tempfile.TemporaryDirectory() as scratch:
        # Bytecode outlives each environment there, so the same release is compiled once.
        os.environ["PYTHONPYCACHEPREFIX"] = f"{scratch}/bytecode"
        worked = sum(prove(matcher, Path(scratch, "pair"), *pair) for pair in pairs)
    print(f"{worked} of {2 * len(pairs)} commands worked")
    sys.exit(worked < 2 * len(pairs))


if __name__ == "__main__":
    main()
