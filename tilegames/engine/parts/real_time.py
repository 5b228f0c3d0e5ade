"""Hooks for a game that moves by itself. Without this part it is a puzzle, and gets undo."""

from tilegames.engine.core import Core, State
from tilegames.engine.options import Options

TICK_SECONDS = 0.2


class RealTime(Core[State]):
    """Hooks for a game that moves by itself."""

    def advance(self, state: State, tick: int) -> State:
        """The state after tick `tick`, counting from 1. Implementing it makes a game real-time."""
        return state

    def runs_in_real_time(self, options: Options) -> bool:
        """Return False for options under which the game is a puzzle, and never advances."""
        return True

    def tick_seconds(self, options: Options) -> float:
        """The length of a tick, in seconds."""
        return TICK_SECONDS

    def frames_per_tick(self, state: State) -> int:
        """How many frames to draw per tick. A view reads the current frame from `Seat.frame`."""
        return 1
