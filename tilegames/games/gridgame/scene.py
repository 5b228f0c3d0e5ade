"""The board as a whole: its squares, coordinates, name plates and the bar of areas."""

from functools import lru_cache
from typing import NamedTuple

from tilegames.api import Canvas, Look, Style, palette
from tilegames.games.gridgame import tiles
from tilegames.games.gridgame.fog import Seen
from tilegames.games.gridgame.grid import Grid
from tilegames.games.gridgame.rules import BLUE, NAMES, RED, SIDES, Pair
from tilegames.games.gridgame.tiles import HUES, Art, Square

_LEFT, _RIGHT = 4, 2
"""The columns beside the squares, for the frame and the row numbers."""
_FRAME_ROWS, _BAR_ROWS = 3, 2
_NARROWEST = 34
"""What the name plates need."""


class Plate(NamedTuple):
    who: str
    note: str


class Layout(NamedTuple):
    grid: Grid
    art: Art
    bar: bool

    @classmethod
    def fitting(cls, grid: Grid, look: Look, width: int, height: int) -> "Layout":
        layouts = [cls(grid, art, bar) for art in tiles.sizes(look) for bar in (True, False)]
        fits = (each for each in layouts if each.size[0] <= width and each.size[1] <= height)
        return next(fits, layouts[-1])

    @property
    def size(self) -> tuple[int, int]:
        return (
            max(_NARROWEST, _LEFT + self.grid.width * len(self.art[0]) + _RIGHT),
            self.grid.height * len(self.art) + _FRAME_ROWS + _BAR_ROWS * self.bar,
        )

    def corner(self, x: int, y: int) -> tuple[int, int]:
        """The top left cell of a square."""
        across = len(self.art[0])
        left = (self.size[0] - self.grid.width * across + _LEFT - _RIGHT) // 2
        return left + x * across, 1 + (self.grid.height - 1 - y) * len(self.art)

    def square_at(self, column: int, row: int) -> int:
        left, top = self.corner(0, self.grid.height - 1)
        x, down = (column - left) // len(self.art[0]), (row - top) // len(self.art)
        return self.grid.at(x, self.grid.height - 1 - down)


def square_of(seen: Seen, square: int, dark: bool) -> Square:
    owner = RED if square & seen.land[RED] else BLUE if square & seen.land[BLUE] else None
    return Square(owner, dark, bool(square & sum(seen.pieces)), hidden=not square & seen.visible)


def paint(layout: Layout, look: Look, seen: Seen, plates: tuple[Plate, Plate]) -> Canvas:
    canvas = _frame(layout, look, plates).copy()
    grid = layout.grid
    left, top = layout.corner(0, grid.height - 1)
    row, pieces = (1 << grid.width) - 1, sum(seen.pieces)
    for down in range(grid.height):
        y = grid.height - 1 - down
        shift = y * grid.stride
        strip = _strip(
            layout.art,
            look,
            grid.width,
            y % 2,
            seen.visible >> shift & row,
            pieces >> shift & row,
            seen.land[RED] >> shift & row,
            seen.land[BLUE] >> shift & row,
        )
        canvas.blit(left, top + down * strip.height, strip)
    if layout.bar:
        areas = (seen.land[RED].bit_count(), seen.land[BLUE].bit_count())
        bar = _bar(
            canvas.width, look, areas, grid.width * grid.height, seen.visible == grid.squares
        )
        canvas.blit(0, canvas.height - 1, bar)
    return canvas


@lru_cache(maxsize=2048)
def _strip(
    art: Art, look: Look, width: int, parity: int, visible: int, pieces: int, red: int, blue: int
) -> Canvas:
    """One row of squares."""
    seen = Seen(visible, (pieces, 0), (red, blue))
    strip = Canvas(width * len(art[0]), len(art))
    for x in range(width):
        square = square_of(seen, 1 << x, (x + parity) % 2 == 0)
        strip.blit(x * len(art[0]), 0, tiles.sprite(art, look, square))
    return strip


@lru_cache(maxsize=64)
def _frame(layout: Layout, look: Look, plates: tuple[Plate, Plate]) -> Canvas:
    canvas, grid = Canvas(*layout.size), layout.grid
    bottom = grid.height * len(layout.art) + _FRAME_ROWS - 1
    canvas.box(0, 0, canvas.width, bottom + 1, Style(palette.FAINT))
    across, down = tiles.middle(layout.art)
    for y in range(grid.height):
        left, top = layout.corner(0, y)
        canvas.text(left - 3, top + down, f"{y:2}", Style(palette.MUTED))
    crowded = len(layout.art[0]) == 2
    for x in range(grid.width):
        if x < 10 or not (crowded and x % 2):
            canvas.text(layout.corner(x, 0)[0] + across, bottom - 1, str(x), Style(palette.MUTED))
    for side, y in zip(SIDES, (bottom, 0), strict=True):
        who, note = plates[side]
        name = f" {NAMES[side]} " if look.ascii else f" {tiles.emblem(side, look)} {NAMES[side]} "
        x = canvas.text(2, y, name, Style(HUES[side].text, bold=True))
        canvas.text(
            x, y, who and f"{who} ", Style(palette.BRIGHT if who == "you" else palette.MUTED)
        )
        if note:
            canvas.text(
                canvas.width - len(note) - 4, y, f" {note} ", Style(palette.BRIGHT, bold=True)
            )
    return canvas


def _bar(width: int, look: Look, areas: Pair, squares: int, certain: bool) -> Canvas:
    """A tug of war: Red's land grows from the left, and Blue's from the right."""
    canvas, length = Canvas(width, 1), width - 8
    fills = "r.b" if look.ascii else "━─━" if look.colors else "▲·▼"
    red, blue = (area * length // squares for area in areas)
    canvas.text(
        4, 0, fills[1] * length, Style(palette.RAISED if look.colors >= 256 else palette.FAINT)
    )
    red_label, blue_label = (str(area) if certain else "?" for area in areas)
    canvas.text(0, 0, f"{red_label:>3} {fills[0] * red}", Style(HUES[RED].text, bold=True))
    blue_end = f"{fills[2] * blue} {blue_label}"
    canvas.text(4 + length - blue, 0, blue_end, Style(HUES[BLUE].text, bold=True))
    return canvas
