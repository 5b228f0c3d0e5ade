"""How robots choose their steps: the three built-in kinds, and a player's own `steer()`.

A kind is a function that returns a step for each robot. The rules handle falling, holes and steps
that cannot be taken. To add a kind, put it in `KINDS` and among the values of `--difficulty`.
"""

from collections.abc import Callable, Sequence
from itertools import cycle, islice
from typing import Any

from tilegames.api import BadCommand, Refused, quoted
from tilegames.games.lode.catwalk.life import Life, Robot
from tilegames.games.lode.catwalk.terrain import Field
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, STILL, UP, Cell, Step, col_of, row_of
from tilegames.games.lode.commands import DIRECTIONS, STEER

CHASE_DISTANCE = 8
"""Within this many moves of the runner, a hard robot chases him instead of blocking him."""
GOALS_WATCHED = 3


def side_of(cell: Cell, seen_from: Cell) -> Step:
    across = col_of(cell) - col_of(seen_from)
    return RIGHT if across > 0 else LEFT if across < 0 else STILL


def easy(life: Life) -> list[Step]:
    """Each robot runs or climbs toward the runner if it can, and otherwise keeps going."""
    return [_simple_step(life, robot) for robot in life.robots]


def normal(life: Life) -> list[Step]:
    """Each robot takes the shortest path to the runner, or to where he will land."""
    target = life.stage.terrain.landing(life.runner)
    if target is None:
        return easy(life)
    chase = life.stage.maze.toward(target)
    return [_follow(life, robot, chase) for robot in life.robots]


def hard(life: Life) -> list[Step]:
    """The nearest robot chases. The others get between the runner and gold, and then chase."""
    target = life.stage.terrain.landing(life.runner)
    if target is None:
        return easy(life)
    maze = life.stage.maze
    chase = maze.toward(target)
    from_runner, ahead = maze.outward(target)
    wanted = life.lodes or life.stage.terrain.summit
    goals = cycle(islice(filter(wanted.__contains__, ahead), GOALS_WATCHED))
    chaser = min(life.robots, key=lambda robot: maze.distance(chase, robot.cell))

    def plan(robot: Robot) -> Field:
        if robot is chaser or maze.distance(chase, robot.cell) <= CHASE_DISTANCE:
            return chase
        ambush = maze.toward(next(goals, target), short=True)
        by_robot = maze.distance(from_runner, robot.cell) + maze.distance(ambush, robot.cell)
        in_his_way = by_robot <= maze.distance(ambush, target)
        return chase if in_his_way or maze.first_step(ambush, robot.cell) is None else ambush

    return [_follow(life, robot, plan(robot)) for robot in life.robots]


KINDS: dict[str, Callable[[Life], Sequence[Step]]] = {"easy": easy, "normal": normal, "hard": hard}


def _simple_step(life: Life, robot: Robot) -> Step:
    rows_down = row_of(life.runner) - row_of(robot.cell)
    if rows_down == 0:
        return side_of(life.runner, robot.cell)
    climb = DOWN if rows_down > 0 else UP
    return climb if life.stage.terrain.climbs(robot.cell, climb) else robot.facing


def _follow(life: Life, robot: Robot, field: Field) -> Step:
    """The first step of the shortest path in `field`. With no path, move as an easy robot."""
    step = life.stage.maze.first_step(field, robot.cell)
    return _simple_step(life, robot) if step is None else step


_PAIRS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1), "stop": (0, 0)}
"""Directions as `steer()` sees and returns them: `(horz, vert)`, with up positive."""
_PAIR_OF_STEP = {DIRECTIONS[word]: pair for word, pair in _PAIRS.items()}


def brain_calls(life: Life) -> list[list[Any]]:
    """The arguments of `steer()` for each robot, or [] if robots do not move on the next tick."""
    if life.fate or not life.clock % 2:
        return []
    you, board = _figure(life.runner, life.heading), life.rows()
    board = [row.ljust(max(map(len, board))) for row in board]
    return [[_figure(robot.cell, robot.facing), you, board] for robot in life.robots]


def brain_command(answers: Sequence[Any]) -> str:
    return " ".join([STEER, *map(_word, answers)])


def give_orders(life: Life, words: Sequence[str]) -> Life:
    if len(words) != len(life.robots):
        raise Refused(f"{STEER} takes one direction for each robot")
    steps = zip(life.robots, words, strict=True)
    return life._replace(orders=tuple((robot.cell, DIRECTIONS[word]) for robot, word in steps))


def _figure(cell: Cell, step: Step) -> dict[str, Any]:
    return {"row": row_of(cell), "col": col_of(cell), "dir": _PAIR_OF_STEP[step]}


def _word(answer: Any) -> str:
    """The direction word for what `steer()` returned. None means stop."""
    for word, pair in _PAIRS.items():
        if list(pair) == ([0, 0] if answer is None else answer):
            return word
    shown = tuple(answer) if isinstance(answer, list) else answer
    raise BadCommand(f"{quoted(repr(shown))} is none of {', '.join(map(str, _PAIRS.values()))}")
