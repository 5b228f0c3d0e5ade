"""One tile as it is drawn: its shape and letter, on a card that shows its part in the game."""

from functools import lru_cache
from typing import NamedTuple

from tilegames.api import Canvas, Ink, Look, Style, cell, palette
from tilegames.games.matchwalker.grid import LETTERS, Tile
from tilegames.games.matchwalker.shapes import line_art, stencil


def _always(number: int, basic: int, colorblind: int | None = None) -> Ink:
    """The board is dark in every theme, because one of the six colours is white."""
    return Ink(number, number, (basic, basic), colorblind, eight=basic % 8)


INKS = (
    palette.WHITE.solid,
    _always(208, 3, colorblind=214),
    palette.BLUE.solid,
    palette.GREEN.solid,
    _always(197, 9, colorblind=166),
    _always(135, 13, colorblind=175),
)
SQUARES = (_always(234, 0), _always(235, 0))
REACHABLE = _always(238, 0)
DIMMED = _always(239, 8)
GOLD = _always(220, 11, colorblind=227)
MINT = _always(121, 10, colorblind=123)
_LABEL = Style(palette.BLACK, MINT, standout=True)


class Size(NamedTuple):
    width: int
    height: int

    @property
    def margin(self) -> int:
        """The columns on each side that are kept for marks."""
        return 1 + self.height // 7


class Card(NamedTuple):
    tile: Tile
    ground: Ink
    sides: str = ""
    """A mark for each side of the shape."""
    posts: Ink | None = None
    """The colour of a bar behind each mark."""
    label: str = ""
    """The key that goes here. It takes the place of the left mark."""
    you: bool = False
    """The card takes the tile's colour, and the shape is cut out of it."""
    dim: bool = False


@lru_cache(maxsize=1024)
def sprite(card: Card, size: Size, look: Look) -> Canvas:
    ink, ground = DIMMED if card.dim else INKS[card.tile.colour], card.ground
    if card.you:
        ink, ground = palette.BLACK, ink
    plain = Style(ink, ground, standout=card.you)
    canvas = Canvas(*size, plain)
    in_lines = look.ascii or not look.fine_blocks
    if in_lines:
        _outline(canvas, card.tile, plain._replace(bold=not card.you))
    else:
        _solid(canvas, card.tile, plain)
    style = plain._replace(fg=palette.BLACK if card.you else palette.SNOW)
    if card.posts:
        style = Style(palette.BLACK, card.posts, standout=True)
    middle, right = size.height // 2, size.width - size.margin
    if sides := "@@" if card.you and (in_lines or size.height < 3) else card.sides:
        for x in (0, right):
            canvas.fill(x, 0, size.margin, size.height, style)
        canvas.text(size.margin - 1, middle, sides[0], style)
        canvas.text(right, middle, sides[1], style)
    if card.label:
        canvas.text(0, middle, card.label.rjust(size.margin), _LABEL)
    if in_lines:
        return canvas
    letter = LETTERS[card.tile.colour]
    if size.height > 2:
        on_shape = Style(palette.SNOW if card.you else palette.BLACK, ink, bold=card.you)
        canvas.centre(
            middle, "YOU" if card.you else letter, on_shape._replace(standout=not card.you)
        )
    if size.height < 3 or card.you:  # There is no room for it in the shape.
        canvas.text(size.width - 1, 0, letter, style if card.posts else plain)
    return canvas


def _solid(canvas: Canvas, tile: Tile, plain: Style) -> None:
    reverse = Style(plain.bg, plain.fg, standout=not plain.standout)
    for y, row in enumerate(stencil(tile.shape, canvas.width, canvas.height)):
        canvas.rows[y] = [cell(char, reverse if flipped else plain) for char, flipped in row]


def _outline(canvas: Canvas, tile: Tile, style: Style) -> None:
    rows = line_art(tile.shape, canvas.width, canvas.height)
    for y, row in enumerate(rows, canvas.height // 2 - len(rows) // 2):
        canvas.centre(y, row.replace("?", LETTERS[tile.colour]), style)
