"""A small family of packages that really break each other, on a package index of its own."""

import json
import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from helpers import record, wheel, write

UV = str(Path(sys.executable).with_name("uv"))
PYTHON = "{}.{}".format(*sys.version_info)
NEXT_PYTHON = f"3.{sys.version_info[1] + 1}"
SHOP = """import grain
{opening}
class Cart:
    {cart} = 1
def buy(n):
    if n < 0:
        raise ValueError(f"cannot buy {{n}} items, the count is negative")
    return {result}
"""
TILL = """import shop
{opening}
def ring(n):
    return {result} + 0
"""


def shop(version, opening, cart="items", result="n", more=()):
    code = SHOP.format(opening=opening, cart=cart, result=result)
    return "shop", version, code, [f"shoplib=={version}", "grain", *more]


def till(version, opening="", result="shop.buy(n)", needs="shop"):
    return "till", version, TILL.format(opening=opening, result=result), [needs]


RELEASES = [  # In the order of their dates.
    ("grain", "1.0", "def size(): return 1", []),
    ("shoplib", "1.0", "", []),
    till("0.1", "OLD = shop.old"),
    shop("1.0", "old = grain.size()"),
    ("grain", "2.0", "", []),
    ("shoplib", "2.0", "", []),
    shop("2.0", "old = 1\nnew = 2"),
    till("0.2"),
    ("shoplib", "3.0", "", []),
    shop("3.0", "new = 2\n\n\nnewest = 3", cart="goods", result="[n]"),
    till("0.3", result="shop.buy(n)[0]", needs="shop>=3"),
    *(("shop-gpu1", version, "", []) for version in ("2.0", "3.0")),
    ("shop-gpu2", "3.0", "", []),
    ("scales", "1.0", "import shop\nOLD = shop.old", ["shop"]),
    ("oven", "1.0", "", ["shop<3"]),
    ("radio", "1.0", "def play():\n    import shop\n    return shop.buy(1) + 0", []),
]
LATER = [("shoplib", "4.0", "", []), shop("4.0", "latest = 4", cart="goods", result="[n]")]
"""These need the next Python."""
MISSING = [
    "module '{module}' has no attribute '{name}'",
    "'{kind}' object has no attribute '{name}'",
]
DATA = {
    "sources.yml": {
        "libraries": [
            {"package": "shop", "repo": "acme/shop", "name": "Shop", "names": {}}
            | {"companions": ["shoplib"], "releases": [{"version": "1.0"}]},
            {"package": "till", "repo": "acme/till", "name": "Till", "names": {}},
        ]
    },
    "stacks/packages.yml": {
        "core": "shop",
        "page": "misfit",
        "compiled": [{"package": "grain", "repo": "acme/grain"}],
        "plugins": [
            {"title": f"GPU {n}", "packages": [f"shop-gpu{n}"], "extra": f"gpu{n}"}
            | {"bundled": "gpu-kit", "driver": 100 * n, "hints": [f"GPU kit {n}"]}
            for n in (1, 2)
        ],
        "optional": [{"package": "radio", "title": "Radio", "releases": ">=1", "parts": "radio"}],
    },
    "stacks/steps/radio.py": "import radio\nassert radio.play() == 1",
    "stacks/steps/shop.py": "import shop\nassert shop.buy(1)",
    "stacks/steps/till.py": "import till\nassert till.ring(1) == 1",
    "guides/all.json": [
        record("misfit", "These releases do not work together", solutions=["Ask the doctor."]),
        record(
            "missing",
            MISSING[0],
            wordings=MISSING,
            shared=True,
            solutions=["Mend the spelling.", {"fix": "Wake the owl.", "only": {"source": "owl"}}],
        ),
        record("closed", "The till is closed for the night", repo="acme/till"),
        record(
            "runtime",
            "shoplib {found} is too old for this shop, which needs {wanted}",
            installed={"found": "shoplib"},
            solutions=[{"fix": "Move both together.", "install": ["shoplib"]}],
        ),
        record(
            "device",
            "No device was found in any of the usual places",
            solutions=[
                {"fix": "Install `shop[gpu1]`."},
                {
                    "fix": "Old shops have no devices.",
                    "when": {"release": "shop<2"},
                    "install": "shop>=2",
                },
            ],
        ),
    ],
}


def publish(folder, releases, pythons=f">={PYTHON},<={NEXT_PYTHON}.99"):
    """Add wheels to an index, a month apart."""
    for package, version, code, needs in releases:
        module, place = package.replace("-", "_"), folder / package
        place.mkdir(parents=True, exist_ok=True)
        fields = [f"Requires-Python: {pythons}", *(f"Requires-Dist: {each}" for each in needs)]
        files = {f"{module}/__init__.py": code}
        path = wheel(place, version, files, module, "\n".join(fields))
        year, month = divmod(len(list(folder.glob("*/*.whl"))), 12)
        file = {"filename": path.name, "url": path.name, "hashes": {}, "requires-python": pythons}
        file["upload-time"] = f"{2020 + year}-{month + 1:02}-01T00:00:00Z"
        page = place / "index.html"
        known = json.loads(page.read_bytes())["files"] if page.exists() else []
        listing = {"meta": {"api-version": "1.1"}, "name": package, "files": [*known, file]}
        page.write_text(json.dumps(listing))


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = {".html": "application/vnd.pypi.simple.v1+json"}  # noqa: RUF012

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def toy_index(folder):
    """Serve the first releases. Gives the environment variables that point pip and uv there."""
    publish(folder / "index", RELEASES)
    write(folder / "data", DATA)
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(_Handler, directory=folder / "index")
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        others = ("PIP_", "UV_", "VIRTUAL_ENV", "CONDA_PREFIX", "PYTHONPATH")
        yield {name: value for name, value in os.environ.items() if not name.startswith(others)} | {
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_INDEX_URL": address,
            "UV_DEFAULT_INDEX": address,
            "UV_CACHE_DIR": str(folder / "uv"),
            "ERRDEX_CACHE": str(folder / "cache"),
            "PYENV_ROOT": str(folder),
            "PATH": str(Path(sys.executable).parent),
        }
        server.shutdown()


class Venv:
    """A real environment with just these releases, whatever they require."""

    def __init__(self, folder, env, pins):
        self.python, self.env = str(folder / "venv/bin/python"), env
        self.uv("venv", "--clear", "--python", sys.executable, str(folder / "venv"))
        self.install("pip", "install", "--no-deps", *pins.split())

    def uv(self, *words):
        return subprocess.run(
            [UV, *words], env=self.env, check=True, capture_output=True, text=True
        ).stdout

    def install(self, *words):
        return self.uv(*words, "--python", self.python)

    def failure(self, code):
        return subprocess.run([self.python, "-c", code], capture_output=True, text=True).stderr
