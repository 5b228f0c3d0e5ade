"""The server's log, with one plain line for each event."""

import os
import select
import time
import traceback
from contextlib import suppress
from queue import Full, Queue
from threading import Event, Thread

from tilegames.engine.errors import InputError
from tilegames.engine.text import count, printable, shorten

_STDOUT = 1
_BACKLOG_LINES = 5000


class Log:
    """Writes lines on a thread. If the log's reader stalls, lines are dropped and play goes on."""

    def __init__(self, descriptor: int, backlog: int = _BACKLOG_LINES) -> None:
        self._descriptor = descriptor
        self._lines: Queue[str | Event] = Queue(backlog)
        self._lost = 0
        self._thread = Thread(target=self._write, name="log", daemon=True)

    def __call__(self, event: str, detail: str) -> None:
        stamp = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        if lost := self._lost:
            self._lost = 0
            self.line(f"{stamp} error the log was not read, and lost {count(lost, 'line')}")
            if self._lost:  # The queue is still full, so this line is dropped too.
                self._lost = lost
        self.line(f"{stamp} {event} {shorten(printable(detail), 400)}")

    def line(self, text: str) -> None:
        if not self._thread.ident:
            self._thread.start()
        try:
            self._lines.put_nowait(text)
        except Full:
            self._lost += 1

    def flush(self, patience: float = 1.0) -> None:
        written = Event()
        with suppress(Full):
            self._lines.put(written, timeout=patience)
            written.wait(patience if self._thread.ident else 0)

    def _write(self) -> None:
        while True:
            line = self._lines.get()
            if isinstance(line, Event):
                line.set()
                continue
            data = f"{line}\n".encode(errors="backslashreplace")
            with suppress(OSError):  # A lost log is no reason to stop the games.
                while data and select.select([], [self._descriptor], [])[1]:
                    data = data[os.write(self._descriptor, data) :]


log = Log(_STDOUT)


def log_error(error: BaseException, who: object = "") -> None:
    log("error", f"{who}: {describe(error)}" if who else describe(error))


def describe(error: BaseException) -> str:
    if isinstance(error, InputError):
        return str(error)
    place = traceback.extract_tb(error.__traceback__)[-1:]
    return f"{error!r}" + "".join(f" at {frame.filename}:{frame.lineno}" for frame in place)
