"""Finds a winning script by playing the real rules, robots and all.

A best-first search heads for the nearest lode that is safe to take next. Each time it comes
back to a cell, that cell costs more, which drives it to try detours, burns and waiting.
"""

from collections import Counter
from collections.abc import Generator, Iterator, Mapping
from heapq import heappop, heappush
from itertools import count, pairwise
from typing import NamedTuple

from tilegames.api import Bot, Dice, Finding, Search, Verdict
from tilegames.api import count as counted
from tilegames.games.lode.catwalk.life import Life
from tilegames.games.lode.catwalk.routes import chart, first_of
from tilegames.games.lode.catwalk.rules import obey, play_tick
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, STILL, UP, Cell, Step, gap
from tilegames.games.lode.commands import BURNS, DIRECTIONS, Fate
from tilegames.games.lode.graph import Chart, Work, distances

_TICK_COST = 0.25
_LODE_BONUS = 4
_BURN_RANGE = 8
"""A burn is tried as a weapon only with a robot this near."""
_PATIENCE = 1_000
"""The positions to try for one more lode. A fresh start often beats digging deeper."""
_MOST_POSITIONS = 60_000
_KEPT_DISTANCES = 1_000_000
_FAR = 1 << 30

Bearings = Mapping[Cell, int]
"""The moves from each cell to the next goal."""


class Temper(NamedTuple):
    """How one attempt goes about it."""

    stride: int
    """The most ticks between two choices."""
    revisit_cost: float
    whim: float
    """The most that chance adds to a cost."""


_TEMPERS = (Temper(30, 60, 0), Temper(12, 25, 12), Temper(40, 30, 15), Temper(1, 10, 5))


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
        self._known: dict[frozenset[Cell], Bearings] = {}

    def bearings(self, lodes: frozenset[Cell]) -> Work[Bearings]:
        if lodes not in self._known:
            if len(self._known) * len(self._ways.exits) > _KEPT_DISTANCES:
                self._known.clear()
            goals = first_of(self._ways, lodes) if lodes else self._summit
            self._known[lodes] = yield from distances(self._ways.entries, goals)
        return self._known[lodes]


def solve(life: Life) -> Search:
    terrain = life.stage.terrain
    ways = yield from chart(terrain, life.runner, life.stage.arcade)
    summit = terrain.summit.intersection(ways.exits)
    if obstacle := (yield from _obstacle(life, ways, summit)):
        yield Finding(Verdict.IMPOSSIBLE, note=obstacle)
        return
    compass = Compass(ways, summit)
    for attempt in count():
        if (yield from _attempt(life, compass, attempt)):
            return


def _attempt(life: Life, compass: Compass, number: int) -> Generator[Finding | None, None, bool]:
    """Search until it stalls. Return whether there is nothing left to try."""
    round_number, turn = divmod(number, len(_TEMPERS))
    temper, patience = _TEMPERS[turn], _PATIENCE * (round_number + 1)
    fewest, reached, give_up_at = len(life.lodes) + 1, 0, patience
    for node in _explore(life, compass, temper, Dice("lode", number)):
        if node and node.life.fate is Fate.WON:
            yield Finding(Verdict.WINS, _script(node))
            return True
        reached += node is not None
        if node and len(node.life.lodes) < fewest:
            fewest, give_up_at = len(node.life.lodes), reached + patience
            yield Finding(note=f"{counted(fewest, 'lode')} left")
        if reached > min(give_up_at, _MOST_POSITIONS):
            return False
        yield None
    return temper.stride == 1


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


def _explore(start: Life, compass: Compass, temper: Temper, dice: Dice) -> Iterator[Node | None]:
    """Yield each position as it is reached, and None for a pause."""
    visits: Counter[object] = Counter()
    seen: set[int] = set()
    serial = count()
    frontier = [(0.0, next(serial), Node(start, 0))]
    while frontier:
        node = heappop(frontier)[2]
        bearings = yield from compass.bearings(node.life.lodes)
        for command in _commands(node.life, bearings):
            child = _play(node, command, bearings, temper.stride)
            if child is None or (sign := _signature(child.life)) in seen:
                yield None
                continue
            seen.add(sign)
            yield child
            life = child.life
            ahead = _robots_ahead(life, (yield from compass.bearings(life.lodes)))
            spot = (life.runner, life.lodes, bool(life.holes), ahead)
            doubt = temper.revisit_cost * visits[spot] + temper.whim * dice.fraction()
            visits[spot] += 1
            heappush(frontier, (child.cost + doubt, -next(serial), child))


def _robots_ahead(life: Life, bearings: Bearings) -> int:
    """Once he has got past a robot, old ground is worth covering again."""
    togo = bearings.get(life.runner, 0)
    return sum(bearings.get(robot.cell, _FAR) < togo for robot in life.robots)


