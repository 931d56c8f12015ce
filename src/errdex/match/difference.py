"""This module sets two things of a message side by side, with what differs marked."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from errdex.match.rules import DIFFERENCE_WORDS as WORDS
from errdex.match.rules import PATTERNS as P
from errdex.match.rules import Bounds
from errdex.match.shapes import Shape
from errdex.match.text import filled
from errdex.match.trees import Tree, differences

UNITS = "BKMGTPE"
GIB = 2**30
CHANCE = 10
"""Where a size's relative error times the side is above this, some round side would fit by chance."""
ITEM_SIZES = {"float32": 4, "float64": 8, "bfloat16": 2, "bool": 1}

Cell = tuple[str, bool]
"""A text, and whether it is marked."""


@dataclass(frozen=True)
class Difference:
    title: str
    rows: Sequence[Sequence[Cell]] = ()
    text: str = ""


def _columns(first: Shape, second: Shape, broadcasts: bool) -> list[tuple[int | None, int | None]]:
    """Pair the axes from the right, or from the left where one shape only has more at its end."""
    width, shared = (
        max(len(first.sizes), len(second.sizes)),
        min(len(first.sizes), len(second.sizes)),
    )
    from_left = not broadcasts and shared > 0 and first.sizes[:shared] == second.sizes[:shared]
    padded = [
        [*each.sizes, *gap] if from_left else [*gap, *each.sizes]
        for each in (first, second)
        for gap in [[None] * (width - len(each.sizes))]
    ]
    return list(zip(*padded, strict=True))


def _clashes(column: tuple[int | None, int | None], broadcasts: bool) -> bool:
    return column[0] != column[1] and not (broadcasts and {None, 1} & {*column})


def unlike(shapes: Sequence[Shape], broadcasts: bool) -> tuple[Shape, Shape] | None:
    """Return the first two shapes that do not go together."""
    for pair in combinations(shapes, 2):
        has_other_dtype = (
            not broadcasts and all(each.dtype for each in pair) and pair[0].dtype != pair[1].dtype
        )
        if has_other_dtype or any(
            _clashes(each, broadcasts) for each in _columns(*pair, broadcasts)
        ):
            return pair
    return None


def of_shapes(shapes: Sequence[Shape], broadcasts: bool) -> Difference | None:
    if not (pair := unlike(shapes, broadcasts)):
        return None
    columns, has_dtypes = _columns(*pair, broadcasts), all(each.dtype for each in pair)
    rows = [
        [(shape.dtype, not broadcasts and pair[0].dtype != pair[1].dtype)] * has_dtypes
        + [
            ("-" if each[n] is None else str(each[n]), _clashes(each, broadcasts))
            for each in columns
        ]
        for n, shape in enumerate(pair)
    ]
    return Difference(WORDS["shapes"], rows)


def of_trees(trees: Sequence[Tree]) -> Difference | None:
    if not (found := list(differences(trees[0], trees[1])) if trees[1:] else []):
        return None
    rows = [
        [(path or WORDS["root"], False), (a, True), (b, True)]
        for path, a, b in found[: Bounds.paths]
    ]
    heading = [(WORDS[each], False) for each in ("path", "first", "second")]
    more = len(found) - len(rows)
    return Difference(
        WORDS["trees"], [heading, *rows], filled(WORDS["more"], count=str(more)) if more else ""
    )


def size_in(text: str) -> tuple[float, float] | None:
    """Return the first size in a text in bytes, and by how much its rounding may be off. An exact one comes first."""
    every = list(P["size"].finditer(text))
    if not (
        found := next((each for each in every[:2] if each[3] == "byte"), next(iter(every), None))
    ):
        return None
    unit = 1024 ** UNITS.index(found[3][0].upper())
    return float(found[1] + (found[2] or "")) * unit, unit / 10 ** len((found[2] or ".")[1:]) / 2


def of_memory(text: str) -> Difference | None:
    if not (found := size_in(text)):
        return None
    size, error = found
    amount = f"{_tenths(size / GIB)} GiB" if size >= GIB / 10 else f"{_tenths(size / 2**20)} MiB"
    for dtype, item in ITEM_SIZES.items():
        side = int((size / item) ** 0.5 + 0.5)
        if error * side > CHANCE * size:
            continue
        # Of a rounded size, only a round side says anything.
        sides = [side] if error < 1 else [(side + 500) // 1000 * 1000, (side + 512) // 1024 * 1024]
        for each in (
            each for each in sides if each > 1 and abs(each * each * item - size) <= error
        ):
            return Difference(
                WORDS["memory"],
                text=filled(WORDS["square"], amount=amount, dtype=dtype, side=str(each)),
            )
    return Difference(
        WORDS["memory"], text=filled(WORDS["values"], amount=amount, count=_tenths(size / 4e6))
    )


def _tenths(number: float) -> str:
    whole, tenth = divmod(int(number * 10 + 0.5), 10)
    return f"{whole}.{tenth}"
