"""Places on a board, and the steps between them."""

from collections.abc import Sequence

MAX_WIDTH, MAX_HEIGHT = 250, 100

Cell = int
"""A row and a column packed into one number. Adding a `Step` gives the next cell."""
Step = int

_STRIDE = 256
STILL, LEFT, RIGHT, UP, DOWN = 0, -1, 1, -_STRIDE, _STRIDE


def cell_at(row: int, col: int) -> Cell:
    return row * _STRIDE + col + 1  # The + 1 leaves room for column -1, off the left edge.


def row_of(cell: Cell) -> int:
    return cell // _STRIDE


def col_of(cell: Cell) -> int:
    return cell % _STRIDE - 1


def place_of(cell: Cell) -> tuple[int, int]:
    return row_of(cell), col_of(cell)


def gap(one: Cell, other: Cell) -> int:
    """The Manhattan distance between two cells."""
    return abs(one // _STRIDE - other // _STRIDE) + abs(one % _STRIDE - other % _STRIDE)


def find(wanted: str, rows: Sequence[str]) -> list[Cell]:
    """The cells that hold the character `wanted`, in reading order."""
    return [
        cell
        for number, row in enumerate(rows)
        if wanted in row
        for cell, char in enumerate(row, cell_at(number, 0))
        if char == wanted
    ]
