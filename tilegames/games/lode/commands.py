"""The commands and the ways in which a life can end, which both rule sets share."""

from enum import StrEnum

from tilegames.api import BadCommand
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, STILL, UP

DIRECTIONS = {"left": LEFT, "right": RIGHT, "up": UP, "down": DOWN, "stop": STILL}
BURNS = {"burn-left": LEFT, "burn-right": RIGHT}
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
