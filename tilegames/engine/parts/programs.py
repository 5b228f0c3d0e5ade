"""Hooks for a game that hides things from bots, or lets a player's program steer its pieces."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tilegames.engine.core import Core, State
from tilegames.engine.options import Options


class Brain(NamedTuple):
    """A function in a player's Python file that steers some of the game's pieces."""

    path: str
    function: str


class Programs(Core[State]):
    """Hooks for bots and other programs that players write."""

    def report_for_seat(self, state: State, tick: int, seat: str) -> dict[str, Any]:
        """What a bot in this seat is told: `report`, without anything that it may not see."""
        return self.report(state, tick)

    def brain_named_by(self, options: Options) -> Brain | None:
        """The player's function that these options ask for, or None."""
        return None

    def brain_calls(self, state: State) -> Sequence[Sequence[Any]]:
        """The arguments for each call of the brain before the next tick. Dicts become objects."""
        return ()

    def brain_command(self, answers: Sequence[Any]) -> str:
        """Turn the brain's answers into one command, or raise `BadCommand`."""
        raise NotImplementedError
