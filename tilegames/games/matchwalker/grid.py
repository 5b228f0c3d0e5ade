"""The 36 tiles, and the moves between them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from tilegames.api import numbers

SIDE = 6
LETTERS = "ABCDEF"
COLOURS = ("white", "orange", "blue", "green", "red", "purple")
SHAPES = ("circle", "diamond", "square", "upright ellipse", "flat ellipse", "triangle")

Spot = tuple[int, int]
"""A column from the left and a row from the bottom."""

SPOTS = tuple((x, y) for y in reversed(range(SIDE)) for x in range(SIDE))
"""Every spot, row by row from the top left."""


class Tile(NamedTuple):
    """A colour and a shape, as indexes into `COLOURS` and `SHAPES`."""

    colour: int
    shape: int

    @property
    def code(self) -> str:
        return f"{LETTERS[self.colour]}{self.shape + 1}"

    def matches(self, other: "Tile") -> bool:
        return self.colour == other.colour or self.shape == other.shape


TILES = tuple(Tile(colour, shape) for colour in range(SIDE) for shape in range(SIDE))
BY_CODE = {tile.code: tile for tile in TILES}


class Grid(NamedTuple):
    """An arrangement of the 36 tiles."""

    tiles: tuple[Tile, ...]
    """Row by row from the top left."""

    def at(self, spot: Spot) -> Tile:
        x, y = spot
        return self.tiles[(SIDE - 1 - y) * SIDE + x]

    def exits(self, spot: Spot) -> tuple[Spot, ...]:
        """The spots that one move from `spot` can reach."""
        return _exits(self)[spot]

    def distances(self, start: Spot) -> Mapping[Spot, int]:
        """The fewest moves to each spot that can be reached."""
        return _distances(self, start)

    def route(self, start: Spot, end: Spot) -> list[Spot]:
        """A shortest path from `start` to `end`, including both."""
        to_go = self.distances(end)
        walk = [start]
        while walk[-1] != end:
            walk.append(min(self.exits(walk[-1]), key=to_go.__getitem__))
        return walk

    @property
    def connected(self) -> bool:
        return len(self.distances(SPOTS[0])) == len(SPOTS)


def spot_of(command: str) -> Spot:
    x, y = numbers(command)
    return x, y


def in_line(one: Spot, other: Spot) -> bool:
    return one[0] == other[0] or one[1] == other[1]


_LINES = {
    spot: [other for other in SPOTS if other != spot and in_line(spot, other)] for spot in SPOTS
}


@lru_cache(maxsize=256)
def _exits(grid: Grid) -> Mapping[Spot, tuple[Spot, ...]]:
    tiles = dict(zip(SPOTS, grid.tiles, strict=True))
    return {
        spot: tuple(other for other in line if tiles[spot].matches(tiles[other]))
        for spot, line in _LINES.items()
    }


@lru_cache(maxsize=256)
def _distances(grid: Grid, start: Spot) -> Mapping[Spot, int]:
    exits = _exits(grid)
    found = {start: 0}
    queue = [start]
    for spot in queue:
        for step in exits[spot]:
            if step not in found:
                found[step] = found[spot] + 1
                queue.append(step)
    return found
