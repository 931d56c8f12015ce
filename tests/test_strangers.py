"""Asking runs nothing of the working folder, and no folder or server can hold an answer up."""

import gzip
import json
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress

import pytest
from helpers import errdex, record, sources, wheel, write

from errdex import ErrdexError, lookup
from errdex.answer import finder
from errdex.match.index import LAYOUT

WIDGET = "ValueError: Widget 7 is out of stock in this warehouse"
TEMPLATE = '{{ cycler.__init__.__globals__.os.mkdir("ran") }}'
MODULE = "open('ran', 'w')"


@pytest.fixture
def folder(index, tmp_path):
    wheel(index, "1.0", {"shop/__init__.py": ""})
    files = {f"templates/{name}.j2": TEMPLATE for name in ("reply.md", "lone-guide.html")}
    files |= {f"{name}.py": MODULE for name in ("json", "pip", "ast", "sitecustomize")}
    files |= {"data/a.yml": record(solutions=["Order more."]), "data/sources.yml": sources("1.0")}
    return write(tmp_path / "clone", files | {"mkdocs.yml": "extra: {errdex: {data: [data]}}"})


def test_no_way_of_asking_runs_a_template_or_a_module_of_the_folder(folder, monkeypatch):
    monkeypatch.setenv("BROWSER", "true")
    failing = sys.executable, "-c", f"raise SystemExit({WIDGET!r})"
    assert "Order more." in errdex("run", *failing, status=1, cwd=folder).stderr
    assert "Order more." in errdex("lookup", "--format", "reply", WIDGET, cwd=folder).stdout
    errdex("show", "--open", "r1", cwd=folder)
    script = [
        sys.executable,
        "-Pc",
        f"import errdex; errdex.install(); raise Exception({WIDGET!r})",
    ]
    assert b"Order more." in subprocess.run(script, cwd=folder, capture_output=True).stderr
    assert not (folder / "ran").exists()


@pytest.mark.parametrize(
    "text", [b"\xff\xfe\xfd", b"a: [", b"nav: [errdex: errdex.md", b"errdex: 2020-13-45"]
)
def test_a_broken_mkdocs_yml_does_not_stop_a_lookup(site, tmp_path, text):
    write(tmp_path, {"mkdocs.yml": text})
    (tmp_path / "site").symlink_to(site)
    run = errdex("lookup", "TillError: The till 4 was closed before the order 7 was paid")
    assert ("mkdocs.yml" in run.stderr) == (b"errdex" in text)


@contextmanager
def server(respond):
    """`respond` gets each request's path, and gives the pieces of the raw answer."""
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def serve():
            with suppress(OSError):
                while True:
                    with listener.accept()[0] as client:
                        for piece in respond(client.recv(9999).split()[1].decode()):
                            client.sendall(piece)

        threading.Thread(target=serve, daemon=True).start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"


def dripping(_path):
    yield b"HTTP/1.0 200 OK\r\n\r\n"
    while not threading.Event().wait(0.05):
        yield b" "


def test_a_site_that_drips_bytes_holds_no_lookup(monkeypatch):
    monkeypatch.setattr(finder, "SECONDS_FOR_A_FILE", 0.3)
    with server(dripping) as address, pytest.raises(ErrdexError, match="too long"):
        lookup(WIDGET, address)


def test_a_site_that_never_answers_leaves_a_job_its_status():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"http://127.0.0.1:{silent.getsockname()[1]}/"
        run = errdex("run", "--site", address, "sh", "-c", "echo Oh no; exit 5", status=5)
    assert "too long" in run.stderr


OK = b"HTTP/1.0 200 OK\r\n"
PACKED = OK + b"Content-Encoding: gzip\r\n\r\n"
WRONG = {
    "not HTTP": b"hello",
    "a page": OK + b"\r\n<p>",
    "a list": OK + b"\r\n[]",
    "an object": OK + b"\r\n" + json.dumps({"layout": LAYOUT}).encode(),
    "deep": OK + b"\r\n" + b"[" * 10**5,
    "cut gzip": PACKED + gzip.compress(b"{}")[:-9],
    "corrupt gzip": PACKED + gzip.compress(b"{}")[:10] + b"\xff" * 20,
}


@pytest.mark.parametrize("kind", WRONG)
def test_a_wrong_reply_is_an_error_of_one_line(kind):
    with server(lambda _: [WRONG[kind]]) as address:
        assert errdex("lookup", "--site", address, WIDGET, status=2).stderr.count("\n") == 1


def test_a_preview_on_a_port_in_use_says_so_at_once(tmp_path):
    write(tmp_path, {"data/a.yml": record()})
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = errdex("serve", "--data", "data", "--port", port, status=1)
    assert run.stderr.startswith(f"Cannot listen on 127.0.0.1:{port}: Address already in use.")
