"""Finding the holes in a record's `errorMessage`, which is raw text in any language's style."""

import re
from collections.abc import Iterator

from errdex.template import PRINTF, Hole, Template

USUAL_HOLE = re.compile(
    r"[$#]\{[^{}\n]{0,200}\}"  # JavaScript, shells, Ruby
    r"""|\{(?:[\w*][^{}\n]{0,200}|[:!][^{}\s]{0,20}|['"][^{}\n]{0,9}['"]\.join[^{}\n]{0,200})?\}"""
    rf"|(?<!\d)(?:{PRINTF.pattern})"
)
PATTERN_TOKEN = re.compile(
    r"(?P<atom>\\u[0-9a-fA-F]{4}|\\x[0-9a-fA-F]{2}|\\.|\[(?:\\.|[^\]\\]){1,200}\]|.)"
    r"(?P<repeat>(?:[*+?]|\{\d+,?\d*\})[?+]?)?",
    re.DOTALL,
)
ESCAPES = {"n": "\n", "t": "\t", "r": "", "s": " ", "b": "", "A": "", "Z": "", "z": ""}


def message_template(message: str, pattern: str | None) -> Template:
    """The template of a message. The pattern is read, and never run."""
    parts = _split_by_literals(message, _literals(pattern)) if pattern else None
    return Template.of(parts or _split_by_usual_forms(message))


def _hole(written: str, number: int) -> Hole:
    name = " ".join(re.sub(r"^[$#]?\{|[{}]", "", written).split())
    if printf := PRINTF.fullmatch(written):
        name = printf["key"] or ""
    return Hole(name or f"value{number}", written)


def _split_by_usual_forms(message: str) -> Iterator[str | Hole]:
    done = 0
    holes = (found for found in USUAL_HOLE.finditer(message) if found[0] != "%%")
    for number, found in enumerate(holes, 1):
        yield message[done : found.start()]
        yield _hole(found[0], number)
        done = found.end()
    yield message[done:]


def _literals(pattern: str) -> list[str]:
    """The fixed text of a regular expression, split wherever it matches something variable."""
    literals, depth = [""], 0
    for token in PATTERN_TOKEN.finditer(re.sub(r"^\(\?[a-z]+\)", "", pattern)):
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


def _split_by_literals(message: str, literals: list[str]) -> list[str | Hole] | None:
    """Lay the literals over the message; what lies between them is holes. None on a misfit."""
    first, *rest = literals
    if not message.startswith(first) or not any(literals):
        return None
    parts: list[str | Hole] = [first]
    done = len(first)
    for number, literal in enumerate(rest, 1):
        placeholder = USUAL_HOLE.match(message, done)
        earliest = placeholder.end() if placeholder else done
        if number < len(rest):
            at = message.find(literal, earliest)
        else:
            at = len(message) - len(literal) if message.endswith(literal) else -1
        if at < done:
            return None
        written = message[done:at]
        # An unescaped full stop in a pattern is nearly always meant as a full stop.
        parts += [written if written in ("", ".") else _hole(written, number), literal]
        done = at + len(literal)
    return parts if done == len(message) else None
