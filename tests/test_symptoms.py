"""Trouble that raises no error has pages, which are verified by an assertion."""

import json

import pytest
from helpers import errdex, errors_of, follow, sources, symptom, text_of, wheel, write
from playwright.sync_api import expect
from serving import served
from shop_site import flat

SHOP = """import logging
def total(prices, exact=False):
    if len(prices) > 2 and not exact:
        logging.getLogger("shop").warning("THE TILL HAS ROUNDED a basket of %s prices", len(prices))
    return sum(prices) if exact else sum(map(round, prices))
"""
CHECK = 'assert paid == 1.5, f"paid {paid}"'


def example(before="shop.total([1.5])", after="shop.total([1.5], exact=True)", check=CHECK):
    return f"import shop\n# before\npaid = {before}\n{check}\n# after\npaid = {after}\n{check}\n"


def rounded(**fields):
    usual = {
        "title": "The total is off by {a few} <b>cents</b> or 1%s",
        "writtenBy": "model",
        "documentation": "The till rounds each price.",
        "output": ["*total nan"],
        "wordings": ["THE TILL HAS ROUNDED a basket of {count} prices"],
        "diagnostic": {
            "text": "Compare the two sums.",
            "setup": "import shop\nprices = [1.5]",
            "code": "# ``` @nobody\nprint(shop.total(prices), 'of', sum(prices))",
        },
        "solutions": [
            {"cause": "A price has cents.", "sign": "The sums differ.", "fix": "Pass `exact=True`."}
            | {"example": example()},
            {"cause": "The basket is long.", "fix": "Split it.", "when": {"text": "3 prices"}}
            | {"example": example("shop.total([0.5] * 3)", "shop.total([0.5] * 3, True)")},
        ],
        "tags": ["money"],
        "backgroundTag": "wrong-sums",
    }
    return symptom("rounded", **usual | fields)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("symptoms")
    wheel(folder, "2.0", {"shop/__init__.py": SHOP})
    files = {
        "sources.yml": sources("2.0", name="Shop"),
        "guides/a.yml": rounded(),
        "backgrounds/wrong-sums.md": "# Wrong sums\n\nThey do not add up.\n",
    }
    write(folder / "data", files)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PIP_NO_INDEX", "1")
        patch.setenv("PIP_FIND_LINKS", str(folder))
        patch.setenv("ERRDEX_CACHE", str(folder / "cache"))
        errdex("verify", "--data", "data", cwd=folder)
        errdex("build", "--data", "data", "--site-url", "https://example.org/", cwd=folder)
    return folder


def test_a_page_starts_with_its_diagnostic_and_shows_what_really_ran(folder):
    page = text_of(follow(folder / "site", "e/rounded"))
    expected = [
        rounded()["title"],
        "Compare the two sums.",
        "on Shop 2.02 of 1.5",
        "A price has cents.",
        "verified on Shop 2.0",
        "AssertionError: paid 2",
        "failed the assertion that “after” passed",
    ]
    places = [page.find(each, page.rfind(expected[0])) for each in expected]
    assert -1 not in places and places == sorted(places)
    error = errors_of(folder / "site")["rounded"]
    assert (error["errorMessage"], error["verifiedOn"]) == (rounded()["title"], ["2.0"])


def test_the_exported_record_is_read_again_as_an_import(folder, tmp_path):
    write(tmp_path / "data", {"all.json": (folder / "site/errors.json").read_text()})
    assert "1 imported record" in errdex("check", "--data", tmp_path / "data").stderr


def test_a_log_without_an_error_gets_the_diagnostic_and_every_cause(folder):
    said = flat(errdex("lookup", "--site", folder / "site", "day 1 total: nan").stdout)
    assert "likely match" in said and f"Symptom {rounded()['title']}" in said
    assert "Check Compare the two sums." in said and "print(shop.total(prices)" in said
    assert "1. A price has cents. The sums differ. Pass `exact=True`." in said


def test_a_logged_line_chooses_its_cause(folder):
    paste = "WARNING:shop:THE TILL HAS ROUNDED a basket of 3 prices"
    said = flat(errdex("lookup", "--site", folder / "site", paste).stdout)
    assert "exact match" in said and "Fix Split it." in said and "Compare the two" not in said


