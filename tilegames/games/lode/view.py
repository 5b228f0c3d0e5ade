"""Lode Runner on the screen: the window on the board, the status strip and the keys."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from tilegames.api import (
    MOVE,
    Board,
    Canvas,
    Seat,
    Stat,
    Style,
    View,
    clock,
    count,
    palette,
    printable,
    shorten,
)
from tilegames.games.lode import sprites
from tilegames.games.lode.campaign import Campaign
from tilegames.games.lode.catwalk.rules import LODE_POINTS
from tilegames.games.lode.catwalk.terrain import LODE
from tilegames.games.lode.cells import DOWN, UP, Cell, place_of, row_of
from tilegames.games.lode.commands import BURNS, DIRECTIONS, GIVE_UP
from tilegames.games.lode.fate import Fate
from tilegames.games.lode.painter import LargePainter, Painter

SMALLEST = (30, 10)
LARGE_ROOM = (110, 28)
"""From this much room on, a board is drawn at twice the size if it then fits."""
POINTS_TICKS = 3
BURST_SECONDS = 0.7

_HEADLINES = {
    Fate.WON: "Board cleared!",
    Fate.CAUGHT: "Caught!",
    Fate.FELL: "You fell!",
    Fate.BURIED: "Buried!",
    Fate.GAVE_UP: "You gave up",
}
_RAYS = ((-2, -1), (0, -1), (2, -1), (-3, 0), (3, 0), (-2, 1), (0, 1), (2, 1))


class LodeView(View[Campaign]):
    wide = True

    def __init__(self, player: Seat[Campaign]) -> None:
        super().__init__(player)
        self._size = SMALLEST
        self._corner = (0, 0)
        self._points: tuple[Cell, int] | None = None
        """Where and when the last lode was gathered."""
        self._board: Board | None = None
        self._meet_board()

    def fit(self, width: int, height: int) -> tuple[int, int]:
        """All the room, since the boards of a campaign differ in size."""
        self._size = (max(width, SMALLEST[0]), max(height, SMALLEST[1]))
        return self._size

    def press(self, action: str) -> None:
        command = "stop" if action == "act" else action
        if command in (*DIRECTIONS, *BURNS, GIVE_UP) and not self.state.life.fate:
            self.player.play(command)

    def changed(self, before: Campaign) -> None:
        was, life = before.life, self.state.life
        self._meet_board()
        if life.runner in was.lodes and life.clock == was.clock + 1 and self.look.animation:
            self._points = (life.runner, life.clock)
        elif self._points and not was.clock <= life.clock < self._points[1] + POINTS_TICKS:
            self._points = None
        if not life.fate:
            self.stop("burst")
        elif not was.fate:
            self.animate("burst", BURST_SECONDS)

    def draw(self) -> Canvas:
        life = self.state.life
        painter = self._painter()
        scene = (self._board, self._size, painter.scale, painter.x, painter.y)
        canvas = self.layer("lodes", (scene, life.lodes), lambda: self._scenery(painter, scene))
        canvas = canvas.copy()
        painter.holes(canvas, life)
        if self._points and not life.fate:
            x, y = painter.at(self._points[0])
            canvas.text(x - 1, y - 1, f"+{LODE_POINTS}", sprites.SPARK)
        painter.actors(canvas, life)
        if (progress := self.progress("burst")) is not None:
            self._burst(canvas, painter, progress)
        if life.fate and not self.state.finished:
            self._banner(canvas, life.fate, painter.at(life.runner)[1])
        return canvas

    def draw_small(self, width: int, height: int) -> Canvas | None:
        if width >= 78:
            return None
        self.fit(2 * width, max(height, 20))
        return _narrowed(self.draw(), width)

    def appearance(self) -> object:
        """The clock is left out while nothing on the screen goes by it."""
        life = self.state.life
        strides = self._size[0] >= LARGE_ROOM[0]
        timed = strides or life.holes or life.arrivals or self._points
        return (life.stage, life.runner, life.robots, life.lodes, life.fate, timed and life.clock)

    def stats(self) -> Sequence[Stat]:
        state, life = self.state, self.state.life
        return _stats(state.score, len(life.lodes), state.lives_left, life.key)

    def caption(self) -> str:
        life = self.state.life
        if life.fate:
            return ""
        if life.trapped:
            return "Trapped! The hole will close over you."
        if not life.lodes:
            return "That is every lode. Now climb to the top!"
        return self._tip

    def subtitle(self) -> str:
        return self._title

    def keys(self) -> Sequence[tuple[str, str]]:
        return (
            (MOVE, "run"),
            ("burn-left burn-right", "burn"),
            ("act", "stop"),
            ("give-up", "give up"),
        )

    def _meet_board(self) -> None:
        """Work out once what is the same all through a board."""
        stage = self.state.life.stage
        if stage.board is self._board:
            return
        self._board = board = stage.board
        numbered = re.fullmatch(r"board(\d{1,4})", board.name)
        name = f"Board {numbered[1]}" if numbered else printable(board.name.rpartition("/")[2])
        self._title = f"{name}: {board.title}" if numbered and board.title else board.title or name
        tip = board.note("arcade tip") if stage.arcade else ""
        self._tip = printable(tip or board.note("tip"))
        number = int(numbered[1]) if numbered else self.state.level
        self._scheme = sprites.SCHEMES[number % len(sprites.SCHEMES)]
        terrain = stage.terrain
        rows, cols = zip(*map(place_of, (terrain.start, *terrain.gates)), strict=True)
        left = min(len(row) - len(row.lstrip()) for row in terrain.rows if row)
        self._columns = range(min(left, *cols), max(*map(len, terrain.rows), max(cols) + 1))
        top = min(row_of(min(terrain.summit)), *rows, rows[0] if terrain.gates else 1)
        self._rows = range(top, max(len(terrain.rows), max(rows) + 1))

    def _painter(self) -> Painter:
        width, height = self._size
        roomy = width >= LARGE_ROOM[0] and height >= LARGE_ROOM[1]
        large = roomy and 2 * len(self._columns) <= width and 2 * len(self._rows) < height
        scale = 2 if large else 1
        row, col = place_of(self.state.life.runner)
        x = _offset(self._corner[0], self._columns, scale, width, col)
        y = _offset(self._corner[1], self._rows, scale, height, row)
        self._corner = (x, y)
        return (LargePainter if large else Painter)(x, y, self._scheme, self.look)

    def _scenery(self, painter: Painter, scene: object) -> Canvas:
        life = self.state.life

        def bare() -> Canvas:
            canvas = Canvas(*self._size)
            painter.sky(canvas)
            painter.terrain(canvas, life.stage.terrain)
            return canvas

        canvas = self.layer("terrain", scene, bare).copy()
        painter.goals(canvas, life)
        return canvas

    def _burst(self, canvas: Canvas, painter: Painter, progress: float) -> None:
        life = self.state.life
        won = life.fate is Fate.WON
        x, y = painter.at(life.runner)
        reach = (1 + int(progress * 4)) * painter.scale
        spark = (LODE if won else "x") if progress < 0.5 else "+" if progress < 0.75 else "."
        for across, down in _RAYS:
            style = sprites.SPARK if won else sprites.ALERT
            canvas.text(x + across * reach, y + down * reach, spark, style)

    def _banner(self, canvas: Canvas, fate: Fate, runner_y: int) -> None:
        """It keeps clear of the runner, so that one can see what happened."""
        state = self.state
        if fate is Fate.WON:
            upcoming = state.setup.boards[state.level + 1].title
            ticks = state.life.clock * state.setup.options["tick"] // 200
            detail = clock(ticks) + (f"   Next: {upcoming}" if upcoming else "")
        else:
            detail = f"{count(state.lives_left, 'life', 'lives')} left"
        detail = shorten(detail, canvas.width - 6)
        ink = palette.GOOD if fate is Fate.WON else palette.BAD
        width = max(len(detail), 18) + 6
        banner = Canvas(width, 4, Style(bg=palette.PANEL))
        banner.box(0, 0, width, 4, Style(ink, palette.PANEL))
        banner.centre(1, _HEADLINES[fate], Style(ink, palette.PANEL, bold=True))
        banner.centre(2, detail, Style(palette.TEXT, palette.PANEL))
        y = canvas.height // 2 - 2
        if y - 1 <= runner_y <= y + 4:
            y = runner_y - 5 if runner_y >= canvas.height // 2 else runner_y + 3
        canvas.blit((canvas.width - width) // 2, y, banner)


@lru_cache(maxsize=512)
def _stats(score: int, lodes: int, lives: int, key: int | None) -> Sequence[Stat]:
    held = {UP: "up", DOWN: "down"}.get(key or 0)
    return (
        Stat("Score", str(score)),
        Stat("Lodes", str(lodes)),
        Stat("Lives", str(lives), palette.BRIGHT if lives > 1 else palette.BAD),
        Stat("Held", (held or "-").ljust(4), palette.GOOD if held else palette.MUTED),
    )


def _narrowed(board: Canvas, width: int) -> Canvas:
    """Halve the columns if need be. Of each two cells the rarer stays, as the more telling."""
    used = [x for x in range(board.width) if any(row[x][0] != " " for row in board.rows)] or [0]
    rows = [row[used[0] : used[-1] + 1] for row in board.rows]
    if len(rows[0]) > width:
        counts = Counter(cell for row in rows for cell in row)
        rows = [
            [min(row[x : x + 2], key=counts.__getitem__) for x in range(0, len(row), 2)]
            for row in rows
        ]
    narrow = Canvas(len(rows[0]), len(rows))
    narrow.rows = rows
    return narrow


def _offset(last: int, extent: range, scale: int, room: int, runner: int) -> int:
    """Where the board's first row or column goes. A board that fits is centred.

    On a larger one the window jumps to centre the runner when he nears its edge, since
    scrolling at every step would send the whole screen each time.
    """
    if len(extent) * scale <= room:
        return (room - len(extent) * scale) // 2 - extent.start * scale
    margin = room // 4
    offset = last if margin <= last + runner < room - margin else room // 2 - runner
    return max(room - extent.stop - 1, min(offset, 1 - extent.start))
