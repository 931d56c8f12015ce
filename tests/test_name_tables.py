"""Each shape that a name's life can have, in two made-up tables, and what is said of it."""

import re

import pytest
from helpers import record, write
from test_twin_matchers import agreed_answers, files_of

from errdex.errors import ErrdexError
from errdex.project import Inputs
from errdex.releases.scan import check, pinned
from errdex.releases.timeline import keyword_changes
from errdex.search.files import matcher_for

SHOP = """errdex-names  1
release  1.0
release  2.0
release  3.0
release  3.1  yanked
release  4.0
release  5.0
module  shop  1.0..
in  shop
incidental  .os  1.0..
name  .kept  1.0..
name  .old  1.0..2.0
name  .older  1.0
name  .brief  2.0..3.1
name  .second  2.0..
name  .back  1.0 3.0 5.0..
name  .slip  3.1
name  .tired  1.0..
warns  .tired  2.0 4.0..
name  .stub  1.0..4.0
raises  .stub  3.0..4.0
name  .buy  1.0..
takes  .buy  1.0..2.0  item gift
takes  .buy  3.0..  item wrap
name  .pay  1.0..
takes  .pay  1.0  sum
takes  .pay  2.0  sum **
takes  .pay  3.0..  sum tip
name  .sell  1.0..
takes  .sell  2.0  item early vague
takes  .sell  3.0  item vague
takes  .sell  4.0  item
name  .cart  1.0..
module  .cart  1.0..2.0
object  .cart  2.0
name  .cart.add  1.0..2.0
name  .magic  1.0..
module  .magic  1.0..
name  .magic.brief  4.0..
dynamic  .magic  1.0..2.0
"""
TILL = """errdex-names  1
release  0.1
release  0.2
release  0.3
release  0.4
release  0.5
requires  shop  0.1  <2
requires  shop  0.4..  >=4
uses  shop.kept  0.1..
uses  shop.brief  0.1
uses  shop.old  0.1..0.3
uses  shop.older  0.3
uses  shop.second  0.4..
uses  shop.cart.add  0.2
module  till  0.1..
"""


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    tables = {"shop": SHOP, "till": TILL}
    wordings = [
        "module 'shop' has no attribute '{name}'",
        "No module named 'shop.{name}'",
        "{function}() got an unexpected keyword argument '{name}'",
    ]
    files = {f"names/{name}.tsv": re.sub("  +", "\t", text) for name, text in tables.items()}
    files["sources.yml"] = {
        "libraries": [{"package": name, "repo": f"acme/{name}", "names": {}} for name in tables]
    }
    files["guides/all.json"] = [
        record("missing", wordings[0], wordings=wordings),
        record("closed", "The till is closed", repo="acme/till"),
    ]
    return Inputs([write(tmp_path_factory.mktemp("tables"), files)], harvest=False).catalog()


def no_name(name):
    return f"AttributeError: module 'shop' has no attribute '{name}'"


def in_till(error):
    return f'  File "/e/site-packages/till/a.py", line 3, in f\n{error}'


