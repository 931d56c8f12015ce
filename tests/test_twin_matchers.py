"""The browser's matcher gives the answers of the Python one, from the parts that it fetches."""

import json
import re
import subprocess

import pytest
from conftest import require
from helpers import ROOT, write
from matching import (
    DRIVER,
    FLOODS,
    LOG_FORMS,
    TRACES,
    VECTORS,
    catalog_of,
    random_cases,
    removal_catalog,
    text_of,
    trace_catalog,
    vector_catalog,
)
from pydantic.alias_generators import to_camel
from sample import CAUSES, FULL, GUIDE, HOSTILE, MARKUP, SAMPLE

from errdex.match.answer import answer_of
from errdex.match.matcher import Matcher
from errdex.match.reply import reply
from errdex.project import Inputs
from errdex.search import anchors, words
from errdex.search.files import search_files

IN_BROWSER = """async ([address, files, texts]) => {
  const [{ Matcher }, { answerOf }, { reply }] = await Promise.all(
    ["matcher", "answer", "reply"].map((name) => import(`${address}assets/match/${name}.js`)),
  );
  files = JSON.parse(files);
  const matcher = new Matcher(files["start.json"], async (name) => files[name]);
  const plain = async ({ page, ...hit }) => {
    const answer = answerOf(hit, await matcher.advice(page.id));
    const fixes = [answer.fix, ...answer.solutions].map((each) => each && [each.fix, each.clue]);
    return { history: null, lead: null, difference: null, ...hit,
      path: page.path, fixes, reply: reply(answer, "link") };
  };
  const results = [];
  for (const text of JSON.parse(texts)) {
    const { hits, isTyped = false, ending = "", package: name = "", names = [], readings = [], sound = "",
      hint = "", mayBeSilent = false, needsFrames = false } = await matcher.match(text);
    results.push([await Promise.all(hits.map(plain)), isTyped, ending, name, names, readings, sound,
      hint, mayBeSilent, needsFrames]);
  }
  return JSON.stringify(results, (_, value) => value ?? null);
}"""


def plain(result, matcher):
    def row(hit):
        answer = answer_of(hit, matcher.advice(hit.page.id))
        fields = {to_camel(name): value for name, value in vars(hit).items()}
        fields["shown"] = [{to_camel(k): v for k, v in vars(each).items()} for each in hit.shown]
        fields["diagnosis"] = {k: v for k, v in vars(hit.diagnosis).items() if k != "pins"}
        del fields["page"], fields["variables"]
        fixes = [each and [each.fix, each.clue] for each in (answer.fix, *answer.solutions)]
        return fields | {"path": hit.page.path, "fixes": fixes, "reply": reply(answer, "link")}

    parts = [*map(row, result.hits)], result.is_typed, result.ending, result.package, result.names
    notes = result.sound, result.hint, result.may_be_silent, result.needs_frames
    return json.loads(json.dumps([*parts, result.readings, *notes], default=vars))


def agreed_answers(page, address, files, texts):
    """Each text's result, once both matchers have given the same answers and replies."""
    matcher = Matcher(files["start.json"], files.get)
    results = list(map(matcher.match, texts))
    page.goto(address + "tags/")
    theirs = json.loads(page.evaluate(IN_BROWSER, [address, json.dumps(files), json.dumps(texts)]))
    for text, result, found in zip(texts, results, theirs, strict=True):
        assert found == plain(result, matcher), text[-500:]
    return results


def files_in(site):
    unused = "search_index", "matcher"
    paths = (each for each in (site / "search").rglob("*.json") if each.stem not in unused)
    return {p.relative_to(site / "search").as_posix(): json.loads(p.read_bytes()) for p in paths}


def files_of(catalog):
    return json.loads(json.dumps(dict(search_files(catalog, "", None, {}))))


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


@pytest.mark.parametrize("current", ["shop", "depot"])
def test_on_a_removed_error_beside_a_current_one(page, address, index, tmp_path, current):
    agreed_answers(page, address, files_of(removal_catalog(tmp_path, current)), [DRIVER])


def test_on_advice_of_every_kind(page, address, tmp_path):
    crate = "CrateError: A crate cannot hold {} bottles of this kind"
    brewery = '  File "/env/site-packages/brewery/vat.py", line 3, in fill\n'
    texts = [crate.format(9), crate.format(2.5), brewery + crate.format(2.5), crate.format(9)[:-6]]
    texts += f"Marked up {MARKUP}", f"{crate.format(9)}\nKeyError: 1", "full", "bare", "guided"
    files = files_of(Inputs([write(tmp_path, SAMPLE)]).catalog())
    assert all(result.is_found for result in agreed_answers(page, address, files, texts))


def test_on_typed_words_from_every_part_of_the_sample(page, address, tmp_path):
    typed = re.findall(r"\S+", json.dumps([FULL, HOSTILE, CAUSES, GUIDE]) + " Too many axes")
    texts = [" ".join(typed[n : n + n % 5 + 1]) for n in range(0, len(typed), 2)]
    files = files_of(Inputs([write(tmp_path, SAMPLE)]).catalog())
    results = agreed_answers(page, address, files, [*texts, "axes", "zepelin", "constructor"])
    assert sum(len(result.hits) > 1 for result in results) > 20 and results[-3].readings


def test_they_have_the_same_files():
    ours = {path.stem for path in (ROOT / "src/errdex/match").rglob("*.py")} - {"__init__"}
    assert {path.stem for path in (ROOT / "docs/assets/match").rglob("*.js")} - {"lists"} == ours


def test_on_words_that_are_too_common_for_positions(page, address, tmp_path, monkeypatch):
    pages = {f"n{n}": {"wordings": [f"Shelf {n} has no tea pot"]} for n in range(20)}
    pages["apart"] = {"wordings": ["Kettle and tea and green, kettle, green"]}
    pages["phrase"] = {"wordings": ["Nobody has seen the green tea kettle since the spring"]}
    catalog = catalog_of(tmp_path, pages)
    whole = files_of(catalog)["postings/0.json"]["tea"]
    monkeypatch.setattr(words, "MOST_BYTES_WITH_POSITIONS", 40)
    files = files_of(catalog)
    assert len(files["postings/0.json"]["tea"]) < len(whole)
    phrase, common = agreed_answers(page, address, files, ["green tea kettle", "pot tea shelf"])
    assert [hit.page.id for hit in phrase.hits[:2]] == ["phrase", "apart"]
    assert len(common.hits) == 10


def test_the_workers_bundle_has_the_current_modules():
    require((ROOT / "node_modules/esbuild").exists(), "esbuild (npm ci)")
    fresh = subprocess.check_output(["npm", "run", "--silent", "print-bundle"], cwd=ROOT)
    is_current = fresh == (ROOT / "docs/assets/search/worker.min.js").read_bytes()
    assert is_current, "Run: npm run bundle"
