"""What both rule sets share: the commands, and what can be asked of a life."""

from enum import StrEnum
from typing import Protocol, TypeVar

from tilegames.api import BadCommand
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, STILL, UP, Cell

DIRECTIONS = {"left": LEFT, "right": RIGHT, "up": UP, "down": DOWN, "stop": STILL}
BURNS = {"burn-left": LEFT, "burn-right": RIGHT}
VERBS = {way: verb for verb, way in DIRECTIONS.items()}
STOP, GIVE_UP = "stop", "give-up"
STEER = "steer"
"""This command records the moves of robots that `--robot-brain` drives, one word a robot."""

FRAMES = 5
"""The frames in a tick of the 1983 rules."""


def on_frame(verb: str, frame: int) -> str:
    """The command that acts on a frame of the coming tick."""
    return f"{verb} +{frame}" if frame else verb


def split(command: str) -> tuple[str, int]:
    """Split a command such as `left +3` into its verb and its frame."""
    verb, _, frame = command.partition(" +")
    return verb, int(frame or 0)


def frame_in(words: str) -> int:
    """The frame that the words after a verb ask for."""
    if words not in [f"+{frame}" for frame in range(FRAMES)]:
        raise BadCommand(f"only a frame, from +0 to +{FRAMES - 1}, may follow a command")
    return int(words)


class Fate(StrEnum):
    """How a life ended."""

    WON = "won"
    CAUGHT = "caught"
    FELL = "fell"
    BURIED = "buried"
    GAVE_UP = "gave up"


class AnyLife(Protocol):
    """What a catwalk `Life` and a 1983 `Mine` have in common."""

    @property
    def fate(self) -> Fate | None:
        """How the life ended, or None while it goes on."""

    @property
    def clock(self) -> int:
        """The ticks of this life."""

    @property
    def runner_cell(self) -> Cell: ...

    @property
    def gold(self) -> frozenset[Cell]:
        """The gold that no robot is carrying."""

    @property
    def gold_left(self) -> int:
        """The gold still to collect, including what robots carry."""

    def rows(self) -> list[str]:
        """The terrain as it now stands."""


L = TypeVar("L", bound=AnyLife)
