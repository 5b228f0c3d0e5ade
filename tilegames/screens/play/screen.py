"""The screen on which any game is played, with its hints, pause menu and ending."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from tilegames.engine.commands import HINT, REWIND, SLOW, UNDO
from tilegames.engine.core import Status
from tilegames.engine.game import FASTER, GHOST, SLOWER, abilities_of
from tilegames.engine.match import Match
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.engine.text import TICKS_PER_SECOND, printable
from tilegames.play.hints import HINT_SECONDS, Hints
from tilegames.play.policy import NEW_GAME
from tilegames.screens.play.live import PAUSED, LiveGame
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.chrome import PANEL_WIDTH
from tilegames.screens.widgets.layout import Extras
from tilegames.session.dealing import is_free_deal
from tilegames.session.notices import Notice
from tilegames.session.session import Session
from tilegames.session.stakes import board_in_play
from tilegames.session.starter import Starter
from tilegames.ui.events import Key, Mouse
from tilegames.ui.palette import ACCENT, BAD, MUTED
from tilegames.ui.view import Stat
from tilegames.ui.work import in_slices

_ROOMY_WIDTH, _ROOMY_HEIGHT = 100, 30
"""The smallest terminal on which the Tries and Best stats are shown during play."""


class Play(LiveGame):
    """The screen for normal play, in which the game is saved and scored."""

    def __init__(self, ui: Ui, session: Session, starter: Starter) -> None:
        super().__init__(ui, session)
        self._starter = starter
        self._hints = Hints()
        self._tip_shown_for: object = None
        """The board on which the hint key was pressed once. A second press shows a solution."""
        self._has_shown_stars = self._was_hidden = self._is_stranded = False
        self._before_quit_key: Match[Any] | None = None
        """A copy of the match from before the last move, if that move was made with the quit key.

        Some games use the quit key for a move, and pressing it twice undoes that move and quits.
        """
        if not self.table.policy.saved:
            self.table.watchers.add(self._others_moved)
        elif self.view.draws_ghosts and self.match.can.rewind:
            session.start_ghost()
        self._find_ghosts, self.player.find_ghosts = self.player.find_ghosts, self._shown_ghosts

    def commands(self) -> dict[str, Callable[[], object]]:
        commands = {
            **super().commands(),
            "pause": self.interrupt,
            "help": self._show_help,
            "quit": self.router.quit,
            NEW_GAME: lambda: self._starter.again(self.session),
            HINT: self._ask_for_hint,
        }
        if self.match.can.rewind:
            commands[GHOST] = self._toggle_ghost
        return commands

    def screen_keys(self) -> list[tuple[str, str]]:
        session, keys = self.session, super().screen_keys()
        if session.offers(HINT):
            keys.append((HINT, "hint"))
        if self._find_ghosts():
            keys.append((GHOST, "ghost"))
        if session.offers(SLOW) and not self.match.origin.daily:
            keys.append((f"{SLOWER} {FASTER}", "speed"))
        if session.offers(NEW_GAME) and not self.player.retries_are_free:
            keys.append((NEW_GAME, "new game" if is_free_deal(self.match) else "retry"))
        return [*keys, ("pause", "pause"), ("help", "help"), ("quit", "quit")]

    def extras(self, width: int, height: int) -> Extras:
        session, has_panel = self.session, self.layout.has_panel
        # Show the stars only once background work ends: asking for the par earlier would block.
        self._has_shown_stars = self._has_shown_stars or not self.work.busy
        cells = PANEL_WIDTH - 4 if has_panel else width // 2 - 6
        stars = session.stars_at_stake(cells) if self._has_shown_stars else ()
        if speed := self.practice.speed_name:
            stars = (Stat("Speed", speed, ACCENT), *stars)
        is_roomy = width >= _ROOMY_WIDTH and height >= _ROOMY_HEIGHT
        return Extras(stars, session.tries_and_best() if is_roomy else (), self._intro())

    @property
    def ticks_unseen(self) -> bool:
        return not self.table.private

    def follow(self) -> None:
        super().follow()
        if self.match.can.rewind and not self.table.frame:
            self.layout.alert = self._advice()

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
        stakes = self.session.stakes
        if stakes.par_search:
            self.work.start("par", stakes.par_search)
            stakes.par_search = None
        if self.match.finished:
            self.sync()
            self.follow()
            if not self.animating:
                self.before_covering()
                self.go.ending(self.session, self.layout)

    def interrupt(self) -> None:
        if not self.match.finished:
            # Hide a puzzle's board, even a timed one, so that pausing gives no free thinking time.
            self.session.hidden = not abilities_of(self.match.game).real_time
            self.before_covering()
            self.go.pause(self.session)

    def lose_focus(self) -> None:
        super().lose_focus()
        if self.table.private and self.tick_seconds:
            self.session.paused_by_focus = True
            self.interrupt()

    def too_small(self) -> None:
        # A puzzle resumes without a pause menu, since nothing in it moves by itself.
        if self.match.can.real_time:
            self.interrupt()

    def uncovered(self) -> None:
        super().uncovered()
        self._was_hidden, self.session.hidden = self.session.hidden, False
        self.session.paused_by_focus = False
        if self.session.wait_on_return:
            self.session.wait_on_return = False
            self.wait_for_key(PAUSED)

    def covered_again(self) -> None:
        self.session.paused, self.session.hidden = True, self._was_hidden

    def close(self) -> None:
        self.table.watchers.discard(self._others_moved)
        super().close()
        self.notices.farewell = self.session.farewell

    def _is_borrowed_quit_key(self, key: Key) -> bool:
        """Whether `key` is the usual quit key, and this game uses it for a move instead."""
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

    def _show_help(self) -> None:
        self.before_covering()
        self.go.help(self.session.about_for_help())

    def _intro(self) -> Sequence[str]:
        """The text shown until the first move: the goal, and for a newcomer where lessons are."""
        about, match = self.session.about, self.match
        if self.table.private:
            has_begun = bool(match.tick if match.can.real_time else match.log)
        else:  # Ignore the opponent's moves, or this text would reveal one made in fog.
            has_begun = self.player.has_played
        if has_begun or not self.player.seats:
            return ()
        goal = [about.goal] if about.goal else []
        if self.session.suggests_lessons:
            return (*goal, f"New here? Pause ({self.keymap.name('pause')}) for lessons.")
        return goal

    def _advice(self) -> Notice:
        """A notice of what to press after the player dies, or when the board cannot be won."""
        match, key = self.match, self.keymap.name
        rewind = f"{key(UNDO)} rewinds, " if self.session.offers(REWIND) else ""
        if self.practice.is_dying:
            return Notice(f"{rewind}any other key goes on" if rewind else "Any key goes on", ACCENT)
        # The check is slow, so make it once a second, or at every tick while the notice shows.
        if self._is_stranded or match.tick % TICKS_PER_SECOND == 0:
            is_playing = match.status is Status.PLAYING
            self._is_stranded = is_playing and match.game.is_stranded(match.state)
        if self._is_stranded:
            retry = key(match.game.retry_command)
            return Notice(f"No win is left from here: {rewind}{retry} retries.", BAD)
        return Notice("")

    def _shown_ghosts(self) -> Sequence[Any]:
        return self._find_ghosts() if self.prefs.settings.ghost else ()

    def _toggle_ghost(self) -> None:
        self.prefs.change(ghost=not self.prefs.settings.ghost)
        if not self.prefs.settings.ghost:
            self.notices.say("The ghost is hidden.")
        elif not self._find_ghosts():
            self.notices.say("Win this board without help, and your ghost will run beside you.")

    def _others_moved(self) -> None:
        self.follow()
        self.wake()

    def _ask_for_hint(self) -> None:
        refusal = self.table.policy.why_not(HINT)
        if reason := refusal or self._starter.spoilers.why_no_solver(self.match):
            self.notices.say(reason)
        elif self.match.can.rewind:
            self._give_tip_or_solution()
        elif not self.match.finished and HINT not in self.work:
            self.work.start(HINT, self._find_hint(self.match.state))
            self.notices.say("Thinking...", MUTED)

    def _give_tip_or_solution(self) -> None:
        board = self.match.setup.boards[board_in_play(self.match)]
        if self._tip_shown_for is board:
            self.before_covering()
            self.go.solution(self.session)
            return
        self._tip_shown_for = board
        if tip := printable(self.match.game.hidden_tip(self.match.state)):
            self.player.play(HINT)
        self.wait_for_key(self.prompt or PAUSED)
        self.notices.say(f"{tip} Press {self.keymap.name(HINT)} again for a solution.".lstrip())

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
