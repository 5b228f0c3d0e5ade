"""All that a view may know of a match, and its one way to change it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol, TypeVar

from tilegames.engine.core import Setup

State_co = TypeVar("State_co", covariant=True)


class Company(NamedTuple):
    """The seats of a match, by who has them."""

    bots: Collection[str]
    away: Collection[str]
    asked_to_restart: Collection[str]


class Seat(Protocol[State_co]):
    refusal: str
    """Why the last move was refused, until the next key. A view may give reasons too."""

    @property
    def seats(self) -> Sequence[str]:
        """Two in hot-seat play, and none for a spectator."""

    @property
    def state(self) -> State_co: ...

    @property
    def tick(self) -> int: ...

    @property
    def frame(self) -> int:
        """How many frames of the coming tick have passed."""

    @property
    def setup(self) -> Setup: ...

    @property
    def match_id(self) -> str:
        """It changes when the game starts afresh."""

    @property
    def company(self) -> Company: ...

    def queued(self, seat: str) -> int:
        """How many of a seat's commands are waiting to be made."""

    def play(self, *commands: str, seat: str = "") -> None:
        """Queue commands. Each is made as soon as the rules let its seat move, often at once."""

    def cancel(self, seat: str = "") -> None:
        """Drop the queued moves of one seat, or of all."""
