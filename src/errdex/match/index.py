"""The search data in memory. `search/files.py` writes it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from errdex.addresses import harvested_slug
from errdex.match.align import gram_offsets
from errdex.match.rules import Bounds
from errdex.match.text import Literal, literals, lower, squeezed_literals
from errdex.template import WORDING_TOKEN, Template

LAYOUT = 4
"""Of the files under `search/`. A lookup reads no other than its own."""
EXPLAINED, GONE, WARNING, DECLARED, TESTED, SILENT, ROUTINE, COMMON = (1 << n for n in range(8))

Load = Callable[[str], Any]
"""Gives a file of `search/`."""


@dataclass(frozen=True, eq=False)
class SiteLibrary:
    number: int
    repo: str
    title: str
    path: str
    modules: Sequence[str]
    roots: Sequence[str]
    """Where its code is installed in other languages than Python."""
    signs: Sequence[str]
    """Words in a message or a line of code that show this library."""
    boilerplate: Sequence[str]
    files: frozenset[str]
    has_names: bool
    """It has a table of names."""
    aliases: Mapping[str, str]
    packages: Mapping[str, str]
    """The title of each Python package that it publishes."""


@dataclass(frozen=True, eq=False)
class Page:
    id: str
    library: SiteLibrary
    slug: str
    flags: int
    classes: Sequence[str]
    files: Sequence[str]
    """Where the library raises it."""
    texts: Sequence[str]
    shared: Sequence[bool]
    named: Sequence[bool]
    solutions: Sequence[Mapping[str, Any]] = ()
    """The `when`, `only` and `install` of each solution. It is empty if none has any."""
    installed: Mapping[str, str] = field(default_factory=dict)
    """The holes that give an installed version, each with its package."""
    compare: str = ""
    explained_by: Sequence[str] = ()
    fault: Sequence[str] = ()
    """For a known bug: its package, the first release known to have it, and the one that fixed it."""

    @property
    def is_explained(self) -> bool:
        return bool(self.flags & EXPLAINED)

    @property
    def is_gone(self) -> bool:
        return bool(self.flags & GONE)

    @property
    def is_warning(self) -> bool:
        return bool(self.flags & WARNING)

    @property
    def is_declared(self) -> bool:
        """Its guide says that other code prints the same words."""
        return bool(self.flags & DECLARED)

    @property
    def needs_evidence(self) -> bool:
        """It is the library's error only where a solution's test fits."""
        return bool(self.flags & TESTED)

    @property
    def is_routine(self) -> bool:
        """Healthy programs log it too."""
        return bool(self.flags & ROUTINE)

    @property
    def is_silent(self) -> bool:
        """It is for trouble that raises no error. Its first text is a title, which no program prints."""
        return bool(self.flags & SILENT)

    @property
    def is_common(self) -> bool:
        return bool(self.flags & COMMON)

    def has_class(self, name: str) -> bool:
        """`name` is a message's `class_name`."""
        return any(lower(each).lstrip("_") == name for each in self.classes)

    @property
    def path(self) -> str:
        return f"{self.library.path}{self.slug or harvested_slug(self.texts[0], self.id)}/"

    @cached_property
    def wordings(self) -> list["Wording"]:
        kinds = zip(self.texts, self.shared, self.named, strict=True)
        return [Wording(self, *kind) for kind in kinds][self.is_silent :]


@dataclass(frozen=True, eq=False)
class Wording:
    page: Page
    text: str
    is_shared: bool
    """Other packages print it too."""
    is_named: bool
    """It is about a name, so that a message with another name is another error."""

    @cached_property
    def pieces(self) -> list[str]:
        return squeezed_literals(self.text)

    @cached_property
    def parts(self) -> list[Literal]:
        return literals(self.text)

    @property
    def spoken(self) -> str:
        """Its text without the holes."""
        return WORDING_TOKEN.sub(" ", self.text)

    @cached_property
    def fixed(self) -> str:
        """Its text without any space, and with one space for each hole."""
        return " ".join("".join(text.split()) for text in Template.parse(self.text).literals)

    @cached_property
    def grams(self) -> set[str]:
        return {piece[at : at + Bounds.gram] for piece in self.pieces for at in gram_offsets(piece)}

    @cached_property
    def size(self) -> int:
        return sum(map(len, self.pieces))


def read_libraries(data: Mapping[str, Any]) -> list[SiteLibrary]:
    return [
        SiteLibrary(n, **each | {"files": frozenset(each["files"])})
        for n, each in enumerate(data["libraries"])
    ]


def read_pages(columns: Mapping[str, Any], libraries: Sequence[SiteLibrary]) -> list[Page]:
    shared, named = set(columns["shared"]), set(columns["named"])
    pages, counted = [], 0
    for n, (page_id, texts) in enumerate(zip(columns["ids"], columns["wordings"], strict=True)):
        numbers = range(counted, counted := counted + len(texts))
        pages.append(
            Page(
                page_id,
                libraries[columns["library"][n]],
                columns["slugs"][n],
                columns["flags"][n],
                [columns["classNames"][each] for each in columns["classes"][n]],
                [columns["fileNames"][each] for each in columns["files"][n]],
                texts,
                [number in shared for number in numbers],
                [number in named for number in numbers],
                **columns["guides"].get(page_id, {}),
            )
        )
    return pages
