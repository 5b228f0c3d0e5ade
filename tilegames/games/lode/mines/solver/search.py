"""Plays the real rules, robots and all, giving commands only at the start of a tick.

The greedy player plays until it dies or stops making progress, and the positions on its way are
kept. This is a *rollout*. The next rollout starts with a random detour, from a kept position that
is near its goal and has seldom been tried.
"""

from collections import Counter
from collections.abc import Generator
from itertools import count

from tilegames.api import Dice, Finding, Search, Verdict
from tilegames.games.lode.cells import Cell
from tilegames.games.lode.commands import FRAMES, Fate
from tilegames.games.lode.graph import Work
from tilegames.games.lode.mines.reach import obstacles
from tilegames.games.lode.mines.rules import play_frame, play_tick
from tilegames.games.lode.mines.solver.archive import Archive, Position, Trail
from tilegames.games.lode.mines.solver.goal_distances import GoalDistances
from tilegames.games.lode.mines.solver.greedy_player import detour_from, steer
from tilegames.games.lode.mines.solver.robot_help import RobotHelp
from tilegames.games.lode.mines.solver.survey import NARROW, WIDE, Survey
from tilegames.games.lode.mines.state import Mine

_PATIENCE = 10_000
"""An attempt ends after this many ticks of play without reaching a better stage."""
_EFFORT = 1000
_MOST_HANDICAP = 30
_IDLE_TICKS = 10
"""A rollout ends when it has found nothing new for so long."""
_APPROACH_COST = 0.2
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
    yield from _attempts(mine, trail)


def _attempts(mine: Mine, trail: Trail) -> Search:
    failures: Counter[Cell] = Counter()
    left_over: frozenset[Cell] = frozenset()
    first = mine, trail
    for attempt in count():
        dice = Dice("solver", attempt)
        survey = Survey(mine, WIDE if attempt % 4 == 3 else NARROW, dice)
        yield from survey.explore()
        robots = RobotHelp(survey)
        yield from robots.explore(mine)
        effort = _EFFORT * min(1 + attempt, 6)
        yield from survey.plan(effort, {})
        if survey.missed and mine.robots and attempt % 3 != 2:
            yield from survey.plan(effort, (yield from robots.costs(mine, failures)))
        handicaps = {cell: dice.below(_MOST_HANDICAP) for cell in sorted(mine.gold) if attempt}
        if attempt % 2 == 0 and attempt:
            for cell in mine.gold - left_over:
                handicaps[cell] += 100
        archive = Archive(dice)
        distances = GoalDistances(survey.order, robots, handicaps)
        if (yield from _attempt(mine, trail, archive, distances, dice)):
            return
        best = archive.best()
        left_over = best.mine.gold
        if best.advice.support:
            failures[best.advice.support] += 1
        if archive.stages[0].gold_left < mine.gold_left and attempt % 4 != 3:
            onward = archive.earliest(int(min(8, len(archive.stages)) * dice.fraction() ** 2))
            mine, trail = onward.mine, onward.trail
        else:
            mine, trail = first


def _attempt(
    mine: Mine, trail: Trail, archive: Archive, distances: GoalDistances, dice: Dice
) -> Generator[Finding | None, None, bool]:
    start = Position(mine, (yield from distances.advice(mine)), trail)
    archive.offer(mine, start.advice, trail)
    best, stale = None, 0
    position, detour = start, list[str]()
    while archive.ticks - stale < _PATIENCE:
        if won := (yield from _rollout(position, detour, archive, distances, dice)):
            yield Finding(Verdict.WINS, _script(won))
            return True
        if archive.stages[0] == best:
            archive.ticks += 1
            yield None
        else:
            best, stale = archive.stages[0], archive.ticks
            yield Finding(note=f"{best.gold_left} gold left" if best.gold_left else "no gold left")
        position = archive.pick()
        detour = detour_from(position.mine, dice)
    return False


def _rollout(
    start: Position, detour: list[str], archive: Archive, distances: GoalDistances, dice: Dice
) -> Work[Trail]:
    """Play on from a position, and return the trail if that wins."""
    mine, advice, trail = start.mine.copy(), start.advice, start.trail
    idle = 0.0
    while idle < _IDLE_TICKS:
        command = detour.pop(0) if detour else steer(mine, advice, dice)
        trail = trail, None if command == mine.command else command
        mine.command = command
        for _ in range(FRAMES):
            play_frame(mine)
            if mine.fate:
                return trail if mine.fate is Fate.WON else None
        before, advice = advice, (yield from distances.advice(mine))
        if archive.offer(mine, advice, trail) or detour:
            idle = 0
        else:
            idle += _APPROACH_COST if advice.ticks < before.ticks else 1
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
