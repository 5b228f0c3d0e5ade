"""The commands, which are the same by either rules."""

from enum import StrEnum

from tilegames.api import BadCommand
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, STILL, UP

DIRECTIONS = {"left": LEFT, "right": RIGHT, "up": UP, "down": DOWN, "stop": STILL}
BURNS = {"burn-left": LEFT, "burn-right": RIGHT}
STOP, GIVE_UP = "stop", "give-up"
STEER = "steer"
"""With a direction for each robot, it is how a record holds the moves of a player's own."""

FRAMES = 5
"""In a tick of the 1983 rules."""


def on_frame(verb: str, frame: int) -> str:
    """The command that acts on a frame of the coming tick."""
    return f"{verb} +{frame}" if frame else verb


def split(command: str) -> tuple[str, int]:
    """The reverse of `on_frame`."""
    verb, _, frame = command.partition(" +")
    return verb, int(frame or 0)


def frame_in(words: str) -> int:
    """The frame that the words after a verb ask for."""
    if words not in [f"+{frame}" for frame in range(FRAMES)]:
        raise BadCommand(f"only a frame, from +0 to +{FRAMES - 1}, may follow a command")
    return int(words)


class Fate(StrEnum):
    WON = "won"
    CAUGHT = "caught"
    FELL = "fell"
    BURIED = "buried"
    GAVE_UP = "gave up"
