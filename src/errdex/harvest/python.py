"""The places where a Python package raises, warns, logs or asserts, and what it says there."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from tree_sitter import Node

from errdex.harvest import stored, texts
from errdex.harvest.conditions import python_conditions, python_exits
from errdex.harvest.emitter import Emitter
from errdex.harvest.evaluate import Scope
from errdex.harvest.exceptions import class_docstring, exception_texts
from errdex.harvest.package import (
    EXCEPTION_NAME,
    FUNCTIONS,
    Definition,
    Package,
    SourceModule,
    enclosing_function,
    qualified_name,
)
from errdex.harvest.python_syntax import arguments
from errdex.harvest.site import Findings, Place, Site, Unread
from errdex.harvest.syntax import ancestors, child, children, first_line, last_line, one_line, text
from errdex.harvest.texts import Texts

KEYWORD = re.compile(rb"(?:raise|assert)\b")
LOGGER = re.compile(r"(^|[._])(log|logger|logging|getLogger\(.*\))$", re.IGNORECASE)
LOG_SEVERITY = {
    "warn": "warning",
    "warning": "warning",
    "error": "error",
    "exception": "error",
    "critical": "error",
    "fatal": "error",
}
NAMES_A_CAUSE = re.compile(
    r"\b(must|cannot|can't|should|not|no|expect\w*|requires?|only|invalid|unsupported|unknown"
    r"|unexpected|missing|mismatch\w*|fail\w*|needs?|too|deprecated|incompatible|inconsistent"
    r"|different|got|unable|illegal|exceeds?|already|but|out of|empty|negative)\b|n't\b",
    re.IGNORECASE,
)
TEXT_ARGUMENT = re.compile(
    r"""["'].* |msg|message|text|err|reason|detail|hint|wh(at|y)|desc|problem|cause|expla|note""",
    re.IGNORECASE,
)
MOST_CALLER_DEPTH = 4
Route = Sequence[tuple[Definition, SourceModule, Node]]
"""The calls that were followed, the outermost first: each helper, and where it is called."""


def harvest_python(
    package: Package,
    message_arguments: Sequence[str] = (),
    checks: Mapping[str, str] | None = None,
    message_holders: Mapping[str, str] | None = None,
) -> Findings:
    sites: list[Site] = []
    unread = [problem for module in package.modules.values() for problem in module.syntax_errors()]
    seen = 0
    # A table's messages are raised by a check, as in `result.error_if(…)`.
    tables = dict.fromkeys(
        stored.message_tables(package), next(iter((checks or {}).values()), None)
    )
    emitters = [
        *_emitters(package),
        *stored.keyword_messages(package, message_arguments),
        *stored.checked_messages(package, checks or {}),
        *stored.held_messages(package, {**tables, **(message_holders or {})}),
    ]
    for emitter in sorted(emitters, key=lambda e: (e.module.path, e.node.start_byte)):
        try:
            said = emitter.read(Scope(package, emitter.module))
            found = list(_sites(package, emitter, said))
            if not found and emitter.node.type == "raise_statement":
                collected = stored.collected_texts(Scope(package, emitter.module), emitter.node)
                if collected:
                    found = [_site(emitter, emitter.module, emitter.node, collected)]
        except RecursionError:
            said, found = [(texts.MORE,)], []
        if not found and emitter.node.type == "assert_statement":
            continue  # It only shows values, as in `assert x > 0, x`.
        seen += 1
        sites += found
        if not found:
            reason = "text not followed" if any(said) else "no message"
            reason += f": {one_line(emitter.node):.100}"
            unread.append(Unread(emitter.module.path, first_line(emitter.node), reason))
    return Findings(tuple(sites), tuple(unread), seen)


def _emitters(package: Package) -> Iterator[Emitter]:
    for module in package.modules.values():
        for found in KEYWORD.finditer(module.source):
            word = module.at(*found.span())
            if word.type in ("raise", "assert") and word.parent:
                yield from _statement(package, module, word.parent)
    for name in package.calls:
        if name in LOG_SEVERITY or EXCEPTION_NAME.fullmatch(name):
            for module, callee, call in package.calls_of(name):
                if callee.parent == call:
                    yield from _call(package, module, name, call)


