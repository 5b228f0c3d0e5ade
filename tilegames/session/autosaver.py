"""Saves a match while it is played."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from tilegames.engine.match import Match
from tilegames.engine.record import record_of
from tilegames.session.jobs import Jobs
from tilegames.storage.records import write_record
from tilegames.storage.saves import Save, Saves


class Autosaver:
    """Writes one match's automatic save, and its `--record` file, off the event loop."""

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
        """The save on disk. Only jobs in `Lane.SAVES` use it, so it needs no lock."""
        self.is_saved = self._file is not None

    def write(self, save: bool) -> None:
        """Write the record, if one was asked for, and also the automatic save if `save`."""
        if path := self.record_to:
            record = record_of(self._match)
            self._jobs.run(lambda: write_record(path, record))
        if save and (saves := self._saves):
            resumable = record_of(self._match, resumable=True)

            def write_save() -> None:
                self._file = saves.write_automatic(resumable, self._file)

            self.is_saved = True
            self._jobs.run(write_save, failed=self._not_saved)

    def when_saved(self, job: Callable[[Callable[[], None]], object]) -> None:
        """Run a job once earlier saves are written, passing it a function that deletes the save."""
        self._jobs.run(lambda: job(self._file.delete if self._file else lambda: None))

    def discard(self) -> None:
        self.when_saved(lambda delete: delete())
        self._saves, self.is_saved = None, False

    def _not_saved(self, error: Exception) -> None:
        self.is_saved = False
        self._jobs.report(error)
