"""For a real-time game that, under some options, has undo and hints as a puzzle does."""

from tilegames.engine.core import Core, State
from tilegames.engine.options import Options


class Takeback(Core[State]):
    def allows_takebacks(self, options: Options) -> bool:
        return False

    def undo_stops_at(self, state: State) -> bool:
        """Is the player to move here? Undo goes back past the computer's replies."""
        return True

    def taken_up_again(self, state: State, tick: int) -> State:
        """A position that undo or redo has come to. Ticks never run back, so a clock must."""
        return state
