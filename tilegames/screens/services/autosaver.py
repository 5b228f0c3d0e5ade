"""Keeps what must outlast a match: its save while it runs, then its record and score."""

import shlex
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from tilegames.engine.core import Status
from tilegames.engine.match import Match
from tilegames.engine.record import record_of
from tilegames.engine.text import clock, count
from tilegames.play.player import Player
from tilegames.screens.services.jobs import Jobs
from tilegames.storage.records import write_record
from tilegames.storage.saves import Save
from tilegames.storage.store import Store, comparable_settings


class Terms(NamedTuple):
    save_seconds: float
    remote: bool
    tries: int
    record_to: Path | None
    resumed: Save | None


class Autosaver:
    def __init__(
        self,
        player: Player[Any],
        store: Store,
        jobs: Jobs,
        clock: Callable[[], float],
        terms: Terms,
    ) -> None:
        self._save_seconds, self._remote, self.tries, self._record_to, resumed = terms
        self._store, self._jobs, self._clock = store, jobs, clock
        self.match: Match[Any] = player.table.match
        self.best: int | None = None
        self.is_new_best = False
        self._player = player
        self._settings = comparable_settings(self.match.game, self.match.setup)
        self._saves = store.saves if player.table.private else None
        self._file = resumed if resumed and not resumed.name else None
        """Only the worker's jobs touch this, so it needs no lock."""
        self._kept_up_to = (0, 0)
        self._save_due = 0.0
        self._wins_kept: dict[str, int] = {}
        self._is_saved = self._file is not None
        game = self.match.game.about.name
        jobs.run(lambda: store.scores.best(store.player, game, self._settings), self._beat)

    @property
    def standing(self) -> tuple[Status, int]:
        match, seats = self.match, self._player.seats
        if len(seats) != 1:
            return match.status, match.score
        return match.game.standing(match.state, match.tick, seats[0])

    def follow(self) -> None:
        """Call after anything that may have changed the match."""
        if self.match.finished or self._clock() >= self._save_due:
            self.keep()

    def keep(self) -> None:
        """Store whatever is new."""
        match = self.match
        reached = (match.tick, len(match.log))
        if reached == self._kept_up_to:
            return
        self._kept_up_to = reached
        self._save_due = 0.0 if match.finished else self._clock() + self._save_seconds
        if path := self._record_to:
            record = record_of(match)
            self._jobs.run(lambda: write_record(path, record))
        self._keep_wins()
        if match.finished:
            self._finish()
        else:
            self._save()

    def close(self) -> None:
        """Store whatever is new, and try once more if the last save failed."""
        if not self._is_saved and self._saves and not self.match.finished:
            self._kept_up_to = (0, 0)
        self.keep()

    def farewell(self) -> str:
        match = self.match
        result = f"{count(self.standing[1], 'point')} in {clock(match.tick)}"
        if match.finished:
            ending = match.game.ending(match.state, self._player.seats)
            return f"{match.game.about.title}: {ending.rstrip('.')} ({result})"
        resume = f"{'' if self._remote else 'tilegames '}{match.game.about.name} --resume"
        resume += f" --record {shlex.quote(str(self._record_to))}" if self._record_to else ""
        advice = f" To carry on: {resume}" if self._is_saved else ""
        return f"{match.game.about.title}: {result}.{advice}"

    def _save(self) -> None:
        if saves := self._saves:
            record = record_of(self.match, resumable=True)

            def write() -> None:
                self._file = saves.keep(record, self._file)

            self._is_saved = True
            self._jobs.run(write, failed=self._not_saved)

    def _not_saved(self, error: Exception) -> None:
        self._is_saved = False
        self._jobs.report(error)

    def _finish(self) -> None:
        store, record, assisted = self._store, record_of(self.match), self.match.assisted
        status, score = self.standing

        def store_result() -> bool:
            is_new_best = store.finish(record, self._settings, status.value, score, assisted)
            if self._file:
                self._file.delete()
                self._file = None
            return is_new_best

        self._save()  # If the result cannot be stored, resuming this save will try again.
        self._beat(score)
        self.is_new_best = False
        self._jobs.run(store_result, self._celebrate)

    def _keep_wins(self) -> None:
        match, store = self.match, self._store
        won = match.game.boards_won(match.state, match.tick) if self._saves else {}
        named = {match.setup.boards[index].name: ticks for index, ticks in won.items()}
        wins = {name: ticks for name, ticks in named.items() if name in match.game.shelf.names}
        if wins and wins != self._wins_kept:
            self._wins_kept = wins
            game = match.game.about.name
            self._jobs.run(lambda: store.scores.add_wins(store.player, game, wins))

    def _beat(self, score: int | None) -> None:
        if score is not None:
            self.best = max(score, self.best or 0)

    def _celebrate(self, is_new_best: bool) -> None:
        self.is_new_best = is_new_best
