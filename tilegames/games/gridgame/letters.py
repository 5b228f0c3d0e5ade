"""Squares drawn with a glyph for each side: in ASCII, with few colours, or with little room."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tilegames.api import Canvas, Ink, Look, Style, palette
from tilegames.games.gridgame.squares import CURSORS, FACES, HUES, LAND, LIT, RIMS, Sign, Square

BRACKETS = ("[]", "()")

_FOOTPRINTS = (Ink(124, 210, (0, 0), colorblind=52), Ink(20, 111, (14, 14)))
_EMBLEMS = (Ink(231, 231, (1, 1), colorblind=52), Ink(231, 231, (4, 4)))
_MIST = Ink(240, 248, (8, 7))
_CURSOR_LINES = (Ink(220, 16, (11, 0)), Ink(120, 22, (10, 2), colorblind=231))
_SIGNS = {Sign.REACH: "•+", Sign.CAPTURE: "×x", Sign.GOAL: "◆*", Sign.LEFT: "○o", Sign.TAKEN: "#"}

_PIECES = (
    (" ▗▄▄▄▖ ", " ▐#@#▌ ", " ▝▀▀▀▘ "),
    ("▐#@#▌", "▝▀▀▀▘"),
    (" #@# ",),
    ("▐@▌",),
    ("@#",),
)


class Letters(NamedTuple):
    """One size of square."""

    piece: tuple[str, ...]
    """`@` is its emblem and `#` its body. Its ground shows round the rest."""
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
        """The line that starts `half` half rows down `upper`."""
        return [cell for square in upper for cell in _sprite(self, square).rows[half // 2]]


def sizes(look: Look) -> list[Letters]:
    """The largest first."""
    return [Letters(piece, look) for piece in _PIECES]


def emblem(side: int, look: Look) -> str:
    return ("RB" if look.ascii else "▲▼")[side]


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
    elif square.trail and square.piece and canvas.width > 2 and not size.look.colors:
        canvas.text(canvas.width - 1, size.middle[1], "*")
    return canvas


def _paint_piece(canvas: Canvas, size: Letters, side: int, lit: bool, ground: Ink) -> None:
    look, chip = size.look, LIT if lit else FACES[side]
    face = Style(RIMS[side] if lit and look.colors >= 256 else _EMBLEMS[side], chip, standout=True)
    for y, row in enumerate(size.piece):
        edge = Style(RIMS[side] if y and y == canvas.height - 1 and not lit else chip, ground)
        for x, char in enumerate(row):
            if char in "#@":
                canvas.text(x, y, emblem(side, look) if char == "@" else " ", face)
            elif char != " " and not look.ascii:
                canvas.text(x, y, char, edge)


def _paint_ground(canvas: Canvas, size: Letters, square: Square, ground: Ink) -> None:
    owner, look = square.owner, size.look
    if square.hidden:
        mist = _MIST if owner is None else LAND[owner][1]
        canvas.fill(0, 0, canvas.width, canvas.height, Style(mist), ":" if look.ascii else "░")
    elif square.lit and owner is not None:
        glow = Style(FACES[owner], ground)
        canvas.fill(0, 0, canvas.width, canvas.height, glow, "-" if look.ascii else "░")
        return
    if square.sign:
        sign = _SIGNS[square.sign][-look.ascii]
        canvas.text(*size.middle, sign, Style(palette.BRIGHT, ground, bold=True))
    elif owner is not None:
        ink = HUES[owner].text if square.hidden else _FOOTPRINTS[owner]
        canvas.text(*size.middle, ("rb" if look.ascii else "△▽")[owner], Style(ink, ground))
    elif look.colors < 256 and not square.hidden:
        canvas.text(*size.middle, "." if look.ascii else "·", Style(palette.FAINT, ground))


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
