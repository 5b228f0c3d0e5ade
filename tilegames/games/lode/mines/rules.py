"""The rules of one life: what a command asks for, and what a frame does."""

from tilegames.games.lode.commands import FRAMES, GIVE_UP, split
from tilegames.games.lode.fate import Fate
from tilegames.games.lode.mines import robots, runner
from tilegames.games.lode.mines.level import MAX_ROBOTS, Level
from tilegames.games.lode.mines.state import NO_COMMANDS, Body, Mine, Robot

FINISH_POINTS = 1500


def begin(level: Level, seed: str, most_robots: int = MAX_ROBOTS) -> Mine:
    cells, gold = level.robots[-most_robots:] if most_robots else [], level.gold
    return Mine(
        level=level,
        seed=seed,
        terrain=level.terrain if gold else level.terrain.revealed,
        runner=Body(level.start),
        robots=[Robot(cell) for cell in cells],
        crowd=set(cells),
        gold=gold,
        gold_left=len(gold),
        holes={},
    )


def obey(mine: Mine, command: str) -> Mine:
    """Note a command for its frame. If it changes nothing, return `mine` itself."""
    verb, frame = split(command)
    if verb == (mine.pending[frame] or (None if frame else mine.command)):
        return mine
    mine = mine.copy()
    if command == GIVE_UP:
        mine.fate = Fate.GAVE_UP
    else:
        mine.pending = (*mine.pending[:frame], verb, *mine.pending[frame + 1 :])
    return mine


def play_tick(mine: Mine) -> Mine:
    return after_frames(mine, FRAMES)


def after_frames(mine: Mine, frames: int) -> Mine:
    """The mine as it will be once so many frames of the coming tick have been played."""
    commands = mine.pending[:frames]
    mine = mine.copy()
    mine.pending = NO_COMMANDS
    for command in commands:
        if not mine.fate:
            play_frame(mine, command)
    return mine


def play_frame(mine: Mine, command: str | None = None) -> None:
    """In place."""
    if not mine.gold_left and mine.runner.dy == 0 and mine.terrain.is_top(mine.runner.cell):
        mine.fate = Fate.WON
        mine.points += FINISH_POINTS
        return
    if command == GIVE_UP:
        mine.fate = Fate.GAVE_UP
        return
    if command:
        mine.command = command
    runner.take_turn(mine)
    if not mine.fate:
        robots.take_turns(mine)
    if mine.holes and mine.frame in mine.holes.values():
        _close_hole(mine)
    if mine.burials:
        robots.wake_respawned(mine)
    mine.frame += 1


def _close_hole(mine: Mine) -> None:
    """The oldest, for no two are begun on one frame."""
    cell = next(iter(mine.holes))
    del mine.holes[cell]
    if cell == mine.runner.cell:
        mine.fate = mine.fate or Fate.BURIED
    if cell in mine.crowd:
        robots.bury(mine, mine.robot_at(cell))
