"""Draws squares with plain characters, for when symbols are on or colours or space are short."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tilegames.api import Canvas, Ink, Look, Style, palette
from tilegames.games.gridgame.squares import (
    CURSORS,
    FACES,
    HUES,
    LAND,
    LIT,
    MIST,
    RIMS,
    Sign,
    Square,
)

BRACKETS = ("[]", "{}")
"""What the first and the second cursor look like on small squares."""

_LAND_SYMBOL_INKS = (Ink(160, 203, (0, 0), colorblind=214), Ink(27, 69, (14, 14), colorblind=74))
_SMALL_PIECE_INKS = (Ink(217, 124, (15, 15), colorblind=231), Ink(153, 19, (15, 15)))
_PIECE_SYMBOL_INKS = (Ink(231, 231, (1, 1), colorblind=52), Ink(231, 231, (4, 4)))
_CURSOR_LINES = (Ink(220, 16, (11, 0)), Ink(120, 22, (10, 2), colorblind=231))
_SIGNS = {Sign.REACH: "•+", Sign.CAPTURE: "×x", Sign.GOAL: "◆*", Sign.LEFT: "○~"}
"""For each sign, a string of two characters: the usual one, and the ASCII one."""

_PIECES = (
    (" ▗▄▄▄▖ ", " ▐#@#▌ ", " ▝▀▀▀▘ "),
    ("▐#@#▌", "▝▀▀▀▘"),
    (" (@) ",),
    (" @ ",),
    ("@ ",),
)


class Letters(NamedTuple):
    """One size of square, for one kind of terminal."""

    piece: tuple[str, ...]
    """A picture of a piece, in which `@` is the side's symbol and `#` is filled with its colour."""
    look: Look

    @property
    def across(self) -> int:
        return len(self.piece[0])

    @property
    def halves(self) -> int:
        return 2 * len(self.piece)

    @property
    def middle(self) -> tuple[int, int]:
        y = (len(self.piece) - 1) // 2
        return self.piece[y].index("@"), y

    def band(
        self, upper: Sequence[Square], lower: Sequence[Square], half: int
    ) -> list[tuple[str, Style]]:
        """Draw one screen line, `half` half lines below the top of the board row `upper`."""
        return [cell for square in upper for cell in _sprite(self, square).rows[half // 2]]


def sizes(look: Look) -> list[Letters]:
    """The sizes, largest first."""
    return [Letters(piece, look) for piece in _PIECES]


def shows_symbols(look: Look) -> bool:
    """Whether pieces and land have a symbol for their side, as well as its colour."""
    if look.symbols is None:
        return look.ascii or look.colors < 256
    return look.symbols or not look.colors


def piece_symbol(side: int, look: Look) -> str:
    if not shows_symbols(look):
        return "O" if look.ascii else "●"
    return ("RB" if look.ascii else "▲▼")[side]


def sign_symbol(sign: Sign, look: Look) -> str:
    return _SIGNS[sign][-1 if look.ascii else 0]


@lru_cache(maxsize=1024)
def _sprite(size: Letters, square: Square) -> Canvas:
    ground = palette.PAGE if square.hidden else square.ground
    canvas = Canvas(size.across, len(size.piece), Style(bg=ground))
    if square.burst:
        _paint_burst(canvas, size.look, *square.burst)
        return canvas
    if square.piece and square.owner is not None:
        _paint_piece(canvas, size, square.owner, square.lit, ground)
    else:
        _paint_ground(canvas, size, square, ground)
    if square.cursor is not None:
        _paint_cursor(canvas, size.look, square.cursor, square.lit and square.piece, ground)
    return canvas


def _paint_piece(canvas: Canvas, size: Letters, side: int, lit: bool, ground: Ink) -> None:
    look, fill = size.look, LIT if lit else FACES[side]
    # A piece one line tall is not filled, or it would merge with those above and below it.
    if canvas.height == 1:
        style = (
            Style(palette.BLACK, LIT) if lit else Style(_SMALL_PIECE_INKS[side], ground, bold=True)
        )
        picture = size.piece[0].replace("@", piece_symbol(side, look))
        canvas.text(picture.index(picture.strip()), 0, picture.strip(), style)
        return
    face = Style(palette.BLACK if lit else _PIECE_SYMBOL_INKS[side], fill, standout=True)
    for y, row in enumerate(size.piece):
        edge = Style(RIMS[side] if y and y == canvas.height - 1 and not lit else fill, ground)
        for x, char in enumerate(row):
            if char in "#@":
                canvas.text(x, y, piece_symbol(side, look) if char == "@" else " ", face)
            elif char != " " and not look.ascii:
                canvas.text(x, y, char, edge)


def _paint_ground(canvas: Canvas, size: Letters, square: Square, ground: Ink) -> None:
    owner, look = square.owner, size.look
    if square.hidden:
        mist = MIST if owner is None else LAND[owner][1]
        canvas.fill(0, 0, canvas.width, canvas.height, Style(mist), ":" if look.ascii else "░")
    elif square.lit and owner is not None:
        glow = Style(FACES[owner], ground)
        canvas.fill(0, 0, canvas.width, canvas.height, glow, "-" if look.ascii else "░")
        return
    x, y = size.middle
    if owner is not None and shows_symbols(look):
        ink = HUES[owner].text if square.hidden else _LAND_SYMBOL_INKS[owner]
        canvas.text(x, y, ("rb" if look.ascii else "△▽")[owner], Style(ink, ground))
        if square.sign is Sign.LEFT:
            x += 1  # Without colour, only the symbol shows who owns the square.
    elif look.colors < 256 and not square.hidden:
        canvas.text(x, y, "." if look.ascii else "·", Style(palette.FAINT, ground))
    if square.sign:
        canvas.text(x, y, sign_symbol(square.sign, look), Style(palette.BRIGHT, ground, bold=True))


def _paint_cursor(canvas: Canvas, look: Look, number: int, holding: bool, ground: Ink) -> None:
    right, bottom = canvas.width - 1, canvas.height - 1
    if canvas.height > 1 and not look.ascii:
        lines, style = ("┏┓┗┛┃", "╔╗╚╝║")[number], Style(_CURSOR_LINES[number], ground)
        for char, (x, y) in zip(
            lines, ((0, 0), (right, 0), (0, bottom), (right, bottom)), strict=False
        ):
            canvas.text(x, y, char, style)
        for x in (0, right):
            canvas.fill(x, 1, 1, bottom - 1, style, lines[-1])
        return
    opening, closing = tuple("><" if holding else BRACKETS[number])
    style = Style(palette.BLACK, CURSORS[number], bold=not look.colors)
    canvas.fill(right, 0, 1, canvas.height, style, closing)
    if canvas.width > 2:
        canvas.fill(0, 0, 1, canvas.height, style, opening)


def _paint_burst(canvas: Canvas, look: Look, side: int, stage: int) -> None:
    style = (
        Style(palette.BLACK, palette.SNOW, standout=True),
        Style(palette.SNOW, RIMS[side]),
        Style(FACES[side], LAND[side][0]),
    )[stage]
    canvas.fill(0, 0, canvas.width, canvas.height, style, ("X*." if look.ascii else "╳×·")[stage])
