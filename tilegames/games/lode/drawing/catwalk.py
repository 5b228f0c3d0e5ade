"""Paints a catwalk board. A catwalk is drawn as a thin floor (a deck) just below its cell."""

import re
from collections.abc import Iterator, Sequence

from tilegames.api import Canvas, Ink, Look, Style, palette
from tilegames.games.lode.catwalk.life import Life, Robot
from tilegames.games.lode.catwalk.rules import HOLE_TICKS, WARNING_TICKS
from tilegames.games.lode.catwalk.terrain import CATWALK, LADDER
from tilegames.games.lode.cells import (
    DOWN,
    LEFT,
    RIGHT,
    STILL,
    UP,
    Cell,
    Step,
    cell_at,
    gap,
    place_of,
    row_of,
)
from tilegames.games.lode.commands import Fate
from tilegames.games.lode.drawing import inks, tiles
from tilegames.games.lode.drawing.figures import gait, spray
from tilegames.games.lode.drawing.inks import Scheme
from tilegames.games.lode.drawing.painter import Painter, Size
from tilegames.games.lode.drawing.pixels import Mark, label, stamp

LARGE_ROOM = (110, 28)
"""The smallest canvas on which tiles are drawn larger than one cell, if the board then fits."""
MENDING_TICKS = 8
"""For this many ticks before it closes, a hole is drawn as closing."""

_FLOORS = re.compile(r"\|?[_*]+(?:\|[_*]+)*\|?")
"""Matches a floor and any ladders in it. A gap at a ladder would look like a hole."""


