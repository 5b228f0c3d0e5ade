"""Scenery, which is painted once: a town by night, and rock strata."""

import math
from functools import lru_cache

from tilegames.api import Canvas, Dice, Ink, Style, cell, palette
from tilegames.games.lode.drawing import inks
from tilegames.games.lode.drawing.pixels import label, stamp

_EIGHTHS = " ▁▂▃▄▅▆▇"


@lru_cache(maxsize=8)
def town(width: int, height: int, scale: int) -> Canvas:
    """Towers under the stars. Like `rock`, it is shared: paint only on a copy.

    At the smallest scale there is one row of them, as each edge costs bytes to run across.
    """
    canvas, dice = _night(width, height), Dice("town")
    for ink, share in ((inks.FAR_TOWERS, 0.48), (palette.PAGE, 0.5 / scale**0.7))[scale == 1 :]:
        x, reach = -dice.below(6), round(share * height)
        while x < width:
            wide, tall = 2 * dice.between(2, 3 + scale) + 1, dice.between(2 * reach // 3, reach)
            canvas.fill(x, height - tall, wide, tall, Style(bg=ink))
            for _ in range(wide * (tall - 1) // (4 + 4 * scale)):
                place = x + 1 + 2 * dice.below(wide // 2), height - 1 - dice.below(tall - 1)
                canvas.text(*place, "•", Style(inks.WINDOW, ink))
            x += wide
    return canvas


@lru_cache(maxsize=16)
def rock(width: int, height: int, surface: int, ore: Ink) -> Canvas:
    """The ground in section, from about the row `surface` down."""
    canvas, dice = _night(width, height), Dice("rock")
    columns = [list(column) for column in zip(*canvas.rows, strict=True)]
    above, thickness = inks.SKY, 2 + height / 16
    for number in range(int((height - surface) / thickness) + 2):
        ink, phase = inks.STRATA[number % len(inks.STRATA)], 7 * dice.fraction()
        filling = cell(" ", Style(bg=ink))
        for x, column in enumerate(columns):
            angle = x / thickness / 2
            wave = math.sin(angle + phase) + math.sin(2.3 * angle + 3 * phase) / 2
            top = surface + thickness * (number + wave / 4)
            row, eighths = divmod(max(0, min(round(8 * top), 8 * height)) - 1, 8)
            column[row + 1 :] = [filling] * (height - row - 1)
            if row >= 0:
                column[row] = cell(_EIGHTHS[7 - eighths], Style(ink, above))
        above = ink
    for y, cells in enumerate(zip(*columns, strict=True)):
        canvas.put(0, y, cells)
    for number in range(width * height // 16):
        x, y = dice.below(width), dice.below(height)
        char, style = canvas.rows[y][x]
        if char == " " and style.bg is not inks.SKY:
            speck = Style(inks.STONE if number % 5 else ore)
            stamp(canvas, [label(dice.choice("···•" if number % 5 else "•✦"), speck, 2 * x, 2 * y)])
    return canvas


def _night(width: int, height: int) -> Canvas:
    canvas, dice = Canvas(width, height, Style(bg=inks.SKY)), Dice("sky")
    for _ in range(width * height // 40):
        canvas.text(dice.below(width), dice.below(height), "·", Style(inks.STAR, inks.SKY))
    return canvas
