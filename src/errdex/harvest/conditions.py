"""The tests that lead to a statement, written as they would be in the source's language."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from tree_sitter import Node

from errdex.harvest.syntax import ancestors, child, children, condensed, one_line

MOST_CONDITIONS = 3
MOST_BRANCHES = 4
NO_CASE = ": none of "
"""This separates the subject of a catch-all case from the cases that came before it."""
CAPTURES = re.compile(r"case \(?[a-z_]\w*(, [a-z_]\w*)*\)?")
LOOPS = ("for_statement", "while_statement")
OPPOSITES = {"==": "!=", "!=": "==", "is": "is not", "is not": "is", "in": "not in", "not in": "in"}


def python_conditions(node: Node) -> tuple[str, ...]:
    found: list[str] = []
    for inner in (node, *ancestors(node)):
        if inner.type == "function_definition":
            break
        found += _python_tests(inner)
    return tuple(reversed(found[:MOST_CONDITIONS]))


def _python_tests(node: Node) -> Iterator[str]:
    holder = node.parent
    if node.type == "assert_statement":
        if (test := one_line(children(node)[0])) not in ("False", "0"):
            yield _python_negation(children(node)[0], test)
    elif node.type != "block" or holder is None:
        return
    elif holder.type in ("if_statement", "elif_clause"):
        yield one_line(child(holder, "condition"))
    elif holder.type == "except_clause":
        caught = children(holder)[:-1]
        yield f"except {one_line(caught[0]).split(' as ')[0]}" if caught else "except"
    elif holder.type == "case_clause" and holder.parent and holder.parent.parent:
        yield _case(holder.parent.parent, holder)
    elif holder.type == "else_clause" and holder.parent and holder.parent.type == "if_statement":
        branches = [holder.parent, *(c for c in children(holder.parent) if c.type == "elif_clause")]
        tests = [child(branch, "condition") for branch in branches]
        yield " and ".join(_few([_python_negation(test, one_line(test)) for test in tests]))


def _case(match: Node, case: Node) -> str:
    """Describe a `case`. One that takes anything is described by the cases before it."""
    own, earlier = _heading(case), [_heading(each) for each in _before(case)]
    subjects = len(match.children_by_field_name("subject"))
    if earlier and CAPTURES.fullmatch(own) and own.count(",") in (0, subjects - 1):
        return _heading(match) + NO_CASE + "; ".join(_few(earlier))
    return f"{_heading(match)}: {own}"


def python_exits(node: Node) -> tuple[str, ...]:
    """List the early exits, such as `if x: return`, between a statement and its nearest test."""
    found: list[str] = []
    for inner in (node, *ancestors(node)):
        holder = inner.parent
        if holder is None or inner.type == "function_definition" or any(_python_tests(inner)):
            break
        if holder.type == "block":
            words = ("return", "continue", "break")
            found[:0] = [way for earlier in _before(inner) for way in _exits(earlier, words)]
        elif inner.type == "else_clause" and holder.type in LOOPS:
            ways = _exits(child(holder, "body"), ("return", "break"))
            found[:0] = [f"{_heading(holder)}: {way}" for way in ways]
    return tuple(_few(list(dict.fromkeys(found))))


def _exits(node: Node, words: tuple[str, ...]) -> Iterator[str]:
    """Yield each statement in `node` that starts with one of `words`, after the headings above it."""
    if (word := node.type.removesuffix("_statement")) in words:
        yield word
    elif node.type == "block":
        yield from (way for statement in children(node) for way in _exits(statement, words))
    elif node.type.endswith(("_statement", "_clause")):
        for part in children(node):
            if part.type == "block":
                ways = _exits(part, ("return",) if node.type in LOOPS else words)
                # Away from its `if`, a bare `else` would seem to belong to another.
                test = next(_python_tests(part), "") if node.type == "else_clause" else ""
                heading = f"if {test}" if test else _heading(node)
                yield from (f"{heading}: {way}" for way in ways)
            else:
                yield from _exits(part, words)


def _heading(compound: Node) -> str:
    """Return what a compound statement, or one of its clauses, says before its colon."""
    parts = takewhile(lambda part: part.type != ":", compound.children)
    end = max((part.end_byte for part in parts), default=compound.end_byte)
    return condensed((compound.text or b"")[: end - compound.start_byte].decode())


def _before(node: Node) -> list[Node]:
    return list(takewhile(lambda other: other != node, children(node.parent or node)))


def _few(branches: Sequence[str]) -> list[str]:
    return [*branches[:MOST_BRANCHES], *(["…"] if branches[MOST_BRANCHES:] else [])]


def _python_negation(test: Node, code: str) -> str:
    if test.type == "not_operator":
        return f"({one_line(child(test, 'argument'))})"
    signs = test.children_by_field_name("operators")
    if len(signs) == 1 and (opposite := OPPOSITES.get(signs[0].type)):
        left, right = (_side(operand) for operand in children(test))
        return f"{left} {opposite} {right}"
    return f"not {code}" if test.type in ("identifier", "attribute", "call") else f"not ({code})"


def _side(operand: Node) -> str:
    code = one_line(operand)
    return f"({code})" if operand.type == "parenthesized_expression" else code


def cpp_conditions(node: Node) -> tuple[str, ...]:
    found = []
    for inner in (node, *ancestors(node)):
        holder = inner.parent
        if holder is None or inner.type in ("function_definition", "lambda_expression"):
            break
        if holder.type == "if_statement" and inner != holder.child_by_field_name("condition"):
            test = one_line(child(holder, "condition"))
            found.append(f"!({test})" if inner.type == "else_clause" else test)
        elif holder.type == "catch_clause":
            found.append(f"catch {one_line(child(holder, 'parameters'))}")
    return tuple(reversed(found[:MOST_CONDITIONS]))
