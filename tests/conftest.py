import gc
import os
import signal

import pytest
from helpers import ROOT, errdex, write
from playwright.sync_api import expect
from sample import SAMPLE
from serving import SUB_PATH, chromium, find_chromium, served
from shop_site import build_shop

from errdex.packages.index import _finder

LONGEST = ("browser", "building", "installing", "project", "verify")
SCHEME = "data-md-color-scheme"

gc.set_threshold(100_000)  # As in the command, for the tests that hold a catalog.
expect.set_options(timeout=20_000)
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # The tests start errdex hundreds of times.
for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP):
    # Under `nohup` or `&` these are ignored. A child would inherit that, but not a handler.
    if signal.getsignal(number) == signal.SIG_IGN:
        signal.signal(number, lambda *_: None)


def pytest_collection_modifyitems(items):
    """The longest files start first, so that no core waits for one at the end."""
    items.sort(key=lambda item: item.path.stem.removeprefix("test_") not in LONGEST)
    gc.freeze()  # Each harvest collects, and would go through all of pytest's objects.


def require(is_there, what):
    """Outside CI, a test is skipped when a program that it needs is missing."""
    if not is_there:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is missing")


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_REPOSITORY", raising=False)


@pytest.fixture
def index(tmp_path, monkeypatch):
    """A folder that stands in for the package index, with an empty cache."""
    folder = tmp_path / "index"
    folder.mkdir()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(folder))
    monkeypatch.setenv("ERRDEX_CACHE", str(tmp_path / "cache"))
    _finder.cache_clear()
    return folder


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample")
    write(folder / "data", SAMPLE)
    address = f"https://example.org{SUB_PATH}"
    errdex("build", "--data", "data", "--site-url", address, "--repo", "me/errors", cwd=folder)
    return folder / "site"


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    """A folder with a `site`, whose fixes really ran on shop 2.0, and with both releases installed."""
    return build_shop(tmp_path_factory.mktemp("shop"))


@pytest.fixture(scope="session")
def address(site):
    with served(site) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    try:
        with chromium(lean=True) as opened:
            yield opened
    except Exception:
        require(find_chromium(lean=True), "Chromium")
        raise


@pytest.fixture
def page(browser):
    """A page that fails its test on a console error, a dialog, or a request to another host."""
    context = browser.new_context(
        permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce"
    )
    opened = context.new_page()
    opened.asked, opened.expects_errors, faults = [], False, []
    context.on("request", lambda request: opened.asked.append(request.url))
    opened.on("pageerror", lambda error: faults.append(str(error)))
    opened.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    opened.on(
        "console",
        lambda m: (
            m.type == "error"
            and not opened.expects_errors
            and "mistyped" not in m.location["url"]
            and faults.append((m.text, m.location))
        ),
    )
    yield opened
    context.close()
    assert not faults
    assert not [url for url in opened.asked if not url.startswith(("http://127.0.0.1:", "data:"))]


@pytest.fixture
def violations(page):
    """Gives the rule and the element of each fault that axe finds in the open page, light or dark."""
    script = ROOT / "node_modules/axe-core/axe.min.js"
    require(script.exists(), "axe-core (npm ci)")

    def check(within):
        found = page.evaluate(  # Describing what passes would take most of the time.
            "async (within) => (await axe.run(within, {resultTypes: ['violations']})).violations",
            within,
        )
        return [(rule["id"], node["html"][:120]) for rule in found for node in rule["nodes"]]

    def find(within="html"):
        page.add_script_tag(path=script)
        found, body = check(within), page.locator("body")
        scheme = body.get_attribute(SCHEME)
        page.locator("[data-md-component=palette] label:not([hidden])").dispatch_event("click")
        expect(body).not_to_have_attribute(SCHEME, scheme)
        return list(dict.fromkeys(found + check(within)))

    return find
