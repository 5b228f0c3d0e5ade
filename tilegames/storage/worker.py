"""Does disk work off the main loop, and reports back on the loop."""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from threading import Condition, Thread
from typing import TypeVar

T = TypeVar("T")
Post = Callable[[Callable[[], object]], object]


class Lane(Enum):
    """A queue of jobs. Those in one lane run in order, and never wait for another lane."""

    SAVES = auto()
    SCORES = auto()
    """Scores have their own lane, because another process can keep the score database locked."""
    READING = auto()
    """For reading files that may be slow. Quitting does not wait for this lane."""


class IoWorker:
    """Runs jobs on background threads, with one queue for each `Lane`."""

    def __init__(self, post: Post | None = None) -> None:
        """`post` runs a callback on the main loop. Without it, jobs run at once, with no thread."""
        self.post = post
        self._lanes: dict[Lane, deque[Callable[[], None]]] = {}
        self._changed = Condition()

    def run(
        self,
        job: Callable[[], T],
        then: Callable[[T], object],
        failed: Callable[[Exception], None],
        lane: Lane = Lane.SAVES,
    ) -> None:
        """Queue a job, and then call `then` or `failed` on the loop. A job may call this too."""

        def work() -> None:
            try:
                report: Callable[[], object] = partial(then, job())
            except Exception as error:
                report = partial(failed, error)
            if self.post:
                self.post(report)
            else:
                report()

        if not self.post:
            work()
            return
        with self._changed:
            if lane not in self._lanes:
                Thread(target=self._work, args=(lane,), daemon=True).start()
            self._lanes.setdefault(lane, deque()).append(work)

    @property
    def is_writing(self) -> bool:
        return Lane.SAVES in self._lanes or Lane.SCORES in self._lanes

    def when_written(self, then: Callable[[], object]) -> None:
        """Call `then` once all queued saves, and the score writes that follow them, are done."""

        def ignore(_: object) -> None:
            pass

        self.run(
            lambda: self.run(lambda: None, lambda _: then(), ignore, Lane.SCORES), ignore, ignore
        )

    def finish(self) -> None:
        """Block until all saves and scores are written."""
        with self._changed:
            self._changed.wait_for(lambda: not self.is_writing)

    def _work(self, lane: Lane) -> None:
        """Run a lane's jobs, and end when it is empty, so that idle players hold no threads."""
        while True:
            with self._changed:
                if not self._lanes[lane]:
                    del self._lanes[lane]
                    self._changed.notify_all()
                    return
                work = self._lanes[lane].popleft()
            work()
