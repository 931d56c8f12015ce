"""Messages that are written in one place, and raised by code that cannot be followed from there."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import product

from tree_sitter import Node

from errdex.harvest import texts
from errdex.harvest.emitter import Emitter
from errdex.harvest.evaluate import Scope
from errdex.harvest.package import Package, SourceModule, enclosing_function
from errdex.harvest.python_syntax import arguments
from errdex.harvest.syntax import child, descendants, text
from errdex.harvest.texts import Texts

CHECK_NAME = re.compile(r"_*(error|raise|fail)_(if|unless)(_not)?")

TABLE = re.compile(
    rb"\bclass (\w*(?:result|status|failure|message|error_?code)s?)\b", re.IGNORECASE
)
FEWEST_IN_A_TABLE, FEWEST_WORDS = 2, 3


def keyword_messages(package: Package, keywords: Sequence[str]) -> Iterator[Emitter]:
    """Yield the keyword arguments that hold a message, or its pieces, for raising later."""

    def read(value: Node, scope: Scope) -> Texts:
        return texts.joined("", scope.evaluate(value))

    for module, keyword in product(package.modules.values(), keywords):
        for found in re.finditer(re.escape(keyword).encode(), module.source):
            argument = module.at(*found.span()).parent or module.root
            if argument.type == "keyword_argument" and text(child(argument, "name")) == keyword:
                value = child(argument, "value")
                yield Emitter(module, argument, None, "error", partial(read, value))


def checked_messages(package: Package, classes: Mapping[str, str]) -> Iterator[Emitter]:
    """Yield calls such as `error_if(x, x < 0, "…")`, known by their name or listed in `classes`."""

    def read(call: Node, scope: Scope) -> Texts:
        given = arguments(call)
        if named := given.get("msg") or given.get("message"):
            return scope.evaluate(named)
        said = [scope.evaluate(node) for key, node in given.items() if isinstance(key, int)]
        worded = (each for each in reversed(said) if any(texts.word_count(t) > 1 for t in each))
        return next(worded, said[-1] if said else [])

    for name in package.calls:
        if name in classes or CHECK_NAME.fullmatch(name):
            for module, callee, call in package.calls_of(name):
                if callee.parent == call:
                    yield Emitter(module, call, classes.get(name), "error", partial(read, call))


def message_tables(package: Package) -> Iterator[str]:
    """Yield the names of the classes, such as `RESULTS`, that are called so and whose constants are sentences."""
    for module in package.modules.values():
        for found in TABLE.finditer(module.source):
            holder = module.at(*found.span(1)).parent
            if holder and holder.type == "class_definition":
                said = (Scope(package, module).evaluate(v) for _, v in _constants(module, holder))
                worded = sum(
                    any(texts.word_count(t) >= FEWEST_WORDS for t in each) for each in said
                )
                yield from [found[1].decode()] * (worded >= FEWEST_IN_A_TABLE)


def _constants(module: SourceModule, holder: Node) -> Iterator[tuple[Node, Node]]:
    """Yield each assignment in a class's body with its value, unless that is the empty text."""
    for node, *_ in module.bound_in(holder).values():
        value = node.child_by_field_name("right")
        if value and text(value).strip("\"'"):
            yield node, value


def held_messages(package: Package, classes: Mapping[str, str | None]) -> Iterator[Emitter]:
    """Yield the constants of the classes, and the results of the functions, that `classes` lists."""
    for module, name in product(package.modules.values(), classes):
        heading = rb"\b(?:class|def) (%b)\b" % re.escape(name).encode()
        for found in re.finditer(heading, module.source):
            holder = module.at(*found.span(1)).parent
            if holder and holder.type == "function_definition":
                returned = partial(Scope.returned, function=holder)
                yield Emitter(module, holder, classes[name], "error", returned)
            elif holder and holder.type == "class_definition":
                for node, value in _constants(module, holder):
                    read = partial(Scope.evaluate, node=value)
                    yield Emitter(module, node, classes[name], "error", read)


def collected_texts(scope: Scope, statement: Node) -> Texts:
    """Return what a function appends to the list in a `raise E(" ".join(errors))`."""
    joined = re.search(r"""["']\.join\((\w+)\)""", text(statement))
    function = enclosing_function(statement)
    if not (joined and function):
        return []
    added = (
        arguments(node).get(0)
        for node in descendants(function)
        if node.type == "call" and text(child(node, "function")) == f"{joined[1]}.append"
    )
    said = texts.either(*(scope.evaluate(node) for node in added if node))
    return [t for t in said if texts.letters(t) >= texts.PHRASE // 2]
