"""A player that takes the shortest way to the next goal, and digs when a robot is in the way."""

from functools import lru_cache

from tilegames.api import Bot, Dice
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, Step
from tilegames.games.lode.commands import BURN_TO, BURNS, DIRECTIONS, STOP, VERBS
from tilegames.games.lode.graph import finish
from tilegames.games.lode.mines.level import Level
from tilegames.games.lode.mines.rules import begin, can_dig
from tilegames.games.lode.mines.solver.goal_distances import Advice, GoalDistances
from tilegames.games.lode.mines.solver.robot_help import RobotHelp
from tilegames.games.lode.mines.solver.survey import NARROW, Survey
from tilegames.games.lode.mines.state import Mine, is_blocked

_MOST_TILES = 600
"""On a larger board, building the move graph would delay a frame."""
_ALERTNESS = 0.8
"""The chance that the player digs a hole to stop a robot that is in the way."""


def hasty_player(seed: str) -> Bot[Mine]:
    """The greedy player as a bot, for previews. It stands still on a very large board."""

    def play(mine: Mine, tick: int) -> str | None:
        if mine.fate or mine.terrain.width * mine.terrain.height > _MOST_TILES:
            return None
        distances = _distances_for(mine.level)
        return steer(mine, finish(distances.advice(mine)), Dice(seed, tick))

    return play


@lru_cache(maxsize=2)
def _distances_for(level: Level) -> GoalDistances:
    mine = begin(level, seed="")
    survey = Survey(mine, NARROW, Dice("preview"))
    finish(survey.explore())
    robots = RobotHelp(survey)
    finish(robots.explore(mine))
    return GoalDistances(survey.order, robots, {})


def steer(mine: Mine, advice: Advice, dice: Dice) -> str:
    runner = mine.runner
    if runner.cell in mine.gold and (advice.move is None or advice.move in BURNS):
        return _to_centre(mine)
    if advice.move is None:
        if not mine.gold_left:
            return "up"
        return _defence(mine, LEFT) or _defence(mine, RIGHT) or STOP
    if side := BURNS.get(advice.move):
        return VERBS[side] if runner.cell + side in mine.gold and not mine.dig else advice.move
    way = DIRECTIONS.get(advice.move)
    if way in (LEFT, RIGHT):
        pit = runner.cell + way + DOWN
        is_open = pit in mine.holes or (mine.dig is not None and mine.dig.cell == pit)
        if is_open and pit not in advice.holes:
            return advice.move if pit in mine.crowd else _defence(mine, -way) or STOP
        if (burn := _defence(mine, way)) and dice.fraction() < _ALERTNESS:
            return burn
    return advice.move


def detour_from(mine: Mine, dice: Dice) -> list[str]:
    """A few random commands, one for each tick, that make the search try something different."""
    cell, terrain = mine.runner.cell, mine.terrain
    burns = [command for command, side in BURNS.items() if can_dig(mine, side)]
    runs = [
        command
        for command, way in DIRECTIONS.items()
        if way and not is_blocked(mine, cell, way) and (command != "up" or cell in terrain.ladders)
    ]
    kind = dice.fraction()
    if burns and kind < 0.06:
        return _trench(dice.choice(burns), dice)
    if burns and kind < 0.3:
        return [dice.choice(burns), STOP, *[STOP] * _ticks(dice, 12)]
    if runs and kind < 0.8:
        run = [dice.choice(runs)] * (1 + _ticks(dice, 10))
        turn = [dice.choice([*BURNS, STOP, *DIRECTIONS]), *[STOP] * _ticks(dice, 6)]
        return run + turn if dice.fraction() < 0.4 else run
    return [STOP] * (1 + _ticks(dice, 30))


def _trench(burn: str, dice: Dice) -> list[str]:
    """Dig a row of holes and wait. A robot falls from one into the next until one buries it."""
    back = VERBS[-BURNS[burn]]
    return [burn, back, back] * (1 + dice.below(3)) + [burn] + [STOP] * (10 + dice.below(25))


def _ticks(dice: Dice, most: int) -> int:
    """A random number of ticks below `most`. Small numbers are the likeliest."""
    return int(most * dice.fraction() ** 3)


def _defence(mine: Mine, side: Step) -> str | None:
    """The dig that would trap a robot coming from one side."""
    cell = mine.runner.cell
    for far in range(2, 6):
        if cell + side * far in mine.crowd:
            return BURN_TO[side] if not mine.dig and can_dig(mine, side) else None
    return None


def _to_centre(mine: Mine) -> str:
    runner = mine.runner
    if runner.dx:
        return "right" if runner.dx < 0 else "left"
    return "down" if runner.dy < 0 else "up"
