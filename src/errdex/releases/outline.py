"""What one Python file binds at its top level, as far as that shows without running it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from tree_sitter import Node

from errdex.harvest.python_syntax import (
    IMPORTS,
    Import,
    arguments,
    deprecation,
    dotted,
    imports,
    parameters,
    parse,
    string,
    strings,
    targets,
)
from errdex.harvest.syntax import child, children, descendants, text

ANY_KEYWORD = "**"
DEFINITIONS = ("function_definition", "class_definition", "decorated_definition")
NEVER_TRUE = re.compile(r"(\w+\.)?_?TYPE_CHECKING|False|0|__name__ == .__main__.")
ALWAYS_TRUE = re.compile(r"not (\w+\.)?_?TYPE_CHECKING|True")
WRITES_GLOBALS = re.compile(
    rb"globals\(\)(\[[^\]\n]+\] *=[^=]|\.update)|[(,=] *globals\(\) *[),\r\n]|sys\.modules\[__name__\]"
)
"""This finds code that sets a global by name, or hands them all on, as protobuf's modules do."""
REMOVAL = re.compile(r"(?i)deprecat|removed|no longer")
WRAPPER = re.compile(r"_deprecated_")
"""This prefix marks the private name of a function that is offered with a warning."""
DEPRECATION = re.compile(r"(?i)deprecat|FutureWarning")


@dataclass(frozen=True)
class Binding:
    imported: Import | None = None
    alias_of: str | None = None
    """A dotted name, in terms of this file's other names."""
    parameters: tuple[str, ...] | None = None
    """The parameters that can be given by keyword."""
    warning: str | None = None
    """The deprecation warning that using the name gives. It is empty if the words are not known."""
    refusal: str | None = None
    """The words that the name always raises, if it is the stub of a removed function."""


@dataclass
class Outline:
    bindings: dict[str, Binding] = field(default_factory=dict)
    deleted: set[str] = field(default_factory=set)
    stars: list[str] = field(default_factory=list)
    exported: list[str] | None = None
    """`__all__`, if it is written out."""
    served: dict[str, Binding] = field(default_factory=dict)
    """What the module's `__getattr__` gives."""
    refused: dict[str, str] = field(default_factory=dict)
    """The names for which `__getattr__` raises an error of its own, each with the message."""
    borrows: list[str] = field(default_factory=list)
    """Modules whose deprecation table is part of this one's, as this file calls them."""
    is_dynamic: bool = False
    """Whether the module may have names that are not listed."""
    warning: str | None = None
    failure: str | None = None
    """`warning` and `failure` are what importing the module always warns of, or raises."""


@lru_cache(maxsize=4000)  # Most files are the same in the next release.
def outline(source: bytes, package: str, tables: tuple[str, ...]) -> Outline:
    """Read a file's names. A leading dot stands for `package`; `tables` are deprecation tables."""
    reader = _OutlineReader(package, tables)
    reader.block(parse(source), is_certain=True)
    result = reader.result
    if "__getattr__" not in result.bindings:
        result.served, result.refused = {}, {}
    result.is_dynamic |= bool(WRITES_GLOBALS.search(source))
    return result


