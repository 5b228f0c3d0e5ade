"""Test-playing the board under edit. Nothing of it is saved or scored."""

from typing import Any

from tilegames.engine.core import Status
from tilegames.engine.game import about_in_play
from tilegames.engine.match import Match
from tilegames.engine.text import clock
from tilegames.play.table import Table
from tilegames.screens.router import To
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.layout import GameScreen
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key


class Trial(GameScreen):
    def __init__(self, ui: Ui, match: Match[Any]) -> None:
        super().__init__(ui, Table(match).join())
        self.about = about_in_play(match.game)
        self._match = match

    @property
    def tick_seconds(self) -> float | None:
        return self._match.game.tick_seconds(self._match.setup.options)

    def tick(self) -> None:
        match = self._match
        self.layout.player.table.tick()
        if match.finished:
            self.dismiss()
            won = match.status is Status.WON
            self.notices.say(f"{'Won' if won else 'Lost'} after {clock(match.tick)}.")

    def press(self, key: Key, action: str) -> None:
        self.sync()
        self.layout.player.refusal = ""
        if action in ("pause", "quit"):
            self.dismiss()
        elif action == "help":
            self.router.go(To.HELP, about_in_play(self._match.game))
        elif action not in ("", "new"):
            self.layout.view.press(action)

    def interrupt(self) -> None:
        self.dismiss()

    def paint(self, canvas: Canvas) -> None:
        self.layout.paint(canvas, "test play")
        self.layout.paint_caption(canvas)
        self.paint_keys(
            canvas, (*self.layout.view.keys(), ("help", "help"), ("=esc", "back to editor"))
        )
