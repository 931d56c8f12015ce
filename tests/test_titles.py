"""Titles read like the terminal's message, and no two of a repository are the same."""

import re

import pytest
from helpers import errdex, follow, record, text_of, write

from errdex.catalog.titles import title_of, told_apart
from errdex.data.message import message_template
from errdex.data.record import Guide
from errdex.template import Hole, Template

OPENING = "The warehouse has looked on every shelf and in every cellar, twice, " * 2


def marked(template):
    return "".join(f"«{part}»" if isinstance(part, Hole) else part for part in template.parts)


@pytest.mark.parametrize(
    ("wording", "printed", "title"),
    [
        ("{name} got shapes {a}, {b}.", "E: add got shapes (3, 1), (4,).", "«add» got shapes «(3, 1)», «(4,)»."),
        ("Devices for {api}ted code.{more}", "ValueError: Devices for jitted code. See", "Devices for «jit»ted code."),
        ("Called on {tracer}{origin}", "E: Called on f32[2]\nIt arose in f", "Called on «f32[2]…»"),
        ("Truth of {tracer}.{origin}", "E: Truth of bool[].\nIt arose in f", "Truth of «bool[]»."),
        ("{a} is {b}\n{c} is too", "E: f is at line 2\ng is too", "«f» is «at line 2» «g» is too"),
        ("No shelf {name} here", "KeyError: other words", "No shelf «{name}» here"),
        ("Loads need memory.{extra}", "", "Loads need memory."),
        ("Trees differ: {a} vs. {b}", "", "Trees differ: «{a}» vs. «{b}»"),
        ("Use jax.numpy.{name}", "", "Use jax.numpy.«{name}»"),
        ("Items have type\n{type}", "", "Items have type «{type}»"),
        ("{message}", "", "«{message}»"),
        ("Got {x!r}, {self.shape} and {t._repr()}", "", "Got «{x}», «{shape}» and «…»"),
        ("Cannot hash {net}", "E: Cannot hash Net(\n  width = 3\n)", "Cannot hash «Net…»"),
        ("Got {kind}.", "E: Got <class 'a.B'>.", "Got «<class 'a.B'>»."),
    ],
)  # fmt: skip
def test_a_title_has_an_examples_values_and_no_trailing_hole(wording, printed, title):
    assert marked(title_of(Template.parse(wording), (), filter(None, [printed])).short) == title


@pytest.mark.parametrize(
    ("message", "text"),
    [
        ("No shelf {name} in {shop.aisles()[0]}", "No shelf … in …"),
        ("Bad %s%d in ${a + b} of {'x', 'y'}", "Bad … in … of {'x', 'y'}"),
        ("Two\nlines {a} {b} here", "Two lines … here"),
    ],
)
def test_a_titles_text_has_a_mark_for_each_hole(message, text):
    assert title_of(message_template(message, None)).text == text


def test_an_examples_values_do_not_tell_titles_apart():
    opening = "An abstract value was met where a concrete value is expected by the till: {value}\n"
    endings = {"one shelf of red paint": "The axis must be known", "nails": "Each size must be set"}
    titles = [
        title_of(Template.parse(wording), (), [wording.format(value=f"array of {value}")])
        for value, ending in endings.items()
        for wording in [f"{opening}{ending} before the shop opens for the day."]
    ]
    for title, ending in zip(told_apart(titles, [(), ()]), endings.values(), strict=True):
        assert ending[:13] in title.text


def test_titles_that_differ_only_in_a_holes_name_get_their_place():
    titles = [title_of(Template.parse(f"No {{{name}}} here")) for name in "ab"]
    assert [t.text for t in told_apart(titles, ["f", "g"])] == ["No … here (f)", "No … here (g)"]


def test_titles_that_are_cut_alike_show_where_they_differ_or_else_their_place():
    endings = ["and found no red paint.", "and found no blue nails.", "and found no blue nails."]
    titles = [title_of(Template.parse(OPENING + ending)) for ending in endings]
    assert len({title.text for title in titles}) == 1
    told = told_apart(titles, [("paint", "a.py"), ("nail", "a.py"), ("nail", "b.py")])
    assert [title.text.partition("… ")[2] for title in told] == [
        "found no red paint.",
        "found no blue nails. (a.py)",
        "found no blue nails. (b.py)",
    ]


def test_what_an_example_printed_shows_in_the_page_its_preview_and_lists(tmp_path):
    guide = record(solutions=["Restock."], exampleFix="# before\nbuy()\n# after\nassert stock()")
    [trial] = Guide.model_validate(guide).trials
    printed = "KeyError: Widget <b>7 is out of stock in this warehouse"
    ran = {"r1": {"1.0": {"hash": trial.hash, "passed": True, "printed": printed}}}
    write("data", {"guides/a.yml": guide, "verified.json": {"format": 1, "examples": ran}})
    errdex("build", "--data", "data")
    site, title = tmp_path / "site", "Widget &lt;b&gt;7 is out of stock in this warehouse"
    page = follow(site, "e/r1")
    assert page == site / "errors/acme/shop/r1/index.html"
    assert guide["errorMessage"] in text_of(page)
    assert guide["errorMessage"] in (site / "errors.json").read_text()
    for each in (page, site / "e/r1/index.html"):
        assert (
            re.search(r'og:title" content="(.*?)"', each.read_text())[1] == f"{title} - acme/shop"
        )
    for each in (page, site / "errors/acme/shop/index.html"):
        assert "Widget <var>&lt;b&gt;7</var> is out" in each.read_text()
