"""A message that is recorded as the expression that makes it: `"a " + x + " b"`."""

import re

from errdex.template import Hole

STRING = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""", re.DOTALL)
TOKEN = re.compile(rf"{STRING.pattern}|[\w$.]+|.", re.DOTALL)
ESCAPES = {"n": "\n", "t": "\t", "r": ""}


def terms_of(message: str) -> list[str | Hole] | None:
    """Return the texts and the values that are added up, or None if the message is no such sum."""
    if "+" not in message:
        return None
    if terms := _sum(message):
        return terms
    # Many records leave the outermost quotes off. Prose can look like that, so more is asked.
    for quote in (q for q in "\"'" if f"{q} + " in message or f" + {q}" in message):
        for text in (quote + message + quote, quote + message, message + quote):
            if (terms := _sum(text)) and any(isinstance(term, Hole) for term in terms):
                return terms
    return None


def _sum(text: str) -> list[str | Hole] | None:
    operands = _operands(text) or []
    terms = [term for operand in operands if (term := _term(*operand)) is not None]
    has_text = any(isinstance(term, str) for term in terms)
    return terms if has_text and len(terms) == len(operands) > 1 else None


def _operands(text: str) -> list[tuple[str, str]] | None:
    """Split at the outer plus signs. Each operand comes whole, and with its brackets emptied."""
    operands: list[tuple[list[str], list[str]]] = [([], [])]
    depth = 0
    for token in (found[0] for found in TOKEN.finditer(text)):
        if token in ('"', "'"):
            return None
        if token == "+" and not depth:
            operands.append(([], []))
            continue
        whole, outline = operands[-1]
        whole.append(token)
        depth -= token in (")", "]")
        if not depth:
            outline.append(token)
        depth += token in ("(", "[")
    return None if depth else [("".join(w).strip(), "".join(o).strip()) for w, o in operands]


def _term(whole: str, outline: str) -> str | Hole | None:
    if STRING.fullmatch(whole):
        return re.sub(r"\\(.)", lambda escape: ESCAPES.get(escape[1], escape[1]), whole[1:-1])
    if re.fullmatch(r"(?:[\w$.]|\(\)|\[\])+", outline):
        return Hole(" ".join(re.sub(r"[{}]", "", whole).split()))
    return None
