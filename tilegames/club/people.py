"""Someone who is connected, their place in a competition, and what the lobby can tell them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from tilegames.engine.match import Match
from tilegames.play.table import Player, Table
from tilegames.ui.palette import TEXT, Ink


class Playing(Protocol):
    """All that others may know of a game under way."""

    table: Table[Any]
    paused: bool
    hidden: bool
    closed: bool


@dataclass
class Unattended:
    """A game whose player is cut off."""

    table: Table[Any]
    paused: bool = False
    hidden: bool = False
    closed: bool = False


@dataclass(eq=False)
class Person:
    key: str
    """Empty for a guest."""
    name: str
    tell: Callable[["Message"], None]
    session: Playing | None = None
    gone: bool = False

    @property
    def playing(self) -> Playing | None:
        return None if not self.session or self.session.closed else self.session


@dataclass(eq=False)
class Entrant:
    """A place in a match, race or contest. It is kept while its holder is cut off."""

    key: str
    name: str
    table: Table[Any]
    seat: str | None = None
    """None is all the seats that the computer has not."""
    place: int = 0
    out: bool = False
    """They have forfeited."""
    person: Person | None = None
    player: Player[Any] | None = None
    due: float = math.inf
    """When they must be back."""
    rating: str = ""
    """How the result changed it, in words."""

    @property
    def match(self) -> Match[Any]:
        return self.table.match

    @property
    def in_play(self) -> bool:
        return not (self.out or self.match.finished)


class News(NamedTuple):
    text: str
    ink: Ink = TEXT


class Seated(NamedTuple):
    entrant: Entrant


class Unseated(NamedTuple):
    """The place was taken over from another connection."""

    player: Player[Any]


class OfferChanged(NamedTuple):
    """Someone has joined or left the offer that one waits on, or it was withdrawn."""


Message = News | Seated | Unseated | OfferChanged
