"""Builds are whole or absent, repeatable, and confined to their own folders."""

import json
import re
import shutil
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from html import unescape
from pathlib import Path

import pytest
from helpers import (
    ERRDEX,
    ROOT,
    errdex,
    errors_of,
    follow,
    record,
    sitemap_of,
    snapshot,
    text_of,
    write,
)
from playwright.sync_api import expect
from sample import SAMPLE
from serving import SUB_PATH, served

from errdex.catalog import entry
from errdex.project import Inputs
from errdex.site import build
from errdex.site.build import size_warning
from errdex.site.config import load_settings
from errdex.site.mkdocs.render import PAGES_WORTH_A_PROCESS

BUILD = ("build", "--data", "data")
MKDOCS_ONLY = {"search_index.json", "sitemap.xml.gz"}


def many(prefix, count=400):
    return {"a.json": [record(f"{prefix}{n}", f"{prefix} number {n}") for n in range(count)]}


def wait_until(is_true):
    deadline = time.monotonic() + 120
    while not is_true():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def built(tmp_path):
    write(tmp_path / "data", {"a.json": record("first")})
    errdex(*BUILD)
    return snapshot(tmp_path / "site")


@pytest.fixture
def clone(tmp_path):
    """The project's own files, with enough pages for two MkDocs processes."""
    for name in ("docs", "templates", "scripts"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "mkdocs.yml", tmp_path)
    return write(tmp_path / "data", SAMPLE | many("more", 100)).parent


def python(*arguments):
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)


@pytest.mark.parametrize(
    ("files", "named"),
    [
        ({"b.json": "{", "c.json": "["}, "c.json"),
        ({"backgrounds/x.md": "# X\n\n[gone](nowhere.md)"}, "nowhere.md"),
        ({"backgrounds/x.md": "# X\n\n[gone](../tags/index.md#nothing)"}, "#nothing"),
    ],
)
def test_a_failed_build_leaves_the_last_site_whole(built, tmp_path, files, named):
    write(tmp_path / "data", files)
    assert named in errdex(*BUILD, status=1).stderr
    assert snapshot(tmp_path / "site") == built
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "site"]


def test_a_large_site_differs_only_by_its_full_text_index(built, tmp_path, monkeypatch):
    monkeypatch.setattr(entry, "MOST_IN_A_SMALL_CATALOG", 0)
    inputs = Inputs([tmp_path / "data"])
    build.build_site(inputs, load_settings(inputs, None, None), tmp_path / "staged")
    index = Path("search/search_index.json")
    large = snapshot(tmp_path / "staged")
    assert large | {index: built[index]} == built
    assert b'"errors/' in built[index] and b'"errors/' not in large[index]
    whole = json.loads(built[index])
    others = [each for each in whole["docs"] if not each["location"].startswith("errors/")]
    assert json.loads(large[index]) == whole | {"docs": others}


def test_a_killed_build_leaves_the_last_site_and_the_next_clears_up(built, tmp_path):
    write(tmp_path / "data", many("killed"))
    with subprocess.Popen([*ERRDEX, *BUILD]) as process:
        wait_until(lambda: any(tmp_path.glob(".site.errdex-*/site/errors.json")))
        process.kill()
    assert snapshot(tmp_path / "site") == built
    write(tmp_path / "data", {"a.json": record("second")})
    errdex(*BUILD)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "site"]
    assert not [path for path in snapshot(tmp_path / "site") if "first" in path.parts]


def test_two_builds_at_once_do_not_mix(tmp_path):
    builds = [
        subprocess.Popen([*ERRDEX, "build", "--data", write(tmp_path / name, many(name, 30))])
        for name in "xy"
    ]
    assert [build.wait() for build in builds] == [0, 0]
    assert {path.name for path in (tmp_path / "site/e").iterdir()} == set(
        errors_of(tmp_path / "site")
    )


@pytest.mark.parametrize("target", ["mine", "data", "data/out", "."])
def test_a_build_never_replaces_a_folder_that_it_did_not_make(tmp_path, target):
    write(tmp_path, {"mine/notes.txt": "keep", "data/a.json": record()})
    before = snapshot(tmp_path)
    assert "--site-dir" in errdex(*BUILD, "--site-dir", target, status=1).stderr
    assert snapshot(tmp_path) == before


