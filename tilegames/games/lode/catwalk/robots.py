"""The kinds of robot. A kind is a function that names a step for each robot in a life.

The rules see to falling, holes and steps that cannot be taken. To add a kind, put it in
`KINDS` and among the values of `--difficulty`.
"""

from collections.abc import Callable, Sequence
from itertools import cycle, islice
from typing import Any

from tilegames.api import BadCommand, Refused, quoted
from tilegames.games.lode.catwalk.life import Life, Robot
from tilegames.games.lode.catwalk.terrain import Field
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, STILL, UP, Cell, Step, col_of, row_of
from tilegames.games.lode.commands import DIRECTIONS, STEER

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


_PAIRS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1), "stop": (0, 0)}
"""As the teaching text has them: `(horz, vert)`, with up positive."""
_PAIR_OF_STEP = {DIRECTIONS[word]: pair for word, pair in _PAIRS.items()}


def brain_calls(life: Life) -> list[list[Any]]:
    """One for each robot, if they move on the coming tick."""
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
    """None stands still."""
    for word, pair in _PAIRS.items():
        if list(pair) == ([0, 0] if answer is None else answer):
            return word
    shown = tuple(answer) if isinstance(answer, list) else answer
    raise BadCommand(f"{quoted(repr(shown))} is none of {', '.join(map(str, _PAIRS.values()))}")
