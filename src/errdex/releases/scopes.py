"""This module tells what a name stands for at some place in a Python file."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from tree_sitter import Node, Query

from errdex.harvest.python_syntax import PYTHON, captured, dotted, imports, targets
from errdex.harvest.syntax import ancestors, child, children, descendants, text

IMPORT_STATEMENTS = Query(PYTHON, "[(import_statement) (import_from_statement)] @it")
FUNCTIONS = ("function_definition", "lambda")
COMPREHENSIONS = (
    "list_comprehension",
    "set_comprehension",
    "dictionary_comprehension",
    "generator_expression",
)
SCOPES = (*FUNCTIONS, *COMPREHENSIONS, "class_definition", "module")


class Scopes:
    def __init__(self, root: Node) -> None:
        self.import_statements = captured(IMPORT_STATEMENTS, root)
        self._imported: dict[tuple[int, str], list[tuple[str, Node]]] = defaultdict(list)
        for statement in self.import_statements:
            scope = next(_visible(statement))
            for found, _ in imports(statement):
                self._imported[scope.id, found.binds].append((found.target, statement))
        self._assigned = cache(_assigned)

    def imported_from(self, top_modules: frozenset[str]) -> set[str]:
        """Return the names that some scope imports from these packages."""
        return {
            name
            for (_, name), found in self._imported.items()
            if any(target.partition(".")[0] in top_modules for target, _ in found)
        }

    def assignments(self, name: Node) -> list[Node]:
        """Return what binds a name other than an import, in the scope that it belongs to."""
        scope = self._owner(name)
        return self._assigned(scope).get(text(name), []) if scope else []

    def imports(self, name: Node) -> list[tuple[str, Node]]:
        """Return what a name is imported as, each with its statement."""
        scope = self._owner(name)
        return self._imported.get((scope.id, text(name)), []) if scope else []

    def path(self, node: Node) -> str | None:
        """Return the full name that `alias.a.b` reads. A fallback such as `alias = None` is passed over."""
        if not (written := dotted(node)):
            return None
        while node.type == "attribute":
            node = child(node, "object")
        meanings = {target for target, _ in self.imports(node)}
        if len(meanings) != 1 or not all(map(_is_fallback, self.assignments(node))):
            return None
        return meanings.pop() + written.removeprefix(text(node))

    def _owner(self, name: Node) -> Node | None:
        word = text(name)
        owners = (
            s for s in _visible(name) if (s.id, word) in self._imported or word in self._assigned(s)
        )
        return next(owners, None)


def _is_fallback(assignment: Node) -> bool:
    is_none = text(assignment.child_by_field_name("right")) == "None"
    return assignment.type == "assignment" and (
        is_none or any(up.type == "except_clause" for up in ancestors(assignment))
    )


def _visible(node: Node) -> Iterator[Node]:
    """Return the scopes around a node, the innermost first. A method does not see its class's names."""
    scopes = (up for up in ancestors(node) if up.type in SCOPES)
    return (scope for n, scope in enumerate(scopes) if n == 0 or scope.type != "class_definition")


def _assigned(scope: Node) -> dict[str, list[Node]]:
    found: dict[str, list[Node]] = defaultdict(list)
    parameters = scope.child_by_field_name("parameters")
    for parameter in children(parameters) if parameters else ():
        if name := re.search(r"\w+", text(parameter)):
            found[name[0]].append(parameter)
    for node in descendants(scope, stop_at=(*SCOPES, "call")):
        if node.type in ("assignment", "for_statement", "for_in_clause"):
            names = targets(child(node, "left")) if node.child_by_field_name("right") else iter(())
        elif node.type == "as_pattern_target":
            names = targets(node)
        elif node.type in ("function_definition", "class_definition", "named_expression"):
            names = iter([text(child(node, "name"))])
        else:
            continue
        for each in names:
            found[each].append(node)
    return found
