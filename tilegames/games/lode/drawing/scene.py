"""Draws the board with its effects, the banner between lives, and the small map for menus."""

from collections.abc import Sequence
from typing import Any

from tilegames.api import (
    Canvas,
    Ink,
    Look,
    Style,
    View,
    clock,
    count,
    half_blocks,
    palette,
    shorten,
    width,
)
from tilegames.games.lode.campaign import Campaign
from tilegames.games.lode.cells import Cell, cell_at, place_of
from tilegames.games.lode.commands import AnyLife, Fate
from tilegames.games.lode.drawing import inks
from tilegames.games.lode.drawing.catwalk import CatwalkPainter
from tilegames.games.lode.drawing.figures import burst
from tilegames.games.lode.drawing.inks import Scheme
from tilegames.games.lode.drawing.mine import MinePainter
from tilegames.games.lode.drawing.painter import Painter, Size
from tilegames.games.lode.drawing.pixels import Mark, label, stamp
from tilegames.games.lode.mines.state import Mine

POINTS_TICKS = 3
BURST_SECONDS = 0.7
GROWING_SECONDS = 0.6


def painter_for(life: AnyLife) -> type[Painter[Any]]:
    return MinePainter if isinstance(life, Mine) else CatwalkPainter


class Scene:
    """One viewer's picture of the game. It caches the layers, and starts the animations."""

    def __init__(self, view: View[Campaign], state: Campaign, scheme: Scheme, room: Size) -> None:
        """The view supplies the look, the animations and the cache of layers."""
        self._view = view
        self._state, self._before = state, state.life
        self._ghosts: Sequence[AnyLife] = ()
        self._ghosts_before: Sequence[AnyLife] = ()
        self._setting: object = None
        self._painter: Painter[Any]
        self._points: tuple[str, Cell, int] | None = None
        """The latest gold gathered: what it scored, where and on which tick."""
        self._marks: tuple[object, list[Mark]] = (None, [])
        self.show(state, scheme, room)

    def show(
        self, state: Campaign, scheme: Scheme, room: Size, ghosts: Sequence[AnyLife] = ()
    ) -> None:
        """Set the state to draw. The runners of `ghosts` are drawn faintly beside the player's."""
        if state.life.clock != self._state.life.clock or len(ghosts) != len(self._ghosts):
            self._ghosts_before = self._ghosts if len(ghosts) == len(self._ghosts) else ghosts
        self._ghosts = ghosts
        setting = (state.board, scheme, self._view.look, room)
        if setting != self._setting:
            self._setting = setting
            self._painter = painter_for(state.life)(state.life, *setting[1:])
        elif state is self._state:
            return
        was, self._state = self._state, state
        self._painter.follow(state.life)
        if state.board is was.board and 0 <= state.life.clock - was.life.clock <= 1:
            self._note_changes(was, state)
        else:
            self._view.stop_all_animations()
            self._before, self._points = state.life, None
            if state.life.fate and not was.life.fate:
                self._view.animate("burst", BURST_SECONDS)

    def appearance(self) -> object:
        return self._scenery_key(), self._moving_parts()

    def draw(self) -> Canvas:
        canvas = self._view.layer("goals", self._scenery_key(), self._scenery).copy()
        stamp(canvas, self._moving_parts())
        return canvas

    @property
    def runner_y(self) -> int:
        return self._painter.window.at(self._state.life.runner_cell)[1]

    def _note_changes(self, was: Campaign, state: Campaign) -> None:
        view, painter, life = self._view, self._painter, state.life
        runner = life.runner_cell
        if state.score > was.score and runner in was.life.gold and view.look.animation:
            self._points = (f"+{state.score - was.score}", runner, life.clock)
        if was.life.gold_left and not life.gold_left:
            view.animate("growing", GROWING_SECONDS)
        if not life.fate:
            view.stop("burst")
        elif not was.life.fate:
            view.animate("burst", BURST_SECONDS)
        if life.clock != was.life.clock:
            self._before = was.life
            if painter.glides(life, was.life):
                view.animate("glide", view.options["tick"] / 1000)

    def _scenery_key(self) -> object:
        life, painter = self._state.life, self._painter
        grown = self._view.progress("growing")
        return self._setting, painter.window, life.gold, life.gold_left, grown

    def _scenery(self) -> Canvas:
        view, painter, life = self._view, self._painter, self._state.life
        key = (self._setting, painter.window)
        canvas = view.layer("terrain", key, lambda: painter.terrain(life)).copy()
        if not life.gold_left:
            grown = view.progress("growing")
            painter.way_out(canvas, life, 1 if grown is None else grown)
        painter.scatter_gold(canvas, life)
        return canvas

    def _moving_parts(self) -> list[Mark]:
        """The marks for all that moves, cached because both `appearance` and `draw` need them."""
        view, painter, life = self._view, self._painter, self._state.life
        glide, bursting = view.progress("glide"), view.progress("burst")
        key = (id(life), life, painter, glide, bursting, self._ghosts)
        if key == self._marks[0]:
            return self._marks[1]
        glide = 1 if glide is None else glide
        ghosts = zip(self._ghosts, self._ghosts_before, strict=True)
        marks = [painter.ghost(ghost, before, glide) for ghost, before in ghosts if not ghost.fate]
        if not life.clock and view.player.seats:
            robots = [cell_at(*place) for place in self._state.rules.report(life)["robots"]]
            marks.append(painter.name_tag(life, robots))
        marks += painter.marks(life, self._before, glide)
        if self._points and not life.fate and life.clock - self._points[2] < POINTS_TICKS:
            text, cell, _ = self._points
            x, y = painter.window.middle(cell)
            marks.append(label(text, inks.SPARK, x - len(text), y - painter.window.tall - 4))
        if bursting is not None:
            x, y = painter.window.middle(life.runner_cell)
            ink, char = (inks.GOLD, "*") if life.fate is Fate.WON else (inks.RED, "x")
            marks += burst(painter.figures, ink, char, x, y, bursting)
        self._marks = (key, marks)
        return marks