def test_somebody_elses_project_is_left_alone(tmp_path):
    theirs = {
        "mkdocs.yml": "site_name: !ENV errdex",
        "docs/index.md": "Foreign",
        "templates/error.md.j2": "Foreign",
    }
    write(tmp_path, theirs | {"data/a.json": record()})
    errdex(*BUILD)
    assert not [
        path for path, content in snapshot(tmp_path / "site").items() if b"Foreign" in content
    ]


def test_a_project_overrides_the_name_and_one_template(tmp_path):
    write(
        tmp_path,
        {
            "mkdocs.yml": "site_name: Our errors\nextra: {errdex: }",
            "templates/groups.md.j2": "# Ours",
            "data/a.json": record(),
        },
    )
    errdex(*BUILD)
    assert text_of(tmp_path / "site/tags/index.html") == "Ours"
    assert "<title>Our errors</title>" in (tmp_path / "site/index.html").read_text()


@pytest.mark.parametrize("slip", ["{{ entry.nothing }}", "{{ entry | prose }}", "{{ entry | no }}"])
def test_a_slip_in_an_overriding_template_is_named_with_its_line(tmp_path, slip):
    project = {"mkdocs.yml": "extra: {errdex: }", "templates/error-source.md.j2": f"\n{slip}"}
    write(tmp_path, project | {"data/a.json": record()})
    assert "error-source.md.j2: line 2: " in errdex(*BUILD, status=1).stderr


@pytest.mark.parametrize("folder", ["templates/theme", "overrides"])
def test_an_override_of_the_theme_keeps_the_whole_page_or_fails(tmp_path, folder):
    def override(block, inside):
        main = f'{{% extends "base.html" %}}{{% block {block} %}}{inside}{{% endblock %}}'
        write(tmp_path, {f"{folder}/main.html": main})

    config = {"theme": {"custom_dir": folder}, "extra": {"errdex": {}}}
    write(tmp_path, {"mkdocs.yml": config, "data/a.json": record(solutions=["Restock it."])})
    override("announce", "Our banner")
    errdex(*BUILD)
    page = follow(tmp_path / "site", "e/r1").read_text()
    assert "Our banner" in page
    assert "Restock it." in re.sub(r"(?s)<!--.*?-->", "", page)
    override("content", "{{ page.content }}")
    assert "partials/content.html" in errdex(*BUILD, status=1).stderr


def test_the_script_and_mkdocs_make_the_same_site_byte_for_byte(clone, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "315532800")
    options = ("--data", "data", "--site-url", "https://example.org/x/")
    write(clone / "data", {"gone.json": record("gone")})
    python("scripts/build_pages.py", *options)
    (clone / "data/gone.json").unlink()
    python("scripts/build_pages.py", *options)
    python("-m", "mkdocs", "build")
    expected = snapshot(clone / "site")
    assert len(errors_of(clone / "site")) > PAGES_WORTH_A_PROCESS
    errdex("build", *options)
    found = snapshot(clone / "site")
    assert [path for path in {*found, *expected} if found.get(path) != expected.get(path)] == []


@pytest.mark.parametrize("way", ["command", "script"])
def test_zensical_builds_the_same_site(way, request, site, page, tmp_path):
    options = ("--data", "data", "--site-url", f"https://example.org{SUB_PATH}")
    if way == "script":
        (request.getfixturevalue("clone") / "data/a.json").unlink()
        python("scripts/build_pages.py", *options)
        python("-m", "zensical", "build")
    else:
        write(tmp_path / "data", SAMPLE)
        errdex("build", *options, "--generator", "zensical")
        assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "site"]
        missing = snapshot(site).keys() - snapshot(tmp_path / "site").keys()
        assert {path.name for path in missing if path.parts[0] != "assets"} <= MKDOCS_ONLY
    assert "sealed" not in follow(tmp_path / "site", "e/full").read_text()
    for error_id in errors_of(site):
        assert follow(tmp_path / "site", f"e/{error_id}").relative_to(tmp_path / "site") == follow(
            site, f"e/{error_id}"
        ).relative_to(site)
        assert follow(tmp_path / "site", f"e/{error_id}").exists()
    assert not (tmp_path / "site/manual").exists()
    assert sitemap_of(tmp_path / "site") == sitemap_of(site)
    for error_id in ("full", "bare"):
        heads = (follow(each, f"e/{error_id}").read_text() for each in (site, tmp_path / "site"))
        ours, theirs = (
            re.findall(r'<title>.*|<meta (?:property|name="robots).*', h) for h in heads
        )
        assert list(map(unescape, ours)) == list(map(unescape, theirs))
    with served(tmp_path / "site") as address:
        page.goto(address + "e/markup/")
        expect(page.locator("h1")).to_contain_text("<script>alert(1)</script>")
        assert page.title().startswith("<b>Class</b>: Marked up <script>")
        page.goto(address + "tags/many/page/2/")
        expect(page.locator(".errdex-list a")).to_have_count(30)
        page.goto(address + "tags/?q=The till 4 was closed before the order B2 was paid")
        expect(page.locator(".md-search-result__link").first).to_contain_text("Exact match")
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_contain_text("order B2")
        page.goto(address)
        page.fill("#paste", "TillError: The till 4 was closed before the order A7 was paid")
        page.click("#paste-results a")
        expect(page.locator("h1")).to_have_text(
            "The till 4 was closed before the order A7 was paid"
        )