def _statement(package: Package, module: SourceModule, statement: Node) -> Iterator[Emitter]:
    parts = children(statement)
    if statement.type == "assert_statement":
        if len(parts) > 1:
            read = partial(Scope.evaluate, node=parts[1])
            yield Emitter(module, statement, "AssertionError", "error", read)
        return
    if not parts:
        return
    raised = parts[0]
    while raised.type == "parenthesized_expression" or (
        raised.type == "call" and text(child(raised, "function")).endswith(".with_traceback")
    ):
        is_call = raised.type == "call"
        raised = child(child(raised, "function"), "object") if is_call else children(raised)[-1]
    callee = child(raised, "function") if raised.type == "call" else raised
    target = package.resolve(module, callee)
    helper = target.node if target and target.node.type in FUNCTIONS else None
    if re.search(r"(Error|Exception|Warning)\(", text(helper)):
        return  # A helper that makes the exception is read where it makes it.
    name = text(callee).rpartition(".")[2]
    is_class = bool(re.fullmatch(r"_*[A-Z]\w*[a-z]\w*", name))
    if (
        raised.type == "call"
        and not is_class
        and re.fullmatch(r"""\(f?["']\S* ?\S*["']\)""", text(child(raised, "arguments")))
    ):
        return  # A factory that is given only a name, and is read where it is defined.
    if raised.type == "call" or is_class:  # Anything else raises an exception made elsewhere.
        yield _exception(package, module, statement, raised, name if is_class else None)


def _exception(
    package: Package, module: SourceModule, node: Node, call: Node, name: str | None
) -> Emitter:
    target = package.resolve(module, child(call, "function") if call.type == "call" else call)
    cls = target if target and target.node.type == "class_definition" else None
    severity = "warning" if node == call and name and name.endswith("Warning") else "error"
    docstring = class_docstring(package, cls) if cls else None
    read = partial(exception_texts, cls=cls, call=call)
    return Emitter(module, node, name, severity, read, docstring)


def _call(package: Package, module: SourceModule, name: str, call: Node) -> Iterator[Emitter]:
    """Read a call that warns, logs, or makes an exception that is raised elsewhere."""
    callee, given = child(call, "function"), arguments(call)
    message = given.get(0) or given.get("message") or given.get("msg")
    if name not in LOG_SEVERITY:
        holder = next(
            up for up in ancestors(call) if up.type not in ("parenthesized_expression", "attribute")
        )
        target = package.resolve(module, callee)
        is_raised = holder.type == "raise_statement" and holder.child_by_field_name("cause") != call
        is_ours = not is_raised and ".with_traceback" not in text(holder)
        if is_ours and given and (target is None or package.is_exception(target)):
            yield _exception(package, module, call, call, name)
    elif message is None:
        return
    elif LOGGER.search(text(callee.child_by_field_name("object"))):
        values: dict[str | int, Node] = {
            key - 1: node for key, node in given.items() if isinstance(key, int)
        }
        has_values = len(children(child(call, "arguments"))) > 1

        def read(scope: Scope) -> Texts:
            said = scope.evaluate(message)
            return texts.printf(said, scope.format_arguments(values)) if has_values else said

        yield Emitter(module, call, None, LOG_SEVERITY[name], read)
    elif name == "warn" and not package.resolve(module, callee):
        if message.type == "call" and text(child(message, "function")).endswith("Warning"):
            return
        category = text(given.get(1) or given.get("category")).rpartition(".")[2] or "UserWarning"
        known = category if category[0].isupper() else None
        yield Emitter(module, call, known, "warning", lambda scope: scope.evaluate(message))


def place(module: SourceModule, node: Node) -> Place:
    return Place(module.path, first_line(node), qualified_name(node))


