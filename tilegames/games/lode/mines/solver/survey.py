"""Builds a board's move graph, with the narrowest scope that reaches all the gold."""

from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, place_of
from tilegames.games.lode.graph import Work
from tilegames.games.lode.mines.level import SOLID, Level, Terrain
from tilegames.games.lode.mines.solver.gold_order import GoldOrder
from tilegames.games.lode.mines.solver.move_graph import MoveGraph, Scope
from tilegames.games.lode.mines.state import Mine

NARROW = Scope(holes=3, across=2, below=2)
_USUAL = Scope(holes=6, across=4, below=3)
_WIDER = (_USUAL._replace(doors=True), Scope(holes=10, across=5, below=3, doors=True))
_MOST_BRICKS = 600
"""The usual scope can make a hundred spots of each brick."""
_MOST_SPOTS = 60_000


def survey(mine: Mine) -> Work[list[GoldOrder]]:
    """The board under one or more scopes. Each reaches more of the gold than the next."""
    terrain = _with_stuck_robots(mine)
    is_large = len(terrain.bricks) > _MOST_BRICKS
    found: list[GoldOrder] = []
    least = None
    for scope in (NARROW,) if is_large else (_USUAL, *_WIDER):
        graph = MoveGraph(terrain, scope)
        for _ in graph.explore():
            if found and len(graph.cells) > _MOST_SPOTS:
                return found
            yield
        order = GoldOrder(graph)
        yield from order.divide()
        missed = yield from missed_from_start(order, mine.level)
        if least is None or missed < least:
            found, least = [order, *found], missed
        if not missed:
            break
    return found


def missed_from_start(order: GoldOrder, level: Level) -> Work[int]:
    region = order.region_of[order.graph.spots_at[level.start][0]]
    return order.missed(region, order.tiles(level.gold))


def _with_stuck_robots(mine: Mine) -> Terrain:
    """A robot that drops into a pit one tile wide stays there, and is as good as floor."""
    terrain = mine.level.terrain
    rows = list(terrain.rows)
    for cell in (robot.cell for robot in mine.robots):
        while cell not in terrain.holds and cell + DOWN not in terrain.footing:
            cell += DOWN
        walled_in = {cell + LEFT, cell + RIGHT, cell + DOWN} <= terrain.walls
        if walled_in and cell in terrain.empty and cell not in (mine.level.start, *mine.level.gold):
            row, col = place_of(cell)
            rows[row] = rows[row][:col] + SOLID + rows[row][col + 1 :]
    return Terrain(rows)
