"""Proves that a board cannot be won, by granting the runner more than the rules do."""

from tilegames.api import Flaw
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, UP, Cell, place_of
from tilegames.games.lode.graph import PAUSE_EVERY, Work
from tilegames.games.lode.mines.level import Terrain
from tilegames.games.lode.mines.state import Mine


def obstacles(mine: Mine) -> Work[list[Flaw]]:
    """Why there is no win. With none, there may be one."""
    start, on_heads = mine.runner.cell, bool(mine.robots)
    way_out = yield from _reach(mine.terrain.revealed, start, on_heads)
    if not any(map(mine.terrain.is_top, way_out)):
        return [Flaw(0, 0, "the top row cannot be reached")]
    # Robots may bring him gold from anywhere that is not walled off.
    reached = yield from _reach(mine.terrain, start, on_heads, flies=on_heads)
    return [
        Flaw(row, col, f"the gold at row {row}, column {col} cannot be reached")
        for row, col in map(place_of, sorted(mine.gold - reached))
    ]


def _reach(terrain: Terrain, start: Cell, on_heads: bool, flies: bool = False) -> Work[set[Cell]]:
    """The tiles that he could get to if every brick were a hole whenever that suited him."""
    solid = terrain.walls - terrain.bricks
    reached, queue = {start}, [start]
    for count, cell in enumerate(queue, 1):
        ways = [DOWN]
        if on_heads or cell in terrain.holds or cell + DOWN in terrain.footing:
            ways += [LEFT, RIGHT]
        if flies or cell in terrain.ladders:
            ways.append(UP)
        onward = {cell + way for way in ways} - solid - reached
        reached |= onward
        queue += onward
        if count % (4 * PAUSE_EVERY) == 0:
            yield
    return reached
