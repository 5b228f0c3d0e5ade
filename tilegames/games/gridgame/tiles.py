"""What one square looks like, at each size and on each kind of terminal."""

from functools import lru_cache
from typing import NamedTuple

from tilegames.api import Canvas, Ink, Look, Style, palette

HUES = (palette.RED, palette.BLUE)

_OPEN_GROUND = (Ink(234, 255, (0, 15)), Ink(235, 254, (0, 15)))
_LAND = (
    (Ink(52, 224, (1, 1), colorblind=94), Ink(88, 217, (1, 1), colorblind=130)),
    (Ink(17, 189, (4, 4)), Ink(18, 153, (4, 4))),
)
_FOOTPRINTS = (Ink(124, 210, (0, 0), colorblind=52), Ink(20, 111, (14, 14)))
_CHIPS = (Ink(203, 160, (15, 15), colorblind=214), Ink(39, 26, (15, 15), colorblind=74))
_RIMS = (Ink(160, 88, (7, 7), colorblind=166), Ink(26, 18, (7, 7)))
_EMBLEMS = (Ink(231, 231, (1, 1), colorblind=52), Ink(231, 231, (4, 4)))
_LIT = Ink(230, 229, (11, 11))
_MIST = Ink(240, 248, (8, 7))
_CURSORS = (Ink(220, 220, (11, 11)), Ink(120, 77, (10, 10), colorblind=231))
_CURSOR_LINES = (Ink(220, 16, (11, 0)), Ink(120, 22, (10, 2), colorblind=231))
BRACKETS = ("[]", "()")

Art = tuple[str, ...]
"""A piece: `@` is its emblem and `#` its body. Its ground shows round the rest."""

_PAIRED: tuple[Art, ...] = (
    (" ▗▄▄▄▄▖ ", " ▐#@@#▌ ", " ▝▀▀▀▀▘ "),
    ("▐#@@#▌", "▝▀▀▀▀▘"),
    ("▐@@▌",),
)
_SINGLE: tuple[Art, ...] = ((" ▗▄▄▄▖ ", " ▐#@#▌ ", " ▝▀▀▀▘ "), ("▐#@#▌", "▝▀▀▀▘"), (" #@# ",))
_NARROW: tuple[Art, ...] = (("▐@▌",), ("@#",))


class Square(NamedTuple):
    """All that decides the look of a square."""

    owner: int | None
    dark: bool
    piece: bool = False
    """A piece always stands on its own land, so it is the owner's."""
    hidden: bool = False
    lit: bool = False
    """A piece is picked or has just arrived; an empty square has just been left."""
    sign: str = ""
    """A glyph in place of the footprint."""
    cursor: int | None = None
    """Which of the two cursors is here."""


def sizes(look: Look) -> tuple[Art, ...]:
    """The largest first. Two-cell emblems need the many colours that keep footprints faint."""
    return (_PAIRED if look.colors >= 256 and not look.ascii else _SINGLE) + _NARROW


def emblem(side: int, look: Look) -> str:
    return ("RB" if look.ascii else "▲▼")[side]


def footprint(side: int | None, look: Look) -> str:
    if side is None:
        return "." if look.ascii else "·"
    return ("rb" if look.ascii else "△▽")[side]


def middle(art: Art) -> tuple[int, int]:
    """The column and row at which the emblem starts."""
    y = next(y for y, row in enumerate(art) if "@" in row)
    return art[y].index("@"), y


@lru_cache(maxsize=1024)
def sprite(art: Art, look: Look, square: Square) -> Canvas:
    grounds = _OPEN_GROUND if square.owner is None else _LAND[square.owner]
    ground = palette.PAGE if square.hidden else grounds[square.dark]
    canvas = Canvas(len(art[0]), len(art), Style(bg=ground))
    if square.piece and square.owner is not None:
        _paint_piece(canvas, art, look, square.owner, square.lit, ground)
    else:
        _paint_ground(canvas, art, look, square, ground)
    if square.cursor is not None:
        _paint_cursor(canvas, look, square.cursor, square.lit and square.piece, ground)
    return canvas


def _paint_piece(canvas: Canvas, art: Art, look: Look, side: int, lit: bool, ground: Ink) -> None:
    chip = _LIT if lit else _CHIPS[side]
    face = Style(_RIMS[side] if lit and look.colors >= 256 else _EMBLEMS[side], chip, standout=True)
    for y, row in enumerate(art):
        edge = Style(_RIMS[side] if y and y == len(art) - 1 and not lit else chip, ground)
        for x, char in enumerate(row):
            if char == "#":
                canvas.text(x, y, " ", face)
            elif char != " " and not look.ascii:
                canvas.text(x, y, char, edge)
    canvas.text(*middle(art), _paired(side) if _is_paired(art) else emblem(side, look), face)


def _paint_ground(canvas: Canvas, art: Art, look: Look, square: Square, ground: Ink) -> None:
    owner, (x, y) = square.owner, middle(art)
    inks = [hue.text for hue in HUES] if square.hidden else _FOOTPRINTS
    ink = palette.FAINT if owner is None else inks[owner]
    if square.hidden:
        mist = _MIST if owner is None else _LAND[owner][1]
        canvas.fill(0, 0, canvas.width, canvas.height, Style(mist), ":" if look.ascii else "░")
    elif square.lit and owner is not None:
        glow = Style(_CHIPS[owner], ground)
        canvas.fill(0, 0, canvas.width, canvas.height, glow, "-" if look.ascii else "░")
        return
    if square.sign:
        sign = square.sign * 2 if _is_paired(art) else square.sign
        canvas.text(x, y, sign, Style(palette.BRIGHT, ground, bold=True))
    elif owner is not None:
        mark = _paired(owner) if _is_paired(art) else footprint(owner, look)
        canvas.text(x, y, mark, Style(ink, ground))
    elif look.colors < 256 and not square.hidden:
        canvas.text(x, y, footprint(None, look), Style(ink, ground))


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
    style = Style(palette.BLACK, _CURSORS[number], bold=not look.colors)
    canvas.fill(right, 0, 1, canvas.height, style, closing)
    if canvas.width > 2:
        canvas.fill(0, 0, 1, canvas.height, style, opening)


@lru_cache(maxsize=64)
def burst(art: Art, look: Look, side: int, stage: int) -> Canvas:
    """A piece as it is taken, in three stages."""
    style = (
        Style(palette.BLACK, palette.SNOW, standout=True),
        Style(palette.SNOW, _RIMS[side]),
        Style(_CHIPS[side], _LAND[side][0]),
    )
    canvas = Canvas(len(art[0]), len(art))
    canvas.fill(
        0, 0, canvas.width, canvas.height, style[stage], ("X*." if look.ascii else "╳×·")[stage]
    )
    return canvas


def _is_paired(art: Art) -> bool:
    return any("@@" in row for row in art)


def _paired(side: int) -> str:
    return ("◢◣", "◥◤")[side]
