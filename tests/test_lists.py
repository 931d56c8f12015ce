"""Lists in real Chromium: their headings, their filters, and the pages that lead to them."""

import pytest
from helpers import cached_wheel, errdex, record, sources, text_of, write
from playwright.sync_api import expect
from serving import served

ROWS = ".errdex-list li:visible"
WIDGETS = [record(f"w{n}", f"Widget {n:03} is <odd>", tags=["stock"]) for n in range(450)]
OTHERS = [
    record("zoo", "Zebra 449 has left", repo="acme/zoo", tags=["stock"], errorClass="CageError"),
    record("told", "Widget told of", tags=["stock"], documentation="It was told by a parrot."),
    record("bug", "A bug in the till", tags=["stock"], backgroundTag="internal-invariant"),
    *(record(f"t{n}", f"Stray {n}", tags=[f"stray-{n}"]) for n in range(13)),
]
GUIDES = [
    record(name, f"Trouble with {name}", tags=[name], common=1, documentation="Known.", repo=repo)
    for name, repo in [("paying", "acme/shop"), ("parking", "acme/shop"), ("lions", "acme/zoo")]
]
ACTIVITIES = [{"title": "At the till", "tags": ["paying"]}, {"title": "Elsewhere in the shop"}]


@pytest.fixture(scope="module")
def lists(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")
    data = {"a.json": WIDGETS + OTHERS, "guides/a.json": GUIDES}
    write(folder / "data", data | {"sources.yml": sources(name="Shop", activities=ACTIVITIES)})
    errdex("build", "--data", "data", "--no-harvest", cwd=folder)
    with served(folder / "site") as url:
        yield url


def test_the_filter_covers_every_page_of_a_group_and_survives_going_back(page, lists):
    page.goto(lists + "tags/stock/page/2/", wait_until="networkidle")
    assert not [url for url in page.asked if "page/3" in url]
    page.get_by_label("Filter these errors").fill("449")
    for text in ("Widget 449 is <odd>", "Zebra 449"):
        expect(page.locator(ROWS, has_text=text)).to_be_visible()
    expect(page.locator("form output")).to_have_text("2 found")
    page.get_by_label("Library").select_option("acme/zoo")
    expect(page.locator(ROWS)).to_have_count(1)
    page.get_by_role("link", name="Zebra").click()
    expect(page).to_have_url(lists + "errors/acme/zoo/zoo/")
    page.go_back()
    expect(page.locator(ROWS)).to_contain_text(["Zebra 449"])
    page.get_by_label("Library").select_option("")
    page.get_by_label("Filter these errors").fill("")
    expect(page.locator(ROWS)).to_have_count(200)
    page.get_by_label("Explained").check()
    expect(page.locator(ROWS)).to_contain_text(["Widget told of"])


def test_many_hits_come_in_steps_and_a_lost_page_is_said(page, lists):
    page.expects_errors = True
    page.context.route("**/page/3/", lambda route: route.fulfill(status=503))
    page.goto(lists + "tags/stock/")
    page.get_by_label("Filter these errors").fill("ODD widget")
    expect(page.locator("form output")).to_have_text("The first 200")
    page.get_by_role("button", name="Show more").click()
    expect(page.locator("form output")).to_contain_text("could not be downloaded")
    page.context.unroute("**/page/3/")
    page.get_by_label("Filter these errors").press("Enter")
    for count in (200, 400):
        expect(page.locator("form output")).to_have_text(f"The first {count}")
        page.get_by_role("button", name="Show more").click()
    expect(page.locator(ROWS)).to_have_count(450)


def test_a_filter_finds_words_that_only_the_page_has(page, lists):
    page.goto(lists + "tags/stock/page/3/")
    page.get_by_label("Filter these errors").fill("parrots")
    expect(page.locator(ROWS)).to_contain_text(["Widget told of"])
    page.get_by_label("Filter these errors").fill("lions")
    expect(page.locator("form output")).to_have_text("None found")
    page.goto(lists + "tags/")
    page.get_by_label("Filter this list").fill("cageerror")
    expect(page.locator(".errdex-cards li:visible")).to_have_text(["stock 453 errors"])


def test_back_returns_to_the_readers_place_in_a_filtered_list(page, lists):
    page.goto(lists + "tags/stock/")
    page.get_by_label("Filter these errors").fill("odd")
    page.get_by_role("button", name="Show more").click()
    expect(page.locator(ROWS)).to_have_count(400)
    page.locator(ROWS).nth(333).locator("a").click()
    expect(page.locator(".errdex-facts")).to_be_visible()
    page.go_back()
    expect(page.locator(ROWS).nth(333)).to_be_in_viewport()


def test_a_list_has_a_heading_where_its_order_restarts_and_a_pager_at_both_ends(page, lists):
    page.goto(lists + "tags/stock/")
    expect(page.locator("article h3")).to_have_text(["Explained 1", "Without a guide 451"])
    expect(page.locator(".errdex-pages")).to_have_count(2)
    page.get_by_role("link", name="3", exact=True).first.click()
    expect(page.locator("article h3").last).to_have_text("Without a guide, internal 1")


def test_the_home_page_groups_common_errors_by_activity(page, lists):
    page.goto(lists)
    titles = ["At the till 1", "Elsewhere in the shop 1", "Something else 1"]
    expect(page.locator("article summary")).to_have_text(titles)
    page.get_by_text("Elsewhere in the shop").click()
    expect(page.locator(ROWS)).to_contain_text(["Trouble with parking"])


def test_rare_tags_are_folded_away_until_asked_for(page, lists):
    page.goto(lists + "tags/")
    expect(page.locator(".errdex-cards li:visible")).to_have_text(["stock 453 errors"])
    page.get_by_label("Filter this list").fill("stray-12")
    expect(page.locator(".errdex-cards li:visible")).to_have_text(["stray-12 1 error"])


def test_all_errors_leads_to_a_librarys_share_of_a_tag(page, lists):
    page.goto(lists + "errors/")
    page.locator("section", has_text="acme/zoo").get_by_role("link", name="stock").click()
    expect(page.locator("form output")).to_have_text("1 found")


def test_a_site_of_one_repository_lists_its_errors_at_once(index, tmp_path, page):
    kept = {"shop/b.py": 'raise KeyError("no till is open")'}
    cached_wheel("1.0", kept | {"shop/a.py": 'raise ValueError("the red ones are all sold out")'})
    cached_wheel("2.0", kept)
    write("data", {"sources.yml": sources("1.0", "2.0")})
    errdex("build", "--data", "data")
    assert "gone from the newest release 1 the red" in text_of(tmp_path / "site/errors/index.html")
    with served(tmp_path / "site") as address:
        page.goto(address + "errors/")
        page.get_by_label("Current").check()
        expect(page.locator("form output")).to_have_text("1 found")
        page.click(ROWS + " a")
        expect(page.locator("h1")).to_have_text("no till is open")


def test_axe_finds_nothing_in_lists_on_a_phone(page, lists, violations):
    page.set_viewport_size({"width": 360, "height": 700})
    for path in ("", "errors/", "tags/", "tags/stock/?library=acme/zoo"):
        page.goto(lists + path, wait_until="networkidle")
        assert not violations("article"), path
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
