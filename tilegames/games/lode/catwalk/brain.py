"""Robots that a player's own `steer(robot, you, board)` drives, through `steer` commands."""

from collections.abc import Sequence
from typing import Any

from tilegames.api import BadCommand, Refused, quoted
from tilegames.games.lode.catwalk.life import Life
from tilegames.games.lode.cells import Cell, Step, col_of, row_of
from tilegames.games.lode.commands import DIRECTIONS, STEER

_PAIRS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1), "stop": (0, 0)}
"""As the teaching text has them: `(horz, vert)`, with up positive."""
_PAIR_OF_STEP = {DIRECTIONS[word]: pair for word, pair in _PAIRS.items()}


def calls(life: Life) -> list[list[Any]]:
    """One for each robot, if they move on the coming tick."""
    if life.fate or not life.clock % 2:
        return []
    you, board = _figure(life.runner, life.heading), life.rows()
    board = [row.ljust(max(map(len, board))) for row in board]
    return [[_figure(robot.cell, robot.facing), you, board] for robot in life.robots]


def command(answers: Sequence[Any]) -> str:
    return " ".join([STEER, *map(_word, answers)])


def obey(life: Life, words: Sequence[str]) -> Life:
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
