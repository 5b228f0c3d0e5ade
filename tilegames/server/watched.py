"""Watches a file that the admin may change while the server runs."""

from collections.abc import Callable
from pathlib import Path

from tilegames.engine.errors import InputError
from tilegames.engine.files import read_text
from tilegames.server.log import log_error
from tilegames.storage.worker import IoWorker


class WatchedFile:
    """The text of a file as last read, with a callback for when it changes."""

    def __init__(
        self,
        path: Path,
        limit: int,
        worker: IoWorker,
        on_change: Callable[[str], None] = lambda _: None,
    ) -> None:
        """Read the file, or raise `InputError`. If a later read fails, the file counts as empty."""
        self._path, self._limit, self._worker, self._on_change = path, limit, worker, on_change
        self._reading = False
        self._waiting: list[Callable[[], object]] = []
        self._failure = ""
        self.text = read_text(path, limit)
        self._is_rereadable = path.is_file()
        """False for a pipe, such as a shell's `<(...)`, which can be read only once."""
        on_change(self.text)

    def refresh(self, then: Callable[[], object] | None = None) -> None:
        """Reread the file on a thread. `then` is called after a read that began after this call."""
        if then:
            self._waiting.append(then)
        if self._reading:
            return
        self._reading, waiting, self._waiting = True, self._waiting, []

        def done(outcome: str | Exception) -> None:
            self._reading = False
            self._take(outcome)
            for each in waiting:
                each()
            if self._waiting:
                self.refresh()

        self._worker.run(self._read, done, done)

    def _read(self) -> str:
        return read_text(self._path, self._limit) if self._is_rereadable else self.text

    def _take(self, outcome: str | Exception) -> None:
        failure = str(outcome) if isinstance(outcome, Exception) else ""
        if failure and failure != self._failure:
            log_error(InputError(failure))
        self._failure, text = failure, "" if failure else str(outcome)
        if text != self.text:
            self.text = text
            self._on_change(text)
