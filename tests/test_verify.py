"""Examples really run, and a page says "verified" only of what ran."""

import json
import os
import shutil
import subprocess
import time

import pytest
import yaml
from helpers import ERRDEX, ROOT, errdex, errors_of, follow, record, sources, text_of, wheel, write

SHOP = """import warnings
def buy(n):
    if n < 0:
        raise ValueError(f"cannot buy {n} items, the count is negative")
    if n > 9:
        warnings.warn("that is a lot of items to carry home", FutureWarning)
    return n
"""
GONE = 'def rent():\n    raise OSError("renting is closed for the winter")\n'
NEGATIVE = "cannot buy {n} items, the count is negative"


def example(before="shop.buy(-1)", after="assert shop.buy(1) == 1", setup="import shop"):
    return f"{setup}\n# before\n{before}\n# after\n{after}\n"


@pytest.fixture
def data(index, tmp_path, tmp_path_factory, monkeypatch):
    """These tests share their environments, which take longer to make than a test does."""
    monkeypatch.setenv("ERRDEX_CACHE", str(tmp_path_factory.getbasetemp() / "verify-cache"))
    wheel(index, "1.0", {"shop/__init__.py": SHOP + GONE})
    wheel(index, "2.0", {"shop/__init__.py": SHOP})
    return write(tmp_path / "data", {"sources.yml": sources("1.0", "2.0")})


