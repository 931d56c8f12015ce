"""Fetching a file of a published site, within a time that no server can stretch."""

import gzip
import threading
import urllib.request
import zlib
from concurrent.futures import Future
from http.client import HTTPException

MOST_BYTES = 2**28


def download(address: str, seconds: float) -> bytes:
    """Raises `OSError` with the cause. A socket's own timeout starts anew with each byte."""
    content: Future[bytes] = Future()

    def fetch() -> None:
        try:
            content.set_result(_fetch(address, seconds))
        except (OSError, ValueError, EOFError, HTTPException, zlib.error) as error:
            content.set_exception(OSError(error))

    try:
        threading.Thread(target=fetch, daemon=True).start()
    except RuntimeError:  # Some Pythons start no thread while they shut down.
        fetch()
    try:
        return content.result(seconds)
    except TimeoutError:
        raise OSError("the site took too long to answer") from None


def _fetch(address: str, seconds: float) -> bytes:
    request = urllib.request.Request(address, headers={"Accept-Encoding": "gzip"})
    with urllib.request.urlopen(request, timeout=seconds + 1) as response:
        is_packed = response.headers["Content-Encoding"] == "gzip"
        body: bytes = (gzip.GzipFile(fileobj=response) if is_packed else response).read(MOST_BYTES)
        return body
