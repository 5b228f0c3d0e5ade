"""One pass of a beam search: after each blast, only the boards of lowest cost are kept.

The weights of the cost were fitted by an evolution strategy, to leave the fewest bricks on
random boards of 15 by 15 bricks in five colours.
"""

from collections.abc import Callable, Iterator
from enum import Enum
from functools import partial
from heapq import heappush, heappushpop
from math import inf
from typing import NamedTuple

from tilegames.api import Dice
from tilegames.games.vertigo.bitboard import Packing
from tilegames.games.vertigo.rules import Line

CostFunction = Callable[[int], float]
"""A function that estimates how far a packed board is from a win. Lower is better."""


class Weights(NamedTuple):
    """What each feature of a board adds to its cost, each time that it occurs."""

    brick: float
    lone: float
    """A brick that has no neighbour of its own colour."""
    lone_on_ground: float
    remote: float
    """A lone brick that would still be lone after it or a neighbour fell by one row."""
    upright_pair: float
    flat_pair: float
    high_brick: float
    """A brick above the fifth row."""
    column: float
    single: float
    """The only brick of its colour in a column."""
    orphan: float
    """A `single` brick whose colour is also missing from the columns on both sides."""


EARLY = Weights(0.1, 1.4, 1.1, 0.8, -0.63, 0.67, -0.47, 1.4, 0.8, 2.7)
LATE = Weights(0.2, 2.4, 1.2, 0.57, -0.46, 0.93, -0.2, 1.4, 0.6, 0.3)
EARLY_BRICKS = 150
NOISE = 1.0
"""The width of the range, centred on 1, of the random factors that vary the weights."""
STRANDED, TOO_HIGH = 4.0, 0.4
"""The cost of each person not yet freed, and of each brick that must go before they are."""


def weight_factors(dice: Dice | None, brick_factor: float = 1) -> list[float]:
    """A random factor for each weight, so that each pass makes different mistakes."""
    brick, *others = (1 + NOISE * (dice.fraction() - 0.5) if dice else 1 for _ in EARLY)
    return [brick * brick_factor, *others]


def clearing_cost(
    packing: Packing, factors: list[float], bricks: int, to_win: bool = True
) -> CostFunction:
    """A cost function for boards of about `bricks` bricks. With `to_win`, dead ends cost `inf`."""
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
        # Subtracting 1 from a lane clears its spare top bit only if the lane has no bricks.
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


def rescue_cost(packing: Packing, factors: list[float], bricks: int) -> CostFunction:
    """Like `clearing_cost`, with a cost added for each person who is still stranded."""
    clearing = clearing_cost(packing, factors, bricks, to_win=False)

    def cost(table: int) -> float:
        only_bricks = table & packing.bricks
        limits = packing.height_limits(table) if packing.has_people else 0
        return (
            clearing(only_bricks)
            + STRANDED * (only_bricks & limits).bit_count()
            + TOO_HIGH * (only_bricks & (packing.spares - limits)).bit_count()
        )

    return cost


Trail = tuple[int, "Trail"] | None
"""A linked list of blasts: the last bloc blasted, and the `Trail` before it."""
_Entry = tuple[float, int, Trail]

MAX_WIDTH = 6000
"""The most positions kept after each blast. Large boards keep fewer, to limit memory."""
_DEFAULT_BITS = 700
_BLOCS_BETWEEN_YIELDS = 50
_MARGIN = 0.5
"""A safety margin for skipping blasts.

A blast is skipped only if its cached cost, less this much, is still too high for the beam.
"""
_FORGET_EVERY = 8
"""Cached costs of blasts are dropped after this many steps, since the weights have changed."""


class Aim(Enum):
    """What a beam search is trying to do."""

    CLEAR = "clear the table, dropping any that plainly cannot be cleared"
    RESCUE = "free everyone"
    BEST_EFFORT = "free as many as can be, and then leave the fewest bricks"


class Beam:
    """One pass of the search. Call `step` until it is `finished`, and then read `win`."""

    def __init__(self, packing: Packing, effort: float, factors: list[float], aim: Aim) -> None:
        """`effort` is the beam's starting width, and `factors` scales the cost's weights."""
        self._packing = packing
        self._effort = effort
        self._aim = aim
        self._cost_function = partial(
            clearing_cost if aim is Aim.CLEAR else rescue_cost, packing, factors
        )
        self._size_ratio = max(1, packing.size / _DEFAULT_BITS)
        self._level: list[_Entry] = [(0, packing.start, None)]
        """The boards at this depth, as a heap with the worst one first."""
        self._changes: dict[tuple[int, int], float] = {}
        """How much each blast changed the cost, keyed by its bricks and the columns beside them.

        The same blast has nearly the same effect on another board, so most poor blasts can be
        skipped.
        """
        self._depth = 0
        self.exhaustive = True
        """True while no board has been dropped because the beam was full."""
        self.work = 0
        self.win: Line = ()

    @property
    def finished(self) -> bool:
        return not self._level

    @property
    def scaled_work(self) -> float:
        """The number of boards tried, with large boards counting as more than one."""
        return self.work * self._size_ratio

    def tables(self) -> Iterator[tuple[int, Trail]]:
        return ((table, trail) for _, table, trail in self._level)

    def step(self) -> Iterator[None]:
        """Go one blast deeper."""
        packing, changes = self._packing, self._changes
        bricks = packing.count(max(self._level)[1])
        cost_of, width = self._cost_function(bricks), self._width(bricks)
        until_yield = between_yields = max(1, int(_BLOCS_BETWEEN_YIELDS / self._size_ratio))
        parents, self._level = sorted(self._level, reverse=True), []
        seen: set[int] = set()
        cost_to_beat = inf
        to_clear, to_rescue = self._aim is Aim.CLEAR, self._aim is Aim.RESCUE
        for _, parent, trail in parents:
            cost_before = cost_of(parent)
            for bloc, fall in packing.blocs(parent):
                if not (until_yield := until_yield - 1):
                    until_yield = between_yields
                    yield None
                situation = (bloc, parent & fall.surroundings)
                if cost_before + changes.get(situation, -inf) > cost_to_beat:
                    continue
                table = packing.after(parent, fall)
                if not trail:
                    table = packing.closed_up(table)
                if not table or (to_rescue and not packing.stranded(table)):
                    self.win, self._level = self.line((bloc, trail)), []
                    return
                doomed = to_clear and (table & fall.color).bit_count() == 1
                if doomed or table in seen:
                    continue
                seen.add(table)
                if (cost := cost_of(table)) < inf:
                    changes[situation] = cost - cost_before - _MARGIN
                    cost_to_beat = self._admit((-cost, table, (bloc, trail)), width)
        self.work += len(seen)
        self._depth += 1
        if self._depth % _FORGET_EVERY == 0:
            changes.clear()
        yield None

    def _admit(self, entry: _Entry, width: int) -> float:
        """Add a board to the beam if it is among the best.

        Return the cost that others must now beat.
        """
        if len(self._level) < width:
            heappush(self._level, entry)
            return inf
        self.exhaustive = False
        heappushpop(self._level, entry)
        return -self._level[0][0]

    def line(self, trail: Trail) -> Line:
        spots = []
        while trail:
            bloc, trail = trail
            spots.append(self._packing.spot(bloc))
        return tuple(reversed(spots))

    def _width(self, bricks: int) -> int:
        """The beam's width. It grows near the end, where most passes fail and boards are cheap."""
        start = self._packing.count(self._packing.start)
        widening: float = ((start + 40) / (bricks + 40)) ** 2.5
        return max(1, round(min(MAX_WIDTH / self._size_ratio, self._effort * widening)))
