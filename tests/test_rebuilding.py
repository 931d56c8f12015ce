"""A rebuild renders only what changed, and gives the site that a fresh build gives."""

import os
import shutil
from pathlib import Path

import pytest
from helpers import ROOT, errdex, record, snapshot, write

BUILD = ("build", "--data", "data")
PROJECT = "extra: {errdex: }\n"
PAGE = Path("errors/acme/shop/b/index.html")


def records(*ids):
    return [
        record(name, f"The {name} shelf is empty", tags=[name], documentation=f"About {name}.")
        for name in ids
    ]


@pytest.fixture(autouse=True)
def _built(_own_folder, tmp_path, monkeypatch):
    monkeypatch.setenv("ERRDEX_CACHE", str(tmp_path / "cache"))
    write(tmp_path, {"mkdocs.yml": PROJECT, "data/a.json": records("a", "b", "c")})
    errdex(*BUILD)


def rebuild(**options):
    """Gives how many pages came from the last site, once the result has proved equal to a fresh one."""
    said = errdex(*BUILD, **options).stderr
    shutil.rmtree("fresh", ignore_errors=True)
    assert "Reusing" not in errdex(*BUILD, "--site-dir", "fresh", **options).stderr
    assert snapshot(Path("site")) == snapshot(Path("fresh"))
    return int(said.partition("Reusing ")[2].partition(" ")[0] or 0)


def test_only_the_pages_that_a_record_touches_are_rendered_again(tmp_path):
    unchanged = rebuild()
    changed = [*records("a", "c"), records("b")[0] | {"documentation": "New words."}]
    write(tmp_path, {"data/a.json": changed})
    assert rebuild() == unchanged - 1
    for ids in (["a", "b", "c", "d"], ["a", "d"]):
        write(tmp_path, {"data/a.json": records(*ids)})
        assert rebuild()


@pytest.mark.parametrize(
    "files",
    [
        {"templates/error-source.md.j2": "<p>Ours</p>"},
        {"templates/theme/partials/copyright.html": "Ours"},
        {"mkdocs.yml": PROJECT + "site_name: Ours"},
    ],
)
def test_a_changed_template_theme_or_setting_reaches_every_page(tmp_path, files):
    write(tmp_path, files)
    rebuild()
    assert "Ours" in ("site" / PAGE).read_text()


def test_a_title_that_the_navigation_takes_from_a_page_reaches_every_page(tmp_path):
    write(tmp_path, {"mkdocs.yml": PROJECT + "nav: [index.md, us.md]", "docs/us.md": "# Them"})
    errdex(*BUILD)
    write(tmp_path, {"docs/us.md": "# Ours"})
    rebuild()
    assert "Ours" in ("site" / PAGE).read_text()


def test_a_projects_hook_may_read_anything_so_every_page_is_rendered(tmp_path):
    hook = "def on_post_page(output, **_): return output + open('word').read()"
    write(tmp_path, {"mkdocs.yml": PROJECT + "hooks: [hook.py]", "hook.py": hook, "word": "Old"})
    errdex(*BUILD)
    write(tmp_path, {"word": "New"})
    assert rebuild() == 0


def test_nothing_is_reused_after_a_package_changes(tmp_path):
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "lib")}
    write(tmp_path, {"lib/other-1.dist-info/METADATA": "Name: other\nVersion: 1\n"})
    assert "Reusing" not in errdex(*BUILD, fresh=True, env=environment).stderr


def test_nothing_is_reused_after_errdexs_code_changes(tmp_path):
    package = shutil.copytree(ROOT / "src/errdex", tmp_path / "lib/errdex")
    for name in ("templates", "docs", "mkdocs.yml"):
        (package / "carried").mkdir(exist_ok=True)
        (package / "carried" / name).symlink_to(ROOT / name)
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "lib")}
    assert "Reusing" in errdex(*BUILD, fresh=True, env=environment).stderr
    write(package, {"site/mkdocs/__init__.py": "# Changed"})
    assert "Reusing" not in errdex(*BUILD, fresh=True, env=environment).stderr


def test_unchanged_markdown_is_recalled_by_another_interpreter(tmp_path):
    before = snapshot(tmp_path / "cache/markdown")
    errdex(*BUILD, fresh=True)
    assert before and snapshot(tmp_path / "cache/markdown") == before


def test_an_edited_or_deleted_page_or_a_damaged_cache_is_mended(tmp_path):
    unchanged, page = rebuild(), "site" / PAGE
    before = page.stat()
    page.write_text(page.read_text().replace("shelf", "crate"))
    os.utime(page, ns=(before.st_atime_ns, before.st_mtime_ns))
    for name in ("tags/a/index.html", "search/search_index.json", "assets/site.css"):
        Path("site", name).unlink()
    assert rebuild() == unchanged - 2
    for path in [*tmp_path.glob("cache/sites/*"), *tmp_path.glob("cache/markdown/*")]:
        path.write_bytes(path.read_bytes()[:100])
    assert rebuild() == 0


def test_a_cache_that_is_ahead_of_the_site_misleads_nothing(tmp_path):
    """A build that is killed just before its swap leaves that behind."""
    shutil.copytree("site", "last")
    write(tmp_path, {"data/a.json": [each | {"documentation": "New."} for each in records(*"abc")]})
    errdex(*BUILD)
    shutil.rmtree("site")
    Path("last").rename("site")
    rebuild()


def test_an_unchanged_page_is_still_checked_for_its_links(tmp_path):
    write(tmp_path, {"docs/tags/ours.md": "[A fix](../errors/acme/shop/c.md#meaning)"})
    errdex(*BUILD)
    last = snapshot(tmp_path / "site")
    write(tmp_path, {"data/a.json": records("a", "b")})
    assert "c.md" in errdex(*BUILD, status=1).stderr
    assert snapshot(tmp_path / "site") == last