def test_a_pass_marks_the_page_until_the_example_is_edited(data, tmp_path):
    write(
        data,
        {
            "guides/a.yml": record(
                "a", NEGATIVE, exampleFix=example(), solutions=["Use `shop.buy`."]
            ),
            "guides/b.yml": record(
                "b", "that is a lot of items to carry home", exampleFix=example("shop.buy(10)")
            ),
            "guides/c.yml": record(
                "c", "renting is closed for the winter", exampleFix=example("shop.rent()")
            ),
            "guides/d.yml": record(
                "d", "the truck is on fire", exampleFix=example("1 / 0"), needs="a truck"
            ),
            "e.json": record(
                "e", "imported", exampleFix=example(f"open({str(tmp_path / 'ran')!r}, 'w')")
            ),
        },
    )
    errdex("verify", "--data", data)
    errdex("build", "--data", data)
    site = tmp_path / "site"
    assert {name: error["verifiedOn"] for name, error in errors_of(site).items()} == {
        "a": ["2.0"],
        "b": ["2.0"],
        "c": ["1.0"],
        "d": [],
        "e": [],
    }
    assert "verified on shop 2.0" in text_of(follow(site, "e/a"))
    assert "ValueError: cannot buy -1 items" in text_of(follow(site, "e/a"))
    assert "not run, because this error takes a truck" in text_of(follow(site, "e/d"))
    assert not (tmp_path / "ran").exists()
    write(data, {"guides/a.yml": record("a", NEGATIVE, exampleFix=example("shop.buy(-2)"))})
    errdex("build", "--data", data)
    assert errors_of(site)["a"]["verifiedOn"] == []
    assert "1 of 1 example run passed" in errdex("verify", "--data", data, "--changed").stderr


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"exampleFix": example("shop.buy(1)")}, "raised nothing"),
        ({"exampleFix": example("shop.buy(10)")}, "gave FutureWarning"),
        (
            {"exampleFix": example("{}['cannot buy 1 items, the count is negative']")},
            "class is ValueError",
        ),
        ({"exampleFix": example(setup="import shop; shop.buy(-1)")}, "the set-up raised"),
        ({"exampleFix": example(after="assert True")}, "asserts its result"),
        ({"exampleFix": example(after="assert shop.buy(1) is not None")}, "asserts its result"),
        ({"exampleFix": example(after="def f(): assert shop.buy(1) == 1")}, "outside any function"),
        ({"exampleFix": example(after="assert shop.buy(1) == 2")}, "AssertionError"),
        ({"exampleFix": example(after="assert shop.buy(10)")}, "must run clean"),
        (
            {"exampleFix": example(after="import sys; sys.exit(0); assert shop.buy(1)")},
            "SystemExit",
        ),
        ({"exampleFix": example("import time; time.sleep(99)")}, "longer than the limit"),
        ({"exampleFix": example(), "solutions": ["Call `shop.refund`."]}, "recommends shop.refund"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_example_fails_with_its_reason(data, fields, problem):
    write(data, {"guides/a.yml": record("a", NEGATIVE, **fields)})
    limit = ("--timeout", "1") if "limit" in problem else ()
    assert problem in errdex("verify", "--data", data, *limit, status=1).stderr
    assert (
        json.loads((data / "verified.json").read_text())["examples"]["a"]["2.0"]["passed"] is False
    )


def solution(count, when=None, **fields):
    code = example(f"shop.buy({count})")
    return {"cause": f"It was {count}.", "fix": "Buy more.", "when": when, "example": code} | fields


def test_each_solution_is_verified_by_itself_and_must_be_the_one_chosen(data, tmp_path):
    solutions = [
        solution(-1),
        solution(-1.5, {"value": "n", "holds": "float"}),
        solution(-2, {"text": "seven"}),
        solution(-2.5),
        solution(-3, needs="a truck"),
    ]
    write(data, {"guides/a.yml": record("a", NEGATIVE, solutions=solutions)})
    said = errdex("verify", "--data", data, status=1).stderr
    assert "2 of 4 example runs passed" in said
    assert "solution 3 on 2.0" in said and "`when` does not fit" in said
    assert "solution 4 on 2.0" in said and "chooses solution 2" in said
    errdex("build", "--data", data)
    page, error = text_of(follow(tmp_path / "site", "e/a")), errors_of(tmp_path / "site")["a"]
    assert page.count("Buy more. verified on shop 2.0") == 2
    assert page.count("Buy more. not run") == 3
    assert "verified fix" in page
    write(data, {"guides/a.yml": record("a", NEGATIVE, solutions=["Wait.", solution(-1)])})
    errdex("verify", "--data", data)
    errdex("build", "--data", data)
    page = text_of(follow(tmp_path / "site", "e/a"))
    assert "first fix not run" in page and "verified fix" not in page
    assert error["solutions"][0] == "It was -1. Buy more."
    assert error["exampleFix"] == solutions[0]["example"]


def test_a_test_on_a_hole_that_no_wording_has_is_refused(data):
    wrong = solution(-1, {"value": "count", "holds": "float"})
    write(data, {"guides/a.yml": record("a", NEGATIVE, solutions=[wrong])})
    said = errdex("check", "--data", data, status=1).stderr
    assert "a.yml: when: no wording has a hole 'count'" in said


def test_examples_use_neighbours_and_several_processes_and_outlive_a_missing_release(data, index):
    wheel(index, "3.0", {"cart/__init__.py": "SIZE = 1"}, "cart")
    settings = {"neighbours": ["cart"], "stacks": [["shop==2.0", "cart==3.0"]]}
    by_rank = example("shop.buy(-int(os.environ['RANK']))", setup="import os, shop")
    solutions = [
        solution(-1, example=example("shop.buy(-cart.SIZE)", setup="import cart, shop")),
        solution(-1, example=by_rank, processes=2),
        solution(-1, runOn=["9.0"]),
    ]
    write(
        data,
        {
            "sources.yml": sources("1.0", "2.0", verify=settings),
            "guides/a.yml": record("a", NEGATIVE, solutions=solutions),
        },
    )
    said = errdex("verify", "--data", data, status=1).stderr
    assert "2 of 3 example runs passed" in said
    assert "Could not install shop==9.0" in said


def test_killing_verify_ends_the_running_example(data, tmp_path):
    mark = tmp_path / "pid"
    code = f"import os, time; open({str(mark)!r}, 'w').write(str(os.getpid())); time.sleep(99)"
    write(data, {"guides/a.yml": record("a", NEGATIVE, exampleFix=example(code))})

    def wait_until(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.05)

    def has_ended():
        try:
            os.kill(int(mark.read_text()), 0)
        except ProcessLookupError:
            return True

    with subprocess.Popen(
        [*ERRDEX, "verify", "--data", data], stderr=subprocess.DEVNULL
    ) as process:
        wait_until(lambda: mark.exists() and mark.read_text())
        process.kill()
    wait_until(has_ended)


def test_new_starts_a_guide_that_keeps_the_pages_address(data, tmp_path):
    paste = "ValueError: cannot buy -3 items, the count is negative"
    path = tmp_path / errdex("new", paste, "--data", data).stdout.strip()
    draft = yaml.safe_load(path.read_text())
    assert (draft["errorMessage"], draft["slug"]) == (
        NEGATIVE,
        f"cannot-buy-items-the-count-is-negative-{draft['id'][:6]}",
    )
    assert "3 error pages, 0 explained" in errdex("check", "--data", data).stderr
    assert "has a guide already" in errdex("new", paste, "--data", data, status=1).stderr
    assert "No page matches" in errdex("new", "zzz", "--data", data, status=1).stderr


def test_a_guide_of_ours_passes_on_real_jax(tmp_path):
    """Its first example. Some others install all of JAX's neighbours, so `.ci/run` has them."""
    shutil.copy(ROOT / "data/sources.yml", tmp_path)
    path = ROOT / "data/guides/tracers/boolean-conversion-of-a-tracer.yml"
    guide = yaml.safe_load(path.read_text())
    write(tmp_path, {"guides/a.yml": guide | {"solutions": guide["solutions"][:1]}})
    errdex("verify", "--data", tmp_path, "--no-harvest", "--release", "0.10.2")
    outcomes = json.loads((tmp_path / "verified.json").read_text())["examples"].values()
    assert {each["0.10.2"]["printed"][:44] for each in outcomes} == {
        "TracerBoolConversionError: Attempted boolean"
    }
