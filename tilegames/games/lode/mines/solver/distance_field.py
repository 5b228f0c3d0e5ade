"""The shortest ways through a move graph to the nearest of some goals."""

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush

from tilegames.games.lode.cells import Cell
from tilegames.games.lode.commands import BURNS
from tilegames.games.lode.graph import PAUSE_EVERY, Work
from tilegames.games.lode.mines.solver.gold_order import GoldOrder
from tilegames.games.lode.mines.solver.move_graph import FALL, Spot
from tilegames.games.lode.mines.state import Robot

_DIG_TICKS = 3
_SUPPORT_TICKS = 60
"""The ticks charged for a move from a robot's head, so that such moves are a last resort."""

Goals = tuple[tuple[int, Spot], ...]
"""Pairs of a penalty in ticks and a goal. The penalty is added to every distance to that goal."""


class DistanceField:
    """The ticks from each spot of a `MoveGraph` to the nearest goal, found on demand."""

    def __init__(self, order: GoldOrder, goals: Goals, is_last: bool = False) -> None:
        """`is_last` chooses the moves that are possible once the hidden ladders have appeared."""
        graph = order.graph
        self.moves = graph.last_moves if is_last else graph.moves
        self._entries = order.last_entries if is_last else order.entries
        self._supports = graph.supports
        self._spots_at = graph.spots_at
        self._frontier = sorted((handicap, goal, goal) for handicap, goal in goals)
        self.ticks: dict[Spot, int] = {}
        self.next: dict[Spot, Spot] = {}
        """The next spot on the shortest way from each spot. For a goal, it is the goal itself."""
        self.support: dict[Spot, tuple[Cell, Spot]] = {}
        """For a spot whose way crosses a robot's head: the robot's tile and the spot above."""

    def nearest(self, spots: Sequence[Spot]) -> Work[Spot | None]:
        """Return whichever of the spots is nearest to a goal, or None if none leads to one."""
        ticks_of, moves, supports = self.ticks, self.moves, self._supports
        if known := [spot for spot in spots if spot in ticks_of]:
            return min(known, key=ticks_of.__getitem__)
        while self._frontier:
            ticks, spot, onward = heappop(self._frontier)
            if spot in ticks_of:
                continue
            ticks_of[spot], self.next[spot] = ticks, onward
            if (spot, onward) in supports:
                self.support[spot] = supports[spot, onward], spot
            elif onward in self.support:
                self.support[spot] = self.support[onward]
            for source in self._entries[spot]:
                if source not in ticks_of:
                    more = _DIG_TICKS if moves[source][spot] in BURNS else 1
                    more += _SUPPORT_TICKS if supports and (source, spot) in supports else 0
                    heappush(self._frontier, (ticks + more, source, spot))
            if spot in spots:
                return spot
            if len(ticks_of) % (2 * PAUSE_EVERY) == 0:
                yield
        return None

    def count_nearer(self, robots: Iterable[Robot], spot: Spot) -> int:
        """How many free robots are nearer to a goal than the spot is."""
        ticks, nearer = self.ticks[spot], 0
        for robot in robots:
            if robot.hole is None and (spots := self._spots_at.get(robot.cell)):
                nearer += self.ticks.get(spots[0], ticks) < ticks
        return nearer

    def first_move(self, spot: Spot) -> tuple[str | None, Spot]:
        """The runner's next command after any fall, and the spot that it leads to.

        The command is None if he is at a goal, or falls to one.
        """
        while (onward := self.next[spot]) != spot:
            if (move := self.moves[spot][onward]) != FALL:
                return move, onward
            spot = onward
        return None, spot
