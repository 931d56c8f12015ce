"""This module reads the shapes in a text, and matches them against a guide's patterns.

A pattern is one or more shapes, such as `(n, k) (k, n)`. With `~` between two, either may come first.
An axis is a number, `_` for any, or a letter. A letter stands for one size, which no other letter has.
`n+1` and `n-1` are offsets, `n*` is a larger multiple, and `*s` or `...` is any run of axes.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from errdex.match.rules import PATTERNS as P
from errdex.match.rules import Bounds

Sizes = tuple[int, ...]
Bindings = Mapping[str, Sizes]


@dataclass(frozen=True)
class Shape:
    sizes: Sizes
    dtype: str = ""


def shapes_in(text: str) -> list[Shape]:
    """Return the first shapes that are written as `(2, 3)` or as `float32[2,3]`."""
    return [
        Shape(tuple(map(int, P["axis"].findall(found[2] or found[3] or ""))), found[1] or "")
        for found in P["shape"].finditer(text)
    ][: Bounds.shapes]


def fits_pattern(pattern: str, shapes: Sequence[Shape]) -> bool:
    """Say whether some of the shapes, in their order, fit a pattern."""
    wanted = [P["patternAxis"].findall(each) for each in pattern.split("(")[1:]]
    return any(
        _fits(order, [each.sizes for each in chosen], {})
        for chosen in combinations(shapes, len(wanted))
        for order in ([wanted, wanted[::-1]] if "~" in pattern else [wanted])
    )


def _fits(wanted: Sequence[Sequence[str]], shapes: Sequence[Sizes], bound: Bindings) -> bool:
    if not wanted:
        return _is_consistent(bound)
    return any(
        _fits(wanted[1:], shapes[1:], each) for each in _bindings(wanted[0], shapes[0], bound)
    )


def _bindings(axes: Sequence[str], sizes: Sizes, bound: Bindings) -> Iterator[Bindings]:
    """Yield each way to give every axis of a pattern its sizes."""
    if not axes:
        yield from [bound] * (not sizes)
        return
    axis = axes[0]
    for count in range(len(sizes) + 1) if axis[0] in "*." else range(1, min(len(sizes), 1) + 1):
        taken = sizes[:count]
        if axis in ("_", "..."):
            yield from _bindings(axes[1:], sizes[count:], bound)
        elif taken == ((int(axis),) if axis.isdigit() else bound.get(axis, taken)):
            yield from _bindings(axes[1:], sizes[count:], {**bound, axis: taken})


def _is_consistent(bound: Bindings) -> bool:
    letters = {axis: sizes[0] for axis, sizes in bound.items() if axis.isalpha()}
    for axis, sizes in bound.items():
        base = letters.get(axis[0]) if axis[1:] else None
        if (
            base is not None
            and axis[1] == "*"
            and not (0 < base < sizes[0] and sizes[0] % base == 0)
        ):
            return False
        if base is not None and axis[1] != "*" and sizes[0] != base + int(axis[1:]):
            return False
    return len(set(letters.values())) == len(letters)
