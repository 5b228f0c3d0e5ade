"""Plans how the runner can lead one robot to a tile. His position decides where a robot goes.

The model is coarse. It has a single robot, which crosses a tile in two ticks while he takes one.
A set of the runner's tiles is one number with a bit for each, so all of them are moved at once.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, STILL, UP, Cell, cell_at, place_of, row_of
from tilegames.games.lode.commands import BURN_TO, STOP, VERBS
from tilegames.games.lode.graph import Work
from tilegames.games.lode.mines.level import Terrain
from tilegames.games.lode.mines.robots import choose_way
from tilegames.games.lode.mines.state import Mine, Robot, is_blocked

Bits = int
Pose = tuple[Cell, bool]
"""A robot's position: its tile, and whether it has passed the middle of that tile."""
Timetable = Mapping[Pose, list[tuple[int, Bits]]]
"""For each robot position, how soon the runner can lead that robot to the goal.

Each entry is a number of ticks, in rising order, with the set of runner's tiles from which that is
enough.
"""

_KEPT_TIMETABLES = 24
_PAUSE_EVERY = 256


class Lead(NamedTuple):
    """The ticks until a robot can be in place, and the runner's next command."""

    ticks: int
    move: str
    holes: frozenset[Cell] = frozenset()
    """The hole into which that command is meant to drop the runner."""


