"""Proves that a position cannot be won, by overestimating where the runner can go."""

from collections.abc import Iterable, Iterator, Set
from functools import partial
from heapq import heappop, heappush

from tilegames.api import Flaw
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, UP, Cell, place_of
from tilegames.games.lode.graph import PAUSE_EVERY, Work
from tilegames.games.lode.mines.level import Terrain
from tilegames.games.lode.mines.state import Mine

_LARGEST_JUDGED = 2000
"""`is_stranded` skips boards with more tiles than this, because it would delay a frame."""


def obstacles(mine: Mine) -> Work[list[Flaw]]:
    """The reasons why no win is possible. An empty list does not prove that one is."""
    terrain, has_robots = mine.terrain, bool(mine.robots)
    reach = partial(_reach, terrain, mine.runner.cell, terrain.bricks, has_robots)
    if not any(map(terrain.is_top, (yield from _in_slices(reach(terrain.revealed.ladders))))):
        return [Flaw(0, 0, "the top row cannot be reached")]
    # Robots can bring gold from anywhere not walled off, so assume the runner can climb anything.
    anything = terrain.empty | terrain.holds | terrain.bricks | terrain.trapdoors
    reached = yield from _in_slices(reach(anything if has_robots else terrain.ladders))
    return [
        Flaw(row, col, f"the gold at row {row}, column {col} cannot be reached")
        for row, col in map(place_of, sorted(mine.gold - reached))
    ]


def is_stranded(mine: Mine) -> bool:
    """Whether it is certain that the runner cannot reach the top, or some of the gold."""
    terrain, has_robots = mine.terrain, bool(mine.robots)
    if terrain.width * terrain.height > _LARGEST_JUDGED:
        return False
    holes = [*mine.holes, *(dig.cell for dig in (mine.dig, *mine.air_digs) if dig)]
    reach = partial(_reach, terrain, mine.runner.cell, holes, has_robots)
    if not has_robots and mine.gold.difference(reach(terrain.ladders)):
        # On a board with robots, unreachable gold proves nothing: a robot may fetch or destroy it.
        return True
    return not any(map(terrain.is_top, reach(terrain.revealed.ladders)))


def _reach(
    terrain: Terrain, start: Cell, holes: Iterable[Cell], has_robots: bool, climbable: Set[Cell]
) -> Iterator[Cell]:
    """Yield a superset of the tiles that the runner can reach, trying the highest first.

    He can go up from any `climbable` tile. A brick that is among `holes`, or that he could dig
    from a tile reached, counts as both a hole and a floor. If there are robots, he is assumed
    always to have one to stand on.
    """
    reached, frontier, dug = {start}, [start], set(holes)
    while frontier:
        yield (cell := heappop(frontier))
        below, ways = cell + DOWN, [DOWN]
        if cell in climbable:
            ways += (UP, LEFT, RIGHT)
        elif has_robots or cell in terrain.bars or below in terrain.footing or below in climbable:
            ways += (LEFT, RIGHT)
        for beside in (cell + LEFT, cell + RIGHT):
            brick = beside + DOWN
            is_clear = beside in terrain.empty or beside in dug
            if is_clear and brick in terrain.bricks and brick not in dug:
                dug.add(brick)
                for neighbour in (beside, brick + LEFT, brick + RIGHT, brick + DOWN):
                    # Visit that tile again, since the new hole may open a path from it.
                    if neighbour in reached:
                        heappush(frontier, neighbour)
        for onward in (cell + way for way in ways):
            if onward not in reached and (onward not in terrain.walls or onward in dug):
                reached.add(onward)
                heappush(frontier, onward)


def _in_slices(cells: Iterable[Cell]) -> Work[set[Cell]]:
    found = set()
    for count, cell in enumerate(cells, 1):
        found.add(cell)
        if count % (2 * PAUSE_EVERY) == 0:
            yield
    return found
