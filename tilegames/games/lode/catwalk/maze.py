"""Distances as the robots see them. They know the board, but not its holes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from tilegames.api import Board
from tilegames.games.lode.catwalk.terrain import Terrain, read_terrain
from tilegames.games.lode.cells import DOWN, STILL, Cell, Step

FAR = 0xFFFF
NEARBY = 600
"""The cells that a short look covers: all of any bundled board."""
_CACHED_DISTANCES = 120_000

Field = Sequence[int]
"""The moves between one cell and every other, by the maze's numbering."""


class Maze:
    """Everyone who plays a board shares its maze, and so the distances already worked out."""

    def __init__(self, terrain: Terrain) -> None:
        self._cells = sorted(terrain.footing)
        self._numbers = {cell: number for number, cell in enumerate(self._cells)}
        self._exits: list[tuple[int, ...]] = []
        for cell in self._cells:  # It grows by the air that one can fall through.
            self._exits.append(tuple(map(self._number, _useful_exits(terrain, cell))))
        entries: list[list[int]] = [[] for _ in self._cells]
        for number, exits in enumerate(self._exits):
            for onward in exits:
                entries[onward].append(number)
        self._entries = list(map(tuple, entries))
        self._flood = lru_cache(max(16, _CACHED_DISTANCES // len(self._cells)))(self._spread)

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
        field = [FAR] * len(links)
        field[source] = 0
        order = [source]
        for number in islice(order, NEARBY) if short else order:
            distance = field[number] + 1
            for neighbour in links[number]:
                if field[neighbour] == FAR:
                    field[neighbour] = distance
                    order.append(neighbour)
        return field, order if outward else ()


@lru_cache(maxsize=64)
def maze_of(board: Board) -> Maze:
    return Maze(read_terrain(board))


def _useful_exits(terrain: Terrain, cell: Cell) -> list[Cell]:
    """Leaping from a ladder is no quicker than climbing down it and then stepping off."""
    exits = terrain.exits(cell)
    if terrain.climbs(cell, DOWN):
        return [onward for onward in exits if onward in terrain.footing]
    return exits
