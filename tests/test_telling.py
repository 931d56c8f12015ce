"""The short answer, and the whole guide."""

import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from helpers import ROOT, errdex, record, write
from sample import CAUSES, FENCES, FULL, HOSTILE, MARKUP

from errdex import ErrdexError
from errdex.answer.finder import Finder
from errdex.answer.guide import whole_guide

CRATE = "CrateError: A crate cannot hold {} bottles of this kind"


def test_the_short_answer_has_the_example_of_its_fix_and_leads_to_the_rest(site):
    said = errdex("lookup", "--site", site, CRATE.format(2.5)).stdout
    assert "  Before  count = 5 / 2\n  After   count = 5 // 2\n" in said
    assert f"  More    errdex show --site {site} causes\n" in said
    assert "count = 5" not in errdex("lookup", "--site", site, CRATE.format(99)).stdout


def test_a_records_example_is_shown_only_with_its_one_solution(site, shop):
    assert not any(each.example for each in Finder(site).lookup("full").hits[0].solutions)
    assert Finder(shop / "site").lookup("negative").hits[0].fix.example["Before"] == "shop.buy(-1)"


def test_a_site_without_an_address_gives_a_link_to_its_file(tmp_path):
    errdex("build", "--data", write(tmp_path / "data", {"guides/a.yml": CAUSES}))
    [link] = re.findall(r"Link +(\S+)", errdex("lookup", CRATE.format(2.5)).stdout)
    assert link.startswith("file:")
    assert "A crate cannot hold" in Path(url2pathname(urlparse(link).path)).read_text()


def test_a_whole_guide_has_all_of_the_advice(site):
    said = whole_guide(Finder(site), "full")
    fields = (
        "documentation",
        "triggerScenarios",
        "commonSituations",
        "validationCode",
        "githubUrl",
    )
    expected = [*(FULL[name] for name in fields), *FULL["solutions"], *FULL["preventionTips"]]
    assert [text for text in expected if text not in said] == []
    assert "After:\n```\nshop.solve(cube[0])\n```" in said
    assert "Imported advice, which is unchecked" in said
    assert f"````\n{FENCES}\n````" in whole_guide(Finder(site), "markup")


@pytest.mark.parametrize("name", ["causes", "CrateError", "shop.errors.crateerror"])
def test_a_guide_is_named_by_its_id_or_class(site, name):
    said = whole_guide(Finder(site), name)
    assert said.startswith("# A crate cannot hold … bottles")
    assert said.endswith("A model-written guide.")


def test_a_name_of_no_page_or_of_several_is_refused(site):
    with pytest.raises(ErrdexError, match="No page has the id or class 'Nothing'"):
        whole_guide(Finder(site), "Nothing")
    with pytest.raises(ErrdexError, match=r"(?s)2 pages are for CASE.*  Case  Upper case id"):
        whole_guide(Finder(site), "CASE")


def test_of_a_class_with_several_guides_the_commonest_is_shown_and_says_so(index, tmp_path):
    fields = {"errorClass": "ShelfError", "documentation": "Shelves hold little."}
    guides = {
        "guides/a.yml": record("rare", "A shelf fell over", **fields),
        "guides/b.yml": record("usual", "The shelf is full", common=1, **fields),
    }
    said = whole_guide(Finder(data=[write(tmp_path / "data", guides)]), "ShelfError")
    assert said.startswith("# The shelf is full")
    assert "one of 2 pages" in said
    assert said.endswith("- rare  A shelf fell over")


def test_telling_needs_only_the_standard_library(site):
    script = f"""
import sys
sys.path.insert(0, {str(ROOT / "src")!r})
from errdex.answer.finder import Finder
from errdex.answer.guide import whole_guide
from errdex.answer.text import short_answer
finder = Finder({str(site)!r})
print(short_answer(finder, finder.lookup({CRATE.format(2.5)!r})), whole_guide(finder, "causes"))
"""
    said = subprocess.check_output([sys.executable, "-S", "-c", script], text=True)
    assert said.count("Divide with `//`.") == 2


def test_show_highlights_code_and_interprets_no_text(site):
    colour = os.environ | {"FORCE_COLOR": "1", "TERM": "xterm", "NO_COLOR": ""}
    assert re.search(
        r"\x1b\[\d+mdef\x1b", errdex("show", "--site", site, "causes", env=colour).stdout
    )
    said = errdex("show", "--site", site, "markup").stdout
    assert MARKUP in " ".join(said.split())
    assert "\x1b" not in said
    assert "No page has" in errdex("show", "--site", site, "nothing", status=1).stderr


def opened(*arguments):
    """What `show --open` hands to the browser."""
    browser = write(Path.cwd(), {"browser": '#!/bin/sh\necho "$1" >opened\n'}) / "browser"
    browser.chmod(0o755)
    errdex("show", "--open", *arguments, env=os.environ | {"BROWSER": str(browser)})
    return Path("opened").read_text().strip()


def test_show_opens_the_published_page(address):
    assert opened("--site", address, "CrateError") == f"{address}errors/acme/shop/causes/"


def test_without_a_site_show_writes_the_page_that_it_opens(index, tmp_path, page):
    link = opened("--data", write(tmp_path / "data", {"a.json": HOSTILE}), "markup")
    page.set_content(Path(url2pathname(urlparse(link).path)).read_text())
    assert MARKUP in page.inner_text("main")
    assert page.locator("main script, main img").count() == 0
