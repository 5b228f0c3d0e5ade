"""Hooks for a game so long that replaying it would make resuming slow."""

from typing import Any

from tilegames.engine.core import Core, Setup, State


class Snapshot(Core[State]):
    """Hooks that let a long real-time game be resumed without replaying it."""

    def freeze(self, state: State) -> Any:
        """The state as JSON data, to be stored in a save."""
        return None

    def thaw(self, setup: Setup, frozen: Any) -> State:
        """The reverse of `freeze`. If it raises, the save is replayed instead."""
        raise NotImplementedError
