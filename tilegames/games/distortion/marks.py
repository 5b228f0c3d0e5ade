"""What is drawn over the picture: edges, ticks, the cursor, the selection, and a win's shine."""

from functools import lru_cache

from tilegames.api import Canvas, Ink, Look, Style, palette
from tilegames.games.distortion.frames import Rect
from tilegames.games.distortion.painter import Cell, lighter

# Every mark brings its own black, so that it shows on any picture.
CURSOR = Style(palette.SNOW, palette.BLACK, bold=True, standout=True)
SELECTED = Style(Ink(220, 220, (11, 11)), palette.BLACK, bold=True)
HINT = Style(Ink(83, 83, (10, 10), colorblind=81), palette.BLACK, bold=True)
HOME = Style(palette.BLACK, HINT.fg, bold=True, standout=True)
HOLE = Style(bg=palette.BLACK)


def edge(canvas: Canvas, place: Rect, look: Look) -> None:
    """A gap below a piece and to its right, where it has the room."""
    below, beside, corner = "_||" if _in_characters(look) else "▂▌▘" if look.fine_blocks else "▄▌▌"
    bottom, right = place.bottom - 1, place.right - 1
    if place.height > 1:
        run = canvas.rows[bottom][place.x : place.right]
        canvas.put(place.x, bottom, [_edged(cell, below) for cell in run])
    if place.width > 2:
        for y in range(place.y, place.bottom):
            glyph = corner if y == bottom else beside
            canvas.put(right, y, [_edged(canvas.rows[y][right], glyph)])


def tick(canvas: Canvas, place: Rect, look: Look) -> None:
    """The sign of a piece that is home."""
    sign = "ok" if look.ascii or not look.fine_blocks else " ✓ " if place.width > 6 else "✓"
    sign = sign[: place.width]
    style = HOME if look.colors >= 256 else HINT._replace(standout=True)  # Green would merge.
    canvas.text(place.x + (place.width - len(sign)) // 2, place.centre[1], sign, style)


def brackets(canvas: Canvas, place: Rect, look: Look) -> None:
    """Mark the corners alone: they hide little, and cost few bytes to move."""
    x, y, width, height = _roomy(canvas, place)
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
    x, y, width, height = _roomy(canvas, place)
    if _in_characters(look):
        canvas.box(x, y, width, height, style, "####=#")
        return
    canvas.box(x, y, width, height, style, _corners(look) + "▀▌")
    canvas.text(x + 1, y + height - 1, "▄" * (width - 2), style)
    canvas.fill(x + width - 1, y + 1, 1, height - 2, style, "▐")


def light(canvas: Canvas, place: Rect) -> None:
    for y in range(place.y, place.bottom):
        canvas.put(place.x, y, list(map(_lit, canvas.rows[y][place.x : place.right])))


def shine(canvas: Canvas, progress: float) -> None:
    """A slanting band of light crosses the picture, and leaves time to admire it."""
    band = canvas.width // 6 + 1
    front = round(1.6 * progress * (canvas.width + band + canvas.height))
    for y in range(canvas.height):
        left = max(0, front - y - band)
        light(canvas, Rect(left, y, max(0, front - y - left), 1))


@lru_cache(maxsize=4096)
def _edged(cell: Cell, glyph: str) -> Cell:
    ink, paper = cell[1][:2]
    if glyph.isascii() or not isinstance(paper, int):
        return glyph, cell[1]
    colour = _between(ink, paper) if isinstance(ink, int) else paper
    return glyph, Style(colour, palette.BLACK) if glyph in "▌▘" else Style(palette.BLACK, colour)


def _lit(cell: Cell) -> Cell:
    ink, paper = cell[1][:2]
    if isinstance(ink, int) and isinstance(paper, int):
        return cell[0], Style(lighter(ink), lighter(paper))
    return cell[0], cell[1]._replace(standout=True)


def _in_characters(look: Look) -> bool:
    return look.ascii or not look.colors


def _corners(look: Look) -> str:
    return "▛▜▙▟" if look.fine_blocks else "████"


def _roomy(canvas: Canvas, place: Rect) -> Rect:
    """Marks go around a small frame, since inside it they would hide the piece."""
    across, down = place.width < 8, place.height < 4
    x, y = max(0, place.x - across), max(0, place.y - down)
    right, bottom = min(canvas.width, place.right + across), min(canvas.height, place.bottom + down)
    return Rect(x, y, right - x, bottom - y)


def _between(one: int, other: int) -> int:
    return (one & other) + ((one ^ other) >> 1 & 0x7F7F7F)
