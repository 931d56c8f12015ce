"""This module finds the names of other packages that a Python file needs, and does not guard against missing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from tree_sitter import Node, Query

from errdex.harvest.python_syntax import IMPORTS, PYTHON, arguments, captured, imports, parse
from errdex.harvest.syntax import ancestors, child, children, first_line, text
from errdex.releases.conditions import Conditions, Installed
from errdex.releases.scopes import FUNCTIONS, Scopes

CHAIN_STARTS = Query(
    PYTHON, "[(attribute object: (identifier) @it) (call function: (identifier) @it)]"
)
EXITS = ("return_statement", "continue_statement", "break_statement")
ENDS_THE_PROGRAM = re.compile(r"raise\b|(sys\.|os\._)?exit\(")
LAZY_ANNOTATIONS = re.compile(rb"(?m)^from __future__ import .*\bannotations\b")
# For each kind of failure, the classes that catch it besides the widest.
NO_MODULE, NO_IMPORT = "ModuleNotFoundError|ImportError", "ImportError"
NO_ATTRIBUTE, NO_KEYWORD = "AttributeError", "TypeError"


@dataclass(frozen=True)
class Use:
    path: str
    line: int
    module: str = ""
    """In an import statement, this part of `path` has to be a module."""
    keyword: str = ""
    """A call passes this keyword."""
    is_deferred: bool = False
    """The use is in a function's body, so that importing the file does not meet it."""


@lru_cache(maxsize=4000)  # Most files are the same in the next release.
def uses(
    source: bytes, top_modules: frozenset[str], installed: Installed | None = None
) -> tuple[Use, ...]:
    """Return a file's unguarded uses. Without `installed`, any test of a library's version or names is a guard."""
    if not any(name.encode() in source for name in top_modules):
        return ()
    found = set(_File(source, top_modules, installed).uses())
    return tuple(sorted(found, key=lambda use: (use.line, use.path, use.keyword, use.is_deferred)))


@lru_cache(maxsize=4000)
def imported_at_once(source: bytes, package: str) -> list[str]:
    """Return what may be the modules that a file surely imports. A leading dot stands for `package`."""
    statements = (node for node in children(parse(source)) if node.type in IMPORTS)
    found = (each for statement in statements for each, _ in imports(statement, package))
    return [path for each in found for path in (each.module, each.path)]


