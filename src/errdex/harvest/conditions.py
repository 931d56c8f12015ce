"""The tests that lead to a statement, written as they would be in the source's language."""

from collections.abc import Iterator

from tree_sitter import Node

from errdex.harvest.syntax import ancestors, child, children, one_line

MOST_CONDITIONS = 3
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
        subject = one_line(child(holder.parent.parent, "subject"))
        yield f"match {subject}: case {one_line(children(holder)[0])}"
    elif holder.type == "else_clause" and holder.parent and holder.parent.type == "if_statement":
        branches = [holder.parent, *(c for c in children(holder.parent) if c.type == "elif_clause")]
        tests = [child(branch, "condition") for branch in branches]
        shown = [_python_negation(test, one_line(test)) for test in tests[:4]]
        yield " and ".join([*shown, *(["…"] if tests[4:] else [])])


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
