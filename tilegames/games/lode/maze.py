"""Distances as the robots see them. They know the board, but not its holes."""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache

from tilegames.engine.board import Board
from tilegames.games.lode.terrain import STILL, Cell, Step, Terrain, read_terrain

FAR = 0xFFFF
NEARBY = 1200
"""The cells that a short look covers: all of a board that fits one screen."""
_CACHED_DISTANCES = 400_000

Field = Sequence[int]
"""The moves between one cell and every other, by the maze's numbering."""


class Maze:
    """Everyone who plays a board shares its maze, and so the distances already worked out."""

    def __init__(self, terrain: Terrain) -> None:
        self._cells = sorted(terrain.footing)
        self._numbers = {cell: number for number, cell in enumerate(self._cells)}
        self._exits: list[list[int]] = []
        for cell in self._cells:  # It grows by the air that one can fall through.
            self._exits.append([self._number(onward) for onward in terrain.exits(cell)])
        self._entries: list[list[int]] = [[] for _ in self._cells]
        for number, exits in enumerate(self._exits):
            for onward in exits:
                self._entries[onward].append(number)
        self._flood = lru_cache(max(32, _CACHED_DISTANCES // len(self._cells)))(self._spread)

    def toward(self, cell: Cell, short: bool = False) -> Field:
        """How far it is to some footing. A short look costs little on a board of any size."""
        return self._flood(self._numbers[cell], False, short and len(self._cells) > NEARBY)[0]

    def outward(self, cell: Cell) -> tuple[Field, Iterator[Cell]]:
        """A short look at how far it is from some footing, and those cells, nearest first."""
        field, order = self._flood(self._numbers[cell], True, True)
        return field, map(self._cells.__getitem__, order)

    def distance(self, field: Field, cell: Cell) -> int:
        return field[self._numbers[cell]] if cell in self._numbers else FAR

    def downhill(self, field: Field, cell: Cell) -> Step | None:
        """The first move of the shortest way, if there is a way."""
        distance = self.distance(field, cell)
        if distance in (0, FAR):
            return None if distance else STILL
        return self._cells[min(self._exits[self._numbers[cell]], key=field.__getitem__)] - cell

    def _number(self, cell: Cell) -> int:
        if cell not in self._numbers:
            self._numbers[cell] = len(self._cells)
            self._cells.append(cell)
        return self._numbers[cell]

    def _spread(self, source: int, outward: bool, short: bool) -> tuple[Field, Sequence[int]]:
        links = self._exits if outward else self._entries
        limit = NEARBY if short else len(links)
        field = array("H", [FAR]) * len(links)
        unseen = [True] * len(links)
        field[source], unseen[source] = 0, False
        order = [source]
        for number, _ in zip(order, range(limit), strict=False):
            distance = field[number] + 1
            for neighbour in links[number]:
                if unseen[neighbour]:
                    unseen[neighbour] = False
                    field[neighbour] = distance
                    order.append(neighbour)
        return field, array("H", order if outward else ())


@lru_cache(maxsize=64)
def maze_of(board: Board) -> Maze:
    return Maze(read_terrain(board))
