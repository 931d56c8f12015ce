"""A fact is one thing that is true of some releases. A table is facts, each with its releases."""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    """Each comment gives the fact's `subject`, then its `detail`."""

    MODULE = "module"  # a module
    DYNAMIC = "dynamic"  # a module that may have more names than are listed
    NAME = "name"  # a module's name, or its submodule
    INCIDENTAL = "incidental"  # a name that is private, or only imported for its module's own use
    OBJECT = "object"  # a name that hides the submodule of the same name
    WARNS = "warns"  # a module or name
    RAISES = "raises"  # a name that is only a stub, or a module that has nothing else
    HINT = "hint"  # a module or name; the library's words on its deprecation
    TAKES = "takes"  # a name; its keyword parameters
    OPTION = "option"  # a configuration option
    USES = "uses"  # a name of another library
    IMPORTS = "imports"  # a module of another library, in an import statement
    LOADS = "loads"  # a name of another library that importing this one needs; the module imported
    REQUIRES = "requires"  # another library's package; the version specifier
    MIRRORS = "mirrors"  # a module; the other package's module that it follows, then its names
    PRIVATE = "private"  # a private module; one of its names
    ATTRIBUTE = "attribute"  # a class, without its module; one of its attributes


ITSELF, ANY_NAME = ".", "*"
"""As details, these say that a private module or class exists, and that it may have more names."""


class Fact(NamedTuple):
    kind: Kind
    subject: str
    detail: str = ""


Facts = dict[Fact, set[str]]
"""Each fact with the releases that it is true of."""
