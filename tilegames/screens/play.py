"""The screen on which any game is played."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from tilegames.engine.commands import HINT, REDO, UNDO
from tilegames.engine.game import about_in_play
from tilegames.engine.match import Match
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.play.hints import HINT_SECONDS, Hints
from tilegames.play.player import Player
from tilegames.play.table import Table
from tilegames.screens.arcade import Arcade
from tilegames.screens.chrome import Notice
from tilegames.screens.dialog import paint_line
from tilegames.screens.keeper import Keeper
from tilegames.screens.stage import StageScreen
from tilegames.storage.saves import Save
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key, Mouse
from tilegames.ui.lineedit import LineEdit
from tilegames.ui.palette import ACCENT, BAD, MUTED
from tilegames.ui.view import Stat

_KEYS = (
    *((UNDO, "undo"), (REDO, "redo"), (HINT, "hint"), ("new", "new")),
    *(("pause", "pause"), ("help", "help"), ("quit", "quit")),
)
_TYPING_KEYS = (("=enter", "run"), ("=up", "history"), ("=esc", "cancel"))


class Play(StageScreen):
    # The screens that open from here are imported when they do, to keep the first frame early.

    def __init__(
        self,
        arcade: Arcade,
        player: Player[Any],
        record_to: Path | None = None,
        resumed: Save | None = None,
    ) -> None:
        super().__init__(arcade, player)
        self.player = player
        self.table: Table[Any] = player.table
        self.game = self.match.game
        self.about = about_in_play(self.game)
        self.hidden = False
        """A paused puzzle is not shown, or a pause would be free time to think."""
        self.keeper = Keeper(arcade, player, record_to, resumed)
        self._hinter: tuple[TimedSearch, object] | None = None
        self._hints = Hints()
        arcade.tries[self.about.name] += 1
        if not self.table.private:
            self.table.watchers.add(self._wake)

    @property
    def match(self) -> Match[Any]:
        return self.table.match

    @property
    def tick_seconds(self) -> float | None:
        if self.match.finished and self.table.private:
            return None
        return self.table.frame_seconds

    @property
    def ticks_unseen(self) -> bool:
        return not self.table.private

    @property
    def unchanged(self) -> bool:
        self.sync()
        return self.table.private and not self.match.finished and self.stage.unchanged

    @property
    def thinking(self) -> bool:
        return self._hinter is not None

    @property
    def aside(self) -> str:
        """The right-hand end of the title bar."""
        return f"seed {self.match.setup.seed}"

    def tick(self) -> None:
        if self.table.next_frame():
            self.table.tick()
        self._follow()

    def press(self, key: Key, action: str) -> None:
        self.sync()
        self.player.refusal = ""
        view = self.stage.view
        if view.line:
            self._type(view.line, key)
        elif action in (UNDO, REDO):
            self.player.play(action)
        elif action and action not in self._commands():
            if not self.match.finished:
                view.press(action)
        else:
            if action or len(self.player.seats) == 1:  # A stray key is neither hot seat's.
                self.player.cancel()
            if action:
                self._commands()[action]()
        self._follow()

    def point(self, mouse: Mouse) -> None:
        if mouse.kind in ("hover", "drag", "click") and not self.match.finished:
            self.sync()
            self.player.refusal = ""
            self.stage.point(mouse)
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
                self.show_ending()

    def paint(self, canvas: Canvas) -> None:
        self.stage.paint(canvas, self.aside, self.stats(), self.hidden)
        line = self.stage.view.line
        if line:
            paint_line(canvas, 0, canvas.height - 2, canvas.width, line)
        elif not self.hidden:
            self.stage.paint_caption(canvas)
        self.paint_keys(canvas, _TYPING_KEYS if line else (*self.stage.view.keys(), *_KEYS))

    def stats(self) -> Sequence[Stat]:
        best = Stat("Best", "-" if self.keeper.best is None else str(self.keeper.best), ACCENT)
        if self.stage.view.wide:
            return (best,)
        return (Stat("Tries", str(self.arcade.tries[self.game.about.name]), MUTED), best)

    def remarks(self) -> Sequence[Notice]:
        """Lines to show with the result."""
        best = [Notice("* A new best! *", ACCENT)] if self.keeper.is_new_best else []
        return [*best, Notice("with undo or a hint", MUTED)] if self.match.assisted else best

    def interrupt(self) -> None:
        if not self.match.finished:
            self.pause()

    def lose_sight(self) -> None:
        if self.match.can.real_time:  # Nothing can go wrong in a puzzle as it comes back.
            self.interrupt()

    def uncovered(self) -> None:
        self.hidden = False

    def close(self) -> None:
        self._follow()
        self.keeper.close()
        self.table.watchers.discard(self._wake)
        self.table.leave(self.player)
        self.arcade.farewell = self.keeper.farewell

    def pause(self) -> None:
        from tilegames.screens.pause import Pause

        self.keeper.keep()
        self.hidden = not self.match.can.real_time
        self.arcade.push(Pause(self))

    def show_help(self) -> None:
        from tilegames.screens.help import Help

        self.keeper.keep()
        self.arcade.push(Help(self.arcade, about_in_play(self.game)))

    def show_ending(self) -> None:
        from tilegames.screens.ending import Ending

        self.arcade.push(Ending(self))

    def new_game(self) -> None:
        from tilegames.screens.starting import start_again

        if self.table.private:
            start_again(self.arcade, self.match)
        else:
            self.table.ask_to_restart(self.player)

    def _commands(self) -> dict[str, Callable[[], None]]:
        return {
            "pause": self.interrupt,
            "help": self.show_help,
            "quit": self.arcade.quit,
            "new": self.new_game,
            HINT: self._ask_for_hint,
        }

    def _wake(self) -> None:
        self._follow()
        self.arcade.wake()

    def _follow(self) -> None:
        if self.match is not self.keeper.match:  # The table was set up afresh.
            self.keeper.keep()
            self.keeper = Keeper(self.arcade, self.player, None, None)
            self.arcade.tries[self.game.about.name] += 1
            self.arcade.uncover(self)
        self.keeper.follow()

    def _type(self, line: LineEdit, key: Key) -> None:
        view = self.stage.view
        if key.name in ("enter", "esc"):
            view.line = None
            text = line.take()
            if text and key.name == "enter":
                view.entered(text)
        else:
            line.press(key)

    def _ask_for_hint(self) -> None:
        state = self.match.state
        if not self.match.finished and not self._hinter:
            self._hinter = (
                TimedSearch(self._hints.search(self.match), HINT_SECONDS),
                state,
            )
            self.arcade.say("Thinking...", MUTED)

    def _give_hint(self, thinker: TimedSearch) -> None:
        verdict, script, _ = thinker.best
        if verdict is Verdict.WINS and script:
            self.player.play(HINT)
            self.sync()
            self.stage.view.hint = script[0]
            self.stage.view.hinted()
            self.arcade.notice = None
            self.arcade.wake()
        elif verdict is Verdict.IMPOSSIBLE:
            self.arcade.say(f"No win is left from here. {self.keymap.name(UNDO)} undoes.", BAD)
        else:
            self.arcade.say("Found no winning move, though there may be one.", BAD)
