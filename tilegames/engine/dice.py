"""Seeded chance that comes out the same on any machine."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Built on `random()` alone, the one method whose results Python promises to keep.

    Each use gets its own dice, as in `Dice(seed, "robot", tick)`, so no state need hold any.
    """

    def __init__(self, seed: str, *purpose: object) -> None:
        label = "/".join([seed, *map(str, purpose)])
        self.fraction = random.Random(label.encode(errors="backslashreplace")).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def between(self, low: int, high: int) -> int:
        """Both ends are included."""
        return low + self.below(high - low + 1)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())
