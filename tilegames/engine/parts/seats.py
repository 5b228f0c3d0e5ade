"""For a game of several players."""

from collections.abc import Mapping, Sequence

from tilegames.engine.core import Bot, Core, Setup, State, Status
from tilegames.engine.options import Options

SOLO = "player"


class Seats(Core[State]):
    def seats(self, setup: Setup) -> Sequence[str]:
        return (SOLO,)

    def bots(self, setup: Setup) -> Mapping[str, Bot[State]]:
        """The seats that the computer takes."""
        return {}

    def seat_of(self, state: State, command: str) -> str | None:
        """Whose move this is, or None if it is anyone's to try."""
        return None

    def can_move(self, state: State, seat: str, tick: int) -> bool:
        """In live play, a seat's moves wait in its queue until this holds."""
        return True

    def standing(self, state: State, tick: int, seat: str) -> tuple[Status, int]:
        """`status` and `score` for one seat."""
        return self.status(state), self.score(state, tick)

    def shared_lines(self, state: State) -> str:
        """The text that a shared file starts with."""
        return ""

    # The names in these defaults are the ones that plug-ins for release 1.0 had to use.

    def own_seat(self, options: Options) -> str | None:
        """The seat that whoever gave these options asked for."""
        return options.get("side")

    def shared_path(self, options: Options) -> str | None:
        """The file through which two terminals are to play, if these options name one."""
        path = options.get("shared")
        return path if isinstance(path, str) and self.own_seat(options) else None

    def asks_for_restart(self, command: str) -> bool:
        """Such a command is no move: the game starts afresh once everyone has asked."""
        return command == "setup"
