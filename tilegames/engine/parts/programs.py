"""For a game that hides things from players' bots, or lets a player's program steer its pieces."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tilegames.engine.core import Core, State
from tilegames.engine.options import Options


class Brain(NamedTuple):
    """A function in a player's Python file."""

    path: str
    function: str


class Programs(Core[State]):
    def report_for_seat(self, state: State, tick: int, seat: str) -> dict[str, Any]:
        """`report`, less whatever the seat may not see."""
        return self.report(state, tick)

    def brain_named_by(self, options: Options) -> Brain | None:
        return None

    def brain_calls(self, state: State) -> Sequence[Sequence[Any]]:
        """The arguments of each call to make before the next tick. A dict arrives as an object."""
        return ()

    def brain_command(self, answers: Sequence[Any]) -> str:
        """The command that the calls' results come to, or `BadCommand`."""
        raise NotImplementedError
