"""Someone who is connected, and what the lobby can tell them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from tilegames.play.table import Table
from tilegames.ui.palette import Ink


class Playing(Protocol):
    """All that others may know of a game under way."""

    table: Table[Any]
    paused: bool
    hidden: bool
    closed: bool


class News(NamedTuple):
    text: str
    ink: Ink


@dataclass(eq=False)
class Person:
    key: str
    """Empty for a guest."""
    name: str
    tell: Callable[[object], None]
    """Takes `News`, or a match's or a race's own messages."""
    session: Playing | None = None
    cut_off: bool = False
    """They are going, and not by their own choice."""

    @property
    def playing(self) -> Playing | None:
        return None if not self.session or self.session.closed else self.session
