"""Finding the holes in a record's `errorMessage`, which is raw text in any language's style.

Every repeat in the patterns here is bounded or cannot overlap, so that the time is linear.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from errdex.data.concatenation import terms_of
from errdex.data.pattern import Span, pattern_holes
from errdex.template import Hole, Template

LONGEST_INTERPOLATION = 500
PRINTF = re.compile(
    r"(?<!\d)%(?:\((?P<key>\w{1,100})\)|\d{1,3}\$)?[-+#0]{0,5}(?:,(?=[\d.]{0,9}[df]))?"
    r"(?:\d{1,4}|\*)?(?:\.(?:\d{1,4}|\*))?(?:\[\d\d?\])?"  # The last is Go's `%[1]s`.
    r"(?:(?:hh|ll|[hlzjt])?[a-gioprsuvwxqEGRSTUX@]|[jntO](?![a-z]))"
)
FIELD = re.compile(
    r"\{\w{0,50}:[^{}\s]{0,9}\{\w{0,50}\}[^{}\s]{0,9}\}"  # `{x:>{width}}`
    r"""|\{(?:[\w*][^{}\n]{0,200}|[:!][^{}\s]{0,20}|['"][^{}\n]{0,9}['"]\.join[^{}\n]{0,200})?\}"""
)
NO_HOLE = r"%%|%[A-Z][A-Za-z_]{2,40}%|(?<=[\w/])%20"
"""These only look like holes: a percent sign, a Windows variable, and a space in a path."""
HOLE = re.compile(rf"(?P<text>{NO_HOLE})|{PRINTF.pattern}|{FIELD.pattern}")
ADDRESS = re.compile(r"(?:://|\bwww\.)\S+")
ESCAPE = re.compile(r"%[2-7][\da-fA-F]|%0[9AD]|%[c-fC-F][\da-fA-F](?:%[89abAB][\da-fA-F]){1,3}")


def message_template(message: str, pattern: str | None) -> Template:
    """Return the template of a message. The pattern may add holes; it is read, and never run."""
    numbers = count(1)
    if terms := terms_of(message):
        return Template.of(
            part
            for term in terms
            for part in ([term] if isinstance(term, Hole) else _split(term, _holes(term), numbers))
        )
    own = _holes(message)
    covered = {at for start, end in own for at in range(start, end)}
    by_pattern = pattern_holes(message, pattern) or ()
    added = [span for span in by_pattern if not covered >= {*range(*span)}]
    return Template.of(_split(message, _united([*own, *added]), numbers))


def pattern_template(message: str, pattern: str | None) -> Template | None:
    """Return the template that the pattern alone gives, if it fits the message."""
    holes = pattern_holes(message, pattern)
    return None if holes is None else Template.of(_split(message, holes, count(1)))


def _holes(message: str) -> list[Span]:
    """Find the holes that a message has in one of the usual forms."""
    plain = ADDRESS.sub(lambda url: ESCAPE.sub(lambda e: "_" * len(e[0]), url[0]), message)
    flat = (found.span() for found in HOLE.finditer(plain) if not found["text"])
    return _united([*flat, *_interpolations(message)])


def _interpolations(message: str) -> Iterator[Span]:
    """Yield each `${…}` and `#{…}`, which may hold braces of its own."""
    opened: list[re.Match[str]] = []
    for brace in re.finditer(r"[$#]?\{|\}", message):
        if brace[0] != "}":
            opened.append(brace)
        elif opened:
            opening = opened.pop()
            if opening[0] != "{" and brace.end() - opening.start() <= LONGEST_INTERPOLATION:
                yield opening.start(), brace.end()


def _united(spans: Iterable[Span]) -> list[Span]:
    """Sort spans, and join those that overlap."""
    united: list[Span] = []
    for start, end in sorted(spans):
        if united and start < united[-1][1]:
            united[-1] = united[-1][0], max(end, united[-1][1])
        else:
            united.append((start, end))
    return united


def _split(message: str, holes: Iterable[Span], numbers: Iterator[int]) -> Iterator[str | Hole]:
    done = 0
    for start, end in holes:
        yield message[done:start]
        yield _hole(message[start:end], next(numbers))
        done = end
    yield message[done:]


def _hole(written: str, number: int) -> Hole:
    name = " ".join(re.sub(r"^[$#]?\{|[{}]", "", written).split())
    if printf := PRINTF.fullmatch(written):
        name = printf["key"] or ""
    return Hole(name or f"value{number}", written)
