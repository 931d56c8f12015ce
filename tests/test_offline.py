"""Lookups where no site is named: tables of wordings, cached catalogs, and edited data."""

import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import ROOT, cached_wheel, errdex, record, sources, wheel, write

from errdex.answer.finder import Finder
from errdex.answer.sources import folder_to_ask

SOLD_OUT = "ValueError: the red ones are all sold out for today"
WIDGET = "Widget 7 is out of stock in this warehouse"
OLD = """
def buy(colour):
    raise ValueError(f"the {colour} ones are all sold out")
def pay():
    raise KeyError("only coins\\tare taken\\n at this \\"till\\" \u2028 now")
"""
NEW = """
import warnings
def buy(colour):
    warnings.warn("buying by colour is on its way out")
    raise ValueError(
        f"the {colour} ones are all sold out for today")
"""
PROJECT = {"mkdocs.yml": "extra: {errdex: {data: data}}"}


@pytest.fixture
def data(index, tmp_path):
    for version, code in (("1.0", OLD), ("2.0", NEW)):
        cached_wheel(version, {"shop/__init__.py": code + "\nsecret = 1"})
    return write(tmp_path / "data", {"sources.yml": sources("1.0", "2.0")})


def store(*options):
    script = [sys.executable, ROOT / "scripts/store_wordings.py", *options]
    return subprocess.run(script, capture_output=True, text=True)


def guide(fix):
    return {"guides/a.yml": record(solutions=[fix])}


def test_a_table_answers_as_a_harvest_does_without_any_wheel(data, tmp_path):
    harvested = errdex("lookup", "--data", data, SOLD_OUT).stdout
    assert "https://github.com/acme/shop/blob/v2.0/shop/__init__.py#L5-L6" in harvested
    assert store().returncode == 0
    assert "raise" not in (data / "wordings/shop.tsv").read_text()
    shutil.rmtree(tmp_path / "cache")
    assert errdex("lookup", "--data", data, SOLD_OUT).stdout == harvested


def test_a_table_of_other_releases_fails_the_check_and_is_not_asked(data):
    write(data, {"sources.yml": sources("1.0")})
    store()
    write(data, {"sources.yml": sources("1.0", "2.0")})
    checked = store("--check")
    assert checked.returncode == 1 and "shop.tsv: is stale" in checked.stderr
    assert Finder(data=[data]).match(SOLD_OUT)[0].wording.endswith("for today")


def test_a_damaged_table_is_named(data):
    store()
    table = data / "wordings/shop.tsv"
    table.write_text(table.read_text()[:-9])
    assert "shop.tsv: is damaged" in errdex("lookup", "--data", data, SOLD_OUT, status=2).stderr


def test_offline_nothing_is_fetched_and_a_later_lookup_lacks_nothing(index, tmp_path):
    wheel(index, "2.0", {"shop/__init__.py": NEW})
    data = write(tmp_path / "data", {"sources.yml": sources("2.0")} | guide("Order more."))
    finder = Finder(data=[data], offline=True)
    assert finder.match(WIDGET) and not finder.match(SOLD_OUT)
    assert not (tmp_path / "cache/wheels").exists()
    assert Finder(data=[data]).match(SOLD_OUT)
    assert Finder(data=[data], offline=True).match(SOLD_OUT)


def test_a_script_without_a_main_guard_runs_once_where_processes_are_spawned(data, tmp_path):
    script = f"""
import multiprocessing, errdex
multiprocessing.set_start_method("spawn", force=True)
print(errdex.lookup({SOLD_OUT!r})[0].confidence)
"""
    write(tmp_path, PROJECT | {"script.py": script})
    assert (
        subprocess.check_output([sys.executable, "script.py"], text=True, timeout=60) == "exact\n"
    )


def test_lookups_at_the_same_time_make_one_catalog(index, tmp_path):
    write(tmp_path / "data", guide("Order one."))
    with ThreadPoolExecutor() as pool:
        runs = pool.map(lambda _: errdex("lookup", "--data", "data", WIDGET, fresh=True), range(3))
    assert sum("Making a catalog" in run.stderr for run in runs) == 1


def test_each_edit_is_answered_and_old_catalogs_go(index, tmp_path):
    for fix in ("Order one.", "Order two.", "Order six."):
        write(tmp_path / "data", guide(fix))
        assert Finder(data=[tmp_path / "data"]).match(WIDGET)[0].fix == fix
    assert len(list(tmp_path.glob("cache/catalogs/*/*"))) == 2
    said = errdex("lookup", "--data", "data", WIDGET)
    assert not said.stderr
    assert said.stdout.endswith("  More    errdex show --data data r1\n")
    assert "not both" in errdex("lookup", "--data", "data", "--site", "a", WIDGET, status=2).stderr


def test_an_edited_table_of_names_is_answered(index, tmp_path):
    data = write(tmp_path / "data", {"sources.yml": sources(names={})} | guide("Order one."))
    for version in ("1.0", "2.0"):
        wheel(index, version, {"shop/__init__.py": "def buy(): ..."})
        errdex("update-names", "--data", data)
        [known] = Finder(data=[data]).matcher.match("shop.buy").names
        assert list(map(list, known.spans)) == [["1.0", version]]


def test_a_projects_site_is_asked_only_until_its_data_changes(index, tmp_path):
    write(tmp_path, PROJECT)
    write(tmp_path / "data", guide("Order one."))
    errdex("build", "--site-url", "https://example.org/")
    assert "https://example.org/errors/" in errdex("lookup", WIDGET).stdout
    write(tmp_path / "data", guide("Order two."))
    said = errdex("lookup", "--json", WIDGET)
    assert json.loads(said.stdout)["matches"][0]["fix"] == "Order two."
    assert "data/guides/a.yml has changed" in said.stderr
    assert "Order one." in errdex("lookup", "--site", "site", WIDGET).stdout


@pytest.mark.parametrize(
    ("own", "is_carried"),
    [
        ({}, True),
        ({"data/a.json": record(), "data/.hidden": ""}, True),
        ({"data/a.json": record(slug="r2")}, False),
        ({"data/more/b.json": record("b")}, False),
        ({"templates/mine.md.j2": ""}, True),
        ({"data/a.json": record()} | PROJECT, False),
    ],
)
def test_a_project_that_changes_nothing_asks_the_carried_catalog(
    index, tmp_path, monkeypatch, own, is_carried
):
    carried = write(tmp_path / "carried", {"data/a.json": record(), "lookup/made": ""})
    (carried / "templates").symlink_to(ROOT / "templates")
    for module in ("data.layers", "answer.sources"):
        monkeypatch.setattr(f"errdex.{module}.CARRIED", carried)
    write(tmp_path, {"mkdocs.yml": "extra: {errdex: }"} | own)
    assert (folder_to_ask((), offline=True) == carried / "lookup") == is_carried
