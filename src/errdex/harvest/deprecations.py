"""Deprecation tables: `{"name": ("message", replacement or None)}` at the top of a module."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from tree_sitter import Node

from errdex.harvest.evaluate import Scope
from errdex.harvest.package import Package, SourceModule
from errdex.harvest.python import site_at
from errdex.harvest.python_syntax import deprecation
from errdex.harvest.site import Site
from errdex.harvest.syntax import ancestors, child, children, text
from errdex.harvest.texts import literal


def table_sites(package: Package, tables: Sequence[str]) -> Iterator[Site]:
    for module, name in product(package.modules.values(), tables):
        for assignment in module.bound_in(module.root).get(name, []):
            if assignment.type == "assignment":
                yield from _entries(Scope(package, module), child(assignment, "right"))


def _entries(scope: Scope, table: Node) -> Iterator[Site]:
    for pair in children(table):
        if pair.type != "pair" or not (entry := deprecation(child(pair, "value"))):
            continue
        message, replacement = entry
        kind = ("DeprecationWarning", "warning") if replacement else ("AttributeError", "error")
        site = site_at(scope.module, pair, scope.evaluate(message), *kind)
        for name in map(literal, scope.evaluate(child(pair, "key"))):
            if site.wordings and name.isidentifier():
                yield replace(site, api=f"{scope.module.name}.{name}", conditions=(), exits=())


def public_names(package: Package) -> dict[str, list[str]]:
    """List each public module's names, which tell a removed name from one that came back."""
    return {
        name: sorted(_top_names(module))
        for name, module in package.modules.items()
        if not any(part.startswith("_") for part in name.split("."))
    }


def _top_names(module: SourceModule) -> set[str]:
    """Return the names bound outside `if TYPE_CHECKING:`, where removed ones linger for type checkers."""
    return {
        name
        for name, nodes in module.bound_in(module.root).items()
        for node in nodes
        if not any(
            up.type == "block"
            and "TYPE_CHECKING" in text(up.parent and up.parent.child_by_field_name("condition"))
            for up in ancestors(node)
        )
    }


def missing_name_wordings(api: str) -> tuple[str, ...]:
    """Return what Python itself prints for a name that is no longer there."""
    module, _, name = api.rpartition(".")
    return (
        f"module '{module}' has no attribute '{name}'",
        f"cannot import name '{name}' from '{module}'",
    )
