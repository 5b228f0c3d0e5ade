"""Lays a table out on the screen, and paints it at rest or in the midst of a blast."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tilegames.api import Canvas, Dice, Look, Style, palette
from tilegames.games.vertigo import art, rules
from tilegames.games.vertigo.art import Brush, Joins, Light
from tilegames.games.vertigo.rules import MAX_QUALITY, Layout, Position, Spot

BRICK_SIZES = ((11, 5), (9, 4), (7, 3), (5, 3), (5, 2), (3, 2), (3, 1), (2, 1))
"""Odd widths, so that a mark or a person can stand in the middle."""
RULER = 2

CRUMBLED, LANDED = 0.35, 0.75
"""How far into a blast the bricks begin to fall, and the columns to close up."""


class Blast(NamedTuple):
    """What one move did, step by step."""

    before: Position
    bloc: frozenset[Spot]
    fallen: rules.Columns
    leaving: dict[int, int]

    @classmethod
    def at(cls, position: Position, spot: Spot) -> "Blast":
        """What a blast would do. At a lone brick, it has no bloc and frees no one."""
        bloc = rules.bloc_at(position.columns, spot)
        fallen = rules.fall(position.columns, bloc)
        leaving = rules.going_free(fallen, position.people) if bloc else {}
        return cls(position, bloc, fallen, leaving)


class Painter(NamedTuple):
    brush: Brush
    cols: int
    rows: int
    margin: int
    ground: int
    """The row just under the lowest bricks."""
    height: int

    @classmethod
    @lru_cache(maxsize=64)
    def fitting(
        cls, columns: rules.Columns, room: tuple[int, int], size: str, border: bool, look: Look
    ) -> "Painter":
        """Bricks come first. Room that is left goes to people, a floor and the rulers."""
        cols, rows = len(columns), max(map(len, columns))
        tallest = BRICK_SIZES[0][1] if size == "auto" else int(size)
        fitting = (
            (width, height)
            for width, height in BRICK_SIZES
            if height <= tallest and cols * width <= room[0] and rows * height < room[1]
        )
        width, height = next(fitting, BRICK_SIZES[-1])
        spare = max(1, room[1] - rows * height)
        floor = spare > 2
        ground = rows * height + min(spare - floor, art.figure_height(width, height) + 1)
        margin = RULER if cols * width + 2 * RULER <= room[0] else 0
        return cls(Brush(width, height, border, look), cols, rows, margin, ground, ground + floor)

    @property
    def width(self) -> int:
        return self.cols * self.brush.width + 2 * self.margin

    def left_of(self, x: float) -> int:
        return self.margin + round(x * self.brush.width)

    def top_of(self, bricks: float) -> int:
        """The top row of a pile this high."""
        return self.ground - round(bricks * self.brush.height)

    def spot_at(self, left: int, top: int) -> Spot:
        x = (left - self.margin) // self.brush.width
        return x, (self.ground - 1 - top) // self.brush.height

    def at_rest(self, position: Position) -> Canvas:
        canvas = _backdrop(self).copy()
        for x, (column, beside) in enumerate(pairwise((*position.columns, ""))):
            self._pile(canvas, position.layout, column, beside, x, 0)
            self.person(canvas, position.people[x], x, len(column))
        if rules.is_cleared(position):
            self._crowd(canvas, position.freed)
        return canvas

    def light(self, canvas: Canvas, position: Position, spots: Iterable[Spot], how: Light) -> None:
        columns = (*position.columns, "")
        for x, y in spots:
            joins = Joins.at(columns[x], columns[x + 1], y)
            sprite = art.brick(_color(position, x, y), joins, how, self.brush)
            canvas.blit(self.left_of(x), self.top_of(y + 1), sprite)

    def person(
        self, canvas: Canvas, quality: int | None, x: float, bricks: float, cheering: bool = False
    ) -> None:
        if quality is not None:
            feet = self.top_of(bricks)
            sprite = art.person(quality, cheering, min(feet, 3), self.brush)
            canvas.blit(self.left_of(x), feet - sprite.height, sprite)

    def blasting(self, blast: Blast, progress: float) -> Canvas:
        """The bloc crumbles, what was above it falls, and the columns slide together."""
        canvas = _backdrop(self).copy()
        before = blast.before
        if progress < CRUMBLED:
            stage = int(progress / CRUMBLED * art.SPARK_STAGES)
            for x, y in blast.bloc:
                sprite = art.sparks(_color(before, x, y), stage, self.brush)
                canvas.blit(self.left_of(x), self.top_of(y + 1), sprite)
        dropped = _between(CRUMBLED, LANDED, progress) ** 2
        slid = _between(LANDED, 1, progress)
        runs = [_runs(x, blast) for x in range(self.cols)] + [{}]
        for place, x in enumerate(rules.closing_order(blast.fallen)):
            now_x = x + (place - x) * slid
            for gap, (y, bricks) in runs[x].items():
                # Bricks stay joined to those beside them that fall as far.
                start, others = runs[x + 1].get(gap, (0, ""))
                beside = (" " * start + others)[y:]
                self._pile(canvas, before.layout, bricks, beside, now_x, y - gap * dropped)
            top = len(before.columns[x]) - max(runs[x]) * dropped
            if x not in blast.leaving or progress < LANDED:
                self.person(canvas, before.people[x], now_x, top, x in blast.leaving)
        return canvas

    def farewell(self, canvas: Canvas, blast: Blast, progress: float) -> None:
        """Those just freed leap away, under their points."""
        for x, quality in blast.leaving.items():
            bricks = len(blast.fallen[x]) + progress * 3 / self.brush.height
            self.person(canvas, quality, x, bricks, cheering=True)
            above = self.top_of(bricks) - art.figure_height(*self.brush[:2]) - 1
            left = self.left_of(x) + (self.brush.width - 2) // 2
            canvas.text(left, above, "+1", Style(palette.GOOD, bold=True))

    def fireworks(self, canvas: Canvas, progress: float) -> None:
        dice = Dice("fireworks")
        glyphs = "*+." if self.brush.look.ascii else "●•·"
        for number, paint in enumerate(art.PAINTS):
            left, top = dice.between(2, 8) * self.width / 10, dice.between(2, 5) * self.ground / 10
            age = (progress - number * 0.07) * 2
            if 0 < age < 1:
                reach = age**0.5 * self.ground / 4
                for turn in range(24):
                    ray = 1j ** (turn / 3) * reach / (1 + turn // 12)
                    x, y = round(left + ray.real * 2), round(top + ray.imag + age * age)
                    canvas.text(x, y, glyphs[int(age * 3)], Style(paint.hue.text))

    def _crowd(self, canvas: Canvas, freed: Collection[int]) -> None:
        for x, quality in enumerate(freed, (self.cols - len(freed)) // 2):
            self.person(canvas, quality, x, 0, cheering=True)

    def _pile(
        self, canvas: Canvas, layout: Layout, bricks: str, beside: str, x: float, y: float
    ) -> None:
        if bricks:
            sprite = _pile(bricks, beside, layout.letters, self.brush)
            canvas.blit(self.left_of(x), self.top_of(y) - sprite.height, sprite)


def _color(position: Position, x: int, y: int) -> int:
    return position.layout.letters.index(position.columns[x][y])


def _between(start: float, end: float, progress: float) -> float:
    return min(1, max(0, (progress - start) / (end - start)))


def _runs(x: int, blast: Blast) -> dict[int, tuple[int, str]]:
    """The parts of a column that a blast spares, by how far they fall: each height and bricks."""
    column = blast.before.columns[x]
    if column == blast.fallen[x]:
        return {0: (0, column)}
    holes = sorted(y for at, y in blast.bloc if at == x)
    ends = pairwise([-1, *holes, len(column)])
    return {gap: (low + 1, column[low + 1 : high]) for gap, (low, high) in enumerate(ends)}


@lru_cache(maxsize=1024)
def _pile(bricks: str, beside: str, letters: str, brush: Brush) -> Canvas:
    """A column as one sprite, which shares the rows of its bricks."""
    pile = Canvas(brush.width, 0)
    for y in reversed(range(len(bricks))):
        joins = Joins.at(bricks, beside, y)
        pile.rows += art.brick(letters.index(bricks[y]), joins, Light.PLAIN, brush).rows
    pile.height = len(pile.rows)
    return pile


@lru_cache(maxsize=32)
def _backdrop(painter: Painter) -> Canvas:
    """Stars, the floor, and rulers that show the heights people dare climb down from."""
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
