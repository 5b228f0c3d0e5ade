"""Keeping time on an injected clock: ticks, turns to think, and fair shares of a core."""

import math
import time
from collections.abc import Callable
from itertools import chain, repeat
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Timers(Protocol):
    """The part of an asyncio event loop that the engine uses."""

    def time(self) -> float: ...

    def call_at(self, when: float, callback: Callable[[], object], /) -> Timer: ...

    def call_soon(self, callback: Callable[[], object], /) -> Timer: ...


class Ticker:
    """Calls back on absolute deadlines, so that ticks neither drift nor bunch up."""

    def __init__(self, timers: Timers, on_tick: Callable[[], None], grid: float = 0.0) -> None:
        """Tickers that start on one `grid` of times fire together, which costs far less."""
        self._timers, self._grid = timers, grid
        self._on_tick = on_tick
        self._period: float | None = None
        self._timer: Timer | None = None
        self._deadline = 0.0
        self._left = float("inf")

    def run(self, period: float | None) -> None:
        """Set the period. None pauses, keeping what is left of the present tick."""
        if period == self._period:
            return
        self._period = period
        if self._timer:
            self._timer.cancel()
            self._timer = None
            self._left = max(0.0, self._deadline - self._timers.time())
        if period is not None:
            deadline = self._timers.time() + min(period, self._left)
            self._arm(deadline + (self._grid and -deadline % self._grid))

    def _arm(self, deadline: float) -> None:
        self._deadline = deadline
        self._timer = self._timers.call_at(deadline, self._fire)

    def _fire(self) -> None:
        assert self._period is not None
        missed = max(0.0, self._timers.time() - self._deadline) // self._period
        self._arm(self._deadline + (missed + 1) * self._period)
        self._on_tick()


class SearchScheduler:
    """Gives one slice of thought per turn of the event loop, to the search that has had fewest.

    So a quick hint never waits for long searches. Only the oldest few may grow large, which bounds
    the memory of a server's searches.
    """

    _ALLOWED_SLICES = (*[math.inf] * 4, *[3000] * 8)
    """By age."""
    _FIRST_SLICES = 100
    """What any search may have."""

    def __init__(self, timers: Timers) -> None:
        self.spent = 0.0
        """Seconds, in all."""
        self._timers = timers
        self._slices: dict[Callable[[], bool], int] = {}

    def add(self, think: Callable[[], bool]) -> None:
        """Call `think` again and again, until it returns False."""
        if think not in self._slices:
            self._slices[think] = 0
            if len(self._slices) == 1:
                self._timers.call_soon(self._turn)

    def _turn(self) -> None:
        began, slices = self._timers.time(), self._slices
        allowances = chain(self._ALLOWED_SLICES, repeat(self._FIRST_SLICES))
        eligible = (
            each for each, most in zip(slices, allowances, strict=False) if slices[each] < most
        )
        think = min(eligible, key=slices.__getitem__)
        slices[think] += 1
        if not think():
            del slices[think]
        if slices:
            self._timers.call_soon(self._turn)
        self.spent += self._timers.time() - began


class Pace:
    """What a busy server gives up, so that ticks and keys stay on time."""

    frame_gap = 0.0
    """The least time between frames that no key asked for."""
    animation = True
    grid = 0.0
    """See `Ticker`."""
    puzzle_ticks = 1
    """A puzzle in which nothing has moved is looked at only once in so many ticks."""


class CpuBudget:
    """The share of a core that one viewer may use, so that none can starve the others."""

    _SAVED_UP_SECONDS = 1.0

    def __init__(self, share: float, work_clock: Callable[[], float] = time.perf_counter) -> None:
        self._share = share
        self._work_clock = work_clock
        self._started = 0.0
        self.spent_until = float("-inf")
        """Until this time, the viewer has used more than its share."""

    def start(self) -> None:
        self._started = self._work_clock()

    def charge(self, now: float) -> None:
        """Count the work done since `start` or the last charge."""
        started, self._started = self._started, self._work_clock()
        cost = (self._started - started) / self._share
        self.spent_until = max(self.spent_until, now - self._SAVED_UP_SECONDS) + cost
