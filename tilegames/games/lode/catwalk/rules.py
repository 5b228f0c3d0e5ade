"""How commands and ticks change one attempt at a catwalk board."""

from collections.abc import Sequence
from functools import lru_cache

from tilegames.api import Dice
from tilegames.games.lode.catwalk.life import Arrival, Hole, Level, Life, Robot
from tilegames.games.lode.catwalk.robots import KINDS, side_of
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
from tilegames.games.lode.commands import BURNS, DIRECTIONS, GIVE_UP, Fate

LODE_POINTS = 10
HOLE_TICKS = 25
STUCK_TICKS = 10
FIRST_ROBOT_TICK = 41
WARNING_TICKS = 5
ARRIVAL_DISTANCE = 5
"""A robot does not appear within this many rows and columns of the runner."""


def begin(stage: Level, robots: int) -> Life:
    life = Life(stage, stage.terrain.start, stage.terrain.lodes)
    for number in range(robots):
        life = _summon(life, FIRST_ROBOT_TICK + number)
    return life


def obey(life: Life, command: str) -> Life:
    """Queue a command for the next tick. If it changes nothing, return `life` itself."""
    if command == GIVE_UP:
        return life._replace(fate=Fate.GAVE_UP)
    key, burns = life.key, life.burns
    if command in DIRECTIONS:
        step = DIRECTIONS[command]
        key = None if step == (STILL if burns else life.heading) else step
    elif life.holds(life.runner):
        key = None
        burns += () if BURNS[command] in burns else (BURNS[command],)
    return life if (key, burns) == (life.key, life.burns) else life._replace(key=key, burns=burns)


def play_tick(life: Life) -> Life:
    life = life._replace(clock=life.clock + 1)
    for phase in (_mend_holes, _move_runner, _gather, _decide_fate, _move_robots, _admit_robots):
        life = phase(life)
        if life.fate:
            break
    return life


def _mend_holes(life: Life) -> Life:
    """Close the oldest hole if it is due, and bury the runner or robot that is stuck in it."""
    if not life.holes or life.holes[0].mends > life.clock:
        return life
    cell = life.holes[0].cell  # At most one hole is dug per tick, so at most one closes.
    if life.runner == cell and life.trapped:
        life = life._replace(fate=Fate.BURIED)
    spared = [robot for robot in life.robots if not (robot.stuck_until and robot.cell == cell)]
    return _keep_robots(life._replace(holes=life.holes[1:]), spared)


def _move_runner(life: Life) -> Life:
    """Move the runner for one tick: he falls, digs, or continues in his current direction."""
    standing = life.holds(life.runner)
    if standing and life.burns:
        return _burn(life)
    if life.trapped:
        return life._replace(heading=STILL, key=None, burns=())
    terrain, cell = life.stage.terrain, life.runner
    heading, key = life.heading, life.key
    if key is not None and (key not in (UP, DOWN) or terrain.climbs(cell, key)):
        heading, key = key, None
    if heading in (UP, DOWN) and not terrain.climbs(cell, heading):
        heading = STILL
    cell += heading if standing else DOWN
    return life._replace(runner=cell, heading=heading, key=key, burns=())


def _burn(life: Life) -> Life:
    cell = life.runner + life.burns[0]
    burnt = (Hole(cell, life.clock + HOLE_TICKS),) if life.can_burn(cell) else ()
    return _trap_robots(
        life._replace(heading=STILL, burns=life.burns[1:], holes=life.holes + burnt)
    )


def _gather(life: Life) -> Life:
    return life._replace(lodes=life.lodes - {life.runner}) if life.runner in life.lodes else life


def _decide_fate(life: Life) -> Life:
    """Set `life.fate` if the runner has won or died.

    This runs before the robots move, so that a robot and the runner cannot swap cells.
    """
    terrain = life.stage.terrain
    if terrain.is_below(life.runner):
        return life._replace(fate=Fate.FELL)
    if _is_caught(life):
        return life._replace(fate=Fate.CAUGHT)
    if not life.lodes and (not life.stage.arcade or life.runner in terrain.summit):
        return life._replace(fate=Fate.WON)
    return life


