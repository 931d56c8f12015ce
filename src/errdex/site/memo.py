"""Remembering what was made last time, so that the preview redoes only what changed."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    def __init__(self) -> None:
        self.made: dict[str, tuple[object, T]] = {}

    def get(self, name: str, inputs: object, make: Callable[[], T]) -> T:
        """What was made under `name`, or a new one if its `inputs` are no longer equal."""
        if name not in self.made or self.made[name][0] != inputs:
            self.made[name] = inputs, make()
        return self.made[name][1]
