"""Lays a board out on the screen, and paints its bricks and people."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tilegames.api import Canvas, Look, Style, palette
from tilegames.games.vertigo import art
from tilegames.games.vertigo.art import Brush, Joins, Light, Pose
from tilegames.games.vertigo.rules import MAX_QUALITY, Columns, Position, Spot

BRICK_SIZES = ((11, 5), (9, 4), (7, 3), (5, 3), (5, 2), (4, 1), (3, 1), (2, 1))
"""Widths and heights. Most have a middle column, for a symbol or a person."""
RULER = 2
"""The width of the ruler on each side of the board."""
BANNER_WIDTHS = (66, 48)
"""The widths that the goal's text needs on one line and on two. The canvas is widened to fit it."""


class Painter(NamedTuple):
    """Paints a board at one brick size, and knows where it lies on the canvas."""

    brush: Brush
    cols: int
    rows: int
    margin: int
    """The space on each side of the bricks."""
    ground: int
    """The row just under the lowest bricks."""
    height: int

    @classmethod
    @lru_cache(maxsize=64)
    def fitting(
        cls, columns: Columns, room: tuple[int, int], size: str, border: bool, look: Look
    ) -> "Painter":
        """The painter with the largest bricks that fit with people on top, or up to `size` rows."""
        cols, rows = len(columns), max(map(len, columns))
        tallest = BRICK_SIZES[0][1] if size == "auto" else int(size)
        for width, height in BRICK_SIZES:
            brush = Brush(width, height, border, look)
            standing = art.full_height(brush)
            spare = room[1] - rows * height
            # Large bricks must also leave room for the ground, and for the goal above the people.
            least = standing + (3 if height > 2 else 1) if size == "auto" and height > 1 else 1
            across = cols * width + (2 * RULER if width > 3 else 0)
            if height <= tallest and across <= room[0] and spare >= least:
                break
        # If only one row is spare above the people, use it for the goal and leave out the ground.
        floor = 1 if spare > 2 and spare != standing + 1 else 0
        ground = rows * height + max(1, min(spare - floor, standing + 3))
        banner = next((each for each in BANNER_WIDTHS if each <= room[0]), 0)
        wanted = max(cols * width + 2 * RULER, banner)
        margin = max(0, min(wanted, room[0]) - cols * width) // 2
        return cls(brush, cols, rows, margin, ground, ground + floor)

    @property
    def width(self) -> int:
        return self.cols * self.brush.width + 2 * self.margin

    def left_of(self, x: float) -> int:
        return self.margin + round(x * self.brush.width)

    def top_of(self, bricks: float) -> int:
        """The top row of a pile this high."""
        return self.ground - int(bricks * self.brush.height)

    def spot_at(self, left: int, top: int) -> Spot:
        x = (left - self.margin) // self.brush.width
        return x, (self.ground - 1 - top) // self.brush.height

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
        """Paint bricks that stood from height `y` up, and have since fallen by `drop`."""
        if bricks:
            sprite = _pile(bricks, beside, letters, self.brush)
            bottom = self.top_of(y) + int(drop * self.brush.height)
            canvas.blit(self.left_of(x), bottom - sprite.height, sprite)

    def light(self, canvas: Canvas, position: Position, spots: Iterable[Spot], how: Light) -> None:
        columns = (*position.columns, "")
        for x, y in spots:
            color = position.layout.letters.index(columns[x][y])
            sprite = art.brick(color, Joins.at(columns[x], columns[x + 1], y), how, self.brush)
            canvas.blit(self.left_of(x), self.top_of(y + 1), sprite)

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
        else:
            canvas.blit(left, top, sprite)

    def rope(self, canvas: Canvas, x: int, bricks: int) -> None:
        rope = Canvas(1, self.ground - self.top_of(bricks))
        rope.fill(0, 0, 1, rope.height, Style(palette.BLACK), "|" if self.brush.look.ascii else "┃")
        _overlay(canvas, self.left_of(x) + (self.brush.width - 1) // 2, self.top_of(bricks), rope)

    def banner(self, canvas: Canvas, goal: str, rule: str) -> None:
        """Write `goal` and `rule` above the people. If space is short, `goal` is left out."""
        sky = self.top_of(self.rows) - art.full_height(self.brush)
        if sky > 0 and len(rule) <= self.width:
            both = f"{goal} {rule}"
            for y, line in enumerate([both] if len(both) <= self.width else [goal, rule][-sky:]):
                canvas.centre(y, line)


def _overlay(canvas: Canvas, left: int, top: int, sprite: Canvas) -> None:
    """Draw a sprite so that the bricks behind it show wherever it has the page's colour."""
    for y, row in enumerate(sprite.rows, top):
        for x, (char, style) in enumerate(row, left):
            if style.bg is not palette.PAGE:
                canvas.text(x, y, char, style)
            elif char != " " and 0 <= x < canvas.width and y >= 0:
                canvas.text(x, y, char, style._replace(bg=canvas.rows[y][x][1].bg))


@lru_cache(maxsize=1024)
def _pile(bricks: str, beside: str, letters: str, brush: Brush) -> Canvas:
    """A column of bricks as one sprite."""
    pile = Canvas(brush.width, len(bricks) * brush.height)
    for y, letter in enumerate(bricks):
        sprite = art.brick(letters.index(letter), Joins.at(bricks, beside, y), Light.PLAIN, brush)
        pile.blit(0, pile.height - (y + 1) * brush.height, sprite)
    return pile


@lru_cache(maxsize=32)
def _backdrop(painter: Painter) -> Canvas:
    """The ground, and rulers that show the heights from which people climb down."""
    canvas = Canvas(painter.width, painter.height)
    left, right = painter.margin - RULER, painter.width - painter.margin
    ground = "=" if painter.brush.look.ascii else "▀"
    canvas.fill(left, painter.ground, right + RULER - left, 1, Style(palette.FAINT), ground)
    if left >= 0:
        for bricks in range(min(painter.rows, MAX_QUALITY) + 1):
            y = painter.top_of(bricks) + ((painter.brush.height - 1) // 2 if bricks else 0)
            canvas.text(left, y, f"{bricks} ", Style(palette.MUTED))
            canvas.text(right, y, f" {bricks}", Style(palette.MUTED))
    return canvas
