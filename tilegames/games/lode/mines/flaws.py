"""What is wrong with a well-formed board, for `tilegames check` and the editor."""

from tilegames.api import Dice, Flaw
from tilegames.games.lode.cells import Cell, find, place_of
from tilegames.games.lode.graph import Work
from tilegames.games.lode.mines.level import MAX_ROBOTS, ROBOT
from tilegames.games.lode.mines.reach import obstacles
from tilegames.games.lode.mines.solver.survey import WIDE, Survey
from tilegames.games.lode.mines.state import Mine

_EFFORT = 2000


def find_flaws(mine: Mine) -> Work[list[Flaw]]:
    """Find what makes a board unwinnable. Pits, and gold that a robot must fetch, are allowed."""
    return (yield from (obstacles(mine) if mine.robots else find_doubts(mine)))


def find_doubts(mine: Mine) -> Work[list[Flaw]]:
    """The flaws, or else whatever a board's maker should take a second look at."""
    if certain := (yield from obstacles(mine)):
        return certain
    level = mine.level
    spare = find(ROBOT, level.rows)[:-MAX_ROBOTS]
    doubts = [_flaw(cell, f"only the last {MAX_ROBOTS} robots exist") for cell in spare]
    survey = Survey(mine, WIDE, Dice("flaws"))
    yield from survey.explore()
    yield from survey.plan(_EFFORT, robot_costs={})
    order, region = survey.order, survey.region_at(level.start)
    unless = ", unless a robot helps" if mine.robots else ""
    beyond = [cell for cell in level.gold if not order.ahead[region] & order.tiles([cell])]
    doubts += [_flaw(cell, f"no way to this gold was found{unless}") for cell in beyond]
    if (yield from order.missed(region, 0)):
        doubts.append(Flaw(0, 0, f"no way to the top row was found{unless}"))
    elif not beyond and survey.missed:
        doubts.append(_flaw(level.start, f"no one trip takes all the gold and gets out{unless}"))
    return sorted(doubts)


def _flaw(cell: Cell, cause: str) -> Flaw:
    return Flaw(*place_of(cell), cause)
