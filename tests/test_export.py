"""A data set in ErrLookup's layout builds as it is, whole or in part."""

import pytest
from helpers import errdex, errors_of, follow, record, text_of, write
from playwright.sync_api import expect
from serving import served

from errdex import ErrdexError
from errdex.project import Inputs

MARKUP = "<img src=x onerror=alert(1)> **bold** [a](nowhere.md)\n\n# no heading\n\n    --8<-- x"
SHOWN = " ".join(MARKUP.split())


def article(slug, key, *ids):
    causes = [{"cause": "A cause", "detail": MARKUP}]
    texts = {"title": f"On {slug}", "summary": f"About {slug}.", "background": MARKUP}
    return {"slug": slug, "clusterKey": key, "errorIds": ids, "commonCauses": causes} | texts


def core(error_id, message, **fields):
    return record(error_id, message, repo="vuejs/core", **fields)


OTHERS = {f"repos/go{n}/tool.json": [record(f"g{n}", repo=f"go{n}/tool")] for n in range(12)}
EXPORT = OTHERS | {
    "manifest.json": {
        "schemaVersion": 2,
        "datasetVersion": "2026-07-14T00:00:00Z",
        "counts": {"repos": 15, "errors": 16, "infoPages": 3},
    },
    "repos.json": [
        {"repo": "VueJS/core", "description": f"A framework {MARKUP}", "language": "TypeScript"},
        {"repo": "acme/.github", "description": None, "language": None, "stars": 3},
        *({"repo": f"go{n}/tool", "language": "Go"} for n in range(12)),
    ],
    "repos/vuejs/core.json": [
        core("v1", "Slot {x} is gone", errorCode="GONE", errorClass="E", backgroundTag="gone"),
        core("v2", "Ref {x} is stale", errorClass="E"),
        core("v3", "Hook {x} is late"),
    ],
    "repos/acme/.github.json": [record("h1", repo="acme/.github", errorCode="GONE")],
    "repos/acme/quiet.json": [],
    "info/gone.json": article("gone", "code:GONE"),
    "info/gone-2.json": article("gone-2", "tag:gone"),
    "info/e.json": article("e", "class:E", "v3"),
    "info/index.json": [{"slug": "gone"}],
    "index.json.gz": b"\x1f\x8b",
    "search/summary.json": {"count": 16},
    "search/tokens/00.json": {},
    "published.json": ["vuejs/core"],
    "next-month/0.json": {"target": 10000},
    "repos/index.json": "not JSON",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    write(folder / "data/set", EXPORT)
    write(folder / "data", {"own.json": record("own")})
    said = errdex("build", "--data", "data", cwd=folder).stderr
    assert "skipped" not in said
    assert "Warning" not in said
    return folder / "site"


def catalog_of(files, *only):
    return Inputs([write("data", files)], only=only).catalog()


def test_an_export_in_a_data_folder_gives_a_page_for_each_record(built):
    assert set(errors_of(built)) == {"own", "v1", "v2", "v3", "h1", *(f"g{n}" for n in range(12))}


def test_repositories_are_named_in_full_and_described(built):
    assert "vuejs/core" in text_of(follow(built, "e/v1"))
    assert "Slot {x} is gone E vuejs/core" in text_of(built / "backgrounds/gone/index.html")
    assert f"A framework {SHOWN}TypeScript" in text_of(built / "errors/vuejs/core/index.html")
    answer = errdex("lookup", "--site", built, "E: Slot header is gone").stdout
    assert "vuejs/core" in answer.replace("errors/vuejs/core", "")


def test_an_imported_article_is_labelled_and_stays_text(built):
    page = built / "backgrounds/e/index.html"
    assert "was imported" in text_of(page)
    assert text_of(page).count("<img src=x onerror=alert(1)> **bold** [a](nowhere.md)") == 2
    assert "<img src=x" not in page.read_text()
    shown = text_of(follow(built, "e/v1"))
    assert "About gone-2. Read more (imported, unchecked): On gone-2." in shown
    assert "About gone. Read more (imported, unchecked): On gone." in shown


def test_an_article_is_about_its_samples_and_its_code_class_or_tag():
    catalog = catalog_of(EXPORT | {"backgrounds/e.md": "# Ours"})
    assert {e.id: (e.background, *e.families) for e in catalog.entries if e.background} == {
        "v1": ("gone", "gone-family"),
        "h1": ("gone-family",),
        "v2": ("e",),
        "v3": ("e",),
    }
    titles = {name: each.title for name, each in catalog.articles.items()}
    assert titles == {"gone": "On gone-2", "gone-family": "On gone", "e": "Ours"}


def test_the_list_of_repositories_is_by_language_and_has_a_filter(built, page):
    with served(built) as address:
        page.goto(address + "errors/")
        expect(page.locator("article h2")).to_have_text(["Go", "TypeScript", "Others"])
        field = page.get_by_label("Filter this list")
        field.fill("typescript FRAMEWORK")
        expect(page.locator(".errdex-cards li:visible")).to_have_count(1)
        expect(page.locator("article h2:visible")).to_have_text(["TypeScript"])
        expect(page.locator("#errdex-filter output")).to_have_text("1 of 15")
        field.press("Enter")
        expect(page.locator("h1")).to_have_text("vuejs/core")


def test_counts_that_are_not_met_draw_a_warning(capsys):
    catalog_of({name: content for name, content in EXPORT.items() if "go1/" not in name})
    said = capsys.readouterr().err
    assert "manifest.json counts 15 repository files, and the export has 14" in said
    assert "manifest.json counts 16 records, and the export has 15" in said


def test_beside_an_export_only_errdexs_own_files_are_read(capsys):
    beside = {"guides/a.yml": record("guide", "Ours"), "stray.json": record("stray", "Lost")}
    ids = {entry.id for entry in catalog_of(EXPORT | beside).entries}
    assert "guide" in ids and "stray" not in ids
    [notice] = [line for line in capsys.readouterr().err.splitlines() if "skipped" in line]
    assert "stray.json: skipped, although it holds records" in notice


def test_the_manifest_dates_the_records():
    def wrapped(error_id, version):
        return {"record": core(error_id, "Mine"), "datasetVersion": version}

    catalog = catalog_of(
        EXPORT | {"records/a.json": [wrapped("v1", "2026-08-01"), wrapped("v2", "2025")]}
    )
    assert [entry.id for entry in catalog.entries if entry.wordings == ("Mine",)] == ["v1"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("manifest.json", "{", "cut off"),
        ("manifest.json", {"schemaVersion": 3}, "schemaVersion"),
        ("repos.json", [{"repo": "a/b"}, {"repo": "x"}], "item 2: repo: .*owner/name"),
        ("info/e.json", {"slug": "e"}, "title: is required"),
        ("info/e.json", "", "empty"),
        ("repos/go1/tool.json", "[{", "cut off"),
    ],
)
def test_a_bad_file_of_an_export_is_named(name, content, cause):
    with pytest.raises(ErrdexError, match=f"{name}: .*{cause}"):
        catalog_of(EXPORT | {name: content})


