"""What the built sample site holds."""

import json
import re
from html import unescape
from urllib.parse import quote, unquote, urlsplit

import pytest
from helpers import errors_of, follow, sitemap_of, text_of
from sample import FULL, MARKUP
from serving import SUB_PATH


def test_every_field_is_shown_in_reading_order(site):
    text = text_of(follow(site, "e/full"))
    at = 0
    for expected in (
        "RankError", FULL["errorMessage"], "Squeeze the input.", "imported record", "not run", "flattened zeppelin",
        "Set-up", "Before", "shop.solve(cube)", "After", "shop.solve(cube[0])", "Stacked inputs.", "Batched loaders.",
        "Log shapes.", "retry-smaller", "assert cube.ndim == 2", "def is_flat", "except RankError", "src/solver.cc:12",
        "0123abc", "licence", "Too many axes.", "Related errors", "c++", "E_RANK", "validation", "422",
        FULL["messagePattern"], "2026-08-27", "Edit records/full.txt",
    ):  # fmt: skip
        at = text.index(expected, at)


def test_no_empty_section_is_shown(site):
    assert re.findall(r'<h2 [^>]*id="(\w+)"', follow(site, "e/bare").read_text()) == ["details"]


def test_the_excerpt_has_its_language_true_numbers_and_a_marked_line(site):
    page = follow(site, "e/full").read_text()
    [marked] = re.findall(r"<mark class.*?</mark>", page)
    assert "<b>12</b>" in marked
    assert '<span class="k">throw</span>' in marked
    assert f'href="{FULL["githubUrl"]}"' in page
    assert 'href="https://github.com/me/errors/edit/main/data/records/full.txt"' in page


def test_a_link_previews_with_the_message_and_its_meaning(site):
    for page in (follow(site, "e/full"), site / "e/full/index.html"):
        tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', page.read_text()))
        assert re.fullmatch("RankError: cannot solve[^{]* shape … - acme/shop", tags["title"])
        assert f"<title>{tags['title']}</title>" in page.read_text()
        assert (tags["type"], tags["url"]) == ("article", errors_of(site)["full"]["url"])
        assert (site / tags["image"].removeprefix(f"https://example.org{SUB_PATH}")).is_file()
        assert tags["description"] == "The matrix is degenerate, like a flattened zeppelin."


def test_markup_stays_text_everywhere(site):
    assert text_of(follow(site, "e/markup")).count(MARKUP) >= 3
    for path in site.rglob("*.html"):
        assert not re.search(
            r"<script>alert|<img src=x|<b>Class|<u>under|<i>\"path", path.read_text()
        ), path


def test_errors_json_keeps_every_field(site):
    assert errors_of(site)["full"] == FULL | {
        "tags": ["linear-algebra", "c++", "c#", "a/b"],
        "url": f"https://example.org{SUB_PATH}errors/acme/shop/full/",
        "wordings": [FULL["errorMessage"]],
        "explained": True,
        "verifiedOn": [],
        "sourceLicence": None,
        "sourceLicenceUrl": None,
    }
    assert errors_of(site)["bare"]["explained"] is False


@pytest.mark.parametrize("error_id", ["Case", "case", ".dot", "a b#?"])
def test_odd_names_get_working_pages(site, error_id):
    assert errors_of(site)[error_id]["errorMessage"] in text_of(follow(site, f"e/{error_id}"))


def test_no_two_addresses_differ_only_in_case(site):
    urls = [error["url"].lower() for error in errors_of(site).values()]
    assert len(set(urls)) == len(urls)


def test_every_link_leads_somewhere(site):
    for page in site.rglob("*.html"):
        for link in set(re.findall(r'(?:href|src)="([^"]*)"', page.read_text())):
            parts = urlsplit(unescape(link))
            if not parts.scheme:
                path = unquote(parts.path)
                target = (
                    site / path.removeprefix(SUB_PATH)
                    if path.startswith("/")
                    else page.parent / path
                )
                assert target.is_file() or (target / "index.html").is_file() or not path, (
                    page,
                    link,
                )


def test_groups_have_counts_an_article_and_pages(site):
    assert "many 230 errors" in text_of(site / "tags/index.html")
    assert "linear-algebra 2 errors" in text_of(site / "tags/index.html")
    assert re.search(
        "Wrong ranks Too many axes.*2 errors.*The till",
        text_of(site / "backgrounds/wrong-rank/index.html"),
    )
    listed = [
        text_of(site / path / "index.html").count("Filler number")
        for path in ("tags/many", "tags/many/page/2")
    ]
    assert listed == [200, 30]


def test_the_librarys_name_comes_from_the_data(site):
    home = (site / "index.html").read_text()
    assert "not affiliated with acme/.github and acme/shop" in home
    assert "JAX" not in home
    assert "240 error pages 5 explained 0 verified" in text_of(site / "index.html")


def test_the_sitemap_has_just_the_pages_that_search_engines_may_index(site):
    pages = {path.parent.relative_to(site): path.read_text() for path in site.rglob("index.html")}
    wanted = [
        f"https://example.org{SUB_PATH}{quote(path.as_posix())}/".replace("/./", "/")
        for path, text in pages.items()
        if not re.search(r'content="noindex"|location\.replace', text) and "page" not in path.parts
    ]
    assert sorted(sitemap_of(site)) == sorted(wanted)
    assert [e["url"] in wanted for e in map(errors_of(site).get, ("full", "bare"))] == [True, False]


def test_the_full_text_index_holds_every_error_and_its_prose(site):
    docs = json.loads((site / "search/search_index.json").read_text())["docs"]
    indexed = {doc["location"] for doc in docs}
    for error in errors_of(site).values():
        assert quote(unquote(error["url"].split(SUB_PATH)[1])) in indexed
    text = " ".join(d["text"] for d in docs if d["location"].startswith("errors/acme/shop/full/"))
    for prose in ("Squeeze the", "zeppelin", "Stacked", "Batched", "Log shapes", "retry-smaller"):
        assert prose in text
