"""All that decides the look of a square, and the inks that it is drawn in."""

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


def square_of(grid: Grid, seen: Seen, square: int) -> Square:
    red, blue, piece, visible = (
        bool(square & squares) for squares in (*seen.land, sum(seen.pieces), seen.visible)
    )
    return plain_square(red, blue, sum(grid.place(square)) % 2, piece, visible)


@cache
def plain_square(red: int, blue: int, light: int, piece: int, visible: int) -> Square:
    return Square(RED if red else BLUE if blue else None, not light, bool(piece), not visible)


class Marks:
    """Gathers the squares that have more to show. None shows anything that is out of sight."""

    def __init__(self, state: State, seen: Seen) -> None:
        self.squares: dict[int, Square] = {}
        self._state, self._seen, self._grid = state, seen, state.terms.grid

    def add(self, squares: int, **marks: Any) -> None:
        for square in each(squares):
            plain = self.squares.get(square) or square_of(self._grid, self._seen, square)
            self.squares[square] = plain._replace(**marks)

    def add_last_move(self) -> None:
        side, visible = rules.last_mover(self._state), self._seen.visible
        if side is not None and (move := self._state.last[side]):
            self.add(move.source & visible, trail=True, sign=Sign.LEFT)
            self.add(move.target & visible, trail=True)
            self.add(move.taken & visible, sign=Sign.TAKEN)

    def add_cursor(self, cursor: Cursor, number: int) -> None:
        """With a piece picked, also where it can go, and where it is bound."""
        grid, pieces = self._grid, self._seen.pieces
        self.add(cursor.square, cursor=number)
        if cursor.picked:
            reach = grid.reach(cursor.square, sum(pieces))
            self.add(cursor.square, lit=True)
            self.add(reach, sign=Sign.REACH)
            self.add(reach & grid.hops(cursor.square, pieces[1 - cursor.side]), sign=Sign.CAPTURE)
        self.add(cursor.heading_for, sign=Sign.GOAL)

    def add_victory(self, side: int, progress: float) -> None:
        """A wave of light that crosses the winner's land."""
        grid = self._grid
        row = int((progress if side == RED else 1 - progress) * grid.height)
        wave = ((1 << 2 * grid.stride) - 1) << row * grid.stride
        self.add(self._state.land[side] & wave, lit=True)
