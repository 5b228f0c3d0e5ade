"""What each square of the board shows, and the colours that it is drawn in."""

from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple

from tilegames.api import Ink, palette
from tilegames.games.gridgame import rules
from tilegames.games.gridgame.cursor import Cursor
from tilegames.games.gridgame.grid import Grid, each
from tilegames.games.gridgame.rules import BLUE, RED, Seen, State

HUES = (palette.RED, palette.BLUE)
FACES = (Ink(203, 160, (15, 15), colorblind=214), Ink(39, 26, (15, 15), colorblind=74))
RIMS = (Ink(160, 88, (7, 7), colorblind=166), Ink(26, 18, (7, 7)))
LAND = (
    (Ink(52, 224, (1, 1), colorblind=58), Ink(88, 217, (1, 1), colorblind=94)),
    (Ink(17, 195, (4, 4)), Ink(18, 153, (4, 4))),
)
"""For each side, the two shades of its chequered land."""
LIT = Ink(220, 220, (11, 11), colorblind=231)
MIST = Ink(238, 245, (8, 7))
CURSORS = (Ink(220, 214, (11, 11), colorblind=229), Ink(120, 77, (10, 10), colorblind=231))

_OPEN_GROUND = (Ink(236, 255, (0, 15)), Ink(237, 254, (0, 15)))
_FOG = Ink(233, 251, (0, 15))


class Sign(Enum):
    """A small mark on an empty square."""

    REACH = auto()
    """The picked piece can move here."""
    CAPTURE = auto()
    """The picked piece would capture by moving here."""
    GOAL = auto()
    """A piece has been sent here, or a hint suggests moving here."""
    LEFT = auto()
    """The last move started here."""


class Square(NamedTuple):
    """Everything that decides how one square is drawn."""

    owner: int | None
    dark: bool
    piece: bool = False
    """Whether a piece is here. It belongs to `owner`, as a piece always stands on its own land."""
    hidden: bool = False
    """Whether the square is in fog. If so, `owner` is set only for the viewer's remembered land."""
    lit: bool = False
    """Whether to highlight the square: its piece is picked, has just arrived or has just left."""
    sign: Sign | None = None
    cursor: int | None = None
    """Which cursor is here (0 or 1), if any."""
    burst: tuple[int, int] | None = None
    """The side of a piece that is being captured, and the stage (0 to 2) of that animation."""
    beyond: bool = False
    """True for padding, when the board ends halfway down a line of the screen."""

    @property
    def ground(self) -> Ink:
        """The background colour, which shows who owns the square."""
        if self.beyond:
            return palette.PAGE
        if self.owner is None:
            return _FOG if self.hidden else _OPEN_GROUND[self.dark]
        return LAND[self.owner][self.dark and not self.hidden]


def square_of(grid: Grid, seen: Seen, square: int) -> Square:
    """One square without any marks."""
    red, blue, piece, visible = (
        bool(square & squares) for squares in (*seen.land, sum(seen.pieces), seen.visible)
    )
    return plain_square(red, blue, sum(grid.place(square)) % 2, piece, visible)


@cache
def plain_square(red: int, blue: int, light: int, piece: int, visible: int) -> Square:
    """A square without any marks. Each argument is 0 or 1."""
    return Square(RED if red else BLUE if blue else None, not light, bool(piece), not visible)


class Marks:
    """Collects the squares that show a cursor, a sign or an animation."""

    def __init__(self, state: State, seen: Seen) -> None:
        self.squares: dict[int, Square] = {}
        self._state, self._seen, self._grid = state, seen, state.terms.grid

    def add(self, squares: int, **marks: Any) -> None:
        for square in each(squares):
            plain = self.squares.get(square) or square_of(self._grid, self._seen, square)
            self.squares[square] = plain._replace(**marks)

    def add_last_move(self) -> None:
        """Mark where the last move started, if all of that move is in sight."""
        side = rules.last_mover(self._state)
        move = None if side is None else self._state.last[side]
        if move and not (move.source | move.target) & ~self._seen.visible:
            self.add(move.source, sign=Sign.LEFT)

    def add_cursor(self, cursor: Cursor, number: int) -> None:
        """Mark the cursor, where its picked piece can go, and where that piece has been sent."""
        grid, pieces = self._grid, self._seen.pieces
        self.add(cursor.square, cursor=number)
        if cursor.picked:
            reach = grid.reach(cursor.square, sum(pieces))
            self.add(cursor.square, lit=True)
            self.add(reach, sign=Sign.REACH)
            self.add(reach & grid.hops(cursor.square, pieces[1 - cursor.side]), sign=Sign.CAPTURE)
        self.add(cursor.heading_for, sign=Sign.GOAL)

    def add_victory(self, side: int, progress: float) -> None:
        """Light up a band that moves across the winner's land."""
        grid = self._grid
        row = int((progress if side == RED else 1 - progress) * grid.height)
        wave = ((1 << 2 * grid.stride) - 1) << row * grid.stride
        self.add(self._state.land[side] & wave, lit=True)