class CatwalkPainter(Painter[Life]):
    """Paints a catwalk board and the figures on it."""

    def __init__(self, life: Life, scheme: Scheme, look: Look, room: Size) -> None:
        super().__init__(life, scheme, look, room)
        self._backdrop = tiles.town(*room, self.window.tall) if self.has_scenery else Canvas(*room)
        decks = life.stage.terrain.catwalks if self.window.tall == 1 else ()
        self._under_decks = {at + 2 * DOWN for at in decks}
        """The cells under a floor.

        A figure is drawn shorter there, so that it does not hide the floor.
        """

    def extent(self, life: Life) -> tuple[range, range]:
        terrain = life.stage.terrain
        rows, cols = zip(*map(place_of, (terrain.start, *terrain.gates)), strict=True)
        left = min(len(row) - len(row.lstrip()) for row in terrain.rows if row)
        top = min(row_of(min(terrain.summit)), *rows, rows[0] if terrain.gates else 1)
        return (
            range(min(left, *cols), max(*map(len, terrain.rows), max(cols) + 1)),
            range(top, max(len(terrain.rows), max(rows) + 1)),
        )

    def tile_sizes(self) -> Sequence[Size]:
        """The tile sizes to try. A large one must leave a spare row to draw the lowest floor."""
        larger = [(4, 3), (3, 3), (3, 2), (2, 2)] if self.pixels else [(2, 2)]
        roomy = self.room[0] >= LARGE_ROOM[0] and self.room[1] >= LARGE_ROOM[1]
        spare = [size for size in larger if roomy and size[1] * len(self.rows) < self.room[1]]
        return [*spare, (1, 1)]

    def glides(self, life: Life, before: Life) -> bool:
        moved = life.runner != before.runner or life.robots != before.robots
        return (moved or life.holes != before.holes) and self.pixels and self.window.tall > 1

    def terrain(self, life: Life) -> Canvas:
        canvas, terrain = self._backdrop.copy(), life.stage.terrain
        self.clear_paths(canvas, terrain.footing)
        visible = list(self.window.visible(terrain.rows, self.room))
        for row, left, text in visible:
            for run in _FLOORS.finditer(text):
                for cell in range(cell_at(row, left + run.start()), cell_at(row, left + run.end())):
                    self._deck(canvas, life, cell, self.scheme.lit)
        # At the smallest size, ladders have the runner's colour, so a climb sends fewer bytes.
        ink = inks.WHITE if self.pixels and self.window.tall == 1 else self.scheme.ladder
        for row, left, text in visible:
            for col, char in enumerate(text, left):
                if char == LADDER:
                    self._ladder(canvas, cell_at(row, col), ink)
        return canvas

    def way_out(self, canvas: Canvas, life: Life, grown: float) -> None:
        terrain = life.stage.terrain
        for cell in terrain.summit if life.stage.arcade else ():
            if not self.pixels:
                sign = LADDER if cell in terrain.ladders else CATWALK
                canvas.fill(*self.window.at(cell), *self.window[2:], inks.GOAL, sign)
            elif cell in terrain.ladders:
                self._ladder(canvas, cell, inks.WAY_OUT)
            else:
                self._deck(canvas, life, cell, inks.WAY_OUT)

    def marks(self, life: Life, before: Life, glide: float) -> Iterator[Mark]:
        for cell, mends in life.holes:
            yield from self._hole(life, cell, mends - life.clock, glide)
        for cell, due in life.arrivals:
            if due - life.clock <= WARNING_TICKS:
                yield from self._arrival(cell)
        earlier = before.robots if len(before.robots) == len(life.robots) else life.robots
        for robot, was in zip(life.robots, earlier, strict=True):
            yield self._robot(life, robot, was.cell, glide)
        if life.fate is not Fate.FELL:
            yield self._runner(life, before.runner, glide)

    def ghost(self, life: Life, before: Life, glide: float) -> Mark:
        facing = life.heading if life.heading in (LEFT, RIGHT) else RIGHT
        pose = _pose(life, life.runner, life.heading)
        return self._person("ghost", pose, facing, life.runner, before.runner, glide)

    def _deck_of(self, life: Life, cell: Cell) -> tuple[int, int, str]:
        """The position and character of a cell's floor: below the cell, if there is room."""
        x, y = self.window.at(cell + DOWN)
        if self.window.tall > 1 and not self.pixels:
            return x, y, "="
        if not self.pixels:
            return x, y - 1, CATWALK
        crowded = self.window.tall == 1 and cell + DOWN in life.stage.terrain.footing
        if crowded or y >= self.room[1] or cell + DOWN in life.stage.terrain.ladders:
            return x, y - 1, "▁"
        return x, y, "▀" if self.window.tall == 1 else "╳"

    def _deck(self, canvas: Canvas, life: Life, cell: Cell, ink: Ink) -> None:
        x, y, char = self._deck_of(life, cell)
        if char == "╳":
            girder = ("╲╱" * self.window.wide)[x % 2 :][: self.window.wide]
            canvas.text(x, y, girder, Style(self.scheme.mortar, ink))
        else:
            style = Style(ink, bold=not self.pixels)
            stamp(canvas, [label(char * self.window.wide, style, 2 * x, 2 * y)])

    def _ladder(self, canvas: Canvas, cell: Cell, ink: Ink) -> None:
        (x, y), (_, _, wide, tall) = self.window.at(cell), self.window
        if not self.pixels:
            canvas.blit(x, y, tiles.lettered_ladder(ink, wide, tall))
        elif wide > 1:
            rungs = tiles.ladder_row(wide)
            stamp(canvas, [label(rungs, Style(ink), 2 * x, 2 * (y + row)) for row in range(tall)])
        elif 0 <= y < canvas.height:  # A one-cell ladder's rails go in the cells beside it.
            stamp(canvas, [label("─", Style(ink), 2 * x, 2 * y)])
            for side, rail, bracket in ((x - 1, "▕", "▜"), (x + 1, "▏", "▛")):
                char, style = canvas.rows[y][min(max(side, 0), canvas.width - 1)]
                if char == "▀":
                    canvas.text(side, y, bracket, style)
                elif char not in "▁─▜▛":
                    stamp(canvas, [label(rail, Style(ink), 2 * side, 2 * y)])

    def _hole(self, life: Life, cell: Cell, left: int, glide: float) -> Iterator[Mark]:
        x, y, _ = self._deck_of(life, cell)
        burning = left == HOLE_TICKS and self.look.animation
        stages = "▒░▒" if self.pixels else "%.:"
        if left > MENDING_TICKS:
            char = stages[0] if burning else " "
        else:
            char = stages[1 + (left <= MENDING_TICKS // 2)]
        if 0 <= y < self.room[1] and 0 <= x < self.room[0]:
            behind = self._backdrop.rows[y][x][1].bg
            style = inks.SPARK._replace(bg=inks.CAVE if behind is palette.PAGE else behind)
            yield label(char * self.window.wide, style, 2 * x, 2 * y)
        if burning and glide < 1:
            yield from spray(self.figures, inks.GOLD, 2 * x + self.window.wide, 2 * y, glide)

    def _arrival(self, cell: Cell) -> Iterator[Mark]:
        yield self._person("arrival", "stand", RIGHT, cell, cell, 1)
        if self.pixels:
            x, y = self.window.middle(cell)
            yield label("!", inks.ALERT, x - 1, y - 1)

    def _runner(self, life: Life, came_from: Cell, glide: float) -> Mark:
        cell, facing = life.runner, life.heading if life.heading in (LEFT, RIGHT) else RIGHT
        if life.fate:
            who = "runner" if life.fate is Fate.WON else "victim"
            return self._person(who, "fall", facing, cell, cell, 1)
        if life.holes and life.holes[-1].mends - life.clock == HOLE_TICKS:
            return self._person("runner", "dig", life.holes[-1].cell - cell, cell, cell, 1)
        pose = _pose(life, cell, life.heading if glide == 1 else cell - came_from)
        return self._person("runner", pose, facing, cell, came_from, glide)

    def _robot(self, life: Life, robot: Robot, came_from: Cell, glide: float) -> Mark:
        if robot.stuck_until:
            art, x, y = self._person("captive", "fall", robot.facing, robot.cell, robot.cell, 1)
            sunk = self.window.tall + 1 if self.pixels else 2 * self.window.tall - 2
            shake = life.clock % 2 if self.pixels else 0
            return art, x + shake, y + sunk
        climbing = robot.cell in life.stage.terrain.ladders
        pose = _pose(life, robot.cell, UP if climbing else robot.facing)
        return self._person("robot", pose, robot.facing, robot.cell, came_from, glide)

    def _person(
        self, who: str, pose: str, facing: Step, cell: Cell, came_from: Cell, glide: float
    ) -> Mark:
        x, y = self.window.pixel(cell)
        if glide < 1 and gap(cell, came_from) == 1:
            from_x, from_y = self.window.pixel(came_from)
            x, y = x + int((from_x - x) * (1 - glide)), y + int((from_y - y) * (1 - glide))
        tall = self.window.tall
        # At the smallest size, pick the pose by cell. By pixel, every step would get the same pose.
        pose, facing = gait(pose, facing, x, y // 2 if tall == 1 else y, tall)
        return self.figures.person(who, pose, facing, x, y, ducks=cell in self._under_decks)


def _pose(life: Life, cell: Cell, way: Step) -> str:
    terrain = life.stage.terrain
    if not life.holds(cell):
        return "fall"
    by_a_floor = cell + LEFT in terrain.catwalks or cell + RIGHT in terrain.catwalks
    if cell in terrain.ladders and (way in (UP, DOWN) or not by_a_floor):
        return "climb"
    return "fall" if way == DOWN else "stand" if way == STILL else "run"
