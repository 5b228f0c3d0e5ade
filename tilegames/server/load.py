"""Measures how busy the loop is, and gives up frames before ticks or keys are late."""

import selectors
import time
from typing import Any, NamedTuple

from tilegames.engine.text import TICKS_PER_SECOND
from tilegames.ui.timing import Pace, TickGroups


class _Step(NamedTuple):
    frame_gap: float
    animation: bool
    too_busy: float
    """Above this share of the loop's time, more is given up."""
    easy: float
    """Below this, there is room for the step before."""


_STEPS = (
    _Step(0.0, True, 0.7, 0.0),
    _Step(0.08, True, 0.7, 0.4),
    _Step(0.08, False, 0.7, 0.55),
    _Step(0.2, False, 0.9, 0.5),
    _Step(0.4, False, 0.9, 0.72),
    _Step(1.0, False, 0.9, 0.72),
)
"""The last two drop the frames of ticks, which spoils real-time play, so they come late."""
_CALM_READINGS = 6
_FULL_READINGS = 10


class IdleTimer(selectors.DefaultSelector):
    """Adds up the time that the loop spends waiting."""

    idle = 0.0

    def select(self, timeout: float | None = None) -> Any:
        began = time.monotonic()
        events = super().select(timeout)
        self.idle += time.monotonic() - began
        return events


class LoadGovernor:
    def __init__(self) -> None:
        self.pace = Pace()
        self.pace.groups, self.pace.puzzle_ticks = TickGroups(), TICKS_PER_SECOND
        self._step = self._calm = self._swamped = 0
        self._busy = 0.0

    @property
    def is_swamped(self) -> bool:
        """There are no more frames to give up, and that is not enough. Newcomers must wait."""
        return self._swamped > 0

    @property
    def is_full(self) -> bool:
        """It has stayed swamped with no one arriving, so the cause is no passing rush."""
        return self._swamped >= _FULL_READINGS

    def note_arrival(self) -> None:
        self._swamped = min(self._swamped, 1)

    def note(self, busy: float) -> None:
        """Call twice a second, with the share of that time which play took."""
        step, is_last = _STEPS[self._step], self._step == len(_STEPS) - 1
        is_too_busy = min(busy, self._busy) > step.too_busy  # Once could be a single slow turn.
        self._busy = busy
        self._calm = self._calm + 1 if busy < step.easy else 0
        self._swamped = self._swamped + 1 if is_too_busy and is_last else 0
        if is_too_busy and not is_last:
            self._step += 1
        elif self._calm >= _CALM_READINGS:
            self._step, self._calm = self._step - 1, 0
        self.pace.frame_gap, self.pace.animation = _STEPS[self._step][:2]
