"""Someone's game, painted once for all the spectators whose screens are alike.

Its view has no seat, so it shows nothing that either side may not see.
"""

from collections.abc import Callable
from typing import Any

from tilegames.club.competition import Competition
from tilegames.club.lobby import Lobby
from tilegames.play.table import Table
from tilegames.screens.widgets.chrome import paint_notice
from tilegames.screens.widgets.layout import GameLayout
from tilegames.session.notices import Notice
from tilegames.ui.canvas import Canvas
from tilegames.ui.palette import MUTED
from tilegames.ui.timing import Pace, Timer, Timers
from tilegames.ui.view import Look

Subject = tuple[str, tuple[int, int], Look]
"""Whose game, at what size, and in what look."""

_POLL_SECONDS = 0.5
"""Moves are announced, but pauses and departures are not."""


class Broadcast:
    def __init__(self, subject: Subject, lobby: Lobby, timers: Timers, pace: Pace) -> None:
        self.subject = subject
        self.canvas = Canvas(0, 0)
        self.needs = (0, 0)
        self.is_live = self.has_ended = False
        self.bug: Exception | None = None
        self.spectators: dict[Callable[[], None], None] = {}
        """Each is called when there is a new picture."""
        self._lobby, self._timers, self._pace = lobby, timers, pace
        self._table: Table[Any] | None = None
        self._timer: Timer | None = None
        self._due = self._painted_at = 0.0
        self._update()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._table:
            self._table.watchers.discard(self._moved)

    def _moved(self) -> None:
        """Nothing is painted here, in the player's own time."""
        self._update_by(max(self._timers.time(), self._painted_at + 0.9 * self._pace.frame_gap))

    def _update_by(self, when: float) -> None:
        if self._timer and when < self._due:
            self._timer.cancel()
            self._timer = None
        if not self._timer:
            self._due, self._timer = when, self._timers.call_at(when, self._update)

    def _update(self) -> None:
        before, self._timer, self._painted_at = self.canvas.rows, None, self._timers.time()
        try:
            self._update_by(self._painted_at + self._paint())
        except Exception as bug:
            self.bug = bug
        if self.canvas.rows != before or self.has_ended or self.bug:
            for show in list(self.spectators):
                show()

    def _paint(self) -> float:
        """Returns how soon to paint again."""
        name, size, look = self.subject
        playing = self._lobby.game_of(name)
        if playing and playing.table is not self._table:
            self.close()
            self._table, self._layout = playing.table, GameLayout(playing.table.join(()))
            playing.table.watchers.add(self._moved)
        table = self._table
        self.has_ended = not (playing or (table and isinstance(table.host, Competition)))
        if not table or self.has_ended:
            return _POLL_SECONDS
        match, layout = table.match, self._layout
        paused = bool(playing and playing.paused and table.private)
        secret = self._lobby.secrets.why_hidden(match)
        news = secret or (f"{name} has paused." if paused else table.waiting)
        if match.finished:
            news = f"Finished: {match.game.ending(match.state, ())}"
        is_over = match.finished or (isinstance(table.host, Competition) and table.host.over)
        self.is_live = not (paused or is_over)
        layout.sync(look, self._painted_at)
        if not self._pace.animation:
            layout.view.stop_all_animations()
        self.canvas, self.needs = Canvas(*size), layout.fit(*size)
        work = layout.view.sliced_work
        if work.busy:
            work.step()
        if self.needs[0] <= size[0] and self.needs[1] <= size[1]:
            hidden = bool(secret or (playing and playing.hidden))
            layout.paint(self.canvas, f"watching {name}", hidden=hidden)
            paint_notice(self.canvas, Notice(news, MUTED))
        return look.frame_seconds if layout.view.animating or work.busy else _POLL_SECONDS


class Broadcasts:
    def __init__(self, lobby: Lobby, timers: Timers, pace: Pace) -> None:
        self._services = (lobby, timers, pace)
        self._on_air: dict[Subject, Broadcast] = {}

    def join(self, subject: Subject, show: Callable[[], None]) -> Broadcast:
        if subject not in self._on_air:
            self._on_air[subject] = Broadcast(subject, *self._services)
        self._on_air[subject].spectators[show] = None
        return self._on_air[subject]

    def leave(self, broadcast: Broadcast, show: Callable[[], None]) -> None:
        del broadcast.spectators[show]
        if not broadcast.spectators:
            self._on_air.pop(broadcast.subject).close()
