"""The Python and the JavaScript matcher give the right answers, and the same ones."""

import json
import random
from dataclasses import asdict

import pytest
import yaml
from forms import FORMS, WHOLE
from helpers import ROOT, record, sources, write

from errdex.match.data import matcher_data
from errdex.match.matcher import Matcher
from errdex.project import Inputs
from errdex.template import Hole, Template

VECTORS = yaml.safe_load((ROOT / "tests/vectors.yml").read_text())
IN_BROWSER = """async ([address, data, texts]) => {
  const { Matcher } = await import(address + "assets/match/matcher.js");
  const { parse } = await import(address + "assets/match/text.js");
  const matcher = new Matcher(JSON.parse(data));
  return JSON.stringify(JSON.parse(texts).map((text) => matcher.match(text).map(({ path, values, ...match }) => {
    const holes = parse(match.wording).filter((part) => part.name !== undefined);
    const pairs = values.map((value, n) => [holes[n].name, value]).filter(([, value]) => value);
    return { ...match, url: path, values: Object.fromEntries(pairs.reverse()) };
  })));
}"""


def agreed_answers(page, address, data, texts):
    """Each text's matches, once both matchers have given the same."""
    matcher = Matcher(data)
    ours = [[asdict(match) for match in matcher.match(text)] for text in texts]
    page.goto(address + "tags/")
    theirs = json.loads(page.evaluate(IN_BROWSER, [address, json.dumps(data), json.dumps(texts)]))
    for text, expected, found in zip(texts, ours, theirs, strict=True):
        assert found == expected, text[-500:]
    return ours


def data_of(folder, pages, **library):
    guides = [
        record(
            name,
            str(Template.parse(page["wordings"][0])),
            repo=page.get("repo", "acme/shop"),
            wordings=page["wordings"],
            errorClass=page.get("class"),
            severity=page.get("severity"),
            filePath=page.get("path"),
        )
        for name, page in pages.items()
    ]
    write(folder, {"guides/all.json": guides, "sources.yml": sources(**library)})
    return matcher_data(Inputs([folder], harvest=False).catalog(), "")


@pytest.fixture
def vector_data(tmp_path):
    return data_of(
        tmp_path, VECTORS["pages"], shared=VECTORS["shared"], boilerplate=VECTORS["boilerplate"]
    )


def test_the_shared_vectors(page, address, vector_data):
    cases = VECTORS["cases"]
    for case, matches in zip(
        cases,
        agreed_answers(page, address, vector_data, [case["text"] for case in cases]),
        strict=True,
    ):
        firsts = [
            [match["id"], match["confidence"]]
            for match in matches[:1]
            if match["confidence"] != "related"
        ]
        assert firsts == ([case["first"]] if case["first"] else []), case
        assert set(case.get("offered", [])) <= {match["id"] for match in matches}, case
        assert "values" not in case or matches[0]["values"] == case["values"]


def test_random_templates_come_back_from_every_form(page, address, tmp_path):
    chance = random.Random(7)
    vocabulary = [
        "".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=chance.randint(2, 9)))
        for _ in range(300)
    ]
    values = [
        "(3, 4)",
        "float32[2,8]",
        "<class 'a.B'>",
        "-1.5e-3",
        "'naïve'",
        "{'k': [1, 2]}",
        "None",
    ]

    def wording():
        stretches = [
            " ".join(chance.choices(vocabulary, k=chance.randint(4, 9)))
            for _ in range(chance.randint(2, 4))
        ]
        return "".join(
            f"{text}{chance.choice([' ', ': ', '='])}{{h{n}}}{chance.choice([' ', ', ', '. '])}"
            for n, text in enumerate(stretches)
        ).strip(" ,")

    pages = {f"p{n}": {"wordings": [wording()]} for n in range(150)}
    cases = []
    for form in [*FORMS] * 12:
        name = chance.choice(list(pages))
        parts = Template.parse(pages[name]["wordings"][0]).parts
        filled = {part.name: chance.choice(values) for part in parts if isinstance(part, Hole)}
        message = "".join(filled[part.name] if isinstance(part, Hole) else part for part in parts)
        cases.append((name, form, filled, FORMS[form](f"ValueError: {message}")))
    answers = agreed_answers(page, address, data_of(tmp_path, pages), [text for *_, text in cases])
    for (name, form, filled, text), matches in zip(cases, answers, strict=True):
        assert matches[0]["id"] == name, text
        assert matches[0]["confidence"] in (("exact",) if form in WHOLE else ("exact", "likely")), (
            text
        )
        if form in ("traceback", "ipython", "pytest", "crlf", "json", "pid prefix", "no class"):
            assert matches[0]["values"] == filled, text


def test_hard_input_is_answered_by_its_end(page, address, vector_data):
    error = "\nOSError: The forklift driver is too old for this shelf"
    floods = [
        "step 1 loss 0.5\n" * 330_000,
        "x" * 2**20,
        "The till " * 100_000,
        "AError: " * 100_000,
        " " * 2**20,
        "[1" * 500_000,
        'File "a", line 1 ' * 100_000,
        "\n" * 2**20,
    ]
    for matches in agreed_answers(page, address, vector_data, [flood + error for flood in floods]):
        assert (matches[0]["id"], matches[0]["confidence"]) == ("driver", "exact")
