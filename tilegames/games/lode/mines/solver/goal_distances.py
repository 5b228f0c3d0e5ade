"""Chooses the runner's next goal, and finds the shortest way to it."""

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, UP, Cell
from tilegames.games.lode.commands import BURNS
from tilegames.games.lode.graph import PAUSE_EVERY, Links, Work
from tilegames.games.lode.mines.solver.gold_order import NO_WAY_OUT, GoldOrder, Tiles
from tilegames.games.lode.mines.solver.move_graph import FALL, Spot
from tilegames.games.lode.mines.state import Mine

_DIG_TICKS = 3
_KEPT_DISTANCES = 1_000_000


class DistanceField:
    """The ticks from each spot to the nearest goal, worked out only as far as they are wanted."""

    def __init__(
        self, moves: Sequence[dict[Spot, str]], entries: Links, goals: Iterable[tuple[int, Spot]]
    ) -> None:
        self.moves = moves
        self._entries = entries
        self._frontier = sorted((handicap, goal, goal) for handicap, goal in goals)
        self.ticks: dict[Spot, int] = {}
        self.next: dict[Spot, Spot] = {}
        """A goal is its own next spot."""

    def nearest(self, spots: Sequence[Spot]) -> Work[Spot | None]:
        if known := [spot for spot in spots if spot in self.ticks]:
            return min(known, key=self.ticks.__getitem__)
        while self._frontier:
            ticks, spot, onward = heappop(self._frontier)
            if spot not in self.ticks:
                self.ticks[spot], self.next[spot] = ticks, onward
                for source in self._entries[spot]:
                    if source not in self.ticks:
                        more = _DIG_TICKS if self.moves[source][spot] in BURNS else 1
                        heappush(self._frontier, (ticks + more, source, spot))
                if spot in spots:
                    return spot
                if len(self.ticks) % (2 * PAUSE_EVERY) == 0:
                    yield
        return None


class Advice(NamedTuple):
    """How far the runner is from his next goal, and what he should do now."""

    missed: int
    """The gold that he cannot get unless the robots help."""
    ticks: int
    """The distance to the next goal."""
    move: str | None
    """His next command, after any fall. It is None at the goal, or if there is no goal."""
    spot: Spot | None = None
    """The spot to which that command leads."""


class GoalDistances:
    """Gives `Advice` for any position, from distances that it works out once and keeps."""

    def __init__(self, order: GoldOrder, handicaps: dict[Cell, int]) -> None:
        """A handicap makes a piece of gold seem so many ticks farther away."""
        self.order = order
        self.graph = order.graph
        self._handicaps = handicaps
        self._way_out = DistanceField(
            self.graph.last_moves, order.last_entries, [(0, spot) for spot in order.top_row]
        )
        self._fields: dict[object, DistanceField | None] = {}
        self._tiles: dict[frozenset[Cell], Tiles] = {}

    def advice(self, mine: Mine) -> Work[Advice]:
        here = self._locate(mine, mine.runner.cell)
        steps_off = self._steps_off_robot(mine)
        spots = [*here, *steps_off]
        field: DistanceField | None = self._way_out
        missed = 0
        if mine.gold_left:
            missed, field = yield from self._aim(mine, spots)
        spot = (yield from field.nearest(spots)) if field else None
        if field is None or spot is None:
            return Advice(missed if mine.gold_left else NO_WAY_OUT, 0, None)
        ticks = field.ticks[spot]
        if spot in steps_off:
            return Advice(missed, ticks + 1, steps_off[spot], spot)
        while (onward := field.next[spot]) != spot:
            if (move := field.moves[spot][onward]) != FALL:
                return Advice(missed, ticks, move, onward)
            spot = onward
        return Advice(missed, ticks, None)

    def _locate(self, mine: Mine, cell: Cell) -> list[Spot]:
        """The spots at a tile that need no more holes than there are."""
        spots = self.graph.spots_at.get(cell, [])
        if not (mine.holes or mine.dig):
            return spots[:1]
        holes, needs = set(mine.holes), self.graph.holes
        if mine.dig:
            holes.add(mine.dig.cell)
        spots = [spot for spot in spots if needs[spot] <= holes]
        if cell + DOWN in holes and cell + DOWN not in mine.crowd:
            return [spot for spot in spots if cell + DOWN in needs[spot]]
        return spots

    def _steps_off_robot(self, mine: Mine) -> dict[Spot, str]:
        """The graph does not know that he can step off a robot's head."""
        cell, terrain = mine.runner.cell, mine.terrain
        if cell + DOWN not in mine.crowd:
            return {}
        return {
            spot: command
            for command, side in (("left", LEFT), ("right", RIGHT))
            if cell + side not in terrain.trapdoors
            and (cell + side not in terrain.walls or cell + side in mine.holes)
            for spot in self._locate(mine, cell + side)
        }

    def _aim(self, mine: Mine, spots: list[Spot]) -> Work[tuple[int, DistanceField | None]]:
        """Gold that is lying about comes first, and then the robots that carry the rest."""
        order = self.order
        if len(self._fields) * len(self.graph.cells) > _KEPT_DISTANCES:
            self._fields.clear()
            self._tiles.clear()
        if mine.gold not in self._tiles:
            self._tiles[mine.gold] = order.tiles(mine.gold)
        lying = self._tiles[mine.gold]
        carriers = [
            robot.cell + UP if robot.cell in mine.holes else robot.cell
            for robot in mine.robots
            if robot.carry > 0
        ]
        carried = order.tiles(carriers) if carriers else 0
        missed, best = mine.gold_left + NO_WAY_OUT + 1, None
        for region in {order.region_of[spot] for spot in spots}:
            if (less := (yield from order.missed(region, lying | carried))) < missed:
                missed, best = less, region
        if best is not None:
            afar = carried & ~order.inside[best]
            for cells, gold in ((mine.gold, lying | afar), (frozenset(carriers), lying | carried)):
                key = best, cells, gold
                if key not in self._fields:
                    self._fields[key] = yield from self._field(best, cells, lying | carried, missed)
                if field := self._fields[key]:
                    return missed, field
        return missed, None

    def _field(
        self, region: int, cells: Iterable[Cell], gold: Tiles, missed: int
    ) -> Work[DistanceField | None]:
        """The distances to those cells that he can visit without giving up any more gold."""
        order, goals = self.order, []
        for cell in cells:
            if order.ahead[region] & order.tiles([cell]):
                safe: dict[int, bool] = {}
                for spot in self.graph.spots_at[cell]:
                    there = order.region_of[spot]
                    if there not in safe:
                        safe[there] = (
                            there >= region and (yield from order.missed(there, gold)) <= missed
                        )
                    if safe[there]:
                        goals.append((self._handicaps.get(cell, 0), spot))
        return DistanceField(self.graph.moves, order.entries, goals) if goals else None
