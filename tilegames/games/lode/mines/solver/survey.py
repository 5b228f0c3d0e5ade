"""Takes a board in, with no more ambitious digging than it calls for."""

from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, place_of
from tilegames.games.lode.graph import Work
from tilegames.games.lode.mines.level import SOLID, Level, Terrain
from tilegames.games.lode.mines.solver.atlas import Atlas, Scope
from tilegames.games.lode.mines.solver.tours import Tours
from tilegames.games.lode.mines.state import Mine

NARROW = Scope(holes=3, across=2, below=2)
_USUAL = Scope(holes=6, across=4, below=3)
_BOLDER = (_USUAL._replace(doors=True), Scope(holes=10, across=5, below=3, doors=True))
_MOST_BRICKS = 600
"""The usual scope can make a hundred spots of each brick."""
_MOST_SPOTS = 60_000


def survey(mine: Mine) -> Work[list[Tours]]:
    """Views of the board, each of which gets more of the gold than the next."""
    terrain = _with_stools(mine)
    is_large = len(terrain.bricks) > _MOST_BRICKS
    found: list[Tours] = []
    least = None
    for scope in (NARROW,) if is_large else (_USUAL, *_BOLDER):
        atlas = Atlas(terrain, scope)
        for _ in atlas.explore():
            if found and len(atlas.cells) > _MOST_SPOTS:
                return found
            yield
        tours = Tours(atlas)
        yield from tours.divide()
        missed = yield from missed_from_start(tours, mine.level)
        if least is None or missed < least:
            found, least = [tours, *found], missed
        if not missed:
            break
    return found


def missed_from_start(tours: Tours, level: Level) -> Work[int]:
    region = tours.region_of[tours.atlas.spots_at[level.start][0]]
    return tours.missed(region, tours.tiles(level.gold))


def _with_stools(mine: Mine) -> Terrain:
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
