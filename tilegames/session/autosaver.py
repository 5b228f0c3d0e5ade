"""Keeps a match's save, and its record if one was asked for, while it is played."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from tilegames.engine.match import Match
from tilegames.engine.record import record_of
from tilegames.session.jobs import Jobs
from tilegames.storage.records import write_record
from tilegames.storage.saves import Save, Saves


class Autosaver:
    def __init__(
        self,
        match: Match[Any],
        saves: Saves | None,
        jobs: Jobs,
        record_to: Path | None,
        resumed: Save | None,
    ) -> None:
        self.record_to = record_to
        self._match, self._saves, self._jobs = match, saves, jobs
        self._file = resumed if resumed and not resumed.name else None
        """Only jobs in the lane for saves touch this, so it needs no lock."""
        self.is_saved = self._file is not None

    def keep(self, save: bool) -> None:
        if path := self.record_to:
            record = record_of(self._match)
            self._jobs.run(lambda: write_record(path, record))
        if save and (saves := self._saves):
            resumable = record_of(self._match, resumable=True)

            def write() -> None:
                self._file = saves.keep(resumable, self._file)

            self.is_saved = True
            self._jobs.run(write, failed=self._not_saved)

    def when_saved(self, job: Callable[[Callable[[], None]], object]) -> None:
        """Do a job after the saves so far. It is handed the way to delete the last of them."""
        self._jobs.run(lambda: job(self._file.delete if self._file else lambda: None))

    def discard(self) -> None:
        self.when_saved(lambda delete: delete())
        self._saves, self.is_saved = None, False

    def _not_saved(self, error: Exception) -> None:
        self.is_saved = False
        self._jobs.report(error)