_HEADLINES = {
    Fate.WON: "Board cleared!",
    Fate.CAUGHT: "Caught!",
    Fate.FELL: "You fell!",
    Fate.BURIED: "Buried!",
    Fate.GAVE_UP: "You gave up",
}


def time_taken(state: Campaign) -> str:
    """The real time that the current attempt has taken, formatted as a clock."""
    return clock(state.life.clock, state.setup.options["tick"] / 1000)


def paint_banner(
    canvas: Canvas, state: Campaign, fate: Fate, runner_y: int, counts_lives: bool
) -> None:
    """Draw a box that says how the attempt ended, away from the runner so he stays visible."""
    if fate is Fate.WON:
        upcoming = state.setup.boards[state.level + 1].title
        detail = time_taken(state) + (f"   Next: {upcoming}" if upcoming else "")
    elif counts_lives:
        detail = f"{count(state.lives_left, 'life', 'lives')} left"
    else:
        detail = "Try again"
    detail = shorten(detail, canvas.width - 6)
    ink = palette.GOOD if fate is Fate.WON else palette.BAD
    across = max(width(detail), 18) + 6
    banner = Canvas(across, 4, Style(bg=palette.PANEL))
    banner.box(0, 0, across, 4, Style(ink, palette.PANEL))
    banner.centre(1, _HEADLINES[fate], Style(ink, palette.PANEL, bold=True))
    banner.centre(2, detail, Style(palette.TEXT, palette.PANEL))
    y = canvas.height // 2 - 2
    if y - 3 <= runner_y <= y + 5:
        y = runner_y - 6 if runner_y >= canvas.height // 2 else runner_y + 4
    canvas.blit((canvas.width - across) // 2, max(0, min(y, canvas.height - 4)), banner)


_BY_IMPORTANCE = "^*|-@=v_"


def miniature(life: AnyLife, scheme: Scheme, look: Look, width: int, height: int) -> Canvas | None:
    """A reduced map of a board that does not fit this size, or None if it fits."""
    painter = painter_for(life)(life, scheme, look, (width, height))
    columns, rows = painter.columns, painter.rows
    if len(columns) <= width and len(rows) <= height:
        return None
    across = -(-len(columns) // max(1, width))
    down = -(-len(rows) // max(1, height * (2 if painter.pixels else 1)))
    tiles = [list(row.ljust(columns.stop)) for row in [*life.rows(), *[""] * len(rows)]]
    row, col = place_of(life.runner_cell)
    tiles[row][col] = "^"
    chars = [
        [
            _most_important({char for row in tiles[y : y + down] for char in row[x : x + across]})
            for x in columns[::across]
        ]
        for y in rows[::down]
    ]
    colours = _colours(scheme)
    if painter.pixels:
        chars += [[" "] * len(chars[0])] * (len(chars) % 2)
        return half_blocks([[colours[char] for char in line] for line in chars])
    canvas = Canvas(len(chars[0]), len(chars))
    for y, line in enumerate(chars):
        for x, char in enumerate(line):
            canvas.text(x, y, "=" if char == "v" else char, Style(colours[char]))
    return canvas


def _most_important(chars: set[str]) -> str:
    return next((char for char in _BY_IMPORTANCE if char in chars), " ")


def _colours(scheme: Scheme) -> dict[str, Ink]:
    plain = {"^": inks.WHITE, "*": inks.GOLD, "-": inks.RIM, "@": inks.STONE}
    return plain | dict.fromkeys("=v_", scheme.lit) | {"|": scheme.ladder, " ": palette.PAGE}
