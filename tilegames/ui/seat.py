"""The interface through which a view reads its match and makes moves."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol, TypeVar

from tilegames.engine.core import Setup

State_co = TypeVar("State_co", covariant=True)


class Company(NamedTuple):
    """Which seats of a match the computer plays, which are empty, and which want a new game."""

    bots: Collection[str]
    away: Collection[str]
    asked_to_restart: Collection[str]


class Seat(Protocol[State_co]):
    """A view's access to its match: it can read the state and send commands, and nothing more."""

    refusal: str
    """Why the last move was refused. It shows until the next key, and a view may set it too."""

    @property
    def seats(self) -> Sequence[str]:
        """The sides that this viewer plays: two at a shared keyboard, and none for a spectator."""

    @property
    def state(self) -> State_co:
        """The game's present state."""

    @property
    def tick(self) -> int:
        """How many ticks have passed."""

    @property
    def frame(self) -> int:
        """How many frames of the coming tick have passed."""

    @property
    def setup(self) -> Setup:
        """The options, the seed and the boards that the match was started with."""

    @property
    def match_id(self) -> str:
        """The match's unique ID, which changes when a new game starts."""

    @property
    def company(self) -> Company:
        """Who holds the match's seats."""

    @property
    def ghosts(self) -> Sequence[State_co]:
        """The present states of other runs on this board: the player's best win, or rivals."""

    @property
    def retries_are_free(self) -> bool:
        """Whether each death starts a new attempt, so that the lives left need not be shown."""

    def queued(self, seat: str) -> int:
        """How many of a seat's commands are waiting to be made."""

    def play(self, *commands: str, seat: str = "") -> None:
        """Queue commands. Each is made as soon as the rules let its seat move, often at once."""

    def cancel(self, seat: str = "") -> None:
        """Drop the queued commands of one seat, or of all this viewer's seats."""
