"""A static server like GitHub Pages, and Chromium, for the browser tests and the benchmark."""

import gzip
import os
import shutil
import threading
import time
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from urllib.parse import unquote, urlsplit

from playwright.sync_api import sync_playwright

SUB_PATH = "/docs/errdex/"
ADDRESS_BAR = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"
"""Even headless, each new window loads these two pages, at more CPU time than a page of the site."""
SPARE_PROCESS = "SpareRendererForSitePerProcess"


@cache
def packed(path, _stamp):
    return gzip.compress(path.read_bytes(), 6)


class Line:
    """A slow connection that all requests share."""

    def __init__(self, bits_per_second, delay):
        self.bits_per_second, self.delay, self.busy = bits_per_second, delay, threading.Lock()

    def carry(self, body):
        time.sleep(self.delay)
        with self.busy:
            time.sleep(8 * len(body) / self.bits_per_second)


@contextmanager
def served(site, line=None):
    """Serve a folder under a sub-path, gzipped, with its 404 page. Gives the address."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            address = unquote(urlsplit(self.path).path)
            path, status = site / address.removeprefix(SUB_PATH).lstrip("/"), 200
            path = path / "index.html" if path.is_dir() else path
            if not address.startswith(SUB_PATH) or not path.is_file():
                path, status = site / "404.html", 404
            body = packed(path, path.stat().st_mtime_ns)
            if line:
                line.carry(body)
            self.send_response(status)
            self.send_header("Content-Type", guess_type(path)[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Cache-Control", "max-age=600")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.handle_error = lambda *_: None  # A page that is left drops its connections.
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
    finally:
        server.shutdown()
        server.server_close()


def find_chromium(lean=False):
    names = ["chromium-headless-shell"] if lean else []
    names += "chromium", "google-chrome", "chromium-browser"
    return os.environ.get("ERRDEX_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(lean=False):
    """`lean` spares CPU time, which suits the tests. A benchmark should see what readers do."""
    disabled = f"{ADDRESS_BAR},{SPARE_PROCESS}" if lean else ADDRESS_BAR
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(lean), args=[f"--disable-features={disabled}"]
        )
        yield browser
        browser.close()
