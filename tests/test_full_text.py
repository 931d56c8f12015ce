"""Every word that a page shows finds it, in a terminal and in a browser."""

import json

import pytest
from helpers import errdex, record, write
from playwright.sync_api import expect
from sample import FULL
from serving import served

from errdex import lookup
from errdex.match.rank import character, number

RESULT = ".md-search-result__link"
FILLERS = [
    record(f"f{n}", f"Shelf {n} is bent", documentation="Tea is green. A pot is hot.")
    for n in range(30)
]
DATA = {
    "data/a.json": [
        FULL,
        *FILLERS,
        record(
            "phrase",
            "Kettle {kettle.name()} is empty",
            solutions=["Pour in a pot of green tea, " * 2],
        ),
        record(
            "apart", "Green pot", documentation="Tea of the pot, of the green tea, tea and tea."
        ),
        record("symptom", "The pantry is full"),
    ],
    "data/guides/a.yml": record(
        "symptom", "The pantry is full", symptoms=["OOM"], tags=["storage"]
    ),
    "data/backgrounds/ranks.md": "# On ranks\n\nA lead.\n\nSee [the almanac](https://example.org/xyzzy).",
    "docs/help.md": "# Getting help\n\nRing the concierge twice.",
    "mkdocs.yml": "extra: {errdex: {data: data}}",
}


@pytest.fixture(scope="module")
def pantry(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("pantry"), DATA)
    errdex("build", cwd=folder)
    return folder / "site"


@pytest.mark.parametrize(
    "words",
    [
        "flattened zeppelins",
        "stacking",
        "batched loader",
        "squeeze",
        "log shapes",
        "cube[0]",
        "cube.ndim",
        "is_flat",
        "retry-smaller",
        "throw RankError",
        "src/solver.cc",
        "linear algebra",
        "wrong-rank",
        "422",
        "how do I squeeze a wombat",
    ],
)
def test_words_of_any_field_find_the_page_and_claim_nothing(pantry, words):
    first = lookup(words, pantry)[0]
    assert (first.id, first.confidence) == ("full", "related")


def test_a_phrase_comes_before_its_scattered_words(pantry):
    assert [match.id for match in lookup("pot of green tea", pantry)[:2]] == ["phrase", "apart"]
    assert lookup("green pot tea", pantry)[0].id == "apart"


def test_a_result_shows_its_passage_and_no_hole(pantry):
    assert lookup("zeppelin", pantry)[0].passage.endswith("like a flattened zeppelin.")
    assert lookup("kettle", pantry)[0].passage == "Kettle … is empty"
    said = errdex("lookup", "--site", pantry, "loaders", status=1).stdout
    assert "\n    Batched loaders.\n" in said


@pytest.mark.parametrize(
    ("word", "url"), [("almanac", "backgrounds/ranks/"), ("concierge", "help/")]
)
def test_articles_and_written_pages_are_found(pantry, word, url):
    run = errdex("lookup", "--site", pantry, "--json", word, status=1)
    [reading] = json.loads(run.stdout)["readings"]
    assert (
        reading["url"] == url and word in reading["passage"] and "xyzzy" not in reading["passage"]
    )


def test_the_browser_marks_the_words_and_needs_no_other_index(page, pantry):
    with served(pantry) as address:
        page.goto(address + "?q=why are my zeppelins flattened")
        expect(page.locator(RESULT).first.locator("mark")).to_have_text(["flattened", "zeppelin"])
        expect(page.locator(".md-search-result__meta")).to_have_text("Pages for these words.")
        page.goto(address + "?q=concierge")
        page.click(RESULT)
        expect(page.locator("h1")).to_have_text("Getting help")
    assert not [url for url in page.asked if "search_index" in url]


@pytest.mark.parametrize("value", [0, 92, 55_260, 55_261, 150_000])
def test_any_page_number_can_be_stored(value):
    assert number(json.loads(json.dumps(character(value)).encode()).encode().decode()) == value


def test_typed_words_need_no_quotes(pantry):
    found = errdex("lookup", "--json", "--site", pantry, "pot", "of", "green", "tea", status=1)
    assert json.loads(found.stdout)["matches"][0]["id"] == "phrase"
