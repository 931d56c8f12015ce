"""Harvesting wheels, merging with records, and keeping addresses."""

import hashlib
import subprocess

import pytest
from helpers import cached_wheel, errdex, errors_of, follow, record, sources, text_of, wheel, write

from errdex import ErrdexError
from errdex.project import Inputs

OLD = """# Copyright 2020 The Shop Authors.
def buy(count, colour):
  if count < 0:
    raise ValueError(f"cannot buy {count} items, the count is negative")
  if colour == "red":
    raise ValueError("red ones are sold out")
def sell(width):
  if width < 0:
    raise ValueError("the width must be a positive number")
"""
NEW = """# Copyright 2020 The Shop Authors.
def buy(n, colour):
  if n < 0:
    raise ValueError(f"cannot buy {n} items, as the count is negative")
def sell(height):
  if height < 0:
    raise ValueError("the height must be a positive number")
def rent(height):
  raise ValueError("the height  must be "
                   "a positive number")
"""


@pytest.fixture
def data(index, tmp_path):
    aside = ["shop/tests/test_a.py", "shop/benchmarks/a.py", "shop/a_test_base.py", "examples/a.py"]
    cached_wheel("1.0", {"shop/cart.py": OLD} | dict.fromkeys(aside, 'raise OSError("in a test")'))
    cached_wheel("2.0", {"shop/cart.py": NEW})
    return write(tmp_path / "data", {"sources.yml": sources("1.0", "2.0")})


def entries(*folders, **options):
    return {entry.wordings[0]: entry for entry in Inputs(folders, **options).catalog().entries}


def test_rewordings_and_places_share_a_page_and_look_alikes_do_not(data):
    found = entries(data)
    assert {wording: (sorted(entry.releases), entry.gone) for wording, entry in found.items()} == {
        "cannot buy {n} items, as the count is negative": (["1.0", "2.0"], False),
        "the height must be a positive number": (["2.0"], False),
        "the width must be a positive number": (["1.0"], True),
        "red ones are sold out": (["1.0"], True),
    }
    assert [entry.gone for entry in found.values()] == [False, False, True, True]
    assert len(found["the height must be a positive number"].harvested[0].sites) == 2
    assert (
        found["red ones are sold out"].source.url
        == "https://github.com/acme/shop/blob/v1.0/shop/cart.py#L6"
    )
    assert (
        found["red ones are sold out"].tags,
        found["the width must be a positive number"].background,
    ) == (("cart",), "value-out-of-range")


def test_a_page_without_a_guide_shows_what_the_source_says(data, tmp_path):
    assert "saw 6 raise sites, could not read 0" in errdex("build", "--data", data).stderr
    text = text_of(follow(tmp_path / "site", f"e/{entries(data)['red ones are sold out'].id}"))
    for expected in (
        "no guide yet",
        "In buy, at shop/cart.py:6",
        'colour == "red"',
        "shop 1.0 is the last",
        "2020 The Shop Authors",
        "MIT licence",
    ):
        assert expected in text


def test_a_page_quotes_the_docstring_of_its_class_and_stays_unexplained(data, tmp_path):
    source = """
class SoldError(Exception):
  '''Somebody called :meth:`buy() <shop.buy>` sooner, says <b>aardvark</b>.

  For example::

    if late:
      buy()

  Come back ``tomorrow``.
  '''
def buy(): raise SoldError("the last one is gone")
"""
    cached_wheel("2.0", {"shop/cart.py": source})
    errdex("build", "--data", data)
    site, error_id = tmp_path / "site", entries(data)["the last one is gone"].id
    page = follow(site, f"e/{error_id}")
    for expected in (
        "Somebody called buy() sooner, says <b>aardvark</b>. For example: if late: buy() Come back tomorrow.",
        "The docstring of SoldError in shop 2.0",
        "Quoted under the MIT licence",
    ):
        assert expected in text_of(page)
    assert " late:\n  buy()</code></pre>" in page.read_text()
    assert not errors_of(site)[error_id]["explained"]
    assert "aardvark" in (site / "search/search_index.json").read_text()


def test_two_packages_of_a_repository_keep_their_releases_and_addresses(data, tmp_path):
    errdex("links", "--data", data)
    before = {wording: entry.address for wording, entry in entries(data).items()}
    source = """
def pay(n): raise ValueError(f"cannot buy {n} items, as the count is negative")
def ring(): raise ValueError("the till is shut")
"""
    cached_wheel("7.0", {"till/pay.py": source}, package="till")
    till = sources("7.0", package="till", root="till-src")["libraries"]
    write(data, {"sources.yml": {"libraries": till + sources("1.0", "2.0")["libraries"]}})
    catalog = Inputs([data]).catalog()
    found = entries(data)
    assert len(catalog.entries) == len({entry.id for entry in catalog.entries}) == 5
    assert {wording: found[wording].address for wording in before} == before
    assert catalog.libraries["acme/shop"].top_modules == ("till", "shop")
    assert found["the till is shut"].source.url.endswith("/v7.0/till-src/till/pay.py#L3")
    assert found["red ones are sold out"].source.url.endswith("/v1.0/shop/cart.py#L6")

    errdex("build", "--data", data)
    texts = {w: text_of(follow(tmp_path / "site", f"e/{e.id}")) for w, e in found.items()}
    assert "In every harvested release of till. 7.0 " in texts["the till is shut"]
    assert "7.0" not in texts["red ones are sold out"]
    assert "Also in shop 1.0 and 2.0" in texts["cannot buy {n} items, as the count is negative"]


