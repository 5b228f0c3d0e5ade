"""Where the runner can go and dig, a tile at a time, with robots and timing left out.

A *spot* is a tile together with the holes that he has dug around it. Holes that he leaves behind
are forgotten, which keeps the spots few.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, UP, Cell, cell_at
from tilegames.games.lode.commands import BURNS, DIRECTIONS
from tilegames.games.lode.graph import Work
from tilegames.games.lode.mines.level import Terrain

Spot = int
Holes = frozenset[Cell]
NO_HOLES: Holes = frozenset()

FALL = "fall"
"""The move from a spot that gives no support."""

_AROUND = [row + col for row in (UP, 0, DOWN) for col in (LEFT, 0, RIGHT)]
_PAUSE_EVERY = 48


class Scope(NamedTuple):
    """Limits on the holes that a spot includes. Wider limits make a larger graph."""

    holes: int
    """The most holes in one spot."""
    across: int
    below: int
    """A hole is forgotten when it is more than `across` or `below` tiles away, or above him."""
    doors: bool = False
    """Whether a hole right through a wall is remembered from anywhere."""


class MoveGraph:
    """The spots of a board, and the moves between them."""

    def __init__(self, terrain: Terrain, scope: Scope) -> None:
        self.terrain = terrain
        self.scope = scope
        self.cells: list[Cell] = []
        self.holes: list[Holes] = []
        self.spots_at: dict[Cell, list[Spot]] = defaultdict(list)
        self.moves: list[dict[Spot, str]] = []
        """From each spot, the command that leads to each next one."""
        self.last_moves: list[dict[Spot, str]] = []
        """The same, once the hidden ladders have appeared."""
        self._doors = {
            cell
            for cell in terrain.bricks
            if scope.doors and terrain.walls.isdisjoint([cell + LEFT, cell + RIGHT])
        }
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

    def _moves(self, terrain: Terrain, spot: Spot) -> dict[Spot, str]:
        return {
            self._spot(cell, holes): command
            for command, cell, holes in self._choices(terrain, self.cells[spot], self.holes[spot])
        }

    def _choices(
        self, terrain: Terrain, cell: Cell, holes: Holes
    ) -> Iterator[tuple[str, Cell, Holes]]:
        beneath = cell + DOWN
        if cell not in terrain.holds and (beneath not in terrain.footing or beneath in holes):
            yield FALL, beneath, self._remembered(beneath, holes)
            return
        for command, way in DIRECTIONS.items():
            onward = cell + way
            if not way or (way == UP and cell not in terrain.ladders):
                continue
            if onward in holes or not (
                onward in terrain.walls or (way != DOWN and onward in terrain.trapdoors)
            ):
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
        _, across, below, _ = self.scope
        row, col = divmod(cell, DOWN)
        kept = [
            hole
            for hole in holes
            if (0 <= hole // DOWN - row <= below and -across <= hole % DOWN - col <= across)
            or hole in self._doors
        ]
        return holes if len(kept) == len(holes) else frozenset(kept)

    def _spot(self, cell: Cell, holes: Holes) -> Spot:
        spot = self._spots.setdefault((cell, holes), len(self.cells))
        if spot == len(self.cells):
            self.cells.append(cell)
            self.holes.append(holes)
            self.spots_at[cell].append(spot)
        return spot
