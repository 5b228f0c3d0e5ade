"""What the painters of both rule sets share, including the layout and scrolling of a board."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence, Set
from typing import Generic, NamedTuple

from tilegames.api import Canvas, Look, Style
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, STILL, Cell, Step, cell_at, place_of
from tilegames.games.lode.commands import L
from tilegames.games.lode.drawing import inks
from tilegames.games.lode.drawing.figures import Figures, has_pixels
from tilegames.games.lode.drawing.inks import Scheme
from tilegames.games.lode.drawing.pixels import Mark, label, stamp

Size = tuple[int, int]


class Window(NamedTuple):
    """Where the board lies on the canvas, and the size of its tiles."""

    x: int
    y: int
    """The canvas cell at the top left corner of the board's first tile."""
    wide: int
    tall: int
    """A tile's width and height, in canvas cells."""

    def at(self, cell: Cell) -> tuple[int, int]:
        row, col = place_of(cell)
        return self.x + col * self.wide, self.y + row * self.tall

    def pixel(self, cell: Cell) -> tuple[int, int]:
        x, y = self.at(cell)
        return 2 * x, 2 * y

    def middle(self, cell: Cell) -> tuple[int, int]:
        """The pixel at the centre of a tile."""
        x, y = self.pixel(cell)
        return x + self.wide, y + self.tall

    def visible(self, rows: Sequence[str], room: Size) -> Iterator[tuple[int, int, str]]:
        """Yield (row, first column, text) for the visible part of each row, plus a margin."""
        top, left = max(0, -self.y // self.tall - 1), max(0, -self.x // self.wide - 1)
        for number, row in enumerate(rows[top : top + room[1] // self.tall + 3], top):
            yield number, left, row[left : left + room[0] // self.wide + 3]


def choose_tile(sizes: Sequence[Size], board: Size, room: Size) -> Size:
    """The first tile size at which the whole board fits, or else the last."""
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
    """The board's offset on one axis of the canvas. A board that fits is centred.

    On a larger board the window jumps to centre the runner when he nears its edge, since
    scrolling at every step would send the whole screen each time.
    """
    start, stop, runner = extent.start * scale, extent.stop * scale, runner * scale
    excess = stop - start - room
    if excess <= 0:
        return -excess // 2 - start
    margin = min(room // 4, excess + scale)
    offset = last if margin <= last + runner < room - margin else room // 2 - runner
    beyond = 1 if excess > 2 else 0  # Show one cell beyond the board, so that its edge is visible.
    return max(room - stop - beyond, min(offset, beyond - start))


POINTERS = 12
"""Arrows point to off-screen gold once no more than this many pieces are left."""

_WITHIN_REACH = [down + side for down in (STILL, DOWN) for side in (LEFT, STILL, RIGHT)]


class Painter(ABC, Generic[L]):
    """Paints one board at one canvas size, in three layers: terrain, gold and moving figures."""

    def __init__(self, life: L, scheme: Scheme, look: Look, room: Size) -> None:
        self.scheme, self.look, self.room = scheme, look, room
        self.pixels = has_pixels(look)
        self.columns, self.rows = self.extent(life)
        tile = choose_tile(self.tile_sizes(), (len(self.columns), len(self.rows)), room)
        self.window = Window(0, 0, *tile)
        self.figures = Figures(*tile, self.pixels)

    @abstractmethod
    def extent(self, life: L) -> tuple[range, range]:
        """The columns and rows of the board to show, without its empty margins."""

    @abstractmethod
    def tile_sizes(self) -> Sequence[Size]:
        """The tile sizes in order of preference. The last is for a board that has to scroll."""

    def glides(self, life: L, before: L) -> bool:
        """Whether figures should slide from `before` to `life` during the tick."""
        return False

    @abstractmethod
    def terrain(self, life: L) -> Canvas:
        """Paint the scenery and the tiles that never change."""

    @abstractmethod
    def way_out(self, canvas: Canvas, life: L, grown: float) -> None:
        """Paint the exit that appears after the last gold, as `grown` goes from 0 to 1."""

    @abstractmethod
    def marks(self, life: L, before: L, glide: float) -> Iterator[Mark]:
        """Draw all that moves. `glide` goes from 0 to 1 between the states `before` and `life`."""

    @abstractmethod
    def ghost(self, life: L, before: L, glide: float) -> Mark:
        """Draw a ghost: the faint runner of the player's best run, or of a rival in a race."""

    def name_tag(self, life: L, robots: Collection[Cell]) -> Mark:
        """The word YOU with an arrow to the runner, placed where it hides the least."""
        (x, y), (left, top, wide, tall) = self.window.at(life.runner_cell), self.window
        tiles = life.rows()

        def cost(column: int, row: int) -> int:
            down, across = (row - top) // tall, (column - left) // wide
            is_inside = across in self.columns and down >= self.rows.start - 1
            cell = cell_at(down, across)
            if cell in life.gold or cell in robots or not 0 <= row < self.room[1]:
                return 100
            tile = tiles[down][across : across + 1] if is_inside and 0 <= down < len(tiles) else ""
            return {"": 0, " ": 0, "|": 9}.get(tile, 2) + (0 if is_inside else 3)

        west, east, south = "<>v" if self.look.ascii else "◄►▼"
        level = y + (tall - 1) // 2
        choices = [
            *((f"{west}YOU", x + max(2, wide), row) for row in (level, level - 1)),
            *((f"YOU{east}", x - 5, row) for row in (level, level - 1)),
            (f"{south}YOU", x, y - 2),
            (f"YOU{south}", x - 3, y - 2),
        ]
        text, x, y = min(choices, key=lambda at: sum(cost(at[1] + n, at[2]) for n in range(4)))
        return label(text, inks.NAME_TAG, 2 * x, 2 * y)

    @property
    def has_scenery(self) -> bool:
        """Whether to draw background scenery. With few colours, it would look like terrain."""
        return self.pixels and self.look.colors >= 256

    def follow(self, life: L) -> None:
        self.window = follow(self.window, self.columns, self.rows, self.room, life.runner_cell)

    def clear_paths(self, canvas: Canvas, footing: Set[Cell], below: Step = STILL) -> None:
        """Erase scenery where figures walk, since redrawing it behind them adds to the output."""
        left, top, wide, tall = self.window
        for y, row in enumerate(canvas.rows):
            for x, (char, style) in enumerate(row):
                if char in "·•┬┴─":
                    cell = cell_at((y - top) // tall, (x - left) // wide) + below
                    if not footing.isdisjoint(cell + step for step in _WITHIN_REACH):
                        canvas.text(x, y, " ", Style(bg=style.bg))

    def scatter_gold(self, canvas: Canvas, life: L) -> None:
        """Paint the gold, with arrows at the edge for pieces that are out of sight."""
        gold = life.gold
        for cell in sorted(gold):
            x, y = self.window.at(cell)
            edge = min(max(x, 0), canvas.width - 1), min(max(y, 0), canvas.height - 1)
            if edge == (x, y):
                stamp(canvas, self.figures.gold(2 * x, 2 * y))
            elif len(gold) <= POINTERS:
                arrow = 0 if x < 0 else 1 if x > edge[0] else 2 if y < 0 else 3
                char = ("<>'v" if self.look.ascii else "◄►▲▼")[arrow]
                stamp(canvas, [label(char, inks.SPARK, 2 * edge[0], 2 * edge[1])])
