"""Hooks for a real-time game that, under some options, has undo and hints as a puzzle does."""

from tilegames.engine.core import Core, State
from tilegames.engine.options import Options


class Takeback(Core[State]):
    """Hooks for undo in a real-time game."""

    def allows_takebacks(self, options: Options) -> bool:
        """Whether a real-time game has undo and hints under these options."""
        return False

    def undo_stops_at(self, state: State) -> bool:
        """Whether undo can stop at this state. Return False to skip the computer's turns."""
        return True

    def taken_up_again(self, state: State, tick: int) -> State:
        """After an undo or a redo, shift the state's timers to the current tick."""
        return state
