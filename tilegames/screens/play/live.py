"""Two base classes: for screens that show a game, and for screens that also take its moves."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tilegames.engine.about import SYMBOLS
from tilegames.engine.commands import REDO, REWIND, UNDO
from tilegames.engine.core import Status
from tilegames.engine.errors import Refused
from tilegames.engine.game import FASTER, SLOWER
from tilegames.engine.match import Match
from tilegames.play.table import Player
from tilegames.screens.screen import Screen, Ui
from tilegames.screens.widgets.chrome import paint_badge
from tilegames.screens.widgets.dialog import paint_line
from tilegames.screens.widgets.layout import Extras, GameLayout
from tilegames.session.session import Session
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key, Mouse
from tilegames.ui.lineedit import LineEdit
from tilegames.ui.view import View

PAUSED = "Paused. Any key carries on"
_READY = "Ready? Any key starts"
_REWOUND = "Rewound. Any key carries on"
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

    A subclass adds the keys that open other screens, and decides what happens when the game ends.
    """

    def __init__(self, ui: Ui, session: Session) -> None:
        super().__init__(ui, session.player)
        self.session, self.about, self.practice = session, session.about, session.practice
        self.prompt = ""
        """While this is set, a real-time game stands still and waits for a key."""
        self._held: set[str] = set()
        """The actions that the view has seen pressed, but not yet released."""
        self._painted_state: object = None
        self._cancelled_line: tuple[LineEdit, str] | None = None
        self.wait_for_key(PAUSED if self.match.tick else _READY)

    def commands(self) -> dict[str, Callable[[], object]]:
        """The actions that the screen handles itself. All others go to the game's view."""
        commands: dict[str, Callable[[], object]] = {
            UNDO: partial(self.player.play, UNDO),
            REDO: partial(self.player.play, REDO),
        }
        if self.view.shows_symbols() is not None:
            commands[SYMBOLS.action] = self._toggle_symbols
        if self.match.can.rewind:
            commands[UNDO] = self.rewind
            commands[SLOWER] = partial(self._change_speed, faster=False)
            commands[FASTER] = partial(self._change_speed, faster=True)
        if self.player.retries_are_free:
            commands[self.match.game.retry_command] = self._retry
        return commands

    def screen_keys(self) -> list[tuple[str, str]]:
        """The keys to list after the game's own in the key line. Unusable keys are left out."""
        match, keys = self.match, []
        if match.can.rewind and self.session.offers(REWIND) and self.practice.can_rewind:
            keys.append((UNDO, "rewind"))
        if not match.can.rewind and self.session.offers(UNDO):
            keys += [(UNDO, "undo")] if match.past else []
            keys += [(REDO, "redo")] if match.can_redo else []
        if self.view.shows_symbols() is not None:
            keys.append((SYMBOLS.action, "symbols"))
        return keys

    def extras(self, width: int, height: int) -> Extras:
        return Extras()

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

    @property
    def wants_releases(self) -> bool:
        implements_it = type(self.view).key_released is not View.key_released
        return implements_it and bool(self.player.seats) and not self.takes_text

    @property
    def uses_hover(self) -> bool:
        return type(self.view).point is not View.point

    def tick(self) -> None:
        was_between_lives = self.match.can.real_time and self.match.status is not Status.PLAYING
        self.practice.pass_frame()
        if was_between_lives and self.match.status is Status.PLAYING:
            self.wait_for_key(_READY)
        self.follow()

    def press(self, key: Key, action: str) -> None:
        self.sync()
        self.layout.ensure_fitted()
        self.player.refusal, self._cancelled_line = "", None
        if self.view.line:
            self._type(self.view.line, key)
        elif (
            self.prompt == PAUSED
            and key.name != "esc"
            and (action == "pause" or key.name == "enter")
        ):
            self.prompt = ""
        elif command := self.commands().get(action):
            self.player.cancel()
            self._run_command(command)
        elif self.practice.is_dying and not key.repeat:
            self._let_go_of_keys()
            self.practice.skip_death()
            self.wait_for_key(_READY)
        elif not (key.repeat and (self.prompt or self._hears_releases)):
            self.prompt = ""
            self.press_game_key(key, action)
        self.follow()

    def press_game_key(self, key: Key, action: str) -> None:
        if self.match.finished:
            self.view.stop_all_animations()  # A key press skips straight to the ending dialog.
        elif action:
            if self._hears_releases:
                self._held.add(action)
            self.view.press(action)
        # An unbound key cancels queued moves, unless players share the keyboard.
        elif len(self.player.seats) == 1:
            self.player.cancel()

    def release(self, action: str) -> None:
        if action in self._held:
            self._held.remove(action)
            self.sync()
            self.view.key_released(action)

    def lose_focus(self) -> None:
        self._let_go_of_keys()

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
        extras = self.extras(canvas.width, canvas.height)
        self.layout.paint(canvas, session.aside(), extras, session.hidden)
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
        """Let the session store what has changed. If the match restarted, close any menus."""
        if self.session.follow():
            self.router.uncover(self)

    def wait_for_key(self, prompt: str) -> None:
        """Pause a real-time game until the next key press, unless others are playing in it."""
        self._let_go_of_keys()
        if self.session.waits_for_player and not self.match.finished:
            self.prompt = prompt

    def before_covering(self) -> None:
        """Release held keys, save and pause. Call this before opening a screen over the game."""
        self._let_go_of_keys()
        self.session.save()
        self.session.paused = True

    def uncovered(self) -> None:
        self.session.paused = False

    def rewind(self) -> None:
        self._let_go_of_keys()
        self.practice.rewind()
        self.wait_for_key(_REWOUND)

    @property
    def _hears_releases(self) -> bool:
        return self.prefs.look.hold and self.wants_releases

    def _let_go_of_keys(self) -> None:
        """Release every held key, since the real release may never reach this screen."""
        for action in sorted(self._held):
            self.release(action)

    def _run_command(self, command: Callable[[], object]) -> None:
        try:
            command()
        except Refused as refusal:
            self.player.refusal = str(refusal)

    def _retry(self) -> None:
        self._let_go_of_keys()
        self.practice.retry()
        self.wait_for_key(_READY)

    def _change_speed(self, faster: bool) -> None:
        speed = self.practice.change_speed(faster)
        warning = " A slowed game counts as played with help." if self.practice.is_slowed else ""
        self.notices.say(f"Speed: {speed}.{warning}")

    def _toggle_symbols(self) -> None:
        self.prefs.change(symbols="off" if self.view.shows_symbols() else "on")

    def _type(self, line: LineEdit, key: Key) -> None:
        if key.name in ("enter", "esc"):
            self.view.line, self._cancelled_line = None, (line, line.text)
            text = line.take()
            if text and key.name == "enter":
                self.view.entered(text)
        else:
            line.press(key)