def _commands(life: Life, bearings: Bearings) -> Iterator[str]:
    runner, terrain = life.runner, life.stage.terrain
    threatened = _clearance(life) <= _BURN_RANGE
    for command, side in BURNS.items():
        if life.can_burn(runner + side) and (threatened or _leads_on(runner, side, bearings)):
            yield command
    for command, step in DIRECTIONS.items():
        if step not in (UP, DOWN) or terrain.climbs(runner, step):
            yield command


def _leads_on(cell: Cell, side: Step, bearings: Bearings) -> bool:
    """Is a hole on this side the quickest way on?"""
    return bearings.get(-(cell + side), _FAR) < bearings.get(cell, 0)


def _clearance(life: Life) -> int:
    return min((gap(robot.cell, life.runner) for robot in life.robots), default=_FAR)


def _play(node: Node, command: str, bearings: Bearings, stride: int) -> Node | None:
    """Play on until there is reason to think again, unless the runner is lost by then."""
    told = obey(node.life, command)
    before, life = told, play_tick(told)
    while not life.fate and not life.trapped:
        tired = command in BURNS or life.clock - told.clock >= stride
        if life.holds(life.runner) and (tired or _is_a_choice(before, life, bearings)):
            break
        before, life = life, play_tick(life)
    pressed = None if told is node.life else command
    if life.fate is Fate.WON:
        return Node(life, node.cost, node, pressed)
    if life.fate or life.trapped or life.runner not in bearings:
        return None
    gathered = len(life.lodes) < len(told.lodes)
    cost = node.cost + _TICK_COST * (life.clock - told.clock) - _LODE_BONUS * gathered
    return Node(life, cost + _togo(life, bearings) - _togo(told, bearings), node, pressed)


def _is_a_choice(before: Life, life: Life, bearings: Bearings) -> bool:
    """Something has happened, a robot is upon him, or he has come to a turning."""
    if life.lodes is not before.lodes or len(life.holes) != len(before.holes):
        return True
    if (clearance := _clearance(life)) <= 2 and clearance < _clearance(before):
        return True
    cell, heading = life.runner, life.heading
    if cell == before.runner:
        return False
    if cell != before.runner + heading or not life.holds(cell + heading):
        return True
    if heading in (LEFT, RIGHT):
        climbs = life.stage.terrain.climbs
        return climbs(cell, UP) or climbs(cell, DOWN) or _leads_on(cell, heading, bearings)
    return any(
        life.holds(cell + side) or bearings.get(cell + side, _FAR) < bearings.get(cell, 0)
        for side in (LEFT, RIGHT)
    )


def _togo(life: Life, bearings: Bearings) -> int:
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


ALARM = 4
"""It minds a robot that is this many cells away."""

_COMMANDS = {step: command for command, step in DIRECTIONS.items()}
_BURNS = {side: command for command, side in BURNS.items()}


def amateur(seed: str, lapses: float = 0.2) -> Bot[Life]:
    """Makes for the nearest lode, and burns or backs off from a robot, unless it has a lapse."""

    def play(life: Life, tick: int) -> str | None:
        if life.fate or not life.holds(life.runner):
            return None
        step = _toward_a_goal(life)
        threats = [
            robot.cell
            for robot in life.robots
            if not robot.stuck_until and gap(robot.cell, life.runner) <= ALARM
        ]
        if threats and Dice(seed, "lapse", tick).fraction() >= lapses:
            return _evade(life, step, threats)
        return _COMMANDS[step if _is_safe(life, step) else STILL]

    return play


def _toward_a_goal(life: Life) -> Step:
    maze = life.stage.maze
    wanted = life.lodes or life.stage.terrain.summit
    goal = next(filter(wanted.__contains__, maze.outward(life.runner)[1]), life.runner)
    return maze.downhill(maze.toward(goal), life.runner) or STILL


def _evade(life: Life, planned: Step, threats: list[Cell]) -> str:
    def clearance(step: Step) -> int:
        return min(gap(threat, life.runner + step) for threat in threats)

    if _is_safe(life, planned) and clearance(planned) > clearance(STILL):
        return _COMMANDS[planned]
    for side in (LEFT, RIGHT):
        coming = any(life.runner + side * far in threats for far in range(1, ALARM + 1))
        if coming and life.can_burn(life.runner + side):
            return _BURNS[side]
        if coming and life.is_open(life.runner + side):
            return _COMMANDS[STILL]
    steps = [step for step in (planned, UP, DOWN, LEFT, RIGHT, STILL) if _is_safe(life, step)]
    return _COMMANDS[max(steps, key=clearance)]


def _is_safe(life: Life, step: Step) -> bool:
    terrain, cell = life.stage.terrain, life.runner + step
    if step in (UP, DOWN):
        return terrain.climbs(life.runner, step)
    return not life.is_open(cell) and terrain.landing(cell) is not None
