"""The robots: their turns, how they choose a way to the runner, and what holes do to them."""

from functools import lru_cache

from tilegames.api import Dice
from tilegames.games.lode.cells import (
    DOWN,
    LEFT,
    RIGHT,
    STILL,
    UP,
    Cell,
    Step,
    cell_at,
    col_of,
    row_of,
)
from tilegames.games.lode.commands import Fate
from tilegames.games.lode.mines import gold
from tilegames.games.lode.mines.level import Terrain
from tilegames.games.lode.mines.state import Mine, Robot, is_blocked, is_supported, step

TRAP_POINTS = BURIAL_POINTS = 75

TRAPPED_FRAMES = 67
SHAKING_FRAMES = 15
RESPAWN_FRAMES = 9

_TURNS = ((0,), (1, 0), (1,), (2, 1, 1), (2, 2, 1), (2,))
"""Indexed by the number of robots: a repeating cycle of how many robot turns each frame has."""


def take_turns(mine: Mine) -> None:
    robots = mine.robots
    turns = _TURNS[len(robots)]
    for _ in range(turns[mine.frame % len(turns)]):
        mine.turns += 1
        robot = robots[mine.turns % len(robots)]
        robot.moved = STILL
        if mine.frame >= robot.wakes:
            _take_turn(mine, robot)


def bury(mine: Mine, robot: Robot) -> None:
    mine.points += BURIAL_POINTS
    gold.destroy(mine, robot)
    cell = _respawn_cell(mine)
    mine.burials += 1
    mine.crowd.remove(robot.cell)
    mine.crowd.add(cell)
    robot.cell, robot.dx, robot.dy = cell, 0, 0
    robot.moved, robot.falling, robot.hole = STILL, False, None
    robot.respawning, robot.wakes = True, mine.frame + RESPAWN_FRAMES


def wake_respawned(mine: Mine) -> None:
    """Make active any buried robot whose wait ends with this frame."""
    for robot in mine.robots:
        if robot.respawning and robot.wakes == mine.frame + 1:
            robot.respawning = False
            if robot.cell == mine.runner.cell:
                mine.fate = mine.fate or Fate.CAUGHT


def _take_turn(mine: Mine, robot: Robot) -> None:
    began = robot.cell
    robot.falling = robot.hole is None and not is_supported(mine, robot)
    if robot.falling:
        _fall(mine, robot)
    else:
        way = choose_way(mine, began) if robot.hole is None else _escape(mine, robot, robot.hole)
        if way:
            _move(mine, robot, way)
    if robot.cell != began:
        mine.crowd.remove(began)
        mine.crowd.add(robot.cell)
        if robot.cell == mine.runner.cell:
            mine.fate = Fate.CAUGHT
    if robot.cell in mine.gold:
        gold.pick_up(mine, robot)


def _escape(mine: Mine, robot: Robot, hole: Cell) -> Step:
    if row_of(robot.cell) == row_of(hole):
        return UP
    way = choose_way(mine, robot.cell)
    if way == STILL or col_of(robot.cell) != col_of(hole):
        robot.hole = None
    return way


def _move(mine: Mine, robot: Robot, way: Step) -> None:
    halt = robot.cell + way in mine.crowd or is_blocked(mine, robot.cell, way)
    if step(robot, way, halt) and robot.carry:
        gold.count_crossing(mine, robot)


def _fall(mine: Mine, robot: Robot) -> None:
    if robot.dy < 0 and robot.cell in mine.holes:
        _sink(mine, robot)
    elif robot.dy < 0 and robot.cell in mine.terrain.bars:
        robot.falling = not step(robot, DOWN, halt=True)
    else:
        _move(mine, robot, DOWN)


def _sink(mine: Mine, robot: Robot) -> None:
    gold.leave_above(mine, robot)
    if step(robot, DOWN, halt=True):
        robot.hole, robot.wakes = robot.cell, mine.frame + TRAPPED_FRAMES
        robot.carry, robot.falling = 0, False
        mine.points += TRAP_POINTS


def _respawn_cell(mine: Mine) -> Cell:
    fixed, draw, terrain = mine.level.respawns, mine.burials, mine.terrain
    if draw < len(fixed) and fixed[draw] not in mine.crowd:
        return fixed[draw]
    for row in (*range(1, terrain.height), 0):
        cells = range(cell_at(row, 0), cell_at(row, terrain.width))
        if vacant := list(filter(mine.is_vacant, cells)):
            return Dice(mine.seed, "respawn", draw).choice(vacant)
    # Some air is always free, since every robot began in a tile of air.
    return min(terrain.air - mine.crowd)


_ON_HIS_ROW, _ABOVE_HIM, _BELOW_HIM = range(3)


def choose_way(mine: Mine, cell: Cell) -> Step:
    """A robot's next step: chase along the runner's row, or seek a route. Holes count as bricks."""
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
    """The first step of the best route to the runner's row. Ties go to the first one found."""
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
