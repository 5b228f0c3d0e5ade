"""How promising a packed table looks, as a cost: lower is better.

The weights were fitted by an evolution strategy, to leave the fewest bricks on random tables
of 15 by 15 bricks in five colours.
"""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from tilegames.api import Dice
from tilegames.games.vertigo.bitboard import Packing

Judge = Callable[[int], float]


class Weights(NamedTuple):
    """The cost of each of these that a table has."""

    brick: float
    lone: float
    """A brick in no bloc."""
    lone_on_ground: float
    remote: float
    """A lone brick that no fall of one step would give a partner."""
    upright_pair: float
    flat_pair: float
    high_brick: float
    """One above the fifth row."""
    column: float
    single: float
    """The only brick of its colour in a column."""
    orphan: float
    """A single with none of its colour in the columns beside it either."""


EARLY = Weights(0.1, 1.4, 1.1, 0.8, -0.63, 0.67, -0.47, 1.4, 0.8, 2.7)
LATE = Weights(0.2, 2.4, 1.2, 0.57, -0.46, 0.93, -0.2, 1.4, 0.6, 0.3)
EARLY_BRICKS = 150
WHIM = 1.0
"""The span of the factors that vary the weights."""
STRANDED, TOO_HIGH = 4.0, 0.4
"""The cost of a person not yet free, and of each brick that keeps them so."""


def taste(dice: Dice | None, haste: float = 1) -> list[float]:
    """A factor for each weight, so that one pass does not repeat the mistakes of the last."""
    brick, *others = (1 + WHIM * (dice.fraction() - 0.5) if dice else 1 for _ in EARLY)
    return [brick * haste, *others]


def clearing(packing: Packing, factors: list[float], bricks: int, to_win: bool = True) -> Judge:
    """A judge of tables with about this many bricks. `to_win` rules out those with no bloc."""
    early = min(1, bricks / EARLY_BRICKS)
    blend = zip(EARLY, LATE, factors, strict=True)
    weights = [(first * early + last * (1 - early)) * factor for first, last, factor in blend]
    brick, lone, lone_on_ground, remote, upright, flat, high_brick, column, single, orphan = weights
    stride, ground, spares = packing.stride, packing.ground, packing.spares
    high = packing.bricks & ~(ground * 0b11111) if packing.rows > 5 else 0

    def cost(table: int) -> float:
        right, above = table >> stride, table >> 1
        beside = right | table << stride
        alone = table ^ (table & (beside | above | table << 1))
        if alone == table and to_win:
            return inf
        nearly = beside << 1 | beside >> 1 | table << 2 | table >> 2
        # Taking 1 from a lane borrows its spare bit only if the lane is empty.
        less_one = (table | spares) - ground
        present = less_one & spares
        singles = present ^ (((table & less_one | spares) - ground) & spares)
        accompanied = singles & (present << stride | present >> stride)
        return (
            brick * table.bit_count()
            + (lone + remote) * alone.bit_count()
            - remote * (alone & nearly).bit_count()
            + lone_on_ground * (alone & ground).bit_count()
            + upright * (table & above).bit_count()
            + flat * (table & right).bit_count()
            + high_brick * (table & high).bit_count()
            + column * (table.bit_length() // stride)
            + (single + orphan) * singles.bit_count()
            - orphan * accompanied.bit_count()
        )

    return cost


def rescuing(packing: Packing, factors: list[float], bricks: int) -> Judge:
    """Like `clearing`, but people come first."""
    tidiness = clearing(packing, factors, bricks, to_win=False)

    def cost(table: int) -> float:
        only_bricks = table & packing.bricks
        feared = packing.heights_feared(table) if packing.has_people else 0
        return (
            tidiness(only_bricks)
            + STRANDED * (only_bricks & feared).bit_count()
            + TOO_HIGH * (only_bricks & (packing.spares - feared)).bit_count()
        )

    return cost
