"""The peer: what the obvious script would make of the same records. It is never tuned."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

CONFIG = """\
site_name: stock
theme: {name: material, font: false}
markdown_extensions: [pymdownx.highlight, pymdownx.superfences]
nav: [index.md]
not_in_nav: /errors/
"""
SECTIONS = {
    "documentation": "What it means",
    "solutions": "How to fix it",
    "triggerScenarios": "What triggers it",
    "commonSituations": "Common situations",
    "preventionTips": "Prevention",
}


def markdown(error: dict[str, Any]) -> str:
    message = error["errorMessage"]
    parts = [f"# {' '.join(message.split())[:110]}", f"````text\n{message}\n````"]
    for field, heading in SECTIONS.items():
        if value := error[field]:
            body = value if isinstance(value, str) else "\n".join(f"- {item}" for item in value)
            parts += [f"## {heading}", body]
    if error["exampleFix"]:
        parts += ["## Example", f"````python\n{error['exampleFix']}\n````"]
    if error["sourceCode"]:
        link = f"[{error['filePath']}]({error['githubUrl']})"
        fence = f'````python linenums="{error["sourceCodeStart"]}"'
        parts += ["## Source", link, f"{fence}\n{error['sourceCode']}\n````"]
    if others := error["wordings"][1:]:
        parts += ["## Other wordings", "\n".join(f"- {' '.join(text.split())}" for text in others)]
    return "\n\n".join([*parts, f"Tags: {', '.join(error['tags'])}\n"])


def build_stock(ours: Path, folder: Path) -> None:
    """Build `folder/site` from the records of one of our sites, with pages at the same addresses."""
    for error in json.loads((ours / "errors.json").read_bytes())["errors"]:
        page = folder / "docs" / f"{error['url'].rstrip('/')}.md"
        page.parent.mkdir(parents=True, exist_ok=True)
        page.write_text(markdown(error), encoding="utf-8")
    (folder / "docs/index.md").write_text("# Errors\n", encoding="utf-8")
    (folder / "mkdocs.yml").write_text(CONFIG, encoding="utf-8")
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