class _File:
    def __init__(
        self, source: bytes, top_modules: frozenset[str], installed: Installed | None
    ) -> None:
        self.root, self.top_modules, self.installed = parse(source), top_modules, installed
        self.has_lazy_annotations = bool(LAZY_ANNOTATIONS.search(source))
        self.scopes = Scopes(self.root)
        self.conditions = Conditions(self.scopes, top_modules, installed)
        self.patched: set[str] = set()
        """The file itself puts these names into a library."""

    def uses(self) -> Iterator[Use]:
        for statement in self.scopes.import_statements:
            for found, node in imports(statement):
                has_module = self.installed and self.installed.has(found.module)
                error = NO_IMPORT if has_module else NO_MODULE
                if self.is_theirs(found.module) and not self.is_guarded(statement, error):
                    path, is_deferred = found.path.removesuffix(".*"), _is_deferred(statement)
                    yield Use(path, first_line(node), found.module, is_deferred=is_deferred)
        wanted = self.scopes.imported_from(self.top_modules)
        starts = (start for start in captured(CHAIN_STARTS, self.root) if text(start) in wanted)
        read = [use for start in starts for use in self.chain(start)]
        for use in read:
            if not any(f"{use.path}.".startswith(f"{each}.") for each in self.patched):
                yield use

    def is_theirs(self, path: str) -> bool:
        return path.partition(".")[0] in self.top_modules

    def chain(self, start: Node) -> Iterator[Use]:
        """Yield what `alias.a.b(c=1)` needs."""
        node, line = start, first_line(start)
        while node.parent and node.parent.type == "attribute":
            node = node.parent
        path, parent = self.scopes.path(node), node.parent or node
        if not (path and self.is_theirs(path) and self.is_surely_imported(start)):
            return
        if parent.type == "assignment" and child(parent, "left") == node:
            self.patched.add(path)
            path = path.rpartition(".")[0]
        if node != start and not self.is_guarded(node, NO_ATTRIBUTE):
            yield Use(path, line, is_deferred=_is_deferred(node))
        given = arguments(parent) if parent.type == "call" else {}
        keywords = [each for each in given if isinstance(each, str)]
        if keywords and not self.is_guarded(node, NO_KEYWORD):
            yield from (Use(path, line, keyword=keyword) for keyword in keywords)

    def is_surely_imported(self, name: Node) -> bool:
        """Where a guarded import has failed, the code that needs it is taken not to run."""
        return any(
            "." not in target
            or (self.installed and self.installed.has(target))
            or not self.is_guarded(statement, NO_MODULE)
            for target, statement in self.scopes.imports(name)
        )

    def is_guarded(self, node: Node, error: str) -> bool:
        """Say whether a node does not run on these releases, or its `error` is caught for good."""
        is_deferred = False
        for up in ancestors(node):
            if up.type == "type" and self.is_never_evaluated(up):
                return True
            if not self.can_reach(up, node) or (not is_deferred and _catches(up, node, error)):
                return True
            is_deferred |= up.type in FUNCTIONS and node == child(up, "body")
            node = up
        return False

    def is_never_evaluated(self, annotation: Node) -> bool:
        is_of_variable = annotation.parent and annotation.parent.type == "assignment"
        owners = ("function_definition", "class_definition", "module")
        owner = next(up for up in ancestors(annotation) if up.type in owners)
        is_local = is_of_variable and owner.type == "function_definition"
        return self.has_lazy_annotations or bool(is_local)

    def can_reach(self, parent: Node, node: Node) -> bool:
        if parent.type == "try_statement" and node.type in ("except_clause", "else_clause"):
            outcomes = self.conditions.import_outcomes(child(parent, "body"))
            is_fallback = any(_names(node, error) for error in (NO_MODULE, NO_ATTRIBUTE))
            return (
                True in outcomes
                if node.type == "else_clause"
                else False in outcomes or not is_fallback
            )
        return all(
            wanted in self.conditions.outcomes(test) for test, wanted in _tests(parent, node)
        )


def _is_deferred(node: Node) -> bool:
    bodies = (child(up, "body") for up in ancestors(node) if up.type in FUNCTIONS)
    return any(body.start_byte <= node.start_byte for body in bodies)


def _tests(parent: Node, node: Node) -> Iterator[tuple[Node, bool]]:
    """Yield the conditions between a node and its parent, each with the outcome that leads to the node."""
    parts = children(parent)
    if parent.type == "if_statement":
        for clause in (parent, *parent.children_by_field_name("alternative")):
            test = clause.child_by_field_name("condition")
            if test and test.end_byte <= node.start_byte:
                yield test, node == child(clause, "consequence")
    elif parent.type == "elif_clause" and node.type == "block":
        yield child(parent, "condition"), True
    elif parent.type == "conditional_expression" and node != parts[1]:
        yield parts[1], node == parts[0]
    elif parent.type == "boolean_operator" and node != parts[0]:
        yield parts[0], text(child(parent, "operator")) == "and"
    elif parent.type == "block":  # After `if hasattr(…): return …` comes the other case.
        for earlier in (
            p for p in parts if p.type == "if_statement" and p.end_byte <= node.start_byte
        ):
            if any(last.type in EXITS for last in children(child(earlier, "consequence"))[-1:]):
                yield child(earlier, "condition"), False


def _catches(statement: Node, part: Node, error: str) -> bool:
    """Say whether the program goes on after an error in this part of a `try` or a `with`."""
    if statement.type not in ("try_statement", "with_statement") or part != child(
        statement, "body"
    ):
        return False
    if statement.type == "with_statement":
        header = children(statement)[0]
        return bool(re.search(r"(suppress|[rR]aises\w*)\(", text(header))) and _names(header, error)
    handlers = (each for each in children(statement) if each.type == "except_clause")
    handler = next((each for each in handlers if _names(each, error)), None)
    last = children(children(handler)[-1])[-1:] if handler else []
    return bool(last) and not ENDS_THE_PROGRAM.match(text(last[0]))


def _names(clause: Node, error: str) -> bool:
    """Say whether an `except` clause or a `suppress` takes this error."""
    classes = text(clause).partition(":")[0]
    return bool(re.search(rf"\b({error}|(Base)?Exception)\b|^except\s*$", classes))
