"""What a finished game offers next."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from tilegames.engine.commands import UNDO
from tilegames.engine.core import Status
from tilegames.engine.dice import Dice
from tilegames.engine.match import Match
from tilegames.engine.record import record_of
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.engine.text import clock, count
from tilegames.play.hints import HINT_SECONDS
from tilegames.screens.router import To
from tilegames.screens.screen import Ui
from tilegames.screens.services.notices import Notice
from tilegames.screens.services.session import Session
from tilegames.screens.services.starter import Starter
from tilegames.screens.widgets.chrome import PANEL_WIDTH
from tilegames.screens.widgets.dialog import Dialog
from tilegames.screens.widgets.layout import GameLayout
from tilegames.screens.widgets.menu import MENU_KEYS, Item
from tilegames.ui.canvas import BLANK, Canvas
from tilegames.ui.events import Key
from tilegames.ui.loop import SLICE_SECONDS
from tilegames.ui.palette import (
    ACCENT,
    BAD,
    BLUE,
    BRIGHT,
    GOOD,
    GREEN,
    MUTED,
    PURPLE,
    RED,
    YELLOW,
    Style,
)

_DEAF_SECONDS = 0.5
"""The key that ended the game may still be held, and must not start the next."""
_CONFETTI_SECONDS = 2.5
_SECONDS_PER_POSITION = 0.25


class Ending(Dialog):
    width = 27

    def __init__(self, ui: Ui, session: Session, layout: GameLayout, *, starter: Starter) -> None:
        super().__init__(ui)
        self._session, self._layout, self._starter = session, layout, starter
        self._match = session.match
        self._opened = self.clock()
        self._status, self._score = session.autosaver.standing
        self._rewinder: Iterator[int | None] | None = None
        self.title = session.about.title
        self.ink = GOOD if self._status is Status.WON else ACCENT

    def lines(self) -> Sequence[Notice]:
        match, session = self._match, self._session
        return [
            Notice(match.game.ending(match.state, session.player.seats), self.ink),
            Notice(f"{count(self._score, 'point')} in {clock(match.tick)}", BRIGHT),
            *session.remarks(),
        ]

    def items(self) -> Sequence[Item]:
        go, match, about = self.router.go, self._match, self._session.about
        items = [
            Item("New game", partial(self._starter.again, self._session), self.keymap.name("new"))
        ]
        if not self._session.table.private:
            return [*items, Item("Leave", self.router.quit, self.keymap.name("quit"))]
        if not self._match.can.real_time and self._status is not Status.WON:
            items.append(Item("Undo", self._undo, self.keymap.name(UNDO)))
            if self._match.can.solver:
                items.append(Item("Back to winnable", self._rewind))
                items.append(Item("Watch a solution", self._show_solution))
        return [
            *items,
            Item("Watch the replay", self._show_replay),
            Item(
                "Boards and options",
                partial(go, To.GAME, match.game, dict(match.setup.options), match),
            ),
            Item("Scores", lambda: self.router.go(To.SCORES, about.name)),
            Item("Quit", self.router.quit, self.keymap.name("quit")),
        ]

    def keys(self) -> Sequence[tuple[str, str]]:
        return (*MENU_KEYS, ("new", "new game"), ("quit", "quit"))

    def place(self, canvas: Canvas, height: int) -> tuple[int, int]:
        """Over the panel, so that the finished board stays in sight."""
        x, y = super().place(canvas, height)
        if not self._layout.view.wide:
            x = min(self._layout.panel_x, canvas.width - self.width)
        return x, y

    def press(self, key: Key, action: str) -> None:
        self._rewinder = None
        if action == "new":
            self._starter.again(self._session)
        elif action == "help":
            self.router.go(To.HELP, self._session.about)
        elif action == UNDO and not self._match.can.real_time:
            self._undo()
        elif action != "pause" and not (action == "act" and self._age < _DEAF_SECONDS):
            super().press(key, action)

    @property
    def animating(self) -> bool:
        rejoices = self._status is Status.WON or self._session.autosaver.is_new_best
        return rejoices and self.prefs.look.animation and self._age < _CONFETTI_SECONDS + 0.2

    @property
    def thinking(self) -> bool:
        return self._rewinder is not None

    def think(self, seconds: float) -> None:
        assert self._rewinder
        moves = next(self._rewinder, 0)
        if moves is None:
            return
        self._rewinder = None
        if moves:
            self._undo(moves)
            self.notices.say(f"Went back {count(moves, 'move')}. You can win from here.", GOOD)
        else:
            self.notices.say("Found no position of this game that can be won.", BAD)

    def paint(self, canvas: Canvas) -> None:
        if not self._layout.view.wide:
            canvas.fill(self._layout.panel_x, 1, PANEL_WIDTH, canvas.height - 3, Style())
        if self.animating and self._age < _CONFETTI_SECONDS:
            _paint_confetti(canvas, self._age / _CONFETTI_SECONDS)
        super().paint(canvas)

    @property
    def _age(self) -> float:
        return self.clock() - self._opened

    def _show_replay(self) -> None:
        record = record_of(self._match)
        self._starter.replay(lambda: record, "this game")

    def _undo(self, moves: int = 1) -> None:
        self.dismiss()
        self._session.player.play(*[UNDO] * moves)

    def _rewind(self) -> None:
        self._rewinder = _moves_back_to_a_win(self._match)
        self.notices.say("Looking for the last position that can be won...", MUTED)

    def _show_solution(self) -> None:
        self.router.go(To.DEMO, Match(self._match.game, self._match.setup))


def _moves_back_to_a_win(match: Match[Any]) -> Iterator[int | None]:
    """Yield None while thinking, then how many moves to undo, if any number will do."""
    for moves, state in enumerate(reversed(match.past), 1):
        seconds = HINT_SECONDS if moves == len(match.past) else _SECONDS_PER_POSITION
        thinker = TimedSearch(match.game.hint(state, match.tick), seconds)
        while not thinker.done:
            thinker.think(SLICE_SECONDS)
            yield None
        if thinker.best.verdict is Verdict.WINS:
            yield moves


def _paint_confetti(canvas: Canvas, progress: float) -> None:
    dice = Dice("confetti")
    for _ in range(60):
        x, start, speed = dice.below(canvas.width), dice.fraction(), 2 + dice.fraction()
        hue, char = dice.choice((RED, YELLOW, GREEN, BLUE, PURPLE)), dice.choice("*+•■")
        y = int((progress * speed - start) * canvas.height)
        if 0 < y < canvas.height - 2 and canvas.rows[y][x] is BLANK:
            canvas.text(x, y, char, Style(hue.text))
