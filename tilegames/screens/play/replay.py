"""Plays a record back, with pause, step, speed and rewind."""

from pathlib import Path
from typing import Any

from tilegames.engine.playback import Playback
from tilegames.engine.text import clock, shorten
from tilegames.play.table import Host, Table
from tilegames.screens.play.live import GameScreen
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.chrome import paint_notice
from tilegames.screens.widgets.layout import Extras
from tilegames.session.notices import Notice
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key, Mouse
from tilegames.ui.keymap import STEPS
from tilegames.ui.palette import ACCENT, FAINT, MUTED, Style
from tilegames.ui.view import Stat

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_FASTEST_FRAMES = 4
"""The highest speed at which every tick is drawn. Faster replays skip drawing some ticks."""
_LEAP_SECONDS = 10
_LABEL_WIDTH = 15
_NAME_WIDTH = 11


class _ReplayHost(Host):
    """A `Host` whose tick advances a recorded game instead of a live one."""

    def __init__(self, playback: Playback) -> None:
        self._playback = playback

    def tick(self, table: Table[Any]) -> None:
        self._playback.advance(1)


class Replay(GameScreen):
    """Plays a recorded game, with a bar that shows how far it has got."""

    def __init__(self, ui: Ui, playback: Playback) -> None:
        super().__init__(ui, Table(playback.match, {}, _ReplayHost(playback)).join())
        self._playback = playback
        self._speed = _SPEEDS.index(1)
        self._seconds_a_tick = playback.match.game.tick_seconds(playback.match.setup.options)
        self._paused = False
        self._bar = (0, 0, 1)

    @property
    def tick_seconds(self) -> float | None:
        if self._paused or self._playback.at_end:
            return None
        speed = _SPEEDS[self._speed]
        if speed <= 1:
            return self.table.frame_seconds / speed
        return self._seconds_a_tick / min(speed, _FASTEST_FRAMES)

    def tick(self) -> None:
        speed = _SPEEDS[self._speed]
        if speed > 1:
            self.table.frame = 0
            self._playback.advance(max(1, int(speed / _FASTEST_FRAMES)))
        else:
            self.table.pass_frame()

    def press(self, key: Key, action: str) -> None:
        playback, now = self._playback, self._playback.match.tick
        across, down = STEPS.get(action, (0, 0))
        leap = round(_LEAP_SECONDS / self._seconds_a_tick)
        seeks = {"pgup": now - leap, "pgdown": now + leap, "home": -1, "end": playback.length}
        if across or key.name in seeks or action == "redo":
            self.table.frame = 0
        if across:
            self._paused = True
            playback.step(across)
        elif down:
            self._speed = min(max(self._speed - down, 0), len(_SPEEDS) - 1)
        elif key.name in seeks or action == "redo":
            playback.seek(seeks.get(key.name, -1))
        elif action == "act" and playback.at_end:
            self._paused = False
            playback.seek(-1)
        elif action == "act" or (action == "pause" and self.router.stack[0] is self):
            self._paused = not self._paused
        else:
            super().press(key, action)

    def take_back_escape(self) -> None:
        self._paused = not self._paused

    def point(self, mouse: Mouse) -> None:
        x, y, width = self._bar
        if mouse.kind in ("click", "drag") and mouse.y == y:
            self._playback.seek(round((mouse.x - x) / (width - 1) * self._playback.length))

    def interrupt(self) -> None:
        self._paused = True

    def paint(self, canvas: Canvas) -> None:
        self.layout.paint(canvas, "replay", Extras(stats=self._bot_names()))
        if self._playback.at_end and self._playback.result:
            paint_notice(canvas, Notice(self._playback.result, ACCENT))
        else:
            self._paint_bar(canvas)
        toggle = "play" if self.tick_seconds is None else "pause"
        keys = (("act", toggle), ("left right", "step"), ("up down", "speed"), ("redo", "rewind"))
        self.paint_keys(canvas, (*keys, ("=pgup", "10 s back"), ("quit", "leave")))

    @property
    def can_reopen(self) -> bool:
        return True

    def close(self) -> None:
        match = self._playback.match
        if not self.router.stack:
            result = self._playback.result or f"Score {match.score} at {match.clock}"
            self.notices.farewell = lambda: f"{match.game.about.title} replay: {result}."

    def _bot_names(self) -> list[Stat]:
        match = self._playback.match
        has_sides = len(match.game.seats(match.setup)) > 1
        return [
            Stat(seat.title() if has_sides else "Bot", shorten(Path(name).stem, _NAME_WIDTH))
            for seat, name in match.bot_names.items()
        ]

    def _paint_bar(self, canvas: Canvas) -> None:
        playback, now = self._playback, self._playback.match.tick
        width = min(80, canvas.width) - 2 * _LABEL_WIDTH
        x, y = (canvas.width - width) // 2, canvas.height - 2
        self._bar = (x, y, width)
        done = width if playback.at_end else width * now // max(1, playback.length)
        state = "end" if playback.at_end else "paused" if self._paused else "playing"
        label = f"{state} x{_SPEEDS[self._speed]}"
        canvas.text(x - len(label) - 1, y, label, Style(MUTED))
        canvas.text(x, y, "─" * width, Style(FAINT))
        canvas.text(x, y, ("=" if self.prefs.look.ascii else "━") * done, Style(ACCENT))
        length = clock(playback.length, self._seconds_a_tick)
        canvas.text(x + width + 1, y, f"{playback.match.clock}/{length}", Style(MUTED))