class _OutlineReader:
    def __init__(self, package: str, tables: tuple[str, ...]) -> None:
        self.package, self.tables = package, tables
        self.result = Outline()
        self.constants: dict[str, str] = {}

    def bind(self, name: str, binding: Binding) -> None:
        if binding.alias_of != name:
            self.result.bindings[name] = binding
        self.result.deleted.discard(name)

    def block(self, block: Node, *, is_certain: bool) -> None:
        for node in children(block):
            if node.type in IMPORTS:
                for imported, _ in imports(node, self.package):
                    self.add_import(imported)
            elif node.type in DEFINITIONS:
                self.definition(node)
            elif node.type == "expression_statement":
                self.expression(children(node)[0], is_certain=is_certain)
            elif node.type == "type_alias_statement":
                self.bind(text(children(node)[0]).partition("[")[0], Binding())
            elif node.type == "delete_statement":
                self.result.deleted.update(targets(children(node)[0]))
            elif node.type == "raise_statement" and is_certain:
                self.result.failure = _message(node, self.constants)
            elif node.type == "if_statement":
                branches = list(_possible_branches(node))
                is_decided = len(branches) == 1 and NEVER_TRUE.fullmatch(_condition(node))
                for branch in branches:
                    self.block(branch, is_certain=is_certain and bool(is_decided))
            elif node.type in ("try_statement", "with_statement", "for_statement"):
                self.compound(node)

    def add_import(self, imported: Import) -> None:
        if imported.name == "*":
            self.result.stars.append(imported.module)
        else:
            is_wrapper = imported.binds[0] != "_" and WRAPPER.match(imported.name or "")
            self.bind(imported.binds, Binding(imported, warning="" if is_wrapper else None))

    def compound(self, node: Node) -> None:
        if node.type == "for_statement":
            for name in targets(child(node, "left")):
                self.bind(name, Binding())
        # Handlers come first, so that what the body binds wins over its fallback.
        for part in sorted(children(node), key=lambda part: part.type != "except_clause"):
            for body in (part, *children(part)):
                if body.type == "block":
                    self.block(body, is_certain=False)

    def definition(self, node: Node) -> None:
        defined = undecorated(node)
        name = text(child(defined, "name"))
        self.bind(name, _defined(node, self.constants))
        if name == "__getattr__":
            self.result.is_dynamic |= not _only_compares(child(defined, "body"))
            self.result.served |= _compared_names(defined, self.constants)

    def expression(self, node: Node, *, is_certain: bool) -> None:
        if node.type == "assignment":
            self.assignment(node)
        elif text(node).startswith("__all__"):
            added = arguments(node).get(0) if node.type == "call" else node.children[-1]
            items = [one] if (one := string(added, {})) else strings(added)
            known = self.result.exported
            self.result.exported = None if known is None or items is None else known + items
        elif is_certain and (warning := _warning(node, self.constants)) is not None:
            self.result.warning = warning
        elif node.type == "call" and text(node).partition(".update(")[0] in self.tables:
            self.table(arguments(node).get(0, node))

    def assignment(self, node: Node) -> None:
        lefts, value = [child(node, "left")], node.child_by_field_name("right")
        while value and value.type == "assignment":
            lefts.append(child(value, "left"))
            value = value.child_by_field_name("right")
        if value is None:
            return
        for left in lefts:
            if left.type == "subscript" and text(child(left, "value")) in self.tables:
                self.entry(child(left, "subscript"), value)
            elif left.type == "subscript" and text(child(left, "value")).endswith("sys.modules"):
                key = child(left, "subscript")  # It may put another module in its own place.
                self.result.is_dynamic |= text(key).strip("'\"") in ("__name__", self.package)
            for name in targets(left):
                is_whole = left.type == "identifier"
                if not (is_whole and self.only_wraps(name, value)):
                    self.bind(name, _assigned(value) if is_whole else Binding())
                if name == "__all__":
                    self.result.exported = strings(value) if is_whole else None
                elif name == "__getattr__":
                    self.module_getattr(value)
                elif name in self.tables:
                    self.table(value)
                elif is_whole and (constant := string(value, self.constants)) is not None:
                    self.constants[name] = constant

    def only_wraps(self, name: str, value: Node) -> bool:
        """Say whether `name = value` decorates a function of this file, as `f = traced(f)` does."""
        wrapped = arguments(value).get(0) if value.type == "call" else None
        is_function = self.result.bindings.get(name, Binding()).parameters is not None
        return is_function and dotted(wrapped) == name and _assigned(value).warning is None

    def module_getattr(self, value: Node) -> None:
        """Read an assigned `__getattr__`. Only a table's and a lazy loader's are known in full."""
        given = list(arguments(value).values()) if value.type == "call" else []
        if len(given) == 2 and ".attach(" in text(value) and (lazy := strings(given[1])):
            self.result.served |= dict.fromkeys(lazy, Binding())
        elif not any(text(each) in self.tables for each in given):
            self.result.is_dynamic = True

    def table(self, value: Node) -> None:
        for pair in children(value) if value.type == "dictionary" else [value]:
            if pair.type == "pair":
                self.entry(child(pair, "key"), child(pair, "value"))
            elif pair.type == "dictionary_splat":
                self.table(children(pair)[0])
            elif (lender := (dotted(pair) or "").rpartition("."))[2] in self.tables:
                self.result.borrows.append(lender[0])
            elif not self.comprehension(pair):
                self.result.is_dynamic = True

    def comprehension(self, node: Node) -> bool:
        """Read `{name: (…) for name in ["a", "b"]}`, and say whether it was of that form."""
        parts = children(node)
        if node.type != "dictionary_comprehension" or len(parts) != 2:
            return False
        names = strings(child(parts[1], "right"))
        for name in names or ():
            self.constants[text(child(parts[1], "left"))] = name
            self.entry(child(parts[0], "key"), child(parts[0], "value"))
        return names is not None

    def entry(self, key: Node, value: Node) -> None:
        name, entry = string(key, self.constants), deprecation(value)
        if name is None or entry is None:
            self.result.is_dynamic = True
            return
        hint, replacement = string(entry[0], self.constants) or "", entry[1]
        if replacement:
            self.result.served[name] = Binding(alias_of=dotted(replacement), warning=hint)
        else:
            self.result.refused[name] = hint


