"""No published address is lost or misled, whatever happens to the data."""

import re
import shlex
import subprocess

import pytest
from helpers import cached_wheel, errdex, errors_of, follow, record, sources, text_of, write

from errdex.addresses import harvested_id, short_path, suits_windows
from errdex.data.layers import templates
from errdex.data.links import Row, append_links, read_links
from errdex.project import Inputs
from errdex.site.environment import Templates
from errdex.site.redirects import Redirects

BUILD, LINKS = ("build", "--data", "data"), ("links", "--data", "data")
STOCK, BANK = "the widget is out of stock", "the bank declined the payment"


def raising(*messages):
    return {f"shop/m{len(m)}.py": f"def f{len(m)}(): raise OSError({m!r})" for m in messages}


def run_suggested(said, flag):
    command = next(each for each in re.findall("`errdex (.*?)`", said) if flag in each)
    return errdex(*shlex.split(command))


def pages(data, **options):
    return {entry.wordings[0]: entry for entry in Inputs([data], **options).catalog().entries}


def leads_to(data, error_id):
    found = pages(data).items()
    [wording] = (w for w, e in found if error_id in {a.id for a in (e.address, *e.former)})
    return wording


@pytest.fixture
def data(index, tmp_path):
    cached_wheel("1.0", raising(STOCK, BANK))
    return write(tmp_path / "data", {"sources.yml": sources("1.0")})


def test_a_build_names_the_unrecorded_addresses_that_it_drops(index, tmp_path):
    data, site = tmp_path / "data", tmp_path / "site"
    write(data, {"a.json": [record("a", STOCK), record("b", BANK), record("c")]})
    assert "Warning" not in errdex(*BUILD).stderr
    write(data, {"a.json": [record("a", STOCK, slug="renamed"), record("c")]})
    said = errdex(*BUILD).stderr
    named = re.findall(r"^  (\S+/)$", said, re.MULTILINE)
    assert sorted(named) == ["e/b/", "errors/acme/shop/a/", "errors/acme/shop/b/"]
    adopt = shlex.split(re.search(r"`errdex (.*)`", said)[1])
    run_suggested(errdex(*adopt).stderr, "--retire")
    assert "Warning" not in errdex(*BUILD).stderr
    assert STOCK in text_of(follow(site, "errors/acme/shop/a"))
    assert "was removed" in text_of(follow(site, "e/b"))


def test_a_removed_record_leaves_a_page_that_says_so_until_it_returns(tmp_path):
    data, site = tmp_path / "data", tmp_path / "site"
    records = [record("a", STOCK, slug="<b>*x*"), record("b", BANK), record("c")]
    write(data, {"a.json": records})
    errdex(*LINKS)
    assert "still leads to" in errdex(*LINKS, "--retire", "a", status=1).stderr
    write(data, {"a.json": [record("c")]})
    run_suggested(errdex(*BUILD, status=1).stderr, "--retire-vanished")
    write(data, {"new.json": record("d", "Another one", slug="b")})
    assert "which has the same slug" in errdex(*LINKS).stderr
    assert "errors/acme/shop/b/ stays with" in errdex(*LINKS, "--retire", "b").stderr
    errdex(*BUILD)
    assert "The page <b>*x* was about an error of acme/shop" in text_of(follow(site, "e/a"))
    assert "was removed" in text_of(follow(site, "e/b"))
    assert set(errors_of(site)) == {"c", "d"}
    assert "removed" not in (site / "search/search_index.json").read_text()
    write(data, {"a.json": records})
    assert "(id a) has a page of its own again" in errdex(*LINKS).stderr
    assert leads_to(data, "a") == STOCK


def test_a_record_that_returns_under_a_new_id_keeps_its_address_and_short_link(tmp_path):
    data, site = write(tmp_path / "data", {"a.json": record("old", slug="s")}), tmp_path / "site"
    errdex(*LINKS)
    write(data, {"a.json": record("new", slug="s")})
    assert "Followed 1 recorded id" in errdex(*BUILD).stderr
    assert follow(site, "e/old") == follow(site, "e/new") == site / "errors/acme/shop/s/index.html"


