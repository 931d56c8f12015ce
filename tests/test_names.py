"""Tables of names: reading releases, the file, and all that is made from it."""

import io
import json
import os
import subprocess
import tarfile
from textwrap import dedent

import pytest
from helpers import ROOT, errdex, record, sources, text_of, wheel, write
from serving import served

from errdex.data.record import Guide
from errdex.data.sources import Library, read_sources
from errdex.packages.archives import Contents, Metadata
from errdex.releases.advice import usable_hint
from errdex.releases.claims import false_claims
from errdex.releases.history import Histories
from errdex.releases.release import release_facts
from errdex.releases.table import read_table, table_text
from errdex.releases.uses import uses
from errdex.verify.environments import environment, requirements

TABLES = Histories({path.stem: path for path in (ROOT / "data/names").glob("*.tsv")})
SHOP = {"package": "shop", "repo": "acme/shop", "deprecationTables": ["_old"]}
SERVES = "\n__getattr__ = serve(__name__, _old)\n"


def facts(code, **others):
    """The facts of a package with this `__init__.py`, each as one line."""
    files = {f"shop/{name}.py": dedent(text).encode() for name, text in others.items()}
    files["shop/__init__.py"] = dedent(code).encode()
    library = Library.model_validate(SHOP | {"names": {"optionCalls": r"\w+_flag"}})
    return {
        " ".join(f).strip()
        for f in release_facts(library, Contents(files, Metadata({})), frozenset())
    }


def test_a_top_level_folder_without_an_init_may_have_other_packages_names():
    files = Contents({"shop/till/__init__.py": b"a = 1"}, Metadata({}))
    found = {
        " ".join(f).strip() for f in release_facts(Library.model_validate(SHOP), files, frozenset())
    }
    assert "dynamic shop" in found and "dynamic shop.till" not in found
    assert "dynamic shop" not in facts("a = 1")


@pytest.mark.parametrize(
    ("code", "true", "false"),
    [
        ("a = b = 1\nc, (d, *e) = f()", ["name shop.b", "name shop.e"], []),
        ("a: int\nb = 1\ndel b", [], ["name shop.a", "name shop.b"]),
        ("if TYPE_CHECKING:\n a = 1\nelse:\n b = 1", ["name shop.b"], ["name shop.a"]),
        ("try:\n a = 1\nexcept E:\n b = 1", ["name shop.a", "name shop.b"], []),
        ("import os\nfrom math import pi as pi", ["incidental shop.os", "name shop.pi"], []),
        ("type A[T] = list[T]\ndef f[T](x: T): ...", ["name shop.A", "takes shop.f x"], []),
        ("def f(a, /, b, *c, d=1, **e): ...", ["takes shop.f b d **"], []),
        ("class A:\n def __init__(self, x): ...", ["takes shop.A x"], []),
        ("class A:\n def __new__(cls, x): ...", ["takes shop.A x"], []),
        ("def f(x): ...\nif on:\n f = traced(f, 'f')", ["takes shop.f x"], []),
        ("def f(x): ...\nf = other(1, f)", ["name shop.f"], ["takes shop.f x"]),
        ("from ._core import buy as get", ["takes shop.get item", "incidental shop._core"], []),
        ("from . import _core\nget = _core.buy", ["takes shop.get item"], ["module shop._core"]),
        ("from ._core import *", ["name shop.buy"], ["name shop.sell", "dynamic shop"]),
        ("from numpy import *", ["dynamic shop"], []),
        ("globals()[name] = 1", ["dynamic shop"], []),
        ("_globals = globals()\nbuild(DESCRIPTOR, _globals)", ["dynamic shop"], []),
        ("build(DESCRIPTOR, 'a_pb2', globals())", ["dynamic shop"], []),
        ("if 'a' in globals(): b = globals()['a']", [], ["dynamic shop"]),
        ("def f():\n raise E('f was removed')\ng = f", ["raises shop.g", "raises shop"], []),
        (
            "def f():\n raise E('It was removed')\ng = 1",
            ["hint shop.f It was removed"],
            ["raises shop"],
        ),
        ("def f():\n raise NotImplementedError", [], ["raises shop.f"]),
        ("sys.modules[__name__] = other", ["dynamic shop"], []),
        ("sys.modules['shop.old'] = other", [], ["dynamic shop"]),
        ("def __getattr__(n):\n return find(n)", ["dynamic shop"], []),
        (
            "def __getattr__(n):\n if n == 'a':\n  return 1\n raise E",
            ["name shop.a"],
            ["dynamic shop"],
        ),
        (
            "def f():\n warn('Use g.', DeprecationWarning)",
            ["warns shop.f", "hint shop.f Use g."],
            [],
        ),
        ("def f(x):\n if x:\n  warn('x is deprecated')", [], ["warns shop.f"]),
        ("def g(x): ...\nf = deprecated(g)", ["warns shop.f", "takes shop.f x"], ["warns shop.g"]),
        ("_old = {'a': ('Use ' 'b.', 1)}" + SERVES, ["warns shop.a", "hint shop.a Use b."], []),
        ("_old = {'a': ('Gone.', None)}" + SERVES, ["hint shop.a Gone."], ["name shop.a"]),
        ("_old = {n: (f'{n} is old', 1) for n in ['a']}" + SERVES, ["hint shop.a a is old"], []),
        ("raise ImportError('Moved.')", ["hint shop Moved."], ["module shop"]),
        ("'''x.bool_flag(\"no\")'''\nx.bool_flag(name='On')", ["option on"], ["option no"]),
    ],
)
def test_what_a_module_has(code, true, false):
    found = facts(code, _core="__all__ = ['buy']\ndef buy(item): ...\ndef sell(): ...")
    assert set(true) <= found
    assert not set(false) & found


