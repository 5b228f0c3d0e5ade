"""A connected player, their entry in a competition, and the messages that the lobby sends them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from tilegames.engine.match import Match
from tilegames.play.table import Player, Table
from tilegames.ui.palette import TEXT, Ink


class Playing(Protocol):
    """The parts of a player's session that the lobby and spectators may read."""

    table: Table[Any]
    paused: bool
    hidden: bool
    closed: bool


@dataclass
class Unattended:
    """A game whose player is disconnected."""

    table: Table[Any]
    paused: bool = False
    hidden: bool = False
    closed: bool = False


@dataclass(eq=False)
class Person:
    """One connection to the server."""

    key: str
    """The digest of the member's SSH key, or "" for a guest."""
    name: str
    tell: Callable[["Message"], None]
    session: Playing | None = None
    gone: bool = False

    @property
    def playing(self) -> Playing | None:
        return None if not self.session or self.session.closed else self.session


@dataclass(eq=False)
class Entrant:
    """One player's entry in a match, race or contest. It is kept while they are disconnected."""

    key: str
    name: str
    table: Table[Any]
    seat: str | None = None
    """The side that this entrant plays. None means every side that the computer does not play."""
    place: int = 0
    out: bool = False
    """Whether the entrant has forfeited."""
    person: Person | None = None
    player: Player[Any] | None = None
    due: float = math.inf
    """The time by which a disconnected player must return."""
    rating: str = ""
    """The new rating and its change, such as "Rating 1216 (+16)"."""

    @property
    def match(self) -> Match[Any]:
        return self.table.match

    @property
    def in_play(self) -> bool:
        return not (self.out or self.match.finished)


class News(NamedTuple):
    """A line of text to show to the player."""

    text: str
    ink: Ink = TEXT


class Announcement(NamedTuple):
    """A notice from the server's admin to everyone."""

    text: str


class Seated(NamedTuple):
    """Tells a client that it has joined a competition, and must show that game."""

    entrant: Entrant


class Unseated(NamedTuple):
    """Tells a client that the same member has taken over its game from another connection."""

    player: Player[Any]


class OfferChanged(NamedTuple):
    """The offer that the player is waiting on has gained or lost someone, or was withdrawn."""


Message = News | Announcement | Seated | Unseated | OfferChanged
