"""Looking a paste up in a built site, a published one, or a catalog without pages."""

import json
import math
import os
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from errdex import addresses
from errdex.answer.match import Match, match_of
from errdex.answer.sources import folder_to_ask
from errdex.errors import ErrdexError
from errdex.match.index import FORMAT, LAYOUT, Page, read_pages
from errdex.match.matcher import Answer, Matcher
from errdex.support.progress import command_line

SECONDS_FOR_A_FILE = 20


class Finder:
    def __init__(
        self,
        site: str | os.PathLike[str] | None = None,
        data: Sequence[Path] = (),
        *,
        offline: bool = False,
        deadline: float = math.inf,
    ) -> None:
        """Without a `site`, `offline` keeps any library's wheels from being fetched."""
        self.deadline = deadline
        """By `time.monotonic`: when a published site must have sent all that is asked of it."""
        if site is not None and data:
            raise ErrdexError("Give --site or --data, not both")
        given = [word for folder in data for word in ("--data", folder)]
        self.options = given if site is None else ["--site", site]
        """Those that have a command ask what this does."""
        if site is None:
            site = folder_to_ask(data, offline)
        self.site = os.fspath(site)
        self.is_remote = bool(re.match(r"https?://", self.site))
        self.files: dict[str, Any] = {}
        """Those of `search/` that were needed so far."""
        with self._expecting_our_data():
            self._start()

    @contextmanager
    def _expecting_our_data(self) -> Iterator[None]:
        """A server may answer with JSON of any shape."""
        try:
            yield
        except (LookupError, TypeError, AttributeError, ValueError, ArithmeticError) as error:
            raise ErrdexError(
                f"{self.site}: its search data is damaged or not errdex's ({error!r:.80})"
            ) from None

    def _start(self) -> None:
        start = self._load_optional("start.json")
        if not isinstance(start, dict) or start.get("layout") != LAYOUT:
            start = self._convert()
        self.root: str = self.site.rstrip("/") + "/" if self.is_remote else start["site"]
        """The site's address, or nothing."""
        self.requests: str | None = start["requests"]
        """Where to ask for a page."""
        self.pages: int = start["pages"]
        self.packages: dict[str, str] = {
            package: title
            for library in start["libraries"]
            for package, title in library.get("packages", {}).items()
        }
        """The title of each Python package that the site is about."""
        self.matcher = Matcher(start, self._load)
        self.has_several_libraries = len(self.matcher.libraries) > 1

    def match(self, paste: str) -> list[Match]:
        return self.matches(self.matcher.answer(paste))

    def matches(self, answer: Answer) -> list[Match]:
        return [match_of(hit, self.advice(hit.page.id), self.root) for hit in answer.hits]

    def advice(self, error_id: str) -> dict[str, Any]:
        """A page's row of `answers.json`."""
        rows = self.files.get("answers.json") or self._load(
            addresses.answers_file(error_id, self.pages)
        )
        row = rows[error_id]
        # A site of the first release has only the first fix.
        return {"solutions": [{"fix": row["fix"]}] if row["fix"] else [], **row}

    def guide(self, error_id: str) -> dict[str, Any]:
        """`advice`, with the rest of it where the site has that."""
        advice = self.advice(error_id)
        if advice.get("hasMore"):
            advice |= self._load(addresses.guides_file(error_id, self.pages))[error_id]
        return advice

    def every_page(self) -> list[Page]:
        return read_pages(self._load("matcher.json"), self.matcher.libraries)

    def successor(self, former_id: str) -> str | None:
        """The id that an earlier one leads to now. An older site does not say."""
        successors: dict[str, str] = self._load_optional("former.json")
        return successors.get(former_id)

    def link(self, url: str) -> str | None:
        """A page's `url` as one that can be opened, if the page is published or on this disk."""
        if self.root:
            return url
        path, mark, anchor = url.partition("#")
        page = Path(self.site, unquote(path), "index.html")
        return page.resolve().as_uri() + mark + anchor if page.is_file() else None

    def command(self, name: str, *arguments: str) -> str:
        """A command on this same site, for an answer to suggest."""
        return command_line(
            name, *self.options, *["--"] * any(a[:1] == "-" for a in arguments), *arguments
        )

    def _convert(self) -> Any:
        """Make our files from the two that a site of any release has, and give the first."""
        whole = self._load("matcher.json")
        if not isinstance(whole, dict) or whole.get("format") != FORMAT:
            raise ErrdexError(
                f"{self.site}: was built by another version of errdex; upgrade errdex, or build it again"
            )
        from errdex.search.files import split  # Slow to import, and seldom needed.

        self.files |= split(whole)
        self._load("answers.json")
        return self.files["start.json"]

    def _load(self, name: str) -> Any:
        if name not in self.files:
            self.files[name] = self._read(f"{self.site.rstrip('/')}/search/{name}")
        return self.files[name]

    def _load_optional(self, name: str) -> Any:
        """A file that an older site lacks. It is empty if it cannot be read."""
        with suppress(ErrdexError):
            return self._load(name)
        return {}

    def _read(self, where: str) -> Any:
        try:
            return json.loads(self._download(where) if self.is_remote else Path(where).read_bytes())
        except (OSError, ValueError, RecursionError) as error:
            raise ErrdexError(
                f"{where}: cannot be read ({error}); is this a site that errdex built?"
            ) from None

    def _download(self, address: str) -> bytes:
        from errdex.answer.download import download  # Importing it takes as long as a whole lookup.

        return download(address, max(min(SECONDS_FOR_A_FILE, self.deadline - time.monotonic()), 0))


def paste_of(error: str | BaseException) -> str:
    """An exception as Python would print it, with its frames and its causes."""
    if isinstance(error, str):
        return error
    if not isinstance(error, BaseException):
        raise TypeError(f"expected text or an exception, not {type(error).__name__}")
    from traceback import format_exception  # Slow to import, and a paste has no use for it.

    return "".join(format_exception(error))


def lookup(text: str | BaseException, site: str | os.PathLike[str] | None = None) -> list[Match]:
    """The pages for whatever a terminal showed, or for an exception, best first.

    `site` is a built site's folder or address. Without it, `site/` is used if it is there and up to
    date, and else errdex's own data. Raises `ErrdexError` if the site cannot be read.
    """
    return Finder(site).match(paste_of(text))
