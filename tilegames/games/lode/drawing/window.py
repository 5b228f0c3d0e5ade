"""Where a board lies on the canvas, and how large its tiles are."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tilegames.games.lode.cells import Cell, place_of

Size = tuple[int, int]


class Window(NamedTuple):
    x: int
    y: int
    """The cell at the top left corner of the board's first tile."""
    wide: int
    tall: int
    """A tile, in cells."""

    def at(self, cell: Cell) -> tuple[int, int]:
        row, col = place_of(cell)
        return self.x + col * self.wide, self.y + row * self.tall

    def pixel(self, cell: Cell) -> tuple[int, int]:
        x, y = self.at(cell)
        return 2 * x, 2 * y

    def middle(self, cell: Cell) -> tuple[int, int]:
        """As a pixel."""
        x, y = self.pixel(cell)
        return x + self.wide, y + self.tall

    def visible(self, rows: Sequence[str], room: Size) -> Iterator[tuple[int, int, str]]:
        """The row and first column of each row's part in sight, with a tile to spare all round."""
        top, left = max(0, -self.y // self.tall - 1), max(0, -self.x // self.wide - 1)
        for number, row in enumerate(rows[top : top + room[1] // self.tall + 3], top):
            yield number, left, row[left : left + room[0] // self.wide + 3]


def choose_tile(sizes: Sequence[Size], board: Size, room: Size) -> Size:
    """The first at which the whole board fits, or else the last."""
    fitting = (
        (wide, tall)
        for wide, tall in sizes
        if wide * board[0] <= room[0] and tall * board[1] <= room[1]
    )
    return next(fitting, sizes[-1])


def follow(last: Window, columns: range, rows: range, room: Size, runner: Cell) -> Window:
    row, col = place_of(runner)
    x = _offset(last.x, columns, last.wide, room[0], col)
    y = _offset(last.y, rows, last.tall, room[1], row)
    return last if (x, y) == last[:2] else last._replace(x=x, y=y)


def _offset(last: int, extent: range, scale: int, room: int, runner: int) -> int:
    """Where the board's first row or column goes. A board that fits is centred.

    On a larger one the window jumps to centre the runner when he nears its edge, since
    scrolling at every step would send the whole screen each time.
    """
    start, stop, runner = extent.start * scale, extent.stop * scale, runner * scale
    excess = stop - start - room
    if excess <= 0:
        return -excess // 2 - start
    margin = min(room // 4, excess + scale)
    offset = last if margin <= last + runner < room - margin else room // 2 - runner
    beyond = 1 if excess > 2 else 0  # A cell past the edge shows that it is the edge.
    return max(room - stop - beyond, min(offset, beyond - start))
