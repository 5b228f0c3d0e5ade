"""The state of one attempt at a 1983 board, and how the runner and robots stand, fall and step.

For speed, `play_frame` changes a `Mine` in place. Copy one before playing it: a `Mine` that is
part of a game's state must never change.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, STILL, Cell, Step, place_of
from tilegames.games.lode.commands import FRAMES, STOP, Fate
from tilegames.games.lode.mines.level import AIR, GOLD, Level, Terrain

TILE_WIDTH, TILE_HEIGHT = 40, 44
"""The size of a tile, in the units of `Body.dx` and `Body.dy`."""

Pending = tuple[str | None, ...]
NO_COMMANDS: Pending = (None,) * FRAMES

JUST_DROPPED = -1


@dataclass(slots=True)
class Body:
    """The position and movement of the runner or of a robot."""

    cell: Cell
    dx: int = 0
    """The offset from the tile's centre, positive rightward."""
    dy: int = 0
    """The vertical offset from the tile's centre, positive downward."""
    facing: Step = RIGHT
    moved: Step = STILL
    """The step of the latest turn. Like `facing`, it is only for drawing."""
    falling: bool = False


@dataclass(slots=True)
class Robot(Body):
    """A robot's body, with the gold that it carries and its timers."""

    carry: int = 0
    """How many more tiles it will carry its gold: 0 if it has none, or `JUST_DROPPED`."""
    wakes: int = 0
    """The first frame on which it may act, after being trapped or buried."""
    hole: Cell | None = None
    """The hole in which it is trapped, or from which it is escaping."""
    respawning: bool = False


class Dig(NamedTuple):
    """A dig in progress: the brick, and the frame on which it began."""

    cell: Cell
    began: int


@dataclass(slots=True)
class Mine:
    """The state of one attempt at a 1983 board. It ends when the runner wins or dies."""

    level: Level
    seed: str
    terrain: Terrain = field(compare=False)
    """The level's terrain, with its hidden ladders revealed once no gold is left."""
    runner: Body
    robots: list[Robot]
    crowd: set[Cell]
    """The cells that robots occupy."""
    gold: frozenset[Cell]
    """The gold that no robot is carrying."""
    gold_left: int
    """The gold still to collect, including what robots carry."""
    holes: dict[Cell, int]
    """The frame on which each open hole closes."""
    dig: Dig | None = None
    command: str = STOP
    pending: Pending = NO_COMMANDS
    """The command for each frame of the coming tick."""
    frame: int = 0
    """The frames played, which is also the number of the next."""
    turns: int = 0
    """How many times, in all, a robot has had its turn to move."""
    pickups: int = 0
    burials: int = 0
    points: int = 0
    fate: Fate | None = None
    air_digs: tuple[Dig, ...] = ()
    """Digs that began during a fall. Unlike `dig`, they do not hold the runner still."""

    def copy(self) -> "Mine":
        """Return a copy. Listing the fields is several times faster than the `copy` module."""
        he = self.runner
        runner = Body(he.cell, he.dx, he.dy, he.facing, he.moved, he.falling)
        robots = [
            Robot(
                it.cell, it.dx, it.dy, it.facing, it.moved, it.falling,
                it.carry, it.wakes, it.hole, it.respawning,
            )
            for it in self.robots
        ]  # fmt: skip
        return Mine(
            self.level, self.seed, self.terrain, runner, robots, self.crowd.copy(), self.gold,
            self.gold_left, self.holes.copy(), self.dig, self.command, self.pending, self.frame,
            self.turns, self.pickups, self.burials, self.points, self.fate, self.air_digs,
        )  # fmt: skip

    @property
    def clock(self) -> int:
        """The number of ticks begun. This counts the winning frame, which `frame` does not."""
        return -(-(self.frame + (self.fate is Fate.WON)) // FRAMES)

    @property
    def runner_cell(self) -> Cell:
        return self.runner.cell

    def robot_at(self, cell: Cell) -> Robot:
        return next(robot for robot in self.robots if robot.cell == cell)

    def is_occupied(self, cell: Cell) -> bool:
        return cell in self.crowd or cell == self.runner.cell

    def is_air(self, cell: Cell) -> bool:
        return cell in self.terrain.air and cell not in self.gold

    def is_vacant(self, cell: Cell) -> bool:
        """Whether `cell` is air or hidden ladder, with no gold, robot or runner in it."""
        return cell in self.terrain.empty and cell not in self.gold and not self.is_occupied(cell)

    def rows(self) -> list[str]:
        """The board as text, with its current holes and gold but no runner or robots."""
        rows = [list(row) for row in self.terrain.rows]
        for cells, tile in ((self.holes, AIR), (self.gold, GOLD)):
            for row, col in map(place_of, cells):
                rows[row][col] = tile
        return ["".join(row).rstrip() for row in rows]


STEP_ACROSS, STEP_VERTICAL = 8, 9

_HALF_WIDTH, _HALF_HEIGHT = TILE_WIDTH // 2, TILE_HEIGHT // 2


def is_supported(mine: Mine, body: Body) -> bool:
    cell, terrain = body.cell, mine.terrain
    if cell in terrain.ladders or (body.dy == 0 and cell in terrain.bars):
        return True
    beneath = cell + DOWN
    if body.dy < 0 or beneath == mine.runner.cell:
        return False
    return (beneath in terrain.footing and beneath not in mine.holes) or beneath in mine.crowd


def is_blocked(mine: Mine, cell: Cell, way: Step) -> bool:
    """Whether the terrain blocks a step from `cell` in the direction `way`."""
    onward = cell + way
    if onward in mine.terrain.walls:
        return onward not in mine.holes
    return way != DOWN and onward in mine.terrain.trapdoors


def step(body: Body, way: Step, halt: bool) -> bool:
    """Move `body`, stopping at the tile's centre if `halt`. Return whether it got to a centre."""
    if way == LEFT or way == RIGHT:  # noqa: SIM109
        body.facing = way
        before = body.dx * way
        if halt and before >= 0:
            return False
        after = before + STEP_ACROSS
        if after > _HALF_WIDTH:
            body.cell += way
            after -= TILE_WIDTH
        body.dx = 0 if halt and after > 0 else after * way
        if body.dy:
            body.dy = _nearer_zero(body.dy, STEP_VERTICAL)
    else:
        sign = 1 if way == DOWN else -1
        before = body.dy * sign
        if halt and before >= 0:
            return False
        after = before + STEP_VERTICAL
        if after > _HALF_HEIGHT:
            body.cell += way
            after -= TILE_HEIGHT
        body.dy = 0 if halt and after > 0 else after * sign
        if body.dx:
            body.dx = _nearer_zero(body.dx, STEP_ACROSS)
    body.moved = way
    return before < 0 <= after


def _nearer_zero(offset: int, by: int) -> int:
    return max(offset - by, 0) if offset > 0 else min(offset + by, 0)
