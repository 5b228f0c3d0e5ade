"""Random numbers that are the same on any machine for the same seed."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """A source of random numbers, made from a seed and any further labels.

    Make a new one for each use, as in `Dice(seed, "robot", tick)`, so that a game's state need not
    hold one. It uses only `random.random`, whose results Python promises never to change.
    """

    def __init__(self, seed: str, *purpose: object) -> None:
        label = "/".join([seed, *map(str, purpose)])
        self.fraction = random.Random(label.encode(errors="backslashreplace")).random
        """Call it for a number from 0 up to, but not including, 1."""

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`."""
        return int(self.fraction() * limit)

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def choice(self, items: Sequence[T]) -> T:
        """One of the items."""
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """A new list of the items, in random order."""
        return sorted(items, key=lambda _: self.fraction())