@pytest.mark.parametrize(
    ("code", "used"),
    [
        ("shop.a.b()", True),
        ("from shop.a import b", True),
        ("from shop import a as c\nc.b", True),
        ("def f(x: shop.a.b): ...", True),
        ("try:\n shop.a.b\nexcept KeyError:\n pass", True),
        ("if hasattr(shop, 'a'):\n pass\nshop.a.b", True),
        ("from __future__ import annotations\ndef f(x: shop.a.b): ...", False),
        ("def f():\n x: shop.a.b = 1", False),
        ("try:\n shop.a.b\nexcept (KeyError, AttributeError):\n pass", False),
        ("try:\n from shop import a\nexcept ImportError:\n a = None\na.b", False),
        ("if shop.__version__ < '2':\n pass\nelse:\n shop.a.b", False),
        ("OLD = version(shop) < 2\nx = shop.a.b if OLD else 1", False),
        ("hasattr(shop, 'a') and shop.a.b", False),
        ("def f():\n if hasattr(shop, 'c'):\n  return 1\n return shop.a.b", False),
        ("def f(shop):\n shop.a.b", False),
        ("[shop.a.b for shop in shops]", False),
        ("shop.a.b = 1", False),
        ("shop.a = make()\nshop.a.b()", False),
        ("'shop.a.b'  # shop.a.b", False),
    ],
)
def test_which_uses_are_needs(code, used):
    found = uses(f"import shop\n{code}\n".encode(), frozenset(["shop"]))
    assert ("shop.a.b" in {use.path for use in found}) == used


def source_archive(folder, version, files):
    with tarfile.open(folder / f"shop-{version}.tar.gz", "w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(f"shop-{version}/{name}")
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))


@pytest.fixture
def data(index, tmp_path):
    """`shop.old` works in 1.0, warns in 2.0 and is gone in 3.0, as is its replacement."""
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')"
    source_archive(
        index, "1.0", {"setup.py": trap, "shop/__init__.py": f"{trap}\nold = middle = 1"}
    )
    warns = "middle = 1\n_old = {'old': ('shop.old is <b>deprecated. Use shop.middle.', 1)}"
    wheel(index, "2.0", {"shop/__init__.py": warns + SERVES})
    wheel(index, "3.0", {"shop/__init__.py": "newer = 1"})
    wheel(index, "4.0rc1", {"shop/__init__.py": ""})
    wheel(index, "0.1", {"till/__init__.py": "import shop\nshop.old.real"}, "till")
    wheel(index, "0.2", {"till/__init__.py": "import shop\nshop.newer"}, "till")
    listed = sources("2.0", "3.0", names={}, deprecationTables=["_old"])
    till = {"package": "till", "repo": "acme/till", "names": {}, "releases": [{"version": "0.2"}]}
    listed["libraries"].append(till)
    folder = write(tmp_path / "data", {"sources.yml": listed})
    errdex("update-names", "--data", folder)
    return folder


def history(data, package="shop"):
    return Histories({package: data / f"names/{package}.tsv"})[package]


def test_every_release_is_read_and_none_is_run(data, tmp_path):
    shop = history(data)
    assert shop.releases == ("1.0", "2.0", "3.0")
    old = shop.name("shop.old")
    assert (old.spans, old.warns) == ((("1.0", "2.0"),), (("2.0", "2.0"),))
    assert history(data, "till").uses == {
        "shop": (("0.1", "0.2"),),
        "shop.old": (("0.1", "0.1"),),
        "shop.newer": (("0.2", "0.2"),),
    }
    assert not (tmp_path / "ran").exists()


