"""Works out in what order gold can be collected, since many drops cannot be climbed again."""

from collections.abc import Iterable, Mapping

from tilegames.games.lode.cells import DOWN, Cell, place_of
from tilegames.games.lode.graph import PAUSE_EVERY, Links, Work, chart, distances
from tilegames.games.lode.mines.solver.move_graph import MoveGraph, Spot

Tiles = int
"""A set of tiles, one bit for each."""
Region = int

NO_WAY_OUT = 3
"""The penalty, in pieces of missed gold, for a route that ends where the runner cannot get out."""
_KEPT_RESULTS = 200_000


class GoldOrder:
    """A move graph divided into regions. The runner can never return to a region that he leaves."""

    def __init__(self, graph: MoveGraph) -> None:
        self.graph = graph
        self.region_of: Mapping[Spot, Region] = {}
        self.exits: Links = {}
        self.entries: Links = {}
        self.last_entries: dict[Spot, list[Spot]] = {}
        self.top_row: list[Spot] = []
        self.leads_out: set[Spot] = set()
        self.inside: list[Tiles] = []
        """The tiles of each region."""
        self.ahead: list[Tiles] = []
        """The tiles that can be reached from each region."""
        self._onward: list[list[Region]] = []
        self._later: list[int] = []
        """The regions that can be reached from each region, one bit for each."""
        self._open: list[bool] = []
        self._missed: dict[tuple[Region, Tiles], int] = {}

    def divide(self) -> Work[None]:
        """Divide the graph into regions.

        Within one region, every spot can be reached from every other.
        """
        graph = self.graph
        spots = range(len(graph.cells))
        ways = yield from chart(spots, lambda spot: list(graph.moves[spot]))
        self.region_of, self.exits, self.entries = ways.region_of, ways.exits, ways.entries
        self.last_entries = {spot: [] for spot in spots}
        for spot in spots:
            for onward in graph.last_moves[spot]:
                self.last_entries[onward].append(spot)
            if spot % (4 * PAUSE_EVERY) == 0:
                yield
        self.top_row = [spot for spot in spots if graph.terrain.is_top(graph.cells[spot])]
        self.leads_out = set((yield from distances(self.last_entries, self.top_row)))
        for number, region in enumerate(ways.regions):
            self.inside.append(self.tiles({graph.cells[spot] for spot in region}))
            beyond = {ways.region_of[each] for spot in region for each in ways.exits[spot]}
            self._onward.append(sorted(beyond - {number}))
            self._open.append(not self.leads_out.isdisjoint(region))
            if number % PAUSE_EVERY == 0:
                yield
        self.ahead = self.inside.copy()
        self._later = [1 << number for number in range(len(self.ahead))]
        for number in reversed(range(len(self.ahead))):
            for each in self._onward[number]:
                self.ahead[number] |= self.ahead[each]
                self._later[number] |= self._later[each]
            if number % (4 * PAUSE_EVERY) == 0:
                yield

    def tiles(self, cells: Iterable[Cell]) -> Tiles:
        width = self.graph.terrain.width
        return sum({1 << (row * width + col) for row, col in map(place_of, cells)})

    def leads_to(self, region: Region, other: Region) -> bool:
        return bool(self._later[region] >> other & 1)

    def safe_tiles(self, region: Region) -> frozenset[Cell]:
        """The tiles that the runner can reach from a region and stand in, and still get out."""
        terrain = self.graph.terrain
        return frozenset(
            cell
            for cell, (spot, *_) in self.graph.spots_at.items()
            if cell + DOWN in terrain.footing
            and spot in self.leads_out
            and self.leads_to(region, self.region_of[spot])
        )

    def missed(self, region: Region, gold: Tiles) -> Work[int]:
        """How many pieces of gold the best route from a region cannot collect."""
        if len(self._missed) > _KEPT_RESULTS:
            self._missed.clear()
        first = region, gold & self.ahead[region] & ~self.inside[region]
        stack, steps = [first], 0
        while first not in self._missed:
            steps += 1
            if steps % PAUSE_EVERY == 0:
                yield
            if wanted := self._settle(*stack[-1]):
                stack.append(wanted)
            else:
                stack.pop()
        return self._missed[first] + (gold & ~self.ahead[region]).bit_count()

    def _settle(self, region: Region, gold: Tiles) -> tuple[Region, Tiles] | None:
        """Store how much gold is missed from a region, or return a case to solve first."""
        best = gold.bit_count() + (0 if self._open[region] else NO_WAY_OUT)
        for onward in self._onward[region]:
            out_of_reach = (gold & ~self.ahead[onward]).bit_count()
            if out_of_reach < best:
                rest = onward, gold & self.ahead[onward] & ~self.inside[onward]
                if rest not in self._missed:
                    return rest
                best = min(best, out_of_reach + self._missed[rest])
        self._missed[region, gold] = best
        return None
