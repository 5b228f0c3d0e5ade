"""Which programs are to play, and where. Nothing here starts one."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from tilegames.engine.match import Match

MOVE_SECONDS = 2.0


class Program(NamedTuple):
    name: str
    """As it was typed."""
    command: Sequence[str] = ()
    """None for a Python file."""
    function: str = "move"


class Entrants(NamedTuple):
    programs: Mapping[str, Program]
    """By seat."""
    seconds: float = MOVE_SECONDS
    printed: Callable[[str], None] = lambda text: None


def seats_in_order(match: Match[Any]) -> list[str]:
    """The player's own first."""
    own = match.game.own_seat(match.setup.options)
    return sorted(match.game.seats(match.setup), key=lambda seat: seat != own)
