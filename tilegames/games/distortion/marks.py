"""Draws over the picture: seams, check marks, the cursor, the selection and the win animation."""

from collections.abc import Sequence
from functools import lru_cache

from tilegames.api import Canvas, Ink, Look, Style, palette
from tilegames.games.distortion.frames import Rect, frame_at
from tilegames.games.distortion.painter import Cell, brightness, lighter
from tilegames.games.distortion.picture import Picture

# Each mark has a black part and a bright part, so that it shows on any picture.
CURSOR = Style(palette.SNOW, palette.BLACK, bold=True, standout=True)
SELECTED = Style(Ink(220, 220, (11, 11)), palette.BLACK, bold=True)
HINT = Style(Ink(83, 83, (10, 10), colorblind=81), palette.BLACK, bold=True)
IN_PLACE = Style(palette.BLACK, HINT.fg, bold=True, standout=True)
HOLE = Style(bg=palette.BLACK)

_PALE_SEAM = Ink(247, 247, (7, 7))
_TOO_DARK_FOR_BLACK, _TOO_LIGHT_FOR_PALE = 32, 112
"""Two brightness limits: a black seam is hard to see below one, and a pale seam above the other."""


@lru_cache(maxsize=16)
def is_dark(picture: Picture) -> bool:
    """Whether over a quarter of the picture is too dark for black seams."""
    dark = bytes(brightness(colour) < _TOO_DARK_FOR_BLACK for colour in picture.palette)
    pixels = b"".join(picture.rows)
    return 4 * pixels.translate(dark.ljust(256, b"\0")).count(1) > len(pixels)


def seam(
    canvas: Canvas, place: Rect, look: Look, on_dark_picture: bool, apart_from: Sequence[Rect] = ()
) -> None:
    """Draw a line along the bottom and the right of a piece, if it is large enough to have one.

    With `apart_from`, the line is drawn only where the piece touches those frames.
    """
    below, beside, corner = _seam_glyphs(look)
    pale_below = _TOO_LIGHT_FOR_PALE if on_dark_picture else _TOO_DARK_FOR_BLACK
    bottom, right = place.bottom - 1, place.right - 1
    columns: Sequence[int] = range(place.x, place.right) if place.height > 1 else ()
    rows: Sequence[int] = range(place.y, place.bottom) if place.width > 2 else ()
    if apart_from:
        columns = [x for x in columns if frame_at(apart_from, x, bottom + 1) is not None]
        rows = [y for y in rows if frame_at(apart_from, right + 1, y) is not None]
    for y in rows:
        glyph = corner if y == bottom and right in columns else beside
        canvas.put(right, y, [_with_seam(canvas.rows[y][right], glyph, pale_below)])
    run = list(canvas.rows[bottom][place.x : place.right])
    for x in columns:
        if x != right or bottom not in rows:
            run[x - place.x] = _with_seam(run[x - place.x], below, pale_below)
    canvas.put(place.x, bottom, run)


def tick_sign(look: Look) -> str:
    return "ok" if look.ascii or not look.fine_blocks else "✓"


def tick(canvas: Canvas, place: Rect, look: Look) -> None:
    """Mark a piece that is in its right place."""
    sign = tick_sign(look)
    sign = f" {sign} " if len(sign) == 1 and place.width > 6 else sign[: place.width]
    # With few colours, a green background would often be the picture's own colour.
    style = IN_PLACE if look.colors >= 256 else HINT._replace(standout=True)
    canvas.text(place.x + (place.width - len(sign)) // 2, place.centre[1], sign, style)


def brackets(canvas: Canvas, place: Rect, look: Look) -> None:
    """Draw the cursor. It marks only the corners, so it hides little and is cheap to send."""
    x, y, width, height = _border_of(canvas, place)
    right, bottom = x + width - 1, y + height - 1
    corners, sides = ("++++", "--||") if _in_characters(look) else (_corners(look), "▀▄▌▐")
    arm = min(2, (width - 2) // 3)
    for row, ends, side in ((y, corners[:2], sides[0]), (bottom, corners[2:], sides[1])):
        canvas.text(x, row, ends[0] + side * arm, CURSOR)
        canvas.text(right - arm, row, side * arm + ends[1], CURSOR)
    for row in (y + 1, bottom - 1) if height > 4 else ():
        canvas.text(x, row, sides[2], CURSOR)
        canvas.text(right, row, sides[3], CURSOR)


def outline(canvas: Canvas, place: Rect, style: Style, look: Look) -> None:
    x, y, width, height = _border_of(canvas, place)
    if _in_characters(look):
        canvas.box(x, y, width, height, style, "####=#")
        return
    canvas.box(x, y, width, height, style, _corners(look) + "▀▌")
    canvas.text(x + 1, y + height - 1, "▄" * (width - 2), style)
    canvas.fill(x + width - 1, y + 1, 1, height - 2, style, "▐")


def lighten(canvas: Canvas, place: Rect) -> None:
    for y in range(place.y, place.bottom):
        canvas.put(place.x, y, list(map(_lightened, canvas.rows[y][place.x : place.right])))


def shine(canvas: Canvas, progress: float) -> None:
    """Draw a slanting band of light. It has crossed the picture well before `progress` is 1."""
    band = canvas.width // 6 + 1
    front = round(1.6 * progress * (canvas.width + band + canvas.height))
    for y in range(canvas.height):
        left = max(0, front - y - band)
        lighten(canvas, Rect(left, y, max(0, front - y - left), 1))


def _seam_glyphs(look: Look) -> tuple[str, str, str]:
    """The characters for a seam's bottom, right side and corner."""
    if not look.colors:
        return "_", "|", "|"  # Without colour, "-" and "+" would look like parts of the picture.
    if look.ascii:
        return "-", "|", "+"
    return ("▂", "▌", "▘") if look.fine_blocks else ("▄", "▌", "▌")


@lru_cache(maxsize=4096)
def _with_seam(cell: Cell, glyph: str, pale_below: int) -> Cell:
    """Add a seam to a cell: a pale one if the cell is darker than `pale_below`, or else black."""
    ink, paper = cell[1][:2]
    if not (isinstance(ink, int) and isinstance(paper, int)):
        return glyph, cell[1]
    colour = paper if glyph.isascii() else _mean_colour(ink, paper)
    line = _PALE_SEAM if brightness(colour) < pale_below else palette.BLACK
    return glyph, Style(colour, line) if glyph in "▌▘" else Style(line, colour)


def _lightened(cell: Cell) -> Cell:
    ink, paper = cell[1][:2]
    if isinstance(ink, int) and isinstance(paper, int):
        return cell[0], Style(lighter(ink), lighter(paper))
    return cell[0], cell[1]._replace(standout=True)


def _in_characters(look: Look) -> bool:
    return look.ascii or not look.colors


def _corners(look: Look) -> str:
    return "▛▜▙▟" if look.fine_blocks else "████"


def _border_of(canvas: Canvas, place: Rect) -> Rect:
    """Where to draw a frame's border. A small frame has it outside, so that the piece shows."""
    across, down = place.width < 8, place.height < 4
    x, y = max(0, place.x - across), max(0, place.y - down)
    right, bottom = min(canvas.width, place.right + across), min(canvas.height, place.bottom + down)
    return Rect(x, y, right - x, bottom - y)


def _mean_colour(one: int, other: int) -> int:
    return (one & other) + ((one ^ other) >> 1 & 0x7F7F7F)
