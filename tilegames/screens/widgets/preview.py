"""A small live picture of a game, for the menus."""

from typing import Any, NamedTuple

from tilegames.engine.core import Setup
from tilegames.engine.errors import InputError
from tilegames.engine.match import Match
from tilegames.engine.options import Options
from tilegames.games import catalog
from tilegames.play.table import Table
from tilegames.screens.screen import Ui
from tilegames.screens.services.starter import Starter
from tilegames.screens.widgets.chrome import wrap
from tilegames.ui.canvas import Canvas
from tilegames.ui.palette import BAD, Style
from tilegames.ui.view import View

_TICKS_BEFORE_RESTING = 100
"""A menu that is left alone falls still, and then sends nothing."""
_TICKS_TO_ADMIRE = 8


class Subject(NamedTuple):
    game: str
    options: Options | None
    """With none, the game is shown at its best."""
    seed: str
    live: bool = False


class Preview:
    def __init__(self, ui: Ui, starter: Starter, subject: Subject) -> None:
        self.subject = subject
        self.prepared = False
        self._ui, self._starter, self._live = ui, starter, subject.live
        self._view: View[Any] | None = None
        self._room: tuple[object, ...] = ()
        self._error = ""
        self._ticks_left = _TICKS_BEFORE_RESTING if self._live else 0
        self._admired = 0

    @property
    def running(self) -> bool:
        return bool(self._view and self._ticks_left and self._ui.prefs.look.animation)

    @property
    def animating(self) -> bool:
        return bool(self._view and self._view.animating)

    def prepare(self) -> None:
        self.prepared = True
        name, options, seed, _ = self.subject
        game = catalog.find(name)

        def show(setup: Setup) -> None:
            table = Table(Match(game, setup), game.preview(setup) if self._live else None)
            self._table = table
            self._view, self._room, self._admired = game.view(table.join(())), (), 0

        try:
            chosen = game.preview_options() if options is None else options
            self._starter.deal(game, chosen, seed, show, self._fail)
        except Exception as bug:
            self._fail(bug)

    def rouse(self) -> None:
        self._ticks_left = _TICKS_BEFORE_RESTING if self._live else 0

    def tick(self) -> None:
        if not self._view:
            return
        table = self._table
        self._ticks_left = max(0, self._ticks_left - 1)
        self._admired += table.match.finished
        try:
            table.tick()
        except Exception as bug:
            self._fail(bug)
        if self._admired > _TICKS_TO_ADMIRE:
            self.prepare()

    def paint(self, canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
        window = Canvas(width, height)
        try:
            if self._view:
                board = self._draw(self._view, width, height)
                window.blit((width - board.width) // 2, (height - board.height) // 2, board)
        except Exception as bug:
            self._fail(bug)
        lines = wrap(self._error, width - 4)
        for row, line in enumerate(lines, (height - len(lines)) // 2):
            window.centre(row, line, Style(BAD))
        canvas.blit(x, y, window)

    def _draw(self, view: View[Any], width: int, height: int) -> Canvas:
        view.look = self._ui.prefs.look
        view.sync(self._ui.clock())
        if small := None if self._live else view.draw_small(width, height):
            return small
        if self._room != (width, height, view.look):
            self._room = (width, height, view.look)
            view.fit(width, height)
        return view.draw()

    def _fail(self, error: Exception) -> None:
        """A faulty plug-in must not take the menu down with it."""
        self._view = None
        self._error = str(error) if isinstance(error, InputError) else f"No preview: {error!r}"
