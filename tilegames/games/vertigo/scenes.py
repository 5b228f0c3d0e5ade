"""The animations: a blast, freed people leaving, and the celebration of a win."""

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from tilegames.api import Canvas, Dice, Style, palette
from tilegames.games.vertigo import art, rules
from tilegames.games.vertigo.art import Pose
from tilegames.games.vertigo.painter import Painter
from tilegames.games.vertigo.rules import Position, Spot

BLAST_SECONDS = 0.36
CRUMBLED, LANDED = 0.35, 0.75
"""Two fractions of a blast's animation: when bricks start to fall, and when columns close up."""
CHEER_SECONDS = 0.2
CLIMB_SECONDS, WALK_SECONDS = 0.17, 0.13
"""The time to climb down one brick, and to walk past one column."""
SHORTEST_WALK = 6
"""A walk of fewer columns than this takes as long as this many, so that it can be seen."""
STRIDE_SECONDS = 0.12


class Blast(NamedTuple):
    """One blast: the bloc removed, the columns after the fall, and who goes free."""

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

    def paint(self, painter: Painter, progress: float) -> Canvas:
        """Draw one frame: the bloc crumbles, bricks above fall, and the columns slide together."""
        canvas = painter.empty()
        columns, letters = self.before.columns, self.before.layout.letters
        if progress < CRUMBLED:
            stage = int(progress / CRUMBLED * art.SPARK_STAGES)
            for x, y in self.bloc:
                sprite = art.sparks(letters.index(columns[x][y]), stage, painter.brush)
                canvas.blit(painter.left_of(x), painter.top_of(y + 1), sprite)
        dropped = _between(CRUMBLED, LANDED, progress) ** 2
        slid = _between(LANDED, 1, progress)
        runs = [self._runs(x, landed=dropped == 1) for x in range(painter.cols)] + [{}]
        for place, x in enumerate(rules.closing_order(self.fallen)):
            now_x = x + (place - x) * slid
            for gap, (y, bricks) in runs[x].items():
                # Draw no gap between matching neighbours that fall the same distance.
                start, others = runs[x + 1].get(gap, (0, ""))
                beside = (" " * start + others)[y:]
                painter.pile(canvas, letters, bricks, beside, now_x, y, gap * dropped)
            top = len(columns[x]) - (len(columns[x]) - len(self.fallen[x])) * dropped
            if x not in self.leaving:
                painter.person(canvas, self.before.people[x], now_x, top)
            else:
                painter.person(canvas, self.leaving[x], self._exit_of(x, slid), top, Pose.CHEER)
        return canvas

    def escapes(self) -> list["Escape"]:
        cols = len(self.fallen)
        return [
            Escape(quality, round(self._exit_of(x, 1)), len(self.fallen[x]), cols)
            for x, quality in self.leaving.items()
        ]

    def _exit_of(self, x: int, slid: float) -> float:
        """Where a freed person is while the columns slide. One on the ground does not move."""
        return x - (self.fallen[:x].count("") * slid if self.fallen[x] else 0)

    def _runs(self, x: int, landed: bool) -> dict[int, tuple[int, str]]:
        """The parts of column `x` that remain, as (height, bricks), keyed by how far they fall."""
        column = self.before.columns[x]
        if landed or column == self.fallen[x]:
            return {0: (0, self.fallen[x])}
        holes = sorted(y for at, y in self.bloc if at == x)
        ends = pairwise([-1, *holes, len(column)])
        return {gap: (low + 1, column[low + 1 : high]) for gap, (low, high) in enumerate(ends)}


class Escape(NamedTuple):
    """The animation of a freed person, who cheers, climbs down a rope and walks off the screen."""

    quality: int
    x: int
    bricks: int
    cols: int

    @property
    def seconds(self) -> float:
        return self._down_after + max(abs(self._way_out), SHORTEST_WALK) * WALK_SECONDS

    def paint(self, canvas: Canvas, painter: Painter, seconds: float) -> None:
        """Draw the person `seconds` after the blast began. During the blast, `Blast` does so."""
        quality, x, bricks, _ = self
        if seconds < BLAST_SECONDS:
            return
        stride = int(seconds / STRIDE_SECONDS) % 2
        if seconds >= self._down_after:
            walked = _between(self._down_after, self.seconds, seconds) * self._way_out
            painter.person(canvas, quality, x + walked, 0, Pose.WALK + stride, in_front=True)
            return
        above = max(0, painter.top_of(bricks) - art.full_height(painter.brush) - 1)
        canvas.text(
            painter.left_of(x) + (painter.brush.width - 2) // 2,
            above,
            "+1",
            Style(palette.GOOD, bold=True),
        )
        painter.rope(canvas, x, bricks)
        climbed = max(0, seconds - BLAST_SECONDS - CHEER_SECONDS) / CLIMB_SECONDS
        pose = Pose.CLIMB + stride if climbed else Pose.CHEER
        painter.person(canvas, quality, x, bricks - climbed, pose, in_front=True)

    @property
    def _down_after(self) -> float:
        return BLAST_SECONDS + CHEER_SECONDS + self.bricks * CLIMB_SECONDS

    @property
    def _way_out(self) -> int:
        """The columns to walk to leave the screen. It is negative for a walk to the left."""
        return min(-self.x - 2, self.cols - self.x + 1, key=abs)


def crowd(canvas: Canvas, painter: Painter, freed: Collection[int]) -> None:
    for x, quality in enumerate(freed, (painter.cols - len(freed)) // 2):
        painter.person(canvas, quality, x, 0, Pose.CHEER)


def fireworks(canvas: Canvas, painter: Painter, progress: float) -> None:
    dice = Dice("fireworks")
    glyphs = "*+." if painter.brush.look.ascii else "●•·"
    for number, paint in enumerate(art.PAINTS):
        left = dice.between(2, 8) * painter.width / 10
        top = dice.between(2, 5) * painter.ground / 10
        age = (progress - number * 0.07) * 2
        if 0 < age < 1:
            reach = age**0.5 * painter.ground / 4
            for turn in range(24):
                ray = 1j ** (turn / 3) * reach / (1 + turn // 12)
                x, y = round(left + ray.real * 2), round(top + ray.imag + age * age)
                canvas.text(x, y, glyphs[int(age * 3)], Style(paint.hue.text))


def _between(start: float, end: float, progress: float) -> float:
    return min(1, max(0, (progress - start) / (end - start)))
