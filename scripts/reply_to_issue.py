"""Answer a newly opened issue, once, and only on an exact match that has a guide.

Reads ERRDEX_SITE, and GitHub's GITHUB_EVENT_PATH and GITHUB_REPOSITORY. Comments through `gh`.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

MARK = "<!-- errdex reply -->"
OPENING = "An automatic answer, because this issue quotes a known error."


def _lookup(paste: str, *options: str) -> subprocess.CompletedProcess[bytes]:
    command = ["errdex", "lookup", "--only-guided", "--site", os.environ["ERRDEX_SITE"], *options]
    return subprocess.run(
        [sys.executable, "-m", *command],
        input=paste.encode(errors="replace"),
        stdout=subprocess.PIPE,
    )


def _is_known(paste: str) -> bool:
    # A Python that dies exits with 1, as "no match" does. Only printed JSON shows that it did not.
    verdict = _lookup(paste, "--json")
    if not verdict.stdout:
        sys.exit(verdict.returncode or 2)
    return bool(json.loads(verdict.stdout)["matches"])


def main() -> int:
    issue = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())["issue"]
    # A warning counts only by itself, so only where the title quotes it.
    pastes = f"{issue['title']}\n\n{issue.get('body') or ''}", issue["title"]
    if not (paste := next(filter(_is_known, pastes), None)):
        return 0
    found = _lookup(paste, "--format", "reply")
    found.check_returncode()
    where = [str(int(issue["number"])), "--repo", os.environ["GITHUB_REPOSITORY"]]
    earlier = subprocess.check_output(["gh", "issue", "view", *where, "--json", "comments"])
    if not any(MARK in comment["body"] for comment in json.loads(earlier)["comments"]):
        body = f"{MARK}\n{OPENING}\n\n".encode() + found.stdout
        subprocess.run(
            ["gh", "issue", "comment", *where, "--body-file", "-"], input=body, check=True
        )
    return 0


if __name__ == "__main__":
    sys.exit(main())
