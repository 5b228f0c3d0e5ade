"""Bricks, stone, ladders and holes at any size of tile, and the scenery behind them."""

import math
from functools import cache, lru_cache

from tilegames.api import Canvas, Dice, Ink, Style, cell, palette
from tilegames.games.lode.drawing import inks
from tilegames.games.lode.drawing.inks import Scheme
from tilegames.games.lode.drawing.pixels import Lettering, Sprite, label, stamp

STAGES = 10
"""The steps in which a hole is drawn, from untouched to open."""


def ladder_row(wide: int) -> str:
    return {1: "H", 2: "┠┨"}.get(wide) or "┣" + "━" * (wide - 2) + "┫"


@cache
def filled(char: str, style: Style, wide: int, tall: int) -> Canvas:
    tile = Canvas(wide, tall)
    tile.fill(0, 0, wide, tall, style, char)
    return tile


@cache
def ladder(ink: Ink, ground: Ink, wide: int, tall: int) -> Canvas:
    tile, rungs = Canvas(wide, tall, Style(bg=ground)), ladder_row(min(wide, 4))
    for y in range(tall):
        tile.centre(y, rungs, Style(ink, ground))
    return tile


@cache
def lettered_ladder(ink: Ink, wide: int, tall: int) -> Canvas:
    tile = Canvas(wide, tall)
    for y in range(tall):
        tile.centre(y, "|" * wide if wide < 4 else "|--|", Style(ink, bold=True))
    return tile


def course(row: int, length: int, brick: int) -> str:
    """The mortar lines for one row of brickwork. Odd and even rows have staggered joints."""
    down, up = ("┬" + "─" * (brick // 2 - 1)), ("┴" + "─" * (brick // 2 - 1))
    return ((up + down if row % 2 else down + up) * length)[:length]


@cache
def brick(scheme: Scheme, wide: int, tall: int, odd: int, lit: bool) -> Canvas:
    """A brick tile. `odd` shifts its joints, and `lit` brightens its top row."""
    tile = Canvas(wide, tall)
    for y in range(tall):
        face = scheme.lit if lit and y == 0 else scheme.brick
        tile.text(0, y, course(odd + y, wide, max(2, wide)), Style(scheme.mortar, face))
    return tile


@cache
def stone(wide: int, tall: int, odd: int, lit: bool) -> Canvas:
    """A solid tile. Its pattern differs from brick, so that colour is not the only sign."""
    edge = Style(inks.STONE_EDGE, inks.STONE)
    tile = Canvas(wide, tall, edge)
    if tall > 1:
        tile.box(0, 0, wide, tall, edge, "┌┐└┘─│")
    else:
        tile.text(0, 0, "▔▔" if lit else " . "[odd:], edge)
    return tile


@cache
def hole(wide: int, tall: int, stage: int, fresh: Ink | None) -> Sprite:
    """A hole that is `stage` / `STAGES` open. If it is closing, `fresh` colours the new brick."""
    dice = Dice("hole", wide)
    depths = {
        (x, y): (y + 0.5) / tall + 1.2 * abs(x + 0.5 - wide) / wide + 0.5 * dice.fraction()
        for y in range(2 * tall)
        for x in range(2 * wide)
    }
    order = sorted(depths, key=depths.__getitem__)
    gone = set(order[: -(-len(order) * stage // STAGES)])
    art = [
        "".join("a" if (x, y) in gone else "n" for x in range(2 * wide)) for y in range(2 * tall)
    ]
    return Sprite(art, {"a": inks.SHADOW, "n": fresh} if fresh else {"a": inks.SHADOW})


@cache
def lettered_hole(wide: int, tall: int, stage: int, closing: bool) -> Lettering:
    char = " " if stage == STAGES else ".:"[2 * stage <= STAGES] if closing else "%"
    return Lettering((0, y, char * wide, inks.SPARK._replace(bg=inks.CAVE)) for y in range(tall))


_EIGHTHS = " ▁▂▃▄▅▆▇"


@lru_cache(maxsize=8)
def town(width: int, height: int, scale: int) -> Canvas:
    """The skyline behind catwalks. The canvas is cached, so paint only on a copy.

    At the smallest scale there is only one row of towers, as colour codes add to the output.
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
    """Layers of rock from about the row `surface` down. Cached: paint only on a copy."""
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
