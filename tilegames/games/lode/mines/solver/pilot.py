"""Plays as a hasty person would: it follows the compass, and digs when a robot is in the way."""

from itertools import islice

from tilegames.api import Bot, Dice
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT
from tilegames.games.lode.commands import BURNS, DIRECTIONS, STOP
from tilegames.games.lode.graph import Work, finish
from tilegames.games.lode.mines.level import Level
from tilegames.games.lode.mines.movement import is_blocked
from tilegames.games.lode.mines.runner import can_dig
from tilegames.games.lode.mines.solver.atlas import Atlas, Scope
from tilegames.games.lode.mines.solver.compass import Bearing, Compass
from tilegames.games.lode.mines.solver.tours import Tours
from tilegames.games.lode.mines.state import Mine

_SURVEY_SLICES = 30
_BURN_TO = {side: command for command, side in BURNS.items()}


def hasty_player(seed: str) -> Bot[Mine]:
    """It stands still for its first few ticks on a board, while it takes the board in."""
    surveys: dict[Level, tuple[Tours, Work[None]]] = {}
    compasses: dict[Level, Compass] = {}

    def play(mine: Mine, tick: int) -> str | None:
        level = mine.level
        if level not in surveys:
            tours = Tours(Atlas(level.terrain, Scope(holes=3, across=2, above=0, below=2)))
            surveys[level] = tours, tours.survey()
        tours, survey = surveys[level]
        if mine.fate or len(list(islice(survey, _SURVEY_SLICES))) == _SURVEY_SLICES:
            return None
        if level not in compasses:
            compasses[level] = Compass(tours, {})
        return steer(mine, finish(compasses[level].bearing(mine)), tours.atlas, Dice(seed, tick))

    return play


def steer(mine: Mine, bearing: Bearing, atlas: Atlas, dice: Dice) -> str:
    runner = mine.runner
    if runner.cell in mine.gold and bearing.move is None:
        return _to_centre(mine)
    if bearing.move is None or bearing.spot is None:
        if not mine.gold_left:
            return "up"
        return _defence(mine, LEFT) or _defence(mine, RIGHT) or STOP
    way = DIRECTIONS.get(bearing.move)
    if way in (LEFT, RIGHT):
        pit = runner.cell + way + DOWN
        is_open = pit in mine.holes or (mine.dig is not None and mine.dig.cell == pit)
        if is_open and pit not in atlas.holes[bearing.spot]:
            return bearing.move if pit in mine.crowd else _defence(mine, -way) or STOP
        if (burn := _defence(mine, way)) and dice.fraction() < 0.8:
            return burn
    return bearing.move


def impulse(mine: Mine, dice: Dice) -> list[str]:
    """A few commands, a tick each, with which to try something different."""
    cell, terrain = mine.runner.cell, mine.terrain
    burns = [command for command, side in BURNS.items() if can_dig(mine, side)]
    runs = [
        command
        for command, way in DIRECTIONS.items()
        if way and not is_blocked(mine, cell, way) and (command != "up" or cell in terrain.ladders)
    ]
    kind = dice.fraction()
    if burns and kind < 0.3:
        return [dice.choice(burns), STOP, *[STOP] * _ticks(dice, 12)]
    if runs and kind < 0.8:
        run = [dice.choice(runs)] * (1 + _ticks(dice, 10))
        return (
            run + [dice.choice([*BURNS, STOP, *DIRECTIONS])] + [STOP] * _ticks(dice, 6)
            if dice.fraction() < 0.4
            else run
        )
    return [STOP] * (1 + _ticks(dice, 30))


def _ticks(dice: Dice, most: int) -> int:
    """Short spells are the likeliest."""
    return int(most * dice.fraction() ** 3)


def _defence(mine: Mine, side: int) -> str | None:
    """The dig that would trap a robot coming from one side."""
    cell = mine.runner.cell
    for far in range(2, 6):
        if cell + side * far in mine.crowd:
            return _BURN_TO[side] if not mine.dig and can_dig(mine, side) else None
    return None


def _to_centre(mine: Mine) -> str:
    runner = mine.runner
    if runner.dx:
        return "right" if runner.dx < 0 else "left"
    return "down" if runner.dy < 0 else "up"
