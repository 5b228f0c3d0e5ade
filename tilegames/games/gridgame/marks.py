"""What the board shows besides its pieces and land: cursors, their choices, and recent moves."""

from typing import Any

from tilegames.games.gridgame import rules, scene
from tilegames.games.gridgame.cursor import Cursor
from tilegames.games.gridgame.fog import Seen
from tilegames.games.gridgame.grid import each
from tilegames.games.gridgame.rules import RED, State
from tilegames.games.gridgame.squares import Sign, Square


class Marks:
    """Gathers the squares that have more to show. None shows anything that is out of sight."""

    def __init__(self, state: State, seen: Seen) -> None:
        self.squares: dict[int, Square] = {}
        self._state, self._seen, self._grid = state, seen, state.terms.grid

    def add(self, squares: int, **marks: Any) -> None:
        for square in each(squares):
            plain = self.squares.get(square) or scene.square_of(self._grid, self._seen, square)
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
