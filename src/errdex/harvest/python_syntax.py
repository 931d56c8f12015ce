"""Small things that the readers of definitions and of uses both ask of a Python file."""

import ast
import re
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import tree_sitter_python
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from errdex.harvest.syntax import child, children, text

PYTHON = Language(tree_sitter_python.language())
DOTTED = re.compile(r"[^\W\d]\w*(\.\w+)*")
IMPORTS = ("import_statement", "import_from_statement")
UNPACKINGS = ("pattern_list", "tuple_pattern", "list_pattern", "list_splat_pattern")
SEQUENCES = ("tuple", "list", "set", "expression_list")


@dataclass(frozen=True)
class Import:
    module: str
    name: str | None
    """None for `import module`, and `*` for everything."""
    alias: str | None

    @property
    def path(self) -> str:
        return f"{self.module}.{self.name}" if self.name else self.module

    @property
    def binds(self) -> str:
        return self.alias or self.name or self.module.split(".")[0]

    @property
    def target(self) -> str:
        """What the bound name stands for."""
        return self.path if self.name or self.alias else self.binds


def parse(source: bytes) -> Node:
    return Parser(PYTHON).parse(source).root_node


def captured(query: Query, root: Node) -> list[Node]:
    nodes = [node for found in QueryCursor(query).captures(root).values() for node in found]
    return sorted(nodes, key=lambda node: node.start_byte)


def dotted(node: Node | None) -> str | None:
    """The text of a node such as `a.b.c`."""
    return code if node and DOTTED.fullmatch(code := "".join(text(node).split())) else None


def imports(statement: Node, package: str = "") -> Iterator[tuple[Import, Node]]:
    """What a statement imports, and where each is written. `package` is what a dot stands for."""
    source = "".join(text(statement.child_by_field_name("module_name")).split())
    if dots := len(source) - len(source.lstrip(".")):
        above = package.split(".")[: package.count(".") + 2 - dots]
        source = ".".join(filter(None, [*above, source[dots:]])) if package else source
    if statement.named_children[-1].type == "wildcard_import":
        yield Import(source, "*", None), statement
    for node in statement.children_by_field_name("name"):
        name = "".join(text(node.child_by_field_name("name") or node).split())
        alias = text(node.child_by_field_name("alias")) or None
        yield Import(source, name, alias) if source else Import(name, None, alias), node


def targets(node: Node) -> Iterator[str]:
    """The plain names that an assignment, a loop or `del` acts on."""
    if node.type == "identifier":
        yield text(node)
    elif node.type in (*UNPACKINGS, *SEQUENCES, "as_pattern_target", "parenthesized_expression"):
        for part in children(node):
            yield from targets(part)


def string(node: Node | None, constants: Mapping[str, str]) -> str | None:
    """The value of an expression that is made of string literals and known constants."""
    if node is None:
        return None
    if node.type in ("identifier", "interpolation"):
        return constants.get(text(node).strip("{}"))
    if node.type == "string_content":
        return _unescaped(node)
    if node.type == "binary_operator" and text(child(node, "operator")) != "+":
        return None
    if node.type in (
        "string",
        "concatenated_string",
        "parenthesized_expression",
        "binary_operator",
    ):
        inner = [p for p in children(node) if p.type not in ("string_start", "string_end")]
        parts = [string(part, constants) for part in inner]
        return None if None in parts else "".join(map(str, parts))
    return None


def _unescaped(content: Node) -> str:
    written = text(content)
    for escape in {text(node) for node in content.named_children}:
        with warnings.catch_warnings(action="ignore"):
            try:
                meant = escape[0] if escape in ("{{", "}}") else ast.literal_eval(f'"{escape}"')
            except SyntaxError:
                continue
        written = written.replace(escape, meant)
    return written


def strings(node: Node | None) -> list[str] | None:
    """The items of a literal sequence of strings."""
    if node is None or node.type not in SEQUENCES:
        return None
    items = [string(item, {}) for item in children(node)]
    return None if None in items else list(map(str, items))


def arguments(call: Node) -> dict[int | str, Node]:
    """A call's arguments, by position or keyword."""
    found: dict[int | str, Node] = {}
    for position, node in enumerate(children(child(call, "arguments"))):
        if node.type == "keyword_argument":
            found[text(child(node, "name"))] = child(node, "value")
        else:
            found[position] = node
    return found