def test_a_renamed_repository_keeps_its_addresses(data, tmp_path):
    errdex(*LINKS)
    before = pages(data)
    write(data, {"sources.yml": sources("1.0", repo="newco/store")})
    errdex(*BUILD)
    site = tmp_path / "site"
    for wording, entry in before.items():
        assert follow(site, entry.address.path) == follow(site, f"e/{entry.id}")
        assert wording in text_of(follow(site, entry.address.path))
    assert follow(site, "errors/acme/shop") == site / "errors/newco/store/index.html"
    assert errdex(*LINKS).stderr.count("which has the same message") == 2
    errdex("check", "--recorded", "--data", data)


def test_deleting_the_sources_does_not_drop_their_addresses(data):
    errdex(*LINKS)
    write(data, {"a.json": record()}).joinpath("sources.yml").unlink()
    assert errdex(*BUILD, status=1).stderr.count("would vanish") == 2


def test_a_projects_own_sources_are_not_held_to_the_carried_links(data, tmp_path):
    write(tmp_path, {"mkdocs.yml": "extra: {errdex: }"})
    assert "would vanish" not in errdex("check").stderr


def test_a_guides_mistaken_merge_ends_with_the_mistake(data):
    write(data, {"guides/g.yml": record("g", STOCK, wordings=[BANK])})
    errdex(*LINKS)
    assert len(pages(data)) == 1
    write(data, {"guides/g.yml": record("g", STOCK)})
    assert "has a page of its own again" in errdex(*LINKS).stderr
    assert leads_to(data, harvested_id("acme/shop", BANK)) == BANK


def test_a_redirect_can_be_undone(data):
    errdex(*LINKS)
    before = {wording: entry.address for wording, entry in pages(data).items()}
    stock, bank = before[STOCK].id, before[BANK].id
    for undo in (("--undo", stock), ("--redirect", stock, stock)):
        errdex(*LINKS, "--redirect", stock, bank)
        assert leads_to(data, stock) == BANK
        errdex(*LINKS, *undo)
        assert {wording: entry.address for wording, entry in pages(data).items()} == before
    recorded = (data / "links.tsv").read_text()
    assert "not in links.tsv" in errdex(*LINKS, "--undo", "nobody", status=1).stderr
    assert "only one of" in errdex(*LINKS, "--undo", bank, "--retire", bank, status=1).stderr
    assert (data / "links.tsv").read_text() == recorded


def test_show_follows_a_redirected_id(data):
    errdex(*LINKS)
    ids = {wording: entry.id for wording, entry in pages(data).items()}
    errdex(*LINKS, "--redirect", ids[STOCK], ids[BANK])
    old, new = (errdex("show", "--data", data, ids[each]).stdout for each in (STOCK, BANK))
    assert BANK in old == new


def test_a_guessed_heir_is_announced_and_can_be_turned_down(data):
    start = "cannot ship to this address because the "
    cached_wheel("1.0", raising(start + "street is unknown"))
    cached_wheel("2.0", raising(start + "parcel is too heavy"))
    errdex(*LINKS)
    [old] = pages(data).values()
    write(data, {"sources.yml": sources("2.0")})
    said = errdex(*LINKS).stderr
    assert f"(id {old.id}) now leads to" in said and "a guess" in said
    run_suggested(said, "--retire")
    catalog = Inputs([data]).catalog()
    assert (catalog.entries[0].former, catalog.leftovers.removed) == ((), (old.address,))


def test_a_checkout_that_moves_on_cannot_drop_a_recorded_address(data, tmp_path):
    checkout = write(tmp_path / "checkout", {"native/a.cc": 'void f() { throw Bad("too full"); }'})
    write(data, {"sources.yml": sources("1.0", checkout=["native"])})
    check = ("check", "--recorded", "--data", data, "--checkout", checkout)
    errdex(*LINKS)
    run_suggested(errdex(*check, status=1).stderr, "links")
    errdex(*check)
    write(checkout, {"native/a.cc": "void f() {}"})
    assert "too-full" in errdex(*check, status=1).stderr
    errdex(*check[:-2])


