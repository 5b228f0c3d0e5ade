"""Watching someone else's game. With no seat, a view shows nothing that either side may not see."""

from tilegames.play.lobby.people import Person, Playing
from tilegames.screens.router import To
from tilegames.screens.screen import Ui
from tilegames.screens.services.notices import Notice
from tilegames.screens.widgets.chrome import paint_notice
from tilegames.screens.widgets.layout import GameScreen
from tilegames.ui.canvas import Canvas
from tilegames.ui.palette import MUTED


class Watch(GameScreen):
    def __init__(self, ui: Ui, person: Person, playing: Playing) -> None:
        super().__init__(ui, playing.table.join(()))
        self._person, self._playing = person, playing
        playing.table.watchers.add(self.wake)

    @property
    def tick_seconds(self) -> float | None:
        return 0.5  # Moves wake this screen; the tick notices pauses and departures.

    def tick(self) -> None:
        if (playing := self._person.playing) is not self._playing:
            self.dismiss()
            if playing:
                self.router.go(To.WATCH, self._person, playing)
            else:
                self.notices.say(f"{self._person.name} has stopped playing.")

    def paint(self, canvas: Canvas) -> None:
        table, name = self._playing.table, self._person.name
        self.layout.paint(canvas, f"watching {name}", hidden=self._playing.hidden)
        news = f"{name} has paused." if table.private and self._playing.paused else table.waiting
        if table.match.finished:
            news = f"Finished: {table.match.game.ending(table.match.state, ())}"
        paint_notice(canvas, Notice(news, MUTED))
        self.paint_keys(canvas, [("quit", "stop watching")])

    def close(self) -> None:
        self._playing.table.watchers.discard(self.wake)
