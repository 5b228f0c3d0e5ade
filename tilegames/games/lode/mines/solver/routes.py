"""Plans a trip to one tile and away again that needs many holes, exact timing or a robot.

The search runs backward in time, from where the trip ends. A step into a brick adds the need for
a hole there, and a dig meets that need, so only useful digs are ever considered. All times here
are in ticks before the end of the trip.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count

from tilegames.games.lode.cells import DOWN, UP, Cell
from tilegames.games.lode.commands import VERBS
from tilegames.games.lode.graph import Work
from tilegames.games.lode.mines.solver.loose_map import LooseMap, Move
from tilegames.games.lode.mines.solver.move_graph import DIG_TICKS, HOLE_TICKS, SIDES, Holes

# The weights by which steps are ranked: for each open hole, each brick above one, each tick, each
# tick that a hole must stay open, each tile from the starts, and each wait for a hole to close.
_HOLE_COST = 3
_DEPTH_COST = 1
_TIME_COST = 0.2
_SPAN_COST = 0.5
_HOME_COST = 0.3
_WAIT_COST = 4

_UNKNOWN_DISTANCE = 30
_MOST_HOLES = 9
_PAUSE_EVERY = 16


@dataclass(slots=True)
class Step:
    """A moment of a trip: where the runner is, what he needs, and what he does next."""

    cell: Cell
    time: int
    holes: dict[Cell, int]
    """The holes that must be open now, each with the time at which it is last used."""
    floors: dict[Cell, int]
    """The bricks that must be whole later on, each with the time at which it is first used."""
    is_outward: bool
    """Whether the runner has yet to reach the target."""
    cost: float = 0
    move: Move | None = None
    next: "Step | None" = None

    @property
    def falls(self) -> bool:
        if not (self.move and self.next):
            return False
        return self.next.cell == self.cell + DOWN and self.move.command != VERBS[DOWN]

    def onward(self) -> Iterator["Step"]:
        step: Step | None = self
        while step:
            yield step
            step = step.next


class RouteSearch:
    """A best-first search for a trip from one of the starts, through a target, to an end."""

    def __init__(self, out: LooseMap, back: LooseMap, target: Cell, starts: Set[Cell]) -> None:
        self._maps = {True: out, False: back}
        self._target = target
        self._starts = starts
        self._from_target = back.ticks_from([target])
        self._from_starts = out.ticks_from(starts)
        self._queue: list[tuple[float, int, Step]] = []
        self._numbers = count()
        self._seen: dict[object, dict[Holes, int]] = defaultdict(dict)
        """For each place, the sets of open holes that steps there needed, and for how long."""
        self._holes: dict[Cell, tuple[int, dict[Cell, int]]] = {}
        """The weight of each hole, and the distance to each tile from where it is dug."""
        self.partial: list[Step] = []
        """Trips that need no holes at their beginning, but do not begin at one of the starts."""

    def run(self, ends: Iterable[Cell], most_steps: int) -> Work[Step | None]:
        """Return the first step of a trip, if one is found."""
        for cell in ends:
            self._push(Step(cell, 0, {}, {}, cell == self._target))
        steps = 0
        while self._queue and steps < most_steps:
            step = heappop(self._queue)[2]
            if not self._is_new(step):
                continue
            if step.is_outward and not step.holes:
                if step.cell in self._starts:
                    return step
                if step.next and (step.next.holes or not step.next.is_outward):
                    self.partial.append(step)
            self._push_earlier(step)
            steps += 1
            if steps % _PAUSE_EVERY == 0:
                yield
        return None

    def _push_earlier(self, step: Step) -> None:
        loose = self._maps[step.is_outward]
        takes_gold = step.cell == self._target and step.is_outward
        for move in loose.moves_into[step.cell]:
            if takes_gold and slips(move, step):
                continue
            if earlier := step_before(step, move, loose):
                earlier.is_outward |= earlier.cell == self._target
                if not _turns_back(earlier, step, self._target):
                    self._push(earlier)

    def _is_new(self, step: Step) -> bool:
        """Whether to try a step: no earlier step at its tile needed fewer holes for less time."""
        holes = frozenset(step.holes)
        age = step.time - min(step.holes.values()) if holes else 0
        seen = self._seen[step.cell, step.is_outward, step.cell == self._target and step.falls]
        if seen.get(holes, age + 1) <= age:
            return False
        for fewer in filter(holes.issuperset, reversed(seen)):
            if seen[fewer] <= age:
                return False
        seen[holes] = age
        return True

    def _push(self, step: Step) -> None:
        """Queue a step, unless a hole that it needs could not have been dug recently enough."""
        cell, time, holes = step.cell, step.time, self._holes
        rating = step.cost + _TIME_COST * time
        if not step.is_outward:
            if cell not in self._from_target:
                return
            rating += self._from_target[cell]
        outermost = cell if step.is_outward else self._target
        rating += _HOME_COST * self._from_starts.get(outermost, _UNKNOWN_DISTANCE)
        longest = 0
        for hole, used in step.holes.items():
            weight, ticks_to = holes.get(hole) or self._weigh(hole)
            rating += weight
            span = time - used + DIG_TICKS + ticks_to.get(cell, HOLE_TICKS)
            if span > longest:
                longest = span
        if longest < HOLE_TICKS:
            heappush(self._queue, (rating + _SPAN_COST * longest, next(self._numbers), step))

    def _weigh(self, hole: Cell) -> tuple[int, dict[Cell, int]]:
        loose, weight, above = self._maps[True], _HOLE_COST, hole + UP
        while above in loose.dug_from:
            weight += _DEPTH_COST
            above += UP
        self._holes[hole] = weight, loose.ticks_after_digging(hole)
        return self._holes[hole]


def _turns_back(earlier: Step, step: Step, target: Cell) -> bool:
    """Whether two steps only bring the runner back to the same tile, needing the same holes."""
    later = step.next
    return (
        later is not None
        and later.cell == earlier.cell != target
        and later.holes is earlier.holes
        and later.is_outward == earlier.is_outward
    )


def slips(move: Move, step: Step) -> bool:
    """Whether the runner enters the step's tile from the side and falls, missing any gold in it."""
    return step.falls and step.cell - move.source in SIDES


