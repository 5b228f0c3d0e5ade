"""Paints a board of the 1983 rules."""

import re
from collections.abc import Iterator, Sequence

from tilegames.api import Canvas, Dice, Ink, Style, palette
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, STILL, UP, Cell, cell_at, row_of
from tilegames.games.lode.commands import Fate
from tilegames.games.lode.drawing import inks, tiles
from tilegames.games.lode.drawing.figures import gait, spray
from tilegames.games.lode.drawing.painter import Painter, Size
from tilegames.games.lode.drawing.pixels import Mark, label, stamp
from tilegames.games.lode.mines.level import BAR, BRICK, LADDER, SOLID, TRAPDOOR
from tilegames.games.lode.mines.robots import SHAKING_FRAMES
from tilegames.games.lode.mines.rules import CLOSING_FRAMES, DIG_FRAMES
from tilegames.games.lode.mines.state import TILE_HEIGHT, TILE_WIDTH, Body, Mine, Robot

_WALLS = re.compile(f"[{BRICK}{SOLID}{TRAPDOOR}]+")
_GLINT_EVERY, _GLINT = 24, "··✦✦✦··"
"""The frames between two glints of gold, and the character shown on each frame of a glint."""


class MinePainter(Painter[Mine]):
    """Paints a board of the 1983 rules and the figures on it."""

    def extent(self, life: Mine) -> tuple[range, range]:
        return range(life.terrain.width), range(life.terrain.height)

    def tile_sizes(self) -> Sequence[Size]:
        return ((6, 3), (4, 2), (2, 1), (1, 1), (2, 1))

    def terrain(self, life: Mine) -> Canvas:
        canvas = self._backdrop(life)
        for row, left, text in self.window.visible(life.level.terrain.rows, self.room):
            for col, char in enumerate(text, left):
                if tile := self._tile(life, char, row, col):
                    canvas.blit(*self.window.at(cell_at(row, col)), tile)
        return canvas

    def way_out(self, canvas: Canvas, life: Mine, grown: float) -> None:
        hidden = life.level.terrain.hidden
        rows = sorted(set(map(row_of, hidden)), reverse=True)
        risen = set(rows[: round(grown * len(rows))])
        for cell in hidden:
            if row_of(cell) in risen:
                canvas.blit(*self.window.at(cell), self._ladder(inks.WAY_OUT))
        arrow = ("▲" if self.pixels else LADDER) * min(2, self.window.wide)
        style = Style(inks.WAY_OUT, bold=True) if self.pixels else inks.GOAL
        top = range(cell_at(0, 0), cell_at(0, life.terrain.width)) if grown == 1 else ()
        for cell in top:
            if cell + DOWN in life.terrain.ladders and cell not in life.terrain.walls:
                x, y = self.window.middle(cell)
                stamp(canvas, [label(arrow, style, x - len(arrow), y - self.window.tall)])

    def marks(self, life: Mine, before: Mine, glide: float) -> Iterator[Mark]:
        """Draw everything that moves.

        `glide` is unused, as a `Mine` has positions between tiles.
        """
        for cell, closes in life.holes.items():
            left = closes - life.frame + 1
            yield self._hole(cell, min(1, left / (CLOSING_FRAMES + 1)), closing=True)
        for dig in filter(None, (life.dig, *life.air_digs)):
            dug = (life.frame - dig.began) / (DIG_FRAMES + 1)
            if dig.cell not in life.holes:
                yield self._hole(dig.cell, dug, closing=False)
            if self.look.animation:
                x, y = self.window.pixel(dig.cell)
                yield from spray(self.figures, self.scheme.fresh, x + self.window.wide, y, dug)
        if life.gold and self.has_scenery and self.look.animation and self.window.tall > 1:
            yield from self._glint(life)
        for number, robot in enumerate(life.robots):
            yield self._robot(life, robot, ("robot", "twin")[number % 2])
        yield self._runner(life)

    def ghost(self, life: Mine, before: Mine, glide: float) -> Mark:
        return self._person("ghost", "dig" if life.dig else _pose(life, life.runner), life.runner)

    def _backdrop(self, mine: Mine) -> Canvas:
        """Paint the scenery, and a frame that shows that the board's edges are walls."""
        x, y, wide, tall = self.window
        width, height = wide * len(self.columns), tall * len(self.rows)
        canvas = Canvas(*self.room)
        if not self.pixels:
            canvas.box(x - 1, y - 1, width + 2, height + 2, Style(palette.FAINT))
            return canvas
        if self.has_scenery:
            canvas = tiles.rock(*self.room, y - 1 if y > 3 else -3, self.scheme.lit).copy()
        posts = [("▐", x - 1), ("▌", x + width)]
        marks = [(*post, row) for post in posts for row in range(y - 1, y + height)]
        marks += [(f"▗{'▄' * width}▖", x - 1, y - 2), (f"▝{'▀' * width}▘", x - 1, y + height)]
        stamp(canvas, [label(text, Style(inks.RIM), 2 * col, 2 * row) for text, col, row in marks])
        canvas.fill(x, y - 1, width, height + 1, Style(bg=inks.CAVE))
        if self.has_scenery:
            self._far_wall(canvas, mine)
        return canvas

    def _far_wall(self, canvas: Canvas, mine: Mine) -> None:
        """Paint faint brickwork behind the board, and shadows under its walls."""
        x, y, wide, tall = self.window
        width = min(self.room[0], x + wide * len(self.columns)) - max(x, 0)
        height = min(self.room[1], y + tall * len(self.rows)) - max(y, 0)
        dice, style = Dice("far wall"), Style(inks.FAR_WALL, inks.CAVE)
        for _ in range(width * height // (60 * tall if tall > 1 else 25)):
            across, down = dice.below(width), dice.below(height)
            for row in range(down, min(height, down + dice.between(2, 4))):
                start = max(0, across - dice.between(1, 2 * wide))
                mortar = tiles.course(row, min(width, across + dice.below(2 * wide)), max(2, wide))
                canvas.text(max(x, 0) + start, max(y, 0) + row, mortar[start:], style)
        if tall == 1:
            self.clear_paths(canvas, mine.terrain.footing | mine.terrain.trapdoors, DOWN)
            return
        for row, left, text in self.window.visible(mine.terrain.rows[:-1], self.room):
            for run in _WALLS.finditer(text):
                place = self.window.at(cell_at(row + 1, left + run.start()))
                canvas.text(*place, "▀" * wide * len(run[0]), Style(inks.SHADOW, inks.CAVE))

    def _tile(self, mine: Mine, char: str, row: int, col: int) -> Canvas | None:
        """Draw one tile. A trapdoor looks like brick. Air and hidden ladders give None."""
        scheme, (_, _, wide, tall) = self.scheme, self.window
        if char == LADDER:
            return self._ladder(scheme.ladder)
        lit = not row or mine.terrain.rows[row - 1][col] not in (BRICK, TRAPDOOR, SOLID)
        if char in (BRICK, TRAPDOOR):
            if self.pixels:
                odd = col if wide == 1 else row * tall if tall > 1 else 0
                return tiles.brick(scheme, wide, tall, odd % 2, lit)
            return tiles.filled(BRICK, Style(scheme.mortar, scheme.brick), wide, tall)
        if char == SOLID:
            if self.pixels:
                return tiles.stone(wide, tall, (row + col * wide) % 2, lit)
            return tiles.filled(SOLID, Style(inks.STONE_EDGE, inks.STONE), wide, tall)
        if char == BAR:
            if self.pixels:
                return tiles.filled("─" if tall == 1 else "━", Style(inks.BAR, inks.CAVE), wide, 1)
            return tiles.filled(BAR, Style(inks.BAR), wide, 1)
        return None

    def _ladder(self, ink: Ink) -> Canvas:
        _, _, wide, tall = self.window
        if self.pixels:
            return tiles.ladder(ink, inks.CAVE, wide, tall)
        return tiles.lettered_ladder(ink, wide, tall)

    def _hole(self, cell: Cell, openness: float, closing: bool) -> Mark:
        stage = max(1, int(openness * tiles.STAGES))
        _, _, wide, tall = self.window
        x, y = self.window.pixel(cell)
        if self.pixels:
            return tiles.hole(wide, tall, stage, self.scheme.fresh if closing else None), x, y
        return tiles.lettered_hole(wide, tall, stage, closing), x, y

    def _glint(self, mine: Mine) -> Iterator[Mark]:
        turn, age = divmod(mine.frame, _GLINT_EVERY)
        if turn and age < len(_GLINT):
            x, y = self.window.middle(sorted(mine.gold)[turn * 7 % len(mine.gold)])
            yield label(_GLINT[age], Style(inks.GLEAM), x + 2, y - self.window.tall)

    def _runner(self, mine: Mine) -> Mark:
        if mine.fate:
            who = "runner" if mine.fate is Fate.WON else "victim"
            return self._person(who, "fall", mine.runner)
        return self._person("runner", "dig" if mine.dig else _pose(mine, mine.runner), mine.runner)

    def _robot(self, mine: Mine, robot: Robot, who: str) -> Mark:
        """Draw a robot.

        It is drawn shorter if its head would hide a brick, gold or another robot.
        """
        above, left = robot.cell + UP, robot.wakes - mine.frame
        is_roofed = above in mine.terrain.walls or above in mine.terrain.trapdoors
        is_roofed &= not mine.terrain.is_top(robot.cell)
        ducks = is_roofed or mine.is_occupied(above) or above in mine.gold or self.window.wide == 1
        if robot.respawning:
            return self._person("arrival", "stand", robot, ducks)
        if robot.hole is None or left <= 0:
            who = "carrier" if robot.carry > 0 else who
            return self._person(who, _pose(mine, robot), robot, ducks)
        if left > SHAKING_FRAMES:
            return self._person("captive", "stand", robot, ducks=True)
        art, x, y = self._person("captive", "fall", robot, ducks)
        swing = (-1, 0, 1, 0)[left % 4] if self.look.animation else 0
        return art, x + swing * (1 if self.pixels and self.window.tall == 2 else 2), y

    def _person(self, who: str, pose: str, body: Body, ducks: bool = False) -> Mark:
        _, _, wide, tall = self.window
        x, y = self.window.pixel(body.cell)
        # Figures that are drawn with text characters can move only by whole cells.
        grain = 1 if self.pixels and wide > 1 and (tall > 1 or not isinstance(body, Robot)) else 2
        x += grain * round(2 * wide * body.dx / TILE_WIDTH / grain)
        y += grain * round(2 * tall * body.dy / TILE_HEIGHT / grain)
        return self.figures.person(who, *gait(pose, body.facing, x, y, tall), x, y, ducks)


def _pose(mine: Mine, body: Body) -> str:
    terrain, cell = mine.terrain, body.cell
    if body.falling:
        return "fall"
    if body.moved in (UP, DOWN):
        return "hang" if cell in terrain.bars and not body.dy else "climb"
    if cell in terrain.bars:
        return "hang"
    if cell in terrain.ladders:
        floor = any(cell + DOWN + side in terrain.walls for side in (LEFT, STILL, RIGHT))
        if body.dy or not floor:
            return "climb"
    return "run" if body.moved else "climb" if body.dy else "stand"
