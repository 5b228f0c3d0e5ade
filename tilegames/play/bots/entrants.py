"""Describes the programs that are to play a match. Nothing here starts one."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from tilegames.engine.match import Match

MOVE_SECONDS = 2.0


class Program(NamedTuple):
    """A user's bot: a Python file with a function, or a command that reads and writes lines."""

    name: str
    """The file or command, as it was typed."""
    command: Sequence[str] = ()
    """The words of a command. Empty for a Python file."""
    function: str = "move"


class Entrants(NamedTuple):
    """The bots of one match, and how to run them."""

    programs: Mapping[str, Program]
    """Each seat's bot."""
    seconds: float = MOVE_SECONDS
    """The time allowed for each move."""
    printed: Callable[[str], None] = lambda text: None
    """Called with whatever a bot prints."""
    terminal: int | None = None
    """The file descriptor of a terminal that `breakpoint()` may use."""


def seats_in_order(match: Match[Any]) -> list[str]:
    """The match's seats, with the player's own first."""
    own = match.game.own_seat(match.setup.options)
    return sorted(match.game.seats(match.setup), key=lambda seat: seat != own)
