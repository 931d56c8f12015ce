"""What web search engines are offered, and that a group's address outlives its errors."""

import pytest
from helpers import errdex, follow, record, sitemap_of, text_of, write

from errdex.project import Inputs
from errdex.site import build, sitemap
from errdex.site.config import load_settings

ADDRESS = "https://example.org/"
BUILD = ("build", "--data", "data", "--site-url", ADDRESS)
FIX = {"solutions": ["Restock."]}
NOINDEX = '<meta name="robots" content="noindex">'


def test_of_near_duplicates_only_the_fullest_is_advertised():
    records = [
        record("bare", "Nobody explained this"),
        record("fixed", "No shelf {a}", **FIX),
        record("wordy", "no shelf: %s!", documentation="Long. " * 99),
        record("elsewhere", "No shelf {a}", repo="acme/depot", **FIX),
        record("coded", "No shelf {b}", errorCode="E1", documentation="Why.", **FIX),
        record("same-code", "Other words", errorCode="E1", **FIX),
    ]
    guides = [record(n, f"Use x {op} 1", **FIX) for n, op in (("add", "+="), ("sub", "-="))]
    catalog = Inputs([write("data", {"a.json": records, "guides/a.json": guides})]).catalog()
    assert catalog.advertised == {"fixed", "elsewhere", "coded", "add", "sub"}


def test_a_librarys_pages_end_their_title_in_its_name(tmp_path):
    named = {"libraries": [{"package": "shop", "repo": "acme/shop", "name": "Shop"}]}
    write("data", {"sources.yml": named, "a.json": record(errorClass="KeyError")})
    errdex(*BUILD, "--no-harvest")
    title = "<title>KeyError: Widget … is out of stock in this warehouse - Shop</title>"
    assert title in follow(tmp_path / "site", "e/r1").read_text()
    assert "<title>acme/shop - Shop<" in follow(tmp_path / "site", "errors/acme/shop").read_text()


def test_a_long_sitemap_is_split(tmp_path, monkeypatch):
    monkeypatch.setattr(sitemap, "MOST_ADDRESSES", 4)
    records = [record(f"r{n}", f"Shelf {n} fell", **FIX) for n in range(5)]
    inputs = Inputs([write("data", {"a.json": records})])
    build.build_site(inputs, load_settings(inputs, ADDRESS, None), site := tmp_path / "site")
    parts = sorted(site.glob("sitemap-?.xml"))
    assert [part.read_text().count("<loc>") for part in parts] == [4, 4, 1]
    assert len(set(sitemap_of(site))) == 10


@pytest.mark.parametrize(
    ("given", "tags"), [("Stock, retail,", ("stock", "retail")), (["a,b"], ("a,b",))]
)
def test_tags_in_one_text_are_split_at_commas(given, tags):
    assert Inputs([write("data", {"a.yml": record(tags=given)})]).catalog().entries[0].tags == tags


def test_recorded_groups_outlive_their_last_error_and_leave_the_sitemap(tmp_path):
    site, kept = tmp_path / "site", record("kept", "Stays", tags=["retail"])
    gone = record("gone", tags=["stock"], backgroundTag="empty-shelf", **FIX)
    write("data", {"a.json": [kept, gone]})
    errdex("links", "--data", "data")
    write("data", {"a.json": [kept]})
    errdex("links", "--data", "data", "--retire", "gone")
    errdex(*BUILD)
    assert "No error has this tag now" in text_of(site / "tags/stock/index.html")
    assert "stock" not in text_of(site / "tags/index.html")
    for path in ("tags/stock", "backgrounds/empty-shelf", "e/gone"):
        assert NOINDEX in follow(site, path).read_text()
    assert not [
        url for url in sitemap_of(site) if any(w in url for w in ("stock", "shelf", "gone"))
    ]
    write("data", {"a.json": [kept | {"tags": ["new"]}]})
    said = errdex("check", "--data", "data", "--recorded", status=1).stderr
    assert "tags/new/ is not recorded" in said


def test_an_unrecorded_tag_that_a_build_drops_is_named_and_can_be_adopted(tmp_path):
    write("data", {"a.json": record(tags=["stock"])})
    errdex(*BUILD)
    published = write(tmp_path, {"old.tsv": (tmp_path / "site/links.tsv").read_text()}) / "old.tsv"
    write("data", {"a.json": record()})
    assert "tags/stock/" in errdex(*BUILD).stderr
    errdex("links", "--data", "data", "--adopt", published)
    assert [group.path for group in Inputs([tmp_path / "data"]).catalog().emptied] == [
        "tags/stock/"
    ]