@pytest.mark.parametrize(
    ("files", "named"),
    [
        ({"data/backgrounds/x.md": "# X\n\n[gone](nowhere.md)"}, "nowhere.md"),
        ({"templates/theme/partials/content.html": "{{ page.content }}"}, "partials/content.html"),
        ({"templates/theme/partials/footer.html": "{% if %}"}, "footer.html"),
    ],
)
def test_a_failed_zensical_build_leaves_the_last_site_whole(built, tmp_path, files, named):
    write(tmp_path, files | {"mkdocs.yml": "extra: {errdex: }"})
    said = errdex(*BUILD, "--generator", "zensical", status=1).stderr
    assert named in said and "Traceback" not in said
    assert snapshot(tmp_path / "site") == built
    assert not list(tmp_path.glob(".site*"))


def test_serve_follows_changes_and_outlives_a_bad_file(tmp_path):
    write(
        tmp_path / "data",
        {"a.json": record(documentation="Old words."), "b.json": record("b", "Other")},
    )
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def fetch(path):
        try:
            return urllib.request.urlopen(f"http://127.0.0.1:{port}/{path}").read().decode()
        except urllib.error.URLError as error:
            return str(error)

    log = tmp_path / "log"
    with (
        log.open("w") as file,
        subprocess.Popen(
            [*ERRDEX, "serve", "--data", "data", "--port", str(port)], stderr=file
        ) as server,
    ):
        try:
            wait_until(lambda: "Old words." in fetch("errors/acme/shop/r1/"))
            write(tmp_path / "data", {"a.json": "{"})
            wait_until(lambda: "cut off" in log.read_text())
            shown = fetch("errors/acme/shop/r1/")
            assert "Old words." in shown and "a.json: line 1, column 2: the JSON is cut" in shown
            (tmp_path / "data/b.json").unlink()
            write(tmp_path / "data", {"a.json": record(documentation="New words.")})
            wait_until(lambda: "New words." in fetch("errors/acme/shop/r1/"))
            assert "cut off" not in fetch("errors/acme/shop/r1/")
            assert "New words." in fetch("search/search_index.json")
            assert "New words." in fetch("errors.json")
            assert "404" in fetch("errors/acme/shop/b/")
            recorded = fetch("links.tsv")
            # A page takes the place of its own redirect.
            write(tmp_path / "data", {"a.json": record(slug="moved"), "links.tsv": recorded})
            wait_until(lambda: "location.replace" in fetch("errors/acme/shop/r1/"))
            write(tmp_path / "data", {"a.json": record(documentation="Back again.")})
            wait_until(lambda: "Back again." in fetch("errors.json"))
            assert "Back again." in fetch("errors/acme/shop/r1/")
            # Folders that were not there at the start are followed too.
            write(tmp_path, {"mkdocs.yml": "extra: {errdex: }", "docs/help.md": "# Ask us"})
            wait_until(lambda: "Ask us" in fetch("help/"))
            for words in ("Our tags", "Their tags"):
                write(tmp_path, {"templates/groups.md.j2": f"# {words}"})
                wait_until(lambda words=words: words in fetch("tags/"))
        finally:
            server.terminate()


def test_a_site_near_the_pages_limit_draws_a_warning():
    assert size_warning(300 * 10**6) is None
    assert "85%" in size_warning(850 * 10**6)
