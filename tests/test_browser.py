"""The sample site in real Chromium, under a sub-path."""

import subprocess
import sys

import pytest
from forms import with_footer
from helpers import errdex
from playwright.sync_api import expect
from sample import FENCES, FULL, LONG, MARKUP

TILL = "The till 4 was closed before the order <b>secret7</b> was paid"
CRATE = "CrateError: A crate cannot hold {} bottles of this kind"
RESULT = ".md-search-result__link"
KINDS = [
    "",
    "errors/acme/shop/full/",
    "errors/acme/shop/guided/",
    "errors/acme/shop/causes/",
    "errors/acme/shop/long/",
    "tags/?q=till",
    "tags/",
    "tags/many/",
    "backgrounds/wrong-rank/",
    "errors/acme/shop/",
    "mistyped/filler/",
]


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


def test_text_that_arrives_without_a_key_press_is_searched(page, address):
    page.goto(address)
    page.click(".md-search__input")
    page.keyboard.insert_text("was closed before the order")
    expect(page.locator(RESULT).first).to_contain_text("The till")


def test_the_paste_box_answers_or_says_that_nothing_fits(page, address):
    page.goto(address)
    page.wait_for_load_state("networkidle")
    assert not [url for url in page.asked if url.endswith(".json")]
    page.fill("#paste", with_footer("KeyError: " + "qqq " * 30))
    expect(page.locator("#paste-status")).to_have_text(
        "No page matches this. It was raised in jax."
    )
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
    assert page.title().startswith("<b>Class</b>: Marked up <script>alert(1)</script>")


def test_the_404_page_suggests_pages(page, address):
    page.goto(address + "mistyped/acme/till-was-closed/")
    page.click("#not-found-results a")
    expect(page).to_have_url(address + "errors/acme/shop/guided/")


@pytest.mark.parametrize(
    ("path", "meant"),
    [
        ("e/guided/)", "errors/acme/shop/guided/"),
        ("e/guided).", "errors/acme/shop/guided/"),
        ("e/xuided/", "errors/acme/shop/guided/"),
        ("tags/linear-algbera/", "tags/linear-algebra/"),
        ("backgruonds/", "backgrounds/"),
    ],
)
def test_the_404_page_copes_with_a_slip(page, address, path, meant):
    page.expects_errors = True
    page.goto(address + path)
    expect(page.locator("#not-found-results a").first).to_have_attribute("href", address + meant)