def _condition(branch: Node) -> str:
    return text(branch.child_by_field_name("condition"))


def _possible_branches(statement: Node) -> Iterator[Node]:
    for branch in (statement, *statement.children_by_field_name("alternative")):
        if not NEVER_TRUE.fullmatch(_condition(branch)):
            yield branch.child_by_field_name("consequence") or child(branch, "body")
        if ALWAYS_TRUE.fullmatch(_condition(branch)):
            return


def _assigned(value: Node) -> Binding:
    """Bind to another name's value, perhaps through a call such as `deprecated(function)`."""
    called = dotted(value.child_by_field_name("function")) or ""
    if re.search(r"(^|\.)_?deprecated?$|deprecated_function_alias$", called):
        return Binding(alias_of=dotted(arguments(value).get(0)), warning="")
    return Binding(alias_of=dotted(value))


def _defined(node: Node, constants: Mapping[str, str]) -> Binding:
    """Describe a function, or a class by its own constructor."""
    defined = undecorated(node)
    statements = children(child(defined, "body"))
    if defined.type == "class_definition":
        methods = {text(undecorated(s).child_by_field_name("name")): s for s in statements}
        constructor = methods.get("__init__") or methods.get("__new__")
        made = _defined(constructor, constants) if constructor else Binding()
        keywords = made.parameters and tuple(n for n in made.parameters if n not in ("self", "cls"))
        binding = replace(made, parameters=keywords)
    else:
        calls = (children(s)[0] for s in statements if s.type == "expression_statement")
        warned = (w for call in calls if (w := _warning(call, constants)) is not None)
        refusal = _refusal(statements, constants) if defined == node else None
        binding = Binding(
            parameters=_keywords(defined), warning=next(warned, None), refusal=refusal
        )
    for decorator in children(node):
        if decorator.type == "decorator" and re.match(r"@[\w.]*\bdeprecated\b", text(decorator)):
            return replace(binding, warning=_message(decorator, constants))
    return binding


def _refusal(statements: list[Node], constants: Mapping[str, str]) -> str | None:
    acting = [each for each in statements if [n.type for n in children(each)] != ["string"]]
    if [each.type for each in acting] != ["raise_statement"] or not REMOVAL.search(text(acting[0])):
        return None
    return _message(acting[0], constants)


def _keywords(function: Node) -> tuple[str, ...]:
    names = (
        ANY_KEYWORD if n.startswith("**") else n for n in parameters(function, by_keyword=True)
    )
    return tuple(name for name in names if name == ANY_KEYWORD or name.isidentifier())


def undecorated(definition: Node) -> Node:
    return definition.child_by_field_name("definition") or definition


def _warning(node: Node, constants: Mapping[str, str]) -> str | None:
    """Return the words of a call that warns of deprecation."""
    is_warning = node.type == "call" and re.search(r"(^|\.)warn$", text(child(node, "function")))
    return _message(node, constants) if is_warning and DEPRECATION.search(text(node)) else None


def _message(node: Node, constants: Mapping[str, str]) -> str:
    """Return the first argument with known text, from the first call in `node`."""
    call = next((each for each in (node, *descendants(node)) if each.type == "call"), None)
    given = arguments(call).values() if call else ()
    return next(filter(None, (string(each, constants) for each in given)), "")


def _only_compares(body: Node) -> bool:
    """Say whether a `__getattr__` raises for every name that it does not compare with literals."""
    for statement in children(body):
        if statement.type == "if_statement":
            for branch in (statement, *statement.children_by_field_name("alternative")):
                test = branch.child_by_field_name("condition")
                if not (_compared(test) if test else _only_compares(child(branch, "body"))):
                    return False
        elif statement.type not in ("raise_statement", "expression_statement", *IMPORTS):
            return False
    return True


def _compared(test: Node) -> list[str]:
    """Return the strings in `name == "a"` or `name in ("a", "b")`."""
    if test.type != "comparison_operator" or not re.match(r"\w+ (==|in) ", text(test)):
        return []
    right = children(test)[-1]
    return [one] if (one := string(right, {})) else strings(right) or []


def _compared_names(function: Node, constants: Mapping[str, str]) -> dict[str, Binding]:
    """Return the names for which a hand-written `__getattr__` has a branch that does not raise."""
    served: dict[str, Binding] = {}
    for branch in descendants(function):
        test = branch.child_by_field_name("condition")
        body = branch.child_by_field_name("consequence")
        if test and body and children(body)[-1].type != "raise_statement":
            warned = (w for n in descendants(body) if (w := _warning(n, constants)) is not None)
            served |= dict.fromkeys(_compared(test), Binding(warning=next(warned, None)))
    return served
