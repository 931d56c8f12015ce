"""The texts that a local variable can hold at some point, found by walking back from there."""

from collections.abc import Callable

from tree_sitter import Node

from errdex.harvest.package import FUNCTIONS
from errdex.harvest.python_syntax import arguments
from errdex.harvest.syntax import child, children, descendants, text
from errdex.harvest.texts import ITEM, MORE, PHRASE, Texts, chain, either, letters
from errdex.template import Hole

EXITS = ("raise_statement", "return_statement", "continue_statement")
LOOPS = ("for_statement", "while_statement")
BRANCHING = ("if_statement", "try_statement", "with_statement", "match_statement")
COMPREHENSIONS = (
    "list_comprehension",
    "set_comprehension",
    "dictionary_comprehension",
    "generator_expression",
)


class Variable:
    """A local variable. `evaluate` reads an expression, and `on_entry` a function's parameter."""

    def __init__(
        self, name: str, evaluate: Callable[[Node], Texts], on_entry: Callable[[Node], Texts | None]
    ) -> None:
        self.name = name
        self.evaluate = evaluate
        self.on_entry = on_entry
        self.unknown: Texts = [(Hole(name),)]
        self._after: dict[int, Texts | None] = {}

    def before(self, node: Node) -> Texts:
        """Return the value just before `node` runs."""
        while (parent := node.parent) is not None:
            if parent.type in ("block", "module"):
                for statement in reversed(children(parent)):
                    earlier = statement.end_byte <= node.start_byte
                    if earlier and (value := self.after(statement)) is not None:
                        return value
            elif parent.type in FUNCTIONS:
                if (value := self.on_entry(parent)) is not None:
                    return value
            elif (value := self._bound_by_header(parent, node)) is not None:
                return value
            node = parent
        return self.unknown

    def _bound_by_header(self, holder: Node, inner: Node) -> Texts | None:
        """Return a value that a loop, comprehension, `as` or `:=` gives to the code under it."""
        if holder.type in (*COMPREHENSIONS, "for_statement"):
            loops = [holder] if holder.type == "for_statement" else children(holder)
            targets = [child(loop, "left") for loop in loops if loop.type.startswith("for_")]
            return self.unknown if any(map(self._is_among, targets)) else None
        if not holder.type.endswith(("_statement", "_clause")):
            return None
        earlier = (each for each in children(holder) if each.end_byte <= inner.start_byte)
        for header in (each for each in earlier if each.type != "block" and self._is_in(each)):
            for node in (header, *descendants(header, ("block",))):
                if node.type == "as_pattern_target" and self._is_among(node):
                    return self.unknown
                if node.type == "named_expression" and text(child(node, "name")) == self.name:
                    return self.evaluate(child(node, "value"))
        return None

    def _is_in(self, node: Node) -> bool:
        return self.name.encode() in (node.text or b"")

    def _is_among(self, target: Node) -> bool:
        return self.name in map(text, (target, *descendants(target, ("attribute", "subscript"))))

    def after(self, statement: Node) -> Texts | None:
        """Return the value after a statement, or None if the statement leaves it alone."""
        if statement.id not in self._after:
            self._after[statement.id] = self._effect(statement) if self._is_in(statement) else None
        return self._after[statement.id]

    def _effect(self, statement: Node) -> Texts | None:
        if statement.type == "expression_statement":
            return self._assigned(statement, statement.named_children[0])
        if statement.type == "block":
            values = (self.after(inner) for inner in reversed(children(statement)))
            return next((value for value in values if value is not None), None)
        if statement.type in LOOPS:
            return self._after_loop(statement)
        return self._after_branches(statement) if statement.type in BRANCHING else None

    def _assigned(self, statement: Node, node: Node) -> Texts | None:
        if node.type == "call":
            owner, _, method = text(child(node, "function")).rpartition(".")
            added = arguments(node).get(0)
            if owner != self.name or method not in ("append", "extend") or added is None:
                return None
            marker: Texts = [(ITEM,) if method == "append" else ()]
            return chain(self.before(statement), marker, self.evaluate(added))
        left, right = node.child_by_field_name("left"), node.child_by_field_name("right")
        if not (node.type.endswith("assignment") and left and right and self._is_among(left)):
            return None
        if node.type == "augmented_assignment":
            if text(child(node, "operator")) != "+=":
                return self.unknown
            return chain(self.before(statement), self.evaluate(right))
        if text(left) == self.name:
            return self.evaluate(right)
        if right.type in ("expression_list", "tuple"):
            for target, value in zip(children(left), children(right), strict=False):
                if text(target) == self.name:
                    return self.evaluate(value)
        return self.unknown

    def _after_loop(self, loop: Node) -> Texts | None:
        """Return the value after no round of a loop, or after one and a hole for the others."""
        if loop.type == "for_statement" and self._is_among(child(loop, "left")):
            return self.unknown
        once = self.after(child(loop, "body"))
        if once is None:
            return None
        never = self.before(loop)
        least = max(map(letters, never), default=0) + PHRASE
        return chain(either(never, (t for t in once if letters(t) >= least)), [(MORE,)])

    def _after_branches(self, statement: Node) -> Texts | None:
        blocks = _blocks(statement)
        open_blocks = [block for block in blocks if not _exits(block)]
        values = [self.after(block) for block in open_blocks]
        tested = self._bound_by_header(statement, blocks[0]) if blocks else None
        if all(value is None for value in values):
            return tested
        has_else = any(item.type == "else_clause" for item in children(statement))
        if statement.type == "if_statement" and not has_else:
            values.insert(0, None)
        unchanged = [] if None not in values else tested or self.before(statement)
        if statement.type != "if_statement" and unchanged == self.unknown:
            unchanged = []
        return either(unchanged, *(value for value in values if value is not None))


def _blocks(statement: Node) -> list[Node]:
    """Return the bodies of a compound statement's branches."""
    holder = child(statement, "body") if statement.type == "match_statement" else statement
    return [
        block
        for item in children(holder)
        for block in ([item] if item.type == "block" else children(item))
        if block.type == "block"
    ]


def _exits(block: Node) -> bool:
    last = children(block)[-1:]
    return any(node.type in EXITS or text(node).startswith("assert False") for node in last)