def paste(page, field, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.focus(field)
    page.keyboard.press("ControlOrMeta+v")


FIELDS = [("#paste", "#paste-results a"), (".md-search__input", RESULT)]


@pytest.mark.parametrize(("field", "result"), FIELDS)
def test_a_second_paste_replaces_the_first_and_back_brings_it_back(page, address, field, result):
    page.goto(address)
    paste(page, field, CRATE.format(7))
    expect(page.locator(result).first).to_contain_text("hold 7 bottles")
    paste(page, field, TILL)
    expect(page.locator(result)).to_have_count(1)
    page.locator(result, has_text="The till").click()
    expect(page.locator("h1")).to_have_text(TILL)
    page.go_back()
    expect(page.locator(field)).to_have_value(TILL)
    expect(page.locator(result)).to_be_visible()
    assert page.url == address


def test_a_linked_query_stays_in_the_address(page, address):
    page.goto(address + "tags/?q=RankErorr")
    expect(page.locator(RESULT).first).to_contain_text("cannot solve")
    expect(page.locator(RESULT).first).to_contain_text("shop")
    page.locator(RESULT).first.click()
    page.go_back()
    expect(page).to_have_url(address + "tags/?q=RankErorr")
    expect(page.locator(RESULT).first).to_be_visible()


def test_the_readers_values_survive_a_reload_and_a_new_tab_until_forgotten(page, address):
    page.goto(address)
    page.fill("#paste", TILL)
    with page.context.expect_page() as opened:
        page.click("#paste-results a", button="middle")
    tab = opened.value
    expect(tab.locator("h1")).to_have_text(TILL)
    tab.reload()
    expect(tab.locator("h1")).to_have_text(TILL)
    tab.get_by_role("button", name="Forget it").click()
    expect(tab.locator("h1")).to_contain_text("{till}")


def test_the_page_lifts_the_solution_that_the_paste_shows(page, address):
    page.goto(address)
    page.fill("#paste", CRATE.format("2.5"))
    page.keyboard.press("Enter")
    chosen = page.locator(".errdex-chosen")
    expect(chosen).to_contain_text("What shows it: The message has a number with a decimal point.")
    expect(chosen.get_by_text("Before")).to_be_visible()
    expect(page.locator(".errdex-solutions > li")).to_have_count(2)
    page.get_by_text("Share").click()
    page.get_by_role("button", name="Copy issue reply").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert "**Fix.** Divide with `//`." in page.evaluate("navigator.clipboard.readText()")
    page.goto(address)
    page.fill("#paste", CRATE.format(99))
    page.keyboard.press("Enter")
    expect(page.locator("#causes")).to_contain_text("does not single out a cause")
    expect(chosen).to_have_count(0)


def test_a_page_copies_the_reply_that_the_command_gives_for_the_paste(page, address):
    cut_off = TILL[:-22]
    open_with_paste(page, address, cut_off)
    page.get_by_text("Share").click()
    page.get_by_role("button", name="Copy issue reply").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    reply = errdex("lookup", "--site", address, "--format", "reply", cut_off).stdout
    assert reply.startswith("This is a likely match")
    assert page.evaluate("navigator.clipboard.readText()") == reply.strip()


def test_a_caught_error_is_not_called_found(page, address):
    page.goto(address)
    page.fill("#paste", f"TillError: {TILL}\nKeyError: 'x'")
    expect(page.locator("#paste-status")).to_have_text(
        "What ended the program, KeyError, has no page. This is for an earlier error."
    )


def test_an_early_enter_waits_for_the_answer_to_the_current_text(page, address):
    held = []
    page.context.route("**/start.json", lambda route: held.append(route))
    page.goto(address)
    page.fill("#paste", CRATE.format(7))
    page.fill("#paste", TILL)
    page.keyboard.press("Enter")
    expect(page.locator("#paste-status")).to_have_text("Loading the search data…")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator("h1")).to_have_text(TILL)


@pytest.mark.parametrize("lost", ["**/start.json", "**/parts/*", "**/worker.min.js"])
@pytest.mark.parametrize("how", ["abort", "error page"])
def test_a_failed_download_says_so_and_can_be_tried_again(page, address, lost, how):
    page.expects_errors = True
    page.context.route(
        lost, lambda r: r.abort() if how == "abort" else r.fulfill(status=503, body="<p>")
    )
    page.goto(address)
    page.fill("#paste", f"TillError: {TILL}")
    expect(page.locator("#paste-status")).to_contain_text("could not be downloaded")
    page.context.unroute(lost)
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text(TILL)


def test_the_buttons_copy_a_link_and_a_reply_even_on_a_double_click(page, address):
    def copied(name):
        page.get_by_role("button", name=name).dblclick(delay=50)
        expect(page.get_by_role("button", name=name)).to_have_count(0)
        return page.evaluate("navigator.clipboard.readText()")

    page.goto(address + "errors/acme/shop/guided/", wait_until="networkidle")
    page.get_by_text("Share").click()
    assert copied("Copy link") == address + "e/guided/"
    assert (
        copied("Copy Markdown link")
        == f"[The till … was closed before the order … was paid]({address}e/guided/)"
    )
    reply = copied("Copy issue reply")
    assert reply.startswith("**Cause.** Orders are paid")
    assert reply.endswith(f"The fix was not run. More: {address}e/guided/")


@pytest.mark.parametrize("is_secure", [True, False])
def test_the_copied_fix_runs_and_its_changed_lines_are_marked(page, address, tmp_path, is_secure):
    page.goto(address + "errors/acme/shop/causes/", wait_until="networkidle")
    if not is_secure:
        page.evaluate("() => { navigator.clipboard.writeText = undefined }")
    page.get_by_text("Example", exact=True).click()
    expect(page.locator(".before mark")).to_have_text(["count = 5 / 2"])
    expect(page.locator(".after mark")).to_have_text(["count = 5 // 2"])
    page.get_by_role("button", name="Copy whole program").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    (tmp_path / "fix.py").write_text(page.evaluate("navigator.clipboard.readText()"))
    assert subprocess.check_output([sys.executable, "fix.py"], text=True) == "<2 `bottles`>\n"


