"""The pages under `names/`: guides, replacements and views."""

import re

import pytest
from helpers import errdex, record, text_of, write
from playwright.sync_api import expect
from serving import served

from errdex.project import Inputs
from errdex.site.environment import Templates
from errdex.site.name_pages import NamePages
from errdex.support.files import CARRIED_TEMPLATES

SHOP = """errdex-names  1
release  1.0
release  2.0
release  3.0
option  shop_fast  1.0
option  shop_slow  1.0
module  shop  1.0..
in  shop
incidental  .os  1.0
name  .buy  1.0..
takes  .buy  1.0  item gift
takes  .buy  2.0  item wrap
takes  .buy  3.0  item wrap note
name  .sell  1.0..2.0
takes  .sell  1.0  item early
takes  .sell  2.0  item
name  .hinted  1.0..2.0
warns  .hinted  2.0
hint  .hinted  2.0  Call <b>shop.buy.
name  .bare  1.0
hint  .bare  1.0  shop.bare was removed in v2.0
name  .stale  1.0
hint  .stale  1.0  It is old. Use shop.sell.
name  .guided  1.0
name  .moved  1.0
name  .stub  1.0..
raises  .stub  3.0
name  .tired  1.0..
warns  .tired  3.0
name  .cart  1.0
module  .cart  1.0
name  .cart.add  1.0
name  .new  2.0..
module  .new  2.0..
name  .new.moved  2.0..
name  .new.guided  2.0..
name  .new.hinted  2.0..
"""
GUIDES = {
    "guided": "module 'shop' has no attribute 'guided'",
    "cart": "No module named 'shop.cart'",
    "tired": "shop.tired is deprecated, so take a rest",
    "gift": "buy() got an unexpected keyword argument 'gift'",
    "fast": "Unrecognized config option: shop_fast",
}


def guide(name, message, **fields):
    return record(name, message, documentation="Do this.", **fields)


def data_in(folder):
    files = {f"guides/{name}.yml": guide(name, message) for name, message in GUIDES.items()}
    files["guides/other.yml"] = guide(
        "other", "buy() got an unexpected keyword argument 'wrap'", repo="acme/till"
    )
    files["guides/empty.yml"] = record("empty", "module 'shop' has no attribute 'moved'")
    files["names/shop.tsv"] = re.sub("  +", "\t", SHOP)
    files["sources.yml"] = {"libraries": [{"package": "shop", "repo": "acme/shop", "names": {}}]}
    return write(folder / "data", files)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("names")
    errdex("build", "--data", data_in(folder), "--no-harvest", cwd=folder)
    return folder / "site"


@pytest.fixture(scope="module")
def names(built):
    with served(built) as address:
        yield f"{address}names/"


def test_a_name_module_keyword_or_option_links_to_its_guide(built):
    def linked(page):
        html = (built / page / "index.html").read_text()
        rows = re.findall(r'<li id="(\w+)">.*?href="\.\./\.\./(errors/.*?)"', html)
        assert all((built / path / "index.html").exists() for _, path in rows)
        return [(name, path.split("/")[-2]) for name, path in rows]

    own = [(name, name) for name in ("cart", "guided", "tired")]
    assert linked("names/shop") == [("buy", "gift"), *own]
    [options] = (page for page in built.glob("names/*") if "option" in page.name)
    assert linked(options) == [("shop_fast", "fast")]
    assert "gone from 2.0No replacement is known." in text_of(options / "index.html")
    assert "errors/acme/shop/cart/" in (built / "names/shop.cart/index.html").read_text()
    assert "errors/acme/till" not in (built / "names/shop/index.html").read_text()


def test_a_removed_name_says_what_replaces_it_or_that_nothing_does(names, page):
    page.goto(f"{names}shop/")
    said = {
        "hinted": ["Call <b>shop.buy."],
        "guided": ["See its guide."],
        "bare": ["shop.bare was removed in v2.0. shop names no replacement."],
        "stub": ["shop names no replacement."],
        "stale": ["It is old. The replacement that shop named is gone too: shop.sell."],
        "moved": [
            "shop names no replacement. Same spelling, but may be another thing: shop.new.moved."
        ],
        "new": [],
        "os": [],
    }
    assert {name: page.locator(f"#{name} p").all_text_contents() for name in said} == said
    expect(page.locator("details.errdex-group")).to_contain_text("shop names no replacement for")
    page.goto(f"{names}shop.cart/")
    expect(page.locator("#add p")).to_have_text("See its module, which is gone too.")


def rows(page):
    return page.locator(".errdex-names li > a:visible")


def test_the_views_of_a_range_show_which_keywords_changed(names, page, violations):
    keywords = page.locator("#buy [data-in]:visible code")
    page.goto(f"{names}shop/?show=removed&from=2.0&to=3.0")
    expect(rows(page)).to_have_text(["hinted", "sell", "stub"])
    # A function that went as a whole has not lost its keywords one by one.
    page.select_option("[name=from]", "1.0")
    expect(page.locator(".removed code")).to_have_text(["gift"])
    expect(keywords).to_have_text(["gift"])
    expect(page.locator("output")).to_have_text(
        "Names: 1 added, 8 removed. Keywords: 2 added, 1 removed."
    )
    page.select_option("[name=show]", "added")
    expect(rows(page)).to_have_text(["buy", "new/"])
    expect(keywords).to_have_text(["wrap", "note"])
    page.goto(f"{names}shop/?show=changed&from=2.0&to=1.0")
    expect(page.locator(".removed code")).to_have_text(["gift", "early"])
    expect(page.locator(".added code")).to_have_text(["wrap"])
    assert not violations()
    page.select_option("[name=show]", "all")
    expect(keywords).to_have_text(["gift", "wrap", "note"])
    expect(page.locator(".added, .removed")).to_have_count(0)


def test_a_view_shows_what_warns_in_one_release(names, page):
    page.goto(f"{names}shop/?show=warns")
    expect(rows(page)).to_have_text(["tired"])
    expect(page.locator("[name=from]")).to_be_hidden()
    expect(page.locator("details.errdex-group")).to_be_hidden()
    page.select_option("[name=to]", "2.0")
    expect(page).to_have_url(f"{names}shop/?show=warns&to=2.0")
    page.reload()
    expect(rows(page)).to_have_text(["hinted"])
    expect(page.locator("output")).to_have_text("1 warns in 2.0")


def test_the_preview_renders_the_pages_again_only_when_a_link_changes(tmp_path):
    data, pages = data_in(tmp_path), NamePages(Templates(CARRIED_TEMPLATES), has_manual=False)

    def rendered():
        return dict(pages.render(Inputs([data], harvest=False).catalog()))["names/shop/index.md"]

    assert "shop/guided/" in rendered()
    write(data, {"guides/guided.yml": guide("guided", GUIDES["guided"], tags=["old"])})
    assert rendered() is None
    write(data, {"guides/guided.yml": guide("guided", GUIDES["guided"], slug="renamed")})
    assert "shop/renamed/" in rendered()
    (data / "guides/guided.yml").unlink()
    assert "shop/renamed/" not in rendered()
