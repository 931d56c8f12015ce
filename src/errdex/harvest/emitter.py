"""A place that emits a message, before its text is read."""

from collections.abc import Callable
from dataclasses import dataclass

from tree_sitter import Node

from errdex.harvest.evaluate import Scope
from errdex.harvest.package import SourceModule
from errdex.harvest.site import Docstring
from errdex.harvest.texts import Texts


@dataclass(frozen=True)
class Emitter:
    """A statement that emits a message, and the way to read that message in a given scope."""

    module: SourceModule
    node: Node
    error_class: str | None
    severity: str
    read: Callable[[Scope], Texts]
    docstring: Docstring | None = None
