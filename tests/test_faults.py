"""A library's own bug is proven on two releases, and answers only those who may have it."""

import json

import pytest
from helpers import errdex, errors_of, follow, text_of, write
from playwright.sync_api import expect
from serving import served
from shop_site import flat
from test_twin_matchers import agreed_answers, files_in
from toy_stack import Venv, publish, toy_index

import errdex as package

SCALE = """import shop
def weigh(items):
    return {weigh}
def price(kilos):
    return {price}
def tare(items):
    return {tare}
"""
OLD = SCALE.format(weigh="items[0] + sum(items[1:])", price="kilos * 3", tare="1 / len(items)")
NEW = SCALE.format(weigh="sum(items)", price="kilos * 2", tare="1 / max(len(items), 1)")
CRASH = "import till\nassert till.weigh([]) == 0"
WRONG = 'import till\nassert till.price(1) == 2, f"{till.price(1)} a kilo"'


def fault(name, **fields):
    usual = {"id": name, "slug": name, "repo": "acme/till", "package": "till", "since": "0.4"}
    usual |= {
        "fixedIn": "0.5",
        "workaround": "Weigh a feather too.",
        "documentation": "It slipped.",
    }
    return usual | {"references": ["https://github.com/acme/till/issues/1"]} | fields


EMPTY = fault(
    "empty",
    errorMessage="list index out of range",
    errorClass="IndexError",
    shared=True,
    when={"frames": "till", "function": "weigh"},
    reproduction=CRASH,
)
DEAR = fault("dear", title="A kilo costs half as much again", reproduction=WRONG)
JAMMED = fault(
    "jammed", errorMessage="The drawer of the till is jammed shut", when={"frames": "till"}
)


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    with toy_index(folder) as env:
        ring = "def ring(n): return shop.buy(n)[0]\n"
        releases = [
            ("till", v, code + ring, ["shop>=3"]) for v, code in (("0.4", OLD), ("0.5", NEW))
        ]
        publish(folder / "index", releases)
        errdex("update", "--data", "data", cwd=folder, env=env, fresh=True)
        write(folder / "data", {"guides/faults.json": [EMPTY, DEAR, JAMMED]})
        errdex("verify", "--data", "data", cwd=folder, env=env, fresh=True)
        errdex("build", "--data", "data", cwd=folder, env=env, fresh=True)
        yield folder, env


@pytest.fixture(scope="module")
def old(toy, tmp_path_factory):
    return Venv(
        tmp_path_factory.mktemp("old"), toy[1], "shop==3.0 shoplib==3.0 grain==2.0 till==0.4"
    )


def first(toy, paste):
    found = package.lookup(paste, toy[0] / "site")
    return found[0] if found and found[0].confidence != "related" else None


def test_a_page_shows_both_runs_and_only_a_proven_fault_is_verified(toy):
    page = text_of(follow(toy[0] / "site", "e/empty"))
    assert "On Till 0.4. It passes on 0.5.IndexError: list index out of range" in page
    assert "(not verified): Weigh a feather too." in page
    assert "AssertionError: 3 a kilo" in text_of(follow(toy[0] / "site", "e/dear"))
    errors = errors_of(toy[0] / "site")
    assert [errors[name]["verifiedOn"] for name in ("empty", "dear", "jammed")] == [
        ["0.5"],
        ["0.5"],
        [],
    ]


def test_its_traceback_leads_with_the_command_that_mends_it(toy, old, tmp_path):
    found = first(toy, old.failure(CRASH))
    assert (found.id, found.confidence) == ("empty", "exact")
    venv = Venv(tmp_path, toy[1], "shop==3.0 shoplib==3.0 grain==2.0 till==0.4")
    venv.install(*found.commands[0].replace('"', "").split())
    assert venv.failure(CRASH) == ""


