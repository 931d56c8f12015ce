"""The sample site in real Chromium, under a sub-path."""

import pytest
from conftest import require
from forms import with_footer
from helpers import ROOT
from playwright.sync_api import expect
from sample import FENCES, FULL, MARKUP

TILL = "The till 4 was closed before the order <b>secret7</b> was paid"
RESULT = ".md-search-result__link"
AXE = ROOT / "node_modules/axe-core/axe.min.js"
KINDS = [
    "",
    "errors/acme/shop/full/",
    "errors/acme/shop/guided/",
    "tags/",
    "tags/many/",
    "backgrounds/wrong-rank/",
    "errors/acme/shop/",
    "manual/records/",
    "mistyped/filler/",
]

expect.set_options(timeout=20_000)


def test_browsing_from_a_tag_to_a_page(page, address):
    page.goto(address)
    page.get_by_role("link", name="Tags").first.click()
    page.get_by_role("link", name="c# 1 error").click()
    page.click(".errdex-list a")
    expect(page.locator("h1")).to_have_text(FULL["errorMessage"])
    expect(page.locator("h1 var")).to_have_text(["{rank}", "{shape}"])


def test_a_short_link_keeps_its_fragment_and_back_works(page, address):
    page.goto(address + "tags/")
    page.goto(address + "e/full/#source")
    expect(page).to_have_url(address + "errors/acme/shop/full/#source")
    page.go_back()
    expect(page).to_have_url(address + "tags/")


@pytest.mark.parametrize(
    "query",
    [
        "solve",
        "zeppelin",
        "system of rank",
        "zeppelin: ~^ +- (*)",
        "RankError:%0Acannot solve a system of rank 3 with jnp.linalg.solve, got shape (2,)",
    ],
)
def test_searching_finds_a_page_by_its_message_or_explanation(page, address, query):
    page.goto(f"{address}tags/?q={query.replace('+', '%2B')}")
    expect(page.locator(RESULT).first).to_have_attribute("href", address + "errors/acme/shop/full/")


def test_a_paste_in_the_dialog_leads_to_the_page_with_its_values(page, address):
    page.goto(address + "tags/")
    page.evaluate("text => navigator.clipboard.writeText(text)", with_footer(f"TillError: {TILL}"))
    page.keyboard.press("/")
    page.keyboard.press("ControlOrMeta+v")
    expect(page.locator(RESULT).first).to_contain_text("Exact match")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text(TILL)
    expect(page.locator("h1 var")).to_have_text(["4", "<b>secret7</b>"])
    assert not [url for url in page.asked if "secret7" in url]


def test_text_that_arrives_without_a_key_press_is_searched_even_without_the_full_text_index(
    page, address
):
    page.context.route("**/search_index.json", lambda route: route.fulfill(body="not an index"))
    page.goto(address)
    page.click(".md-search__input")
    page.keyboard.insert_text("was closed before the order")
    expect(page.locator(RESULT).first).to_contain_text("The till")


def test_the_paste_box_answers_or_says_that_nothing_fits(page, address):
    page.goto(address)
    page.wait_for_load_state("networkidle")
    assert not [url for url in page.asked if url.endswith(".json")]
    page.fill("#paste", with_footer("KeyError: " + "qqq " * 30))
    expect(page.locator("#paste-status")).to_have_text("No page matches this.")
    page.fill("#paste", "noise " * 40_000 + f"\nTillError: {TILL}")
    expect(page.locator("#paste-status")).to_contain_text("only its last 200,000 characters")
    page.click("#paste-results a")
    expect(page.locator("h1")).to_have_text(TILL)


@pytest.mark.parametrize("query", ["marked up", "heading indented"])
def test_markup_stays_text_in_results_and_on_the_page(page, address, query):
    page.goto(f"{address}?q={query}")
    expect(page.locator(RESULT).first).to_contain_text("<script>alert(1)</script>")
    page.locator(RESULT).first.click()
    expect(page.locator(".errdex-message")).to_have_text(f"Marked up {MARKUP}")
    assert page.locator("#example + div code").text_content() == FENCES
    assert page.title().startswith("Marked up <script>alert(1)</script>")


def test_the_404_page_suggests_pages(page, address):
    page.goto(address + "mistyped/acme/till-was-closed/")
    page.click("#not-found-results a")
    expect(page).to_have_url(address + "errors/acme/shop/guided/")


def test_the_buttons_copy_a_link_and_a_reply(page, address):
    def copied(name):
        page.get_by_role("button", name=name).click()
        expect(page.get_by_role("button", name=name)).to_have_count(0)
        return page.evaluate("navigator.clipboard.readText()")

    page.goto(address + "errors/acme/shop/guided/")
    assert copied("Copy link") == address + "e/guided/"
    assert (
        copied("Copy Markdown link")
        == f"[The till {{till}} was closed before the order {{order}} was paid]({address}e/guided/)"
    )
    reply = copied("Copy issue reply")
    assert reply.startswith("**Cause.** Orders are paid")
    assert reply.endswith(f"The fix was not run. More: {address}e/guided/")


@pytest.mark.parametrize("path", [*KINDS, "e/markup/"])
def test_a_phone_needs_no_sideways_scrolling(page, address, path):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(address + path, wait_until="networkidle")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(page, address, scheme):
    require(AXE.exists(), "axe-core (npm ci)")
    page.emulate_media(color_scheme=scheme)
    found = []
    for path in KINDS:
        page.goto(address + path, wait_until="networkidle")
        page.add_script_tag(path=AXE)
        violations = page.evaluate("axe.run()")["violations"]
        found += [
            (path, rule["id"], node["html"][:120]) for rule in violations for node in rule["nodes"]
        ]
    assert not found, found
