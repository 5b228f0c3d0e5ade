"""Turns a player's keys into commands on a 1983 board.

The runner crosses a tile in five frames, so a key is often a little early or late. Its command is
sent on the frame where it does what the player meant.
"""

from collections.abc import Callable

from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, UP, Cell, Step
from tilegames.games.lode.commands import BURNS, DIRECTIONS, GIVE_UP, VERBS
from tilegames.games.lode.mines.rules import after_frames, can_dig, is_spoiled, play_frame
from tilegames.games.lode.mines.state import Mine, is_blocked, is_supported
from tilegames.games.lode.steering import Steering, StepUnderWay

EARLY_DIG_FRAMES = 3
EARLY_TURN_FRAMES = 10


class MineSteering(Steering[Mine]):
    """Turns one player's keys into commands on a board of the 1983 rules."""

    def next_command(self, life: Mine, frame: int) -> str | None:
        """The command to send now, or None if there is none or it is already in force."""
        command = super().next_command(life, frame)
        return None if command and command == self.at_frame(life, frame).command else command

    def at_frame(self, life: Mine, frame: int) -> Mine:
        mine, sent = after_frames(life, frame), life.pending[frame]
        if sent and sent != GIVE_UP:
            mine.command = sent
        return mine

    def time(self, life: Mine) -> int:
        return life.frame

    def tapped(self, life: Mine, verb: str) -> str | None:
        is_about_to_dig = life.command in BURNS and self.is_standing(life)
        if (is_about_to_dig and life.command != verb) or (life.dig and verb in BURNS):
            return None
        way = DIRECTIONS.get(verb)
        if way in (UP, DOWN):
            return self._climb(life, way)
        if way and _just_misses_a_bar(life, way):
            return VERBS[UP]
        return None if _is_early(life, verb) else verb

    def has_stepped(self, life: Mine, step: StepUnderWay) -> bool:
        runner, way = life.runner, step.way
        offset = runner.dx if way in (LEFT, RIGHT) else runner.dy
        has_arrived = runner.cell != step.start and offset * way >= 0
        return has_arrived or not self.is_standing(life) or _heading(life) != way

    def can_climb(self, life: Mine, way: Step) -> bool:
        is_astride = self.is_standing(life) and _is_astride(life, way)
        return is_astride or _leads(life, life.runner.cell, way)

    def is_hanging(self, life: Mine) -> bool:
        return life.runner.cell in life.terrain.bars

    def is_digging(self, life: Mine) -> bool:
        return life.dig is not None or life.command in BURNS

    def why_no_dig(self, life: Mine, command: str) -> str:
        if life.dig:
            return "A robot stepped in and stopped the dig" if is_spoiled(life, life.dig) else ""
        # A dig requested during a fall is tried on landing.
        side = BURNS.get(command or life.command)
        if not side or not self.is_standing(life) or can_dig(life, side):
            return ""
        above, terrain = life.runner.cell + side, life.terrain
        target = above + DOWN
        if target in terrain.trapdoors:
            return "That is a trapdoor, not a brick"
        if target in terrain.walls and target not in terrain.bricks:
            return "Solid rock cannot be dug"
        if target not in terrain.bricks or target in life.holes:
            return "There is no brick there to dig"
        covers = {"a robot": life.crowd, "gold": life.gold, "a ladder": terrain.ladders}
        covers |= {"a bar": terrain.bars}
        cover = next((name for name, cells in covers.items() if above in cells), "a wall")
        return f"You cannot dig under {cover}"

    def is_standing(self, life: Mine) -> bool:
        return is_supported(life, life.runner)

    def is_floor(self, life: Mine, side: Step) -> bool:
        beside, terrain = life.runner.cell + side, life.terrain
        holds = beside in terrain.holds or beside + DOWN in terrain.footing
        return holds and not is_blocked(life, life.runner.cell, side)

    def leads(self, life: Mine, cell: Cell, way: Step) -> bool:
        return _leads(life, cell, way)

    def _climb(self, mine: Mine, way: Step) -> str | None:
        """The command for Up or Down: wait for a ladder, or turn back to one just missed."""
        if mine.dig:
            return None
        is_fresh, self._is_fresh = self._is_fresh, False
        is_standing = self.is_standing(mine)
        lets_go = is_fresh and way == DOWN and (not is_standing or self.is_hanging(mine))
        if lets_go or self.can_climb(mine, way):
            return VERBS[way]
        if not is_standing:
            return None
        heading = _heading(mine)
        if is_fresh and (side := _near_ladder(mine, way, heading)):
            return VERBS[side]
        return None if heading in (LEFT, RIGHT) else VERBS[way]


def _leads(mine: Mine, cell: Cell, way: Step) -> bool:
    ladders = mine.terrain.ladders
    on_one = cell in ladders or (way == DOWN and cell + DOWN in ladders)
    return on_one and not is_blocked(mine, cell, way)


def _is_astride(mine: Mine, way: Step) -> bool:
    """Whether the runner is at a ladder's end, but short of the centre of that tile."""
    cell, ladders = mine.runner.cell, mine.terrain.ladders
    return mine.runner.dy * way < 0 and (cell in ladders or cell + DOWN in ladders)


def _near_ladder(mine: Mine, way: Step, heading: Step) -> Step | None:
    """The side on which the next tile has a ladder, unless the runner is a whole tile past it."""
    runner = mine.runner
    for side in (runner.facing, -runner.facing):
        is_left_behind = heading == -side and runner.dx * heading > 0
        is_open = not is_blocked(mine, runner.cell, side)
        if is_open and not is_left_behind and _leads(mine, runner.cell + side, way):
            return side
    return None


def _just_misses_a_bar(mine: Mine, side: Step) -> bool:
    """Whether stepping off the ladder now would drop the runner just under a nearby bar."""
    runner, terrain, way = mine.runner, mine.terrain, DIRECTIONS.get(mine.command)
    beside = runner.cell + side
    is_near = (way == UP or (way == DOWN and runner.dy < 0)) and _leads(mine, runner.cell, UP)
    is_drop = beside in terrain.empty and beside + DOWN not in terrain.footing
    return is_near and is_drop and beside + UP in terrain.bars


def _heading(mine: Mine) -> Step:
    """The direction in which the runner will move on the next frame, with no new command."""
    ahead = mine.copy()
    play_frame(ahead)
    return ahead.runner.moved


def _is_early(mine: Mine, verb: str) -> bool:
    """Whether a dig, or a turn off a ladder, would fail now but work in a few frames."""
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
