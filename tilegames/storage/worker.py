"""Does disk work off the main loop, one job after another, and reports back on the loop."""

from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import TypeVar

T = TypeVar("T")
Post = Callable[[Callable[[], None]], object]


class IoWorker:
    def __init__(self, post: Post | None = None) -> None:
        """`post` runs a callback on the main loop. Without it, each job is done on the spot."""
        self.post = post
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread: Thread | None = None

    def run(
        self, job: Callable[[], T], then: Callable[[T], None], failed: Callable[[Exception], None]
    ) -> None:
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
        self._jobs.put(work)
        if not self._thread:
            self._thread = Thread(target=self._work, name="worker", daemon=True)
            self._thread.start()

    def finish(self) -> None:
        """Wait for every job so far."""
        if self._thread:
            self._jobs.put(None)
            self._thread.join()
            self._thread = None

    def _work(self) -> None:
        while work := self._jobs.get():
            work()
            del work  # Or the last job would keep its game alive until the next.