def _is_caught(life: Life) -> bool:
    return any(robot.cell == life.runner and not robot.stuck_until for robot in life.robots)


def _move_robots(life: Life) -> Life:
    """Move the robots, on even ticks only. A robot waits rather than walk into another."""
    if life.clock % 2 or not life.robots:
        return life
    moved: list[Robot] = []
    taken = set()
    for robot, step in zip(life.robots, _plans(life), strict=True):
        if robot.stuck_until:
            robot = _climb_out(life, robot)
        elif not life.holds(robot.cell):
            robot = Robot(robot.cell + DOWN, robot.facing)
        elif robot.cell + step not in taken:
            robot = _walk(life, robot, step)
        if not robot.stuck_until:
            taken.add(robot.cell)
        if not life.stage.terrain.is_below(robot.cell):
            moved.append(robot)
    life = _keep_robots(life._replace(orders=()) if life.orders else life, moved)
    return life._replace(fate=Fate.CAUGHT) if life.runner in taken else _trap_robots(life)


def _plans(life: Life) -> Sequence[Step]:
    if not life.orders:
        return KINDS[life.stage.difficulty](life)
    return [dict(life.orders).get(robot.cell, STILL) for robot in life.robots]


def _walk(life: Life, robot: Robot, step: Step) -> Robot:
    if step in (LEFT, RIGHT):
        return Robot(robot.cell + step, step)
    if life.stage.terrain.climbs(robot.cell, step):
        return Robot(robot.cell + step, robot.facing)
    return robot


def _trap_robots(life: Life) -> Life:
    """Under arcade rules, the first robot in a hole is stuck there, and fills it."""
    if not (life.stage.arcade and life.holes):
        return life
    for number, robot in enumerate(life.robots):
        if life.is_open(robot.cell):
            stuck = robot._replace(stuck_until=life.clock + STUCK_TICKS)
            life = life._replace(robots=(*life.robots[:number], stuck, *life.robots[number + 1 :]))
    return life


def _climb_out(life: Life, robot: Robot) -> Robot:
    """Move a stuck robot out of its hole when its time is up, toward the runner if possible."""
    if life.clock >= robot.stuck_until:
        toward = side_of(life.runner, robot.cell) or robot.facing
        for side in (toward, -toward):
            if life.holds(robot.cell + side):
                return Robot(robot.cell + side, side)
    return robot


def _keep_robots(life: Life, kept: list[Robot]) -> Life:
    """Keep these robots, and schedule a replacement for each of the others."""
    for _ in range(len(life.robots) - len(kept)):
        life = _summon(life, life.clock + WARNING_TICKS)
    return life._replace(robots=tuple(kept))


def _summon(life: Life, due: int) -> Life:
    arrival = Arrival(_gate(life.stage, life.summoned), due)
    return life._replace(arrivals=(*life.arrivals, arrival), summoned=life.summoned + 1)


@lru_cache(maxsize=256)
def _gate(stage: Level, number: int) -> Cell:
    """Where a robot appears: at the board's `&` marks in turn, or else above a catwalk."""
    gates, catwalks = stage.terrain.gates, stage.terrain.catwalks
    if gates:
        return gates[(Dice(stage.seed, "gate").below(len(gates)) + number) % len(gates)]
    columns = {col_of(cell) for cell in catwalks if row_of(cell) >= 1} or {0}
    return cell_at(1, Dice(stage.seed, "robot", number).choice(sorted(columns)))


def _admit_robots(life: Life) -> Life:
    """Add at most one robot that is due, unless the runner is near its arrival cell."""
    for number, (cell, due) in enumerate(life.arrivals):
        if due <= life.clock and not _is_near(cell, life.runner):
            robot = Robot(cell, side_of(life.runner, cell) or RIGHT)
            waiting = life.arrivals[:number] + life.arrivals[number + 1 :]
            return _trap_robots(life._replace(robots=(*life.robots, robot), arrivals=waiting))
    return life


def _is_near(one: Cell, other: Cell) -> bool:
    rows, cols = abs(row_of(one) - row_of(other)), abs(col_of(one) - col_of(other))
    return max(rows, cols) <= ARRIVAL_DISTANCE
