"""The Python matcher's answers. `test_twin_matchers.py` holds the browser's to the same."""

import subprocess
import sys

import pytest
from forms import WHOLE
from helpers import write
from matching import (
    DRIVER,
    FLOODS,
    VECTORS,
    catalog_of,
    random_cases,
    removal_catalog,
    text_of,
    vector_catalog,
)

from errdex.match import judge, rules
from errdex.match.values import values
from errdex.search.files import matcher_for

LIMITS = [name for name in vars(rules.Limits) if not name.startswith("_")]


@pytest.fixture(scope="module")
def matcher(tmp_path_factory):
    return matcher_for(vector_catalog(tmp_path_factory.mktemp("vectors")))


def answered(matcher, case):
    """What the matcher says of each thing that a vector asks about."""
    answer = matcher.match(text_of(case))
    ids, best = [hit.page.id for hit in answer.hits], answer.hits[0] if answer.is_found else None
    facts = {
        "text": case["text"],
        "first": best and [best.page.id, best.confidence],
        "hits": ids,
        "top": ids[0] if ids else None,
        "offered": [name for name in case.get("offered", ()) if name in ids],
        "ending": answer.ending,
        "package": answer.package,
        "role": best and best.role,
        "values": best and values(best.said),
        "said": best and "".join(text for text, _ in best.said),
        "shown": best and [shown.solution for shown in best.shown],
    }
    return {key: facts[key] for key in case}


def all_hold(matcher):
    return all(answered(matcher, case) == case for case in VECTORS["cases"])


@pytest.mark.parametrize("case", VECTORS["cases"], ids=lambda case: ascii(case["text"][-50:]))
def test_a_vector(matcher, case):
    assert answered(matcher, case) == case


@pytest.mark.parametrize("factor", [2, 0.5])
@pytest.mark.parametrize("name", LIMITS)
def test_each_limit_has_a_vector_on_either_side(matcher, monkeypatch, name, factor):
    assert all_hold(matcher)
    monkeypatch.setattr(rules.Limits, name, int(getattr(rules.Limits, name) * factor))
    assert not all_hold(matcher)


@pytest.mark.parametrize("proof", rules.CONFIDENCE)
def test_each_row_of_the_table_has_a_vector_on_either_side(matcher, monkeypatch, proof):
    row = rules.CONFIDENCE[proof]
    for everywhere in ("likely", "related"):
        monkeypatch.setitem(judge.CONFIDENCE, proof, dict.fromkeys(row, everywhere))
        assert all_hold(matcher) == (set(row.values()) == {everywhere})


def test_random_templates_come_back_from_every_form(tmp_path):
    pages, cases = random_cases()
    matcher = matcher_for(catalog_of(tmp_path, pages))
    for name, form, filled, text in cases:
        best = matcher.match(text).hits[0]
        assert best.page.id == name, text
        assert best.confidence in (("exact",) if form in WHOLE else ("exact", "likely")), text
        if form in ("traceback", "ipython", "pytest", "crlf", "json", "pid prefix", "no class"):
            assert values(best.said) == filled, text


@pytest.mark.parametrize("flood", FLOODS, ids=range(len(FLOODS)))
def test_hard_input_is_answered_by_its_end(matcher, flood):
    best = matcher.match(flood).hits[0]
    assert (best.page.id, best.confidence) == ("driver", "exact")


@pytest.mark.parametrize(
    "names", [range(500), [chr(n) + chr(m) for n in b"abcdefgh" for m in b"abcdefghijklmnop"]]
)
def test_the_first_error_is_found_behind_many_others(matcher, names):
    log = "\n".join([DRIVER, *(f"RuntimeError: worker {name} exited" for name in names)])
    best = matcher.match(log).hits[0]
    assert (best.page.id, best.confidence, best.role) == ("driver", "likely", "earlier")


def test_only_the_end_of_a_long_paste_is_read(matcher):
    assert not matcher.match(f"{DRIVER}\n{'.' * rules.Bounds.characters}").hits


def test_an_error_and_the_one_that_it_quotes_are_found_amid_a_long_message(matcher, monkeypatch):
    monkeypatch.setattr(rules.Bounds, "sheets", 2)  # A directory of one sheet is not bound by it.
    before, after = (" ".join(f"{word}{n}" for n in range(200)) for word in ("in", "out"))
    quote = DRIVER.replace("OSError", "The stocktaking was called off for this reason")
    hits = matcher.match(f"OSError: {before}\n{quote}\n{after}").hits
    assert [hit.page.id for hit in hits] == ["driver", "stocktaking"]


def test_a_page_is_found_among_many_that_start_alike(tmp_path, monkeypatch):
    start = "The night shift could not finish its round"
    pages = {
        f"p{n}": {"wordings": [f"{start} because door {n} of the warehouse stayed shut"]}
        for n in range(2 * rules.Bounds.candidates)
    }
    pages["dog"] = {"wordings": [f"{start} since a stray dog was asleep in the corridor"]}
    pages["dark"] = {"wordings": ["The lamps went out"]}
    matcher = matcher_for(catalog_of(tmp_path, pages))
    cut = f"OSError: {start} since a stray dog was"
    assert matcher.match(cut).hits[0].page.id == "dog"
    assert matcher.match(f"OSError: {start}: The lamps went out").hits[0].page.id == "dark"
    monkeypatch.setattr(rules.Bounds, "parts", 1)
    assert matcher.match(cut).hits[0].page.id == "dog"


@pytest.mark.parametrize("current", ["shop", "depot"])
def test_of_two_equal_errors_the_one_that_is_still_raised_comes_first(index, tmp_path, current):
    hits = matcher_for(removal_catalog(tmp_path, current)).match(DRIVER).hits
    assert [hit.page.is_gone for hit in hits] == [False, True]


def test_a_long_value_is_cut_with_a_mark(matcher):
    best = matcher.match(f"ValueError: Unsupported pallet: {'x' * 999}").hits[0]
    assert values(best.said) == {"pallet": "x" * rules.Bounds.value + "…"}


@pytest.mark.parametrize("style", ["auto", "long", "short", "native"])
def test_each_test_that_fails_under_pytest_is_answered(matcher, tmp_path, style):
    library = """
def pay():
    raise OSError("The till 1 was closed before the order 2 was paid")
def load():
    for pallet in [3]:
        if pallet:
            raise ValueError("Unsupported pallet: 3")
"""
    tests = "from shop import till\ndef test_pay(): till.pay()\ndef test_own(): {}['x']\ndef test_load(): till.load()"
    write(tmp_path, {"shop/till.py": library, "test_it.py": tests})
    command = [sys.executable, "-m", "pytest", f"--tb={style}", "-p", "no:cacheprovider"]
    log = subprocess.run(command, capture_output=True, text=True).stdout
    assert [(hit.test, hit.page.id, hit.confidence) for hit in matcher.match(log).hits] == [
        ("test_load", "short", "exact"),
        ("test_pay", "till", "exact"),
    ]


def test_the_matcher_needs_only_the_standard_library():
    loaded = "print(*{name.partition('.')[0] for name in sys.modules} - sys.stdlib_module_names)"

    def modules(code):
        command = [sys.executable, "-c", f"import sys; {code}; {loaded}"]
        return set(subprocess.check_output(command, text=True).split())

    assert modules("import errdex, errdex.match.matcher") - modules("pass") == {"errdex"}
