"""One side's cursor, which turns keys and clicks into moves of that side's pieces."""

from typing import NamedTuple

from tilegames.api import Refused, Seat
from tilegames.games.gridgame import rules
from tilegames.games.gridgame.grid import DIRECTIONS, each
from tilegames.games.gridgame.rules import SEATS, State, seen_by


class Order(NamedTuple):
    """Where a piece was sent: one move in a direction, or all the way to a goal."""

    piece: int
    direction: str = ""
    goal: int = 0


class Cursor:
    """One side's cursor, which can pick a piece and move it.

    It queues at most one move at a time, so a piece stops as soon as a held key is let go.
    """

    def __init__(self, player: Seat[State], side: int) -> None:
        self.side = side
        self.picked = False
        self.lost_piece = False
        """Whether the picked piece was captured, and no other has been picked since."""
        self._player = player
        self._seat = SEATS[side]
        self._grid = self._state.terms.grid
        self._order: Order | None = None
        self._target = 0
        pieces = each(self._state.pieces[side])
        self.square = min(pieces, key=self._distance_from_centre, default=self._grid.at(0, 0))

    @property
    def heading_for(self) -> int:
        """The square that a queued move or walk is heading for, or 0 if there is none."""
        if self._order and self._player.queued(self._seat):
            return self._order.goal or self._target
        return 0

    @property
    def macro_moves(self) -> int:
        """How many moves of a macro are still to come."""
        return 0 if self._order else self._player.queued(self._seat)

    def steer(self, direction: str) -> None:
        """Move the picked piece, or the cursor if no piece is picked."""
        if self.picked:
            self._send(Order(self.square, direction))
        else:
            self.square = self._grid.step(self.square, direction) or self.square

    def pick_or_drop(self) -> None:
        if self.square & self._state.pieces[self.side]:
            self.picked, self.lost_piece = not self.picked, False
        else:
            self._player.refusal = rules.NOT_YOURS

    def pick_next(self) -> None:
        """Pick the next piece after the cursor, preferring those that can gain land in one move."""
        _, pieces, land = seen_by(self._state, [self.side])
        own, occupied = pieces[self.side], sum(pieces)
        fresh = ~land[self.side]
        useful = [piece for piece in each(own) if self._grid.reach(piece, occupied) & fresh]
        if choices := useful or list(each(own)):
            back = -1 if self.side == rules.RED else 1  # From the front line to the rear.
            behind = [piece for piece in choices if back * piece > back * self.square]
            self.square = min(behind or choices, key=lambda piece: back * piece)
            self.picked, self.lost_piece = True, False

    def click(self, square: int) -> None:
        """Pick a piece, or send the picked one to a square or over a neighbour."""
        if not self.picked or square & self._state.pieces[self.side]:
            self.picked = self.picked and square == self.square
            self.square = square
            self.pick_or_drop()
            return
        ways = [way for way in DIRECTIONS if self._grid.step(self.square, way) == square]
        self._send(Order(self.square, ways[0]) if ways else Order(self.square, goal=square))

    def stop(self) -> None:
        self._order = None
        self._player.cancel(self._seat)

    def interrupt(self) -> None:
        """Cancel a macro or a walk to a clicked square. A single queued move is still made."""
        if not (self._order and self._order.direction):
            self.stop()

    def follow(self, before: State) -> None:
        """After the state has changed, move with the picked piece and queue its next step."""
        state, order = self._state, self._order
        last = state.last[self.side]
        moved = last if last != before.last[self.side] else None
        undone = before.last[self.side] if state.made < before.made else None
        if undone:
            self.square = undone.source
        elif moved and self.picked and moved.source == self.square:
            self.square = moved.target
        if self.picked and not self.square & state.pieces[self.side]:
            self.picked, self.lost_piece = False, True
        if order is None:
            return
        if moved and moved.source == order.piece:
            still_wanted = order.goal not in (0, moved.target)
            order = order._replace(piece=moved.target)
        elif self._player.queued(self._seat):
            still_wanted = True
        else:
            # A refusal means that an enemy has just blocked the slide, so try it again as a hop.
            still_wanted, self._player.refusal = bool(self._player.refusal), ""
        if still_wanted and order.piece & state.pieces[self.side] and not state.end:
            self._send(order)
        else:
            self.stop()

    def _send(self, order: Order) -> None:
        self.stop()
        try:
            self._target = self._next_step(order) if order.goal else self._one_step(order)
        except Refused as refusal:
            self._player.refusal = str(refusal)
            return
        self._order = order
        self._player.play(rules.command_for(self._grid, order.piece, self._target), seat=self._seat)

    def _one_step(self, order: Order) -> int:
        blocked = self._grid.step(order.piece, order.direction) & sum(self._state.pieces)
        return rules.landing(self._state, order.piece, order.direction, hop=bool(blocked))

    def _next_step(self, order: Order) -> int:
        """The first square of a shortest route to the goal, avoiding the pieces in sight."""
        _, pieces, land = seen_by(self._state, [self.side])
        occupied = sum(pieces)
        if order.goal & occupied:
            raise Refused("That square is taken")
        steps, near = self._grid.reach(order.piece, occupied), order.goal
        while not steps & near:
            further = near | self._grid.reach(near, occupied)
            if further == near:
                raise Refused("There is no way there")
            near = further
        return next(each(steps & near & ~land[self.side] or steps & near))

    def _distance_from_centre(self, square: int) -> int:
        x, y = self._grid.place(square)
        return abs(2 * x + 1 - self._grid.width) + abs(2 * y + 1 - self._grid.height)

    @property
    def _state(self) -> State:
        return self._player.state
