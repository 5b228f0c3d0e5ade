"""Test-playing the board under edit. Nothing of it is saved or scored."""

from typing import Any

from tilegames.engine.commands import HINT, REDO, UNDO
from tilegames.engine.core import Status
from tilegames.engine.game import about_in_play
from tilegames.engine.match import Match
from tilegames.play.table import Table
from tilegames.screens.router import To
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.chrome import paint_badge
from tilegames.screens.widgets.dialog import paint_line
from tilegames.screens.widgets.layout import GameScreen
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key, Mouse


class Trial(GameScreen):
    def __init__(self, ui: Ui, match: Match[Any]) -> None:
        self._match, self._table = match, Table(match)
        super().__init__(ui, self._table.join())
        about = about_in_play(match.game, match.setup.options)
        self.about, self._help = about, about._replace(omits=(*about.omits, HINT, "new"))
        self._waiting = match.can.real_time

    @property
    def tick_seconds(self) -> float | None:
        return None if self._waiting or self._match.finished else self._table.frame_seconds

    @property
    def takes_text(self) -> bool:
        return self.layout.view.line is not None

    def tick(self) -> None:
        self._table.pass_frame()

    def update(self) -> None:
        match = self._match
        self.sync()
        if match.finished and not self.animating:
            self.dismiss()
            result = {Status.WON: "Won", Status.LOST: "Lost"}.get(match.status, "Over")
            ending = match.game.ending(match.state, self.layout.player.seats)
            self.notices.say(f"{result} after {match.clock}. {ending}")

    def press(self, key: Key, action: str) -> None:
        self._wake_up()
        player, view = self.layout.player, self.layout.view
        if view.line and key.name in ("enter", "esc"):
            text, view.line = view.line.take(), None
            if text and key.name == "enter":
                view.entered(text)
        elif view.line:
            view.line.press(key)
        elif action in ("pause", "quit"):
            self.dismiss()
        elif action == "help":
            self.router.go(To.HELP, self._help)
        elif action in (UNDO, REDO):
            player.cancel()
            player.play(action)
        elif action not in ("", "new", HINT) and not self._match.finished:
            view.press(action)

    def point(self, mouse: Mouse) -> None:
        if mouse.kind in ("hover", "drag", "click") and not self._match.finished:
            if mouse.kind == "click":
                self._wake_up()
            self.sync()
            self.layout.point(mouse)

    def interrupt(self) -> None:
        self.dismiss()

    def paint(self, canvas: Canvas) -> None:
        view = self.layout.view
        self.layout.paint(canvas, "test play")
        if view.line:
            paint_line(canvas, 0, canvas.height - 2, canvas.width, view.line)
        else:
            self.layout.paint_caption(canvas)
        if self._waiting:
            paint_badge(canvas, "Test play. Any key starts")
        keys = (*view.keys(), (UNDO, "undo"), ("help", "help"), ("=esc", "back to editor"))
        self.paint_keys(canvas, keys)

    def _wake_up(self) -> None:
        self.sync()
        self.layout.player.refusal, self._waiting = "", False
