"""One viewer's picture of a game: its layers, and the effects that come of what has changed."""

from typing import Any

from tilegames.api import Canvas, View
from tilegames.games.lode.campaign import Campaign
from tilegames.games.lode.cells import Cell
from tilegames.games.lode.commands import Fate
from tilegames.games.lode.drawing import inks
from tilegames.games.lode.drawing.catwalk import CatwalkPainter
from tilegames.games.lode.drawing.effects import burst
from tilegames.games.lode.drawing.inks import Scheme
from tilegames.games.lode.drawing.mine import MinePainter
from tilegames.games.lode.drawing.painter import Painter
from tilegames.games.lode.drawing.pixels import Mark, label, stamp
from tilegames.games.lode.drawing.window import Size
from tilegames.games.lode.mines.state import Mine

POINTS_TICKS = 3
BURST_SECONDS = 0.7
GROWING_SECONDS = 0.6


def painter_for(life: Any) -> type[Painter[Any]]:
    return MinePainter if isinstance(life, Mine) else CatwalkPainter


class Scene:
    def __init__(self, view: View[Campaign], state: Campaign, scheme: Scheme, room: Size) -> None:
        """The view lends its look, its clock for animations and its store of layers."""
        self._view = view
        self._state, self._before = state, state.life
        self._setting: object = None
        self._painter: Painter[Any]
        self._points: tuple[str, Cell, int] | None = None
        """The latest gold gathered: what it scored, where and on which tick."""
        self._marks: tuple[object, list[Mark]] = (None, [])
        self.show(state, scheme, room)

    def show(self, state: Campaign, scheme: Scheme, room: Size) -> None:
        """Make this the state that is drawn."""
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
        return self._painter.window.at(self._painter.runner_cell(self._state.life))[1]

    def _note_changes(self, was: Campaign, state: Campaign) -> None:
        view, painter, life = self._view, self._painter, state.life
        runner = painter.runner_cell(life)
        if state.score > was.score and runner in painter.gold(was.life) and view.look.animation:
            self._points = (f"+{state.score - was.score}", runner, life.clock)
        if painter.gold_left(was.life) and not painter.gold_left(life):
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
        return self._setting, painter.window, painter.gold(life), painter.gold_left(life), grown

    def _scenery(self) -> Canvas:
        view, painter, life = self._view, self._painter, self._state.life
        key = (self._setting, painter.window)
        canvas = view.layer("terrain", key, lambda: painter.terrain(life)).copy()
        if not painter.gold_left(life):
            grown = view.progress("growing")
            painter.way_out(canvas, life, 1 if grown is None else grown)
        painter.scatter_gold(canvas, life)
        return canvas

    def _moving_parts(self) -> list[Mark]:
        """Worked out once a frame, though both `appearance` and `draw` ask."""
        view, painter, life = self._view, self._painter, self._state.life
        glide, bursting = view.progress("glide"), view.progress("burst")
        key = (id(life), life, painter, glide, bursting)
        if key == self._marks[0]:
            return self._marks[1]
        marks = list(painter.marks(life, self._before, 1 if glide is None else glide))
        if self._points and not life.fate and life.clock - self._points[2] < POINTS_TICKS:
            text, cell, _ = self._points
            x, y = painter.window.middle(cell)
            marks.append(label(text, inks.SPARK, x - len(text), y - painter.window.tall - 4))
        if bursting is not None:
            x, y = painter.window.middle(painter.runner_cell(life))
            ink, char = (inks.GOLD, "*") if life.fate is Fate.WON else (inks.RED, "x")
            marks += burst(painter.figures, ink, char, x, y, bursting)
        self._marks = (key, marks)
        return marks
