"""Schedules ticks and background work on an injected clock, and limits each viewer's CPU time."""

import math
import time
from collections import Counter
from collections.abc import Callable
from itertools import chain, repeat
from typing import Protocol


class Timer(Protocol):
    """A scheduled call."""

    def cancel(self) -> None: ...


class Timers(Protocol):
    """The part of an asyncio event loop that the engine uses."""

    def time(self) -> float: ...

    def call_at(self, when: float, callback: Callable[[], object], /) -> Timer: ...

    def call_soon(self, callback: Callable[[], object], /) -> Timer: ...


class TickGroups:
    """Puts a server's tickers for the same game into groups that fire at the same moment.

    Code that has just run for one player is still in the processor's cache for the next. A group
    is small enough that its last tick is not late, and groups are spread through the tick.
    """

    _SIZE, _STEP_SECONDS, _SLOTS, _STRIDE = 20, 0.01, 20, 7

    def __init__(self) -> None:
        self._kinds = [Counter[object]() for _ in range(self._SLOTS)]

    def join(self, kind: object) -> int:
        """Add a ticker to a group of its kind that has room, or else to the emptiest slot."""

        def cost(slot: int) -> tuple[bool, int]:
            kinds = self._kinds[slot]
            return not (kinds[kind] and kinds.total() < self._SIZE), kinds.total()

        slot = min(range(self._SLOTS), key=cost)
        self._kinds[slot][kind] += 1
        return slot

    def leave(self, slot: int, kind: object) -> None:
        self._kinds[slot][kind] -= 1

    def nearest(self, slot: int, when: float, period: float) -> float:
        """The time nearest to `when` at which the group in this slot ticks."""
        cycle = min(period, self._SLOTS * self._STEP_SECONDS)
        phase = slot * self._STRIDE * self._STEP_SECONDS
        return phase + round((when - phase) / cycle) * cycle


class Ticker:
    """Calls back on absolute deadlines, so that ticks neither drift nor bunch up."""

    def __init__(
        self, timers: Timers, on_tick: Callable[[], None], groups: TickGroups | None = None
    ) -> None:
        self._timers = timers
        self._on_tick = on_tick
        self._groups = groups
        self._place: tuple[int, object] = (0, None)
        self._period: float | None = None
        self._timer: Timer | None = None
        self._deadline = 0.0
        self._left = float("inf")

    def run(self, period: float | None, kind: object = None) -> None:
        """Set the seconds between ticks. None pauses, and keeps the time left to the next tick."""
        if period == self._period:
            return
        self._period, now = period, self._timers.time()
        if self._timer:
            self._timer.cancel()
            self._timer = None
            self._left = max(0.0, self._deadline - now)
            if self._groups:
                self._groups.leave(*self._place)
        if period is not None:
            deadline = now + min(period, self._left)
            if self._groups:
                self._place = (self._groups.join(kind), kind)
                deadline = self._groups.nearest(self._place[0], deadline, period)
                if deadline < now:
                    deadline += period
            self._arm(deadline)

    def _arm(self, deadline: float) -> None:
        self._deadline = deadline
        self._timer = self._timers.call_at(deadline, self._fire)

    def _fire(self) -> None:
        assert self._period is not None
        missed = max(0.0, self._timers.time() - self._deadline) // self._period
        self._arm(self._deadline + (missed + 1) * self._period)
        self._on_tick()


class SearchScheduler:
    """Runs one slice of background work per event loop turn, for the search that has had fewest.

    So a quick hint never waits for long searches. Only the oldest few searches get many slices,
    which bounds the memory that a server's searches use.
    """

    _ALLOWED_SLICES = (*[math.inf] * 4, *[3000] * 8)
    """The most slices that each search may have, from the oldest search to the newest."""
    _FIRST_SLICES = 100
    """The slice limit for each search beyond those that `_ALLOWED_SLICES` covers."""

    def __init__(self, timers: Timers) -> None:
        self.spent = 0.0
        """The total seconds spent on background work."""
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
    """Limits on drawing. A busy server tightens them, so that ticks and keys stay on time."""

    frame_gap = 0.0
    """The minimum seconds between frames, except for frames drawn in response to a key."""
    animation = True
    groups: TickGroups | None = None
    puzzle_ticks = 1
    """A puzzle in which nothing has moved is redrawn at most once in this many ticks."""


class CpuBudget:
    """The share of a core that one viewer may use, so that none can starve the others."""

    _SAVED_UP_SECONDS = 1.0

    def __init__(self, share: float, work_clock: Callable[[], float] = time.perf_counter) -> None:
        self._share = share
        self._work_clock = work_clock
        self._started = 0.0
        self.spent_until = float("-inf")
        """The time at which the viewer will be back within their CPU share."""

    def start(self) -> None:
        self._started = self._work_clock()

    def charge(self, now: float) -> None:
        """Count the work done since `start` or the last charge."""
        started, self._started = self._started, self._work_clock()
        cost = (self._started - started) / self._share
        self.spent_until = max(self.spent_until, now - self._SAVED_UP_SECONDS) + cost
