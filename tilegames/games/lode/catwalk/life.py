"""The state of one attempt at a catwalk board, from its start to a win or a death."""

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
    """A cell that has been dug, and the tick on which the hole closes."""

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
    """The state of one attempt at a catwalk board. It ends when the runner wins or dies."""

    stage: Level
    runner: Cell
    lodes: frozenset[Cell]
    clock: int = 0
    """The ticks since this attempt began. Holes and robots are timed by this clock."""
    heading: Step = STILL
    key: Step | None = None
    """The direction that the player has pressed, until the runner can turn that way."""
    burns: tuple[Step, ...] = ()
    """The sides (LEFT or RIGHT) on which the player has asked to dig, oldest first."""
    holes: tuple[Hole, ...] = ()
    robots: tuple[Robot, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    summoned: int = 0
    """How many robots have been scheduled to appear so far, including those in `arrivals`."""
    fate: Fate | None = None
    scored: frozenset[Cell] = frozenset()
    """The gold that was collected before an earlier death, and does not score again."""
    orders: tuple[tuple[Cell, Step], ...] = ()
    """Each robot's cell, and the next step that the `--robot-brain` program chose for it."""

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
        """Whether `cell` is a hole with no robot stuck in it."""
        for hole in self.holes:
            if hole.cell == cell:
                return not any(robot.stuck_until and robot.cell == cell for robot in self.robots)
        return False

    def holds(self, cell: Cell) -> bool:
        """Whether the runner or a robot can stand in `cell`."""
        return cell in self.stage.terrain.footing and not self.is_open(cell)

    def can_burn(self, cell: Cell) -> bool:
        plain = cell in self.stage.terrain.catwalks and cell not in self.lodes
        return plain and all(hole.cell != cell for hole in self.holes)

    @property
    def trapped(self) -> bool:
        return self.stage.arcade and self.is_open(self.runner)

    def rows(self) -> list[str]:
        """The board as text, with its current holes and gold but no runner or robots."""
        terrain = self.stage.terrain
        changes = dict.fromkeys(terrain.lodes - self.lodes, CATWALK)
        changes.update((hole.cell, AIR) for hole in self.holes)
        rows = list(terrain.rows)
        for cell, char in changes.items():
            row, col = place_of(cell)
            rows[row] = rows[row][:col] + char + rows[row][col + 1 :]
        return rows
