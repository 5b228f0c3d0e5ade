"""Where the runner can go, robots aside."""

from collections import defaultdict
from collections.abc import Iterable

from tilegames.games.lode import graph
from tilegames.games.lode.catwalk.terrain import Terrain
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, Cell


def chart(terrain: Terrain, start: Cell, arcade: bool) -> graph.Work[graph.Chart]:
    """The cells that can be reached. A hole that he might burn is its cell, made negative."""

    def exits_of(cell: Cell) -> list[Cell]:
        if cell < 0:
            return [-cell + DOWN]
        exits = terrain.exits(cell)
        if not arcade and cell in terrain.footing:
            exits += [-(cell + side) for side in (LEFT, RIGHT) if cell + side in terrain.catwalks]
        return exits

    return graph.chart([start], exits_of)


def first_of(ways: graph.Chart, cells: Iterable[Cell]) -> list[Cell]:
    """Those of some charted cells that must be visited before the others."""
    by_region = defaultdict(list)
    for cell in cells:
        by_region[ways.region_of[cell]].append(cell)
    return by_region[min(by_region)]
