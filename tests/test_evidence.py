"""A solution's tests read the failing line, shapes, trees, sizes and variables, and rule causes out."""

from dataclasses import dataclass

import pytest
from helpers import errdex, record, sources, write
from playwright.sync_api import expect
from serving import served
from test_twin_matchers import agreed_answers, files_of

from errdex.answer.finder import Finder
from errdex.answer.text import short_answer
from errdex.answer.variables import failing_variables
from errdex.match.shapes import fits_pattern, shapes_in
from errdex.project import Inputs

SHAPES = "ValueError: The crates cannot be stacked on each other: {} and {}"
TREES = "ValueError: The shelves are not laid out alike: PyTreeDef({}) against PyTreeDef({})"
MEMORY = "MemoryError: The cellar has no room for another {}"
CHOICE = "TypeError: A decision was asked of a sealed parcel"
PLAIN = "AttributeError: 'function' object has no attribute 'init'"


def cause(name, **fields):
    return {"cause": f"It is {name}.", "fix": f"Mend {name}. Then go on."} | fields


GUIDES = [
    record(
        "shapes",
        "The crates cannot be stacked on each other: {a} and {b}",
        compare="shapes",
        solutions=[
            cause("anything"),
            cause(
                "transposed",
                when={"shapes": "(a, b) (b, a)"},
                sign="One shape is the other's reverse.",
            ),
            cause("dtype", when={"differ": "dtype"}),
            cause(
                "column", when=[{"value": "b", "shapes": "(_, 1)"}, {"variables": "(n,) ~ (n, 1)"}]
            ),
        ],
    ),
    record(
        "trees",
        "The shelves are not laid out alike: {a} against {b}",
        compare="trees",
        solutions=[
            cause(way, when={"differ": way})
            for way in ("keys", "length", "container", "none", "nesting")
        ],
    ),
    record(
        "memory",
        "The cellar has no room for another {size}",
        compare="memory",
        solutions=[
            cause("full", when={"size": "<1GiB"}),
            cause("huge", when={"size": ">=80GiB"}),
            cause("other"),
        ],
    ),
    record(
        "choice",
        "A decision was asked of a sealed parcel",
        solutions=[
            cause("if", only={"source": "if"}),
            cause("min", when={"source": "min("}, only={"source": "min("}),
            cause("brewery", only={"paste": "brewery"}),
            cause("theirs", when={"whose": "library"}, only={"whose": "library"}),
        ],
    ),
    record(
        "plain",
        "'function' object has no attribute '{name}'",
        needsEvidence=True,
        solutions=[cause("uncalled", when={"source": "optimizer.init("})],
    ),
]


def at(code, error, path="a.py"):
    return f'Traceback (most recent call last):\n  File "{path}", line 3, in f\n    {code}\n{error}'


