"""Following a Python expression to the texts that it builds, without running anything."""

import inspect
import re
import textwrap
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from tree_sitter import Node

from errdex.harvest import texts
from errdex.harvest.package import (
    FUNCTIONS,
    Definition,
    Package,
    SourceModule,
    is_partial,
    statements,
)
from errdex.harvest.python_syntax import STRINGS, arguments, unescaped
from errdex.harvest.syntax import ancestors, child, children, text
from errdex.harvest.texts import ITEM, MORE, PHRASE, Parameter, Texts, chain, either
from errdex.harvest.variables import Variable

MOST_CALL_DEPTH = 4
RESHAPERS: dict[str, Callable[[str], str]] = {
    "dedent": textwrap.dedent,
    "cleandoc": inspect.cleandoc,
    "str": str,
    "fill": str,
    "indent": str,
    "gettext": str,
    "_": str,
}
STRING_METHODS = ("strip", "lstrip", "rstrip", "replace", "capitalize", "removesuffix")
LAZY_MESSAGE = re.compile(r"msg|message")

Bindings = Mapping[str, tuple["Scope", Node]]
"""The expressions that a call gave for a function's parameters, each with its own scope."""
Given = Mapping[str | int, tuple["Scope", Node]]
"""The expressions that a call gave, by position and keyword, each with its own scope."""


