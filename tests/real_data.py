"""Checks on real records and errors in `../shared`, against the site that `make site` built.

`.ci/run` names this file. `make test` does not collect it, since that folder is not in the repository.
"""

import json
import subprocess
import sys
from itertools import cycle

import pytest
from forms import FORMS
from helpers import ROOT, errdex, errors_of, follow, text_of
from test_twin_matchers import agreed_answers, files_in

from errdex.answer.finder import Finder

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


@pytest.fixture(scope="module")
def errors():
    return errors_of(ROOT / "site")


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
    assert right >= (0.89 if form == "cut at the start" else 0.96) * len(cases)


@pytest.mark.parametrize("case", queries("typed.jsonl"), ids=lambda case: case["text"])
def test_typed_words_find_a_guide_among_the_first_three(finder, errors, case):
    pages = [errors[match.id] for match in finder.match(case["text"])[:3] if match.explained]
    assert any(
        page["errorClass"] == case["class"]
        if "class" in case
        else any(needle in wording for needle in case["needles"] for wording in page["wordings"])
        for page in pages
    )


@pytest.mark.parametrize("name", ["24-errors.log", "progress-bars.log"])
def test_a_real_log_finds_its_error(finder, name):
    best = finder.match((SHARED / "failing" / name).read_bytes().decode())[0]
    assert "incompatible shapes for broadcasting" in best.wording
    assert best.confidence != "related"


def test_each_trace_of_another_language_reaches_its_own_record(tmp_path):
    errdex("build", "--data", SHARED / "languages/records")
    cases = queries("../languages/traces.jsonl")
    firsts = [Finder(tmp_path / "site").match(case["text"])[0] for case in cases]
    assert [(m.id, m.confidence) for m in firsts] == [(case["id"], "exact") for case in cases]


def test_both_matchers_agree_on_real_errors(page, address):
    texts = [
        case["text"]
        for path in sorted(SHARED.glob("queries/*.jsonl"))
        for case in queries(path.name)
    ]
    lines = [text for text in texts if "\n" not in text]
    dressed = [form(text) for text, form in zip(lines, cycle(FORMS.values()))]
    answers = agreed_answers(page, address, files_in(ROOT / "site"), texts + dressed)
    assert sum(answer.is_found for answer in answers) > len(texts)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        *((name, "nothing: 1") for name in ("linen_cnn", "nnx_lm", "pinn", "sharded")),
        ("pinn_06", "found accidental broadcasts at"),
        ("nnx_lm_10", "num_embeddings"),
    ],
)
def test_the_checks_find_silent_mistakes_and_nothing_in_working_programs(name, words):
    command = (
        sys.executable,
        "-m",
        "benchmarks.checks",
        "--show",
        SHARED / f"cases/programs/{name}.py",
    )
    assert words in subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
