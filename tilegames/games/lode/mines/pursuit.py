"""Which way a robot goes to get at the runner. To a robot's planning, a hole is still brick."""

from functools import lru_cache

from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, STILL, UP, Cell, Step, row_of
from tilegames.games.lode.mines.state import Mine
from tilegames.games.lode.mines.terrain import Terrain

_ON_HIS_ROW, _ABOVE_HIM, _BELOW_HIM = range(3)


def choose_way(mine: Mine, cell: Cell) -> Step:
    """Chase him, or else seek a route. With no route, stand."""
    his = mine.runner.cell
    row = his // DOWN
    if cell // DOWN == row and not mine.runner.falling:
        way = RIGHT if his > cell else LEFT
        if _can_chase(mine, range(cell, his, way)):
            return way
    left, right = _span_end(mine, cell, LEFT), _span_end(mine, cell, RIGHT)
    return _best_route(mine.terrain, mine.gold, cell, left, right, row)


def _can_chase(mine: Mine, between: range) -> bool:
    terrain = mine.terrain
    for cell in between:
        beneath = cell + DOWN
        if not (
            beneath in terrain.footing
            or cell in terrain.holds
            or beneath in terrain.bars
            or beneath in mine.gold
            or beneath in mine.crowd
        ):
            return False
    return True


def _span_end(mine: Mine, cell: Cell, way: Step) -> Cell:
    """The farthest tile that the robot considers on one side."""
    terrain = mine.terrain
    while cell + way not in terrain.walls or cell + way in mine.holes:
        cell += way
        if cell + DOWN not in terrain.footing and (
            cell not in terrain.holds or mine.is_occupied(cell)
        ):
            break
    return cell


@lru_cache(maxsize=1 << 13)
def _best_route(
    terrain: Terrain, gold: frozenset[Cell], own: Cell, left: Cell, right: Cell, row: int
) -> Step:
    """Of routes that are as good as each other, the first tried is taken."""
    best, way = (_BELOW_HIM + 1, 0), STILL
    for cell in (own, *range(left, own), *range(right, own, LEFT)):
        endings = []
        if cell + DOWN not in terrain.walls:
            endings.append((DOWN, _descend(terrain, gold, cell, row)))
        if cell in terrain.ladders:
            endings.append((UP, _ascend(terrain, cell, row)))
        for vertical, ending in endings:
            if ending == row:
                rating = _ON_HIS_ROW, abs(cell - own)
            else:
                rating = _ABOVE_HIM if ending < row else _BELOW_HIM, abs(ending - row)
            if rating < best:
                best, way = rating, vertical if cell == own else LEFT if cell < own else RIGHT
    return way


def _descend(terrain: Terrain, gold: frozenset[Cell], cell: Cell, row: int) -> int:
    """The row on which a descent ends."""
    while cell + DOWN not in terrain.walls:
        can_leave = cell in terrain.beside_exit and (cell not in terrain.empty or cell in gold)
        if can_leave and row_of(cell) >= row:
            break
        cell += DOWN
    return row_of(cell)


def _ascend(terrain: Terrain, cell: Cell, row: int) -> int:
    while cell in terrain.ladders and not terrain.is_top(cell):
        cell += UP
        if cell in terrain.beside_exit and row_of(cell) <= row:
            break
    return row_of(cell)
