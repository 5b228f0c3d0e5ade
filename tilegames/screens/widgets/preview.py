"""A small picture of a game, still or live, for the menus."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from tilegames.engine.errors import InputError, describe
from tilegames.engine.match import Match
from tilegames.engine.parts.real_time import TICK_SECONDS
from tilegames.engine.search import TimedSearch
from tilegames.engine.text import shorten
from tilegames.play.table import Table
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.chrome import wrap
from tilegames.session.jobs import Jobs
from tilegames.storage.worker import Lane
from tilegames.ui.canvas import Canvas
from tilegames.ui.palette import BAD, FAINT, MUTED, Style
from tilegames.ui.view import View
from tilegames.ui.work import SlicedWork

_SETTLING_SECONDS = 0.02
"""The delay before a requested preview is loaded, so that the menu is drawn first."""
_SOLVING_SECONDS = 0.5
_TICKS_BEFORE_RESTING = 100
"""A live preview stops this long after the last key, so that an idle menu sends nothing."""
_TICKS_BEFORE_RESTART = 8
"""How long a live preview shows a finished game."""


class PreviewRequest(NamedTuple):
    """What a preview is to show."""

    identity: object
    """Identifies the preview. `deal` is called again when this value changes."""
    deal: Callable[[], Match[Any]]
    title: str = ""
    live: bool = False
    """If true, the game's preview bots play the match."""
    solved: bool = False
    """If true, show the board solved, provided that the game sets `previews_solution`."""


class BoardPreview:
    """Creates the requested match on a worker thread, and paints its board inside an outline."""

    def __init__(self, ui: Ui, jobs: Jobs, work: SlicedWork) -> None:
        self._ui, self._jobs, self._work = ui, jobs, work
        self._request: PreviewRequest | None = None
        self._asked = True
        self._clear()

    @property
    def tick_seconds(self) -> float | None:
        if not self._asked:
            return _SETTLING_SECONDS
        if not (self._table and self._ticks_left and self._ui.prefs.look.animation):
            return None
        return self._table.frame_seconds if self._draws_frames(self._table) else TICK_SECONDS

    @property
    def animating(self) -> bool:
        return bool(self._view and self._view.animating)

    def show(self, request: PreviewRequest | None) -> None:
        if (request and request.identity) != (self._request and self._request.identity):
            self._clear()
            self._asked = request is None
        self._request = request

    def restart_autoplay(self) -> None:
        self._ticks_left = _TICKS_BEFORE_RESTING if self._request and self._request.live else 0

    def tick(self) -> None:
        table = self._table
        if not self._asked or self._ticks_finished > _TICKS_BEFORE_RESTART:
            self._ask()
        elif table:
            self._guarded(table.pass_frame if self._draws_frames(table) else table.tick)
            if not table.frame:
                self._ticks_left = max(0, self._ticks_left - 1)
                if table.match.finished:
                    self._ticks_finished += 1

    def paint(self, canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
        window = Canvas(width - 2, height - 2)
        self._guarded(lambda: self._draw(window))
        lines = wrap(self._error, window.width - 4)
        for row, line in enumerate(lines, (window.height - len(lines)) // 2):
            window.centre(row, line, Style(BAD))
        paint_framed(canvas, x, y, window, self._request.title if self._request else "")

    def _clear(self) -> None:
        self._work.cancel("preview")
        self._table: Table[Any] | None = None
        self._view: View[Any] | None = None
        self._room: tuple[object, ...] = ()
        self._error = ""
        self._ticks_left = self._ticks_finished = 0

    def _ask(self) -> None:
        request, first = self._request, not self._asked
        self._asked, self._ticks_finished = True, 0
        if not request:
            return

        def is_wanted() -> bool:
            return bool(self._request and self._request.identity == request.identity)

        def dealt(match: Match[Any] | None) -> None:
            if match and is_wanted():
                self._guarded(lambda: self._seat(match, request.live))
                if first:
                    self.restart_autoplay()

        def failed(error: Exception) -> None:
            if is_wanted():
                self._fail(error)

        self._jobs.run(lambda: _deal(request) if is_wanted() else None, dealt, failed, Lane.READING)

    def _seat(self, match: Match[Any], live: bool) -> None:
        self._table = Table(match, match.game.preview(match.setup) if live else None)
        self._view, self._room = match.game.view(self._table.join(())), ()

    def _draws_frames(self, table: Table[Any]) -> bool:
        return self._ui.prefs.look.frame_seconds <= round(table.frame_seconds, 3) < TICK_SECONDS

    def _draw(self, window: Canvas) -> None:
        if not (view := self._view):
            return
        view.look, room = self._ui.prefs.look, (window.width, window.height)
        view.sync(self._ui.clock())
        board = None if self._request and self._request.live else view.draw_for_menu(*room)
        if not board:
            if self._room != (room, view.look):
                self._room = (room, view.look)
                view.fit(*room)
            board = view.draw()
        window.blit((window.width - board.width) // 2, (window.height - board.height) // 2, board)
        if view.sliced_work.busy:
            self._work.start("preview", self._guarded_steps(view))

    def _guarded(self, step: Callable[[], object]) -> None:
        """Run `step`, and show any exception in the preview, so a plug-in cannot crash the menu."""
        try:
            step()
        except Exception as bug:
            self._fail(bug)

    def _guarded_steps(self, view: View[Any]) -> Iterator[bool]:
        try:
            yield from view.sliced_work.steps()
        except Exception as bug:
            self._fail(bug)

    def _fail(self, error: Exception) -> None:
        self._clear()
        self._error = (
            str(error) if isinstance(error, InputError) else f"No preview: {describe(error)}"
        )


def paint_framed(canvas: Canvas, x: int, y: int, window: Canvas, title: str) -> None:
    """Paint a canvas inside an outline whose top left corner is at `x`, `y`."""
    canvas.blit(x + 1, y + 1, window)
    canvas.box(x, y, window.width + 2, window.height + 2, Style(FAINT))
    if title:
        canvas.text(x + 2, y, f" {shorten(title, window.width - 4)} ", Style(MUTED))


def _deal(request: PreviewRequest) -> Match[Any]:
    match = request.deal()
    if request.solved and match.game.previews_solution:
        search = TimedSearch(match.game.solve(match.state, match.tick), _SOLVING_SECONDS)
        for command in search.finish().script:
            match.play(command)
    return match
