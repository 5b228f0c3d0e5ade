"""The positions that a search has reached, and which of them to take up next."""

from dataclasses import dataclass
from heapq import heappush, heapreplace
from typing import NamedTuple

from tilegames.api import Dice
from tilegames.games.lode.mines.solver.compass import Bearing
from tilegames.games.lode.mines.state import Mine

Trail = tuple["Trail", str | None] | None
"""The ticks before the latest, and the command that the latest needed, if any."""

_TRY_COST = 5
"""Each try at a position makes it seem so many ticks farther from its goal."""
_RENEWAL = 0.5
"""The chance that a position which has been tried gives way to a newcomer like it."""
_HEAD_START = 20
"""In tries. A new stage gets all the tries for a while, as this holds the earlier ones back."""


class Stage(NamedTuple):
    """How far on a position is. Less is better."""

    out_of_reach: int
    gold_left: int


@dataclass(slots=True)
class Position:
    mine: Mine
    bearing: Bearing
    trail: Trail
    tried: bool = False


class Archive:
    """Of positions that differ only in the time and in where the robots are, it keeps one."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._positions: dict[object, Position] = {}
        self._queues: dict[Stage, list[tuple[int, int, Position]]] = {}
        self._tries: dict[Stage, int] = {}
        self.stages: list[Stage] = []
        """The best first."""

    def offer(self, mine: Mine, bearing: Bearing, trail: Trail) -> bool:
        """Is this position of a new kind?"""
        trapped = sum([robot.hole is not None for robot in mine.robots])
        kind = bearing.missed, mine.gold_left, mine.runner.cell, bearing.ticks, trapped
        if known := self._positions.get(kind):
            if known.tried and self._dice.fraction() < _RENEWAL:
                known.mine, known.bearing, known.trail = mine.copy(), bearing, trail
            return False
        stage = Stage(bearing.missed, mine.gold_left)
        if stage not in self._queues:
            self._queues[stage], self._tries[stage] = [], _HEAD_START
            self.stages = sorted(self._queues)
        position = self._positions[kind] = Position(mine.copy(), bearing, trail)
        heappush(self._queues[stage], (bearing.ticks, len(self._positions), position))
        return True

    def pick(self) -> Position:
        """The second best stage gets a quarter as many tries as the best, the third a ninth."""
        _, stage = min(
            (self._tries[stage] * rank**2, stage) for rank, stage in enumerate(self.stages, 1)
        )
        self._tries[stage] += 1
        cost, number, position = self._queues[stage][0]
        heapreplace(self._queues[stage], (cost + _TRY_COST, number, position))
        position.tried = True
        return position