NOTEBOOK = (
    f"Cell In[2], line 3, in f(x)\n----> 3     if x > 0:\n      4     y = min(x, 1)\n\n{CHOICE}"
)
LEADS = {
    SHAPES.format("(2, 3)", "(3, 2)"): "transposed",
    SHAPES.format("float32[2,3]", "int32[2,3]"): "dtype",
    SHAPES.format("(5,)", "(4, 1)"): "column",
    SHAPES.format("(4, 1)", "(5,)"): None,
    TREES.format("{'a': *, 'b': *}", "{'a': *}"): "keys",
    TREES.format("{'a': (*, *)}", "{'a': (*, *, *)}"): "length",
    TREES.format("[*, *]", "(*, *)"): "container",
    TREES.format("(*, None)", "(*, *)"): "none",
    TREES.format("{'params': {'w': *}}", "{'w': *}"): "nesting",
    TREES.format("CustomNode(namedtuple[A], [*])", "CustomNode(B[('x', [1])], [*])"): "container",
    TREES.format("[" * 3000, "{'a'"): "container",
    MEMORY.format("4.00MiB"): "full",
    MEMORY.format("4194304 bytes"): "full",
    MEMORY.format("335.28GiB"): "huge",
    MEMORY.format("8.5G"): None,
    CHOICE: None,
    NOTEBOOK: "if",
    at("if x > 0:  # not min(x)", CHOICE): "if",
    at("y = min(x, 1)", CHOICE): "min",
    at("y = x or 1", CHOICE, "/e/site-packages/barn/a.py"): "theirs",
    "UserWarning: the brewery is closed\n" + at("y = x or 1", CHOICE): "brewery",
    at("y = x or 1", CHOICE): None,
    at("state = optimizer.init(params)", PLAIN): "uncalled",
    at("if x > 0:", f'  File "<string>", line 4, in __setattr__\n{CHOICE}'): "if",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evidence")
    write(folder / "data", {"guides/all.json": GUIDES, "sources.yml": sources()})
    errdex("build", "--no-harvest", "--data", "data", cwd=folder)
    return folder


def said(folder, paste, **running):
    finder = Finder(folder / "site")
    return short_answer(finder, finder.lookup(paste, **running))


@pytest.mark.parametrize("paste", LEADS, ids=range(len(LEADS)))
def test_which_cause_leads(folder, paste):
    match = Finder(folder / "site").match(paste)[0]
    assert (match.clue and match.fix.split()[2].rstrip(".")) == LEADS[paste]
    assert match.clue is None or (match.clue[0].isupper() and match.clue.endswith("."))


def test_both_matchers_say_the_same(page, address, folder):
    files = files_of(Inputs([folder / "data"], harvest=False).catalog())
    agreed_answers(page, address, files, [*LEADS, PLAIN, MEMORY.format("360000000000 bytes")])


@pytest.mark.parametrize(
    ("pattern", "fitting", "other"),
    [
        ("(a, b) (b, a)", "(2, 3) (3, 2)", "(2, 2) (2, 2)"),
        ("(*s) ~ (_, *s)", "(8, 2, 3) (2, 3)", "(2, 3, 8) (2, 3)"),
        ("(*s) (*s, 1)", "f32[4] f32[4,1]", "f32[4,1] f32[4]"),
        ("(_, c, h, h) ~ (_, h, h, c)", "(8, 5, 5, 3) (8, 3, 5, 5)", "(8, 5, 5, 3) (8, 4, 5, 5)"),
        ("(..., n, d) ~ (..., n+1, d)", "(4, 9, 16) (8, 16)", "(4, 10, 16) (8, 16)"),
        ("(n,) (n*,)", "(16,) (64,)", "(16,) (60,)"),
        ("(6, 16)", "float32[6,16@model]", "reshape(6, 16)"),
    ],
)
def test_shape_patterns(pattern, fitting, other):
    assert fits_pattern(pattern, shapes_in(fitting)) and not fits_pattern(pattern, shapes_in(other))


@pytest.mark.parametrize(
    "test", [{"shapes": "n, k"}, {"size": "8 GB"}, {"release": "shop~=1.0"}, {"variables": "(n"}]
)
def test_a_test_that_cannot_be_read_names_its_file(tmp_path, test):
    write(tmp_path, {"data/guides/a.json": record(solutions=[cause("x", when=test)])})
    assert "a.json: line 1: solutions[0].when" in errdex("check", "--data", "data", status=1).stderr


def test_a_plain_error_without_evidence_is_not_claimed_or_suggested(folder):
    assert Finder(folder / "site").match(at("pygame.init()", PLAIN)) == []


def test_the_terminal_shows_the_difference(folder):
    shapes = "  Shapes  4   9  16\n          -  10  16\n          ^  ^^\n"
    assert shapes in said(folder, SHAPES.format("(4, 9, 16)", "(10, 16)"))
    trees = said(folder, TREES.format("{'a': *, 'b': {'c': [*]}}", "{'a': *, 'b': {'c': (*, *)}}"))
    assert "['b']['c']  list of 1  tuple of 2" in trees and "['a']" not in trees
    for size in ("360000000000 bytes", "335.28GiB"):
        assert "335.3 GiB, as for a float32 array of shape (300000, 300000)" in said(
            folder, MEMORY.format(size)
        )
    assert "8.5 GiB, or 2281.7 million" in said(folder, MEMORY.format("8.5G"))


def test_a_list_has_each_fix_and_no_cause_that_is_ruled_out(folder):
    text = said(folder, "UserWarning: the brewery is closed\n" + at("if x:", CHOICE))
    assert "Mend if." in text and "Mend brewery." in text and "min" not in text


def test_the_page_draws_the_difference_and_folds_what_is_ruled_out(folder, page, violations):
    with served(folder / "site") as address:
        page.goto(address)
        page.fill("#paste", SHAPES.format("(2, 3)", "(3, 2)"))
        page.keyboard.press("Enter")
        expect(page.locator("#your-difference mark")).to_have_text(["2", "3", "3", "2"])
        expect(page.locator(".errdex-chosen")).to_contain_text(
            "What shows it: One shape is the other's reverse."
        )
        assert violations() == []
        page.goto(address)
        page.fill("#paste", NOTEBOOK)
        page.keyboard.press("Enter")
        expect(page.locator(".errdex-chosen")).to_contain_text("The other causes are ruled out.")
        expect(page.locator("#ruled-out li")).to_have_count(3)


def test_variables_can_decide(folder):
    variables = [["x", "float32[5]"], ["y", "ndarray float64[5,1]"]]
    text = said(folder, SHAPES.format("(5, 5)", "(7,)"), variables=variables)
    assert "Mend column." in text and "`y`: ndarray float64[5,1]" in text


def test_describing_variables_calls_nothing_of_the_readers_and_shows_no_string():
    calls = []

    class Spy(type):
        def __getattribute__(cls, name):
            calls.append(name)
            return super().__getattribute__(name)

    class Touchy(dict, metaclass=Spy):
        __repr__ = __len__ = __iter__ = items = lambda self: calls.append("method")
        shape = __class__ = property(lambda self: calls.append("property"))

        def __getattr__(self, name):
            calls.append(name)

    @dataclass(slots=True)
    class State:
        params: object

    touchy, state, secret = Touchy(a=1), State({"layer": {"w": [1.0]}, "hunter2": "x"}), "hunter2"
    try:
        total = [secret, state.params, touchy][9] + touchy.shape + len("state")  # noqa: F841
    except IndexError as error:
        calls.clear()
        found = failing_variables(error)
    assert not calls
    assert found == [
        ["secret", "str"],
        ["state.params", "dict of 2 {layer: dict of 1 {list of 1}, str}"],
        ["touchy", "Touchy of 1 {int}"],
    ]
