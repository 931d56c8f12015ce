"""What an example must do to be called verified."""

import ast
from collections.abc import Iterator

from errdex.catalog.entry import Entry
from errdex.data.example import Example, Outcome, Trial
from errdex.match.hit import Hit
from errdex.match.matcher import Matcher
from errdex.verify.interpreter import Complaint, Interpreter

LONGEST_PRINTED = 1500


class Refuted(Exception):
    """An example does not do what it must."""


def judge_example(entry: Entry, trial: Trial, python: Interpreter, matcher: Matcher) -> Outcome:
    try:
        if trial.kind == "diagnostic":
            printed = _diagnose(trial, python)
        else:
            printed = _fail_then_pass(entry, trial, python, matcher)
    except Refuted as problem:
        return Outcome(hash=trial.hash, passed=False, problem=str(problem))
    return Outcome(hash=trial.hash, passed=True, printed=shortened(printed))


def shortened(printed: str) -> str:
    return printed if len(printed) <= LONGEST_PRINTED else printed[:LONGEST_PRINTED] + "…"


def _diagnose(trial: Trial, python: Interpreter) -> str:
    """Return what a diagnostic prints. It may log, but neither raise nor warn."""
    run = python.run("", trial.code, trial.processes)
    if complaint := next((said for said in run.said if said.classes), None):
        raise Refuted(f"it must run clean, but gave {complaint!s:.300}")
    if run.failure or not run.output.strip():
        raise Refuted(f"it {run.failure or 'printed nothing'}")
    return run.output.rstrip()


def _fail_then_pass(entry: Entry, trial: Trial, python: Interpreter, matcher: Matcher) -> str:
    """Return how "before" fails, if "after" then passes."""
    example = Example.split(trial.code)
    if example is None:
        raise Refuted("the example needs a line `# before` and then a line `# after`")
    if not asserts(example.after):
        raise Refuted('"after" must be valid Python that asserts its result, outside any function')
    fail = _show_symptom if trial.kind == "symptom" else _raise_error
    complaint = fail(entry, trial, example, python, matcher)
    after = python.run(example.setup, example.after, trial.processes)
    if after.failure:
        raise Refuted(f'"after" {after.failure}')
    if after.said:
        raise Refuted(f'"after" must run clean, but gave {after.said[0]!s:.300}')
    return str(complaint)


def _raise_error(
    entry: Entry, trial: Trial, example: Example, python: Interpreter, matcher: Matcher
) -> Complaint:
    """For an error, "before" must say something that leads to this page and this solution."""
    before = python.run(example.setup, example.before, trial.processes)
    if before.failure or not before.said:
        raise Refuted(f'"before" {before.failure or "raised nothing"}')
    misfits = [_misfit(entry, trial, said, matcher) for said in before.said]
    if all(misfits):
        first_line = str(before.said[0]).partition("\n")[0]
        raise Refuted(f'"before" gave {first_line:.200}, {misfits[0]}')
    return before.said[misfits.index(None)]


def _show_symptom(
    entry: Entry, trial: Trial, example: Example, python: Interpreter, matcher: Matcher
) -> Complaint:
    """For a symptom, "before" must run without an error, and then fail the assertion that ends "after"."""
    check = ast.parse(example.after).body[-1]
    program = example.before.removesuffix(ast.get_source_segment(example.after, check) or "")
    if program == example.before or not _checks_a_result(getattr(check, "value", check)):
        raise Refuted('"before" and "after" must end with the same assertion')
    before = python.run(f"{example.setup}\n{program}", ast.unparse(check), trial.processes)
    if before.failure:
        raise Refuted(f'"before" must run up to its assertion, which {before.failure}')
    failed = next((said for said in before.said if "AssertionError" in said.classes), None)
    if not failed:
        raise Refuted('"before" must fail its assertion')
    if not failed.message.strip():
        raise Refuted("the assertion needs a message that shows the wrong value")
    if trial.has_test and (misfit := _misfit(entry, trial, Complaint([], before.output), matcher)):
        raise Refuted(f'"before" printed {before.output:.200}, {misfit}')
    return failed


def _misfit(entry: Entry, trial: Trial, said: Complaint, matcher: Matcher) -> str | None:
    """Explain why a complaint is not this page's error and this solution's cause, if it is not."""
    answer = matcher.match(said.traceback or str(said), variables=said.variables)
    if not answer.is_found:
        return "which leads to no page"
    if (page := answer.hits[0].page).id != entry.id:
        return f"which leads to {page.path} (id {page.id})"
    if page.classes and said.classes and set(page.classes).isdisjoint(said.classes):
        return f"but the page's class is {entry.classes[0]}"
    return _wrong_choice(trial, answer.hits[0])


def _wrong_choice(trial: Trial, hit: Hit) -> str | None:
    """Check the chosen solution: one with a test must fit alone, and one without must have no rival."""
    other = next((shown for shown in hit.shown if shown.solution != trial.solution), None)
    if trial.solution is not None and other:
        return f"which chooses solution {other.solution + 1}, because {other.clue}"
    if trial.solution in hit.ruled_out:
        return "for which this solution's `only` rules it out"
    if trial.has_test and all(each.is_last_left for each in hit.shown):
        return "which this solution's `when` does not fit"
    return None


def asserts(code: str) -> bool:
    try:
        return any(map(_checks_a_result, _run_at_once(ast.parse(code))))
    except SyntaxError:
        return False


def _run_at_once(node: ast.AST) -> Iterator[ast.AST]:
    """Yield the nodes outside functions, which may never be called."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            yield from _run_at_once(child)


def _checks_a_result(node: ast.AST) -> bool:
    """Say whether a node checks a result. A constant, a bare name and `x is not None` do not."""
    if isinstance(node, ast.Assert):
        is_bare = isinstance(node.test, ast.Constant | ast.Name)
        return not is_bare and not ast.unparse(node.test).endswith(" is not None")
    return isinstance(node, ast.Call) and "assert" in ast.unparse(node.func)
