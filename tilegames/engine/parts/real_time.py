"""For a game that moves by itself. Without this part it is a puzzle, and gets undo."""

from tilegames.engine.core import Core, State
from tilegames.engine.options import Options

TICK_SECONDS = 0.2


class RealTime(Core[State]):
    def advance(self, state: State, tick: int) -> State:
        """Play tick number `tick`; the first is 1."""
        return state

    def runs_in_real_time(self, options: Options) -> bool:
        """Under options for which this is False, the game is a puzzle and never advances."""
        return True

    def tick_seconds(self, options: Options) -> float:
        return TICK_SECONDS

    def frames_per_tick(self, state: State) -> int:
        """The state changes on ticks alone. A view draws between them by its seat's `frame`."""
        return 1
