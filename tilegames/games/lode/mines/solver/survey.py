"""Builds a board's move graph, and adds planned trips for the gold that simple digging misses."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from tilegames.api import Dice
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, Cell, place_of
from tilegames.games.lode.graph import Work, distances
from tilegames.games.lode.mines.level import SOLID, Terrain
from tilegames.games.lode.mines.solver.gold_order import GoldOrder, Region
from tilegames.games.lode.mines.solver.loose_map import LooseMap
from tilegames.games.lode.mines.solver.move_graph import NO_HOLES, MoveGraph, Scope, Spot, falls
from tilegames.games.lode.mines.solver.route_spots import add_route
from tilegames.games.lode.mines.solver.routes import RouteSearch
from tilegames.games.lode.mines.state import Mine

NARROW = Scope(holes=3, across=2, below=2)
WIDE = Scope(holes=6, across=4, below=3)
LARGEST_PLANNED = 1200
"""On a board of more tiles than this, no trips or lures are planned."""
_MOST_BRICKS = 600
"""On a board with more bricks, spots include fewer holes, or the graph would be too large."""
_MOST_HUBS = 4
_HUB_TILES = 4
"""A region of fewer tiles than this is too small to plan trips from."""


class Survey:
    """A board's move graph and its regions. A *hub* is a tile that stands for a large region."""

    def __init__(self, mine: Mine, scope: Scope, dice: Dice) -> None:
        self.terrain = _with_stuck_robots(mine)
        is_in_hole = mine.runner.cell in self.terrain.walls
        self.start = mine.level.start if is_in_hole else mine.runner.cell
        is_large = len(self.terrain.bricks) > _MOST_BRICKS
        self.graph = MoveGraph(self.terrain, mine.gold, NARROW if is_large else scope)
        self.order = GoldOrder(self.graph)
        self.missed = 0
        """How many pieces of gold the best route from the start cannot collect."""
        self._mine = mine
        self._dice = dice

    def explore(self) -> Work[None]:
        yield from self.graph.explore()
        yield from self._divide()

    def forget_support(self, tile: Cell) -> Work[None]:
        """Give up the trips that need a robot in this tile."""
        self.graph.forget_support(tile)
        yield from self._divide()

    def plan(self, effort: int, robot_costs: Mapping[Cell, int]) -> Work[None]:
        """Add trips, searching `effort` steps for each. They may stand on robots, at a cost."""
        terrain = self.terrain
        if not self.missed or terrain.width * terrain.height > LARGEST_PLANNED:
            return
        loose = yield from self.loose_map(terrain, robot_costs)
        done: list[Cell] = []
        while self.missed and len(done) < _MOST_HUBS:
            hubs, taken = self._hubs(), set(map(self.region_at, done))
            untried = [
                hub for hub in hubs if self.region_at(hub) not in taken and self._is_ahead(hub)
            ]
            if not untried:
                break
            done.append(hub := untried[0])
            others = [each for each in hubs if each != hub]
            yield from self._plan_round_trips(hub, others, loose, effort)
            if self.missed:
                gold = self._gold_outside([hub] if len(done) == 1 else hubs)
                yield from self._plan_round_trips(hub, gold, loose, effort // len(done))
        if self.missed:
            last = yield from self.loose_map(terrain.revealed, robot_costs)
            yield from self._plan_ways_out(loose, last, effort)

    def loose_map(self, terrain: Terrain, robot_costs: Mapping[Cell, int]) -> Work[LooseMap]:
        loose = LooseMap(terrain, self._mine.level.digs_falling, robot_costs)
        gold = () if terrain is self.terrain else self._mine.gold
        yield from loose.explore([self.start, *gold])
        return loose

    def region_at(self, cell: Cell) -> Region:
        return self.order.region_of[self._spot_at(cell)]

    def _plan_round_trips(
        self, hub: Cell, targets: list[Cell], loose: LooseMap, effort: int
    ) -> Work[None]:
        home = [self._spot_at(hub)]
        starts = self._holeless_tiles((yield from distances(self.order.exits, home)))
        ends = self._holeless_tiles((yield from distances(self.order.entries, home)))
        yield from self._plan_trips(targets, starts, ends, (loose, loose), effort)

    def _plan_ways_out(self, loose: LooseMap, last: LooseMap, effort: int) -> Work[None]:
        """Plan trips that end at the top, since the last gold needs no way back."""
        hubs = self._hubs()
        ahead = [self._spot_at(hub) for hub in hubs if self._is_ahead(hub)]
        starts = self._holeless_tiles((yield from distances(self.order.exits, ahead)))
        ends = self._holeless_tiles(self.order.leads_out)
        targets = [cell for cell in hubs if cell not in ends]
        if last.terrain is not loose.terrain:
            targets += self._gold_outside([hub for hub in hubs if hub in ends])
        yield from self._plan_trips(targets, starts, ends, (loose, last), effort)

    def _plan_trips(
        self,
        targets: list[Cell],
        starts: set[Cell],
        ends: set[Cell],
        maps: tuple[LooseMap, LooseMap],
        effort: int,
    ) -> Work[None]:
        """Plan trips to targets. One map is for the way there, and the other for the way on."""
        out, back = maps
        ends = ends - {cell for cell in self.graph.gold if falls(out.terrain, cell, NO_HOLES)}
        visited: set[Cell] = set()
        failed: set[Region] = set()
        has_grown = False
        for target in targets:
            if target in visited or not (target in out.moves_into or target in starts):
                continue
            if self.region_at(target) in failed:
                continue
            search = RouteSearch(out, back, target, starts)
            route = yield from search.run(sorted(ends), effort)
            if route and back is out:
                visited.update(step.cell for step in route.onward())
            if not route:
                failed.add(self.region_at(target))
            by_region = {self.region_at(step.cell): step for step in reversed(search.partial)}
            for each in [route] if route else by_region.values():
                add_route(self.graph, each, out, back)
                has_grown = True
                yield
            yield
        if has_grown:
            yield from self._divide()

    def _hubs(self) -> list[Cell]:
        """The hubs of the largest regions, the largest first, and of the start's region."""
        by_region: dict[Region, list[Cell]] = defaultdict(list)
        for cell in self.graph.spots_at:
            if cell not in self.terrain.walls:
                by_region[self.region_at(cell)].append(cell)
        largest = sorted(by_region.values(), key=len, reverse=True)[:_MOST_HUBS]
        hubs = [cells[0] for cells in largest if len(cells) >= _HUB_TILES]
        has_start = self.region_at(self.start) in map(self.region_at, hubs)
        return hubs if has_start else [*hubs, self.start]

    def _gold_outside(self, hubs: list[Cell]) -> list[Cell]:
        order, inside = self.order, 0
        for hub in hubs:
            inside |= order.inside[self.region_at(hub)]
        gold = sorted(self._mine.gold)
        return self._dice.shuffled(cell for cell in gold if not inside & order.tiles([cell]))

    def _is_ahead(self, cell: Cell) -> bool:
        return self.order.leads_to(self.region_at(self.start), self.region_at(cell))

    def _spot_at(self, cell: Cell) -> Spot:
        return self.graph.spots_at[cell][0]

    def _holeless_tiles(self, spots: Iterable[Spot]) -> set[Cell]:
        """The tiles of those spots that need no holes."""
        return {self.graph.cells[spot] for spot in spots if not self.graph.holes[spot]}

    def _divide(self) -> Work[None]:
        self.order = order = GoldOrder(self.graph)
        yield from order.divide()
        gold = order.tiles(self._mine.gold)
        self.missed = yield from order.missed(self.region_at(self.start), gold)


def _with_stuck_robots(mine: Mine) -> Terrain:
    """The terrain, with rock in place of each robot that drops into a pit that it cannot leave."""
    terrain = mine.level.terrain
    rows = list(terrain.rows)
    needed = {mine.level.start, mine.runner.cell, *mine.level.gold, *mine.gold}
    for cell in (robot.cell for robot in mine.robots):
        while cell not in terrain.holds and cell + DOWN not in terrain.footing:
            cell += DOWN
        walled_in = {cell + LEFT, cell + RIGHT, cell + DOWN} <= terrain.walls
        if walled_in and cell in terrain.empty and cell not in needed:
            row, col = place_of(cell)
            rows[row] = rows[row][:col] + SOLID + rows[row][col + 1 :]
    return Terrain(rows)
