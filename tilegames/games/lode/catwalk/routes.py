"""Finds where the runner can go on a board with no robots, and uses that to find flaws."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from tilegames.api import Board, Flaw
from tilegames.games.lode import graph
from tilegames.games.lode.catwalk.life import Level, Life
from tilegames.games.lode.catwalk.terrain import LODE, Terrain, read_terrain
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, Cell, place_of
from tilegames.games.lode.graph import PAUSE_EVERY, Chart, Work, distances

_LARGEST_JUDGED = 1000
"""`is_stranded` skips boards with more catwalk and ladder cells than this, as too slow."""


def chart(terrain: Terrain, start: Cell, arcade: bool) -> Work[Chart]:
    """Build the graph of cells that the runner can reach.

    A hole dug at `cell` is the node `-cell`.
    """

    def exits_of(cell: Cell) -> list[Cell]:
        if cell < 0:
            return [-cell + DOWN]
        exits = terrain.exits(cell)
        if not arcade and cell in terrain.footing:
            exits += [-(cell + side) for side in (LEFT, RIGHT) if cell + side in terrain.catwalks]
        return exits

    return graph.chart([start], exits_of)


def first_of(ways: Chart, cells: Iterable[Cell]) -> list[Cell]:
    """Those `cells` to visit first, because no path leads back to them from the others."""
    by_region = defaultdict(list)
    for cell in cells:
        by_region[ways.region_of[cell]].append(cell)
    return by_region[min(by_region)]


def obstacle(ways: Chart, start: Cell, lodes: frozenset[Cell], stage: Level) -> Work[str]:
    """Why the board cannot be won from `start` even without robots, or "" if it may be."""
    if any(lode not in ways.exits for lode in lodes):
        return "some gold is out of reach"
    regions = sorted({ways.region_of[lode] for lode in lodes})
    stops = [start, *(ways.regions[region][0] for region in regions)]
    for here, there in pairwise(stops):
        is_near = ways.region_of[here] == ways.region_of[there]
        if not is_near and there not in (yield from distances(ways.exits, [here])):
            return "no one route passes all the gold"
    summit = stage.terrain.summit
    if stage.arcade and summit.isdisjoint((yield from distances(ways.exits, stops[-1:]))):
        return "the top row is out of reach"
    return ""


def is_stranded(life: Life) -> bool:
    """Whether the runner certainly cannot win from where he stands."""
    stage = life.stage
    if len(stage.terrain.footing) > _LARGEST_JUDGED or not life.holds(life.runner):
        return False
    ways = _whole_chart(stage.board, stage.arcade)
    return bool(graph.finish(obstacle(ways, life.runner, life.lodes, stage)))


@lru_cache(maxsize=64)  # A server may have every bundled board in play at once.
def _whole_chart(board: Board, arcade: bool) -> Chart:
    terrain = read_terrain(board)
    return graph.finish(chart(terrain, terrain.start, arcade))


def find_flaws(terrain: Terrain, arcade: bool) -> Work[list[Flaw]]:
    if not terrain.lodes:
        return [Flaw(0, 0, f"the board has no gold; put a {LODE} on a catwalk")]
    landing = terrain.landing(terrain.start)
    if landing is None:
        return [_flaw(terrain.start, "a deadly start: the runner falls off the board from here")]
    ways = yield from chart(terrain, landing, arcade)
    lodes = terrain.lodes.intersection(ways.exits)
    flaws = [_flaw(cell, "this gold cannot be reached") for cell in terrain.lodes - lodes]
    summit = terrain.summit.intersection(ways.exits) if arcade else frozenset()
    if arcade and not summit:
        flaws.append(_flaw(min(terrain.summit), "the top row cannot be reached"))
    stranded = yield from _dead_ends(ways, lodes, landing)
    if summit:
        stranded |= ways.exits.keys() - (yield from distances(ways.entries, summit)).keys()
    places = {ways.region_of[cell]: cell for cell in sorted(stranded & terrain.footing)[::-1]}
    cause = "the runner can get here, and then the board can no longer be won"
    return sorted(flaws + [_flaw(cell, cause) for cell in places.values()])


def _dead_ends(ways: Chart, lodes: frozenset[Cell], start: Cell) -> Work[set[Cell]]:
    """The cells in which the runner can be cut off from gold that he has not yet collected."""
    bits = {lode: 1 << number for number, lode in enumerate(lodes)}
    everything = (1 << len(lodes)) - 1
    ahead = [0] * len(ways.regions)
    for count, (cell, region) in enumerate(reversed(list(ways.region_of.items())), 1):
        ahead[region] |= bits.get(cell, 0)
        for onward in {ways.region_of[onward] for onward in ways.exits[cell]} - {region}:
            ahead[region] |= ahead[onward]
        if count % PAUSE_EVERY == 0:
            yield
    behind = yield from _surely_gathered(ways, bits, start)
    return {
        cell
        for number, region in enumerate(ways.regions)
        if ahead[number] != everything
        for cell in region
        if behind[cell] | ahead[number] != everything
    }


def _surely_gathered(ways: Chart, bits: dict[Cell, int], start: Cell) -> Work[dict[Cell, int]]:
    """For each cell, a bit mask of the gold that lies on every path from `start` to that cell."""
    behind = {start: bits.get(start, 0)}
    queue = [start]
    for count, cell in enumerate(queue, 1):
        for onward in ways.exits[cell]:
            this_way = behind[cell] | bits[onward] if onward in bits else behind[cell]
            every_way = behind[onward] & this_way if onward in behind else this_way
            if behind.get(onward) != every_way:
                behind[onward] = every_way
                queue.append(onward)
        if count % PAUSE_EVERY == 0:
            yield
    return behind


def _flaw(cell: Cell, cause: str) -> Flaw:
    return Flaw(*place_of(cell), cause)
