"""Does disk work off the main loop, and reports back on the loop."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from queue import SimpleQueue
from threading import Lock, Thread
from typing import TypeVar

T = TypeVar("T")
Post = Callable[[Callable[[], None]], object]
_Queue = SimpleQueue[Callable[[], None] | None]


class Lane(Enum):
    """Jobs in one lane are done in order, and never wait for another lane's."""

    SAVES = auto()
    SCORES = auto()
    """Another process may hold the score file for as long as it likes."""
    READING = auto()
    """Of the player's own files, which may be anything. No one waits for it on leaving."""


class IoWorker:
    def __init__(self, post: Post | None = None) -> None:
        """`post` runs a callback on the main loop. Without it, each job is done on the spot."""
        self.post = post
        self._lanes: dict[Lane, tuple[_Queue, Thread]] = {}
        self._lock = Lock()

    def run(
        self,
        job: Callable[[], T],
        then: Callable[[T], None],
        failed: Callable[[Exception], None],
        lane: Lane = Lane.SAVES,
    ) -> None:
        """A job may itself call this, to hand its work on to another lane."""

        def work() -> None:
            try:
                report = partial(then, job())
            except Exception as error:
                report = partial(failed, error)
            if self.post:
                self.post(report)
            else:
                report()

        if not self.post:
            work()
            return
        with self._lock:
            if lane not in self._lanes:
                jobs: _Queue = SimpleQueue()
                self._lanes[lane] = (jobs, Thread(target=_work, args=(jobs,), daemon=True))
                self._lanes[lane][1].start()
            self._lanes[lane][0].put(work)

    def finish(self) -> None:
        """Wait for every write so far, and for those that they hand on."""
        while writing := [lane for lane in (Lane.SAVES, Lane.SCORES) if lane in self._lanes]:
            with self._lock:
                jobs, thread = self._lanes.pop(writing[0])
            jobs.put(None)
            thread.join()


def _work(jobs: _Queue) -> None:
    while work := jobs.get():
        work()
        del work  # Or the last job would keep its game alive until the next.
