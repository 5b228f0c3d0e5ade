"""The sprites: bricks and sparks, at every size and in every look."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from tilegames.api import Canvas, Hue, Ink, Look, Style, palette


class Paint(NamedTuple):
    name: str
    hue: Hue
    mark: str
    ascii_mark: str

    def mark_for(self, look: Look) -> str:
        return self.ascii_mark if look.ascii else self.mark


PAINTS = (
    Paint("red", palette.RED, "●", "#"),
    Paint("blue", palette.BLUE, "◆", "o"),
    Paint("green", palette.GREEN, "▲", "+"),
    Paint("yellow", palette.YELLOW, "■", ":"),
    Paint("orange", palette.ORANGE, "×", "x"),
    Paint("dark blue", palette.NAVY, "○", "@"),
    Paint("purple", palette.PURPLE, "▼", "="),
    Paint("cyan", palette.CYAN, "◇", "~"),
)
"""In the order of the rules' `LETTERS`."""

ON_GLOW = Ink(16, 16, (0, 15))


class Brush(NamedTuple):
    """All that decides how a brick is drawn, but for its colour."""

    width: int
    height: int
    border: bool
    look: Look


class Light(Enum):
    PLAIN = "plain"
    LIT = "in the bloc under the cursor"
    CURSOR = "under the cursor"
    LONE_CURSOR = "under the cursor, and in no bloc"
    HINT = "the one that a hint names"


class Joins(NamedTuple):
    """Which neighbours share a brick's colour. No gap is drawn inside a bloc."""

    right: bool
    below: bool
    corner: bool

    @classmethod
    def at(cls, column: str, beside: str, y: int) -> "Joins":
        letter = column[y]
        right, below = beside[y : y + 1] == letter, y > 0 and column[y - 1] == letter
        return cls(right, below, right and below and beside[y - 1] == letter)


@lru_cache(maxsize=2048)
def brick(color: int, joins: Joins, light: Light, brush: Brush) -> Canvas:
    if light is Light.LONE_CURSOR:  # It cannot be blasted, so only the cursor's own row glows.
        sprite, row = brick(color, joins, Light.PLAIN, brush).copy(), (brush.height - 1) // 2
        sprite.put(0, row, brick(color, joins, Light.CURSOR, brush).rows[row])
        return sprite
    paint = PAINTS[color]
    lit = light is not Light.PLAIN
    if brush.look.colors:
        fill = paint.hue.glow if lit else paint.hue.solid
        style = Style(ON_GLOW if lit else paint.hue.shade, fill)
        sprite = Canvas(brush.width, brush.height, style)
        if brush.border:
            _cut_gaps(sprite, style, joins, brush.look)
    else:
        style = Style(standout=lit)
        sprite = _patterned(paint.mark_for(brush.look), style, joins, brush)
    x, y = (brush.width - 1) // 2, (brush.height - 1) // 2
    sprite.text(x, y, paint.mark_for(brush.look), style)
    if light in (Light.CURSOR, Light.HINT):
        left, right = "[", "]"
        if light is Light.HINT:
            left, right = tuple("><" if brush.look.ascii else "►◄")
        if x:
            reach = 1 if brush.width < 7 else 2
            style = style._replace(bold=True)
            sprite.text(x - reach, y, left, style)
            sprite.text(x + reach, y, right, style)
        else:  # There is no room for brackets, so the brick turns dark.
            pointer = paint.mark_for(brush.look) + ("<" if brush.look.ascii else "◄")
            sprite.text(0, y, pointer, Style(palette.SNOW, palette.BLACK, bold=True, standout=True))
    return sprite


def _cut_gaps(sprite: Canvas, marked: Style, joins: Joins, look: Look) -> None:
    """Leave a gap down the right side and along the foot, wherever the bloc ends."""
    right, foot = sprite.width - 1, sprite.height - 1
    if look.ascii:
        style, side, base, corners = Style(palette.BLACK, marked.bg), "|", "_", "|_| "
    elif foot:
        style, side, base, corners = Style(palette.PAGE, marked.bg), "▐", "▄", "▟▄▐▗"
    else:  # A thin line in the mark's ink, which spares the terminal two changes of colour.
        style, side, base, corners = marked, "▕", "", ""
    if not joins.right:
        sprite.fill(right, 0, 1, sprite.height, style, side)
    if foot and not joins.below:
        sprite.fill(0, foot, right, 1, style, base)
    if foot and not joins.corner:
        sprite.text(right, foot, corners[joins.right + 2 * joins.below], style)


def _patterned(mark: str, style: Style, joins: Joins, brush: Brush) -> Canvas:
    """With no colour a brick is filled with its mark, so that a bloc shows as one texture."""
    width, height, border, _ = brush
    sprite = Canvas(width, height, style)
    width -= border and not joins.right
    height -= border and not joins.below and height > 2
    sprite.fill(0, 0, width, height, style, mark)
    return sprite


SPARK_STAGES = 4


@lru_cache(maxsize=256)
def sparks(color: int, stage: int, brush: Brush) -> Canvas:
    """A blasted brick, crumbling."""
    style = Style(PAINTS[color].hue.text if stage else palette.BRIGHT, bold=True)
    sprite = Canvas(brush.width, brush.height)
    glyph = ("#%*." if brush.look.ascii else "▓▒░·")[stage]
    sprite.fill(0, 0, brush.width, brush.height, style, glyph)
    return sprite
