"""What a finished game offers next."""

from collections.abc import Iterator, Sequence
from typing import Any

from tilegames.engine.commands import UNDO
from tilegames.engine.core import Status
from tilegames.engine.dice import Dice
from tilegames.engine.match import Match
from tilegames.engine.record import record_of
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.engine.text import clock, count
from tilegames.play.hints import HINT_SECONDS
from tilegames.screens.chrome import PANEL_WIDTH, Notice
from tilegames.screens.demo import Demo
from tilegames.screens.dialog import Dialog
from tilegames.screens.gamepage import GamePage
from tilegames.screens.menu import MENU_KEYS, Item
from tilegames.screens.play import Play
from tilegames.screens.replay import open_replay
from tilegames.screens.scores import ScoresPage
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

    def __init__(self, play: Play) -> None:
        super().__init__(play.arcade)
        self._play = play
        self._match = play.match
        self._opened = play.arcade.clock()
        self._status, self._score = play.keeper.standing
        self._rewinder: Iterator[int | None] | None = None
        self.title = play.game.about.title
        self.ink = GOOD if self._status is Status.WON else ACCENT

    def lines(self) -> Sequence[Notice]:
        match, play = self._match, self._play
        return [
            Notice(match.game.ending(match.state, play.player.seats), self.ink),
            Notice(f"{count(self._score, 'point')} in {clock(match.tick)}", BRIGHT),
            *play.remarks(),
        ]

    def items(self) -> Sequence[Item]:
        play, arcade, about = self._play, self.arcade, self._play.game.about
        items = [Item("New game", play.new_game, self.keymap.name("new"))]
        if not play.table.private:
            return [*items, Item("Leave", arcade.quit, self.keymap.name("quit"))]
        if not self._match.can.real_time and self._status is not Status.WON:
            items.append(Item("Undo", self._undo, self.keymap.name(UNDO)))
            if self._match.can.solver:
                items.append(Item("Back to winnable", self._rewind))
                items.append(Item("Watch a solution", self._show_solution))
        return [
            *items,
            Item("Watch the replay", self._show_replay),
            Item("Boards and options", lambda: arcade.push(GamePage.over(play))),
            Item("Scores", lambda: arcade.push(ScoresPage(arcade, about.name))),
            Item("Quit", arcade.quit, self.keymap.name("quit")),
        ]

    def keys(self) -> Sequence[tuple[str, str]]:
        return (*MENU_KEYS, ("new", "new game"), ("quit", "quit"))

    def place(self, canvas: Canvas, height: int) -> tuple[int, int]:
        """Over the panel, so that the finished board stays in sight."""
        x, y = super().place(canvas, height)
        if not self._play.stage.view.wide:
            x = min(self._play.stage.panel_x, canvas.width - self.width)
        return x, y

    def press(self, key: Key, action: str) -> None:
        self._rewinder = None
        if action == "new":
            self._play.new_game()
        elif action == "help":
            self._play.show_help()
        elif action == UNDO and not self._match.can.real_time:
            self._undo()
        elif action != "pause" and not (action == "act" and self._age < _DEAF_SECONDS):
            super().press(key, action)

    @property
    def animating(self) -> bool:
        rejoices = self._status is Status.WON or self._play.keeper.is_new_best
        return rejoices and self.arcade.look.animation and self._age < _CONFETTI_SECONDS + 0.2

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
            self.arcade.say(f"Went back {count(moves, 'move')}. You can win from here.", GOOD)
        else:
            self.arcade.say("Found no position of this game that can be won.", BAD)

    def paint(self, canvas: Canvas) -> None:
        if not self._play.stage.view.wide:
            canvas.fill(self._play.stage.panel_x, 1, PANEL_WIDTH, canvas.height - 3, Style())
        if self.animating and self._age < _CONFETTI_SECONDS:
            _paint_confetti(canvas, self._age / _CONFETTI_SECONDS)
        super().paint(canvas)

    @property
    def _age(self) -> float:
        return self.arcade.clock() - self._opened

    def _show_replay(self) -> None:
        record = record_of(self._match)
        open_replay(self.arcade, lambda: record, "this game")

    def _undo(self, moves: int = 1) -> None:
        self.dismiss()
        self._play.player.play(*[UNDO] * moves)

    def _rewind(self) -> None:
        self._rewinder = _moves_back_to_a_win(self._match)
        self.arcade.say("Looking for the last position that can be won...", MUTED)

    def _show_solution(self) -> None:
        self.arcade.push(Demo(self.arcade, Match(self._match.game, self._match.setup)))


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
