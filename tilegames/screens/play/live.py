"""The base classes of screens that show a game, and of those on which it is played."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from tilegames.engine.commands import REDO, UNDO
from tilegames.engine.core import Status
from tilegames.engine.match import Match
from tilegames.play.table import Player
from tilegames.screens.screen import Screen, Ui
from tilegames.screens.widgets.chrome import paint_badge
from tilegames.screens.widgets.dialog import paint_line
from tilegames.screens.widgets.layout import GameLayout
from tilegames.session.session import Session
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key, Mouse
from tilegames.ui.lineedit import LineEdit

_READY = "Ready? Any key starts"
_TYPING_KEYS = (("=enter", "run"), ("=up", "history"), ("=esc", "cancel"))


class GameScreen(Screen):
    """A screen that shows a game, whether it is played, replayed or demonstrated."""

    activity = True

    def __init__(self, ui: Ui, player: Player[Any]) -> None:
        super().__init__(ui)
        self.player, self.table = player, player.table
        self.layout = GameLayout(player)
        self.view = self.layout.view
        self.work = self.view.sliced_work
        self.sync()

    @property
    def match(self) -> Match[Any]:
        return self.table.match

    @property
    def animating(self) -> bool:
        return self.view.animating

    def sync(self) -> None:
        self.layout.sync(self.prefs.look, self.clock())
        if not self.prefs.pace.animation:
            self.view.stop_all_animations()

    def minimum(self, width: int, height: int) -> tuple[int, int]:
        self.sync()
        return self.layout.fit(width, height)


class LiveGame(GameScreen):
    """Passes ticks, keys, clicks and typed lines to a game that a person is playing.

    A subclass supplies the keys that are not the game's own, and says what follows the end.
    """

    def __init__(self, ui: Ui, session: Session) -> None:
        super().__init__(ui, session.player)
        self.session, self.about = session, session.about
        self.prompt = ""
        """While this is set, a real-time game stands still and waits for a key."""
        self.wait_for_key("Paused. Any key carries on" if self.match.tick else _READY)
        self._painted_state: object = None
        self._cancelled_line: tuple[LineEdit, str] | None = None

    def commands(self) -> Mapping[str, Callable[[], object]]:
        """The actions that the screen handles itself. All others go to the game's view."""
        return {UNDO: lambda: self.player.play(UNDO), REDO: lambda: self.player.play(REDO)}

    def screen_keys(self) -> Sequence[tuple[str, str]]:
        """The end of the key line, after the game's own keys."""
        return ()

    @property
    def tick_seconds(self) -> float | None:
        is_over = self.match.finished and self.table.private
        if is_over or self.prompt or not self.table.policy.viewer_keeps_time:
            return None
        return self.table.frame_seconds

    @property
    def unchanged(self) -> bool:
        match = self.match
        is_running = self.table.private and not (match.finished or self.prompt)
        is_still_puzzle = match.state is self._painted_state and not match.can.real_time
        if is_running and is_still_puzzle and match.tick % self.prefs.pace.puzzle_ticks:
            return True
        self.sync()
        return is_running and self.layout.unchanged

    @property
    def takes_text(self) -> bool:
        return self.view.line is not None

    def tick(self) -> None:
        was_between_lives = self.match.can.real_time and self.match.status is not Status.PLAYING
        self.table.pass_frame()
        if was_between_lives and self.match.status is Status.PLAYING:
            self.wait_for_key(_READY)
        self.follow()

    def press(self, key: Key, action: str) -> None:
        self.sync()
        self.player.refusal, self._cancelled_line = "", None
        if self.prompt and action not in ("help", "quit", "new"):
            was_paused, self.prompt = self.prompt != _READY, ""
            if was_paused and (action == "pause" or key.name == "enter") and key.name != "esc":
                return
        if self.view.line:
            self._type(self.view.line, key)
        elif command := self.commands().get(action):
            self.player.cancel()
            command()
        elif action:
            self.press_game_key(key, action)
        elif len(self.player.seats) == 1:  # At a shared keyboard, a stray key cancels nothing.
            self.player.cancel()
        self.follow()

    def press_game_key(self, key: Key, action: str) -> None:
        if not self.match.finished:
            self.view.press(action)

    def take_back_escape(self) -> None:
        if self._cancelled_line:
            self.view.line, text = self._cancelled_line
            self.view.line.set(text)

    def point(self, mouse: Mouse) -> None:
        if mouse.kind in ("hover", "drag", "click", "release") and not self.match.finished:
            self.sync()
            if mouse.kind != "release":
                self.player.refusal = ""
            if mouse.kind == "click":
                self.prompt = ""
            self.layout.point(mouse)
            self.follow()

    def paint(self, canvas: Canvas) -> None:
        session, line = self.session, self.view.line
        stats = session.stats(wide=not self.layout.has_panel)
        self.layout.paint(canvas, session.aside(), stats, session.hidden)
        self._painted_state = self.match.state
        if line:
            paint_line(canvas, 0, canvas.height - 2, canvas.width, line)
        elif not session.hidden:
            self.layout.paint_caption(canvas, covered=bool(self.notices.shown))
        if self.prompt and not session.paused:
            paint_badge(canvas, self.prompt)
        game_keys = self.view.keys() if self.player.seats else ()
        self.paint_keys(canvas, _TYPING_KEYS if line else (*game_keys, *self.screen_keys()))

    def close(self) -> None:
        self.session.close()

    def follow(self) -> None:
        """Let the session store what has changed. If the match began afresh, close any menus."""
        if self.session.follow():
            self.router.uncover(self)

    def wait_for_key(self, prompt: str) -> None:
        if self.session.waits_for_player and not self.match.finished:
            self.prompt = prompt

    def _type(self, line: LineEdit, key: Key) -> None:
        if key.name in ("enter", "esc"):
            self.view.line, self._cancelled_line = None, (line, line.text)
            text = line.take()
            if text and key.name == "enter":
                self.view.entered(text)
        else:
            line.press(key)
