"""Making data folders and wheels, and running the real command on them."""

import html
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import yaml
from forked import run_forked

from errdex.support.cache import cache_folder

ROOT = Path(__file__).resolve().parents[1]
ERRDEX = [sys.executable, "-m", "errdex"]


def errdex(*arguments, status=0, text=None, fresh=False, **options):
    """With `fresh`, in a new interpreter, which has its own path and order of hashes."""
    words = list(map(str, arguments))
    if fresh:
        run = subprocess.run(
            [*ERRDEX, *words], capture_output=True, encoding="utf-8", input=text, **options
        )
    else:
        run = run_forked(words, text, **options)
    assert status in (None, run.returncode), run.stdout + run.stderr
    assert "errdex/cli" not in run.stderr, "a traceback reached the user"
    return run


def record(error_id="r1", message="Widget {name} is out of stock in this warehouse", **fields):
    return {"id": error_id, "repo": "acme/shop", "slug": error_id, "errorMessage": message} | fields


def symptom(symptom_id="s1", **fields):
    usual = {
        "title": "The total is wrong",
        "diagnostic": {"text": "Print the prices.", "code": "print(prices)"},
        "solutions": ["Count again."],
    }
    return {"id": symptom_id, "repo": "acme/shop", "slug": symptom_id} | usual | fields


def write(folder, files):
    """Write text, bytes, or values as JSON or YAML by the file's name. Gives the folder."""
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if not isinstance(content, str | bytes):
            content = yaml.safe_dump(content) if name.endswith(".yml") else json.dumps(content)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(folder)


def wheel(folder, version, files, package="shop", more=""):
    info = f"{package}-{version}.dist-info"
    metadata = {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {package}\nVersion: {version}\nLicense: MIT\n{more}",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/RECORD": "".join(f"{name},,\n" for name in files),
    }
    path = folder / f"{package}-{version}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in (files | metadata).items():
            archive.writestr(name, content)
    return path


def cached_wheel(version, files, package="shop"):
    """Where the download is not what is tested."""
    folder = cache_folder("wheels")
    wheel(folder, version, files, package).replace(folder / f"{package}-{version}.whl")


def sources(*versions, **fields):
    releases = [{"version": version} for version in versions]
    return {"libraries": [{"package": "shop", "repo": "acme/shop", "releases": releases} | fields]}


def errors_of(site):
    return {
        error["id"]: error for error in json.loads((site / "errors.json").read_bytes())["errors"]
    }


def sitemap_of(site):
    """The addresses in all the files that the sitemap names."""

    def named(file):
        return [each.text for each in ElementTree.parse(site / file).findall(".//{*}loc")]

    return [url for part in named("sitemap.xml") for url in named(part.rpartition("/")[2])]


def follow(site, path):
    """The page that an address leads to, through a redirect if there is one."""
    page = site / path / "index.html"
    target = re.search(r'location\.replace\("(.*?)"', page.read_text())
    return (page.parent / target[1]).resolve() / "index.html" if target else page


def text_of(page):
    article = re.search(r"<article.*</article>", page.read_text(), re.DOTALL)[0]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", article)).split())


def snapshot(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }
