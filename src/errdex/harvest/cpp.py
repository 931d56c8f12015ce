"""The places where C and C++ throw, return an error status, set a Python error or log."""

import codecs
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

import tree_sitter_cpp
from tree_sitter import Language, Node

from errdex.harvest import texts
from errdex.harvest.conditions import cpp_conditions
from errdex.harvest.site import Findings, Place, Site, Unread
from errdex.harvest.syntax import (
    SourceFile,
    ancestors,
    child,
    children,
    descendants,
    first_line,
    last_line,
    one_line,
    text,
)
from errdex.harvest.texts import Texts, chain, either

CPP = Language(tree_sitter_cpp.language())
SUFFIXES = (".c", ".cc", ".cpp", ".cxx", ".cu", ".h", ".hh", ".hpp", ".cuh")
STATUS = re.compile(
    r"(InvalidArgument|Internal|Unimplemented|FailedPrecondition|NotFound|OutOfRange|Unknown"
    r"|ResourceExhausted|AlreadyExists|Unavailable|Aborted|Cancelled|DeadlineExceeded|DataLoss"
    r"|PermissionDenied|Unauthenticated)(Error|StrCat)?|Error|Status|emit\w*Error"
    r"|PyErr_(SetString|Format|WarnEx|WarnFormat)"
)
PRINTF_CALLS = re.compile(r"StrFormat|PyErr_\w*Format|PyUnicode_FromFormat")
WRAPPERS = re.compile(r"c_str|data|str|string|string_view|move|Twine")
STRINGS = ("string_literal", "concatenated_string", "raw_string_literal")
FORMAT_MACRO = re.compile(r"PRI([a-zX])\w+")
MOST_DEPTH = 40


def harvest_cpp(files: Mapping[str, bytes]) -> Findings:
    sites: list[Site] = []
    unread: list[Unread] = []
    seen = 0
    for path, source in files.items():
        file = SourceFile(path, source, CPP)
        unread += file.syntax_errors()
        for node, error_class, severity, said in _emitters(file):
            seen += 1
            if wordings := texts.wordings(said):
                function = _function(node)
                place = Place(path, first_line(node), _function_name(function))
                excerpt = file.excerpt(node, function)
                last, tests = last_line(node), cpp_conditions(node)
                sites.append(Site(place, last, wordings, error_class, severity, tests, excerpt))
            else:
                reason = "text not followed" if said else "no message"
                unread.append(Unread(path, first_line(node), f"{reason}: {one_line(node):.100}"))
    return Findings(tuple(sites), tuple(unread), seen)


def _emitters(file: SourceFile) -> Iterator[tuple[Node, str | None, str, Texts]]:
    done = 0
    for call in descendants(file.root):
        if call.type != "call_expression" or call.start_byte < done or not call.parent:
            continue
        name, given = _callee(call), _arguments(call)
        whole, streamed = _stream(call)
        is_thrown = call.parent.type == "throw_statement"
        if name == "LOG" and given and text(given[0]) in ("WARNING", "ERROR", "FATAL"):
            severity = "warning" if text(given[0]) == "WARNING" else "error"
            yield whole, None, severity, chain(*streamed)
        elif name.startswith("PyErr_") and STATUS.fullmatch(name) and len(given) > 1:
            message = given[2 if name == "PyErr_WarnFormat" else 1 :]
            said = _formatted(message, 0) if "Format" in name else _evaluate(given[1], 0)
            severity = "warning" if "Warn" in name else "error"
            yield call, text(given[0]).removeprefix("PyExc_"), severity, said
        elif is_thrown or (STATUS.fullmatch(name) and (given or streamed)):
            made = None if name.startswith("emit") else text(child(call, "function")).lstrip(":")
            said = _message(name, given)
            said = chain(said or [()], *streamed) if streamed else said
            yield call.parent if is_thrown else whole, made, "error", said
        else:
            continue
        done = whole.end_byte


def _message(name: str, given: list[Node], depth: int = 0) -> Texts:
    """Return the message among the arguments of an exception, a status or a diagnostic."""
    if name in ("Error", "Status") or name.startswith("emit"):
        wordy = (any(map(texts.letters, _evaluate(node, depth))) for node in given)
        given = given[next((n for n, has_words in enumerate(wordy) if has_words), 1) :]
    if not given:
        return []
    first = _evaluate(given[0], depth)
    if any("%" in texts.literal(t) for t in first) and len(given) > 1:
        return _formatted(given, depth)
    return chain(first, *(_value(node, depth) for node in given[1:]))


def _stream(call: Node) -> tuple[Node, list[Texts]]:
    """Return the whole expression `call << a << b`, and the texts that it streams."""
    pieces = []
    while (
        (up := call.parent)
        and text(up.child_by_field_name("operator")) == "<<"
        and child(up, "left") == call
    ):
        pieces.append(_value(child(up, "right"), 0))
        call = up
    return call, pieces


def _callee(call: Node) -> str:
    without_template = re.sub(r"<[^()]*>$", "", text(child(call, "function")))
    return re.split(r"::|\.|->", without_template)[-1].strip()


def _arguments(call: Node) -> list[Node]:
    return children(child(call, "arguments"))


def _value(node: Node, depth: int) -> Texts:
    found = _evaluate(node, depth)
    return found if node.type in (*STRINGS, "char_literal") else texts.as_value(found, text(node))


def _evaluate(node: Node, depth: int) -> Texts:
    found = _read(node, depth + 1) if depth < MOST_DEPTH else None
    return found or [(texts.hole_for(text(node)),)]


def _read(node: Node, depth: int) -> Texts | None:
    parts = children(node)
    if node.type in (*STRINGS, "char_literal"):
        return [(_string(node),)]
    if node.type in ("parenthesized_expression", "argument_list", "initializer_list") and parts:
        return _evaluate(parts[0], depth)
    if node.type == "conditional_expression":
        return either(_evaluate(parts[-2], depth), _evaluate(parts[-1], depth))
    if node.type == "binary_expression" and text(child(node, "operator")) == "+":
        sides = [_evaluate(parts[0], depth), *(_value(part, depth) for part in parts[1:])]
        return chain(*sides) if any(texts.literal(t) for side in sides for t in side) else None
    if node.type == "identifier":
        return _variable(node, depth)
    return _call(node, depth) if node.type == "call_expression" else None


def _string(node: Node) -> str:
    if node.type == "identifier":
        macro = FORMAT_MACRO.fullmatch(text(node))
        return macro[1] if macro else ""
    if node.type == "escape_sequence":
        with suppress(UnicodeError, DeprecationWarning):
            return codecs.decode(text(node), "unicode_escape").encode().decode()
    if children(node) or node.type in STRINGS:
        return "".join(map(_string, children(node)))
    return "" if node.type == "raw_string_delimiter" else text(node)


def _call(call: Node, depth: int) -> Texts | None:
    name, given = _callee(call), _arguments(call)
    owner = child(call, "function").child_by_field_name("argument")
    if name == "StrCat":
        return chain(*(_value(node, depth) for node in given))
    if PRINTF_CALLS.fullmatch(name) and given:
        return _formatted(given, depth)
    if name in ("format", "formatv", "Substitute") and (owner or given):
        formats, values = (owner, given) if owner else (given[0], given[1:])
        found = _evaluate(formats, depth)
        if name == "Substitute":
            found = texts.each_literal(found, lambda t: re.sub(r"\$(\d)", r"{\1}", t))
        return texts.brace_format(found, _argument(values, depth))
    if STATUS.fullmatch(name):
        return _message(name, given, depth)
    inner = owner or (given[0] if given else None)
    return _evaluate(inner, depth) if inner and WRAPPERS.fullmatch(name) else None


def _formatted(given: list[Node], depth: int) -> Texts:
    return texts.printf(_evaluate(given[0], depth), _argument(given[1:], depth)) if given else []


def _argument(values: list[Node], depth: int) -> texts.Argument:
    return lambda key: (
        _value(values[key], depth)
        if isinstance(key, int) and key < len(values)
        else [(texts.MORE,)]
    )


def _variable(name: Node, depth: int) -> Texts | None:
    """Evaluate a variable that an enclosing block declared, with whatever was added to it."""
    wanted = text(name)
    for block in ancestors(name):
        found: Texts | None = None
        for statement in children(block):
            if statement.end_byte > name.start_byte:
                break
            if wanted not in text(statement):
                continue
            if statement.type == "declaration":
                for item in statement.children_by_field_name("declarator"):
                    if re.match(rf"[*&\s]*(const\s+)?{wanted}\b", text(item)):
                        value = item.child_by_field_name("value")
                        found = _evaluate(value, depth) if value else [()]
            elif found is not None and statement.type.endswith("_statement"):
                found = _changed(found, wanted, statement, depth)
        if found is not None:
            return found if any(map(texts.letters, found)) else None
    return None


def _changed(found: Texts, name: str, statement: Node, depth: int) -> Texts:
    """Return a string's texts after a statement that may assign or append to it."""
    is_certain = statement.type == "expression_statement"
    for node in descendants(statement):
        if node.type == "assignment_expression" and text(child(node, "left")) == name:
            start: Texts = found if text(child(node, "operator")) == "+=" else [()]
            changed = chain(start, _evaluate(child(node, "right"), depth))
        elif node.type == "call_expression" and re.match(
            rf"[\w:]*StrAppend\w*\(\s*&{name}\b", text(node)
        ):
            added = _arguments(node)[1:]
            if "Format" in _callee(node):
                changed = chain(found, _formatted(added, depth))
            else:
                changed = chain(found, *(_value(each, depth) for each in added))
        elif node.type == "identifier" and text(node) == name and (streamed := _stream(node)[1]):
            changed = chain(found, *streamed)
        else:
            continue
        found = changed if is_certain else either(found, changed)
    return found


def _function(node: Node) -> Node | None:
    """Return the function around a node. A macro that is followed by a block only looks like one."""
    functions = (up for up in ancestors(node) if up.type == "function_definition")
    return next((each for each in functions if not _function_name(each).isupper()), None)


def _function_name(function: Node | None) -> str:
    declared = text(function and function.child_by_field_name("declarator"))
    return "".join(declared.split("(")[0].split()).lstrip("*&")
