"""Turns keys into commands at the frame where they do what the player meant.

A terminal sends no key-up and a tile passes in five frames, so a key is often a little early or
late. This only chooses what to send, and when: the rules know nothing of it.
"""

from collections.abc import Callable

from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, UP, Cell, Step
from tilegames.games.lode.commands import BURNS, DIRECTIONS
from tilegames.games.lode.mines.rules import can_dig, play_frame
from tilegames.games.lode.mines.state import Mine, is_blocked, is_supported

EARLY_DIG_FRAMES = 3
EARLY_TURN_FRAMES = 10

_VERBS = {way: verb for verb, way in DIRECTIONS.items()}


class Steering:
    """Each method takes the mine as it is on the screen, with the latest command in force."""

    def __init__(self) -> None:
        self.waiting: list[str] = []
        """Digs, and then at most one direction."""
        self._is_fresh = False

    def press(self, mine: Mine, verb: str) -> str | None:
        """A new key replaces a waiting direction, but never a dig."""
        self.waiting = [each for each in self.waiting if each in BURNS and each != verb] + [verb]
        self._is_fresh = True
        return self.next_command(mine)

    def next_command(self, mine: Mine) -> str | None:
        """What to send on this frame, if anything."""
        if not self.waiting:
            return None
        verb = self.waiting[0]
        if mine.command in BURNS and mine.command != verb and is_supported(mine, mine.runner):
            return None
        way = DIRECTIONS.get(verb)
        if way in (UP, DOWN):
            command = self._climb(mine, way)
        elif way and _just_misses_a_bar(mine, way):
            command = _VERBS[UP]
        else:
            command = None if _is_early(mine, verb) else verb
        if command == verb:
            del self.waiting[0]
        return None if command == mine.command else command

    def _climb(self, mine: Mine, way: Step) -> str | None:
        """Up or Down waits for a ladder, and fetches him to one that he has only just missed."""
        if mine.dig:
            return None
        runner, is_fresh, self._is_fresh = mine.runner, self._is_fresh, False
        is_standing = is_supported(mine, runner)
        lets_go = is_fresh and way == DOWN and (not is_standing or runner.cell in mine.terrain.bars)
        if lets_go or _leads(mine, runner.cell, way) or (is_standing and _is_astride(mine, way)):
            return _VERBS[way]
        if not is_standing:
            return None
        heading = _heading(mine)
        if is_fresh and (side := _near_ladder(mine, way, heading)):
            return _VERBS[side]
        return None if heading in (LEFT, RIGHT) else _VERBS[way]


def _leads(mine: Mine, cell: Cell, way: Step) -> bool:
    """Does a ladder go that way from this tile?"""
    ladders = mine.terrain.ladders
    on_one = cell in ladders or (way == DOWN and cell + DOWN in ladders)
    return on_one and not is_blocked(mine, cell, way)


def _is_astride(mine: Mine, way: Step) -> bool:
    """Is he on the last rungs of a ladder, short of the centre of the tile where it ends?"""
    cell, ladders = mine.runner.cell, mine.terrain.ladders
    return mine.runner.dy * way < 0 and (cell in ladders or cell + DOWN in ladders)


def _near_ladder(mine: Mine, way: Step, heading: Step) -> Step | None:
    """The side of a ladder in the next tile, unless he has already run a whole tile past it."""
    runner = mine.runner
    for side in (runner.facing, -runner.facing):
        is_left_behind = heading == -side and runner.dx * heading > 0
        is_open = not is_blocked(mine, runner.cell, side)
        if is_open and not is_left_behind and _leads(mine, runner.cell + side, way):
            return side
    return None


def _just_misses_a_bar(mine: Mine, side: Step) -> bool:
    """Would a climber step off into a fall, under a bar that he is nearing or has just passed?"""
    runner, terrain, way = mine.runner, mine.terrain, DIRECTIONS.get(mine.command)
    beside = runner.cell + side
    is_near = (way == UP or (way == DOWN and runner.dy < 0)) and _leads(mine, runner.cell, UP)
    is_drop = beside in terrain.empty and beside + DOWN not in terrain.footing
    return is_near and is_drop and beside + UP in terrain.bars


def _heading(mine: Mine) -> Step:
    """The way that he will go on the next frame, if left alone."""
    ahead = mine.copy()
    play_frame(ahead)
    return ahead.runner.moved


def _is_early(mine: Mine, verb: str) -> bool:
    """Would a dig, or a turn off a ladder, fail now and work in a moment?"""
    if verb in BURNS:
        return _only_soon(mine, EARLY_DIG_FRAMES, lambda then: can_dig(then, BURNS[verb]))
    side = DIRECTIONS[verb]
    if not side or DIRECTIONS.get(mine.command) not in (UP, DOWN):
        return False
    return _only_soon(mine, EARLY_TURN_FRAMES, lambda at: not is_blocked(at, at.runner.cell, side))


def _only_soon(mine: Mine, frames: int, works: Callable[[Mine], bool]) -> bool:
    if works(mine):
        return False
    ahead = mine.copy()
    for _ in range(frames):
        play_frame(ahead)
        if ahead.fate or not is_supported(ahead, ahead.runner):
            return False
        if works(ahead):
            return True
    return False
