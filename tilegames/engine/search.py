"""The interface of solvers. Each is a generator, so that it can pause for input and ticks."""

import time
from collections.abc import Callable, Iterator
from enum import Enum
from typing import NamedTuple

SOLVE_SECONDS = 20.0


class Verdict(Enum):
    """What a solver has established: nothing yet, a win, or that there is none."""

    OPEN = "not found"
    WINS = "wins"
    IMPOSSIBLE = "proved impossible"


class Finding(NamedTuple):
    """A solver's best result so far. The search stops at the first verdict that is not `OPEN`."""

    verdict: Verdict = Verdict.OPEN
    script: tuple[str, ...] = ()
    """Commands, and `wait N` lines where time must pass."""
    note: str = ""
    """Progress in a few words, such as "3 bricks left"."""


Search = Iterator[Finding | None]
"""A running solver. It yields about once a millisecond: a `Finding`, or None for no news."""


class TimedSearch:
    """Runs a search until it has a verdict, gives up, or has used its seconds."""

    def __init__(
        self, search: Search, seconds: float, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self._search = search
        self._clock = clock
        self._limit = seconds
        self.spent = 0.0
        self.best = Finding()
        self.done = False

    def think(self, seconds: float) -> None:
        started = self._clock()
        stop = started + min(seconds, self._limit - self.spent)
        for finding in self._search:
            self.best = finding or self.best
            if self.best.verdict is not Verdict.OPEN:
                self.done = True
            if self.done or self._clock() >= stop:
                break
        else:
            self.done = True
        self.spent += self._clock() - started
        self.done = self.done or self.spent >= self._limit
        if self.done:
            # Drop the search now, since it can hold a great deal of memory.
            self._search = iter(())

    def finish(self) -> Finding:
        while not self.done:
            self.think(self._limit)
        return self.best
