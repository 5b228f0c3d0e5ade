"""Works out and stores what a match earns its player: a score, stars, and the daily."""

from collections.abc import Callable
from typing import Any

from tilegames.engine.core import Status
from tilegames.engine.match import Match, Origin
from tilegames.engine.record import record_of
from tilegames.engine.stars import Award, award, board_key
from tilegames.engine.text import count
from tilegames.play.table import Player
from tilegames.session.autosaver import Autosaver
from tilegames.session.daily import DailyAttempt
from tilegames.session.jobs import Jobs
from tilegames.session.stakes import Stakes
from tilegames.storage.progress import UNRANKED, Mark
from tilegames.storage.store import Store
from tilegames.storage.tables import table_of
from tilegames.storage.worker import Lane


class Results:
    """One match's result for one player. It is written to disk off the event loop."""

    def __init__(
        self,
        player: Player[Any],
        stakes: Stakes,
        store: Store,
        jobs: Jobs,
        share: dict[str, list[str]],
    ) -> None:
        """When a daily ends, its shareable text is stored in `share` under the game's name."""
        self.match: Match[Any] = player.table.match
        self.best: int | None = None
        self.is_new_best = False
        self.award: Award | None = None
        """The stars for the last board that was won."""
        self.daily = DailyAttempt(self.match, store, jobs, share)
        self._seats, self._store, self._jobs = player.seats, store, jobs
        self._stakes = stakes
        self._game = self.match.game.about.name
        self.earns_stars = player.table.policy.saved and len(player.seats) == 1
        table = table_of(self.match.game, self.match.setup, self.match.origin)
        self._awarded: dict[int, int] = {}
        self._run(lambda: store.scores.best(store.player, self._game, table), self._raise_best)

    @property
    def standing(self) -> tuple[Status, int]:
        match, seats = self.match, self._seats
        if len(seats) != 1 or match.halt:
            return match.status, match.score
        return match.game.standing(match.state, match.tick, seats[0])

    @property
    def summary(self) -> str:
        return f"Score {self.standing[1]} in {self.match.clock}"

    def store_progress(self) -> None:
        """Store the boards won so far, and that a daily has been begun."""
        match, progress = self.match, self._store.progress
        won = dict(match.game.boards_won(match.state, match.tick)) if self.earns_stars else {}
        if match.finished and self.standing[0] is not Status.WON and len(match.setup.boards) == 1:
            won = {}
        marks = {}
        for board, ticks in won.items():
            if self._awarded.get(board) != ticks:
                self.award = award(match, board, self._stakes.rated_setup(board))
                if key := board_key(match, board):
                    marks[key] = _mark(self.award)
        self._awarded = won
        if marks:
            self._run(lambda: progress.add_marks(self._game, marks))
        self.daily.begin()

    def finish(self, autosaver: Autosaver) -> None:
        """Store the result, and only then delete the save, so that a failed write loses nothing."""
        store, record, assisted = self._store, record_of(self.match), self.match.assisted
        (status, score), setup = self.standing, self.match.setup

        def store_result(delete_save: Callable[[], None]) -> bool:
            table = table_of(self.match.game, setup, ranked_as())
            is_new_best = store.finish(record, table, status.value, score, assisted)
            delete_save()
            return is_new_best and status is Status.WON

        self.is_new_best = False
        if not assisted:
            self._raise_best(score)
        ranked_as = self.end_daily(status)
        autosaver.when_saved(
            lambda delete: self._run(lambda: store_result(delete), self._set_new_best)
        )

    def end_daily(self, status: Status) -> Callable[[], Origin]:
        return self.daily.end(status, self.award, self.summary)

    def _run(self, job: Callable[[], Any], then: Callable[[Any], object] = lambda _: None) -> None:
        self._jobs.run(job, then, lane=Lane.SCORES)

    def _raise_best(self, score: int | None) -> None:
        if score is not None:
            self.best = max(score, self.best or 0)

    def _set_new_best(self, is_new_best: bool) -> None:
        self.is_new_best = is_new_best


def _mark(earned: Award) -> Mark:
    if earned.capped_by or not earned.rating:
        return Mark(earned.stars, UNRANKED, "")
    return Mark(earned.stars, earned.rating.spent, count(earned.rating.spent, earned.rating.unit))
