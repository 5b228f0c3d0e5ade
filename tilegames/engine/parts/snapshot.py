"""For a game so long that replaying it would make resuming slow."""

from typing import Any

from tilegames.engine.core import Core, Setup, State


class Snapshot(Core[State]):
    def freeze(self, state: State) -> Any:
        """The state as JSON data."""
        return None

    def thaw(self, setup: Setup, frozen: Any) -> State:
        """The reverse of `freeze`. If it raises, the save is replayed instead."""
        raise NotImplementedError
