"""The data folders that earlier releases wrote still open, with nothing lost."""

import shutil

from helpers import ROOT, errdex, errors_of, follow, snapshot, text_of, wheel, write

from errdex.data.sources import read_sources
from errdex.harvest import wordings
from errdex.releases.table import read_table, table_text

RELEASED = ROOT / "tests/released"
FIRST_SHOP = """import warnings
def buy(n):
    if n < 0:
        raise ValueError(f"cannot buy {n} items, the count is negative")
    if n > 9:
        warnings.warn("that is a lot of items to carry home", FutureWarning)
    return n
"""


def open_whole(release, tmp_path):
    """Check, verify and build a copy of a release's data, and compare the site with its own."""
    data = shutil.copytree(release / "data", tmp_path / "data")
    errdex("check", "--recorded", "--data", data)
    assert "0 of 0 example runs" in errdex("verify", "--changed", "--data", data).stderr
    errdex("build", "--data", data)
    released, built = errors_of(release / "site"), errors_of(tmp_path / "site")
    assert built.keys() == released.keys()
    assert all(released[name].items() <= built[name].items() for name in released)
    return data, tmp_path / "site"


def test_files_of_the_first_release_open_whole(index, tmp_path):
    wheel(index, "1.0", {"shop/__init__.py": FIRST_SHOP})
    open_whole(RELEASED, tmp_path)


def test_files_of_the_second_release_open_whole(index, tmp_path):
    shutil.copytree(RELEASED / "second/index", index, dirs_exist_ok=True)
    data, site = open_whole(RELEASED / "second", tmp_path)
    assert follow(site, "errors/acme/shop/sold-out") == follow(site, "e/stock")
    assert "removed" in text_of(follow(site, "e/closed"))
    paste = "ValueError: cannot buy -2.5 items, the count is negative"
    assert "Round it" in errdex("lookup", "--site", site, paste).stdout
    write(tmp_path, {"a.py": "import shop\nshop.rent()"})
    assert (
        "shop.rent"
        in errdex("names", "a.py", "--with", "shop==2.0", "--data", data, status=1).stdout
    )
    assert snapshot(data) == snapshot(RELEASED / "second/data")
    errdex(
        "update-names", "--data", data
    )  # It reads the releases again, for the newer kinds of fact.
    old, new = (read_table(each / "names/shop.tsv") for each in (RELEASED / "second/data", data))
    assert (old.format, new.format) == (1, 2) and old.facts().items() <= new.facts().items()
    rows = (data / "links.tsv").read_text()
    errdex("links", "--data", data)
    added = (data / "links.tsv").read_text().removeprefix(rows)
    assert {line[:2] for line in added.splitlines()} == {
        "# "
    }  # That release takes them for comments.


def test_tables_of_the_second_release_are_read_without_a_wheel():
    data = RELEASED / "second/data"
    assert table_text(read_table(data / "names/shop.tsv")) == (data / "names/shop.tsv").read_text()
    [library] = read_sources(data / "sources.yml")
    harvest = wordings.read_table(data / "wordings/shop.tsv", library)
    assert [error.gone for error in harvest.errors] == [False, True, False]
    assert wordings.table_text(library, harvest) == (data / "wordings/shop.tsv").read_text()
