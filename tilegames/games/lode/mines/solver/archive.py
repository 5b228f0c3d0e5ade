"""The positions that a search has reached, and which of them to take up next."""

from dataclasses import dataclass
from heapq import heappush, heapreplace
from typing import NamedTuple

from tilegames.api import Dice
from tilegames.games.lode.cells import gap
from tilegames.games.lode.mines.solver.goal_distances import Advice
from tilegames.games.lode.mines.state import Mine

Trail = tuple["Trail", str | None] | None
"""A linked list of the ticks played, the latest first. Each has its command, if it needed one."""

_TRY_COST = 5
"""Each try from a position makes it seem this many ticks worse, so that others get a turn."""
_ROBOT_DISTANCE_COST = 2
_BLOCKER_COST = 15
_RENEWAL = 0.5
"""The chance that a position which has been tried is replaced by a new, similar one."""
_HEAD_START = 20
"""A new stage counts as tried this often already, so that earlier stages still get tries."""


class Stage(NamedTuple):
    """A measure of progress: how much gold is out of reach, and how much is left.

    Less is better.
    """

    out_of_reach: int
    gold_left: int


@dataclass(slots=True)
class Position:
    """A state that the search has reached, with the commands that led to it."""

    mine: Mine
    advice: Advice
    trail: Trail
    tried: bool = False


class Archive:
    """The positions that the search has kept, grouped by `Stage`. Of similar ones, it keeps one."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self.ticks = 0
        """The ticks played, as a measure of the work done."""
        self.milestones: list[Position] = []
        """For each stage of progress, the first position that reached it."""
        self._positions: dict[object, Position] = {}
        self._queues: dict[Stage, list[tuple[int, int, Position]]] = {}
        self._tries: dict[Stage, int] = {}
        self.stages: list[Stage] = []
        """The stages reached, the best first."""

    def offer(self, mine: Mine, advice: Advice, trail: Trail) -> bool:
        """Keep the position unless a similar one is kept already, and return whether it was kept.

        Positions are similar if they agree in progress, in the runner's tile, and roughly in where
        the robots are.
        """
        self.ticks += 1
        cell, trapped, robot_gap = mine.runner.cell, 0, 2
        for robot in mine.robots:
            trapped += robot.hole is not None
            if robot.moved and (far := gap(robot.cell, cell) // 4) < robot_gap:
                robot_gap = far
        progress = advice.missed, mine.gold_left, advice.ticks, advice.robot_distance
        kind = progress, cell, trapped, robot_gap, advice.blockers
        if known := self._positions.get(kind):
            if known.tried and self._dice.fraction() < _RENEWAL:
                known.mine, known.advice, known.trail = mine.copy(), advice, trail
            return False
        stage = Stage(advice.missed, mine.gold_left)
        position = self._positions[kind] = Position(mine.copy(), advice, trail)
        if stage not in self._queues:
            self.milestones.append(Position(position.mine, advice, trail))
            self._queues[stage], self._tries[stage] = [], _HEAD_START
            self.stages = sorted(self._queues)
        heappush(self._queues[stage], (_cost(advice), len(self._positions), position))
        return True

    def best(self) -> Position:
        """The position of the best stage that is nearest to its goal."""
        positions = (position for *_, position in self._queues[self.stages[0]])
        return min(positions, key=lambda position: _cost(position.advice))

    def pick(self) -> Position:
        """Choose a position to search from, favouring those that have made the most progress.

        The Nth best stage gets 1/N² as many tries as the best.
        """
        _, stage = min(
            (self._tries[stage] * rank**2, stage) for rank, stage in enumerate(self.stages, 1)
        )
        self._tries[stage] += 1
        cost, number, position = self._queues[stage][0]
        heapreplace(self._queues[stage], (cost + _TRY_COST, number, position))
        position.tried = True
        return position


def _cost(advice: Advice) -> int:
    robots = _ROBOT_DISTANCE_COST * advice.robot_distance + _BLOCKER_COST * advice.blockers
    return advice.ticks + robots
