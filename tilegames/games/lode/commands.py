"""What both rule sets share: the commands, and the interface of one attempt's state."""

from enum import StrEnum
from typing import Protocol, TypeVar

from tilegames.api import BadCommand
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, STILL, UP, Cell

DIRECTIONS = {"left": LEFT, "right": RIGHT, "up": UP, "down": DOWN, "stop": STILL}
BURNS = {"burn-left": LEFT, "burn-right": RIGHT}
BURN_TO = {side: command for command, side in BURNS.items()}
VERBS = {way: verb for verb, way in DIRECTIONS.items()}
STOP, GIVE_UP = "stop", "give-up"
STEER = "steer"
"""The command that records the moves chosen by `--robot-brain`, with one word for each robot."""

FRAMES = 5
"""The frames in a tick of the 1983 rules."""


def on_frame(verb: str, frame: int) -> str:
    """The command for `verb` on a given frame of the coming tick, such as `left +3`."""
    return f"{verb} +{frame}" if frame else verb


def split(command: str) -> tuple[str, int]:
    """Split a command such as `left +3` into its verb and its frame."""
    verb, _, frame = command.partition(" +")
    return verb, int(frame or 0)


def frame_in(words: str) -> int:
    """Parse the frame after a verb, such as `+3`, or raise `BadCommand`."""
    if words not in [f"+{frame}" for frame in range(FRAMES)]:
        raise BadCommand(f"only a frame, from +0 to +{FRAMES - 1}, may follow a command")
    return int(words)


class Fate(StrEnum):
    """How an attempt at a board ended."""

    WON = "won"
    CAUGHT = "caught"
    FELL = "fell"
    BURIED = "buried"
    GAVE_UP = "gave up"


class AnyLife(Protocol):
    """The state of one attempt at a board: either a catwalk `Life` or a 1983 `Mine`."""

    @property
    def fate(self) -> Fate | None:
        """How the attempt ended, or None while it goes on."""

    @property
    def clock(self) -> int:
        """The ticks since this attempt began."""

    @property
    def runner_cell(self) -> Cell: ...

    @property
    def gold(self) -> frozenset[Cell]:
        """The gold that no robot is carrying."""

    @property
    def gold_left(self) -> int:
        """The gold still to collect, including what robots carry."""

    def rows(self) -> list[str]:
        """The board as text, with its current holes and gold but no runner or robots."""


L = TypeVar("L", bound=AnyLife)
