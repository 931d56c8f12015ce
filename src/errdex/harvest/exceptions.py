"""The message of an exception whose class builds it in `__init__` or `__str__`."""

from tree_sitter import Node

from errdex.harvest.evaluate import Scope
from errdex.harvest.names import FUNCTIONS, Definition, arguments
from errdex.harvest.syntax import child, descendants, text
from errdex.harvest.texts import Texts, either, letters


def exception_texts(scope: Scope, cls: Definition | None, call: Node) -> Texts:
    """What `str()` gives for the exception that `call` makes. `cls` is None outside the package."""
    lineage = list(scope.package.lineage(cls)) if cls else []
    attributes: dict[str, tuple[Scope, Node]] = {}
    message = _initialised(scope, lineage, call, 0, attributes)
    for owner in lineage:
        for method in owner.module.bound_in(owner.node).get("__str__", []):
            if method.type == "function_definition":
                # `self.x` is bound under the key 0, which is no function's.
                shown = Scope(scope.package, owner.module, {0: attributes}, 1).returned(method)
                return shown if any(map(letters, shown)) else message
    return message


def _initialised(
    scope: Scope,
    lineage: list[Definition],
    call: Node,
    skip: int,
    attributes: dict[str, tuple[Scope, Node]],
) -> Texts:
    """Follow a call up the chain of `__init__` methods, noting the attributes that they set."""
    given = arguments(call) if call.type == "call" else {}
    for position, owner in enumerate(lineage):
        method = next(iter(owner.module.bound_in(owner.node).get("__init__", [])), None)
        if method is None or method.type != "function_definition" or call.type != "call":
            continue
        inner = scope.called(Definition(owner.module, method), call, skip)
        found = []
        for node in descendants(child(method, "body"), FUNCTIONS):
            if node.type == "assignment" and text(child(node, "left")).startswith("self."):
                attributes[text(child(node, "left"))] = (inner, child(node, "right"))
            elif node.type == "call" and text(child(node, "function")).endswith(".__init__"):
                base_node = child(child(node, "function"), "object")
                rest, explicit = lineage[position + 1 :], base_node.type != "call"
                if explicit:
                    base = scope.package.resolve(owner.module, base_node)
                    rest = rest[rest.index(base) :] if base in rest else []
                inner.bound = {**inner.bound, 0: dict(attributes)}
                found.append(_initialised(inner, rest, node, explicit, attributes))
        if found:
            return either(*found)
        break
    # With several arguments, as in `OSError(code, text)`, the message is the one with words.
    messages = [
        scope.evaluate(node)
        for key, node in given.items()
        if key in (skip, skip + 1, "message", "msg")
    ]
    return next(
        (found for found in messages if any(map(letters, found))), messages[0] if messages else []
    )
