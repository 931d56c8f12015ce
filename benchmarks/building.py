"""How long building and previewing take, and how much memory."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from pathlib import Path
from typing import Any

ERRDEX = [sys.executable, "-m", "errdex"]


def build(data: Path, site: Path, cache: Path) -> tuple[float, float]:
    """Seconds, and the most GB that the build's processes held together (Linux only)."""
    started, peak = time.monotonic(), 0.0
    command = [*ERRDEX, "build", "--data", str(data), "--site-dir", str(site)]
    environment = os.environ | {"ERRDEX_CACHE": str(cache)}
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, _memory(process.pid))
            with suppress(subprocess.TimeoutExpired):
                process.wait(1)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return time.monotonic() - started, peak


def _memory(pid: int) -> float:
    with suppress(OSError, IndexError):
        own = int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 10**6
        lists = Path(f"/proc/{pid}/task").glob("*/children")  # Each thread lists its own.
        children = [child for path in lists for child in path.read_text().split()]
        return own + sum(_memory(int(child)) for child in children)
    return 0


def preview_delays(data: Path, folder: Path, cache: Path) -> list[float]:
    """Seconds from saving a guide until `errdex serve` answers with the change, three times."""
    copy = Path(shutil.copytree(data, folder / "edited"))
    guide = min(copy.glob("guides/*/*.yml"))
    original = guide.read_text(encoding="utf-8")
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
                time.sleep(3)
                edited = original.replace("documentation: >-\n", f"documentation: >-\n  Edit{n}.\n")
                guide.write_text(edited, encoding="utf-8")
                delays.append(wait_for(f"Edit{n}."))
            return delays
        finally:
            server.terminate()


def write_records(errors: list[dict[str, Any]], count: int, folder: Path) -> Path:
    """Imported records, 500 to a repository, each a real message and excerpt with a real guide."""
    guides = [error for error in errors if error["explained"]]
    advice = ("documentation", "solutions", "exampleFix", "triggerScenarios", "preventionTips")
    folder.mkdir()
    for start in range(0, count, 500):
        records = (
            {
                name: value
                for name, value in errors[n % len(errors)].items()
                if name not in ("wordings", "url")
            }
            | {name: guides[n % len(guides)][name] for name in advice}
            | {"id": f"{n:016x}", "repo": f"owner{start}/library{start}"}
            for n in range(start, start + 500)
        )
        (folder / f"{start}.jsonl").write_text(
            "\n".join(map(json.dumps, records)), encoding="utf-8"
        )
    return folder