def test_a_log_that_shows_nothing_is_told_of_the_symptoms(folder):
    log = "".join(f"day {n} takings {n * 3}\n" for n in range(30))
    said = errdex("lookup", "--site", folder / "site", text=log, status=1).stdout
    assert "wrong or slow" in said
    said = errdex("lookup", "--site", folder / "site", text=f"{log}KeyError: 1", status=1).stdout
    assert "wrong or slow" not in said


def test_the_whole_guide_has_the_diagnostic(folder):
    said = errdex("show", "--site", folder / "site", "rounded").stdout
    assert said.index("Find the cause") < said.index("2 of 1.5") < said.index("Fix 1 of 2")


def test_the_home_page_and_a_paste_lead_to_it_and_its_reply_is_the_commands(
    folder, page, violations
):
    with served(folder / "site") as address:
        page.goto(address)
        page.get_by_role("link", name="It runs, but it is wrong or slow").first.click()
        page.get_by_text("Wrong sums").click()
        expect(page.get_by_role("link", name="The total is off").first).to_be_visible()
        page.fill("#paste", "day 1 {'sub_total': Array(nan, dtype=float32)}")
        expect(page.locator("#paste-status")).to_contain_text("shows no error")
        page.click("#paste-results a")
        page.wait_for_load_state("networkidle")
        expect(page.locator("h1")).to_have_text(rounded()["title"])
        page.get_by_text("Share").click()
        page.get_by_role("button", name="Copy issue reply").click()
        expect(page.get_by_role("button", name="Copied")).to_be_visible()
        copied = page.evaluate("navigator.clipboard.readText()")
        assert violations() == []
    reply = errdex("lookup", "--site", folder / "site", "--format", "reply", "total: nan").stdout
    assert "\n\n    # ``` @nobody\n    print(" in reply
    assert copied.partition("More:")[0] in reply


def solutions(code, **fields):
    return {"solutions": [{"fix": "Count again.", "example": code} | fields]}


def diagnostic(code):
    return {"diagnostic": {"text": "Look.", "code": code}}


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        (solutions(example("1.5")), '"before" must fail its assertion'),
        (solutions(example("1 / 0")), "must run up to its assertion"),
        (solutions(example("1; assert not paid, paid")), "must run up to its assertion"),
        (solutions(example(after="3")), "AssertionError: paid 3"),
        (solutions(example().replace("== 1.5", "== 7", 1)), "end with the same assertion"),
        (solutions(example(check=f"{CHECK}\nprint(paid)")), "end with the same assertion"),
        (solutions(example(check="assert paid == 1.5")), "needs a message"),
        (solutions(example(), when={"text": "3 prices"}), "leads to no page"),
        (diagnostic("1 + 1"), "the diagnostic on 2.0: it printed nothing"),
        (diagnostic("print(1); print(1 / 0)"), "must run clean, but gave ZeroDivisionError"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_example_fails_with_its_reason(folder, tmp_path, monkeypatch, fields, problem):
    monkeypatch.setenv("ERRDEX_CACHE", str(folder / "cache"))
    data = write(
        tmp_path / "data", {"sources.yml": sources("2.0"), "guides/a.yml": rounded(**fields)}
    )
    assert problem in errdex("verify", "--data", data, status=1).stderr


def test_a_diagnostic_that_ran_verifies_no_fix(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("ERRDEX_CACHE", str(folder / "cache"))
    files = {"sources.yml": sources("2.0"), "guides/a.yml": rounded(solutions=["Count again."])}
    data = write(tmp_path / "data", files)
    errdex("verify", "--data", data)
    assert list(json.loads((data / "verified.json").read_text())["examples"]) == [
        "rounded/diagnostic"
    ]
    assert errdex("check", "--data", data).stderr.endswith(" 0 verified\n")


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"diagnostic": None}, "diagnostic: is required"),
        ({"diagnostic": {"text": "Look."}}, "diagnostic.code: is required"),
        ({"solutions": []}, "a symptom needs `solutions`"),
        ({"explainedBy": ["nothing"]}, "explainedBy: no page has the id nothing"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, fields, problem):
    data = write(tmp_path / "data", {"guides/a.yml": symptom(**fields)})
    said = errdex("check", "--data", data, status=1).stderr
    assert "a.yml" in said and problem in said
