"""Paints a life onto a canvas, through a window that may show only part of the board."""

import re
from typing import NamedTuple

from tilegames.api import Canvas, Dice, Look, Style, palette
from tilegames.games.lode import sprites
from tilegames.games.lode.catwalk.life import Life, Robot
from tilegames.games.lode.catwalk.rules import HOLE_TICKS, WARNING_TICKS
from tilegames.games.lode.catwalk.terrain import CATWALK, LADDER, LODE, ROBOT, RUNNER, Terrain
from tilegames.games.lode.cells import DOWN, Cell, cell_at, place_of
from tilegames.games.lode.fate import Fate
from tilegames.games.lode.sprites import ALERT, FOE, SPARK, STUCK, Scheme

LEDGE, ASCII_LEDGE = "▀", "="
POINTERS = 12
"""Lodes out of sight are pointed to once no more than this many are left."""
MENDING_TICKS = 8
"""A hole shows that it is closing for this long."""
CELLS_PER_STAR = 55

_CATWALKS, _RUNGS = re.compile(r"[_*]+"), re.compile(r"\|+")
_FLOORS = re.compile(r"\|?[_*]+(?:\|[_*]+)*\|?")
"""A floor runs on under a ladder's foot, where a gap would look like a hole."""


class Painter(NamedTuple):
    """One cell for each of the board's, drawn with the board's own characters."""

    x: int
    y: int
    """Where the board's top left corner is on the canvas."""
    scheme: Scheme
    look: Look

    @property
    def scale(self) -> int:
        return 1

    @property
    def is_rich(self) -> bool:
        """Can the terminal show ornament so faintly that no one takes it for terrain?"""
        return self.look.colors >= 256 and not self.look.ascii

    def at(self, cell: Cell) -> tuple[int, int]:
        row, col = place_of(cell)
        return self.x + col * self.scale, self.y + row * self.scale

    def put(self, canvas: Canvas, cell: Cell, *lines: tuple[str, Style]) -> None:
        x, y = self.at(cell)
        for number, (text, style) in enumerate(lines):
            canvas.text(x, y + number, text, style)

    def sky(self, canvas: Canvas) -> None:
        if self.is_rich:
            dice = Dice("sky")
            for _ in range(canvas.width * canvas.height // CELLS_PER_STAR):
                canvas.text(dice.below(canvas.width), dice.below(canvas.height), "·", sprites.STAR)

    def terrain(self, canvas: Canvas, terrain: Terrain) -> None:
        """Ledges go first, because they reach into the row below."""
        top, left = max(0, -self.y // self.scale - 1), max(0, -self.x // self.scale - 1)
        rows = terrain.rows[top : top + canvas.height // self.scale + 2]
        right = left + canvas.width // self.scale + 3
        for runs, paint in (_FLOORS, self.ledge), (_CATWALKS, self.catwalk), (_RUNGS, self.ladder):
            for number, row in enumerate(rows, top):
                for run in runs.finditer(row, left, right):
                    paint(canvas, cell_at(number, run.start()), len(run[0]))

    def goals(self, canvas: Canvas, life: Life) -> None:
        """The lodes, or after the last of them the top row. Arrows point to those out of sight."""
        if life.stage.arcade and not life.lodes:
            for cell in life.stage.terrain.summit:
                self.summit(canvas, cell, cell in life.stage.terrain.ladders)
        for cell in life.lodes:
            x, y = self.at(cell)
            edge = min(max(x, 0), canvas.width - 1), min(max(y, 0), canvas.height - 1)
            if edge == (x, y):
                self.lode(canvas, cell)
            elif len(life.lodes) <= POINTERS:
                arrow = 0 if x < 0 else 1 if x > edge[0] else 2 if y < 0 else 3
                canvas.text(*edge, ("<>'v" if self.look.ascii else "◄►▲▼")[arrow], SPARK)

    def catwalk(self, canvas: Canvas, cell: Cell, length: int) -> None:
        self.put(canvas, cell, (CATWALK * length, self.scheme.catwalk))

    def ledge(self, canvas: Canvas, cell: Cell, length: int) -> None:
        if self.is_rich:
            self.put(canvas, cell + DOWN, (LEDGE * length, self.scheme.ledge))

    def summit(self, canvas: Canvas, cell: Cell, ladder: bool) -> None:
        self.sign(canvas, cell, LADDER if ladder else CATWALK, sprites.GOAL)

    def ladder(self, canvas: Canvas, cell: Cell, length: int) -> None:
        self.put(canvas, cell, (LADDER * length, self.scheme.ladder))

    def lode(self, canvas: Canvas, cell: Cell) -> None:
        self.put(canvas, cell, (LODE, sprites.GOLD))

    def floor(self, canvas: Canvas, cell: Cell, char: str, style: Style) -> None:
        """Draw something in place of a catwalk that is burnt away."""
        self.put(canvas, cell, (char, style))
        self._replace_ledge(canvas, cell + DOWN, " ", palette.PLAIN)

    def sign(self, canvas: Canvas, cell: Cell, char: str, style: Style) -> None:
        self.put(canvas, cell, *[(char * self.scale, style)] * self.scale)

    def robot(self, canvas: Canvas, robot: Robot, stride: int) -> None:
        self.put(canvas, robot.cell, (ROBOT, STUCK if robot.stuck_until else FOE))

    def runner(self, canvas: Canvas, life: Life) -> None:
        on_ladder = life.runner in life.stage.terrain.ladders
        ground = self.scheme.ladder if on_ladder else self.scheme.catwalk
        style = sprites.hero_on(ground.fg) if self.look.colors >= 256 else sprites.HERO
        self.put(canvas, life.runner, (RUNNER, style))

    def holes(self, canvas: Canvas, life: Life) -> None:
        for cell, mends in life.holes:
            left = mends - life.clock
            if left == HOLE_TICKS and self.look.animation:
                self.floor(canvas, cell, "%", SPARK)
            elif left > MENDING_TICKS:
                self.floor(canvas, cell, " ", palette.PLAIN)
            else:
                self.floor(canvas, cell, "." if left > MENDING_TICKS // 2 else ":", SPARK)

    def actors(self, canvas: Canvas, life: Life) -> None:
        for cell, due in life.arrivals:
            if due - life.clock <= WARNING_TICKS:
                self.sign(canvas, cell, "!", ALERT)
        for robot in life.robots:
            self.robot(canvas, robot, life.clock // 2 % 2)
        if life.fate in (None, Fate.WON):
            self.runner(canvas, life)
        elif life.fate is not Fate.FELL:
            self.sign(canvas, life.runner, "X", FOE._replace(standout=True))

    def _replace_ledge(self, canvas: Canvas, cell: Cell, char: str, style: Style) -> None:
        x, y = self.at(cell)
        if 0 <= y < canvas.height:
            for column in range(max(0, x), min(canvas.width, x + self.scale)):
                if canvas.rows[y][column][0] in (LEDGE, ASCII_LEDGE):
                    canvas.text(column, y, char, style)


class LargePainter(Painter):
    """Four cells for each of the board's. A catwalk lies under its cell, to be stood upon."""

    @property
    def scale(self) -> int:
        return 2

    def catwalk(self, canvas: Canvas, cell: Cell, length: int) -> None:
        """Its ledge is all that is seen of it."""

    def ledge(self, canvas: Canvas, cell: Cell, length: int) -> None:
        deck = ASCII_LEDGE if self.look.ascii else LEDGE
        self.put(canvas, cell + DOWN, (deck * 2 * length, self.scheme.catwalk))

    def ladder(self, canvas: Canvas, cell: Cell, length: int) -> None:
        rungs = (("||" if self.look.ascii else "├┤") * length, self.scheme.ladder)
        self.put(canvas, cell, rungs, rungs)

    def lode(self, canvas: Canvas, cell: Cell) -> None:
        x, y = self.at(cell)
        canvas.text(x, y + 1, LODE * 2, sprites.INGOT)

    def floor(self, canvas: Canvas, cell: Cell, char: str, style: Style) -> None:
        self._replace_ledge(canvas, cell + DOWN, char, style)

    def robot(self, canvas: Canvas, robot: Robot, stride: int) -> None:
        if robot.stuck_until:
            x, y = self.at(robot.cell)
            canvas.text(x, y + 1, sprites.FLAILING, ALERT)
            canvas.text(x, y + 2, ROBOT * 2, STUCK)
        else:
            legs = sprites.STRIDES[robot.facing][stride]
            self.put(canvas, robot.cell, (ROBOT * 2, FOE), (legs, ALERT))

    def runner(self, canvas: Canvas, life: Life) -> None:
        legs = sprites.STRIDES[life.heading][life.clock % 2]
        legs = legs if life.holds(life.runner) else sprites.FLAILING
        self.put(canvas, life.runner, (RUNNER * 2, sprites.HERO), (legs, sprites.LEGS))
