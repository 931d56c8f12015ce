"""How long building and previewing take, and how much memory."""

import filecmp
import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

ERRDEX = [sys.executable, "-m", "errdex"]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    """Of all the build's processes. Other work on the machine changes it less than `seconds`."""
    memory: float
    """The most GB that they held together (Linux only)."""


def build(project: Path, site: Path, cache: Path, *options: str) -> Cost:
    started, cpu_before, peak = time.monotonic(), _childrens_cpu(), 0.0
    command = [*ERRDEX, "build", "--site-dir", str(site), *options]
    environment = os.environ | {"ERRDEX_CACHE": str(cache)}
    with subprocess.Popen(
        command, cwd=project, env=environment, stderr=subprocess.DEVNULL
    ) as process:
        while process.poll() is None:
            peak = max(peak, _memory(process.pid))
            with suppress(subprocess.TimeoutExpired):
                process.wait(1)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(time.monotonic() - started, _childrens_cpu() - cpu_before, peak)


def _childrens_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _memory(pid: int) -> float:
    with suppress(OSError, IndexError):
        own = int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 10**6
        lists = Path(f"/proc/{pid}/task").glob("*/children")  # Each thread lists its own.
        children = [child for path in lists for child in path.read_text().split()]
        return own + sum(_memory(int(child)) for child in children)
    return 0


def project_with_a_guide(data: Path, folder: Path) -> Path:
    """Make a project that builds errdex's own site, with a copy of one guide to edit."""
    guide = min(data.glob("guides/*/*.yml"))
    copy = folder / "data" / guide.relative_to(data)
    copy.parent.mkdir(parents=True)
    shutil.copy(guide, copy)
    (folder / "mkdocs.yml").write_text("extra: {errdex: }\n", encoding="utf-8")
    return folder


def edit_guide(data: Path, words: str) -> None:
    """Put some words first in the explanation of one guide."""
    guide, opening = min(data.glob("guides/*/*.yml")), "documentation: >-\n"
    text = guide.read_text(encoding="utf-8")
    guide.write_text(text.replace(opening, f"{opening}  {words}\n"), encoding="utf-8")


def differing_files(one: Path, other: Path) -> int:
    """Count the files that two sites do not both have, with the same bytes."""
    names = {p.relative_to(site) for site in (one, other) for p in site.rglob("*") if p.is_file()}
    same, _, _ = filecmp.cmpfiles(one, other, list(names), shallow=False)
    return len(names) - len(same)


def preview_delays(data: Path, folder: Path, cache: Path) -> list[float]:
    """Seconds from saving a guide until `errdex serve` answers with the change, three times."""
    copy = Path(shutil.copytree(data, folder / "edited"))
    guide = min(copy.glob("guides/*/*.yml"))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address = f"http://127.0.0.1:{port}/errors/jax-ml/jax/{guide.stem}/"
    command = [*ERRDEX, "serve", "--data", str(copy), "--port", str(port)]
    environment = os.environ | {"ERRDEX_CACHE": str(cache)}

    def wait_for(text: str) -> float:
        started = time.monotonic()
        while time.monotonic() - started < 600:
            with suppress(OSError), urllib.request.urlopen(address) as response:
                if text in response.read().decode():
                    return time.monotonic() - started
            time.sleep(0.05)
        raise TimeoutError(f"{address} never showed {text!r}")

    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as server:
        try:
            wait_for("What it means")
            delays = []
            for n in range(3):
                urllib.request.urlopen(f"http://127.0.0.1:{port}/links.tsv").close()  # Until idle.
                time.sleep(3)
                edit_guide(copy, f"Edit{n}.")
                delays.append(wait_for(f"Edit{n}."))
            return delays
        finally:
            server.terminate()
