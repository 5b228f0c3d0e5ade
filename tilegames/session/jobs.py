"""Disk work for one viewer, done off the event loop."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from tilegames.storage.worker import IoWorker, Lane

T = TypeVar("T")


class Jobs(NamedTuple):
    """Runs one viewer's disk work on a worker thread, and brings each result back to the loop."""

    worker: IoWorker
    attempt: Callable[[Callable[[], object]], None]
    """Runs a callback so that a bug in it ends only this viewer's session."""
    report: Callable[[Exception], None]

    def run(
        self,
        job: Callable[[], T],
        then: Callable[[T], object] = lambda _: None,
        failed: Callable[[Exception], None] | None = None,
        lane: Lane = Lane.SAVES,
    ) -> None:
        """Run `job` on a worker thread. Then, on the loop, call `then` or `failed`."""
        self.worker.run(
            job,
            lambda result: self.attempt(partial(then, result)),
            lambda error: self.attempt(partial(failed or self.report, error)),
            lane,
        )
