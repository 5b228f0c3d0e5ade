"""Plays the real rules, robots and all, giving commands only at the start of a tick.

The greedy player plays until it dies or stops making progress, and the positions on its way are
kept. This is a *rollout*. The next rollout starts with a random detour, from a kept position that
is near its goal and has seldom been tried.

An *attempt* is a series of rollouts. When it stops making progress, the next attempt goes back to
an earlier position and takes the gold in another order. After a few, the board is surveyed afresh.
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
from tilegames.games.lode.mines.solver.goal_distances import Advice, GoalDistances
from tilegames.games.lode.mines.solver.greedy_player import detour_from, steer
from tilegames.games.lode.mines.solver.robot_help import RobotHelp
from tilegames.games.lode.mines.solver.survey import NARROW, WIDE, Survey
from tilegames.games.lode.mines.state import Mine

_PATIENCE = 6_000
"""An attempt ends after this many ticks of play without reaching a better stage."""
_ATTEMPTS_PER_SURVEY = 5
_EFFORT = 5000
"""How many steps the first survey may search for each trip. Later surveys may search more."""
_MOST_HANDICAP = 30
_POSTPONEMENT = 100
"""Extra ticks of distance for all gold but that which the last attempt failed to collect."""
_IDLE_TICKS = 10
"""A rollout ends when it has found nothing new for this many ticks."""
_APPROACH_COST = 0.2
"""A tick in which the runner nears his goal counts as only this fraction of an idle tick."""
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
    yield from _attempts(Position(mine, Advice(0, 0), trail))


def _attempts(first: Position) -> Search:
    mine = first.mine
    # For each tile, how many attempts ended while waiting for a robot there.
    failures: Counter[Cell] = Counter()
    left_over: frozenset[Cell] = frozenset()
    for number in count():
        dice = Dice("solver", number)
        survey = Survey(mine, WIDE if number % 3 == 2 else NARROW, dice)
        yield from survey.explore()
        robots = RobotHelp(survey)
        yield from robots.explore(mine)
        effort = _EFFORT * min(1 + number, 3)
        yield from survey.plan(effort, robot_costs={})
        starts, should_plan = [first], True
        for attempt in range(_ATTEMPTS_PER_SURVEY):
            if should_plan and survey.missed and mine.robots:
                yield from survey.plan(effort, (yield from robots.costs(mine, failures)))
            urgent = frozenset() if (attempt + number) % 2 else left_over
            handicaps = _handicaps(mine.gold, urgent, dice) if attempt or number else {}
            distances, archive = GoalDistances(survey.order, robots, handicaps), Archive(dice)
            if (yield from _attempt(starts, archive, distances, dice)):
                return
            best = archive.best()
            left_over, should_plan = best.mine.gold, attempt % 2 == 1
            if (tile := best.advice.support) is not None:
                failures[tile] += 1
                should_plan = True
                yield from survey.forget_support(tile)
            starts = [first, *_earlier_milestones(archive, mine.gold_left, dice)]


def _handicaps(gold: frozenset[Cell], urgent: frozenset[Cell], dice: Dice) -> dict[Cell, int]:
    """Random extra distances for the gold, so that each attempt collects it in another order."""
    postponed = gold - urgent if urgent else ()
    return {
        cell: dice.below(_MOST_HANDICAP) + (_POSTPONEMENT if cell in postponed else 0)
        for cell in sorted(gold)
    }


def _earlier_milestones(archive: Archive, all_gold: int, dice: Dice) -> list[Position]:
    """An attempt's milestones without a random number, usually small, of the latest ones."""
    least = archive.stages[0].gold_left
    least += int((all_gold - least + 1) * dice.fraction() ** 2)
    return [each for each in archive.milestones if each.mine.gold_left >= least]


def _attempt(
    starts: list[Position], archive: Archive, distances: GoalDistances, dice: Dice
) -> Generator[Finding | None, None, bool]:
    """Play rollouts until one wins or progress stops. Return whether one won."""
    for start in starts:
        archive.offer(start.mine, (yield from distances.advice(start.mine)), start.trail)
        yield None
    best, improved_at = None, 0
    position, detour = archive.pick(), list[str]()
    while archive.ticks - improved_at < _PATIENCE:
        if won := (yield from _rollout(position, detour, archive, distances, dice)):
            yield Finding(Verdict.WINS, _script(won))
            return True
        if archive.stages[0] == best:
            archive.ticks += 1
            yield None
        else:
            best, improved_at = archive.stages[0], archive.ticks
            yield Finding(note=f"{best.gold_left} gold left" if best.gold_left else "no gold left")
        position = archive.pick()
        detour = detour_from(position.mine, dice)
    return False


def _rollout(
    start: Position, detour: list[str], archive: Archive, distances: GoalDistances, dice: Dice
) -> Work[Trail]:
    """Play on from a position, and return the commands played if they win."""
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
