"""Shows the solver playing: `--auto`, and "watch a solution". Nothing of it is kept."""

from collections import deque
from typing import Any

from tilegames.engine.core import Status
from tilegames.engine.match import Match
from tilegames.engine.search import SOLVE_SECONDS, TimedSearch, Verdict
from tilegames.play.script import parse_line
from tilegames.play.table import Table
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.chrome import paint_notice
from tilegames.screens.widgets.layout import GameScreen
from tilegames.session.notices import Notice
from tilegames.session.starter import Starter
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key
from tilegames.ui.palette import BAD, GOOD, MUTED

_TICKS_TO_SEE_A_MOVE = 4


class Demo(GameScreen):
    def __init__(self, ui: Ui, match: Match[Any], *, starter: Starter) -> None:
        self._secrets = starter.secrets
        self._table = Table(match, bots={})
        super().__init__(ui, self._table.join())
        self._match = match
        self._steps: deque[str | int] = deque()
        self._thinker: TimedSearch | None = None
        self._failure = ""
        self._paused = False
        self._start_thinking()

    @property
    def thinking(self) -> bool:
        return self._thinker is not None

    @property
    def tick_seconds(self) -> float | None:
        is_stuck = self._failure and not self._steps
        if self._paused or self._thinker or is_stuck or self._match.finished:
            return None
        return self._table.frame_seconds

    def think(self, seconds: float) -> None:
        thinker = self._thinker
        assert thinker
        second = int(thinker.spent)
        thinker.think(seconds)
        if thinker.done:
            self._thinker = None
            if thinker.best.verdict is not Verdict.WINS:
                self._failure = f"No solution: {thinker.best.verdict.value}."
            for line in thinker.best.script:
                self._steps += [_TICKS_TO_SEE_A_MOVE] if not self._match.can.real_time else []
                self._steps += parse_line(self._match, line)
            self._play_what_is_due()
        if thinker.done or int(thinker.spent) > second:
            self.wake()

    def tick(self) -> None:
        match, steps = self._match, self._steps
        self.sync()
        self._table.pass_frame()
        if self._table.frame:
            return
        if steps and isinstance(steps[0], int):
            steps[0] -= 1
            self._point_out_next_move()
        if match.status is not Status.PLAYING:
            steps.clear()
        elif not steps and not self._failure:
            self._start_thinking()  # A campaign has gone on to its next board.
        self._play_what_is_due()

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
            match = self._match
            self.notices.farewell = lambda: (
                f"{match.game.about.title}: the computer scored {match.score}."
            )

    def _caption(self) -> Notice:
        match = self._match
        if self._thinker:
            return Notice(f"Thinking... {self._thinker.best.note}", MUTED)
        if self._failure:
            return Notice(self._failure + (" This is the best try." if self._steps else ""), BAD)
        if match.finished:
            return Notice(f"Solved, for {match.score} points.", GOOD)
        return Notice("Paused" if self._paused else "The computer is playing.", MUTED)

    def _start_thinking(self) -> None:
        match = self._match
        self._failure = self._secrets.why_no_solver(match)
        if not self._failure:
            self._thinker = TimedSearch(match.game.solve(match.state, match.tick), SOLVE_SECONDS)

    def _play_what_is_due(self) -> None:
        steps = self._steps
        while steps and (steps[0] == 0 or isinstance(steps[0], str)):
            if isinstance(step := steps.popleft(), str):
                self._match.play(step)

    def _point_out_next_move(self) -> None:
        view, steps = self.layout.view, self._steps
        if not self._match.can.real_time and steps[0] == 1 and isinstance(steps[1], str):
            view.hint = steps[1]
            view.hinted()
