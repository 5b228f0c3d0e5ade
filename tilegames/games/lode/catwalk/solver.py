"""Automatic players for catwalk boards: the solver, and a quick imperfect player.

The solver simulates the real rules. Its best-first search heads for the nearest gold that is safe
to take next. A cell costs more at each visit, which makes the search try detours, digs and waits.
"""

from collections import Counter
from collections.abc import Generator, Iterator, Mapping
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from tilegames.api import Bot, Dice, Finding, Search, Verdict
from tilegames.games.lode.catwalk.life import Life
from tilegames.games.lode.catwalk.routes import chart, first_of, obstacle
from tilegames.games.lode.catwalk.rules import obey, play_tick
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, STILL, UP, Cell, Step, gap
from tilegames.games.lode.commands import BURNS, DIRECTIONS, VERBS, Fate
from tilegames.games.lode.graph import Chart, Work, distances

_TICK_COST = 0.25
_LODE_BONUS = 4
_BURN_RANGE = 8
"""The solver tries digging to stop a robot only if one is within this many cells."""
_POSITIONS_PER_LODE = 1_000
"""The search restarts after exploring this many positions without collecting more gold."""
_MOST_POSITIONS = 60_000
_KEPT_DISTANCES = 1_000_000
_FAR = 1 << 30

Distances = Mapping[Cell, int]
"""The moves from each cell to the next goal."""


class SearchSettings(NamedTuple):
    """The settings for one attempt of the search."""

    most_ticks: int
    """How long the search simulates one command, at most, before it branches again."""
    revisit_cost: float
    noise: float
    """The largest random amount that is added to a position's cost."""


_SETTINGS = (
    SearchSettings(30, 60, 0),
    SearchSettings(12, 25, 12),
    SearchSettings(40, 30, 15),
    SearchSettings(1, 10, 5),
)


class Node(NamedTuple):
    """A position that the search has reached, and how it got there."""

    life: Life
    cost: float
    parent: "Node | None" = None
    command: str | None = None
    """The command given at `parent` to get here, or None if none was needed."""


class GoalDistances:
    """Cached distances from every cell to the gold that must be collected next."""

    def __init__(self, ways: Chart, summit: frozenset[Cell]) -> None:
        self._ways = ways
        self._summit = summit
        self._known: dict[frozenset[Cell], Distances] = {}

    def toward(self, lodes: frozenset[Cell]) -> Work[Distances]:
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
    if note := (yield from obstacle(ways, life.runner, life.lodes, life.stage)):
        yield Finding(Verdict.IMPOSSIBLE, note=note)
        return
    goal_distances = GoalDistances(ways, summit)
    for attempt in count():
        if (yield from _attempt(life, goal_distances, attempt)):
            return


def _attempt(
    life: Life, goal_distances: GoalDistances, number: int
) -> Generator[Finding | None, None, bool]:
    """Search until progress stalls. Return True after a win, or if every position was tried."""
    round_number, turn = divmod(number, len(_SETTINGS))
    settings, allowance = _SETTINGS[turn], _POSITIONS_PER_LODE * (round_number + 1)
    fewest, reached, give_up_at = len(life.lodes) + 1, 0, allowance
    for node in _explore(life, goal_distances, settings, Dice("lode", number)):
        if node and node.life.fate is Fate.WON:
            yield Finding(Verdict.WINS, _script(node))
            return True
        reached += node is not None
        if node and len(node.life.lodes) < fewest:
            fewest, give_up_at = len(node.life.lodes), reached + allowance
            yield Finding(note=f"{fewest} gold left")
        if reached > min(give_up_at, _MOST_POSITIONS):
            return False
        yield None
    return settings.most_ticks == 1


def _explore(
    start: Life, goal_distances: GoalDistances, settings: SearchSettings, dice: Dice
) -> Iterator[Node | None]:
    """Yield each new position that the search reaches, and None where the caller may pause."""
    visits: Counter[object] = Counter()
    seen: set[int] = set()
    serial = count()
    frontier = [(0.0, next(serial), Node(start, 0))]
    while frontier:
        node = heappop(frontier)[2]
        to_goal = yield from goal_distances.toward(node.life.lodes)
        for command in _commands(node.life, to_goal):
            child = _play(node, command, to_goal, settings.most_ticks)
            if child is None or (sign := _signature(child.life)) in seen:
                yield None
                continue
            seen.add(sign)
            yield child
            life = child.life
            ahead = _robots_ahead(life, (yield from goal_distances.toward(life.lodes)))
            spot = (life.runner, life.lodes, bool(life.holes), ahead)
            penalty = settings.revisit_cost * visits[spot] + settings.noise * dice.fraction()
            visits[spot] += 1
            heappush(frontier, (child.cost + penalty, -next(serial), child))


def _robots_ahead(life: Life, to_goal: Distances) -> int:
    """Count the robots between the runner and his goal, so that passing one counts as progress."""
    distance = to_goal.get(life.runner, 0)
    return sum(to_goal.get(robot.cell, _FAR) < distance for robot in life.robots)