def step_before(step: Step, move: Move, loose: LooseMap) -> Step | None:
    """The step from which a move leads to `step`, or None if the move is useless or impossible."""
    _, cell, floor, robot, brick = move
    earlier = Step(
        cell, step.time + 1, step.holes, step.floors, step.is_outward, step.cost, move, step
    )
    if brick is not None and not _undo_dig(earlier, step, brick, loose):
        return None
    if floor in earlier.holes:
        if floor not in loose.robot_costs:
            return None
        robot, floor = floor, None
        earlier.move = move._replace(floor=None, robot=robot)
    if robot is not None:
        earlier.cost += loose.robot_costs[robot]
    if cell in loose.terrain.bricks and cell not in earlier.holes:
        earlier.holes = earlier.holes | {cell: earlier.time}
    if not earlier.holes:
        earlier.floors = {}  # The runner can wait here until every hole has closed.
    if floor is not None:
        earlier.floors = earlier.floors | {floor: earlier.time}
    return earlier if len(earlier.holes) <= _MOST_HOLES else None


def _undo_dig(before: Step, after: Step, brick: Cell, loose: LooseMap) -> bool:
    """Make `before` the moment at which a brick is dug. Return whether the dig is of any use."""
    if brick not in after.holes:
        return False
    time = after.time + (DIG_TICKS if before.cell == after.cell else 1)
    if brick in after.floors and time <= after.floors[brick] + HOLE_TICKS:
        # The hole must close before it is needed as a floor, so he waits after digging it.
        time = after.floors[brick] + HOLE_TICKS + 1
        before.cost += _WAIT_COST
    before.time, before.floors = time, after.floors | {brick: time}
    before.holes = after.holes.copy()
    if brick + UP in loose.terrain.bricks:
        before.holes.setdefault(brick + UP, time)
    return time - before.holes.pop(brick) <= HOLE_TICKS