def test_the_same_message_from_other_frames_or_a_mended_release_is_not_the_fault(
    toy, old, page, address
):
    frameless = "IndexError: list index out of range"
    unlined = '  File "site-packages/till/__init__.py", line 99, in weigh\n' + frameless
    pastes = {
        unlined: "empty",
        f"{unlined}\ntill==0.5": None,
        unlined.replace("weigh", "ring"): None,
        old.failure("[][0]"): None,
        frameless: None,
        f"{frameless}\ntill==0.4": "empty",
        "OSError: The drawer of the till is jammed shut": "jammed",
        "OSError: The drawer of the till is jammed shut\ntill==0.5": None,
    }
    found = {paste: first(toy, paste) for paste in pastes}
    assert {paste: hit and hit.id for paste, hit in found.items()} == pastes
    assert found[unlined].confidence == "likely"
    hinted = old.failure("import till; till.tare([])")
    agreed_answers(
        page,
        address,
        files_in(toy[0] / "site"),
        [*pastes, old.failure(CRASH), hinted, "shop==3.0\ntill==0.4"],
    )


def test_without_frames_a_plain_error_is_offered_its_faults_unless_they_are_mended(toy):
    def said(text):
        return errdex("lookup", "--site", toy[0] / "site", text=text, status=1).stdout

    bare = "IndexError: list index out of range"
    assert "other programs can raise this" in said(bare) and "fixed in 0.5" in said(bare)
    for other in (f"{bare}\nshop==2.0\nshoplib==2.0\ntill==0.5", bare.replace("Index", "Key")):
        assert "fixed in 0.5" not in said(other)


def test_a_crash_without_a_page_hears_that_its_line_has_changed(toy, old):
    def said(code):
        return errdex("lookup", "--site", toy[0] / "site", text=old.failure(code), status=1).stdout

    assert "no page matches" in (text := said("import till; till.tare([])"))
    assert "the failing line was changed in Till 0.5" in text
    assert "hint" not in said("import till; till.ring(None)")


def test_the_doctor_names_the_faults_of_the_installed_release_silent_ones_first(toy, old):
    asked = "doctor", "--python", old.python, "--data", toy[0] / "data"
    faults = json.loads(errdex(*asked, "--json", env=toy[1]).stdout)["faults"]
    assert [each["silent"] for each in faults] == [True, False, False]
    assert f"till before 0.5: {DEAR['title']} (`errdex show dear`)" in flat(
        errdex(*asked, env=toy[1]).stdout
    )


def test_the_compatibility_page_lists_them_and_a_pasted_list_gets_its_own(toy, page):
    with served(toy[0] / "site") as address:
        page.goto(f"{address}compatibility/")
        expect(page.locator("#faults ~ details li")).to_have_count(3)
        page.fill("#paste", "shop==3.0\ntill==0.4")
        expect(page.locator("#paste-results a").first).to_contain_text(DEAR["title"])
        page.fill("#paste", "shop==3.0\ntill==0.5")
        expect(page.locator("#paste-results a")).to_have_count(0)


@pytest.mark.parametrize(
    ("guide", "problem"),
    [
        (EMPTY | {"reproduction": "import till\nassert till.weigh([1]) == 1"}, "it passed on 0.4"),
        (
            EMPTY | {"reproduction": CRASH.replace("0", "7")},
            "it must pass, but gave AssertionError",
        ),
        (EMPTY | {"when": {"function": "price"}}, "does not fit this page"),
        (EMPTY | {"reproduction": "import till\ntill.weigh([])"}, "asserts its result"),
        (EMPTY | {"fixedIn": "0.9"}, "no pair of releases"),
        (DEAR | {"reproduction": CRASH}, "must fail an assertion that has a message"),
        (EMPTY | {"since": "0.5"}, "`since` must be before `fixedIn`"),
        (EMPTY | {"when": None}, "needs `when`"),
        (EMPTY | {"references": []}, "references"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_fault_is_refused_with_its_reason(toy, tmp_path, guide, problem):
    more = write(tmp_path / "more", {"guides/a.json": guide})
    asked = "verify", guide["id"], "--no-write", "--data", toy[0] / "data", "--data", more
    assert problem in errdex(*asked, env=toy[1], status=1).stderr
