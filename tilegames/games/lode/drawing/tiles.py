"""Bricks, stone, ladders and holes at any size of tile."""

from functools import cache

from tilegames.api import Canvas, Dice, Ink, Style
from tilegames.games.lode.drawing import inks
from tilegames.games.lode.drawing.inks import Scheme
from tilegames.games.lode.drawing.pixels import Lettering, Sprite

STAGES = 10
"""Of a hole, from untouched to open."""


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
    """The mortar in a row of cells. Joints run from one row to the next, and so are staggered."""
    down, up = ("┬" + "─" * (brick // 2 - 1)), ("┴" + "─" * (brick // 2 - 1))
    return ((up + down if row % 2 else down + up) * length)[:length]


@cache
def brick(scheme: Scheme, wide: int, tall: int, odd: int, lit: bool) -> Canvas:
    """`odd` tells which way the courses begin."""
    tile = Canvas(wide, tall)
    for y in range(tall):
        face = scheme.lit if lit and y == 0 else scheme.brick
        tile.text(0, y, course(odd + y, wide, max(2, wide)), Style(scheme.mortar, face))
    return tile


@cache
def stone(wide: int, tall: int, odd: int, lit: bool) -> Canvas:
    """A plate to a tile, to tell it from brick by more than its colour."""
    edge = Style(inks.STONE_EDGE, inks.STONE)
    tile = Canvas(wide, tall, edge)
    if tall > 1:
        tile.box(0, 0, wide, tall, edge, "┌┐└┘─│")
    else:
        tile.text(0, 0, "▔▔" if lit else " . "[odd:], edge)
    return tile


@cache
def hole(wide: int, tall: int, stage: int, fresh: Ink | None) -> Sprite:
    """It is dug from the top of the middle, and grows back `fresh` from the walls and floor."""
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
