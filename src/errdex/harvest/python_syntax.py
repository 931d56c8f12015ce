"""Reading imports, strings, arguments and parameters from a tree of Python code."""

import codecs
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

import tree_sitter_python
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from errdex.harvest.syntax import child, children, text

PYTHON = Language(tree_sitter_python.language())
DOTTED = re.compile(r"[^\W\d]\w*(\.\w+)*")
IMPORTS = ("import_statement", "import_from_statement")
UNPACKINGS = ("pattern_list", "tuple_pattern", "list_pattern", "list_splat_pattern")
STRINGS = ("string", "concatenated_string")
SEQUENCES = ("tuple", "list", "set", "expression_list")


@dataclass(frozen=True)
class Import:
    module: str
    name: str | None
    """The name is None for `import module`, and `*` for everything."""
    alias: str | None

    @property
    def path(self) -> str:
        return f"{self.module}.{self.name}" if self.name else self.module

    @property
    def binds(self) -> str:
        return self.alias or self.name or self.module.split(".")[0]

    @property
    def target(self) -> str:
        """Return what the bound name stands for."""
        return self.path if self.name or self.alias else self.binds


def parse(source: bytes) -> Node:
    return Parser(PYTHON).parse(source).root_node


def captured(query: Query, root: Node) -> list[Node]:
    nodes = [node for found in QueryCursor(query).captures(root).values() for node in found]
    return sorted(nodes, key=lambda node: node.start_byte)


def dotted(node: Node | None) -> str | None:
    """Return the text of a node such as `a.b.c`."""
    return code if node and DOTTED.fullmatch(code := "".join(text(node).split())) else None


def imports(statement: Node, package: str = "") -> Iterator[tuple[Import, Node]]:
    """Yield what a statement imports, each with its node. A leading dot stands for `package`."""
    if (last := statement.named_children[-1]).type == "wildcard_import":
        yield imported(last, package), statement
    yield from (
        (imported(item, package), item) for item in statement.children_by_field_name("name")
    )


def imported(item: Node, package: str) -> Import:
    """Read one item of an import statement."""
    source = "".join(text((item.parent or item).child_by_field_name("module_name")).split())
    if package and (dots := len(source) - len(source.lstrip("."))):
        above = package.split(".")[: package.count(".") + 2 - dots]
        source = ".".join(filter(None, [*above, source[dots:]]))
    name = "".join(text(item.child_by_field_name("name") or item).split())
    alias = text(item.child_by_field_name("alias")) or None
    return Import(source, name, alias) if source else Import(name, None, alias)


def targets(node: Node) -> Iterator[str]:
    """Yield the plain names that an assignment, a loop or `del` acts on."""
    if node.type == "identifier":
        yield text(node)
    elif node.type in (*UNPACKINGS, *SEQUENCES, "as_pattern_target", "parenthesized_expression"):
        for part in children(node):
            yield from targets(part)


def string(node: Node | None, constants: Mapping[str, str]) -> str | None:
    """Return the value of an expression that is made of string literals and known constants."""
    if node is None:
        return None
    if node.type in ("identifier", "interpolation"):
        return constants.get(text(node).strip("{}"))
    if node.type == "string_content":
        return unescaped(node)
    if node.type == "binary_operator" and text(child(node, "operator")) != "+":
        return None
    if node.type in (*STRINGS, "parenthesized_expression", "binary_operator"):
        inner = [p for p in children(node) if p.type not in ("string_start", "string_end")]
        parts = [string(part, constants) for part in inner]
        return None if None in parts else "".join(map(str, parts))
    return None


def unescaped(content: Node) -> str:
    """Return what the text between a string's quotes and interpolations stands for."""
    source, pieces, done = content.text or b"", [], 0
    for escape in content.named_children:
        pieces.append(source[done : escape.start_byte - content.start_byte].decode())
        done = escape.end_byte - content.start_byte
        written = text(escape)[0] if escape.type == "escape_interpolation" else text(escape)
        with suppress(UnicodeError):
            written = codecs.decode(written, "unicode_escape").encode().decode()
        pieces.append(written)
    return "".join([*pieces, source[done:].decode()])


def strings(node: Node | None) -> list[str] | None:
    """Return the items of a literal sequence of strings."""
    if node is None or node.type not in SEQUENCES:
        return None
    items = [string(item, {}) for item in children(node)]
    return None if None in items else list(map(str, items))


def arguments(call: Node) -> dict[str | int, Node]:
    """Return a call's arguments by position and by name. Positions after a `*splat` are unknown."""
    listed = child(call, "arguments")
    if listed.type != "argument_list":
        return {0: listed}
    found: dict[str | int, Node] = {}
    positions_known = True
    for position, item in enumerate(children(listed)):
        if item.type == "keyword_argument":
            found[text(child(item, "name"))] = child(item, "value")
        elif item.type in ("list_splat", "dictionary_splat"):
            positions_known = False
        elif positions_known:
            found[position] = item
    return found


def parameters(function: Node, *, by_keyword: bool = False) -> dict[str, Node | None]:
    """Return a function's parameters with their defaults. `*`, `*args` and `**kw` keep their stars.

    With `by_keyword`, the positional-only ones are left out.
    """
    found: dict[str, Node | None] = {}
    listed = function.child_by_field_name("parameters")
    for item in children(listed) if listed else []:
        if item.type != "positional_separator":
            bare = item.named_children[0] if item.type == "typed_parameter" else item
            found[text(item.child_by_field_name("name") or bare)] = item.child_by_field_name(
                "value"
            )
        elif by_keyword:
            found.clear()
    return found


def deprecation(entry: Node) -> tuple[Node, Node | None] | None:
    """Split a deprecation table's `(message, replacement)`. A removed name has no replacement."""
    if entry.type not in SEQUENCES or len(parts := children(entry)) != 2:
        return None
    return parts[0], None if parts[1].type == "none" else parts[1]
