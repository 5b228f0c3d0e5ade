"""How the runner collects gold, and how robots carry and drop it."""

from tilegames.api import Dice
from tilegames.games.lode.cells import DOWN, UP, Cell
from tilegames.games.lode.mines.level import CARRIES
from tilegames.games.lode.mines.state import JUST_DROPPED, Body, Mine, Robot

GOLD_POINTS = 250


def collect(mine: Mine) -> None:
    if _take(mine, mine.runner):
        mine.points += GOLD_POINTS
        _count_off(mine)


def pick_up(mine: Mine, robot: Robot) -> None:
    if robot.carry == 0 and _take(mine, robot):
        fixed, draw = mine.level.carries, mine.pickups
        fresh = draw >= len(fixed)
        robot.carry = Dice(mine.seed, "carry", draw).choice(CARRIES) if fresh else fixed[draw]
        mine.pickups += 1


def count_crossing(mine: Mine, robot: Robot) -> None:
    if robot.carry == JUST_DROPPED:
        robot.carry = 0
    elif robot.carry > 1:
        robot.carry -= 1
    elif robot.carry and mine.is_air(robot.cell) and robot.cell + DOWN in mine.terrain.footing:
        _leave(mine, robot.cell)
        robot.carry = JUST_DROPPED


def leave_above(mine: Mine, robot: Robot) -> None:
    """Drop the gold of a robot that is falling into a hole. With no room above, it is destroyed."""
    if robot.carry > 0 and mine.is_air(robot.cell + UP):
        _leave(mine, robot.cell + UP)
        robot.carry = 0
    destroy(mine, robot)


def destroy(mine: Mine, robot: Robot) -> None:
    if robot.carry > 0:
        robot.carry = 0
        _count_off(mine)


def _take(mine: Mine, body: Body) -> bool:
    """Take the gold in a body's tile if the body is near its centre. Return whether it was."""
    near = (
        (body.dx == 0 and 0 <= body.dy <= 10)
        or (body.dy == 0 and 0 <= body.dx <= 9)
        or (body.cell + DOWN in mine.terrain.ladders and body.dy < 11)
    )
    if near:
        mine.gold -= {body.cell}
    return near


def _leave(mine: Mine, cell: Cell) -> None:
    mine.gold |= {cell}


def _count_off(mine: Mine) -> None:
    mine.gold_left -= 1
    if not mine.gold_left:
        mine.terrain = mine.terrain.revealed
