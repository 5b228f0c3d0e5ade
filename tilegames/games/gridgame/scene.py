"""Lays out and draws the whole board, with the two sides' names and the bar of land above it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from tilegames.api import Canvas, Ink, Look, Style, palette
from tilegames.games.gridgame import discs, letters
from tilegames.games.gridgame.discs import Discs
from tilegames.games.gridgame.grid import Grid
from tilegames.games.gridgame.letters import Letters
from tilegames.games.gridgame.rules import BLUE, NAMES, RED, SIDES, Pair, Seen
from tilegames.games.gridgame.squares import HUES, Square, plain_square

_RULER = 3
"""The columns that the row numbers take."""
_NARROWEST, _USUAL_WIDTH = 34, 48
"""The least width that the heading needs, and the width that it takes if there is room."""
_HEADING_LINES = 2
_UNCLAIMED = Ink(237, 253, (8, 7))

_Row = tuple[int, int, int, int, int, tuple[tuple[int, Square], ...]]
"""All that decides how a row is drawn, used as a cache key.

It holds `y % 2`; bit masks for the visible squares, the pieces, Red's land and Blue's land; and the
marks by column.
"""


class Heading(NamedTuple):
    """The words above the board."""

    players: tuple[str, str]
    """Who plays each side, such as "you" or "computer"."""
    title: str
    land: tuple[str, str]
    """The land counts shown at Red's and Blue's ends of the bar."""


class Layout(NamedTuple):
    """The size of the squares, and where they are on a canvas of `width` by `height`."""

    grid: Grid
    art: Discs | Letters
    width: int
    height: int
    top: int
    has_rulers: bool = False

    @classmethod
    def fitting(cls, grid: Grid, look: Look, width: int, height: int) -> "Layout":
        """The layout with the largest squares that fit, or with the smallest if none do."""
        arts = _square_sizes(look)
        for art in arts:
            across, lines = grid.width * art.across, (grid.height * art.halves + 1) // 2
            if across <= width and _HEADING_LINES + lines <= height:
                break
        top = _HEADING_LINES + (_HEADING_LINES + lines < height)
        least = max(_NARROWEST, across, _RULER + grid.width * arts[-1].across)
        wanted = max(_USUAL_WIDTH, across + 2 * _RULER)
        return cls(grid, art, max(least, min(width - 2, wanted)), top + lines, top)

    def with_rulers(self, look: Look) -> "Layout":
        """The layout with coordinates, on a canvas of the same size.

        The squares may shrink, because a row needs whole lines of its own to have a number.
        """
        art = next(
            art
            for art in _square_sizes(look)
            if art.halves % 2 == 0
            and art.halves <= self.art.halves
            and art.across <= self.art.across
            and _RULER + self.grid.width * art.across <= self.width
        )
        ruled = self._replace(art=art, has_rulers=True)
        return ruled._replace(top=self.top + (self.lines - ruled.lines) // 2)

    @property
    def lines(self) -> int:
        """How many lines the squares take."""
        return (self.grid.height * self.art.halves + 1) // 2

    @property
    def left(self) -> int:
        centred = (self.width - self.grid.width * self.art.across) // 2
        return max(_RULER, centred) if self.has_rulers else centred

    def square_at(self, column: int, line: int) -> int:
        """The square at a cell, or 0. A line that two rows share counts as the upper row."""
        x, down = (column - self.left) // self.art.across, 2 * (line - self.top) // self.art.halves
        return self.grid.at(x, self.grid.height - 1 - down)


def _square_sizes(look: Look) -> list[Discs | Letters]:
    """The sizes of square that this terminal can draw, largest first."""
    if look.colors < 256 or look.ascii or letters.shows_symbols(look):
        return [*letters.sizes(look)]
    return [*discs.SIZES, *(art for art in letters.sizes(look) if art.halves == 2)]


def paint(
    layout: Layout, look: Look, seen: Seen, heading: Heading, marked: Mapping[int, Square]
) -> Canvas:
    """Draw the board. `marked` holds the squares that show more than a piece or land."""
    grid, halves = layout.grid, layout.art.halves
    land = (seen.land[RED].bit_count(), seen.land[BLUE].bit_count())
    canvas, rows = _background(layout, look, heading, land).copy(), _rows(grid, seen, marked)
    for line in range(layout.lines):
        down, half = divmod(2 * line, halves)
        lower = rows[down + (half == halves - 1)]
        canvas.rows[layout.top + line] = _line(layout, line, rows[down], lower).rows[0]
    return canvas


def _rows(grid: Grid, seen: Seen, marked: Mapping[int, Square]) -> list[_Row | None]:
    """The rows from the top down, followed by None for the space below the board."""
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
    """A full-width line. It is cached so that the display can skip an unchanged line at once."""
    canvas, (grid, art, *_) = Canvas(layout.width, 1), layout
    down, half = divmod(2 * line, art.halves)
    band = art.band(_squares(grid.width, upper), _squares(grid.width, lower), half)
    canvas.put(layout.left, 0, band)
    if layout.has_rulers and half // 2 == (art.halves // 2 - 1) // 2:
        canvas.text(layout.left - _RULER, 0, f"{grid.height - 1 - down:2}", Style(palette.ACCENT))
    return canvas


@lru_cache(maxsize=64)
def _background(layout: Layout, look: Look, heading: Heading, land: Pair) -> Canvas:
    """Draw all that is above the squares. With no spare line, column numbers replace the bar."""
    canvas, (grid, art, *_) = Canvas(layout.width, layout.height), layout
    canvas.blit(0, 0, _names(layout.width, look, heading.players, heading.title))
    if layout.top > _HEADING_LINES or not layout.has_rulers:
        _paint_bar(canvas, layout, look, heading.land, land)
    if layout.has_rulers:
        for x in range(grid.width):
            if x < 10 or art.across > 2 or x % 2 == 0:
                column = layout.left + x * art.across + (art.across - 1) // 2
                canvas.text(column, layout.top - 1, str(x), Style(palette.ACCENT))
    return canvas


@lru_cache(maxsize=64)
def _names(width: int, look: Look, players: tuple[str, str], title: str) -> Canvas:
    """One line with Red's name at the left, Blue's at the right, and the title if it fits."""
    canvas, widest = Canvas(width, 1), 0
    for side in SIDES:
        name, who = f"{letters.piece_symbol(side, look)} {NAMES[side]}", players[side]
        length = len(f"{name} {who}".rstrip())
        widest = max(widest, length)
        x = 0 if side == RED else width - length
        x = canvas.text(x, 0, name, Style(HUES[side].text, bold=True))
        style = Style(palette.BRIGHT, bold=True) if who == "you" else Style(palette.MUTED)
        canvas.text(x + 1, 0, who, style)
    if len(title) + 2 * (widest + 2) <= width:
        canvas.centre(0, title, Style(palette.TEXT))
    return canvas


def _paint_bar(
    canvas: Canvas, layout: Layout, look: Look, labels: tuple[str, str], land: Pair
) -> None:
    """Draw the bar of land, which Red fills from the left and Blue from the right."""
    if look.ascii or not look.colors:
        fills = "r.b" if look.ascii else "△·▽"
    else:
        fills = "■■■" if layout.top == _HEADING_LINES else "███"
    label_width = max(3, *map(len, labels))
    start, length = label_width + 1, canvas.width - 2 * (label_width + 1)
    red, blue = (count * length // layout.grid.squares.bit_count() for count in land)
    canvas.text(start, 1, fills[1] * length, Style(_UNCLAIMED))
    red_end = f"{labels[RED]:>{label_width}} {fills[0] * red}"
    canvas.text(0, 1, red_end, Style(HUES[RED].text, bold=True))
    blue_end = f"{fills[2] * blue} {labels[BLUE]}"
    canvas.text(start + length - blue, 1, blue_end, Style(HUES[BLUE].text, bold=True))
