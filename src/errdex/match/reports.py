"""This module turns pytest's report into one plain traceback for each failed test."""

from errdex.match.rules import PATTERNS as P


def failed_tests(lines: list[str]) -> list[tuple[str, list[str]]] | None:
    """Return each test's name and lines, or None if this is no report of pytest's."""
    if not any(map(P["pytestSign"].match, lines)):
        return None
    tests: list[tuple[str, list[str]]] = [("", [])]
    for line in lines:
        if heading := P["pytestTest"].match(line):
            tests.append((heading[1], []))
        elif not P["pytestAside"].match(line):
            tests[-1][1].append(line)
    return [(name, _as_traceback(own)) for name, own in tests]


def _as_traceback(lines: list[str]) -> list[str]:
    """Put a test's lines in a traceback's order. pytest names a frame's file last, after its code and the error."""
    if not any(map(P["pytestError"].match, lines)):
        return lines
    plain: list[str] = []
    function, pointed, error = "", "", list[str]()
    for line in lines:
        if P["pytestError"].match(line):
            error.append(P["pytestError"].sub("", line))
        elif P["pytestPointed"].match(line):
            pointed = line[1:]
        elif defined := P["pytestFunction"].match(line):
            function = defined[1]
        elif place := P["pytestPlace"].match(line):
            heading = f'File "{place[1]}", line {place[2]}, in {function or "<module>"}'
            plain += [heading, pointed, *error]
            function, pointed, error = "", "", []
        elif line.startswith(" ") and plain and P["frame"].match(plain[-1]):
            plain.append(line)  # The code of a frame in the short style.
        elif line and not line.startswith(" "):
            plain += [*error, line]
            error = []
    return plain + error
