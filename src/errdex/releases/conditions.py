"""This module tells which way a condition can go on the releases that code is checked against.

A condition that has nothing to do with the libraries can go either way. One that asks for their
version or their names is worked out. If that is not possible, it is trusted to protect its code.
"""

import operator
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, Protocol

from packaging.version import InvalidVersion, Version
from tree_sitter import Node

from errdex.harvest.python_syntax import IMPORTS, arguments, imports, string
from errdex.harvest.syntax import ancestors, child, children, descendants, text
from errdex.releases.scopes import Scopes

Outcomes = frozenset[bool]
EITHER: Outcomes = frozenset({True, False})
TRUSTED: Outcomes = frozenset()

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
ASKS_FOR_A_NAME = ("hasattr", "getattr", "dir", "find_spec", "signature", "getfullargspec")
VERSION = re.compile(r"(?i)(?<![a-z])version")
VERSION_PART = re.compile(r"\[|\.(major|minor|micro)\b")
LITERAL = re.compile(r"""[\w.]*\(?["']?(\d+(?:(?:\.|, ?)\d+)*),?["']?\)?""")
MOST_FLAGS = 3
"""A chain of flags that are set from each other is followed this far."""


class Installed(Protocol):
    """Code is checked against these releases. Each answer is None where it is not known."""

    def version(self, top_module: str) -> str | None: ...

    def has(self, path: str) -> bool | None: ...


