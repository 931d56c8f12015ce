"""`stacks/packages.yml`: which packages must suit each other, besides the libraries of `sources.yml`."""

from pathlib import Path

from packaging.specifiers import SpecifierSet
from pydantic import field_validator

from errdex.data.documents import read_text, yaml_documents
from errdex.data.fields import Many, Model, Number, Prose, Version, validated
from errdex.data.sources import Library, NameSettings, Package
from errdex.errors import ErrdexError

SETTINGS = "packages.yml"


class Plugin(Model):
    """A plugin adds a kind of device. Its packages must have the version of the core's companion."""

    title: Prose
    packages: Many[Package]
    extra: Package
    """The core's extra that installs the plugin with the device's libraries."""
    bundled: Package
    """One of those libraries. Where it is missing, the machine's own are in use."""
    driver: Number
    """The oldest driver that runs it."""
    signs: Many[Prose] = ()
    """Words in a paste that show it installed."""
    hints: Many[Prose] = ()
    """Words that only show it to be the one to install."""


class OptionalUser(Model):
    """A library that also serves other frameworks, so that its clashes count only where it uses the core."""

    package: Package
    title: Prose
    releases: Prose
    """A specifier for those to try."""
    parts: Many[Prose]
    """The folders and files of it that use the core."""
    needs: Many[Package] = ()
    """The libraries that those parts import besides."""
    caps_before: dict[Version, tuple[str, ...]] = {}  # noqa: RUF012

    @field_validator("releases")
    @classmethod
    def _is_a_specifier(cls, text: str) -> str:
        return str(SpecifierSet(text))


class StackSettings(Model):
    core: Package
    """The library that all others are fitted to."""
    page: str = ""
    """The id of the guide that answers for releases that do not work together."""
    compiled: Many[Library] = ()
    """Packages whose names only an import shows."""
    plugins: Many[Plugin] = ()
    optional: Many[OptionalUser] = ()
    also: Many[Package] = ()
    """Packages that some releases need and do not declare."""
    beside: Many[Package] = ()
    """Packages without a table, which a solution's `release` may ask about."""

    @field_validator("compiled")
    @classmethod
    def _with_names(cls, libraries: tuple[Library, ...]) -> tuple[Library, ...]:
        return tuple(
            each.model_copy(update={"names": each.names or NameSettings()}) for each in libraries
        )


def read_stack_settings(folder: Path) -> StackSettings:
    path = folder / SETTINGS
    for _, document in yaml_documents(read_text(path), path):
        return validated(StackSettings, document, str(path))
    raise ErrdexError(f"{path}: line 1: the file is empty")
