"""Keeps a busy server responsive, by loading code early and by sending fewer frames."""

import gc
import pkgutil
import resource
import selectors
import sys
import time
from contextlib import suppress
from importlib import import_module
from typing import Any, NamedTuple

from tilegames import games, screens
from tilegames.club.spoilers import daily_setup
from tilegames.engine.errors import InputError
from tilegames.engine.text import TICKS_PER_SECOND
from tilegames.games import catalog
from tilegames.storage.store import today
from tilegames.terminal.capabilities import KINDS, capabilities_of
from tilegames.ui.timing import Pace, TickGroups


class _Step(NamedTuple):
    """One level of frame rate, and the loads at which the server leaves it."""

    frame_gap: float
    animation: bool
    too_busy: float
    """If the event loop is busy for more than this share of the time, lower the frame rate."""
    easy: float
    """If the event loop is busy for less than this share of the time, raise the frame rate."""


_STEPS = (
    _Step(0.0, True, 0.7, 0.0),
    _Step(0.08, True, 0.7, 0.4),
    _Step(0.08, False, 0.7, 0.55),
    _Step(0.2, False, 0.9, 0.5),
    _Step(0.4, False, 0.9, 0.72),
    _Step(1.0, False, 0.9, 0.72),
)
"""The frame rates, fastest first. The last two skip whole ticks, which spoils real-time play."""
_CALM_READINGS = 6
_FULL_READINGS = 10


class IdleTimer(selectors.DefaultSelector):
    """A selector that adds up the time that the event loop spends waiting."""

    idle = 0.0

    def select(self, timeout: float | None = None) -> Any:
        began = time.monotonic()
        events = super().select(timeout)
        self.idle += time.monotonic() - began
        return events


class LoadGovernor:
    """Lowers everyone's frame rate while the server is busy, and raises it again afterwards."""

    def __init__(self) -> None:
        self.pace = Pace()
        self.pace.groups, self.pace.puzzle_ticks = TickGroups(), TICKS_PER_SECOND
        self._step = self._calm = self._swamped = 0
        self._busy = 0.0

    @property
    def is_swamped(self) -> bool:
        """Whether the server is overloaded at the lowest frame rate, so new players must wait."""
        return self._swamped > 0

    @property
    def is_full(self) -> bool:
        """Whether to refuse new players, after five seconds of overload with no one joining."""
        return self._swamped >= _FULL_READINGS

    def note_arrival(self) -> None:
        self._swamped = min(self._swamped, 1)

    def note(self, busy: float) -> None:
        """Adjust the frame rate. Call it twice a second, with the share of time spent on play."""
        step, is_last = _STEPS[self._step], self._step == len(_STEPS) - 1
        is_too_busy = min(busy, self._busy) > step.too_busy  # One high reading may be chance.
        self._busy = busy
        self._calm = self._calm + 1 if busy < step.easy else 0
        self._swamped = self._swamped + 1 if is_too_busy and is_last else 0
        if is_too_busy and not is_last:
            self._step += 1
        elif self._calm >= _CALM_READINGS:
            self._step, self._calm = self._step - 1, 0
        self.pace.frame_gap, self.pace.animation = _STEPS[self._step][:2]


_OPEN_FILES = 10_240
"""The open-file limit to ask for if the hard limit is infinite. It is the most macOS allows."""


def warm_up() -> None:
    """Load modules and dailies early, so that no player stalls the server by needing them."""
    for package in (games, screens):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            with suppress(ImportError, InputError):  # Pillow, for example, may be missing.
                import_module(module.name)
    for kind in KINDS:
        capabilities_of(kind)
    for name in catalog.BUILT_IN:
        daily_setup(catalog.find(name), today())
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = max(allowed, _OPEN_FILES) if most == resource.RLIM_INFINITY else most
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
    # Switch threads often, since a busy worker thread delays each send by this interval.
    sys.setswitchinterval(0.0005)
    gc.freeze()
    gc.set_threshold(2000, 3, 150)  # A collection stops every player, so make full ones rare.