def test_a_long_message_leaves_room_for_the_fix_on_a_phone(page, address):
    page.set_viewport_size({"width": 390, "height": 720})
    page.goto(address + "errors/acme/shop/long/")
    expect(page.get_by_text("Shorten the queue.")).to_be_in_viewport(ratio=1)
    page.goto(address)
    page.fill("#paste", LONG["errorMessage"].replace("{length}", "93"))
    page.keyboard.press("Enter")
    expect(page.locator("h1 var")).to_have_text("93")
    expect(page.get_by_text("Shorten the queue.")).to_be_in_viewport(ratio=1)
    page.get_by_text("More of the message").click()
    expect(page.locator(".errdex-message")).to_contain_text("hint 11")


def fits_a_phone(page):
    wide = page.viewport_size
    page.set_viewport_size({"width": 360, "height": 700})
    needed = page.evaluate("document.documentElement.scrollWidth")
    page.set_viewport_size(wide)
    return needed <= 360


def test_markup_fits_a_phone_and_a_wide_element_does_not(page, address):
    page.goto(address + "e/markup/", wait_until="networkidle")
    assert fits_a_phone(page)
    page.evaluate("document.querySelector('h1').style.width = '400px'")
    assert not fits_a_phone(page)


@pytest.mark.parametrize(("preferred", "scheme"), [("light", "default"), ("dark", "slate")])
def test_the_colours_follow_the_readers_system(page, address, preferred, scheme):
    page.emulate_media(color_scheme=preferred)
    page.goto(address)
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", scheme)


def test_each_kind_of_page_passes_axe_and_fits_a_phone(page, address, violations):
    for path in KINDS:
        page.goto(address + path, wait_until="networkidle")
        assert not violations(), path
        assert fits_a_phone(page), path
    page.evaluate("document.querySelector('article').append(new Image(9, 9))")
    assert [rule for rule, _ in violations()] == ["image-alt"]


@pytest.mark.parametrize("colour", ["#333", "#ddd"])
def test_axe_sees_a_fault_of_one_scheme_alone(page, address, violations, colour):
    page.goto(address + "tags/")
    page.add_style_tag(content=f"h1 {{ color: {colour} !important }}")
    assert [rule for rule, _ in violations("h1")] == ["color-contrast"]


def open_with_paste(page, address, text, field="#paste"):
    page.goto(address)
    paste(page, field, text)
    page.keyboard.press("Enter")
    expect(page.locator(".errdex-own-note button")).to_be_visible()


@pytest.mark.parametrize(("field", "result"), FIELDS)
def test_going_back_does_not_undo_forget_it(page, address, field, result):
    open_with_paste(page, address, TILL, field)
    page.get_by_role("button", name="Forget it").click()
    expect(page.locator("h1")).to_contain_text("{till}")
    page.go_back(wait_until="networkidle")
    expect(page.locator(field)).to_have_value("")
    kept = page.evaluate("JSON.stringify([history.state, {...sessionStorage}, {...localStorage}])")
    assert "secret7" not in kept
    page.go_forward(wait_until="networkidle")
    expect(page.locator("h1")).to_contain_text("{till}")


def test_typed_words_open_a_page_without_an_earlier_paste(page, address):
    open_with_paste(page, address, CRATE.format("2.5"))
    page.goto(address + "?q=CrateError")
    page.locator(RESULT).first.click()
    page.wait_for_load_state("networkidle")
    expect(page.locator("h1")).to_contain_text("{count}")
    expect(page.locator(".errdex-chosen")).to_have_count(0)


def test_each_tab_keeps_its_own_paste(page, address):
    tabs = {"41": page, "42": page.context.new_page()}
    for count, tab in tabs.items():
        tab.goto(address)
        tab.fill("#paste", CRATE.format(count))
        expect(tab.locator("#paste-results a")).to_contain_text(count)
    for count, tab in tabs.items():
        tab.click("#paste-results a")
        expect(tab.locator("h1 var")).to_have_text(count)
    page.reload()
    expect(page.locator("h1 var")).to_have_text("41")
