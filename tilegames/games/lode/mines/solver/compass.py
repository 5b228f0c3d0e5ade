"""What the runner should make for next, and which way that is."""

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, UP, Cell
from tilegames.games.lode.commands import BURNS
from tilegames.games.lode.graph import PAUSE_EVERY, Links, Work
from tilegames.games.lode.mines.solver.atlas import FALL, Spot
from tilegames.games.lode.mines.solver.tours import NO_WAY_OUT, Tiles, Tours
from tilegames.games.lode.mines.state import Mine

_DIG_TICKS = 3
_KEPT_DISTANCES = 1_000_000


class Field:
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


class Bearing(NamedTuple):
    missed: int
    """The gold that he cannot get unless the robots help."""
    ticks: int
    """To the next goal."""
    move: str | None
    """The next that he has a say in. None at the goal, or without one."""
    spot: Spot | None = None
    """Where that leads."""


class Compass:
    def __init__(self, tours: Tours, handicaps: dict[Cell, int]) -> None:
        """A handicap makes a piece of gold seem so many ticks farther away."""
        self.tours = tours
        self.atlas = tours.atlas
        self._handicaps = handicaps
        self._way_out = Field(
            self.atlas.last_moves, tours.last_entries, [(0, spot) for spot in tours.summit]
        )
        self._fields: dict[object, Field | None] = {}
        self._tiles: dict[frozenset[Cell], Tiles] = {}

    def bearing(self, mine: Mine) -> Work[Bearing]:
        here = self._locate(mine, mine.runner.cell)
        asides = self._asides(mine)
        spots = [*here, *asides]
        field: Field | None = self._way_out
        missed = 0
        if mine.gold_left:
            missed, field = yield from self._aim(mine, spots)
        spot = (yield from field.nearest(spots)) if field else None
        if field is None or spot is None:
            return Bearing(missed if mine.gold_left else NO_WAY_OUT, 0, None)
        ticks = field.ticks[spot]
        if spot in asides:
            return Bearing(missed, ticks + 1, asides[spot], spot)
        while (onward := field.next[spot]) != spot:
            if (move := field.moves[spot][onward]) != FALL:
                return Bearing(missed, ticks, move, onward)
            spot = onward
        return Bearing(missed, ticks, None)

    def _locate(self, mine: Mine, cell: Cell) -> list[Spot]:
        """The spots at a tile that need no more holes than there are."""
        spots = self.atlas.spots_at.get(cell, [])
        if not (mine.holes or mine.dig):
            return spots[:1]
        holes, needs = set(mine.holes), self.atlas.holes
        if mine.dig:
            holes.add(mine.dig.cell)
        spots = [spot for spot in spots if needs[spot] <= holes]
        if cell + DOWN in holes and cell + DOWN not in mine.crowd:
            return [spot for spot in spots if cell + DOWN in needs[spot]]
        return spots

    def _asides(self, mine: Mine) -> dict[Spot, str]:
        """The atlas does not know that he can step off a robot's head."""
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

    def _aim(self, mine: Mine, spots: list[Spot]) -> Work[tuple[int, Field | None]]:
        """Gold that is lying about comes first, and then the robots that carry the rest."""
        tours = self.tours
        if len(self._fields) * len(self.atlas.cells) > _KEPT_DISTANCES:
            self._fields.clear()
            self._tiles.clear()
        if mine.gold not in self._tiles:
            self._tiles[mine.gold] = tours.tiles(mine.gold)
        lying = self._tiles[mine.gold]
        carriers = [
            robot.cell + UP if robot.cell in mine.holes else robot.cell
            for robot in mine.robots
            if robot.carry > 0
        ]
        carried = tours.tiles(carriers) if carriers else 0
        missed, best = mine.gold_left + NO_WAY_OUT + 1, None
        for region in {tours.region_of[spot] for spot in spots}:
            if (less := (yield from tours.missed(region, lying | carried))) < missed:
                missed, best = less, region
        if best is not None:
            afar = carried & ~tours.inside[best]
            for cells, gold in ((mine.gold, lying | afar), (frozenset(carriers), lying | carried)):
                key = best, cells, gold
                if key not in self._fields:
                    self._fields[key] = yield from self._field(best, cells, lying | carried, missed)
                if field := self._fields[key]:
                    return missed, field
        return missed, None

    def _field(
        self, region: int, cells: Iterable[Cell], gold: Tiles, missed: int
    ) -> Work[Field | None]:
        """To those of the cells that he can visit without losing any more of the gold."""
        tours, goals = self.tours, []
        for cell in cells:
            if tours.ahead[region] & tours.tiles([cell]):
                safe: dict[int, bool] = {}
                for spot in self.atlas.spots_at[cell]:
                    there = tours.region_of[spot]
                    if there not in safe:
                        safe[there] = (
                            there >= region and (yield from tours.missed(there, gold)) <= missed
                        )
                    if safe[there]:
                        goals.append((self._handicaps.get(cell, 0), spot))
        return Field(self.atlas.moves, tours.entries, goals) if goals else None
