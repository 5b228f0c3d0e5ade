"""One tile as it is drawn: its shape and letter, on a card that shows its part in the game."""

from functools import lru_cache
from typing import NamedTuple

from tilegames.engine import palette
from tilegames.engine.canvas import Canvas
from tilegames.engine.palette import BLACK, SNOW, Ink, Style
from tilegames.games.matchwalker.grid import LETTERS, Tile
from tilegames.games.matchwalker.shapes import line_art, stencil


def _always(number: int, basic: int, colorblind: int | None = None) -> Ink:
    """The board is dark in every theme, because one of the six colours is white."""
    return Ink(number, number, (basic, basic), colorblind)


INKS = (
    palette.WHITE.solid,
    _always(214, 11, colorblind=214),
    palette.BLUE.solid,
    palette.GREEN.solid,
    _always(197, 9, colorblind=166),
    _always(135, 13, colorblind=175),
)
SQUARES = (_always(234, 0), _always(235, 0))
REACHABLE = _always(239, 0)
DIMMED = _always(238, 8)
GOLD = _always(227, 11)
BRONZE = _always(58, 0)
MINT = _always(121, 10, colorblind=123)
MOSS = _always(23, 0)


class Size(NamedTuple):
    width: int
    height: int


class Card(NamedTuple):
    tile: Tile
    ground: Ink
    sides: str = ""
    """A mark for each side of the shape."""
    mark: Ink = SNOW
    lit: bool = False
    """The card takes the tile's colour, and the shape is cut out of it."""
    dim: bool = False


@lru_cache(maxsize=1024)
def sprite(card: Card, size: Size, ascii: bool) -> Canvas:
    ink, ground = DIMMED if card.dim else INKS[card.tile.colour], card.ground
    if card.lit:
        ink, ground = BLACK, ink
    plain = Style(ink, ground, standout=card.lit)
    canvas = Canvas(*size, plain)
    if ascii:
        _outline(canvas, card.tile, plain._replace(bold=True))
    else:
        _solid(canvas, card.tile, plain, Style(ground, ink, standout=not card.lit))
    if card.sides:
        style = plain._replace(fg=BLACK if card.lit else card.mark, bold=True)
        inset = size.height // 6
        canvas.text(inset, size.height // 2, card.sides[0], style)
        canvas.text(size.width - 1 - inset, size.height // 2, card.sides[1], style)
    return canvas


def _solid(canvas: Canvas, tile: Tile, plain: Style, reverse: Style) -> None:
    for y, row in enumerate(stencil(tile.shape, canvas.width, canvas.height)):
        for x, (char, reversed_) in enumerate(row):
            if char != " " or reversed_:
                canvas.text(x, y, char, reverse if reversed_ else plain)
    if canvas.height > 2:
        canvas.centre(canvas.height // 2, LETTERS[tile.colour], reverse._replace(bold=True))
    else:  # A letter inside so small a shape would hide it.
        canvas.text(canvas.width - 1, 0, LETTERS[tile.colour], plain)


def _outline(canvas: Canvas, tile: Tile, style: Style) -> None:
    rows = line_art(tile.shape, canvas.height)
    for y, row in enumerate(rows, canvas.height // 2 - len(rows) // 2):
        canvas.centre(y, row.replace("?", LETTERS[tile.colour]), style)
