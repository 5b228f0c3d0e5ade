"""Measures how busy the loop is, and gives up frames before ticks or keys are late."""

import selectors
import time
from typing import Any

from tilegames.engine.text import TICKS_PER_SECOND
from tilegames.ui.timing import Pace, TickGroups

_STEPS = ((0.0, True), (0.08, True), (0.08, False), (0.2, False), (0.4, False), (1.0, False))
"""The least time between frames that no key asked for, and whether moves are animated."""
_EASY, _BUSY, _SWAMPED = 0.45, 0.7, 0.8
_CALM_READINGS = 10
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
        self._calm = self._calm + (5 if busy < _EASY / 2 else 1) if busy < _EASY else 0
        is_swamped = busy > _SWAMPED and self._step == len(_STEPS) - 1
        self._swamped = self._swamped + 1 if is_swamped else 0
        if busy > _BUSY:
            self._step = min(self._step + 1, len(_STEPS) - 1)
        elif self._step and self._calm >= _CALM_READINGS:
            self._step, self._calm = self._step - 1, 0
        self.pace.frame_gap, self.pace.animation = _STEPS[self._step]
