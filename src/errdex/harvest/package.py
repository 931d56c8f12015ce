"""What a name refers to in a Python package: imports, definitions, base classes and callers."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property

from tree_sitter import Node

from errdex.harvest.python_syntax import IMPORTS, PYTHON, imported, parameters
from errdex.harvest.syntax import SourceFile, ancestors, child, children, text

FUNCTIONS = ("function_definition", "lambda")
COMPOUND = {
    *(f"{name}_statement" for name in ("if", "try", "with", "for", "while", "match")),
    *(f"{name}_clause" for name in ("elif", "else", "except", "finally", "case")),
    "block",
    "decorated_definition",
}
SIGN_OF_TEXT = re.compile(
    rb"""["'][^"'\n]{0,99}[\w}:,] [\w{%]|\.format\b|(?i:msg|message|err|hint|text)"""
    rb"|^return [A-Z_]{3,}\b"
)
CALLED = re.compile(rb"\b(\w++)\(")
PARTIAL = re.compile(rb"partial\(\s*(?:\w+\.)*(\w+)\s*,")
EXCEPTION_NAME = re.compile(r"_*([A-Z]\w*)?(Error|Exception|Warning)")
MOST_HOPS = 6


class SourceModule(SourceFile):
    def __init__(self, path: str, source: bytes) -> None:
        super().__init__(path, source, PYTHON)
        self.name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        self.folder = ".".join(path.split("/")[:-1])
        self.bound_in = cache(_bound_in)
        self.parameters = cache(parameters)
        self.may_return_text = cache(_may_return_text)


def statements(node: Node) -> Iterator[Node]:
    """Yield the statements of one scope, including those inside branches and loops."""
    for item in node.named_children:
        if item.type in COMPOUND:
            yield from statements(item)
        else:
            yield item


def _bound_in(scope: Node) -> dict[str, list[Node]]:
    """Return the names that a module, class or function defines, assigns or imports."""
    names: dict[str, list[Node]] = defaultdict(list)
    for item in statements(scope.child_by_field_name("body") or scope):
        kind = item.type
        if kind in ("function_definition", "class_definition"):
            names[text(child(item, "name"))].append(item)
        elif kind == "expression_statement":
            first = item.named_children[0]
            if first.type == "assignment" and first.child_by_field_name("right"):
                names[text(child(first, "left"))].append(first)
        elif kind in IMPORTS:
            for name in item.children_by_field_name("name"):
                names[text(name.child_by_field_name("alias") or name).split(".")[0]].append(name)
    return dict(names)


def _may_return_text(function: Node) -> bool:
    """Test quickly whether a function can return text, to skip the many that only compute."""
    body = child(function, "body")
    return any(
        SIGN_OF_TEXT.search(node.text or b"")
        for node in ([body] if function.type == "lambda" else statements(body))
        if function.type == "lambda"
        or node.type == "return_statement"
        or (node.type == "expression_statement" and node.named_children[0].type != "string")
    )


@dataclass(frozen=True)
class Definition:
    """A function, class or assignment, or with `module.root` as its node a whole module."""

    module: SourceModule
    node: Node


