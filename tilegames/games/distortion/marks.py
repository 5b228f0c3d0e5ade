"""What is drawn over the picture: the cursor, the selection, and the shine of a win."""

from tilegames.api import Canvas, Ink, Look, Style, palette
from tilegames.games.distortion.frames import Rect

# Every mark brings its own black, so that it shows on any picture.
CURSOR = Style(palette.SNOW, palette.BLACK, bold=True, standout=True)
SELECTED = Style(Ink(220, 220, (11, 11)), palette.BLACK, bold=True)
HINT = Style(Ink(83, 83, (10, 10), colorblind=81), palette.BLACK, bold=True)
HOLE = Style(bg=palette.BLACK)


def brackets(canvas: Canvas, place: Rect, look: Look) -> None:
    """Mark the corners alone: they hide little, and cost few bytes to move."""
    x, y, width, height = _roomy(canvas, place)
    right, bottom = x + width - 1, y + height - 1
    corners, sides = ("++++", "--||") if look.ascii or not look.colors else ("▛▜▙▟", "▀▄▌▐")
    arm = min(2, (width - 2) // 3)
    for row, ends, side in ((y, corners[:2], sides[0]), (bottom, corners[2:], sides[1])):
        canvas.text(x, row, ends[0] + side * arm, CURSOR)
        canvas.text(right - arm, row, side * arm + ends[1], CURSOR)
    for row in (y + 1, bottom - 1) if height > 4 else ():
        canvas.text(x, row, sides[2], CURSOR)
        canvas.text(right, row, sides[3], CURSOR)


def outline(canvas: Canvas, place: Rect, style: Style, look: Look) -> None:
    x, y, width, height = _roomy(canvas, place)
    if look.ascii or not look.colors:
        canvas.box(x, y, width, height, style, "####=#")
        return
    canvas.box(x, y, width, height, style, "▛▜▙▟▀▌")
    canvas.text(x + 1, y + height - 1, "▄" * (width - 2), style)
    canvas.fill(x + width - 1, y + 1, 1, height - 2, style, "▐")


def shine(canvas: Canvas, lit: Canvas, progress: float) -> None:
    """A slanting band of light crosses the picture, and leaves time to admire it."""
    band = canvas.width // 6 + 1
    front = round(1.6 * progress * (canvas.width + band + canvas.height))
    for y, row in enumerate(lit.rows):
        left = max(0, front - y - band)
        canvas.put(left, y, row[left : max(0, front - y)])


def _roomy(canvas: Canvas, place: Rect) -> Rect:
    """Marks go around a small frame, since inside it they would hide the piece."""
    across, down = place.width < 8, place.height < 4
    x, y = max(0, place.x - across), max(0, place.y - down)
    right, bottom = min(canvas.width, place.right + across), min(canvas.height, place.bottom + down)
    return Rect(x, y, right - x, bottom - y)