def test_an_article_is_shown_only_for_the_repositories_that_it_is_about(data, tmp_path):
    article = "---\nrepos: [acme/zoo]\n---\n# Ranges\n\nThe zoo counts its animals."
    zoo = record("z1", repo="acme/zoo", backgroundTag="value-out-of-range")
    write(data, {"backgrounds/value-out-of-range.md": article, "zoo.json": zoo})
    errdex("build", "--data", data)
    site, width = tmp_path / "site", entries(data)["the width must be a positive number"]
    assert "The zoo counts" in text_of(follow(site, "e/z1"))
    shop = text_of(follow(site, f"e/{width.id}"))
    assert "zoo" not in shop and "outside what the function accepts" in shop
    group = text_of(follow(site, "backgrounds/value-out-of-range"))
    assert "function accepts. In acme/zoo The zoo counts" in group
    assert "acme/shop 4 errors, 0 explained" in text_of(site / "index.html")


def test_changed_rules_regroup_the_errors(data):
    assert entries(data)["red ones are sold out"].background is None
    rules = [{"name": "stock", "message": "sold out"}]
    write(data, {"sources.yml": sources("1.0", "2.0", backgrounds=rules)})
    assert entries(data)["red ones are sold out"].background == "stock"


def test_a_second_build_works_offline_and_a_failed_download_says_what_to_do(data, index):
    offered = wheel(index, "2.1", {"shop/cart.py": NEW})
    write(data, {"sources.yml": sources("1.0", "2.1")})
    assert "Downloading shop==2.1" in errdex("check", "--data", data).stderr
    offered.unlink()
    errdex("check", "--data", data)
    write(data, {"sources.yml": sources("1.0", "3.0")})
    assert "Could not download shop==3.0" in errdex("check", "--data", data, status=1).stderr


def test_a_wheel_with_another_hash_is_refused(data, index):
    wheel(index, "1.0", {"shop/cart.py": OLD})
    write(data, {"sources.yml": sources(releases=[{"version": "1.0", "sha256": "0" * 64}])})
    with pytest.raises(ErrdexError, match="not the pinned"):
        entries(data)


def test_a_file_that_is_not_text_is_reported(data):
    cached_wheel("2.0", {"shop/cart.py": NEW, "shop/bad.py": b"\n\nx = '\xff'"})
    assert "shop/bad.py: cannot be read" in errdex("check", "--data", data).stderr


def test_a_removed_name_gets_a_page_with_its_hint(index, tmp_path):
    table = '_old = {"Key": ("shop.Key is deprecated. Use shop.Lock.", _Key), "back": ("shop.back is going away.", 1)}'
    cached_wheel("1.0", {"shop/__init__.py": table})
    cached_wheel("2.0", {"shop/__init__.py": "back = 1"})
    found = entries(
        write(tmp_path / "data", {"sources.yml": sources("1.0", "2.0", deprecationTables=["_old"])})
    )
    assert set(found) == {"module 'shop' has no attribute 'Key'", "shop.back is going away."}
    removal = found["module 'shop' has no attribute 'Key'"].harvested[0].removal
    assert (removal.after, removal.by, removal.hint) == (
        "1.0",
        "2.0",
        "shop.Key is deprecated. Use shop.Lock.",
    )


def test_adding_a_release_is_one_command_and_moves_no_address(data, index):
    write(
        data,
        {
            "sources.yml": "# Kept.\nlibraries:\n  - package: shop\n    repo: acme/shop\n"
            "    releases:\n      - {version: '1.0'}\n    name: Shop\n"
        },
    )
    errdex("links", "--data", data)
    before = {entry.address for entry in entries(data).values()}
    recorded = (data / "links.tsv").read_text()
    digest = hashlib.sha256(wheel(index, "2.1", {"shop/cart.py": NEW}).read_bytes()).hexdigest()
    errdex("add-release", "--data", data)
    assert f"sha256: {digest}" in (data / "sources.yml").read_text()
    assert (data / "sources.yml").read_text().startswith("# Kept.")
    assert before < {entry.address for entry in entries(data).values()}
    assert (data / "links.tsv").read_text().startswith(recorded)
    errdex("check", "--recorded", "--data", data)


