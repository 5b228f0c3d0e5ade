"""Slow work for one viewer, done off the loop."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from tilegames.storage.worker import IoWorker, Lane

T = TypeVar("T")


class Jobs(NamedTuple):
    worker: IoWorker
    attempt: Callable[[Callable[[], object]], None]
    """Takes a step on the viewer's loop, where a bug in it ends no other's."""
    report: Callable[[Exception], None]

    def run(
        self,
        job: Callable[[], T],
        then: Callable[[T], object] = lambda _: None,
        failed: Callable[[Exception], None] | None = None,
        lane: Lane = Lane.SAVES,
    ) -> None:
        """Do `job` off the loop, and hand its result to `then` on it."""
        self.worker.run(
            job,
            lambda result: self.attempt(partial(then, result)),
            lambda error: self.attempt(partial(failed or self.report, error)),
            lane,
        )
