"""Looking a paste up in a built site, a published one, or a catalog without pages."""

import json
import math
import os
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from errdex import addresses
from errdex.answer.installed import with_untabled
from errdex.answer.match import Match, match_of
from errdex.answer.sources import folder_to_ask
from errdex.errors import ErrdexError
from errdex.match.answer import Answer, answer_of
from errdex.match.compatibility import Compatibility
from errdex.match.content import Advice
from errdex.match.evidence import Variables
from errdex.match.hit import Result
from errdex.match.index import LAYOUT, Page, read_pages
from errdex.match.matcher import Matcher
from errdex.match.message import Message
from errdex.match.names import NameHistory, expanded, name_history, typed_names
from errdex.match.situation import Stated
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
        if site is not None and data:
            raise ErrdexError("Give --site or --data, not both")
        given = [word for folder in data for word in ("--data", folder)]
        self.options = given if site is None else ["--site", site]
        """The command-line options that select this same site."""
        self.deadline = deadline
        """By `time.monotonic`: when a published site must have sent all that is asked of it."""
        self.site = os.fspath(folder_to_ask(data, offline) if site is None else site)
        self.is_remote = bool(re.match(r"https?://", self.site))
        self.files: dict[str, Any] = {}
        """The files of `search/` that were needed so far."""
        with self._expecting_our_data():
            start = self._load("start.json")
            if start["layout"] != LAYOUT:
                raise ErrdexError(
                    f"{self.site}: was built by another version of errdex; use that, or build it again"
                )
            self.root: str = self.site.rstrip("/") + "/" if self.is_remote else start["site"]
            """The site's address, or nothing."""
            self.requests: str | None = start["requests"]
            """Where to ask for a page."""
            self.matcher = Matcher(start, self._load)

    def lookup(
        self, paste: str, installed: Stated = (), variables: Variables = ()
    ) -> Result[Answer]:
        with self._expecting_our_data():
            result = self.matcher.match(paste, installed, variables)
            libraries = self.matcher.libraries if installed else ()
            hits = (
                replace(hit, diagnosis=with_untabled(hit.diagnosis, libraries, installed))
                for hit in result.hits
            )
            answers = tuple(answer_of(hit, self.advice(hit.page.id)) for hit in hits)
        return cast(Result[Answer], replace(result, hits=answers))

    def match(self, paste: str) -> list[Match]:
        return [match_of(answer, self.root) for answer in self.lookup(paste).hits]

    def advice(self, page_id: str) -> Advice:
        with self._expecting_our_data():
            return self.matcher.advice(page_id)

    def name_histories(self, name: str) -> list[NameHistory]:
        """For a whole dotted name, even one that never was, or for the names that end in it."""
        libraries = self.matcher.libraries
        tabled = [each for each in libraries if each.has_names]
        with self._expecting_our_data():
            whole = "." in name and name_history(expanded(name, libraries), tabled, self._load)
            return [whole] if whole else typed_names(name.lower(), libraries, self._load)

    def commands_for(self, history: NameHistory) -> Sequence[str]:
        """What brings a name back to a reader of whom nothing is known."""
        with self._expecting_our_data():
            found, _ = self.matcher.environment().assess(None, Message(""), history, ())
            return found.commands

    def compatibility(self) -> Compatibility | None:
        with self._expecting_our_data():
            return self.matcher.compatibility if self.matcher.has_releases else None

    def every_page(self) -> list[Page]:
        with self._expecting_our_data():
            return read_pages(self._load("matcher.json"), self.matcher.libraries)

    def run_checks(self) -> list[dict[str, Any]]:
        """The libraries' `runChecks`, each with its library's `modules`."""
        with self._expecting_our_data():
            return list(map(dict, self._load("checks.json")))

    def successor(self, former_id: str) -> str | None:
        """The id that an earlier one leads to now."""
        with self._expecting_our_data():
            found: str | None = self._load("former.json").get(former_id)
            return found

    def link(self, path: str) -> str | None:
        """An address that opens a page, if that is published or on this disk."""
        if self.root:
            return addresses.anchored_url(self.root, path)
        folder, mark, anchor = path.partition("#")
        page = Path(self.site, folder, "index.html")
        return page.resolve().as_uri() + mark + anchor if page.is_file() else None

    def command(self, name: str, *arguments: str) -> str:
        """A command on this same site, for an answer to suggest."""
        return command_line(
            name, *self.options, *["--"] * any(a[:1] == "-" for a in arguments), *arguments
        )

    @contextmanager
    def _expecting_our_data(self) -> Iterator[None]:
        """A server may answer with JSON of any shape."""
        try:
            yield
        except (LookupError, TypeError, AttributeError, ValueError, ArithmeticError) as error:
            raise ErrdexError(
                f"{self.site}: its search data is damaged or not errdex's ({error!r:.80})"
            ) from None

    def _load(self, name: str) -> Any:
        if name not in self.files:
            where = f"{self.site.rstrip('/')}/search/{name}"
            try:
                self.files[name] = json.loads(self._read(where))
            except (OSError, ValueError, RecursionError) as error:
                raise ErrdexError(
                    f"{where}: cannot be read ({error}); did this version of errdex build the site?"
                ) from None
        return self.files[name]

    def _read(self, where: str) -> bytes:
        if not self.is_remote:
            return Path(where).read_bytes()
        from errdex.answer.download import download  # Importing it takes as long as a lookup.

        return download(where, max(min(SECONDS_FOR_A_FILE, self.deadline - time.monotonic()), 0))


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