@pytest.mark.parametrize("name", ['a"', '"a"', '"', 'a""b', "# a", "id"])
def test_any_id_reads_back(tmp_path, name):
    rows = [Row(id=name, repo="acme/shop", slug=name, target=name, origin="import")]
    append_links(tmp_path / "links.tsv", rows)
    assert read_links(tmp_path / "links.tsv") == rows


def test_a_quote_that_the_first_release_left_open_swallows_no_row(tmp_path):
    write(tmp_path, {"links.tsv": 'a\tacme/shop\t"open\ta\nb\tacme/shop\t"b" c\tb\n'})
    rows = read_links(tmp_path / "links.tsv")
    assert [(row.id, row.slug) for row in rows] == [("a", '"open'), ("b", '"b" c')]


def test_two_spellings_of_a_repository_are_one(tmp_path):
    spellings = ["Microsoft/TypeScript", "Microsoft/TypeScript", "microsoft/typescript"]
    records = [record(f"r{n}", f"Error {n}", repo=repo) for n, repo in enumerate(spellings)]
    data, site = write(tmp_path / "data", {"a.json": records}), tmp_path / "site"
    errdex(*BUILD)
    assert {error["repo"] for error in errors_of(site).values()} == {spellings[0]}
    assert follow(site, f"errors/{spellings[2]}/r2") == follow(site, "e/r2")
    assert "Error 2" in text_of(follow(site, f"errors/{spellings[2]}"))
    on_a_mac = Redirects("", Templates(templates()), "darwin").files(Inputs([data]).catalog())
    assert sorted(dict(on_a_mac)) == [f"e/r{n}/index.html" for n in range(3)]


def test_names_that_windows_forbids_are_only_redirects_and_only_elsewhere(tmp_path):
    odd = record("a:b", STOCK, slug="con", repo="acme/nul.js", tags=["aux"], backgroundTag="prn")
    data, site = write(tmp_path / "data", {"a.json": odd}), tmp_path / "site"
    errdex(*BUILD)
    for path in ("e/a:b", short_path("a:b"), "errors/acme/nul.js/con", "tags/aux"):
        assert STOCK in text_of(follow(site, path))
    catalog = Inputs([data]).catalog()
    here, there = (
        dict(Redirects("", Templates(templates()), platform).files(catalog))
        for platform in ("linux", "win32")
    )
    files = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    assert list(there) == [f"{short_path('a:b')}index.html"]
    assert not re.search(
        r"(?im):|/(con|aux|prn|nul)[./]", "\n".join(files - set(here) | set(there))
    )
    assert suits_windows("errors/acme/console/aux-data/")


def test_a_rebuild_keeps_what_the_owner_put_beside_the_site(tmp_path):
    site = write(tmp_path / "site", {"CNAME": "errors.example.org", ".nojekyll": ""})
    git = ["git", "-C", site, "-c", "user.name=t", "-c", "user.email=t@example.org"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "kept"]):
        subprocess.run([*git, *command], check=True)
    (site / ".link").symlink_to("nowhere")
    write(tmp_path / "data", {"a.json": record()})
    errdex(*BUILD)
    write(site, {"stale.html": "", "links.tsv": "damaged"})
    assert "cannot tell" in errdex(*BUILD).stderr
    assert subprocess.check_output([*git, "log", "--format=%s"], text=True) == "kept\n"
    assert subprocess.check_output([*git, "diff"]) == b""
    assert (site / ".link").is_symlink() and not (site / "stale.html").exists()


def test_each_of_several_vanished_addresses_is_settled_by_itself(tmp_path):
    write(tmp_path, {"data/a.json": [record("a", STOCK), record("b", BANK), record("c")]})
    errdex(*LINKS)
    write(tmp_path, {"data/a.json": [record("c")]})
    assert "would vanish" in errdex(*LINKS, status=1).stderr
    left = errdex(*LINKS, "--redirect", "a", "c").stderr
    assert "(id b) would vanish" in left and "(id a)" not in left
    errdex(*LINKS, "--retire-vanished")
    errdex(*BUILD)
    assert follow(tmp_path / "site", "e/a") == follow(tmp_path / "site", "e/c")
    assert "was removed" in text_of(follow(tmp_path / "site", "e/b"))
