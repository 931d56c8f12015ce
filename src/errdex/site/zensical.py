"""Running Zensical over the written Markdown."""

import os
import re
import traceback
from importlib.util import find_spec
from pathlib import Path

import click
import yaml

from errdex.errors import ErrdexError
from errdex.site.config import merged
from errdex.site.escape import SEAL
from errdex.site.mkdocs.shard import STILL_SEALED
from errdex.site.sources import SiteSources
from errdex.support.progress import plural, say

REQUIREMENT = "zensical>=0.1.6,<0.2"
COLOUR = re.compile(r"\x1b\[[\d;]*m")


def check_installed() -> None:
    if not find_spec("zensical"):
        raise ErrdexError(
            f"--generator zensical needs the extra `zensical`. `pip install '{REQUIREMENT}'` adds it."
        )


def render_site(sources: SiteSources) -> None:
    """Render every page. This takes over the standard streams, so it needs a process of its own."""
    config, log = sources.folder / "mkdocs.yml", sources.folder / "log"
    folders = {"docs_dir": "docs", "site_dir": "rendered", "theme": {"custom_dir": "theme"}}
    config.write_text(yaml.dump(merged(sources.config, folders), sort_keys=False), "utf-8")
    say(f"Rendering {plural(len(sources.pages), 'page')} with Zensical")
    if not _run(config, log):
        said = COLOUR.sub("", log.read_text("utf-8", errors="replace")).strip()
        raise ErrdexError("Zensical: " + said.replace(f"{sources.folder}{os.sep}", ""))
    # Zensical empties its output folder, so it cannot have the one with the exports.
    _move_into(sources.folder / "rendered", sources.folder / "site")


def _run(config: Path, log: Path) -> bool:
    """Say whether the command succeeded."""
    from zensical.main import cli

    with log.open("w", encoding="utf-8", buffering=1) as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
        try:
            cli(["build", "--config-file", str(config)], standalone_mode=False)
        except (click.ClickException, RuntimeError) as error:
            print(error, file=file)
        except Exception:  # From a project's own extension.
            traceback.print_exc(file=file)
        else:
            return True
    return False


def _move_into(rendered: Path, site: Path) -> None:
    for path in [path for path in rendered.rglob("*") if path.is_file()]:
        if path.suffix == ".html" and SEAL.encode() in path.read_bytes():
            raise ErrdexError(STILL_SEALED)
        target = site / path.relative_to(rendered)
        target.parent.mkdir(parents=True, exist_ok=True)
        path.replace(target)