class Lures:
    """A model of how a robot reacts to the runner's position, used to lead it to a tile."""

    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self._row_bits = terrain.width + 1
        open_tiles = terrain.empty | terrain.holds | terrain.trapdoors
        self._open = self._bits(open_tiles)
        self._enterable = self._bits(open_tiles - terrain.trapdoors)
        self._ladders = self._bits(terrain.ladders)
        self._standing = self._bits(filter(self._supports, open_tiles))
        self._over_brick = self._bits(c for c in terrain.empty if c + DOWN in terrain.bricks)
        self._exits: dict[Pose, list[tuple[Pose, Bits]]] = defaultdict(list)
        self._entries: dict[Pose, list[tuple[Pose, Bits]]] = defaultdict(list)
        self._timetables: dict[tuple[frozenset[Cell], bool], Timetable] = {}
        self.tiles: set[Cell] = set()
        """The tiles to which a robot can be led."""

    def explore(self, mine: Mine) -> Work[None]:
        """Ask the real rules where a robot goes from each tile that it can be led to."""
        frontier = sorted(mine.crowd - self.tiles - self._terrain.walls)
        if not frontier:
            return
        empty = mine.copy()
        empty.terrain, empty.crowd, empty.holes = self._terrain, set(), {}
        empty.runner.falling = False
        self.tiles.update(frontier)
        for cell in frontier:
            self._timetables.clear()
            self._link((cell, False), (cell, True), self._open)
            for onward, places in self._robot_moves(empty, cell):
                self._link((cell, True), (onward, False), places)
                if onward in self._terrain.bricks:
                    self._link((cell, False), (onward, False), places)
                if onward not in self.tiles:
                    self.tiles.add(onward)
                    frontier.append(onward)
            yield

    def stepping_stones(self, mine: Mine, places: Iterable[Cell]) -> Work[set[Cell]]:
        """The tiles in which the runner, starting from any of `places`, could stand on a robot."""
        fresh = {(cell, False): self._bits(places) & self._standing for cell in sorted(mine.crowd)}
        reached: dict[Pose, Bits] = defaultdict(int)
        work = 0
        while fresh:
            latest, fresh = fresh, defaultdict(int)
            for pose, bits in latest.items():
                if bits := bits & ~reached[pose] & ~self._bit(pose[0]):
                    reached[pose] |= bits
                    ends = self._ends(bits, pose[0])
                    for onward, allowed in self._exits[pose]:
                        fresh[onward] |= ends & allowed
                work += 1
                if work % _PAUSE_EVERY == 0:
                    yield
        row = self._row_bits
        return {cell for (cell, _), bits in reached.items() if bits << row & self._bit(cell)}

    def lead(
        self, mine: Mine, robots: Iterable[Robot], targets: frozenset[Cell], to_stand_on: bool
    ) -> Work[Lead | None]:
        """How to lead the best placed of these robots to a target, or None if no way is known."""
        if (targets, to_stand_on) not in self._timetables:
            if len(self._timetables) == _KEPT_TIMETABLES:
                del self._timetables[next(iter(self._timetables))]
            self._timetables[targets, to_stand_on] = yield from self._plan(targets, to_stand_on)
        table, cell = self._timetables[targets, to_stand_on], mine.runner.cell
        here, best = self._bit(cell), None
        for robot in robots:
            pose = _pose_of(mine, robot)
            rows = table.get(pose)
            if rows and rows[-1][1] & here:
                ticks = _ticks_from(rows, here)
                best = min(best or (ticks, pose), (ticks, pose))
        return best and self._first_move(mine, table, *best)

    def _first_move(self, mine: Mine, table: Timetable, ticks: int, pose: Pose) -> Lead:
        cell, robot = mine.runner.cell, pose[0]
        for way, end in self._steps(cell, robot):
            there = self._bit(end)
            for onward, places in self._exits[pose]:
                rows = table.get(onward)
                if rows and places & rows[-1][1] & there and _ticks_from(rows, there) < ticks:
                    if end != cell + way:
                        pit = cell + way + DOWN
                        is_dug = pit in mine.holes or mine.dig
                        return Lead(ticks, VERBS[way] if is_dug else BURN_TO[way], frozenset([pit]))
                    if not way and onward[0] != robot and onward[0] in self._terrain.bricks:
                        return Lead(ticks, BURN_TO[onward[0] + UP - cell])
                    return Lead(ticks, VERBS[way])
        return Lead(ticks, STOP)

    def _steps(self, cell: Cell, robot: Cell) -> Iterator[tuple[int, Cell]]:
        """The runner's moves, each with the tile where it ends. `_sources` is their reverse."""
        stands = self._supports(cell) or cell + DOWN == robot
        ways = [STILL, LEFT, RIGHT, DOWN] if stands else [DOWN]
        if cell in self._terrain.ladders and not self._terrain.is_top(cell):
            ways.append(UP)
        for way in ways:
            allowed = self._open if way in (STILL, DOWN) else self._enterable
            if cell + way != robot and self._bit(cell + way) & allowed:
                yield way, cell + way
        for side in (LEFT, RIGHT):
            if stands and self._bit(cell + side) & self._over_brick:
                yield side, cell + side + 2 * DOWN

    def _ends(self, sources: Bits, robot: Cell) -> Bits:
        """The tiles to which one move takes the runner from any of `sources`."""
        row, taken = self._row_bits, self._bit(robot)
        standing = sources & (self._standing | taken >> row)
        beside = standing << 1 | standing >> 1
        entered = (beside | (sources & self._ladders) >> row) & self._enterable
        dropped = sources << row | (beside & self._over_brick) << 2 * row
        return (standing | entered | dropped) & self._open & ~taken

    def _sources(self, ends: Bits, robot: Cell) -> Bits:
        """The tiles from which one move takes the runner to any of `ends`."""
        row, taken = self._row_bits, self._bit(robot)
        ends &= ~taken
        entered = ends & self._enterable
        beside = entered | (ends >> 2 * row & self._over_brick)
        standing = (self._standing | taken >> row) & (ends | beside << 1 | beside >> 1)
        return (standing | ends >> row | (entered << row & self._ladders)) & self._open & ~taken

    def _plan(self, targets: frozenset[Cell], to_stand_on: bool) -> Work[Timetable]:
        """Search backward from the goal, a tick at a time."""
        fresh = {
            (cell, is_late): self._bit(cell) >> self._row_bits if to_stand_on else self._open
            for cell in sorted(targets & self.tiles)
            for is_late in (False, True)
        }
        table: dict[Pose, list[tuple[int, Bits]]] = {}
        ticks = work = 0
        while fresh:
            latest, fresh = fresh, defaultdict(int)
            for pose, places in latest.items():
                rows = table.setdefault(pose, [])
                known = rows[-1][1] if rows else 0
                if places := places & ~known:
                    rows.append((ticks, known | places))
                    for earlier, allowed in self._entries[pose]:
                        if ends := places & allowed:
                            fresh[earlier] |= self._sources(ends, earlier[0])
                work += 1
                if work % _PAUSE_EVERY == 0:
                    yield
            ticks += 1
        return table

    def _robot_moves(self, mine: Mine, cell: Cell) -> Iterator[tuple[Cell, Bits]]:
        """The robot's next tiles, each with the runner's tiles that send it there."""
        terrain = self._terrain
        if cell in terrain.bricks:
            yield from ((cell, self._open), (cell + UP, self._open))
            return
        if not self._supports(cell):
            yield cell + DOWN, self._open
            return
        places: dict[int, Bits] = defaultdict(int)
        for row in range(terrain.height):
            first, is_own = cell_at(row, 0), row == row_of(cell)
            for his in range(first, first + terrain.width) if is_own else [first]:
                mine.runner.cell = his
                way = choose_way(mine, cell)
                whole_row = self._bit(first + terrain.width) - self._bit(first)
                way = STILL if is_blocked(mine, cell, way) else way
                places[way] |= self._bit(his) if is_own else whole_row
        for way, bits in places.items():
            yield cell + way, bits & self._open
            for far in (1, 2) if way in (LEFT, RIGHT) else ():
                over_pit = cell + way * far
                if over_pit not in terrain.empty or not self._supports(over_pit):
                    if cell + way not in terrain.holds:
                        break
                elif over_pit + DOWN in terrain.bricks:
                    yield over_pit + DOWN, bits & self._bit(over_pit + way) & self._standing

    def _link(self, pose: Pose, onward: Pose, places: Bits) -> None:
        self._exits[pose].append((onward, places))
        self._entries[onward].append((pose, places))

    def _supports(self, cell: Cell) -> bool:
        return cell in self._terrain.holds or cell + DOWN in self._terrain.footing

    def _bit(self, cell: Cell) -> Bits:
        row, col = place_of(cell)
        return 1 << (row * self._row_bits + col + 1)

    def _bits(self, cells: Iterable[Cell]) -> Bits:
        return sum(map(self._bit, cells))


def _ticks_from(rows: list[tuple[int, Bits]], place: Bits) -> int:
    return rows[bisect_left(rows, 1, key=lambda row: row[1] & place)][0]


def _pose_of(mine: Mine, robot: Robot) -> Pose:
    """A robot that is about to walk into a hole counts as being in it."""
    if (mine.holes or mine.dig) and robot.hole is None:
        for far in range(3):
            pit = robot.cell + robot.facing * far + DOWN
            if pit not in mine.crowd and (pit in mine.holes or (mine.dig and mine.dig.cell == pit)):
                return pit, False
    return robot.cell, robot.dx * robot.facing > 0 or robot.dy * robot.moved > 0
