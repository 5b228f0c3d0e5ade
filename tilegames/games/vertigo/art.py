"""The sprites: bricks, people and sparks, at every size and in every look."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from tilegames.engine import palette
from tilegames.engine.canvas import Canvas
from tilegames.engine.palette import BLACK, BRIGHT, GOOD, MUTED, SNOW, Hue, Ink, Style
from tilegames.engine.view import Look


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

GREYS = tuple(
    Ink(grey, grey, (basic, basic))
    for grey, basic in zip((238, 240, 242, 246, 249, 252, 254), (8, 8, 8, 7, 7, 7, 7), strict=True)
)
"""A person's shirt, by quality."""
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
    HINT = "in the hinted bloc"


@lru_cache(maxsize=1024)
def brick(color: int, light: Light, brush: Brush) -> Canvas:
    paint = PAINTS[color]
    lit = light is not Light.PLAIN
    if brush.look.colors:
        sprite, style = _painted(paint.hue, lit, brush)
    else:
        style = Style(standout=lit)
        sprite = _patterned(paint.mark_for(brush.look), style, brush)
    x, y = (brush.width - 1) // 2, (brush.height - 1) // 2
    sprite.text(x, y, paint.mark_for(brush.look), style)
    if light in (Light.CURSOR, Light.HINT):
        arrows = "><" if brush.look.ascii else "►◄"
        left, right = tuple("[]" if light is Light.CURSOR else arrows)
        bold = Style(ON_GLOW, style.bg, bold=True, standout=True)
        reach = 1 if brush.width < 7 else 2
        sprite.text(x - reach, y, left, bold)
        sprite.text(x + reach, y, right if x or light is Light.HINT else "<", bold)
    return sprite


def _painted(hue: Hue, lit: bool, brush: Brush) -> tuple[Canvas, Style]:
    """A brick with a shadow down its right side and along its foot, and its mark's style."""
    width, height, border, look = brush
    fill = hue.glow if lit else hue.solid
    edge = Style(hue.shade, fill)
    sprite = Canvas(width, height, edge)
    if border:
        side, foot, corner = tuple("|_|" if look.ascii else "▕▂▂")
        sprite.fill(width - 1, 0, 1, height, edge, side)
        if height > 1:
            sprite.text(0, height - 1, foot * (width - 1) + corner, edge)
    return sprite, Style(ON_GLOW, fill) if lit else edge


def _patterned(mark: str, style: Style, brush: Brush) -> Canvas:
    """With no colour a brick is filled with its mark, so that a bloc shows as one texture."""
    width, height, border, _ = brush
    sprite = Canvas(width, height, style)
    sprite.fill(0, 0, width - border, height - (border and height > 2), style, mark)
    return sprite


_FIGURES = {
    1: (("/#\\",), ("\\#/",)),
    2: ((" o ", "/#\\"), ("\\o/", " # ")),
    3: ((" o ", "/#\\", "/ \\"), ("\\o/", " # ", "/ \\")),
}
"""By height: waiting, and cheering. `#` is the shirt with its digit."""
_SLIM_FIGURES = (("# ",), ("#!",))


@lru_cache(maxsize=512)
def person(quality: int, cheering: bool, headroom: int, brush: Brush) -> Canvas:
    """A figure as tall as suits the bricks, or ducking if there is less headroom than that."""
    height = max(1, min(headroom, figure_height(brush.width, brush.height)))
    lines = (_FIGURES[height] if brush.width > 2 else _SLIM_FIGURES)[cheering]
    limbs = Style(GOOD, bold=True) if cheering else Style(MUTED)
    shirt = Style(SNOW if quality < 3 else BLACK, GREYS[quality], bold=True, standout=cheering)
    sprite = Canvas(brush.width, len(lines))
    for y, line in enumerate(lines):
        for x, char in enumerate(line, (brush.width - len(line)) // 2):
            if char == "#":
                sprite.text(x, y, str(quality), shirt)
            elif char == "o":
                head = "o" if brush.look.ascii else "●"
                sprite.text(x, y, head, limbs if cheering else Style(BRIGHT))
            elif char != " ":
                sprite.text(x, y, char, limbs)
    return sprite


def figure_height(brick_width: int, brick_height: int) -> int:
    return 1 if brick_width < 3 else min(3, brick_height + 1)


SPARK_STAGES = 4


@lru_cache(maxsize=256)
def sparks(color: int, stage: int, brush: Brush) -> Canvas:
    """A blasted brick, crumbling."""
    style = Style(PAINTS[color].hue.text if stage else BRIGHT, bold=True)
    sprite = Canvas(brush.width, brush.height)
    glyph = ("#%*." if brush.look.ascii else "▓▒░·")[stage]
    sprite.fill(0, 0, brush.width, brush.height, style, glyph)
    return sprite
