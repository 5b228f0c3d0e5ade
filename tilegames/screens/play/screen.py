"""The screen on which any game is played, with its hints, pause menu and ending."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from tilegames.engine.commands import HINT, REDO, UNDO
from tilegames.engine.game import abilities_of
from tilegames.engine.match import Match
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.play.hints import HINT_SECONDS, Hints
from tilegames.play.policy import NEW_GAME
from tilegames.screens.play.live import LiveGame
from tilegames.screens.screen import Ui
from tilegames.session.session import Session
from tilegames.session.starter import Starter
from tilegames.ui.events import Key, Mouse
from tilegames.ui.palette import BAD, MUTED
from tilegames.ui.work import in_slices

_KEYS = (
    *((UNDO, "undo"), (REDO, "redo"), (HINT, "hint"), (NEW_GAME, "new")),
    *(("pause", "pause"), ("help", "help"), ("quit", "quit")),
)


class Play(LiveGame):
    """A game that is saved and scored."""

    def __init__(self, ui: Ui, session: Session, starter: Starter) -> None:
        super().__init__(ui, session)
        self._starter = starter
        self._keys = [key for key in _KEYS if session.offers(key[0])]
        self._hints = Hints()
        self._was_hidden = False
        self._before_quit_key: Match[Any] | None = None
        """The match before the last key, if that was the quit key used as a move of the game."""
        if not self.table.policy.saved:
            self.table.watchers.add(self._others_moved)

    def commands(self) -> Mapping[str, Callable[[], object]]:
        return {
            **super().commands(),
            "pause": self.interrupt,
            "help": self._show_help,
            "quit": self.router.quit,
            NEW_GAME: lambda: self._starter.again(self.session),
            HINT: self._ask_for_hint,
        }

    def screen_keys(self) -> Sequence[tuple[str, str]]:
        return self._keys

    @property
    def ticks_unseen(self) -> bool:
        return not self.table.private

    def press(self, key: Key, action: str) -> None:
        if not self._is_borrowed_quit_key(key):
            self._before_quit_key = None
        super().press(key, action)

    def press_game_key(self, key: Key, action: str) -> None:
        if self._is_borrowed_quit_key(key):
            self._press_quit_key(action)
        else:
            super().press_game_key(key, action)

    def point(self, mouse: Mouse) -> None:
        if mouse.kind == "click":
            self._before_quit_key = None
        super().point(mouse)

    def update(self) -> None:
        if self.match.finished:
            self.sync()
            self.follow()
            if not self.animating:
                self._stop_play()
                self.go.ending(self.session, self.layout)

    def interrupt(self) -> None:
        if not self.match.finished:
            # Hide any puzzle, even one played against a clock: a pause must not be free thinking.
            self.session.hidden = not abilities_of(self.match.game).real_time
            self._stop_play()
            self.go.pause(self.session)

    def too_small(self) -> None:
        if self.match.can.real_time:  # A puzzle can resume without warning, and lose nothing.
            self.interrupt()

    def uncovered(self) -> None:
        self._was_hidden = self.session.hidden
        self.session.paused = self.session.hidden = False

    def covered_again(self) -> None:
        self.session.paused, self.session.hidden = True, self._was_hidden

    def close(self) -> None:
        self.table.watchers.discard(self._others_moved)
        super().close()
        self.notices.farewell = self.session.farewell

    def _is_borrowed_quit_key(self, key: Key) -> bool:
        """Whether this is the usual quit key, in a game that uses it for a move."""
        usual = self.prefs.keymap(None).action(key.name)
        return usual == "quit" and usual not in self.keymap.controls

    def _press_quit_key(self, action: str) -> None:
        """The first press makes the game's move. A second press takes it back and quits."""
        earlier, can_undo = self._before_quit_key, not self.table.policy.why_not(UNDO)
        if earlier or self.match.finished:
            if earlier and can_undo and not self.match.finished:
                self.session.take_back(earlier)
            self._before_quit_key = None
            self.router.quit()
            return
        self._before_quit_key = self.match.copy()
        self.view.press(action)
        again = f"{self.keymap.name(action)} again"
        if self.player.refusal:
            self.notices.say(f"{self.player.refusal}; {again} quits", BAD)
        else:
            self.notices.say(
                f"{again} {'takes that back and quits' if can_undo else 'quits'}", MUTED
            )

    def _stop_play(self) -> None:
        """Save the game, as another screen is about to cover it."""
        self.session.save()
        self.session.paused = True

    def _show_help(self) -> None:
        self._stop_play()
        self.go.help(self.session.about)

    def _others_moved(self) -> None:
        self.follow()
        self.wake()

    def _ask_for_hint(self) -> None:
        refusal = self.table.policy.why_not(HINT)
        if reason := refusal or self._starter.spoilers.why_no_solver(self.match):
            self.notices.say(reason)
        elif not self.match.finished and HINT not in self.work:
            self.work.start(HINT, self._find_hint(self.match.state))
            self.notices.say("Thinking...", MUTED)

    def _find_hint(self, state: object) -> Iterator[None]:
        search = TimedSearch(self._hints.search(self.match), HINT_SECONDS)
        for _ in in_slices(search):
            yield None
            if self.match.state is not state:
                return
        finding = search.best
        if finding.verdict is Verdict.WINS and finding.script:
            self.player.play(HINT)
            self.sync()
            self.view.hint = finding.script[0]
            self.view.hinted()
            self.notices.clear()
        elif finding.verdict is Verdict.IMPOSSIBLE:
            self.notices.say(f"No win is left from here. {self.keymap.name(UNDO)} undoes.", BAD)
        else:
            self.notices.say("Found no winning move, though there may be one.", BAD)
