"""A parsed source file, and small things that both languages' readers ask of tree-sitter."""

import re
from collections.abc import Iterator
from functools import cached_property

from tree_sitter import Language, Node, Parser

from errdex.harvest.site import LINES_BEFORE, Excerpt, Unread, excerpt

COPYRIGHT = re.compile(r"Copyright\b[^\n]{4,100}")
LONGEST_CONDITION = 200
UNBROKEN = (
    "comment",
    "declaration",
    *(f"{kind}_statement" for kind in ("expression", "raise", "return", "assert", "throw")),
)
"""An excerpt does not start in the middle of one of these nodes."""


class SourceFile:
    def __init__(self, path: str, source: bytes, language: Language) -> None:
        self.path = path
        self.source = source
        self.root = Parser(language).parse(source).root_node

    @cached_property
    def lines(self) -> list[str]:
        return self.source.decode().split("\n")

    @cached_property
    def copyright(self) -> str:
        found = COPYRIGHT.search("\n".join(self.lines[:8]))
        return found[0].strip(" */") if found else ""

    def at(self, start: int, end: int) -> Node:
        return self.root.descendant_for_byte_range(start, end) or self.root

    def excerpt(self, node: Node, function: Node | None) -> Excerpt:
        """Return the code that leads to `node`, from the start of a statement in its function."""
        line = first_line(node)
        first = earliest = max(line - LINES_BEFORE, first_line(function) if function else 1)
        text_there = self.lines[earliest - 1]
        point = (earliest - 1, len(text_there) - len(text_there.lstrip()))
        there = self.root.descendant_for_point_range(point, point)
        for outer in (there, *ancestors(there)) if there else ():
            if outer.type in UNBROKEN and first_line(outer) < earliest and last_line(outer) < line:
                first = last_line(outer) + 1
        return excerpt(self.lines, first, line, last_line(node), self.copyright)

    def syntax_errors(self) -> Iterator[Unread]:
        """Yield the first place, if any, that the parser had to skip."""
        node = self.root
        if node.has_error:
            while broken := next((child for child in node.children if child.has_error), None):
                node = broken
            reason = "a part cannot be parsed; the rest was read"
            yield Unread(self.path, first_line(node), reason, is_file=True)


def text(node: Node | None) -> str:
    return (node.text or b"").decode() if node else ""


def one_line(node: Node | None) -> str:
    """Return a node's code on one line and of readable length, without outer brackets or comments."""
    while node and node.type in ("parenthesized_expression", "condition_clause") and children(node):
        node = children(node)[-1]
    return condensed(text(node))


def condensed(code: str) -> str:
    code = " ".join(re.sub(r"\s(#|//) [^\n\"']*\n|\\\n", " ", code).split())
    return code if len(code) <= LONGEST_CONDITION else code[:LONGEST_CONDITION] + "…"


def first_line(node: Node) -> int:
    return node.start_point[0] + 1


def last_line(node: Node) -> int:
    return node.end_point[0] + 1


def child(node: Node, name: str) -> Node:
    """Return a child that the grammar requires, or the last child if broken code lacks it."""
    return node.child_by_field_name(name) or node.children[-1]


def children(node: Node) -> list[Node]:
    return [item for item in node.named_children if not item.is_extra]


def ancestors(node: Node) -> Iterator[Node]:
    above = node.parent  # tree-sitter finds it anew each time, from the root down.
    while above is not None:
        yield above
        above = above.parent


def descendants(node: Node, stop_at: tuple[str, ...] = ()) -> Iterator[Node]:
    """Yield the named nodes below `node` in order, without the insides of the `stop_at` types."""
    pending = node.named_children[::-1]
    while pending:
        node = pending.pop()
        yield node
        if node.type not in stop_at:
            pending += node.named_children[::-1]
