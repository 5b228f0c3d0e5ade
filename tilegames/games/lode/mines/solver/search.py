"""Plays the real rules, robots and all, giving commands only at the start of a tick.

The pilot plays until it dies or gets nowhere, and the positions on its way are kept. One that is
near the next goal and has been little tried is then taken up again, with a random impulse first.
"""

from collections.abc import Generator
from itertools import cycle

from tilegames.api import Dice, Finding, Search, Verdict
from tilegames.games.lode.commands import FRAMES, Fate
from tilegames.games.lode.graph import Work
from tilegames.games.lode.mines.reach import obstacles
from tilegames.games.lode.mines.rules import play_frame, play_tick
from tilegames.games.lode.mines.solver import pilot
from tilegames.games.lode.mines.solver.archive import Archive, Position, Trail
from tilegames.games.lode.mines.solver.compass import Compass
from tilegames.games.lode.mines.solver.survey import survey
from tilegames.games.lode.mines.state import Mine

_PATIENCE = 1500
"""The excursions to make for one more piece of gold, before starting afresh in another order."""
_MOST_HANDICAP = 30
_IDLE_TICKS = 10
"""An excursion ends when it has found nothing new for so long."""
_HEADWAY = 0.2
"""A tick that brings him nearer to the goal counts as only so much of an idle one."""
_PAUSE_FRAMES = 8 * FRAMES


def solve(mine: Mine) -> Search:
    trail: Trail = None
    if any(mine.pending):
        mine, trail = play_tick(mine), (None, None)
    if mine.fate:
        won = mine.fate is Fate.WON
        yield Finding(Verdict.WINS, _script(trail)) if won else Finding(note="he is about to die")
        return
    if flaws := (yield from obstacles(mine)):
        yield Finding(Verdict.IMPOSSIBLE, note=flaws[0].cause)
        return
    for attempt, tours in enumerate(cycle((yield from survey(mine)))):
        dice = Dice("solver", attempt)
        handicaps = {cell: dice.below(_MOST_HANDICAP) for cell in sorted(mine.gold) if attempt}
        if (yield from _attempt(mine, trail, Compass(tours, handicaps), dice)):
            return


def _attempt(
    mine: Mine, trail: Trail, compass: Compass, dice: Dice
) -> Generator[Finding | None, None, bool]:
    archive = Archive(dice)
    start = Position(mine, (yield from compass.bearing(mine)), trail)
    archive.offer(mine, start.bearing, trail)
    best, stale = None, 0
    position, impulse = start, list[str]()
    while stale < _PATIENCE:
        if won := (yield from _excursion(position, impulse, archive, compass, dice)):
            yield Finding(Verdict.WINS, _script(won))
            return True
        if archive.stages[0] == best:
            stale += 1
            yield None
        else:
            best, stale = archive.stages[0], 0
            yield Finding(note=f"{best.gold_left} gold left" if best.gold_left else "no gold left")
        position = archive.pick()
        impulse = pilot.impulse(position.mine, dice)
    return False


def _excursion(
    start: Position, impulse: list[str], archive: Archive, compass: Compass, dice: Dice
) -> Work[Trail]:
    """The trail, if it wins."""
    mine, bearing, trail = start.mine.copy(), start.bearing, start.trail
    idle = 0.0
    while idle < _IDLE_TICKS:
        command = impulse.pop(0) if impulse else pilot.steer(mine, bearing, compass.atlas, dice)
        trail = trail, None if command == mine.command else command
        mine.command = command
        for _ in range(FRAMES):
            play_frame(mine)
            if mine.fate:
                return trail if mine.fate is Fate.WON else None
        before, bearing = bearing, (yield from compass.bearing(mine))
        if archive.offer(mine, bearing, trail) or impulse:
            idle = 0
        else:
            idle += _HEADWAY if bearing.ticks < before.ticks else 1
        if mine.frame % _PAUSE_FRAMES == 0:
            yield
    return None


def _script(trail: Trail) -> tuple[str, ...]:
    lines: list[str] = []
    ticks = 0
    while trail:
        trail, command = trail
        ticks += 1
        if command or not trail:
            lines += [f"wait {ticks}", command] if command else [f"wait {ticks}"]
            ticks = 0
    return tuple(reversed(lines))
