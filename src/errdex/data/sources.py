"""`sources.yml`: the libraries to harvest, and the rules that group their errors."""

from pathlib import Path
from typing import Annotated

from packaging import version as versions
from pydantic import Field, StringConstraints, field_validator

from errdex.data.documents import read_text, yaml_documents
from errdex.data.fields import (
    Many,
    Model,
    Number,
    Pattern,
    Prose,
    Repo,
    Required,
    Tag,
    Version,
    validated,
)

Package = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]*$")]
Argument = Annotated[str, StringConstraints(pattern=r"^[^\x00]*$")]
"""Text that can be handed to a process."""
Variable = Annotated[str, StringConstraints(pattern=r"^[^=\x00]+$")]


class Pin(Model):
    version: Version
    sha256: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")] | None = None
    ref: str | None = None
    """The commit or tag for source links, where the library's `tag` names none."""


class Rule(Model):
    """A rule gives its name to each error in which all its patterns are found."""

    name: Tag
    path: Pattern | None = None
    function: Pattern | None = None
    error_class: Pattern | None = Field(None, alias="class")
    message: Pattern | None = None


class Activity(Model):
    """A heading on the home page, over the common errors that have one of `tags`."""

    title: Prose
    tags: Many[Tag] = ()
    """An activity without tags takes all the errors that are left."""


class Verification(Model):
    releases: Many[Version] = ()
    """The releases that examples run on. The default is the newest pinned one."""
    install: Many[Argument] = ()
    """What to install beside the package. `{version}` stands for the release."""
    stacks: Many[Many[Required]] = ()
    """Sets of pinned packages that work together. Each serves the release that it pins."""
    neighbours: Many[str] = ()
    """Modules that only a stack has. Without any, a release's stack serves all its examples."""
    preload: Many[Argument] = ()
    """More modules that are slow to import, and so are imported once for many examples."""
    environment: dict[Variable, Argument] = {}  # noqa: RUF012 (pydantic copies it)
    aliases: dict[str, str] = {}  # noqa: RUF012
    """Short names that guides use for modules."""


class RunCheck(Model):
    """A check of the library's own, which `errdex run --check` turns on."""

    name: Prose
    """What it finds."""
    variable: Variable
    value: Argument = "1"
    reports: str = ""
    """How its warnings or log lines start. A check without any raises an error."""
    repeats: Annotated[Number, Field(ge=1)] = 1
    """A report counts once this many calls from one place have given it."""
    needs_evidence: bool = False
    """A report counts only if one solution of its guide fits it."""


class NameSettings(Model):
    since: Version | None = None
    """The first release to read. By default, the first that there is."""
    entry: Many[str] = ()
    """The modules that users import. By default, the first of the library's modules."""
    private: bool = False
    """Whether the table has the names in private modules too."""
    option_calls: Pattern | None = None
    """The functions that define a configuration option, named by their first argument or `name`."""
    mirrors: dict[str, str] = {}  # noqa: RUF012
    """Modules that follow another package's, each with that module."""
    caps_before: dict[Version, tuple[str, ...]] = {}  # noqa: RUF012
    """Requirements that the releases before some release have, and do not declare."""


class Lender(Model):
    package: Package
    version: Version


class Library(Model):
    package: Package
    repo: Repo
    name: str | None = None
    names_site: bool = False
    """Whether a site of many libraries is named for this one."""
    licence: str | None = None
    borrowed: dict[str, Lender] = {}  # noqa: RUF012
    """Folders of code from other packages, each with a release whose wheel has its licence."""
    harvest: bool = True
    """Without a harvest, a library has only its guides, and its tables if it has `names`."""
    releases: Many[Pin] = ()
    tag: str = "v{version}"
    commit_file: str | None = None
    root: str = ""
    modules: Many[str] = ()
    exclude: Many[str] = ()
    checkout: Many[str] = ()
    deprecation_tables: Many[str] = ()
    message_arguments: Many[str] = ()
    checks: dict[str, str] = {}  # noqa: RUF012
    """Functions that are given a message to raise, each with the class that it raises."""
    message_holders: dict[str, str] = {}  # noqa: RUF012
    """Classes whose constants, and functions whose results, are raised, each with the class raised."""
    boilerplate: Many[str] = ()
    companions: Many[Package] = ()
    signs: Many[str] = ()
    same_classes: Many[Many[str]] = ()
    shared: Many[str] = ()
    tags: Many[Rule] = ()
    backgrounds: Many[Rule] = ()
    activities: Many[Activity] = ()
    run_checks: Many[RunCheck] = ()
    verify: Verification = Verification()
    names: NameSettings | None = None
    """If given, even as `{}`, the library has a table of which releases have each name."""

    @field_validator("releases")
    @classmethod
    def _oldest_first(cls, pins: tuple[Pin, ...]) -> tuple[Pin, ...]:
        if len({pin.version for pin in pins}) < len(pins):
            raise ValueError("a version is listed twice")
        return tuple(sorted(pins, key=lambda pin: versions.Version(pin.version)))

    @property
    def title(self) -> str:
        return self.name or self.package

    @property
    def top_modules(self) -> tuple[str, ...]:
        return self.modules or (self.package.lower().replace("-", "_"),)

    @property
    def caps_before(self) -> dict[str, tuple[str, ...]]:
        return self.names.caps_before if self.names else {}


class Sources(Model):
    libraries: Many[Library] = ()


def read_sources(path: Path) -> tuple[Library, ...]:
    return parse_sources(read_text(path), path)


def parse_sources(text: str, path: Path) -> tuple[Library, ...]:
    return tuple(
        library
        for _, document in yaml_documents(text, path)
        for library in validated(Sources, document, str(path)).libraries
    )
