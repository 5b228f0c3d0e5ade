"""Watching someone else's game. With no seat, a view shows nothing that either side may not see."""

from tilegames.screens.arcade import Arcade
from tilegames.screens.play.screen import Play
from tilegames.screens.services.notices import Notice
from tilegames.screens.widgets.chrome import paint_notice
from tilegames.screens.widgets.layout import GameScreen
from tilegames.server.visitor import Visitor
from tilegames.ui.canvas import Canvas
from tilegames.ui.palette import MUTED


class Watch(GameScreen):
    def __init__(self, arcade: Arcade, visitor: Visitor, play: Play) -> None:
        super().__init__(arcade, play.table.join(()))
        self._visitor = visitor
        self._play = play
        play.table.watchers.add(self._wake)

    @property
    def tick_seconds(self) -> float | None:
        return 0.5  # Moves wake this screen; the tick notices pauses and departures.

    def tick(self) -> None:
        playing = self._visitor.playing
        if playing is self._play:
            return
        self.dismiss()
        if playing:
            self.arcade.push(Watch(self.arcade, self._visitor, playing))
        else:
            self.arcade.say(f"{self._visitor.name} has stopped playing.")

    def paint(self, canvas: Canvas) -> None:
        play, match = self._play, self._play.match
        self.layout.paint(canvas, f"watching {self._visitor.name}", hidden=play.hidden)
        if match.finished:
            news = f"Finished: {match.game.ending(match.state, ())}"
        elif play.table.private and play.arcade.stack[-1:] != [play]:
            news = f"{self._visitor.name} has paused."
        else:
            news = play.table.waiting
        paint_notice(canvas, Notice(news, MUTED))
        self.paint_keys(canvas, [("quit", "stop watching")])

    def close(self) -> None:
        self._play.table.watchers.discard(self._wake)

    def _wake(self) -> None:
        self.arcade.wake()