@dataclass
class Scope:
    """A module, and what is known about the calls that led into its functions."""

    package: Package
    module: SourceModule
    bound: Mapping[int, Bindings] = field(default_factory=dict)
    depth: int = 0
    variables: dict[str, Variable] = field(default_factory=dict)
    active: set[int] = field(default_factory=set)

    def given(self, call: Node, skip: int = 0) -> Given:
        """Return the arguments of a call in this scope, without the first `skip`."""
        return {
            key if isinstance(key, str) else key - skip: (self, node)
            for key, node in arguments(call).items()
            if isinstance(key, str) or key >= skip
        }

    def called(self, function: Definition, call: Node) -> "Scope":
        """Return the scope inside `function` when `call`, which is in this scope, calls it."""
        is_whole = not is_partial(call)
        return self.entered(function, self.given(call, not is_whole), is_whole=is_whole)

    def entered(self, function: Definition, given: Given, *, is_whole: bool = True) -> "Scope":
        """Return the scope inside `function`. Defaults apply only if no more arguments can follow."""
        defaults = function.module.parameters(function.node)
        names = list(defaults)
        names = names[1:] if names[:1] in (["self"], ["cls"]) else names
        positional = names[: next((n for n, name in enumerate(names) if name[0] == "*"), None)]
        bindings = {
            key if isinstance(key, str) else positional[key]: value
            for key, value in given.items()
            if isinstance(key, str) or key < len(positional)
        }
        inner = Scope(self.package, function.module, depth=self.depth + 1)
        for name, default in defaults.items():
            if default and name not in bindings and is_whole:
                bindings[name] = (Scope(self.package, function.module, depth=inner.depth), default)
        inner.bound = {**self.bound, function.node.id: bindings}
        return inner

    def evaluate(self, node: Node) -> Texts:
        """Return the texts that `node` can be. `None` is no text at all, and the unknown is a hole."""
        if node.id in self.active:
            return [(MORE,)]
        self.active.add(node.id)
        try:
            read = READERS.get(node.type)
            found = read(self, node) if read else None
        finally:
            self.active.remove(node.id)
        return [(texts.hole_for(text(node)),)] if found is None else found

    def value(self, node: Node) -> Texts:
        """Return the texts of an expression that is put inside a message."""
        found = self.evaluate(node)
        return found if node.type in STRINGS else texts.as_value(found, text(node))

    def format_arguments(self, given: Mapping[str | int, Node]) -> texts.Argument:
        def argument(key: str | int) -> Texts:
            if key in given:
                return self.value(given[key])
            return [(texts.hole_for(key if isinstance(key, str) else f"value{key + 1}"),)]

        return argument

    def returned(self, function: Node) -> Texts:
        body = child(function, "body")
        if function.type == "lambda":
            return self.evaluate(body)
        returns = [node for node in statements(body) if node.type == "return_statement"]
        return either(*(self.evaluate(value) for node in returns for value in children(node)))

    def _string(self, node: Node) -> Texts:
        pieces: list[Texts] = []
        for item in node.named_children:
            if item.type == "string_content":
                pieces.append([(unescaped(item),)])
            elif item.type == "interpolation":
                expression = child(item, "expression")
                marks = {part.type for part in item.children}
                if "=" in marks:
                    pieces.append([(text(item)[1 : text(item).rindex("=") + 1],)])
                if marks & {"=", "type_conversion", "format_specifier"}:
                    pieces.append([(texts.hole_for(text(expression)),)])
                else:
                    pieces.append(self.value(expression))
        return chain(*pieces)

    def _concatenated(self, node: Node) -> Texts:
        return chain(*map(self.evaluate, children(node)))

    def _inner(self, node: Node) -> Texts | None:
        return self.evaluate(children(node)[-1]) if children(node) else None

    def _choice(self, node: Node) -> Texts:
        items = children(node)
        if node.type == "boolean_operator" and text(child(node, "operator")) == "and":
            return either([()], self.evaluate(items[-1]))
        return either(self.evaluate(items[0]), self.evaluate(items[-1]))

    def _operator(self, node: Node) -> Texts | None:
        left, right = child(node, "left"), child(node, "right")
        operator = text(child(node, "operator"))
        if operator == "+":
            sides = [self.evaluate(left), self.evaluate(right)]
            unknown = all(not texts.literal(t) and len(t) == 1 for side in sides for t in side)
            if unknown and not any(map(texts.parameters_in, sides)):
                return None
            # A choice between a few letters, such as a plural's "s", is a value.
            return chain(
                *(
                    texts.as_value(side, text(part))
                    if len(side) > 1 and not any(map(texts.is_list, side))
                    else side
                    for side, part in zip(sides, (left, right), strict=True)
                )
            )
        if operator != "%":
            return None
        values = children(right) if right.type == "tuple" else [right]
        given: dict[str | int, Node] = dict(enumerate(values))
        return texts.printf(self.evaluate(left), self.format_arguments(given))

    def _list(self, node: Node) -> Texts:
        marked = [piece for item in children(node) for piece in ([(ITEM,)], self.evaluate(item))]
        return chain(*marked)  # type: ignore[arg-type]

    def _comprehension(self, node: Node) -> Texts:
        items = [t for t in self.evaluate(child(node, "body")) if texts.letters(t) >= PHRASE]
        return either(
            [(ITEM, texts.hole_for(text(node)))],
            chain([(ITEM,)], items, [(MORE,)]) if items else [],
        )

    def _lambda(self, node: Node) -> Texts | None:
        """Evaluate a lazy message, as in `check(lambda: f"…")`."""
        return None if self.module.parameters(node) else self.returned(node)

    def _name(self, node: Node) -> Texts | None:
        name = text(node)
        if name not in self.variables:
            self.variables[name] = Variable(name, self.evaluate, lambda f: self._on_entry(f, name))
        variable = self.variables[name]
        found = variable.before(node)
        return self._constant(node) if found is variable.unknown else found

    def _on_entry(self, function: Node, name: str) -> Texts | None:
        if name not in self.module.parameters(function):
            return None
        if given := self.bound.get(function.id, {}).get(name):
            return given[0].evaluate(given[1])
        return [(Parameter(name, owner=function.id),)]

    def _constant(self, node: Node) -> Texts | None:
        """Evaluate a name that a module or a class assigns."""
        found = self.package.resolve(self.module, node)
        if not found or found.node.type != "assignment" or self.depth > MOST_CALL_DEPTH:
            return None
        if any(up.type in FUNCTIONS for up in ancestors(found.node)):
            return None
        scope = Scope(self.package, found.module, depth=self.depth + 1)
        return scope.evaluate(child(found.node, "right")) or None

    def _attribute(self, node: Node) -> Texts | None:
        if given := self.bound.get(0, {}).get(text(node)):
            return given[0].evaluate(given[1])
        return self._constant(node)

    def _subscript(self, node: Node) -> Texts | None:
        whole, index = child(node, "value"), child(node, "subscript")
        if index.type == "slice":
            start, _, stop = text(index).partition(":")
            found = self.evaluate(whole)
            if start.isdigit() and not stop and whole.type in STRINGS:
                return texts.each_literal(found, lambda t: t[int(start) :])
            if start or not stop.removeprefix("-").isdigit() or any(map(texts.is_list, found)):
                return None
            return texts.each_literal(
                found, lambda t: t if "\0" in t[int(stop) :] else t[: int(stop)]
            )
        table = self._assigned_node(whole)
        if not table or table[1].type != "dictionary":
            return None
        pairs = [pair for pair in children(table[1]) if pair.type == "pair"]
        chosen = [pair for pair in pairs if text(child(pair, "key")) == text(index)] or pairs
        return either(*(table[0].evaluate(child(pair, "value")) for pair in chosen)) or None

    def _assigned_node(self, name: Node) -> tuple["Scope", Node] | None:
        found = self.package.resolve(self.module, name)
        if not found or found.node.type != "assignment":
            return None
        elsewhere = Scope(self.package, found.module, depth=self.depth + 1)
        scope = self if found.module is self.module else elsewhere
        value = child(found.node, "right")
        while value.type == "parenthesized_expression" and children(value):
            value = children(value)[-1]
        return scope, value

    def _call(self, node: Node) -> Texts | None:
        callee, given = child(node, "function"), arguments(node)
        name = text(callee.child_by_field_name("attribute") or callee)
        if name in RESHAPERS and 0 in given:
            found = self.evaluate(given[0])
            is_list = any(map(texts.is_list, found))
            return None if is_list else texts.each_literal(found, RESHAPERS[name])
        if not given and callee.type == "identifier" and LAZY_MESSAGE.search(name):
            made = self.evaluate(callee)
            if texts.parameters_in(made) or any(map(texts.letters, made)):
                return made
        if function := self.package.resolve(self.module, callee):
            if function.node.type in FUNCTIONS:
                return self._helper(function, node)
            bound = self._assigned_node(callee)
            if bound and text(bound[1].child_by_field_name("attribute")) == "format":
                formats = bound[0].evaluate(child(bound[1], "object"))
                return texts.brace_format(formats, self.format_arguments(given))
        is_method = callee.type == "attribute"
        return self._method(name, child(callee, "object"), given) if is_method else None

    def _helper(self, function: Definition, call: Node) -> Texts | None:
        if self.depth >= MOST_CALL_DEPTH or function.node.id in self.bound:
            return None
        if not function.module.may_return_text(function.node):
            return None
        found = self.called(function, call).returned(function.node)
        return found if any(texts.word_count(t) > 1 for t in found) else None

    def _method(self, name: str, owner: Node, given: Mapping[str | int, Node]) -> Texts | None:
        if name in ("format", "format_map"):
            values = self.format_arguments(given if name == "format" else {})
            return texts.brace_format(self.evaluate(owner), values)
        if name == "join" and 0 in given and owner.type == "string":
            lists = self.evaluate(given[0])
            if any(map(texts.letters, lists)):
                return texts.joined(texts.literal(self.evaluate(owner)[0]), lists)
        if name in STRING_METHODS and all(node.type == "string" for node in given.values()):
            constants = [texts.literal(self.evaluate(node)[0]) for node in given.values()]
            found = self.evaluate(owner)
            with suppress(TypeError):  # Not a string's method after all.
                return texts.each_literal(found, lambda t: getattr(t, name)(*constants))
        return None


READERS: dict[str, Callable[[Scope, Node], Texts | None]] = {
    "string": Scope._string,
    "concatenated_string": Scope._concatenated,
    "parenthesized_expression": Scope._inner,
    "named_expression": Scope._inner,
    "conditional_expression": Scope._choice,
    "boolean_operator": Scope._choice,
    "binary_operator": Scope._operator,
    "list": Scope._list,
    "tuple": Scope._list,
    "list_comprehension": Scope._comprehension,
    "generator_expression": Scope._comprehension,
    "lambda": Scope._lambda,
    "identifier": Scope._name,
    "attribute": Scope._attribute,
    "subscript": Scope._subscript,
    "call": Scope._call,
    "none": lambda scope, node: [],
}
