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


def main() -> int:
    issue = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())["issue"]
    lookup = [sys.executable, "-m", "errdex", "lookup", "--format", "reply", "--only-guided"]
    found = subprocess.run(
        [*lookup, "--site", os.environ["ERRDEX_SITE"]],
        input=f"{issue['title']}\n\n{issue.get('body') or ''}".encode(errors="replace"),
        stdout=subprocess.PIPE,
    )
    if found.returncode:
        return 0 if found.returncode == 1 else found.returncode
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