def test_an_update_reads_only_what_is_new_and_equals_a_fresh_table(data, index):
    path = data / "names/shop.tsv"
    before = path.read_text().splitlines()
    wheel(index, "3.1", {"shop/__init__.py": "newer = newest = 1"})
    assert (
        "1 new release of shop" in errdex("add-release", "--data", data, "--package", "shop").stderr
    )
    updated = path.read_text()
    assert set(updated.splitlines()) ^ set(before) == {"release\t3.1", "name\t.newest\t3.1.."}
    errdex("update-names", "--data", data, "--afresh")
    assert path.read_text() == updated


def test_a_release_that_was_withdrawn_is_never_recommended(data, index, tmp_path):
    (index / "shop-2.0-py3-none-any.whl").unlink()
    errdex("update-names", "--data", data)
    write(tmp_path, {"a.py": "from shop import old"})
    run = errdex("names", "a.py", "--with", "shop==3.0", "--data", data, status=1)
    assert "shop 1.0 is the last release that has it." in run.stdout


@pytest.mark.parametrize(
    "text", ["", "errdex-names\t9\n", "errdex-names\t1\nrelease\t1\nname\ta\t2\n"]
)
def test_a_damaged_table_is_named(tmp_path, text):
    write(tmp_path, {"data/names/shop.tsv": text, "a.py": ""})
    run = errdex("names", "a.py", "--with", "shop==1", "--data", "data", status=2)
    assert "shop.tsv: line" in run.stderr


def test_code_is_checked_against_a_release(data, tmp_path):
    code = "import shop\nshop.old\nshop.newer\nshop.nwer\nfrom shop.gone import a\na.b"
    code += "\nfrom shop._src.deep import c\nshop._src.d"
    write(tmp_path, {"app/a.py": code, "app/env/pyvenv.cfg": "", "app/env/b.py": code})
    lines = errdex(
        "names", "app", "--with", "shop==3.0", "--data", data, status=1
    ).stdout.splitlines()
    assert [line.split(" is not")[0] for line in lines] == [
        "app/a.py:2: shop.old",
        "app/a.py:4: shop.nwer",
        "app/a.py:5: shop.gone",
    ]
    assert "shop 2.0" in lines[0]
    assert "shop.middle" not in lines[0]
    assert "Did you mean `newer`?" in lines[1]
    earlier = errdex("names", "app", "--with", "shop==1", "--data", data, status=1)
    assert "added in shop 3.0" in earlier.stdout
    for pin in ("shop", "shop==0.5", "other==1"):
        errdex("names", "app", "--with", pin, "--data", data, status=2)


def test_an_installed_package_is_checked_against_what_lies_beside_it(data, tmp_path):
    files = {"till/__init__.py": "import shop\nshop.old", "fine.py": "import shop\nshop.newer"}
    files["shop-3.0.dist-info/METADATA"] = "Name: shop\nVersion: 3.0\n"
    folder = write(tmp_path / "site-packages", files)
    run = errdex("names", folder / "till", "--data", data, status=1)
    assert "till does without it from 0.2." in run.stdout
    errdex("names", folder / "fine.py", "--data", data)


def guide(text, message="module 'jax' has no attribute 'tree_map'"):
    return record(message=message, documentation=text)


@pytest.mark.parametrize(
    ("text", "is_true"),
    [
        ("JAX 0.6.0 removed it.", True),
        ("JAX 0.5.3 removed it.", False),
        ("`tree_map` was deprecated in JAX 0.4.26 and removed in 0.6.0.", True),
        ("`tree_map` was deprecated in JAX 0.4.25 and removed in 0.6.0.", False),
        ("`xmap` was deleted in JAX 0.4.31, and Flax 0.8.2 dropped it.", True),
        ("Install `jax<0.6`, or `jax==0.5.3`.", True),
        ("Install `jax<0.7`.", False),
        ("JAX 0.5 has none of them.", False),
    ],
)
def test_a_claim_of_a_release_is_held_against_the_table(text, is_true):
    library = Library(package="jax", repo="jax-ml/jax", name="JAX")
    assert any(false_claims(Guide.model_validate(guide(text)), library, TABLES)) != is_true


def test_check_names_the_guide_with_a_false_claim(data):
    wrong = guide("It was removed in 2.0.", "module 'shop' has no attribute 'old'")
    write(data, {"guides/old.yml": wrong})
    assert (
        "old.yml: it says that shop.old went in 2.0"
        in errdex("check", "--data", data, status=1).stderr
    )


