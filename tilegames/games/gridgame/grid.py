"""The board's geometry. A set of squares is an int with one bit for each."""

from collections.abc import Iterator
from typing import NamedTuple

DIRECTIONS = {"n": (0, 1), "s": (0, -1), "e": (1, 0), "w": (-1, 0)}


class Grid(NamedTuple):
    """The size of a board, with operations on sets of its squares."""

    width: int
    height: int
    stride: int
    """The bits in a row. One is spare, so that no step wraps round to the next row."""
    squares: int
    """The set of all squares."""

    @classmethod
    def sized(cls, width: int, height: int) -> "Grid":
        row, stride = (1 << width) - 1, width + 1
        return cls(width, height, stride, sum(row << y * stride for y in range(height)))

    def at(self, x: int, y: int) -> int:
        """The bit for square `x`, `y`, or 0 if it is off the board. `y` counts from the bottom."""
        return 1 << y * self.stride + x if 0 <= x < self.width and 0 <= y < self.height else 0

    def place(self, square: int) -> tuple[int, int]:
        """The x and y of one square."""
        y, x = divmod(square.bit_length() - 1, self.stride)
        return x, y

    def step(self, squares: int, direction: str) -> int:
        """Move each square one step, and drop those that would leave the board."""
        across, up = DIRECTIONS[direction]
        bits = across + up * self.stride
        return (squares << bits if bits > 0 else squares >> -bits) & self.squares

    def around(self, squares: int) -> int:
        """These squares and their neighbours."""
        row = self.stride
        return self.squares & (
            squares | squares << 1 | squares >> 1 | squares << row | squares >> row
        )

    def hops(self, pieces: int, over: int) -> int:
        """The squares on which `pieces` would land by hopping over any square in the set `over`."""
        row = self.stride
        return self.squares & (
            (pieces << 1 & over) << 1
            | (pieces >> 1 & over) >> 1
            | (pieces << row & over) << row
            | (pieces >> row & over) >> row
        )

    def reach(self, pieces: int, occupied: int) -> int:
        """The empty squares that `pieces` can get to in one move."""
        return (self.around(pieces) | self.hops(pieces, occupied)) & ~occupied


def each(squares: int) -> Iterator[int]:
    """The squares of a set one by one, from the bottom left."""
    while squares:
        square = squares & -squares
        squares ^= square
        yield square