class Conditions:
    def __init__(
        self, scopes: Scopes, top_modules: frozenset[str], installed: Installed | None
    ) -> None:
        self.scopes, self.top_modules, self.installed = scopes, top_modules, installed
        self.outcomes, self._asks = cache(self._outcomes), cache(self._asks_uncached)

    def _outcomes(self, node: Node, depth: int = 0) -> Outcomes:
        parts = children(node)
        if re.fullmatch(r"(\w+\.)?_?TYPE_CHECKING|False", text(node)):
            return frozenset({False})
        if node.type == "parenthesized_expression" and parts:
            return self.outcomes(parts[0], depth)
        if node.type == "not_operator":
            return frozenset(not each for each in self.outcomes(parts[0], depth))
        if node.type == "boolean_operator":
            left, right = (self.outcomes(part, depth) for part in parts[:2])
            deciding = text(child(node, "operator")) == "or"
            return (left & {deciding}) | (right if (not deciding) in left else TRUSTED)
        if node.type == "identifier" and depth < MOST_FLAGS:
            return self._flag(node, depth + 1)
        if self._probes_an_object(node):
            return frozenset({True})
        return self._test(node) if self._asks(node) else EITHER

    def import_outcomes(self, block: Node) -> Outcomes:
        """Return the outcomes of asking whether all that a block needs of the libraries is there."""
        answers = [self._has(path) for path in self._needed(block)]
        if not answers:
            return EITHER
        return (
            frozenset({False})
            if False in answers
            else TRUSTED
            if None in answers
            else frozenset({True})
        )

    def _needed(self, block: Node) -> Iterator[str]:
        for node in descendants(block, stop_at=("attribute",)):
            found = [each.path for each, _ in imports(node)] if node.type in IMPORTS else []
            if node.type == "attribute":
                found = [self.scopes.path(node) or ""]
            yield from (path for path in found if path.partition(".")[0] in self.top_modules)

    def _flag(self, name: Node, depth: int) -> Outcomes:
        """Return a flag's outcomes. One that is set in a `try` or an `if` tells which way that went."""
        found: set[bool] = set()
        assignments = self.scopes.assignments(name)
        for each in assignments:
            value = each.child_by_field_name("right") if each.type == "assignment" else None
            if self._is_set_by_a_test(each, depth):
                return TRUSTED
            found |= self.outcomes(value, depth) if value else EITHER
        is_constant = len(assignments) == 1 and text(assignments[0]).endswith("False")
        if is_constant or not assignments:  # The reader may set it, or another file does.
            return TRUSTED if self._asks(name) else EITHER
        return frozenset(found)

    def _is_set_by_a_test(self, assignment: Node, depth: int) -> bool:
        for up in ancestors(assignment):
            if up.type == "try_statement" and any(
                "." in p for p in self._needed(child(up, "body"))
            ):
                return self.import_outcomes(child(up, "body")) != {True}
            if up.type == "if_statement" and self.outcomes(child(up, "condition"), depth) != EITHER:
                return "__name__" not in text(child(up, "condition"))
        return False

    def _asks_uncached(self, node: Node, depth: int = 0) -> bool:
        """Say whether a node asks for a library's version or names: itself, or by a flag or a function."""
        if self._version_of(node):
            return True
        for each in (node, *descendants(node)):
            if each.type == "call" and self._asked_path(each):
                return True
            is_followed = each.type == "identifier" and depth < MOST_FLAGS and not _is_field(each)
            values = (
                (_value(found) for found in self.scopes.assignments(each)) if is_followed else ()
            )
            if any(self._asks(value, depth + 1) for value in values if value):
                return True
        return False

    def _version_of(self, node: Node) -> str | None:
        """Return the library whose version an expression reads: `jax.__version__`, `version("jax")`."""
        if not VERSION.search(text(node)):
            return None
        for each in (node, *descendants(node)):
            if each.type == "string":
                words = [string(each, {}) or ""]
            elif each.type == "argument_list":
                words = [self.scopes.path(given) or "" for given in children(each)]
            elif each.type == "identifier" and VERSION.search(text(each)):
                owner = self.scopes.path(each.parent if each.parent and _is_field(each) else each)
                words = [*re.findall("[a-z]+", text(each).lower()), (owner or "").partition(".")[0]]
            else:
                continue
            if library := next((word for word in words if word in self.top_modules), None):
                return library
        return None

    def _asked_path(self, call: Node) -> str | None:
        """Return the part of a library that a call such as `hasattr` looks into."""
        first = arguments(call).get(0)
        if not first or text(child(call, "function")).rpartition(".")[2] not in ASKS_FOR_A_NAME:
            return None
        path = string(first, {}) or self.scopes.path(first) or ""
        return path if path.partition(".")[0] in self.top_modules else None

    def _probes_an_object(self, node: Node) -> bool:
        """Say whether a node is `hasattr` of what a library returned. Its other branch is for old releases."""
        is_probe = node.type == "call" and text(child(node, "function")) == "hasattr"
        probed = arguments(node).get(0) if is_probe else None
        values = filter(None, map(_value, self.scopes.assignments(probed) if probed else ()))
        return any(value.type == "call" and any(self._needed(value)) for value in values)

    def _test(self, node: Node) -> Outcomes:
        answer = None
        if node.type == "call" and text(child(node, "function")) == "hasattr":
            name = string(arguments(node).get(1), {})
            answer = (
                self._has(f"{path}.{name}") if name and (path := self._asked_path(node)) else None
            )
        elif node.type == "comparison_operator" and len(node.children) == 3:
            answer = self._compared(*node.children)
        return TRUSTED if answer is None else frozenset({answer})

    def _has(self, path: str) -> bool | None:
        return True if "." not in path else self.installed.has(path) if self.installed else None

    def _compared(self, left: Node, sign: Node, right: Node) -> bool | None:
        """Compare a library's version with a literal. Two bare strings compare as text, as in Python."""
        if left.type == "identifier" and len(found := self.scopes.assignments(left)) == 1:
            left = found[0].child_by_field_name("right") or left
        library, literal = self._version_of(left), LITERAL.fullmatch(text(right))
        have = self.installed.version(library) if self.installed and library else None
        compare = COMPARISONS.get(text(sign))
        if not (have and literal and compare) or VERSION_PART.search(
            text(left).replace("[:3]", "")
        ):
            return None
        if right.type == "string":
            return compare(have, literal[1]) if text(left).endswith("__version__") else None
        try:
            return compare(Version(have), Version(re.sub(r", ?", ".", literal[1])))
        except InvalidVersion:
            return None


def _is_field(name: Node) -> bool:
    """Say whether a name is the `b` of `a.b`."""
    return name.parent is not None and name.parent.child_by_field_name("attribute") == name


def _value(assignment: Node) -> Node | None:
    """Return what a flag is set to, or what a short function that tests something returns."""
    if assignment.type == "function_definition":
        last = children(child(assignment, "body"))[-1:]
        return last[0] if last and last[0].type == "return_statement" else None
    return assignment.child_by_field_name("right") if assignment.type == "assignment" else None
