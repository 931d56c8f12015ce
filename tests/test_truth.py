"""What a page says of an error's releases, of the way to it and of its licence is true."""

import re

import pytest
from helpers import cached_wheel, errdex, errors_of, follow, record, sources, text_of, write

from errdex.data.licences import licence_name
from errdex.harvest.history import trace_history
from errdex.harvest.package import Package
from errdex.harvest.python import harvest_python
from errdex.harvest.release import Release, ReleaseHarvest
from errdex.project import Inputs

BSD = "Redistribution and use in source and binary forms … endorse or promote …\n"
LONG = "the mesh passed to this function must have {} among its axes, and has none"


def findings(files):
    return harvest_python(
        Package({path: text.encode() for path, text in files.items()}), (), {}, {}
    )


def history(*releases):
    """Each release is a list of `(file, function, message)`. Gives which newest wordings are gone."""
    harvests = []
    for number, raises in enumerate(releases):
        files = {}
        for file, function, message in raises:
            code = f"def {function}(x):\n  if x.{function}{number}: raise OSError(f{message!r})\n"
            files[f"shop/{file}.py"] = files.get(f"shop/{file}.py", "") + code
        harvests.append(ReleaseHarvest(Release("shop", str(number), ""), findings(files), {}, {}))
    return {error.wordings[0]: error.gone for error in trace_history(harvests, ())}


@pytest.mark.parametrize(
    ("olds", "file", "new"),
    [
        (["Found empty item."], "a", "Found empty item"),
        (
            ["axis={x} is out of bounds for this array"],
            "b",
            "Axis {x} is out of bounds for this array",
        ),
        (
            ["{x} has no width to speak of.", "{x} has no height to speak of."],
            "a",
            "{x} has no {x.side} to speak of",
        ),
        (
            ["the type of it must be int. Got {{x.type}}"],
            "b",
            "the type of it must be int. Got {x}",
        ),
        (["unsupported operand for {x}: a list"], "a", "unsupported operand for ==: a list"),
        ([LONG.format("`x`")], "a", LONG.format("x").replace("must have", "must now have")),
    ],
)
def test_an_error_whose_words_live_on_is_one_page(olds, file, new):
    before = [("a", f"old{n}", old) for n, old in enumerate(olds)]
    assert history(before, [(file, "new", new)]) == {new: False}


@pytest.mark.parametrize(
    ("old", "file", "new"),
    [
        ("Unsupported layout.", "b", "Unsupported layout"),
        ("the width must be a positive number", "a", "the height must be a positive number"),
        ("the till cannot be opened on a public holiday", "a", "the till cannot be {x}"),
        ("{x} has no width to speak of", "b", "{x} has no {x.side} to speak of"),
        (LONG.format("rows"), "a", LONG.format("columns")),
    ],
)
def test_a_look_alike_does_not_keep_an_error_alive(old, file, new):
    assert history([("a", "old", old)], [(file, "new", new)]) == {old: True, new: False}


@pytest.mark.parametrize(
    ("body", "conditions", "exits"),
    [
        ("match a, b:\n  case 1, 2 if c: RAISE", ["match a, b: case 1, 2 if c"], []),
        ("match a:\n  case 1: pass\n  case _ if c: RAISE", ["match a: case _ if c"], []),
        ("match a:\n  case 1: pass\n  case b, c: RAISE", ["match a: case b, c"], []),
        (
            "match a, b:\n  case 1, _: pass\n  case _, 2 if c: pass\n  case _, _: RAISE",
            ["match a, b: none of case 1, _; case _, 2 if c"],
            [],
        ),
        ("if a: return\nelif b: return\nRAISE", [], ["if a: return", "elif b: return"]),
        ("if a:\n  if b: return\n  RAISE", ["a"], ["if b: return"]),
        ("for a in b:\n  if a: break\nRAISE", [], []),
        ("for a in b:\n  if a: break\nelse:\n  RAISE", [], ["for a in b: if a: break"]),
        ("for a in b:\n  if a: continue\n  RAISE", [], ["if a: continue"]),
        ("if a:\n  if b: pass\n  else: return\nRAISE", [], ["if a: if not b: return"]),
        ("def g(): return 1\nRAISE", [], []),
    ],
)
def test_the_way_to_a_raise_is_told_whole(body, conditions, exits):
    code = "def f():\n" + re.sub("(?m)^", "  ", body.replace("RAISE", 'raise OSError("it broke")'))
    [site] = findings({"shop/a.py": code + "\n"}).sites
    assert (list(site.conditions), list(site.exits)) == (conditions, exits)


def test_a_page_tells_the_way_and_links_the_nearest_licence(index, tmp_path):
    way = "def f(a):\n  match a:\n    case 1: pass\n    case _:\n      if a < 0: return\n      "
    files = {
        "shop/a.py": way + 'raise OSError("our own")',
        "shop-1.0.dist-info/licenses/LICENSE": "Ours to give.",
        "shop/lent/deep/a.py": 'raise OSError("lent to us")',
        "shop/lent/LICENSE.txt": BSD,
        "shop/lent/deep/license.py": "",
        "shop/odd/a.py": 'raise OSError("oddly licensed")',
    }
    cached_wheel("1.0", files)
    copied = record("copied", filePath="shop/lent/b.py", sourceCode="raise X")
    cached_wheel("2.0", {"cart-2.0.dist-info/COPYING": "Do as you like.\n\n----\nBundled"}, "cart")
    library = sources("1.0", borrowed={"shop/odd": {"package": "cart", "version": "2.0"}})
    errdex("build", "--data", write(tmp_path / "data", {"sources.yml": library, "a.json": copied}))
    site = tmp_path / "site"
    errors = {error["errorMessage"]: error for error in errors_of(site).values()}
    for message, name, text in (
        ("our own", "MIT", "Ours to give."),
        ("lent to us", "BSD-3-Clause", BSD),
        (copied["errorMessage"], "BSD-3-Clause", BSD),
        ("oddly licensed", None, "Do as you like.\n"),
    ):
        error = errors[message]
        page = follow(site, f"e/{error['id']}")
        link, words = re.search('under <a href="(.*?)">(.*?)<', page.read_text()).groups()
        assert words == (f"the {name} licence" if name else "its own licence")
        assert (page.parent / link).resolve() == site / error["sourceLicenceUrl"]
        assert (error["sourceLicence"], (page.parent / link).read_text()) == (name, text)
    said = text_of(follow(site, f"e/{errors['our own']['id']}"))
    assert "when: match a fits none of case 1" in said
    assert "falling through an earlier exit: if a < 0: return" in said


def test_a_checkout_brings_its_own_licence_files(index, tmp_path):
    cached_wheel("1.0", {"shop/a.py": ""})
    files = {
        f"native/{name}/a.cc": f'void f() {{ throw Bad("{name}"); }}' for name in ("own", "lent")
    }
    checkout = write(tmp_path / "git", files | {"LICENSE": "Ours.", "native/lent/LICENSE": BSD})
    data = write(tmp_path / "data", {"sources.yml": sources("1.0", checkout=["native"])})
    entries = Inputs([data], checkout=checkout).catalog().entries
    texts = {entry.wordings[0]: entry.licences[entry.source.path].text for entry in entries}
    assert texts == {"own": "Ours.", "lent": BSD}


def test_a_text_of_several_licences_gets_no_name():
    assert licence_name(BSD.replace("endorse or promote", "")) == "BSD-2-Clause"
    assert licence_name(BSD + "Apache License\n Version 2.0") == ""
