"""Reading where a record's `messagePattern` puts holes, without running it."""

import re

Span = tuple[int, int]

TOKEN = re.compile(
    r"(?P<atom>\\u[0-9a-fA-F]{4}|\\x[0-9a-fA-F]{2}|\\.|\[(?:\\.|[^\]\\]){1,200}\]|.)"
    r"(?P<repeat>(?:[*+?]|\{\d{1,9}(?:,\d{0,9})?\})[?+]?)?",
    re.DOTALL,
)
ESCAPES = {"n": "\n", "t": "\t", "r": "", "s": " ", "b": "", "A": "", "Z": "", "z": ""}
PLACEHOLDER = re.compile(r"[$#]?\{[^}]{0,200}\}|%(?:\(\w{1,100}\))?[-+#.\d]{0,9}[a-zA-Z]")
"""A group most likely stands for such a placeholder, so fixed text is not sought inside one."""


def pattern_holes(message: str, pattern: str | None) -> list[Span] | None:
    """Lay the pattern's fixed text over the message; what lies between is holes. None on a misfit."""
    first, *rest = literals = _literals(pattern or "")
    if not message.startswith(first) or not any(literals):
        return None
    holes = []
    done = len(first)
    for number, literal in enumerate(rest, 1):
        if number < len(rest):
            placeholder = PLACEHOLDER.match(message, done)
            at = message.find(literal, placeholder.end() if placeholder else done)
        else:
            at = len(message) - len(literal) if message.endswith(literal) else -1
        if at < done:
            return None
        # An unescaped full stop in a pattern is nearly always meant as a full stop.
        if message[done:at] not in ("", "."):
            holes.append((done, at))
        done = at + len(literal)
    return holes if done == len(message) else None


def _literals(pattern: str) -> list[str]:
    """Return the fixed text of a regular expression, split wherever it matches something variable."""
    literals, depth = [""], 0
    for token in TOKEN.finditer(re.sub(r"^\(\?[a-z]+\)", "", pattern)):
        atom = token["atom"]
        depth += (atom == "(") - (atom == ")")
        if depth or atom in ("^", "$"):
            continue
        if atom == r"\s":
            literals[-1] += " "
        elif token["repeat"] or atom in (")", ".") or re.match(r"\[.|\\[dDwWS]", atom):
            if literals[-1] or len(literals) == 1:
                literals.append("")
        elif len(atom) > 2:
            literals[-1] += chr(int(atom[2:], 16))
        else:
            literals[-1] += ESCAPES.get(atom[1], atom[1]) if len(atom) == 2 else atom
    return literals
