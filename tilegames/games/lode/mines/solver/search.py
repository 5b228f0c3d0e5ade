"""Plays the real rules, robots and all, giving commands only at the start of a tick.

The pilot plays until it dies or gets nowhere, and the positions on its way are kept. One that is
near the next goal and has been little tried is then taken up again, with a random impulse first.
"""

from collections.abc import Generator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from typing import Any

from tilegames.api import Dice, Finding, Search, Verdict
from tilegames.games.lode.commands import FRAMES
from tilegames.games.lode.fate import Fate
from tilegames.games.lode.graph import Work
from tilegames.games.lode.mines.rules import play_frame
from tilegames.games.lode.mines.solver import pilot
from tilegames.games.lode.mines.solver.atlas import USUAL_SCOPE, Atlas
from tilegames.games.lode.mines.solver.compass import Bearing, Compass
from tilegames.games.lode.mines.solver.tours import Tours
from tilegames.games.lode.mines.state import Mine

P: dict[str, Any] = {}

Trail = tuple["Trail", str | None] | None
"""The command of each tick so far, if one was needed, latest last."""
Stage = tuple[int, int]
"""The gold that is out of reach, and the gold that is left."""


@dataclass(slots=True)
class Position:
    mine: Mine
    bearing: Bearing
    trail: Trail
    tries: int = 0
    arrivals: int = 1


class Archive:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._positions: dict[object, Position] = {}
        self._queues: dict[Stage, list[tuple[float, int, Position]]] = {}
        self._tries: dict[Stage, int] = {}
        self.best: Stage = (1 << 30, 0)

    def offer(self, mine: Mine, bearing: Bearing, trail: Trail) -> bool:
        stage = bearing.missed, mine.gold_left
        trapped = sum(robot.hole is not None for robot in mine.robots)
        key = stage, mine.runner.cell, bearing.ticks, trapped
        if known := self._positions.get(key):
            known.arrivals += 1
            if known.tries and self._dice.fraction() < P.get("rep", 0.3):
                known.mine, known.bearing, known.trail = mine.copy(), bearing, trail
            return False
        position = self._positions[key] = Position(mine.copy(), bearing, trail)
        heappush(
            self._queues.setdefault(stage, []), (bearing.ticks, len(self._positions), position)
        )
        self._tries.setdefault(stage, 0)
        self.best = min(self.best, stage)
        return True

    def pick(self) -> Position:
        stages = sorted(self._queues)
        stage = min(
            enumerate(stages),
            key=lambda each: (
                (self._tries[each[1]] + P.get("t0", 20)) * (1 + each[0]) ** P.get("pw", 1.5)
            ),
        )[1]
        self._tries[stage] += 1
        queue = self._queues[stage]
        cost, number, position = heappop(queue)
        position.tries += 1
        heappush(queue, (cost + P.get("pen", 6), number, position))
        return position


def solve(mine: Mine) -> Search:
    tours = Tours(Atlas(mine.level.terrain, USUAL_SCOPE))
    yield from tours.survey()
    for attempt in count():
        dice = Dice("solver", attempt, P.get("seed", 0))
        handicaps = (
            {cell: dice.below(P.get("h", 30)) for cell in sorted(mine.gold)} if attempt else {}
        )
        if (yield from _attempt(mine, Compass(tours, handicaps), dice)):
            return


def _attempt(start: Mine, compass: Compass, dice: Dice) -> Generator[Finding | None, None, bool]:
    archive = Archive(dice)
    archive.offer(start, (yield from compass.bearing(start)), None)
    best, stale = archive.best, 0
    while stale < P.get("pat", 1500):
        won = yield from _excursion(archive, compass, dice)
        if won:
            yield Finding(Verdict.WINS, _script(won))
            return True
        stale += 1
        if archive.best < best:
            best, stale = archive.best, 0
            yield Finding(note=f"{best} gold left")
    return False


def _excursion(archive: Archive, compass: Compass, dice: Dice) -> Work[Trail]:
    position = archive.pick()
    mine, bearing, trail = position.mine.copy(), position.bearing, position.trail
    impulse = pilot.impulse(mine, dice) if position.tries > 1 or trail else []
    impulse.reverse()
    idle = 0
    while idle < P.get("idle", 10) or impulse:
        command = impulse.pop() if impulse else pilot.steer(mine, bearing, compass.atlas, dice)
        trail = trail, None if command == mine.command else command
        play_frame(mine, command)
        for _ in range(FRAMES - 1):
            if not mine.fate:
                play_frame(mine)
        if mine.fate:
            return trail if mine.fate is Fate.WON else None
        before = bearing
        bearing = yield from compass.bearing(mine)
        new = archive.offer(mine, bearing, trail)
        idle = (
            0
            if new or impulse
            else idle + (P.get("fw", 0.2) if bearing.ticks < before.ticks else 1)
        )
        if mine.frame % 40 == 0:
            yield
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
