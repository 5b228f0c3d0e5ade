"""Shows the solver playing, for `--auto` and "Watch a solution". Nothing is saved or scored."""

from collections import deque
from collections.abc import Iterator
from typing import Any

from tilegames.engine.core import Status
from tilegames.engine.match import Match
from tilegames.engine.search import SOLVE_SECONDS, TimedSearch, Verdict
from tilegames.play.policy import SpoilerPolicy
from tilegames.play.script import parse_line
from tilegames.play.table import Table
from tilegames.screens.play.live import GameScreen
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.chrome import paint_notice
from tilegames.session.notices import Notice
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key
from tilegames.ui.palette import BAD, GOOD, MUTED
from tilegames.ui.work import in_slices

_TICKS_TO_SEE_A_MOVE = 4


class Demo(GameScreen):
    """Plays the solver's moves on the screen. A campaign is solved board after board."""

    def __init__(self, ui: Ui, match: Match[Any], spoilers: SpoilerPolicy) -> None:
        super().__init__(ui, Table(match, bots={}).join())
        self.table.watchers.add(self._ticked)
        self._spoilers = spoilers
        self._steps: deque[str | int] = deque()
        """The commands still to play. An integer is a number of ticks to wait."""
        self._search: TimedSearch | None = None
        self._failure = ""
        self._paused = False
        self._start_search()

    @property
    def tick_seconds(self) -> float | None:
        is_stuck = self._failure and not self._steps
        if self._paused or self._search or is_stuck or self.match.finished:
            return None
        return self.table.frame_seconds

    def tick(self) -> None:
        self.sync()
        self.table.pass_frame()

    def press(self, key: Key, action: str) -> None:
        if action == "act" or (action == "pause" and self.router.stack[0] is self):
            self._paused = not self._paused
        else:
            super().press(key, action)

    def interrupt(self) -> None:
        self._paused = True

    def paint(self, canvas: Canvas) -> None:
        self.layout.paint(canvas, "automatic play")
        paint_notice(canvas, self._caption())
        self.paint_keys(canvas, (("act", "play" if self._paused else "pause"), ("quit", "leave")))

    @property
    def can_reopen(self) -> bool:
        return True

    def close(self) -> None:
        if not self.router.stack:
            match = self.match
            self.notices.farewell = lambda: (
                f"{match.game.about.title}: the computer scored {match.score}."
            )

    def _caption(self) -> Notice:
        match = self.match
        if self._search:
            return Notice(f"Thinking... {self._search.best.note}", MUTED)
        if self._failure:
            return Notice(self._failure + (" This is the best try." if self._steps else ""), BAD)
        if match.finished:
            return Notice(f"Solved. Score {match.score}.", GOOD)
        return Notice("Paused" if self._paused else "The computer is playing.", MUTED)

    def _start_search(self) -> None:
        match = self.match
        self._failure = self._spoilers.why_no_solver(match)
        if not self._failure:
            self._search = TimedSearch(match.game.solve(match.state, match.tick), SOLVE_SECONDS)
            self.work.start("solution", self._find_solution(self._search))

    def _find_solution(self, search: TimedSearch) -> Iterator[bool]:
        shown_second = 0
        for _ in in_slices(search):
            yield int(search.spent) > shown_second  # Show the search's progress once a second.
            shown_second = int(search.spent)
        self._search = None
        if search.best.verdict is not Verdict.WINS:
            self._failure = f"No solution: {search.best.verdict.value}."
        for line in search.best.script:
            if not self.match.can.real_time:
                self._steps.append(_TICKS_TO_SEE_A_MOVE)
            self._steps += parse_line(self.match, line)
        self._play_what_is_due()

    def _ticked(self) -> None:
        steps = self._steps
        if steps and isinstance(steps[0], int):
            steps[0] -= 1
            self._point_out_next_move()
        if self.match.status is not Status.PLAYING:
            steps.clear()
        elif not steps and not self._failure:
            self._start_search()  # A campaign has gone on to its next board.
        self._play_what_is_due()

    def _play_what_is_due(self) -> None:
        steps = self._steps
        while steps and (steps[0] == 0 or isinstance(steps[0], str)):
            if isinstance(step := steps.popleft(), str):
                self.match.play(step)

    def _point_out_next_move(self) -> None:
        view, steps = self.view, self._steps
        if not self.match.can.real_time and steps[0] == 1 and isinstance(steps[1], str):
            view.hint = steps[1]
            view.hinted()
