"""The browser's matcher gives the answers of the Python one, from the parts that it fetches."""

import json

import pytest
from helpers import ROOT
from matching import (
    FLOODS,
    LOG_FORMS,
    TRACES,
    VECTORS,
    catalog_of,
    random_cases,
    text_of,
    trace_catalog,
    vector_catalog,
)

from errdex.match.matcher import Matcher
from errdex.search import anchors
from errdex.search.files import search_files

IN_BROWSER = """async ([address, files, texts]) => {
  const { Matcher, leadsWithHistory } = await import(address + "assets/match/matcher.js");
  files = JSON.parse(files);
  const matcher = new Matcher(files["start.json"], async (name) => files[name]);
  const plain = (history) => (history ? { ...history, library: history.library.repo } : null);
  const answers = [];
  for (const text of JSON.parse(texts)) {
    const { hits, isTyped = false, ending = "", package: name = "", names = [] } = await matcher.answer(text);
    const rows = hits.map((hit) => {
      const { page, history, ...fields } = hit;
      return { ...fields, path: page.path, history: plain(history), leads: leadsWithHistory(hit) };
    });
    answers.push([rows, isTyped, ending, name, names.map(plain)]);
  }
  return JSON.stringify(answers);
}"""


def plain(answer):
    def history(known):
        return known and json.loads(json.dumps(vars(known) | {"library": known.library.repo}))

    rows = [
        {name: value for name, value in vars(hit).items() if name not in ("page", "is_tied")}
        | {"path": hit.page.path, "said": [*map(list, hit.said)], "shown": [*map(vars, hit.shown)]}
        | {"history": history(hit.history), "leads": hit.leads_with_history, "isTied": hit.is_tied}
        for hit in answer.hits
    ]
    return [rows, answer.is_typed, answer.ending, answer.package, [*map(history, answer.names)]]


def agreed_answers(page, address, files, texts):
    """Each text's answer, once both matchers have given the same."""
    answers = list(map(Matcher(files["start.json"], files.get).answer, texts))
    page.goto(address + "tags/")
    theirs = json.loads(page.evaluate(IN_BROWSER, [address, json.dumps(files), json.dumps(texts)]))
    for text, answer, found in zip(texts, answers, theirs, strict=True):
        assert found == plain(answer), text[-500:]
    return answers


def files_of(catalog):
    return json.loads(json.dumps(dict(search_files(catalog, "", None))))


def test_on_the_vectors_and_on_hard_input(page, address, tmp_path):
    texts = [*map(text_of, VECTORS["cases"]), *FLOODS]
    agreed_answers(page, address, files_of(vector_catalog(tmp_path)), texts)


@pytest.mark.parametrize("in_one_sheet", [10**6, 10])
def test_on_random_templates_in_every_form(page, address, tmp_path, monkeypatch, in_one_sheet):
    monkeypatch.setattr(anchors, "MOST_IN_ONE_SHEET", in_one_sheet)
    pages, cases = random_cases()
    files = files_of(catalog_of(tmp_path, pages))
    assert ("anchors/1.json" in files) == (in_one_sheet == 10)
    answers = agreed_answers(page, address, files, [text for *_, text in cases])
    assert [answer.hits[0].page.id for answer in answers] == [name for name, *_ in cases]


def test_on_traces_of_other_languages(page, address, tmp_path):
    texts = [form(case["text"]) for case in TRACES["cases"] for form in LOG_FORMS]
    agreed_answers(page, address, files_of(trace_catalog(tmp_path)), texts)


def test_they_have_the_same_files():
    ours = {path.stem for path in (ROOT / "src/errdex/match").rglob("*.py")} - {"__init__"}
    assert {path.stem for path in (ROOT / "docs/assets/match").rglob("*.js")} - {"lists"} == ours
