"""What a guide must do to be called verified."""

import ast
import re
from typing import Any

from errdex.catalog.entry import Entry
from errdex.match.matcher import Matcher
from errdex.read.example import Example, Outcome, example_hash
from errdex.read.record import Guide
from errdex.read.sources import Library
from errdex.verify.interpreter import Interpreter

LONGEST_PRINTED = 1500


def judge_example(entry: Entry, code: str, python: Interpreter, matcher: Matcher) -> Outcome:
    def failed(problem: str) -> Outcome:
        return Outcome(hash=example_hash(code), passed=False, problem=problem)

    example = Example.split(code)
    if example is None:
        return failed("the example needs a line `# before` and then a line `# after`")
    if not _asserts(example.after):
        return failed('"after" must be valid Python that asserts its result')
    before = python.run({"setup": example.setup, "code": example.before})
    if "failure" in before:
        return failed(f'"before" {before["failure"]}')
    if before["stage"] == "setup":
        return failed(f"the set-up raised {_shown(before['raised']):.300}")
    said = _all_said(before)
    if not said:
        return failed('"before" raised nothing')
    ours = next((item for item in said if not _misfit(entry, item, matcher)), None)
    if ours is None:
        first_line = _shown(said[0]).partition("\n")[0]
        return failed(f'"before" gave {first_line:.200}, {_misfit(entry, said[0], matcher)}')
    after = python.run({"setup": example.setup, "code": example.after})
    if "failure" in after:
        return failed(f'"after" {after["failure"]}')
    if said := _all_said(after):
        return failed(f'"after" must run clean, but gave {_shown(said[0]):.300}')
    printed = _shown(ours)
    printed = printed if len(printed) <= LONGEST_PRINTED else printed[:LONGEST_PRINTED] + "…"
    return Outcome(hash=example_hash(code), passed=True, printed=printed)


def _all_said(result: dict[str, Any]) -> list[dict[str, Any]]:
    return [*filter(None, [result["raised"]]), *result["warned"]]


def _shown(said: dict[str, Any]) -> str:
    return ": ".join([*said["classes"][:1], said["message"].strip()])


def _misfit(entry: Entry, said: dict[str, Any], matcher: Matcher) -> str | None:
    """Why something that an example gave is not this page's error, if it is not."""
    names = {name.rpartition(".")[2] for name in entry.classes}
    if names and names.isdisjoint(said["classes"]):
        return f"but the page's class is {entry.classes[0]}"
    matches = matcher.match(said.get("traceback") or _shown(said))
    if not matches or matches[0].confidence == "related":
        return "which leads to no page"
    return (
        None
        if matches[0].id == entry.id
        else f"which leads to {matches[0].url} (id {matches[0].id})"
    )


def _asserts(code: str) -> bool:
    try:
        nodes = list(ast.walk(ast.parse(code)))
    except SyntaxError:
        return False
    return any(
        (isinstance(node, ast.Assert) and not isinstance(node.test, ast.Constant))
        or (isinstance(node, ast.Call) and "assert" in ast.unparse(node.func))
        for node in nodes
    )


def recommended_names(entry: Entry, guide: Guide, library: Library) -> set[str]:
    """The library's dotted names in the advice, but for those that the error itself is about."""
    aliases = {library.top_modules[0]: library.top_modules[0]} | library.verify.aliases
    pattern = re.compile(
        rf"(?<![\w./-])({'|'.join(map(re.escape, aliases))})((?:\.[A-Za-z_]\w*)+)(?![\w/*{{])"
    )

    def names(*texts: str | None) -> set[str]:
        return {
            aliases[top] + rest
            for text in texts
            for top, rest in pattern.findall(text or "")
            if not rest.endswith(".py")
        }

    example = Example.split(guide.example_fix or "") or Example("", "", guide.example_fix or "")
    code = (example.after, guide.validation_code, guide.type_guard, guide.try_catch_pattern)
    quoted = (
        re.sub(
            r"'([\w.]+)' has no attribute '(\w+)'",
            r"\1.\2",
            re.sub(r"'(\w+)' from '([\w.]+)'", r"\2.\1", w),
        )
        for w in entry.wordings
    )
    return names(*guide.solutions, *guide.prevention_tips, *code) - names(example.before, *quoted)
