"""What the campaign is ordered by. `python -m tests.support.lode_difficulty` lists it."""

from typing import NamedTuple

from tests.support.games import new_match
from tilegames.games.lode.catwalk.routes import chart, first_of
from tilegames.games.lode.catwalk.terrain import read_terrain
from tilegames.games.lode.cells import LEFT, RIGHT
from tilegames.games.lode.graph import distances, finish

BRINK_POINTS = 5


class Measure(NamedTuple):
    steps: int
    """On the route that always goes to the nearest lode, with no robots and no burns."""
    unarmed: int
    """Those of the steps that are on a ladder or in the air."""
    cornered: int
    """Those of the steps that are in a dead end."""
    brinks: int
    """The catwalk ends on the board from which a fall is fatal."""

    @property
    def total(self):
        return self.steps + self.unarmed + self.cornered + BRINK_POINTS * self.brinks


def measure(terrain):
    route = greedy_route(terrain)
    dead_ends = dead_ends_of(terrain)
    return Measure(
        steps=len(route),
        unarmed=sum(cell not in terrain.catwalks for cell in route),
        cornered=sum(cell in dead_ends for cell in route),
        brinks=sum(
            terrain.landing(cell + side) is None
            for cell in terrain.catwalks
            for side in (LEFT, RIGHT)
        ),
    )


def greedy_route(terrain):
    ways = finish(chart(terrain, terrain.start, arcade=True))
    cell, lodes, route = terrain.start, set(terrain.lodes), []
    while lodes:
        togo = finish(distances(ways.entries, first_of(ways, lodes)))
        while togo[cell]:
            cell = min(onward for onward in ways.exits[cell] if togo.get(onward) == togo[cell] - 1)
            route.append(cell)
        lodes.remove(cell)
    return route


def dead_ends_of(terrain):
    """Peel away, again and again, the footing that has only one safe neighbour."""
    neighbours = {cell: set() for cell in terrain.footing}
    for cell in terrain.footing:
        for onward in map(terrain.landing, terrain.exits(cell)):
            if onward is not None:
                neighbours[cell].add(onward)
                neighbours[onward].add(cell)
    tips = [cell for cell, around in neighbours.items() if len(around) == 1]
    for tip in tips:
        for other in neighbours[tip]:
            neighbours[other].discard(tip)
            if len(neighbours[other]) == 1:
                tips.append(other)
    return set(tips)


if __name__ == "__main__":
    print(f"{'':32}steps unarmed cornered brinks total")
    for board in new_match("lode").setup.boards:
        found = measure(read_terrain(board))
        print(
            "{:8} {:22} {:5} {:7} {:8} {:6} {:5}".format(
                board.name, board.title, *found, found.total
            )
        )
