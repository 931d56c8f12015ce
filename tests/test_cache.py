"""Fetching releases, and healing whatever is damaged in the cache."""

import hashlib
import io
import tarfile
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
from helpers import errdex, record, sources, wheel, write
from serving import served

from errdex import ErrdexError, lookup
from errdex.data.sources import Pin
from errdex.packages.archives import is_whole_archive
from errdex.packages.index import fetch, published
from errdex.packages.wheels import fetch_wheel, newest_pin, pinned
from errdex.support.cache import write_whole
from errdex.verify.environments import environment

SHOP = {"shop/__init__.py": 'def buy():\n    raise ValueError("the red ones are all sold out")\n'}
DAMAGE = {
    "cut": lambda content: content[: len(content) // 2],
    "zeroed": lambda content: bytes(len(content)),
    "flipped": lambda content: content[:50] + b"\xff\xfe" + content[52:],
}
damages = pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)


def sha256(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


def spoil(paths, damage):
    files = [path for path in paths if path.is_file()]
    assert files
    for path in files:
        path.write_bytes(damage(path.read_bytes()))


def source_archive(folder, version):
    path = folder / f"shop-{version}.tar.gz"
    with tarfile.open(path, "w:gz") as tar:
        member = tarfile.TarInfo(f"shop-{version}/shop/__init__.py")
        member.size = len(code := SHOP["shop/__init__.py"].encode())
        tar.addfile(member, io.BytesIO(code))
    return path


@damages
def test_a_damaged_wheel_is_never_pinned(index, tmp_path, damage):
    whole = wheel(index, "1.0", SHOP)
    write(tmp_path / "cache/wheels", {"shop-1.0.whl": damage(whole.read_bytes())})
    assert pinned("shop", "1.0").sha256 == sha256(whole)


def test_wheels_harvests_groups_and_names_heal(index, tmp_path):
    wheel(index, "1.0", SHOP)
    data = write(tmp_path / "data", {"sources.yml": sources(names={})})

    def run():
        errdex("update-names", "--afresh", "--data", data)
        said = errdex("check", "--data", data).stderr.splitlines()[-1]
        return said, (data / "names/shop.tsv").read_text()

    before = run()
    kinds = {path.name for path in (tmp_path / "cache").iterdir()}
    assert kinds >= {"wheels", "releases", "harvests", "groups", "names"}
    spoil((tmp_path / "cache").rglob("*"), DAMAGE["cut"])
    assert run() == before
    assert "1 error page" in before[0]


@damages
def test_a_catalog_heals(index, tmp_path, monkeypatch, damage):
    write(tmp_path, {"carried/data/a.json": record()})
    monkeypatch.setattr("errdex.project.CARRIED", tmp_path / "carried")
    monkeypatch.setattr("errdex.answer.sources.CARRIED", tmp_path / "carried")
    paste = "Widget 7 is out of stock in this warehouse"
    [before] = lookup(paste)
    for name in ("start.json", "advice/*.json"):
        spoil((tmp_path / "cache/catalogs").rglob(name), damage)
        assert lookup(paste) == [before]


def test_an_environment_heals_and_a_whole_one_is_kept(index, capsys):
    wheel(index, "1.0", SHOP)
    [module] = environment(("shop==1.0",)).parents[1].rglob("shop/__init__.py")
    environment(("shop==1.0",))
    assert capsys.readouterr().err.count("Installing") == 1
    module.write_text("")
    environment(("shop==1.0",))
    assert module.read_text() == SHOP["shop/__init__.py"]


@damages
def test_an_archive_of_names_heals(index, tmp_path, monkeypatch, damage):
    whole = source_archive(write(tmp_path, {"served/x": ""}) / "served", "1.0")
    write(whole.parent, {"shop/index.html": f'<a href="../{whole.name}">{whole.name}</a>'})
    with served(whole.parent) as address:
        monkeypatch.delenv("PIP_NO_INDEX")
        monkeypatch.setenv("PIP_INDEX_URL", address)
        monkeypatch.setenv("PIP_EXTRA_INDEX_URL", address)
        [release] = published("shop")
        spoil([fetch(release)], damage)
        assert fetch(release).read_bytes() == whole.read_bytes()
    assert is_whole_archive(whole)


def test_a_wheel_for_any_python_and_platform_will_do(index):
    old = wheel(index, "1.0", SHOP).rename(index / "shop-1.0-cp38-cp38-win_amd64.whl")
    assert newest_pin("shop", offline_first=False) == Pin(version="1.0", sha256=sha256(old))
    wheel(index, "1.0", SHOP | {"shop/more.py": ""})
    fetch_wheel("shop", Pin(version="1.0")).unlink()
    assert sha256(fetch_wheel("shop", Pin(version="1.0", sha256=sha256(old)))) == sha256(old)


def test_every_python_pins_the_wheel_for_the_same_one(index):
    for python in ("py311", "py313", "py312", "py314"):
        wheel(index, "1.0", {python: ""}).rename(index / f"shop-1.0-{python}-none-any.whl")
    wheel(index, "2.0", SHOP).rename(index / "shop-2.0-py314-none-any.whl")
    wanted = Pin(version="1.0", sha256=sha256(index / "shop-1.0-py313-none-any.whl"))
    assert newest_pin("shop", offline_first=False) == wanted


def test_an_index_that_is_down_stops_a_listing_but_not_a_download(index, tmp_path, monkeypatch):
    whole = wheel(index, "1.0", SHOP)

    def refuse(*_, **__):
        raise httpx2.ConnectError("the index is down")

    monkeypatch.delenv("PIP_NO_INDEX")
    monkeypatch.setattr("unearth.fetchers.PyPIClient.get", refuse)
    assert pinned("shop", "1.0").sha256 == sha256(whole)
    with pytest.raises(ErrdexError, match="the index is down"):
        published("shop")


@pytest.mark.parametrize(
    ("package", "version", "said"),
    [
        ("shop", "2.0", r"only a source archive.*newest release with a wheel is 1\.0"),
        ("shop", "3.0", "no such release"),
        ("other", "1.0", "Check the network"),
    ],
)
def test_a_failed_download_names_its_cause(index, package, version, said):
    wheel(index, "1.0", SHOP)
    source_archive(index, "2.0")
    with pytest.raises(ErrdexError, match=said) as failure:
        pinned(package, version)
    assert ("network" in str(failure.value)) == (package == "other")


def test_threads_may_write_one_file_at_once(tmp_path):
    contents = [bytes([n]) * 100_000 for n in range(200)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda content: write_whole(tmp_path / "a", content), contents))
    assert [each.read_bytes() in contents for each in tmp_path.glob("*a*") if each.is_file()] == [
        True
    ]
