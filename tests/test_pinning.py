"""`add-release` edits sources.yml in place, however it is written."""

import pytest
from helpers import ROOT

from errdex import ErrdexError
from errdex.data.sources import Pin, read_sources
from errdex.edit.pins import add_pin

PIN = Pin(version="2.10", sha256="1" * 64)
SHOP = "libraries:\n  - package: shop  # Kept.\n    repo: acme/shop\n"
CART = "  - package: cart\n    repo: acme/cart\n"
FORMS = {
    "none": SHOP,
    "empty": f"{SHOP}    releases:\n",
    "anchor": f"{SHOP}    releases: &r\n      - version: 1.10\n",
    "shared": f"{SHOP}    releases: &r\n      - version: 1.10\n{CART}    releases: *r\n",
    "alias": f"libraries:\n{CART}    releases: &r [{{version: 1.10}}]\n{SHOP[11:]}    releases: *r\n",
    "merged": "libraries:\n  - <<: {package: shop, releases: [{version: 1.10}]}\n    repo: a/b  # Kept.\n",
    "lines": f"{SHOP}    releases:\n      - {{\n         version: '1.10'\n        }}\n\n",
    "flush": "# Kept.\n---\nlibraries:\n- package: shop\n  repo: a/b\n  releases:\n  - version: 1.10",
    "wide": "# Kept.\nlibraries:\n    -   package: shop\n        repo: a/b\n        releases: []\n",
    "json": '# Kept.\n{"libraries": [{"package": "shop", "repo": "a/b"}]}',
    "documents": f"libraries:\n{CART}---\n{SHOP}",
    "crlf": SHOP.replace("\n", "\r\n"),
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_a_pin_is_added_and_all_else_stays(tmp_path, text):
    path = tmp_path / "sources.yml"
    path.write_bytes(text.encode())
    before = {library.package: library.releases for library in read_sources(path)}
    add_pin(path, "shop", PIN)
    after = {library.package: library.releases for library in read_sources(path)}
    assert after == before | {"shop": (*before["shop"], PIN)}
    assert "# Kept." in path.read_text()
    assert (b"\r\n" in path.read_bytes()) == ("\r\n" in text)


def test_our_own_file_gains_one_line(tmp_path):
    path, text = tmp_path / "sources.yml", (ROOT / "data/sources.yml").read_text()
    path.write_text(text)
    add_pin(path, "jax", PIN)
    lines = path.read_text().splitlines(keepends=True)
    assert "".join(line for line in lines if PIN.sha256 not in line) == text != "".join(lines)


def test_an_edit_that_would_reach_another_library_is_refused(tmp_path):
    path = tmp_path / "sources.yml"
    text = "libraries:\n  - &a {package: shop, repo: a/b}\n  - {<<: *a, package: cart}\n"
    path.write_text(text)
    with pytest.raises(ErrdexError, match=f"yourself.*{PIN.sha256}"):
        add_pin(path, "shop", PIN)
    assert path.read_text() == text
