"""Where the runner can go and dig, a tile at a time, before any trips are planned.

A *spot* is a tile together with the holes that he has dug around it. Holes that he leaves behind
are forgotten, which keeps the spots few. A *trip* is a harder way, which `routes` plans and
`route_spots` adds. Only the spots of trips depend on timing or on robots.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, UP, Cell, cell_at
from tilegames.games.lode.commands import BURNS, DIRECTIONS, FRAMES, VERBS
from tilegames.games.lode.graph import Work
from tilegames.games.lode.mines.level import Terrain
from tilegames.games.lode.mines.rules import HOLE_FRAMES

Spot = int
Holes = frozenset[Cell]
NO_HOLES: Holes = frozenset()

FALL = "fall"
"""The name of the runner's only move when there is nothing under him."""

DIG_TICKS = 2
HOLE_TICKS = HOLE_FRAMES // FRAMES

SIDES = (LEFT, RIGHT)
_AROUND = [row + col for row in (UP, 0, DOWN) for col in (LEFT, 0, RIGHT)]
_PAUSE_EVERY = 48


class Scope(NamedTuple):
    """Limits on the holes that a spot includes. Wider limits make a larger graph."""

    holes: int
    """The most holes in one spot."""
    across: int
    below: int
    """A spot omits holes above the runner, or over `across` or `below` tiles from him."""


class Window(NamedTuple):
    """A condition on a spot: this hole must close between `least` and `most` ticks from now."""

    brick: Cell
    least: int
    most: int


class MoveGraph:
    """The spots of a board, and the moves between them."""

    def __init__(self, terrain: Terrain, gold: frozenset[Cell], scope: Scope) -> None:
        self.terrain = terrain
        self.gold = gold
        self.scope = scope
        self.cells: list[Cell] = []
        self.holes: list[Holes] = []
        self.spots_at: dict[Cell, list[Spot]] = defaultdict(list)
        self.moves: list[dict[Spot, str]] = []
        """From each spot, the command that leads to each next one."""
        self.last_moves: list[dict[Spot, str]] = []
        """The same, once the hidden ladders have appeared."""
        self.windows: dict[Spot, tuple[Window, ...]] = {}
        """The timing that each spot of a planned trip needs."""
        self.supports: dict[tuple[Spot, Spot], Cell] = {}
        """For each move that is made from a robot's head, the robot's tile."""
        self._timed: dict[tuple[Cell, Holes, tuple[Window, ...]], Spot] = {}
        self._spots: dict[tuple[Cell, Holes], Spot] = {}

    def explore(self) -> Work[None]:
        terrain = self.terrain
        for row in range(terrain.height):
            for cell in range(cell_at(row, 0), cell_at(row, terrain.width)):
                if cell not in terrain.walls:
                    self._spot(cell, NO_HOLES)
            yield
        near_hidden = {cell + step for cell in terrain.hidden for step in (0, UP, LEFT, RIGHT)}
        for spot, cell in enumerate(self.cells):
            moves = self._moves(terrain, spot)
            self.moves.append(moves)
            self.last_moves.append(
                self._moves(terrain.revealed, spot) if cell in near_hidden else moves
            )
            if spot % _PAUSE_EVERY == 0:
                yield

    def timed_spot(self, cell: Cell, holes: Holes, windows: tuple[Window, ...]) -> Spot:
        """Return the spot with this timing, and add it to the explored graph if it is new."""
        if not windows:
            return self._spots[cell, NO_HOLES]
        spot = self._timed.setdefault((cell, holes, windows), len(self.cells))
        if spot == len(self.cells):
            self.cells.append(cell)
            self.holes.append(holes)
            self.spots_at[cell].append(spot)
            self.moves.append({})
            self.last_moves.append({})
            self.windows[spot] = windows
        return spot

    def link(
        self,
        spot: Spot,
        onward: Spot,
        command: str,
        robot: Cell | None = None,
        is_last: bool = False,
    ) -> None:
        """Add a move. One that `is_last` is possible only once the hidden ladders have appeared."""
        if onward in (self.last_moves if is_last else self.moves)[spot]:
            return
        if robot is not None:
            self.supports[spot, onward] = robot
        cell, hidden = self.cells[spot], self.terrain.hidden
        if is_last or command not in BURNS or cell + BURNS[command] not in hidden:
            climbs = command == FALL and (cell in hidden or cell + DOWN in hidden)
            last_command = VERBS[DOWN] if climbs else command
            self.last_moves[spot] = self.last_moves[spot] | {onward: last_command}
        if not is_last:
            self.moves[spot] = self.moves[spot] | {onward: command}

    def forget_support(self, tile: Cell) -> None:
        """Remove the moves that need a robot in this tile."""
        for spot, onward in [link for link, robot in self.supports.items() if robot == tile]:
            del self.supports[spot, onward]
            self.moves[spot].pop(onward, None)
            self.last_moves[spot].pop(onward, None)

    def _moves(self, terrain: Terrain, spot: Spot) -> dict[Spot, str]:
        return {
            self._spot(cell, holes): command
            for command, cell, holes in self._choices(terrain, self.cells[spot], self.holes[spot])
        }

    def _choices(
        self, terrain: Terrain, cell: Cell, holes: Holes
    ) -> Iterator[tuple[str, Cell, Holes]]:
        beneath = cell + DOWN
        if falls(terrain, cell, holes):
            yield FALL, beneath, self._remembered(beneath, holes)
            return
        for command, way in DIRECTIONS.items():
            onward = cell + way
            if not way or (way == UP and cell not in terrain.ladders):
                continue
            if onward in holes or not (
                onward in terrain.walls or (way != DOWN and onward in terrain.trapdoors)
            ):
                if onward in self.gold and way in SIDES and falls(terrain, onward, holes):
                    # The runner starts to fall before he is near enough to take the gold.
                    onward += DOWN
                yield command, onward, self._remembered(onward, holes)
        for command, side in BURNS.items():
            target = beneath + side
            clear = cell + side in terrain.empty or cell + side in holes
            if clear and target in terrain.bricks and target not in holes:
                if holes.isdisjoint([target + step for step in _AROUND]):
                    yield command, cell, frozenset([target])
                elif len(holes) < self.scope.holes:
                    yield command, cell, holes | {target}

    def _remembered(self, cell: Cell, holes: Holes) -> Holes:
        if not holes:
            return holes
        _, across, below = self.scope
        row, col = divmod(cell, DOWN)
        kept = [
            hole
            for hole in holes
            if 0 <= hole // DOWN - row <= below and -across <= hole % DOWN - col <= across
        ]
        return holes if len(kept) == len(holes) else frozenset(kept)

    def _spot(self, cell: Cell, holes: Holes) -> Spot:
        spot = self._spots.setdefault((cell, holes), len(self.cells))
        if spot == len(self.cells):
            self.cells.append(cell)
            self.holes.append(holes)
            self.spots_at[cell].append(spot)
        return spot


def falls(terrain: Terrain, cell: Cell, holes: Holes) -> bool:
    beneath = cell + DOWN
    return cell not in terrain.holds and (beneath not in terrain.footing or beneath in holes)
