"""errdex as somebody installs it, with no checkout beside it."""

import json
import os
import re
import shutil
import subprocess
import sys

from helpers import ROOT, errors_of, follow, record, write


def test_a_clean_install_from_git_works_in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)

    def run(*command, folder=tmp_path):
        return subprocess.run(
            command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True
        ).stdout

    clone = tmp_path / "clone"
    for name in run(
        "git", "ls-files", "--cached", "--others", "--exclude-standard", folder=ROOT
    ).splitlines():
        if (ROOT / name).exists():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    for command in (
        ["init", "-q"],
        ["add", "."],
        ["-c", "user.name=t", "-c", "user.email=t@example.org", "commit", "-qm", "a"],
    ):
        run("git", *command, folder=clone)
    uv = sys.executable, "-m", "uv", "--quiet"
    run(*uv, "venv", "--python", sys.executable, "env")
    run(
        *uv,
        "pip",
        "install",
        "--python",
        "env",
        "-c",
        ROOT / "constraints.txt",
        f"git+file://{clone}",
    )
    clone = clone.rename(tmp_path / "moved")

    paste = "TypeError: mul got incompatible shapes for broadcasting: (3,), (4,)."
    monkeypatch.setenv("ERRDEX_CACHE", str(tmp_path / "cache"))
    offline = {"PIP_NO_INDEX": "1", "PYTHONPROFILEIMPORTTIME": "1"}
    asked = subprocess.run(
        ["env/bin/errdex", "lookup", "--json", paste],
        env=os.environ | offline,
        capture_output=True,
        text=True,
    )
    [first, *_] = json.loads(asked.stdout)["matches"]
    assert run("../env/bin/errdex", "lookup", "--json", paste, folder=clone) == asked.stdout
    assert not (tmp_path / "cache").exists()
    shutil.rmtree(clone)
    assert not re.findall(r"\| +(yaml|pydantic|jinja2|rich|urllib.request)$", asked.stderr, re.M)
    assert "Before:" in run("env/bin/errdex", "show", first["id"])
    assert (first["confidence"], first["explained"]) == ("exact", True)
    # Our pytest finds the plugin among the installed packages, which have no pytest of their own.
    write(tmp_path, {"test_it.py": f"def test_it(): raise TypeError({paste[11:]!r})"})
    tested = subprocess.run(
        [sys.executable, "-m", "pytest", "--errdex", "test_it.py"],
        env=os.environ | {"PYTHONPATH": str(next(tmp_path.glob("env/lib/*/site-packages")))},
        capture_output=True,
        text=True,
    )
    assert f"errdex show {first['id']}" in tested.stdout
    run("env/bin/errdex", "build", "--no-harvest", "--only", "patrick-kidger/jaxtyping")
    assert sum(error["explained"] for error in errors_of(tmp_path / "site").values()) >= 10
    assert 'href="manual/lookup/"' in (tmp_path / "site/index.html").read_text()
    run("env/bin/errdex", "build", "--data", write(tmp_path / "own", {"a.json": record()}))
    assert list(errors_of(tmp_path / "site")) == ["r1"]

    with_zensical = ["env/bin/errdex", "build", "--data", "own", "--generator", "zensical"]
    [advice] = subprocess.run(with_zensical, capture_output=True, text=True).stderr.splitlines()
    requirement = re.search(r"`pip install '(.*)'`", advice)[1]
    assert f'zensical = ["{requirement}"]' in (ROOT / "pyproject.toml").read_text()
    run(*uv, "pip", "install", "--python", "env", "-c", ROOT / "constraints.txt", requirement)
    run(*with_zensical)
    assert 'content="zensical' in follow(tmp_path / "site", "e/r1").read_text()
