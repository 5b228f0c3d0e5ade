"""Spectating. A game is painted once for all spectators with the same screen size and `Look`."""

from collections.abc import Callable
from typing import Any

from tilegames.club.competition import Competition
from tilegames.club.lobby import Lobby
from tilegames.play.table import Table
from tilegames.screens.screen import Screen, Ui
from tilegames.screens.widgets.chrome import paint_notice
from tilegames.screens.widgets.layout import GameLayout
from tilegames.session.notices import Notice
from tilegames.ui.canvas import Canvas
from tilegames.ui.palette import MUTED
from tilegames.ui.timing import Pace, Timer, Timers
from tilegames.ui.view import Look

BroadcastKey = tuple[str, tuple[int, int], Look]
"""The watched player's name, and the size and `Look` of the spectators' screens."""

_POLL_SECONDS = 0.5
"""The longest time between repaints. A `Table` reports moves, but not pauses or departures."""


class Broadcast:
    """Paints one game for its spectators. They have no seat, so they cannot see through fog."""

    def __init__(self, key: BroadcastKey, lobby: Lobby, timers: Timers, pace: Pace) -> None:
        self.key = key
        self.canvas = Canvas(0, 0)
        self.needs = (0, 0)
        self.is_live = self.has_ended = False
        self.bug: Exception | None = None
        self.spectators: dict[Callable[[], None], None] = {}
        """One callback for each spectator, called when the canvas has changed."""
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
        """Schedule a repaint. Painting now would delay the player who moved."""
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
        """Paint the game, and return how many seconds to wait before painting again."""
        name, size, look = self.key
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
        secret = self._lobby.spoilers.why_hidden(match)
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
    """All the broadcasts that have spectators."""

    def __init__(self, lobby: Lobby, timers: Timers, pace: Pace) -> None:
        self._services = (lobby, timers, pace)
        self._on_air: dict[BroadcastKey, Broadcast] = {}

    def join(self, key: BroadcastKey, show: Callable[[], None]) -> Broadcast:
        if key not in self._on_air:
            self._on_air[key] = Broadcast(key, *self._services)
        self._on_air[key].spectators[show] = None
        return self._on_air[key]

    def leave(self, broadcast: Broadcast, show: Callable[[], None]) -> None:
        del broadcast.spectators[show]
        if not broadcast.spectators:
            self._on_air.pop(broadcast.key).close()


class Watch(Screen):
    """A spectator's screen."""

    activity = True

    def __init__(self, ui: Ui, name: str, broadcasts: Broadcasts) -> None:
        super().__init__(ui)
        self._name, self._broadcasts = name, broadcasts
        self._broadcast: Broadcast | None = None

    @property
    def is_live(self) -> bool:
        return self._broadcast is not None and self._broadcast.is_live

    def update(self) -> None:
        if self._broadcast and self._broadcast.has_ended:
            self.dismiss()
            self.notices.say(f"{self._name} has stopped playing.")

    def minimum(self, width: int, height: int) -> tuple[int, int]:
        key = (self._name, (width, height), self.prefs.look)
        if not self._broadcast or self._broadcast.key != key:
            self.close()
            self._broadcast = self._broadcasts.join(key, self.wake)
        return self._broadcast.needs

    def paint(self, canvas: Canvas) -> None:
        assert self._broadcast
        if self._broadcast.bug:
            raise self._broadcast.bug
        canvas.blit(0, 0, self._broadcast.canvas)
        canvas.is_shared = len(self._broadcast.spectators) > 1
        self.paint_keys(canvas, (("quit", "stop watching"),))

    def close(self) -> None:
        if self._broadcast:
            self._broadcasts.leave(self._broadcast, self.wake)
            self._broadcast = None
