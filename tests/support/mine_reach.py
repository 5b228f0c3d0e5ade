"""Where the runner can get to on a board of the 1983 rules, with no robot to help or hinder."""

from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, UP
from tilegames.games.lode.mines.level import level_of


def swapped(rows, old, new):
    return [row.replace(old, new) for row in rows]


def reach(rows, start=None):
    """More than he really can, so that a tile left out is surely beyond him.

    Timing is ignored, and a brick that could ever be dug is a hole or a floor as suits him.
    """
    level = level_of(rows, None)
    terrain = level.terrain
    diggable = set()
    for cell in sorted(terrain.bricks):
        if cell + UP in terrain.empty or cell + UP in diggable:
            diggable.add(cell)
    walls = terrain.walls - diggable
    queue = [start or level.start]
    reached = set(queue)
    for cell in queue:
        onward = {cell + UP} if cell in terrain.ladders else set()
        if cell in terrain.holds or cell + DOWN in terrain.footing:
            onward |= {cell + LEFT, cell + RIGHT}
        onward = ((onward - terrain.trapdoors) | {cell + DOWN}) - walls - reached
        reached |= onward
        queue += onward
    return reached


def gold_out_of_reach(rows):
    return level_of(rows, None).gold - reach(rows)


def gold_that_needs_digging(rows):
    """Leaving out any that needs a robot as well."""
    return gold_out_of_reach(swapped(rows, "=", "@")) - gold_out_of_reach(rows)
