"""The screen on which any game is played."""

from collections.abc import Callable
from typing import Any

from tilegames.engine.commands import HINT, REDO, UNDO
from tilegames.engine.core import Status
from tilegames.engine.game import abilities_of
from tilegames.engine.match import Match
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.play.hints import HINT_SECONDS, Hints
from tilegames.screens.router import Destination, To
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.chrome import paint_badge, paint_notice
from tilegames.screens.widgets.dialog import paint_line
from tilegames.screens.widgets.layout import GameScreen
from tilegames.session.notices import Notice
from tilegames.session.session import Session
from tilegames.session.starter import Starter
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key, Mouse
from tilegames.ui.lineedit import LineEdit
from tilegames.ui.palette import ACCENT, BAD, MUTED

_KEYS = (
    *((UNDO, "undo"), (REDO, "redo"), (HINT, "hint"), ("new", "new")),
    *(("pause", "pause"), ("help", "help"), ("quit", "quit")),
)
_READY = "Ready? Any key starts"
_TYPING_KEYS = (("=enter", "run"), ("=up", "history"), ("=esc", "cancel"))


class Play(GameScreen):
    def __init__(self, ui: Ui, session: Session, *, starter: Starter) -> None:
        super().__init__(ui, session.player)
        self.session, self._starter = session, starter
        self.player, self.table, self.about = session.player, session.table, session.about
        self._prompt = ""
        """While there is one, a game that moves by itself waits for a key."""
        self._wait_for_player("Paused. Any key carries on" if self.match.tick else _READY)
        self._keys = [key for key in _KEYS if session.offers(key[0])]
        self._painted: object = None
        self._hints = Hints()
        self._hinter: tuple[TimedSearch, object] | None = None
        self._cancelled: tuple[LineEdit, str] | None = None
        self._was_hidden = False
        self._before_quit_key: Match[Any] | None = None
        """If a game has its own use for that key, a second press takes the first back and quits."""
        if not (self.table.private and self.table.policy.scored):
            self.table.watchers.add(self._moved)

    @property
    def match(self) -> Match[Any]:
        return self.table.match

    @property
    def tick_seconds(self) -> float | None:
        is_over = self.match.finished and self.table.private
        if is_over or self._prompt or not self.table.policy.viewer_keeps_time:
            return None
        return self.table.frame_seconds

    @property
    def ticks_unseen(self) -> bool:
        return not self.table.private

    @property
    def unchanged(self) -> bool:
        match = self.table.match
        moves_on = self.table.private and not (match.finished or self._prompt)
        is_at_rest = moves_on and match.state is self._painted and not match.can.real_time
        if is_at_rest and match.tick % self.prefs.pace.puzzle_ticks:
            return True
        self.sync()
        return moves_on and self.layout.unchanged

    @property
    def thinking(self) -> bool:
        return self._hinter is not None

    @property
    def takes_text(self) -> bool:
        return self.layout.view.line is not None

    def tick(self) -> None:
        was_between_lives = self.match.can.real_time and self.match.status is not Status.PLAYING
        self.table.pass_frame()
        if was_between_lives and self.match.status is Status.PLAYING:
            self._wait_for_player(_READY)
        self._follow()

    def press(self, key: Key, action: str) -> None:
        self.sync()
        self.player.refusal = ""
        view, self._cancelled = self.layout.view, None
        earlier, self._before_quit_key = self._before_quit_key, None
        if self._prompt and action not in ("help", "quit", "new"):
            resumed, self._prompt = self._prompt != _READY, ""
            if resumed and (action == "pause" or key.name == "enter") and key.name != "esc":
                return
        if view.line:
            self._type(view.line, key)
        elif action in (UNDO, REDO):
            self.player.cancel()
            self.player.play(action)
        elif action and action not in self._commands():
            usual = self.prefs.keymap(None).action(key.name)
            if usual == "quit" and usual not in self.keymap.controls:
                self._press_quit_key(action, earlier)
            elif not self.match.finished:
                view.press(action)
        else:
            if action or len(self.player.seats) == 1:  # A stray key is neither hot seat's.
                self.player.cancel()
            if action:
                self._commands()[action]()
        self._follow()

    def take_back_escape(self) -> None:
        if self._cancelled:
            self.layout.view.line, text = self._cancelled
            self.layout.view.line.set(text)

    def point(self, mouse: Mouse) -> None:
        if mouse.kind in ("hover", "drag", "click") and not self.match.finished:
            self.sync()
            self.player.refusal = ""
            if mouse.kind == "click":
                self._prompt, self._before_quit_key = "", None
                self.notices.clear()
            self.layout.point(mouse)
            self._follow()

    def think(self, seconds: float) -> None:
        assert self._hinter
        thinker, asked_of = self._hinter
        if self.match.state is not asked_of:
            self._hinter = None
            return
        thinker.think(seconds)
        if thinker.done:
            self._hinter = None
            self._give_hint(thinker)

    def update(self) -> None:
        if self.match.finished:
            self.sync()
            self._follow()
            if not self.animating:
                self._cover(To.ENDING, self.session, self.layout)
        elif self.session.called_off():
            self.router.go(To.CALLED_OFF, self.session)

    def paint(self, canvas: Canvas) -> None:
        session, wide = self.session, not self.layout.has_panel
        self.layout.paint(canvas, session.aside(), session.stats(wide), session.hidden)
        line, self._painted = self.layout.view.line, self.match.state
        if line:
            paint_line(canvas, 0, canvas.height - 2, canvas.width, line)
        elif not session.hidden:
            self.layout.paint_caption(canvas, covered=bool(self.notices.shown))
        if self._prompt and not session.paused:
            paint_badge(canvas, self._prompt)
        if banner := session.banner(canvas.width):
            canvas.blit(0, 0, banner)
            if self._prompt:
                paint_notice(canvas, Notice(self._prompt, ACCENT))
        own = self.layout.view.keys() if self.player.seats else ()
        self.paint_keys(canvas, _TYPING_KEYS if line else (*own, *self._keys))

    def interrupt(self) -> None:
        if not self.match.finished:
            # A puzzle is a puzzle even when it is played against a clock.
            self.session.hidden = not abilities_of(self.match.game).real_time
            self._cover(To.PAUSE, self.session)

    def lose_sight(self) -> None:
        if self.match.can.real_time:  # Nothing can go wrong in a puzzle as it comes back.
            self.interrupt()

    def uncovered(self) -> None:
        self._was_hidden = self.session.hidden
        self.session.paused = self.session.hidden = False

    def covered_again(self) -> None:
        self.session.paused, self.session.hidden = True, self._was_hidden

    def before_leaving(self) -> Destination | None:
        return self.session.before_leaving()

    def close(self) -> None:
        self.table.watchers.discard(self._moved)
        self.session.close()
        self.notices.farewell = self.session.farewell

    def _press_quit_key(self, action: str, earlier: Match[Any] | None) -> None:
        if earlier or self.match.finished:
            if earlier and not (self.match.finished or self.table.policy.why_not(UNDO)):
                self.session.take_back(earlier)
            self.router.quit()
            return
        self._before_quit_key = self.match.copy()
        self.layout.view.press(action)
        again = f"{self.keymap.name(action)} again"
        if self.player.refusal:
            self.notices.say(f"{self.player.refusal}; {again} quits", BAD)
        else:
            does = "quits" if self.table.policy.why_not(UNDO) else "takes that back and quits"
            self.notices.say(f"{again} {does}", MUTED)

    def _wait_for_player(self, prompt: str) -> None:
        if self.session.waits_for_player and not self.match.finished:
            self._prompt = prompt

    def _cover(self, to: To, *arguments: object) -> None:
        self.session.keep()
        self.session.paused = True
        self.router.go(to, *arguments)

    def _commands(self) -> dict[str, Callable[[], None]]:
        return {
            "pause": self.interrupt,
            "help": self.show_help,
            "quit": self.router.quit,
            "new": lambda: self._starter.again(self.session),
            HINT: self._ask_for_hint,
        }

    def show_help(self) -> None:
        self._cover(To.HELP, self.about)

    def _moved(self) -> None:
        self._follow()
        self.wake()

    def _follow(self) -> None:
        if self.session.follow():
            self.router.uncover(self)

    def _type(self, line: LineEdit, key: Key) -> None:
        view = self.layout.view
        if key.name in ("enter", "esc"):
            view.line, self._cancelled = None, (line, line.text)
            text = line.take()
            if text and key.name == "enter":
                view.entered(text)
        else:
            line.press(key)

    def _ask_for_hint(self) -> None:
        state = self.match.state
        if reason := self.table.policy.why_not(HINT) or self._starter.secrets.why_no_solver(
            self.match
        ):
            self.notices.say(reason)
        elif not self.match.finished and not self._hinter:
            self._hinter = (
                TimedSearch(self._hints.search(self.match), HINT_SECONDS),
                state,
            )
            self.notices.say("Thinking...", MUTED)

    def _give_hint(self, thinker: TimedSearch) -> None:
        verdict, script, _ = thinker.best
        if verdict is Verdict.WINS and script:
            self.player.play(HINT)
            self.sync()
            self.layout.view.hint = script[0]
            self.layout.view.hinted()
            self.notices.clear()
            self.wake()
        elif verdict is Verdict.IMPOSSIBLE:
            self.notices.say(f"No win is left from here. {self.keymap.name(UNDO)} undoes.", BAD)
        else:
            self.notices.say("Found no winning move, though there may be one.", BAD)
