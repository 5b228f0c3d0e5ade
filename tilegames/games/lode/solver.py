"""Finds a winning script by playing the real rules, robots and all.

A best-first search heads for the nearest lode that is safe to take next. Each time it comes
back to a cell, that cell costs more, which drives it to try detours, burns and waiting.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from itertools import count, pairwise
from typing import NamedTuple

from tilegames.engine.dice import Dice
from tilegames.engine.search import Finding, Search, Verdict
from tilegames.engine.text import count as counted
from tilegames.games.lode.life import Fate, Life
from tilegames.games.lode.routes import Chart, Work, chart, distances
from tilegames.games.lode.rules import BURNS, DIRECTIONS, obey, play_tick
from tilegames.games.lode.terrain import DOWN, LEFT, RIGHT, UP, Cell, col_of, row_of

_TICK_COST = 0.25
_LODE_BONUS = 4
_BURN_RANGE = 8
"""A burn is tried as a weapon only with a robot this near."""
_FIRST_BUDGET, _LAST_BUDGET = 6_000, 100_000
"""The positions that one attempt may hold. A fresh start often beats digging deeper."""
_KEPT_DISTANCES = 1_000_000


class Node(NamedTuple):
    life: Life
    cost: float
    parent: "Node | None" = None
    command: str | None = None
    """What was pressed after the parent, if anything had to be."""


class Compass:
    """How far each cell is from what the runner should make for next."""

    def __init__(self, ways: Chart, summit: frozenset[Cell]) -> None:
        self._ways = ways
        self._summit = summit
        self._known: dict[frozenset[Cell], Mapping[Cell, int]] = {}

    def bearings(self, lodes: frozenset[Cell]) -> Work[Mapping[Cell, int]]:
        if lodes not in self._known:
            if len(self._known) * len(self._ways.exits) > _KEPT_DISTANCES:
                self._known.clear()
            goals = self._ways.first_of(lodes) if lodes else self._summit
            self._known[lodes] = yield from distances(self._ways.entries, goals)
        return self._known[lodes]


def solve(life: Life) -> Search:
    if life.fate:
        won = life.fate is Fate.WON
        yield Finding(Verdict.WINS) if won else Finding(Verdict.IMPOSSIBLE, note="the life is lost")
        return
    terrain = life.stage.terrain
    ways = yield from chart(terrain, life.runner, life.stage.arcade)
    summit = terrain.summit.intersection(ways.exits)
    if obstacle := (yield from _obstacle(life, ways, summit)):
        yield Finding(Verdict.IMPOSSIBLE, note=obstacle)
        return
    compass = Compass(ways, summit)
    fewest = len(life.lodes) + 1
    for attempt in count():
        budget = min(_FIRST_BUDGET * (attempt + 1), _LAST_BUDGET)
        tried = 0
        for node in _explore(life, compass, attempt):
            if node is None:
                yield None
            elif node.life.fate is Fate.WON:
                yield Finding(Verdict.WINS, _script(node))
                return
            elif len(node.life.lodes) < fewest:
                fewest = len(node.life.lodes)
                yield Finding(note=f"{counted(fewest, 'lode')} left")
            elif (tried := tried + 1) > budget:
                break
        else:
            return  # Every way that it knows of ends badly.


def _obstacle(life: Life, ways: Chart, summit: frozenset[Cell]) -> Work[str]:
    """Why the board cannot be won even with no robots, or nothing."""
    if any(lode not in ways.exits for lode in life.lodes):
        return "a lode is out of reach"
    regions = sorted({ways.region_of[life.runner], *map(ways.region_of.__getitem__, life.lodes)})
    stops = [ways.regions[region][0] for region in regions]
    for here, there in pairwise(stops):
        if there not in (yield from distances(ways.exits, [here])):
            return "no one route passes every lode"
    if life.stage.arcade and summit.isdisjoint((yield from distances(ways.exits, stops[-1:]))):
        return "the top row is out of reach"
    return ""


def _explore(start: Life, compass: Compass, attempt: int) -> Iterator[Node | None]:
    """Yield each position as it is reached, and None for a pause."""
    dice = Dice("lode", attempt)
    revisit_cost = (2, 0.7, 5)[attempt % 3]
    visits: Counter[tuple[Cell, frozenset[Cell], int]] = Counter()
    seen: set[int] = set()
    serial = count()
    frontier = [(0.0, next(serial), Node(start, 0))]
    while frontier:
        node = heappop(frontier)[2]
        bearings = yield from compass.bearings(node.life.lodes)
        for command in _commands(node.life, bearings):
            child = _play(node, command, bearings)
            if child is None or (sign := _signature(child.life)) in seen:
                continue
            seen.add(sign)
            yield child
            spot = (child.life.runner, child.life.lodes, len(child.life.holes))
            doubt = revisit_cost * visits[spot] + (dice.fraction() if attempt else 0)
            visits[spot] += 1
            heappush(frontier, (child.cost + doubt, -next(serial), child))
        yield None


def _commands(life: Life, bearings: Mapping[Cell, int]) -> Iterator[str]:
    runner, terrain = life.runner, life.stage.terrain
    for command, side in BURNS.items():
        if life.can_burn(runner + side):
            shortcut = bearings.get(-(runner + side), 1 << 30) < bearings.get(runner, 0)
            if shortcut or any(_is_close(robot.cell, runner) for robot in life.robots):
                yield command
    for command, step in DIRECTIONS.items():
        if step not in (UP, DOWN) or terrain.climbs(runner, step):
            yield command


def _is_close(robot: Cell, runner: Cell) -> bool:
    return abs(row_of(robot) - row_of(runner)) + abs(col_of(robot) - col_of(runner)) <= _BURN_RANGE


def _play(node: Node, command: str, bearings: Mapping[Cell, int]) -> Node | None:
    """Play until the runner next has a choice, unless he is lost by then."""
    told = obey(node.life, command)
    life = play_tick(told)
    while not life.fate and not life.holds(life.runner) and not life.trapped:
        life = play_tick(life)
    pressed = None if told is node.life else command
    if life.fate is Fate.WON:
        return Node(life, node.cost, node, pressed)
    gathered = len(life.lodes) < len(node.life.lodes)
    if life.fate or life.trapped or life.runner not in bearings:
        return None
    cost = node.cost + _TICK_COST * (life.clock - node.life.clock) - _LODE_BONUS * gathered
    return Node(life, cost + _togo(life, bearings) - _togo(node.life, bearings), node, pressed)


def _togo(life: Life, bearings: Mapping[Cell, int]) -> int:
    """With a hole beside him, the way through it is a tick shorter."""
    distance = bearings.get(life.runner, 0)
    for hole in life.holes:
        if hole.cell - life.runner in (LEFT, RIGHT):
            distance = min(distance, bearings.get(-hole.cell, distance))
    return distance


def _signature(life: Life) -> int:
    """The exact time matters only while something is due."""
    time = life.clock if life.holes or life.arrivals else life.clock % 2
    return hash((life.runner, life.lodes, life.robots, life.holes, life.burns, time))


def _script(last: Node) -> tuple[str, ...]:
    lines: list[str] = []
    node, until = last, last.life.clock
    while node.parent:
        if node.command or not node.parent.parent:
            lines.append(f"wait {until - node.parent.life.clock}")
            lines += [node.command] if node.command else []
            until = node.parent.life.clock
        node = node.parent
    return tuple(reversed(lines))