def site_at(
    module: SourceModule, node: Node, said: Texts, error_class: str | None, severity: str
) -> Site:
    return Site(
        place(module, node),
        last_line(node),
        texts.wordings(said),
        error_class,
        severity,
        python_conditions(node),
        module.excerpt(node, enclosing_function(node)),
        exits=python_exits(node),
    )


def _site(emitter: Emitter, module: SourceModule, node: Node, said: Texts) -> Site:
    site = site_at(module, node, said, emitter.error_class, emitter.severity)
    return replace(site, docstring=emitter.docstring) if emitter.docstring else site


def _sites(package: Package, emitter: Emitter, said: Texts) -> Iterator[Site]:
    """Yield the emitter's own site, and one for each caller whose text names a cause of its own."""
    own = _site(emitter, emitter.module, emitter.node, said)
    callers: list[Place] = []
    for module, call, theirs in _caller_texts(package, emitter, said, []):
        if theirs:
            yield replace(_site(emitter, module, call, theirs), via=own.place)
        else:
            callers.append(place(module, call))
    if own.wordings:
        yield replace(own, callers=tuple(dict.fromkeys(callers)))


def _caller_texts(
    package: Package, emitter: Emitter, said: Texts, route: Route
) -> Iterator[tuple[SourceModule, Node, Texts]]:
    """Yield each call that leads to the emitter, with its texts if they are a new message."""
    module, node = route[0][1:] if route else (emitter.module, emitter.node)
    owners = {each.owner for each in texts.parameters_in(said)}
    holder = next((up for up in ancestors(node) if up.id in owners), None)
    if holder is None and not route and _only_checks(function := enclosing_function(node)):
        holder = function
    is_circle = any(holder == helper.node for helper, _, _ in route)
    if holder is None or is_circle or len(route) >= MOST_CALLER_DEPTH:
        return
    helper = Definition(module, holder)
    for caller, call in package.callers(helper):
        longer = [(helper, caller, call), *route]
        passes_text = _passes_text(package, helper, caller, call, said)
        theirs = _read_along(package, emitter, longer) if passes_text else []
        own = [t for t in theirs if _is_own_message(t, said)]
        if own or not route:
            yield caller, call, own
        if theirs and not own:
            yield from _caller_texts(package, emitter, theirs, longer)


def _only_checks(function: Node | None) -> bool:
    """Say whether a function is a helper that exists to refuse things, going by its name."""
    name = text(child(function, "name")) if function else ""
    return bool(re.search(r"check|valid|raise|err|assert|ensure|fail", name))


def _passes_text(
    package: Package, helper: Definition, module: SourceModule, call: Node, said: Texts
) -> bool:
    """Say whether a call gives words, or its own caller's text, to a parameter in the message."""
    wanted = {each.name for each in texts.parameters_in(said)}
    is_bare = max(map(texts.letters, said), default=0) < texts.PHRASE
    bindings = Scope(package, module).called(helper, call).bound[helper.node.id]
    return any(
        texts.word_count(t) > 1 or texts.parameters_in([t])
        for name, (scope, node) in bindings.items()
        # Most arguments are shapes and arrays, and following them all would triple the time.
        if name in wanted and (is_bare or TEXT_ARGUMENT.search(f"{name}={text(node)}"))
        for t in scope.evaluate(node)
    )


def _read_along(package: Package, emitter: Emitter, route: Route) -> Texts:
    scope = Scope(package, route[0][1])
    for helper, _, call in route:
        scope = scope.called(helper, call)
        scope.depth = 1
    return emitter.read(scope)


def _is_own_message(theirs: texts.Text, helper_texts: Texts) -> bool:
    """Say whether a caller's text adds a cause, and not just a name or a place, to the helper's."""
    helper_words = {word for t in helper_texts for word in re.findall(r"[\w']+", texts.literal(t))}
    added = [
        word for word in re.findall(r"[\w']+", texts.literal(theirs)) if word not in helper_words
    ]
    if max(map(texts.letters, helper_texts)) < texts.PHRASE // 2:
        return len(added) > 1
    return len(added) > 1 and bool(NAMES_A_CAUSE.search(" ".join(added)))
