"""A missing name is answered with its releases, from the committed tables of JAX and Flax."""

import re
import shutil

import pytest
from agent import ask
from helpers import ROOT, errdex, record, write
from playwright.sync_api import expect
from serving import served
from test_twin_matchers import agreed_answers, files_of

import errdex as package
from errdex.project import Inputs

NO_ATTRIBUTE = "AttributeError: module '{}' has no attribute '{}'"
NO_KEYWORD = "TypeError: {}() got an unexpected keyword argument '{}'"
LINEAR_UTIL = "ImportError: cannot import name 'linear_util' from 'jax'"
WRAPPER = '  File "/e/site-packages/jax/_src/util.py", line 9, in wrapped\n    return f(**kwargs)\n'
INSPECT = '  File "/usr/lib/python3.11/inspect.py", line 9, in bind\n    raise TypeError(text)\n'


def at(path, code, error):
    return f'Traceback (most recent call last):\n  File "{path}", line 3, in <module>\n    {code}\n{error}'


CASES = {
    NO_ATTRIBUTE.format(
        "jax.api_util", "debug_info"
    ): "added in JAX 0.5.1. If yours is older, upgrade. (It is needed from Flax 0.10.4 on",
    NO_ATTRIBUTE.format("jax", "tree_flatten"): "JAX 0.5.3 is the last release that has it.",
    NO_ATTRIBUTE.format("jax", "jit"): "Look it up.",
    NO_ATTRIBUTE.format("jax.experimental.host_callback", "id_tap"): (
        "JAX 0.4.34 is the last release that has it. From 0.4.35 to 0.7.2 it is a stub that only raises."
    ),
    NO_ATTRIBUTE.format("jax.numpy", "concatinate"): "Did you mean `concatenate`?",
    NO_ATTRIBUTE.format("jax.numpy", "concatinat"): "Did you mean `concatenate`?",
    NO_ATTRIBUTE.format("jax.numpy", "busday_count"): "`numpy` has it, and `jax.numpy` does not.",
    "ModuleNotFoundError: No module named 'jax.experimental.maps'": "JAX 0.4.30 is the last release",
    "AttributeError: Unrecognized config option: jax_num_cpu_devices": "added in JAX 0.5.0",
    "AttributeError: Unrecognized config option: jax_enable_x46": "Did you mean `jax_enable_x64`?",
    NO_KEYWORD.format("clip", "max"): "added in JAX 0.4.27",
    at("a.py", "jnp.where(a, sise=1)", NO_KEYWORD.format("where", "sise")): "No release of JAX",
    at("a.py", "jnp.where(a, sise=1)", WRAPPER + NO_KEYWORD.format("_where", "sise")): "No release",
    at("a.py", "jnp.where(a, sise=1)", INSPECT + NO_KEYWORD.format("where", "sise")): "No release",
    at(
        "a.py", "jax.ShapeDtypeStruct(s, dtyp=d)", NO_KEYWORD.format("__init__", "dtyp")
    ): "`dtype`?",
    at("/e/site-packages/flax/core/axes_scan.py", "from jax import linear_util", LINEAR_UTIL): (
        "Your Flax needs `jax.linear_util`, which is missing from your JAX. `pip install flax=="
    ),
}
UNCLAIMED = [
    NO_ATTRIBUTE.format("jaxopt", "tree_map"),
    "ImportError: cannot import name 'layers' from 'flaxformer'",
    NO_KEYWORD.format("train", "epochs"),
    NO_KEYWORD.format("main", "args"),
    at("a.py", "Mine(jax.ShapeDtypeStruct(s), a=1)", NO_KEYWORD.format("__init__", "a")),
    at("a.py", "Mine(a=1, b=jax.ShapeDtypeStruct)", NO_KEYWORD.format("__init__", "a")),
    at("a.py", "np.clip(a, max=1)", NO_KEYWORD.format("clip", "max")),
    at("a.py", "clip(a, max=1)", NO_KEYWORD.format("clip", "max")),
    at("a.py", "linalg.solve(a, b, fast=1)", NO_KEYWORD.format("solve", "fast")),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("names")
    wordings = [
        "module 'jax' has no attribute '{name}'",
        "cannot import name '{name}' from 'jax'",
        "No module named 'jax.{name}'",
        "Unrecognized config option: {name}",
        "{function}() got an unexpected keyword argument '{name}'",
    ]
    jax = {"repo": "jax-ml/jax", "documentation": "It is not there."}
    libraries = [
        {"package": "jax", "repo": "jax-ml/jax", "name": "JAX", "companions": ["jaxlib"]}
        | {"names": {"capsBefore": {"0.4.26": ["numpy<2"]}}, "signs": ["jnp"]}
        | {"sameClasses": [["JaxRuntimeError", "XlaRuntimeError"]]}
        | {"verify": {"aliases": {"jnp": "jax.numpy"}}},
        {"package": "flax", "repo": "google/flax", "name": "Flax", "names": {}},
    ]
    guides = [
        record(
            "any",
            "module 'jax.{module}' has no attribute '{name}'",
            wordings=wordings,
            solutions=["Look it up."],
            **jax,
        ),
        record(
            "own",
            "module 'jax' has no attribute 'tree_map'",
            solutions=["Use `jax.tree.map`."],
            **jax,
        ),
        record("flax", "cannot import name '{name}' from 'flax'", repo="google/flax"),
        record("old-flax", "cannot import name 'ShapedArray' from 'jax'", repo="google/flax"),
        record(
            "stock", "Widget {n} is out of stock in this warehouse", errorClass="LinAlgError", **jax
        ),
        record("old-class", "The device has gone away", errorClass="XlaRuntimeError", **jax),
        record("key", "A key was used twice", errorClass="KeyReuseError", **jax),
    ]
    write(folder / "data", {"sources.yml": {"libraries": libraries}, "guides/all.json": guides})
    (folder / "data/names").mkdir()
    for name in ("jax.tsv", "flax.tsv"):
        shutil.copy(ROOT / "data/names" / name, folder / "data/names")
    errdex("build", "--no-harvest", "--data", "data", cwd=folder)
    return folder


@pytest.mark.parametrize("paste", CASES, ids=lambda paste: paste[-40:])
def test_the_computed_facts_are_the_fix(folder, paste):
    match = package.lookup(paste, folder / "site")[0]
    assert match.confidence != "related"
    assert CASES[paste] in match.fix


@pytest.mark.parametrize("paste", UNCLAIMED, ids=range(len(UNCLAIMED)))
def test_another_packages_name_is_not_claimed(folder, paste):
    assert {match.confidence for match in package.lookup(paste, folder / "site")} <= {"related"}


def test_a_librarys_own_class_is_enough_where_only_one_page_has_it(folder):
    own, other = (
        package.lookup(each, folder / "site")[0] for each in ("KeyReuseError", "LinAlgError")
    )
    assert (own.id, own.confidence, other.confidence) == ("key", "exact", "related")
    assert package.lookup("XlaRuntimeError", folder / "site")[0].confidence == "related"


def test_a_private_module_is_not_said_to_have_never_existed(folder):
    assert not package.lookup(NO_ATTRIBUTE.format("jax", "_src"), folder / "site")[0].history


@pytest.mark.parametrize(
    "paste",
    [
        at("a.py", "jax.jit(f, in_shardings=s)", NO_KEYWORD.format("jit", "in_shardings")),
        "AttributeError: 'Config' object has no attribute 'define_bool_state'",
        NO_ATTRIBUTE.format("jax.numpy", "clip"),
    ],
)
def test_what_the_table_cannot_know_is_not_claimed(folder, paste):
    said = errdex("lookup", "--site", folder / "site", "--json", paste, status=None).stdout
    assert not re.search("last release|No release|not the cause", said)


def test_a_guide_for_the_name_leads_with_the_facts_beside_it(folder):
    paste, site = NO_ATTRIBUTE.format("jax", "tree_map"), folder / "site"
    match = package.lookup(paste, site)[0]
    assert match.fix == "Use `jax.tree.map`."
    assert (match.history["name"], match.history["spans"]) == ("jax.tree_map", [["0.2.0", "0.5.3"]])
    for form in ("text", "reply"):
        said = " ".join(errdex("lookup", "--site", site, "--format", form, paste).stdout.split())
        assert said.index("Use `jax.tree.map`.") < said.index("JAX 0.5.3 is the last release")
        assert "Computed from" in said


def test_a_name_that_lost_its_quotes_has_its_facts(folder):
    match = package.lookup("AttributeError: module jax has no attribute tree_map", folder / "site")[
        0
    ]
    assert (match.id, match.history["name"]) == ("own", "jax.tree_map")


def test_a_neighbours_guide_has_the_facts_of_jaxs_name(folder):
    paste = at(
        "/e/site-packages/flax/a.py", "", "ImportError: cannot import name 'ShapedArray' from 'jax'"
    )
    match = package.lookup(paste, folder / "site")[0]
    assert (match.id, match.history["name"]) == ("old-flax", "jax.ShapedArray")


def test_a_reply_does_not_repeat_a_name_that_only_the_paste_has(folder):
    paste = NO_ATTRIBUTE.format("jax.numpy", "secret_thing")
    reply = errdex("lookup", "--site", folder / "site", "--format", "reply", paste).stdout
    assert "No release of JAX" in reply
    assert "secret" not in reply


def test_both_matchers_say_the_same(page, address, folder):
    files = files_of(Inputs([folder / "data"], harvest=False).catalog())
    agreed_answers(page, address, files, [*CASES, *UNCLAIMED, "KeyArray", "jnp.clip"])


def test_the_browser_fetches_the_table_only_for_a_name(page, folder):
    with served(folder / "site") as address:
        page.goto(address)
        page.fill("#paste", "ValueError: Widget 7 is out of stock in this warehouse")
        expect(page.locator("#paste-status")).to_have_text("Found it.")
        assert not [url for url in page.asked if "/search/names/" in url]
        page.fill("#paste", NO_ATTRIBUTE.format("jax.api_util", "debug_info"))
        page.keyboard.press("Enter")
        expect(page.locator(".errdex-chosen")).to_contain_text("It was added in JAX 0.5.1.")
        page.get_by_role("link", name="Its timeline").click()
        expect(page).to_have_url(address + "names/jax.api_util/#debug_info")
        expect(page.locator("#debug_info")).to_be_visible()
        page.goto(address + "?q=KeyArray")
        expect(page.locator(".md-search-result__link").first).to_have_attribute(
            "href", address + "names/jax.random/#KeyArray"
        )


def test_an_agent_gets_a_names_history_by_the_name(folder):
    asked = {
        "jax.tree_flatten": "Releases of JAX that have it: 0.2.0 to 0.5.3",
        "jnp.concatinate": "Did you mean `concatenate`?",
        "OutInfo": "jax.stages.OutInfo: ",
        "flax.optim": "Releases of Flax that have it: 0.",
        "torch.cat": "There are tables of names for",
    }
    _, results = ask(folder / "site", *(("name_history", {"name": name}) for name in asked))
    for expected, (text, _) in zip(asked.values(), results, strict=True):
        assert expected in text
    assert [is_error for _, is_error in results] == [False] * 4 + [True]
