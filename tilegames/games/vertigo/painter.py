"""Lays a table out on the screen, and paints its bricks and people."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tilegames.api import Canvas, Color, Dice, Ink, Look, Style, cell, palette
from tilegames.games.vertigo import art
from tilegames.games.vertigo.art import Brush, Joins, Light, Pose
from tilegames.games.vertigo.rules import MAX_QUALITY, Columns, Position, Spot

BRICK_SIZES = ((11, 5), (9, 4), (7, 3), (5, 3), (5, 2), (3, 2), (3, 1.5), (3, 1), (2, 1))
"""Odd widths, so that a mark or a person can stand in the middle.

Bricks of a row and a half have a row each for their mark, and each pair shares the row between.
"""
RULER = 2

Cell = tuple[str, Style]


class Painter(NamedTuple):
    """Where a table goes on a canvas at one brick size, and the methods that paint it there."""

    brush: Brush
    pitch: float
    """The rows that a brick takes."""
    cols: int
    rows: int
    margin: int
    ground: int
    """The row just under the lowest bricks."""
    height: int

    @classmethod
    @lru_cache(maxsize=64)
    def fitting(
        cls, columns: Columns, room: tuple[int, int], size: str, border: bool, look: Look
    ) -> "Painter":
        """The largest bricks that leave room for whole people, unless a `size` is asked for."""
        cols, rows = len(columns), max(map(len, columns))
        tallest = BRICK_SIZES[0][1] if size == "auto" else int(size)
        halves = look.colors > 8 and not look.ascii
        for width, pitch in BRICK_SIZES:
            brush = Brush(width, int(pitch), border, look)
            standing = art.full_height(brush) + 1
            spare = room[1] - int(rows * pitch)
            suits = pitch <= tallest and (halves or pitch == brush.height)
            least = standing + 1 if size == "auto" and pitch > 1 else 1
            if suits and cols * width <= room[0] and spare >= least:
                break
        floor = spare > 2
        ground = int(rows * pitch) + max(1, min(spare - floor, standing + 1))
        margin = RULER if cols * width + 2 * RULER <= room[0] else 0
        return cls(brush, pitch, cols, rows, margin, ground, ground + floor)

    @property
    def width(self) -> int:
        return self.cols * self.brush.width + 2 * self.margin

    def left_of(self, x: float) -> int:
        return self.margin + round(x * self.brush.width)

    def top_of(self, bricks: float) -> int:
        """The top row of a pile this high."""
        return self.ground - int(bricks * self.pitch)

    def spot_at(self, left: int, top: int) -> Spot:
        x = (left - self.margin) // self.brush.width
        return x, int((self.ground - 0.75 - top) // self.pitch)

    def empty(self) -> Canvas:
        return _backdrop(self).copy()

    def at_rest(self, position: Position) -> Canvas:
        canvas = self.empty()
        for x, (column, beside) in enumerate(pairwise((*position.columns, ""))):
            self.pile(canvas, position.layout.letters, column, beside, x)
            self.person(canvas, position.people[x], x, len(column))
        return canvas

    def pile(
        self,
        canvas: Canvas,
        letters: str,
        bricks: str,
        beside: str,
        x: float,
        y: int = 0,
        drop: float = 0,
    ) -> None:
        """Bricks that stood from height `y` up, and have since dropped so far."""
        if bricks:
            base = y % 2 if self.pitch % 1 else None
            sprite = _pile(bricks, beside, letters, self.brush, base)
            bottom = self.top_of(y) + int(drop * self.pitch)
            canvas.blit(self.left_of(x), bottom - sprite.height, sprite)

    def light(self, canvas: Canvas, position: Position, spots: Iterable[Spot], how: Light) -> None:
        columns = (*position.columns, "")
        for x, y in spots:
            color = position.layout.letters.index(columns[x][y])
            sprite = art.brick(color, Joins.at(columns[x], columns[x + 1], y), how, self.brush)
            canvas.blit(self.left_of(x), self.top_of(y + 1), sprite)
            if self.pitch % 1 and how is Light.LIT:
                self._light_half(canvas, x, y, art.PAINTS[color].hue.glow)

    def person(
        self,
        canvas: Canvas,
        quality: int | None,
        x: float,
        bricks: float,
        pose: int = Pose.WAIT,
        in_front: bool = False,
    ) -> None:
        if quality is None:
            return
        feet = self.top_of(bricks)
        sprite = art.figure(quality, pose, feet, self.brush)
        left = self.left_of(x) + (self.brush.width - sprite.width) // 2
        top = feet - sprite.height
        if in_front and sprite.width > 3:
            _overlay(canvas, left, top, sprite)
        elif in_front or not bricks * self.pitch % 1:
            canvas.blit(left, top, sprite)
        else:  # The top brick ends halfway up the row of their legs, and shows round them.
            for y, row in enumerate(sprite.rows[:-1], top):
                canvas.put(left, y, row)
            for at, (char, style) in enumerate(sprite.rows[-1], left):
                canvas.text(at, feet - 1, char.strip(), style)

    def rope(self, canvas: Canvas, x: int, bricks: int) -> None:
        rope = Canvas(1, self.ground - self.top_of(bricks))
        rope.fill(0, 0, 1, rope.height, Style(palette.BLACK), "|" if self.brush.look.ascii else "┃")
        _overlay(canvas, self.left_of(x) + (self.brush.width - 1) // 2, self.top_of(bricks), rope)

    def _light_half(self, canvas: Canvas, x: int, y: int, glow: Ink) -> None:
        left, row = self.left_of(x), self.top_of(y + 1) + (1 if y % 2 else -1)
        shared = tuple(canvas.rows[row][left : left + self.brush.width])
        canvas.put(left, row, _lit(shared, bool(y % 2), glow))


def _overlay(canvas: Canvas, left: int, top: int, sprite: Canvas) -> None:
    """Draw a sprite so that the bricks behind it show wherever it has the page's colour."""
    for y, row in enumerate(sprite.rows, top):
        for x, (char, style) in enumerate(row, left):
            if style.bg is not palette.PAGE:
                canvas.text(x, y, char, style)
            elif char != " " and 0 <= x < canvas.width and y >= 0:
                canvas.text(x, y, char, style._replace(bg=canvas.rows[y][x][1].bg))