def test_a_hint_never_recommends_what_is_gone():
    jax = TABLES["jax"]
    hint = usable_hint(jax, "jax.core.safe_zip", jax.name("jax.core.safe_zip").hint)
    assert (hint.text, hint.outdated) == (
        "jax.core.safe_zip is deprecated.",
        ("jax.util.safe_zip",),
    )
    assert usable_hint(jax, "jax.a", "It is old; use jax.util.safe_zip.").text == "It is old."
    assert "jax.tree.map" in usable_hint(jax, "jax.tree_map", jax.name("jax.tree_map").hint).text


def test_the_pages(data, tmp_path, page, violations):
    errdex("build", "--data", data)
    site = tmp_path / "site"
    error = text_of(next(site.glob("errors/acme/shop/*old*/index.html")))
    assert "works 1.0 warns 2.0 raises from 3.0" in error
    assert "is gone too: shop.middle" in error
    assert "harvested release" not in error
    assert '"location":"names/' not in (site / "search/search_index.json").read_text()
    with served(site) as address:
        page.goto(address)
        page.get_by_role("link", name="Names", exact=True).first.click()
        page.locator(".errdex-modules").get_by_role("link", name="shop", exact=True).click()
        page.get_by_label("Filter these names").fill("NEWE")
        page.wait_for_selector("#old", state="hidden")
        assert page.locator(".errdex-names a:visible").all_inner_texts() == ["newer"]
        page.get_by_label("Filter these names").fill("")
        assert "1.0, warns 2.0, gone from 3.0" in page.inner_text("#old")
        assert "<b>deprecated" in page.inner_text("#old")
        page.select_option("[name=from]", "2.0")
        assert page.inner_text("output") == "1 added, 2 removed"
        page.select_option("[name=show]", "added")
        page.reload()
        page.wait_for_selector("#old", state="hidden")
        assert page.locator(".errdex-names a:visible").all_inner_texts() == ["newer"]
        assert not violations()


def test_a_site_without_tables_has_no_tab_for_them(site):
    assert not (site / "names").exists()
    assert 'href="names/"' not in (site / "index.html").read_text()


@pytest.mark.parametrize("package", sorted(TABLES))
def test_a_committed_table_is_as_errdex_writes_it_and_has_the_pinned_releases(package):
    path = ROOT / f"data/names/{package}.tsv"
    assert table_text(read_table(path)) == path.read_text()
    own = (each for each in read_sources(ROOT / "data/sources.yml") if each.package == package)
    assert all(TABLES[package].release(pin.version) for each in own for pin in each.releases)


REAL_NAMES = """
import importlib, json, sys, warnings
asked, found = json.load(sys.stdin), {}
for path in asked:
    try:
        importlib.import_module(path)
    except Exception:  # It needs a package that is not installed.
        continue
    found[path] = {}
for path, names in found.items():
    for name in {*asked[path], *(n for n in vars(sys.modules[path]) if n[0] != "_")}:
        with warnings.catch_warnings(record=True) as warned:
            warnings.simplefilter("always")
            names[name] = hasattr(sys.modules[path], name) and ("warns" if warned else "works")
print("\\n" + json.dumps(found))
"""


@pytest.mark.parametrize("release", os.environ.get("ERRDEX_REAL_RELEASES", "0.10.2").split())
def test_the_table_agrees_with_real_imports(release):
    jax, library = TABLES["jax"], read_sources(ROOT / "data/sources.yml")[0]
    python = environment(requirements(library, release, with_neighbours=False))
    asked = {
        path: [name for name in module.names if name[0] != "_"]
        for path, module in jax.modules.items()
        if jax.covers(module.spans, release) and not jax.covers(module.dynamic, release)
    }
    run = subprocess.run(
        [python, "-c", REAL_NAMES],
        input=json.dumps(asked),
        capture_output=True,
        text=True,
        check=True,
        env=os.environ | library.verify.environment,
    )
    real = {
        f"{module}.{name}": state
        for module, names in json.loads(run.stdout.splitlines()[-1]).items()
        for name, state in names.items()
        # A submodule is an attribute only once something has imported it.
        if name != "annotations" and (state or not is_submodule(jax, f"{module}.{name}", release))
    }
    wrong = [
        path
        for path, state in real.items()
        if bool(state) != bool((name := jax.name(path)) and jax.covers(name.spans, release))
        or (state == "warns" and not jax.covers(name.warns, release))
    ]
    print(f"{release}: {len(real) - len(wrong)} of {len(real)}; not {wrong}")
    assert len(real) > 5000
    assert len(wrong) < 0.002 * len(real)


def is_submodule(history, path, release):
    return path in history.modules and history.covers(history.modules[path].spans, release)