def test_an_import_takes_over_a_page_and_the_old_addresses_follow(data, tmp_path):
    errdex("links", "--data", data)
    old = entries(data)["red ones are sold out"].address
    write(data, {"a.json": record("imported", "red ones are  sold out", documentation="Theirs.")})
    assert "not recorded" in errdex("check", "--recorded", "--data", data, status=1).stderr
    errdex("links", "--data", data)
    write(data, {"a.json": record("imported", "red ones are sold out", slug="renamed")})
    errdex("build", "--data", data)
    site = tmp_path / "site"
    assert len(errors_of(site)) == 4
    for path in (old.path, f"e/{old.id}", "e/imported", "errors/acme/shop/imported"):
        assert follow(site, path) == site / "errors/acme/shop/renamed/index.html"


def test_a_recorded_address_cannot_vanish_but_can_be_redirected(data):
    errdex("links", "--data", data)
    found = entries(data)
    write(data, {"sources.yml": sources("2.0")})
    gone = [
        found[wording].id
        for wording in ("red ones are sold out", "the width must be a positive number")
    ]
    assert gone[0] in errdex("build", "--data", data, status=1).stderr
    errdex("check", "--data", data, "--no-harvest")
    heir = found["the height must be a positive number"].id
    errdex("links", "--data", data, "--redirect", gone[0], heir, "--redirect", gone[1], heir)
    assert {
        address.id for address in entries(data)["the height must be a positive number"].former
    } == set(gone)


def test_a_redirect_merges_two_harvested_pages(data):
    errdex("links", "--data", data)
    width, height = (
        entries(data)[f"the {side} must be a positive number"] for side in ("width", "height")
    )
    errdex("links", "--data", data, "--redirect", width.id, height.id)
    merged = entries(data)[height.wordings[0]]
    assert (merged.address, merged.wordings) == (height.address, height.wordings + width.wordings)
    assert [address.path for address in merged.former] == [width.address.path]


def test_a_checkout_adds_native_errors_that_meet_their_records(data, tmp_path):
    checkout = write(
        tmp_path / "checkout",
        {
            "native/a.cc": 'void f() { throw Bad("the crate " "is full"); throw Bad("only native"); }'
        },
    )
    git = ["git", "-C", checkout, "-c", "user.name=t", "-c", "user.email=t@example.org"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "a"], ["tag", "v2.1"]):
        subprocess.run([*git, *command], check=True)
    write(
        data,
        {
            "sources.yml": sources("2.0", checkout=["native"]),
            "a.json": record("twin", "the crate is full"),
        },
    )
    found = entries(data, checkout=checkout)
    assert (found["the crate is full"].id, found["the crate is full"].releases) == ("twin", {"2.1"})
    assert (
        subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()
        in found["only native"].source.url
    )
    errdex("links", "--data", data, "--checkout", checkout)
    assert "only native" not in entries(data)


def test_blocks_come_whole_from_one_source(data, tmp_path):
    message = "red ones are sold out"
    write(
        data,
        {
            "guides/g.yml": record("g", message, documentation="Ours.", tags=["mine"]),
            "a.json": record(
                "i",
                message,
                documentation="Theirs.",
                solutions=["Their fix."],
                tags=["theirs"],
                filePath="elsewhere.py",
                lineNumber=9,
            ),
        },
    )
    errdex("build", "--data", data)
    error = errors_of(tmp_path / "site")["i"]
    assert (error["documentation"], error["solutions"]) == ("Ours.", [])
    assert (error["filePath"], error["lineNumber"]) == ("shop/cart.py", 6)
    assert error["tags"] == ["theirs", "mine", "cart"]
    assert "Imported advice (unchecked, not run)" in text_of(follow(tmp_path / "site", "e/g"))


def test_imports_with_one_message_keep_their_pages_and_the_path_breaks_the_tie(data):
    twins = [
        record(name, "red ones are sold out", filePath=path)
        for name, path in (("a", "x.py"), ("b", "shop/cart.py"))
    ]
    catalog = Inputs([write(data, {"a.json": twins})]).catalog()
    assert {entry.id: bool(entry.harvested) for entry in catalog.entries if entry.imported} == {
        "a": False,
        "b": True,
    }


def test_a_later_folders_guide_wins(tmp_path):
    first = write(tmp_path / "first", {"guides/a.yml": record("a", documentation="First.")})
    second = write(tmp_path / "second", {"guides/b.yml": record("b", documentation="Second.")})
    [entry] = entries(first, second).values()
    assert (entry.guide.record.documentation, entry.former[0].id) == ("Second.", "a")


def test_two_guides_for_one_error_in_one_folder_are_refused(data):
    write(data, {f"guides/{name}.yml": record(name, "red ones are sold out") for name in "ab"})
    with pytest.raises(ErrdexError, match=r"b\.yml: is a second guide .*a\.yml"):
        entries(data)


def test_a_shared_slug_stays_with_the_record_that_published_it(tmp_path):
    data = write(tmp_path / "data", {"z.json": record("z", "first one", slug="same")})
    errdex("links", "--data", data)
    found = entries(write(data, {"a.json": record("a", "second one", slug="same")}))
    assert found["first one"].address.slug == "same"
    assert found["second one"].address.slug.startswith("same-")