def _halves(upper: Color, lower: Color) -> Cell:
    return cell(" " if upper is lower else "▀", Style(upper, lower))


@lru_cache(maxsize=1024)
def _lit(shared: tuple[Cell, ...], upper: bool, glow: Ink) -> list[Cell]:
    """A row that two bricks share, with one half lit. Someone's legs may be in it too."""
    return [
        _halves(*((glow, style.bg) if upper else (style.fg, glow)))
        if char in "▀ "
        else (char, style)
        for char, style in shared
    ]


@lru_cache(maxsize=1024)
def _pile(bricks: str, beside: str, letters: str, brush: Brush, base: int | None) -> Canvas:
    """A column as one sprite. If bricks share rows, `base` is 1 when the lowest is an upper one."""
    colors = [*map(letters.index, bricks)]
    fills = [*(art.PAINTS[color].hue.solid for color in colors), palette.PAGE]
    pile = Canvas(brush.width, 0)
    for y in range(len(bricks) - 1, -2, -1):
        if base is not None and (y + base) % 2 == 0:
            pile.rows.append([_halves(fills[y + 1], fills[y])] * brush.width)
        if y >= 0:
            pile.rows += art.brick(colors[y], Joins.at(bricks, beside, y), Light.PLAIN, brush).rows
    pile.height = len(pile.rows)
    return pile


@lru_cache(maxsize=32)
def _backdrop(painter: Painter) -> Canvas:
    """Stars, the ground, and rulers that show the heights people dare climb down from."""
    canvas = Canvas(painter.width, painter.height)
    look = painter.brush.look
    if look.colors:
        dice = Dice("stars")
        for _ in range(painter.width * painter.ground // 60):
            x, y = dice.below(painter.width), dice.below(painter.ground * 2 // 3)
            canvas.text(x, y, "." if look.ascii else "·", Style(palette.FAINT))
    canvas.fill(
        0, painter.ground, painter.width, 1, Style(palette.FAINT), "=" if look.ascii else "▀"
    )
    for bricks in range(1, min(painter.rows, MAX_QUALITY) + 1) if painter.margin else ():
        y = painter.top_of(bricks) + (painter.brush.height - 1) // 2
        canvas.text(0, y, f"{bricks} ", Style(palette.MUTED))
        canvas.text(painter.width - RULER, y, f" {bricks}", Style(palette.MUTED))
    return canvas
