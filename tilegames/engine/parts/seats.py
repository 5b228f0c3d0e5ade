"""Hooks for a game of several players."""

from collections.abc import Mapping, Sequence

from tilegames.engine.core import Bot, Core, Setup, State, Status
from tilegames.engine.options import Options

SOLO = "player"
"""The name of the only seat in a one-player game."""


class Seats(Core[State]):
    """Hooks for a game with more than one side."""

    def seats(self, setup: Setup) -> Sequence[str]:
        """The names of the sides."""
        return (SOLO,)

    def bots(self, setup: Setup) -> Mapping[str, Bot[State]]:
        """The computer's player for each seat that it takes."""
        return {}

    def seat_of(self, state: State, command: str) -> str | None:
        """The seat that a command moves for, or None if any seat may try it."""
        return None

    def can_move(self, state: State, seat: str, tick: int) -> bool:
        """Whether a seat may move now. In live play, its commands are queued until this is true."""
        return True

    def standing(self, state: State, tick: int, seat: str) -> tuple[Status, int]:
        """The `status` and the `score` as one seat sees them."""
        return self.status(state), self.score(state, tick)

    def shared_lines(self, state: State) -> str:
        """The position as text, for the top of a file that two terminals share."""
        return ""

    # The methods below use the names "side", "shared" and "setup", as older plug-ins expect.

    def own_seat(self, options: Options) -> str | None:
        """The seat that the player chose in these options, or None."""
        return options.get("side")

    def shared_path(self, options: Options) -> str | None:
        """The file through which two terminals are to play, if these options name one."""
        path = options.get("shared")
        return path if isinstance(path, str) and self.own_seat(options) else None

    def asks_for_restart(self, command: str) -> bool:
        """Whether a command asks for a new game, which starts once every player has asked."""
        return command == "setup"
