"""Checks on real records and errors in `../shared`, against the site that `make site` built.

`.ci/run` names this file. `make test` does not collect it, since that folder is not in the repository.
"""

import json

import pytest
from forms import FORMS
from helpers import ROOT, errdex, errors_of, follow, text_of
from test_twin_matchers import agreed_answers

from errdex.finder import Finder

SHARED = ROOT.parent / "shared"


def queries(name):
    return [json.loads(line) for line in (SHARED / "queries" / name).read_text().splitlines()]


def plain(text):
    return " ".join(text.replace("{", "").replace("}", "").split())


def test_the_owners_records_become_pages_unchanged(tmp_path):
    errdex("build", "--no-harvest", "--data", SHARED / "records")
    records = [json.loads(path.read_text())["record"] for path in (SHARED / "records").iterdir()]
    errors = errors_of(tmp_path / "site")
    assert len(errors) == 3
    for record in records:
        assert record.items() <= errors[record["id"]].items()
        assert record["documentation"] in text_of(follow(tmp_path / "site", f"e/{record['id']}"))


def test_the_owners_records_meet_our_guides():
    def pages(*more):
        return errdex("check", "--data", ROOT / "data", *more).stderr.splitlines()[-1]

    assert pages("--data", SHARED / "records") == pages()


def test_the_catalog_holds_the_suites_wordings():
    held = "\n".join(
        plain(w) for error in errors_of(ROOT / "site").values() for w in error["wordings"]
    )
    cases = queries("jax-suite.jsonl")
    assert sum(
        any(plain(needle) in held for needle in case["needles"]) for case in cases
    ) >= 0.99 * len(cases)


@pytest.fixture(scope="module")
def finder():
    return Finder(ROOT / "site")


@pytest.mark.parametrize("form", FORMS)
def test_each_paste_form_finds_the_right_page(finder, form, capsys):
    """A cut at the start often takes all of a message's fixed text away, so less is asked of it."""
    cases = [(FORMS[form](case["text"]), case["needles"]) for case in queries("jax-suite.jsonl")]
    right = 0
    for text, needles in cases:
        matches = [match for match in finder.match(text)[:1] if match.confidence != "related"]
        right += any(
            plain(needle) in plain(match.wording) for match in matches for needle in needles
        )
    with capsys.disabled():
        print(f" {form}: {right} of {len(cases)}")
    assert right >= (0.9 if form == "cut at the start" else 0.96) * len(cases)


def test_both_matchers_agree_on_real_errors(page, address):
    texts = [
        case["text"]
        for name in ("jax-suite.jsonl", "reports.jsonl", "not-jax.jsonl")
        for case in queries(name)
    ]
    dressed = [
        form(text) for text, form in zip(texts, [*FORMS.values()] * len(texts), strict=False)
    ]
    data = json.loads((ROOT / "site/search/matcher.json").read_bytes()) | {"site": ""}
    assert sum(map(bool, agreed_answers(page, address, data, texts + dressed))) > len(texts)