def _commands(life: Life, to_goal: Distances) -> Iterator[str]:
    runner, terrain = life.runner, life.stage.terrain
    threatened = _clearance(life) <= _BURN_RANGE
    for command, side in BURNS.items():
        if life.can_burn(runner + side) and (
            threatened or _hole_is_shortcut(runner, side, to_goal)
        ):
            yield command
    for command, step in DIRECTIONS.items():
        if step not in (UP, DOWN) or terrain.climbs(runner, step):
            yield command


def _hole_is_shortcut(cell: Cell, side: Step, to_goal: Distances) -> bool:
    """Whether digging on this side of `cell` shortens the path to the goal."""
    return to_goal.get(-(cell + side), _FAR) < to_goal.get(cell, 0)


def _clearance(life: Life) -> int:
    return min((gap(robot.cell, life.runner) for robot in life.robots), default=_FAR)


def _play(node: Node, command: str, to_goal: Distances, most_ticks: int) -> Node | None:
    """Simulate `command` until the next decision. Return None if the runner dies or is stuck."""
    told = obey(node.life, command)
    before, life = told, play_tick(told)
    while not life.fate and not life.trapped:
        tired = command in BURNS or life.clock - told.clock >= most_ticks
        if life.holds(life.runner) and (tired or _is_a_choice(before, life, to_goal)):
            break
        before, life = life, play_tick(life)
    pressed = None if told is node.life else command
    if life.fate is Fate.WON:
        return Node(life, node.cost, node, pressed)
    if life.fate or life.trapped or life.runner not in to_goal:
        return None
    gathered = len(life.lodes) < len(told.lodes)
    cost = node.cost + _TICK_COST * (life.clock - told.clock) - _LODE_BONUS * gathered
    return Node(
        life, cost + _distance_left(life, to_goal) - _distance_left(told, to_goal), node, pressed
    )


def _is_a_choice(before: Life, life: Life, to_goal: Distances) -> bool:
    """Whether to decide again: gold or holes changed, a robot is near, or the path branches."""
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
        return climbs(cell, UP) or climbs(cell, DOWN) or _hole_is_shortcut(cell, heading, to_goal)
    return any(
        life.holds(cell + side) or to_goal.get(cell + side, _FAR) < to_goal.get(cell, 0)
        for side in (LEFT, RIGHT)
    )


def _distance_left(life: Life, to_goal: Distances) -> int:
    """The moves to the next goal. A hole that is already open beside the runner saves one."""
    distance = to_goal.get(life.runner, 0)
    for hole in life.holes:
        if hole.cell - life.runner in (LEFT, RIGHT):
            distance = min(distance, to_goal.get(-hole.cell, distance))
    return distance


def _signature(life: Life) -> int:
    """A hash of a position. It includes the exact tick only while a timer is running."""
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


THREAT_DISTANCE = 4
"""The imperfect player reacts to a robot this many cells away."""

_BURNS = {side: command for command, side in BURNS.items()}


def amateur(seed: str, mistakes: float = 0.2) -> Bot[Life]:
    """A bot that heads for the nearest gold. It ignores a threat with probability `mistakes`."""

    def play(life: Life, tick: int) -> str | None:
        if life.fate or not life.holds(life.runner):
            return None
        step = _toward_a_goal(life)
        threats = [
            robot.cell
            for robot in life.robots
            if not robot.stuck_until and gap(robot.cell, life.runner) <= THREAT_DISTANCE
        ]
        if threats and Dice(seed, "lapse", tick).fraction() >= mistakes:
            return _evade(life, step, threats)
        return VERBS[step if _is_safe(life, step) else STILL]

    return play


def _toward_a_goal(life: Life) -> Step:
    maze = life.stage.maze
    wanted = life.lodes or life.stage.terrain.summit
    goal = next(filter(wanted.__contains__, maze.outward(life.runner)[1]), life.runner)
    return maze.first_step(maze.toward(goal), life.runner) or STILL


def _evade(life: Life, planned: Step, threats: list[Cell]) -> str:
    def clearance(step: Step) -> int:
        return min(gap(threat, life.runner + step) for threat in threats)

    if _is_safe(life, planned) and clearance(planned) > clearance(STILL):
        return VERBS[planned]
    for side in (LEFT, RIGHT):
        coming = any(life.runner + side * far in threats for far in range(1, THREAT_DISTANCE + 1))
        if coming and life.can_burn(life.runner + side):
            return _BURNS[side]
        if coming and life.is_open(life.runner + side):
            return VERBS[STILL]
    steps = [step for step in (planned, UP, DOWN, LEFT, RIGHT, STILL) if _is_safe(life, step)]
    return VERBS[max(steps, key=clearance)]


def _is_safe(life: Life, step: Step) -> bool:
    terrain, cell = life.stage.terrain, life.runner + step
    if step in (UP, DOWN):
        return terrain.climbs(life.runner, step)
    return not life.is_open(cell) and terrain.landing(cell) is not None
