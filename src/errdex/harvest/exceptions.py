"""What an exception's class adds: a message built in `__init__` or `__str__`, and a docstring."""

import inspect
import re
from collections.abc import Iterator

from tree_sitter import Node

from errdex.harvest.evaluate import Given, Scope
from errdex.harvest.package import FUNCTIONS, Definition, Package
from errdex.harvest.python_syntax import STRINGS
from errdex.harvest.site import Docstring
from errdex.harvest.syntax import child, children, descendants, first_line, text
from errdex.harvest.texts import Texts, each_literal, either, letters, literal

MESSAGE_KEYS = (0, 1, "message", "msg")
CLASS_LINK = re.compile(r"\s*(?:[Ss]ee:? )?\(?https?://[^\s\0]+#\0[\0.]*\)?\.?\s*\Z")
"""A closing link whose anchor is computed, as in `(https://…/errors.html#{module}.{name})`."""


def exception_texts(scope: Scope, cls: Definition | None, call: Node) -> Texts:
    """Return what `str()` gives for the exception that `call` makes. `cls` is None outside the package."""
    if cls is None:
        return _message(scope.given(call) if call.type == "call" else {})
    lineage = list(scope.package.lineage(cls))
    attributes: dict[str, tuple[Scope, Node]] = {}
    message: Texts = []
    if call.type == "call":
        message = _initialised(scope, lineage, scope.given(call), attributes)
    if method := next(_methods(lineage, "__str__"), None):
        # `self.x` is bound under the key 0, which is no function's.
        shown = Scope(scope.package, method.module, {0: attributes}, 1).returned(method.node)
        message = shown if any(map(letters, shown)) else message
    return either(each_literal(message, lambda said: CLASS_LINK.sub("", said)))


def _methods(lineage: list[Definition], name: str) -> Iterator[Definition]:
    for owner in lineage:
        for node in owner.module.bound_in(owner.node).get(name, []):
            if node.type == "function_definition":
                yield Definition(owner.module, node)


def _initialised(
    scope: Scope, lineage: list[Definition], given: Given, attributes: dict[str, tuple[Scope, Node]]
) -> Texts:
    """Follow arguments up the chain of `__init__` methods, noting the attributes that they set."""
    for position, owner in enumerate(lineage):
        method = next(_methods([owner], "__init__"), None)
        if method is None:
            continue
        inner = scope.entered(method, given)
        found = []
        for node in descendants(child(method.node, "body"), FUNCTIONS):
            if node.type == "assignment" and text(child(node, "left")).startswith("self."):
                attributes[text(child(node, "left"))] = (inner, child(node, "right"))
            elif node.type == "call" and text(child(node, "function")).endswith(".__init__"):
                base_node = child(child(node, "function"), "object")
                rest, explicit = lineage[position + 1 :], base_node.type != "call"
                if explicit:
                    base = scope.package.resolve(owner.module, base_node)
                    rest = rest[rest.index(base) :] if base in rest else []
                inner.bound = {**inner.bound, 0: dict(attributes)}
                passed = inner.given(node, explicit)
                passed = _with_splats(passed, node, explicit, method, given)
                found.append(_initialised(inner, rest, passed, attributes))
        if found:
            return either(*found)
        break
    return _message(given)


def _with_splats(
    passed: Given, call: Node, skip: int, method: Definition, received: Given
) -> Given:
    """Return a call's arguments, with those that it hands on from `method`'s `*args` and `**kwargs`."""
    names = list(method.module.parameters(method.node))[1:]
    handed_on = dict(passed)
    for position, item in enumerate(children(child(call, "arguments")), -skip):
        if text(item) not in names:
            continue
        for key, value in received.items():
            if item.type == "dictionary_splat" and isinstance(key, str) and key not in names:
                handed_on.setdefault(key, value)
            elif item.type == "list_splat" and isinstance(key, int):
                spare = key - names.index(text(item))
                if spare >= 0:
                    handed_on[position + spare] = value
    return handed_on


def _message(given: Given) -> Texts:
    """Pick the message. Of several arguments, as in `OSError(code, text)`, it is the one with words."""
    messages = [scope.evaluate(node) for key, (scope, node) in given.items() if key in MESSAGE_KEYS]
    with_words = [found for found in messages if any(map(letters, found))]
    return next(iter(with_words or messages), [])


def class_docstring(package: Package, cls: Definition) -> Docstring | None:
    """Return the class's own docstring. An inherited one is about a whole family of errors."""
    first = children(child(cls.node, "body"))[:1]
    if not first or first[0].type != "expression_statement":
        return None
    string = children(first[0])[0]
    if string.type not in STRINGS:
        return None
    said = inspect.cleandoc(literal(Scope(package, cls.module).evaluate(string)[0])).strip()
    name, module = text(child(cls.node, "name")), cls.module
    line = first_line(cls.node)
    return Docstring(name, module.path, line, said, module.copyright) if said else None