def test_records_that_only_have_an_exports_file_names_are_records():
    files = {"manifest.json": record("a"), "repos.json": record("b"), "repos/c.json": record("c")}
    assert len(catalog_of(files).entries) == 3


def test_only_reads_the_picked_repositories_and_owes_no_other_links(tmp_path):
    rows = [
        "g1\tgo1/tool\tg1\tg1\timport",
        "moved-in\tgo1/tool\told\tv1\timport",
        "moved-out\tvuejs/core\told\tg1\timport",
    ]
    unread = {"repos/go1/tool.json": "not JSON", "records/own.json": record("own")}
    write("data", EXPORT | unread | {"links.tsv": "\n".join(rows)})
    only = ("--only", "VUEJS/Core", "--only", "go2/tool")
    assert "Warning" not in errdex("build", "--data", "data", *only).stderr
    assert set(errors_of(tmp_path / "site")) == {"v1", "v2", "v3", "g2"}
    assert follow(tmp_path / "site", "e/moved-in") == follow(tmp_path / "site", "e/v1")


def test_only_still_owes_the_picked_repositories_links():
    with pytest.raises(ErrdexError, match="lost"):
        catalog_of(EXPORT | {"links.tsv": "lost\tvuejs/core\tx\tlost\timport"}, "vuejs/core")


@pytest.mark.parametrize("name", ["vuejs/cor", "core"])
def test_an_unknown_repository_is_an_error_with_a_hint(name):
    said = errdex("check", "--data", write("data", EXPORT), "--only", name, status=1).stderr
    assert f"--only {name}: the data has no such repository" in said
    assert "did you mean vuejs/core?" in said