class Package:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.modules = {module.name: module for module in map(SourceModule, files, files.values())}
        self._callers: dict[int, list[tuple[SourceModule, Node]]] = {}

    def resolve(self, module: SourceModule, node: Node, hops: int = 0) -> Definition | None:
        """Return the definition that a name or dotted name refers to, if it is in this package."""
        if hops > MOST_HOPS:
            return None
        if node.type == "identifier":
            name = text(node)
            for scope in ancestors(node):
                if scope.type in FUNCTIONS and name in module.parameters(scope):
                    return None
                binds_names = scope.type in ("function_definition", "module")
                if binds_names and name in module.bound_in(scope):
                    return self.member(Definition(module, scope), name, hops)
        elif node.type == "attribute":
            owner_node = child(node, "object")
            if text(owner_node) in ("self", "cls"):
                cls = next((up for up in ancestors(node) if up.type == "class_definition"), None)
                owner = Definition(module, cls) if cls else None
            else:
                owner = self.resolve(module, owner_node, hops + 1)
            if owner and owner.node.type in ("module", "class_definition"):
                return self.member(owner, text(child(node, "attribute")), hops + 1)
        return None

    def member(self, owner: Definition, name: str, hops: int = 0) -> Definition | None:
        """Look a name up in a module, function or class, through imports, aliases and inheritance."""
        if hops > MOST_HOPS:
            return None
        is_class = owner.node.type == "class_definition"
        for holder in self.lineage(owner, hops) if is_class else [owner]:
            module = holder.module
            for node in reversed(module.bound_in(holder.node).get(name, [])):
                if node.type in ("dotted_name", "aliased_import"):
                    return self._dotted(imported(node, module.folder).target, hops + 1)
                if node.type == "assignment":
                    value = child(node, "right")
                    if value.type == "lambda":
                        return Definition(module, value)
                    return self.resolve(module, value, hops + 2) or Definition(module, node)
                return Definition(module, node)
        is_module = owner.node.type == "module"
        submodule = self.modules.get(f"{owner.module.name}.{name}") if is_module else None
        return Definition(submodule, submodule.root) if submodule else None

    def _dotted(self, name: str, hops: int) -> Definition | None:
        if module := self.modules.get(name):
            return Definition(module, module.root)
        parent, _, last = name.rpartition(".")
        module = self.modules.get(parent)
        return self.member(Definition(module, module.root), last, hops) if module else None

    def lineage(self, cls: Definition, hops: int = 0) -> Iterator[Definition]:
        """Yield a class, then those of its ancestors that this package defines."""
        yield cls
        for base in _bases(cls.node):
            found = self.resolve(cls.module, base, hops + 1)
            if found and found.node.type == "class_definition" and found != cls:
                yield from self.lineage(found, hops + 1)

    def is_exception(self, cls: Definition) -> bool:
        return cls.node.type == "class_definition" and any(
            EXCEPTION_NAME.fullmatch(text(base).rpartition(".")[2])
            for each in self.lineage(cls)
            for base in _bases(each.node)
        )

    @cached_property
    def calls(self) -> dict[str, list[tuple[SourceModule, int]]]:
        """Find where each name seems to be called, by a text search that the tree must confirm."""
        calls: dict[bytes, list[tuple[SourceModule, int]]] = {}
        for module in self.modules.values():
            for pattern in (CALLED, PARTIAL):
                for found in pattern.finditer(module.source):
                    calls.setdefault(found[1], []).append((module, found.start(1)))
        return {name.decode(): places for name, places in calls.items()}

    def calls_of(self, name: str) -> Iterator[tuple[SourceModule, Node, Node]]:
        """Yield each call of something with this name: its module, the callee and the call."""
        for module, start in self.calls.get(name, []):
            callee = module.at(start, start + len(name))
            if callee.type != "identifier" or not callee.parent:
                continue
            if callee.parent.type == "attribute":
                callee = callee.parent
            call = callee.parent
            if call and call.type == "argument_list" and call.parent and is_partial(call.parent):
                call = call.parent
            if call and call.type == "call":
                yield module, callee, call

    def callers(self, function: Definition) -> list[tuple[SourceModule, Node]]:
        if function.node.id not in self._callers:
            holder = (function.node.type == "lambda" and function.node.parent) or function.node
            name = text(holder.child_by_field_name("name") or holder.child_by_field_name("left"))
            self._callers[function.node.id] = [
                (module, call)
                for module, callee, call in self.calls_of(name)
                if self.resolve(module, callee) == function
            ]
        return self._callers[function.node.id]


def _bases(cls: Node) -> list[Node]:
    bases = cls.child_by_field_name("superclasses")
    return children(bases) if bases else []


def is_partial(call: Node) -> bool:
    return text(call.child_by_field_name("function")).endswith("partial")


def enclosing_function(node: Node) -> Node | None:
    return next((up for up in ancestors(node) if up.type == "function_definition"), None)


def qualified_name(node: Node) -> str:
    """Return the classes and functions around a node, as in `Mesh.__init__`."""
    holders = [
        up for up in ancestors(node) if up.type in ("function_definition", "class_definition")
    ]
    return ".".join(text(child(holder, "name")) for holder in reversed(holders))
