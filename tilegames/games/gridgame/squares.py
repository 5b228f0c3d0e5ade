"""All that decides the look of a square, and the inks that it is drawn in."""

from enum import Enum, auto
from typing import NamedTuple

from tilegames.api import Ink, palette

HUES = (palette.RED, palette.BLUE)
FACES = (Ink(203, 160, (15, 15), colorblind=214), Ink(39, 26, (15, 15), colorblind=74))
RIMS = (Ink(160, 88, (7, 7), colorblind=166), Ink(26, 18, (7, 7)))
LAND = (
    (Ink(52, 224, (1, 1), colorblind=58), Ink(88, 217, (1, 1), colorblind=94)),
    (Ink(17, 195, (4, 4)), Ink(18, 153, (4, 4))),
)
LIT = Ink(230, 228, (11, 11))
CURSORS = (Ink(220, 214, (11, 11), colorblind=229), Ink(120, 77, (10, 10), colorblind=231))

_OPEN_GROUND = (Ink(236, 255, (0, 15)), Ink(237, 254, (0, 15)))
_TRAIL = Ink(101, 186, (5, 5), colorblind=243)


class Sign(Enum):
    """What an empty square may say."""

    REACH = auto()
    CAPTURE = auto()
    GOAL = auto()
    LEFT = auto()
    """The last move started here."""
    TAKEN = auto()


class Square(NamedTuple):
    owner: int | None
    dark: bool
    piece: bool = False
    """A piece always stands on its own land, so it is the owner's."""
    hidden: bool = False
    lit: bool = False
    """A piece is picked or has just arrived; an empty square has just been left."""
    sign: Sign | None = None
    cursor: int | None = None
    """Which of the two cursors is here."""
    trail: bool = False
    """The last move started or ended here."""
    burst: tuple[int, int] | None = None
    """The side of a piece that is being taken, and which of three stages that has reached."""
    beyond: bool = False
    """It is below the board, whose last line may have half a row to spare."""

    @property
    def ground(self) -> Ink:
        if self.owner is None:
            return palette.PAGE if self.beyond else _OPEN_GROUND[self.dark]
        return _TRAIL if self.trail else LAND[self.owner][self.dark]
