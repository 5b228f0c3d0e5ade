"""One life on one board: all that the rules and the robots look at."""

from typing import NamedTuple

from tilegames.api import Board
from tilegames.games.lode.catwalk.terrain import AIR, CATWALK, Maze, Terrain, maze_of
from tilegames.games.lode.cells import STILL, Cell, Step, place_of
from tilegames.games.lode.commands import Fate


class Level(NamedTuple):
    """The board and the options, which stay the same throughout a life."""

    board: Board
    terrain: Terrain
    arcade: bool
    difficulty: str
    seed: str

    @property
    def maze(self) -> Maze:
        return maze_of(self.board)


class Hole(NamedTuple):
    """A burnt cell, and the tick on which it mends."""

    cell: Cell
    mends: int


class Robot(NamedTuple):
    """A robot on the board."""

    cell: Cell
    facing: Step
    stuck_until: int = 0
    """The tick on which it may leave its hole, or 0 if it is not in one."""


class Arrival(NamedTuple):
    """A robot that is about to appear: where, and the earliest tick."""

    cell: Cell
    due: int


class Life(NamedTuple):
    """The state of one life by the catwalk rules."""

    stage: Level
    runner: Cell
    lodes: frozenset[Cell]
    clock: int = 0
    """The ticks of this life. Holes and robots are timed by it."""
    heading: Step = STILL
    key: Step | None = None
    """The direction asked for and not yet taken."""
    burns: tuple[Step, ...] = ()
    """The sides asked for and not yet burnt."""
    holes: tuple[Hole, ...] = ()
    robots: tuple[Robot, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    summoned: int = 0
    """How many arrivals there have been, including those still to come."""
    fate: Fate | None = None
    scored: frozenset[Cell] = frozenset()
    """The lodes that an earlier life gathered, which score no more."""
    orders: tuple[tuple[Cell, Step], ...] = ()
    """What a player's own program asks of the robots in these cells, for their next move."""

    @property
    def runner_cell(self) -> Cell:
        return self.runner

    @property
    def gold(self) -> frozenset[Cell]:
        return self.lodes

    @property
    def gold_left(self) -> int:
        return len(self.lodes)

    def is_open(self, cell: Cell) -> bool:
        """Is there a hole here, with no robot stuck in it?"""
        for hole in self.holes:
            if hole.cell == cell:
                return not any(robot.stuck_until and robot.cell == cell for robot in self.robots)
        return False

    def holds(self, cell: Cell) -> bool:
        """Can one stand here?"""
        return cell in self.stage.terrain.footing and not self.is_open(cell)

    def can_burn(self, cell: Cell) -> bool:
        plain = cell in self.stage.terrain.catwalks and cell not in self.lodes
        return plain and all(hole.cell != cell for hole in self.holes)

    @property
    def trapped(self) -> bool:
        return self.stage.arcade and self.is_open(self.runner)

    def rows(self) -> list[str]:
        """The terrain as it now stands."""
        terrain = self.stage.terrain
        changes = dict.fromkeys(terrain.lodes - self.lodes, CATWALK)
        changes.update((hole.cell, AIR) for hole in self.holes)
        rows = list(terrain.rows)
        for cell, char in changes.items():
            row, col = place_of(cell)
            rows[row] = rows[row][:col] + char + rows[row][col + 1 :]
        return rows