UPGRADE = " If the failing line is in an installed package, upgrade that package."
NO_CART = "ModuleNotFoundError: No module named 'shop.cart'"
ANSWERS = {
    no_name("never"): ["No release of shop from 1.0 to 5.0 has it."],
    no_name("kept"): ["Every release of shop from 1.0 to 5.0 has it."],
    no_name("slip"): ["Only yanked releases of shop have it." + UPGRADE],
    no_name("tired"): ["Every release of shop from 1.0 to 5.0 has it. It warns since 4.0."],
    no_name("brief"): [
        "shop 3.0 is the last release that has it. It was added in 2.0. "
        f"A name of that spelling is now at `shop.magic.brief`.{UPGRADE} "
        "It is used by till before 0.2.",
        "pip install shop==3.0",
    ],
    no_name("back"): [
        "It was added in shop 1.0. Only these releases have it: 1.0, 3.0 and 5.0. "
        "If yours is older, upgrade.",
        "pip install shop==5.0",
        "pip install shop==3.0",
    ],
    no_name("stub"): [
        "shop 2.0 is the last release that has it. From 3.0 to 4.0 it is a stub that only raises."
        + UPGRADE,
        "pip install shop==2.0",
    ],
    no_name("second"): [
        "It was added in shop 2.0. If yours is older, upgrade. "
        "(It is needed from till 0.4 on, so an older release of that helps too.)",
        "pip install shop==5.0",
    ],
    NO_CART: ["shop 2.0 is the last release that has it." + UPGRADE, "pip install shop==2.0"],
    no_name("cart"): [
        "Every release of shop from 1.0 to 5.0 has it. "
        "As a submodule, it may need its own `import shop.cart`."
    ],
    '  File "a.py", line 3, in f\n    shop.pay(fee=1)\n'
    "TypeError: pay() got an unexpected keyword argument 'fee'": [
        "No release of shop from 3.0 to 5.0 takes it."
    ],
    in_till(no_name("kept")): ["Every release of shop from 1.0 to 5.0 has it."],
    in_till(no_name("second")): [
        "It was added in shop 2.0. If yours is older, upgrade.",
        "pip install shop==5.0",
        "pip install till==0.3",
    ],
    in_till(no_name("old")): [
        "shop 2.0 is the last release that has it.",
        "pip install shop==5.0 till==0.5",
        "pip install shop==1.0",
    ],
}


@pytest.fixture(scope="module")
def matcher(catalog):
    return matcher_for(catalog)


@pytest.mark.parametrize("paste", ANSWERS, ids=range(len(ANSWERS)))
def test_what_is_said_of_a_missing_name(matcher, paste):
    hit = matcher.match(paste).hits[0]
    assert [hit.history.text, *hit.diagnosis.commands] == ANSWERS[paste]


def test_the_browser_says_the_same(page, address, catalog):
    agreed_answers(page, address, files_of(catalog), list(ANSWERS))


@pytest.mark.parametrize(("typed", "names"), [("add", ["shop.cart.add"]), ("os", [])])
def test_a_typed_word_finds_the_public_names_that_end_in_it(matcher, typed, names):
    assert [each.name for each in matcher.match(typed).names] == names


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("buy", {"gift": (("1.0", "2.0"),), "wrap": (("3.0", "5.0"),)}),
        ("pay", {"tip": (("2.0", "5.0"),)}),  # `**kwargs` took `tip` before it was listed.
        ("sell", {"early": (("1.0", "2.0"),)}),  # `vague` went in 3.1 or in 4.0.
    ],
)
def test_a_keyword_has_releases_only_where_its_change_was_seen(catalog, name, changes):
    shop = catalog.histories["shop"]
    assert keyword_changes(shop, shop.name(f"shop.{name}")) == changes


@pytest.mark.parametrize(
    ("code", "version", "is_lacking"),
    [
        ("shop.old", "2.0.dev5+local", False),  # A development build counts as its release.
        ("shop.old", "3.0.dev5+local", True),
        ("shop.magic.wand", "2.0", False),  # The module makes names as it runs.
        ("shop.magic.wand", "3.0", True),
        ("shop.cart.size", "1.0", True),
        ("shop.cart.size", "2.0", False),  # An object hides the module.
        ("from shop.cart import size", "2.0", True),
        ("shop._own", "5.0", False),
    ],
)
def test_only_what_a_release_surely_lacks_is_reported(catalog, tmp_path, code, version, is_lacking):
    folder = write(tmp_path, {"a.py": f"import shop\n{code}\n"})
    report = check(folder, pinned(catalog.histories, [f"shop=={version}"]))
    assert (len(report.lacks), report.problems) == (is_lacking, [])


def test_an_installed_library_is_told_its_first_release_without_the_name(catalog, tmp_path):
    folder = write(tmp_path, {"site-packages/till/a.py": "from shop import old"})
    [lack] = check(folder, pinned(catalog.histories, ["shop==5.0"])).lacks
    assert lack.endswith("till does without it from 0.4.")


def test_a_release_that_the_table_lacks_is_refused(catalog):
    with pytest.raises(ErrdexError, match=r"shop 2\.5 is not in .* runs from 1\.0 to 5\.0"):
        pinned(catalog.histories, ["shop==2.5"])
