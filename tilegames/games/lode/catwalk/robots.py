"""The kinds of robot. A kind is a function that names a step for each robot in a life.

The rules see to falling, holes and steps that cannot be taken. To add a kind, put it in
`KINDS` and among the values of `--difficulty`.
"""

from collections.abc import Callable, Sequence
from itertools import cycle, islice

from tilegames.games.lode.catwalk.life import Life, Robot
from tilegames.games.lode.catwalk.maze import Field
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, STILL, UP, Cell, Step, col_of, row_of

POUNCE = 8
"""Within this many moves of the runner, a hard robot drops its plan and goes for him."""
GOALS_WATCHED = 3


def side_of(cell: Cell, seen_from: Cell) -> Step:
    across = col_of(cell) - col_of(seen_from)
    return RIGHT if across > 0 else LEFT if across < 0 else STILL


def easy(life: Life) -> list[Step]:
    """Each reacts to the runner's row, and otherwise blunders on."""
    return [_blunder(life, robot) for robot in life.robots]


def normal(life: Life) -> list[Step]:
    """Each takes the shortest way to the runner, or to where he will land."""
    quarry = life.stage.terrain.landing(life.runner)
    if quarry is None:
        return easy(life)
    chase = life.stage.maze.toward(quarry)
    return [_follow(life, robot, chase) for robot in life.robots]


def hard(life: Life) -> list[Step]:
    """The nearest chases. Each other gets between the runner and a lode, and then closes in."""
    quarry = life.stage.terrain.landing(life.runner)
    if quarry is None:
        return easy(life)
    maze = life.stage.maze
    chase = maze.toward(quarry)
    flight, ahead = maze.outward(quarry)
    wanted = life.lodes or life.stage.terrain.summit
    goals = cycle(islice(filter(wanted.__contains__, ahead), GOALS_WATCHED))
    chaser = min(life.robots, key=lambda robot: maze.distance(chase, robot.cell))

    def plan(robot: Robot) -> Field:
        if robot is chaser or maze.distance(chase, robot.cell) <= POUNCE:
            return chase
        ambush = maze.toward(next(goals, quarry), short=True)
        by_robot = maze.distance(flight, robot.cell) + maze.distance(ambush, robot.cell)
        in_his_way = by_robot <= maze.distance(ambush, quarry)
        return chase if in_his_way or maze.downhill(ambush, robot.cell) is None else ambush

    return [_follow(life, robot, plan(robot)) for robot in life.robots]


KINDS: dict[str, Callable[[Life], Sequence[Step]]] = {"easy": easy, "normal": normal, "hard": hard}


def _blunder(life: Life, robot: Robot) -> Step:
    rows_down = row_of(life.runner) - row_of(robot.cell)
    if rows_down == 0:
        return side_of(life.runner, robot.cell)
    climb = DOWN if rows_down > 0 else UP
    return climb if life.stage.terrain.climbs(robot.cell, climb) else robot.facing


def _follow(life: Life, robot: Robot, field: Field) -> Step:
    """A robot with no way there blunders on, and may well fall and be replaced."""
    step = life.stage.maze.downhill(field, robot.cell)
    return _blunder(life, robot) if step is None else step
