"""The board as a whole: its squares, coordinates, name plates and the bar of areas."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from tilegames.api import Canvas, Look, Style, palette
from tilegames.games.gridgame import discs, letters
from tilegames.games.gridgame.discs import Discs
from tilegames.games.gridgame.grid import Grid
from tilegames.games.gridgame.letters import Letters
from tilegames.games.gridgame.rules import BLUE, NAMES, RED, SIDES, Pair, Seen
from tilegames.games.gridgame.squares import HUES, Square, plain_square

_LEFT, _RIGHT = 4, 2
"""The columns beside the squares, for the frame and the row numbers."""
_NARROWEST = 34
"""What the name plates need."""
_WITH_BAR, _PLAIN, _TIGHT = 5, 3, 2
"""The rows that trim may take. A tight frame has both plates on top, and numbers in its foot."""


_Row = tuple[int, int, int, int, int, tuple[tuple[int, Square], ...]]
"""Quick to look up: its parity; its sight, pieces and lands as bits; its marks by column."""


class Plate(NamedTuple):
    who: str
    note: str


class Layout(NamedTuple):
    grid: Grid
    art: Discs | Letters
    trim: int

    @classmethod
    def fitting(cls, grid: Grid, look: Look, width: int, height: int) -> "Layout":
        arts: list[Discs | Letters] = [*letters.sizes(look)]
        if look.colors >= 256 and not look.ascii:
            arts = [*discs.SIZES, *(art for art in arts if art.halves == 2)]
        layouts = [cls(grid, art, trim) for art in arts for trim in (_WITH_BAR, _PLAIN, _TIGHT)]
        fits = (each for each in layouts if each.size[0] <= width and each.size[1] <= height)
        return next(fits, layouts[-1])

    @property
    def lines(self) -> int:
        """How many the squares take."""
        return (self.grid.height * self.art.halves + 1) // 2

    @property
    def size(self) -> tuple[int, int]:
        width = _LEFT + self.grid.width * self.art.across + _RIGHT
        return max(_NARROWEST, width), self.lines + self.trim

    @property
    def left(self) -> int:
        return (self.size[0] - self.grid.width * self.art.across + _LEFT - _RIGHT) // 2

    def line_of(self, y: int) -> int:
        """A line that lies wholly in this row of squares, at about its middle."""
        halves = self.art.halves
        return 1 + ((self.grid.height - 1 - y) * halves + (halves - 1) // 2) // 2

    def square_at(self, column: int, line: int) -> int:
        """A line that two rows share counts as the upper one's."""
        x, down = (column - self.left) // self.art.across, 2 * (line - 1) // self.art.halves
        return self.grid.at(x, self.grid.height - 1 - down)


def paint(
    layout: Layout,
    look: Look,
    seen: Seen,
    plates: tuple[Plate, Plate],
    marked: Mapping[int, Square],
) -> Canvas:
    """`marked` holds the squares that show more than `seen` says of them."""
    canvas, grid, halves = _frame(layout, look, plates).copy(), layout.grid, layout.art.halves
    rows = _rows(grid, seen, marked)
    for line in range(layout.lines):
        down, half = divmod(2 * line, halves)
        lower = rows[down + (half == halves - 1)]
        canvas.rows[1 + line] = _line(layout, line, rows[down], lower).rows[0]
    if layout.trim == _WITH_BAR:
        areas = (seen.land[RED].bit_count(), seen.land[BLUE].bit_count())
        certain = seen.visible == grid.squares
        bar = _bar(canvas.width, look, areas, grid.width * grid.height, certain)
        canvas.blit(0, canvas.height - 1, bar)
    return canvas


def _rows(grid: Grid, seen: Seen, marked: Mapping[int, Square]) -> list[_Row | None]:
    """From the top down, and then none for what is below the board."""
    marks: dict[int, tuple[tuple[int, Square], ...]] = {}
    for square, look in marked.items():
        x, y = grid.place(square)
        marks[y] = (*marks.get(y, ()), (x, look))
    visible, pieces, (red, blue) = seen.visible, sum(seen.pieces), seen.land
    row, rows = (1 << grid.width) - 1, list[_Row | None]()
    for y in reversed(range(grid.height)):
        n = y * grid.stride
        bits = (visible >> n & row, pieces >> n & row, red >> n & row, blue >> n & row)
        rows.append((y % 2, *bits, marks.get(y, ())))
    return [*rows, None]


@lru_cache(maxsize=256)
def _squares(width: int, row: _Row | None) -> list[Square]:
    if row is None:
        return [Square(None, False, beyond=True)] * width
    parity, visible, pieces, red, blue, marks = row
    squares = [
        plain_square(
            red >> x & 1, blue >> x & 1, (x + parity) % 2, pieces >> x & 1, visible >> x & 1
        )
        for x in range(width)
    ]
    for x, square in marks:
        squares[x] = square
    return squares


@lru_cache(maxsize=2048)
def _line(layout: Layout, line: int, upper: _Row | None, lower: _Row | None) -> Canvas:
    """From edge to edge, so that a line that has not changed is the very same to the display."""
    canvas, width = _sides(layout, line).copy(), layout.grid.width
    half = 2 * line % layout.art.halves
    canvas.put(
        layout.left, 0, layout.art.band(_squares(width, upper), _squares(width, lower), half)
    )
    return canvas


@lru_cache(maxsize=256)
def _sides(layout: Layout, line: int) -> Canvas:
    canvas = Canvas(layout.size[0], 1)
    for x in (0, canvas.width - 1):
        canvas.text(x, 0, "│", Style(palette.FAINT))
    for y in range(layout.grid.height):
        if layout.line_of(y) == 1 + line:
            canvas.text(layout.left - 3, 0, f"{y:2}", Style(palette.MUTED))
    return canvas


@lru_cache(maxsize=64)
def _frame(layout: Layout, look: Look, plates: tuple[Plate, Plate]) -> Canvas:
    canvas, (grid, art, trim) = Canvas(*layout.size), layout
    foot, number = layout.lines + min(trim, _PLAIN) - 1, Style(palette.MUTED)
    canvas.box(0, 0, canvas.width, foot + 1, Style(palette.FAINT))
    for x in range(grid.width):
        if x < 10 or art.across > 2 or x % 2 == 0:
            column = layout.left + x * art.across + (art.across - 1) // 2
            canvas.text(column, layout.lines + 1, str(x), number)
    for side in SIDES:
        who, note = plates[side]
        name = f" {NAMES[side]} " if look.ascii else f" {_emblem(art, side, look)} {NAMES[side]} "
        x, y = 2, 0 if side == BLUE else foot
        if trim == _TIGHT:
            x, y, who, note = (
                2 if side == RED else canvas.width // 2,
                0,
                note or who.split(" computer")[0],
                "",
            )
        x = canvas.text(x, y, name, Style(HUES[side].text, bold=True))
        ink = palette.BRIGHT if who == "you" else palette.MUTED
        canvas.text(x, y, who and f"{who} ", Style(ink))
        if note:
            style = Style(palette.BRIGHT, bold=True)
            canvas.text(canvas.width - len(note) - 4, y, f" {note} ", style)
    return canvas


def _emblem(art: Discs | Letters, side: int, look: Look) -> str:
    return "●" if isinstance(art, Discs) else letters.emblem(side, look)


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
