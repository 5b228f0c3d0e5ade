"""The rules of Grid Game, including what each side can see in fog."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple, TypeVar

from tilegames.api import Refused
from tilegames.games.gridgame.grid import DIRECTIONS, Grid, each

T = TypeVar("T")
Pair = tuple[int, int]
"""A value for Red and a value for Blue."""

RED, BLUE = SIDES = (0, 1)
SEATS = ("red", "blue")
NAMES = ("Red", "Blue")
QUIET_TICKS = 300
"""A game without turns ends after this long with no capture and no square changing owner."""
NOT_YOURS = "There is no piece of yours there"
"""The refusal for both an empty square and an enemy piece, so that it reveals nothing in fog."""


class Terms(NamedTuple):
    """The board size and the options, which stay the same for the whole game."""

    grid: Grid
    pace: int
    """Without turns, the ticks that a side must wait between its moves."""
    limit: int
    """The time limit in ticks, or 0 for none. With turns, each side has this much."""
    turns: bool
    fog: bool
    side: int
    """The side whose status and score are reported."""
    moves: int
    """How many moves each side has, with turns."""
    increment: int
    """Ticks that each turn adds to its side's clock."""


class Move(NamedTuple):
    """A move that was made. `taken` is the square of the captured piece, or 0."""

    source: int
    target: int
    taken: int
    tick: int


class End(StrEnum):
    """Why a game ended."""

    WIPED_OUT = "wiped out"
    OUT_OF_TIME = "out of time"
    TIME_UP = "time is up"
    QUIET = "a quiet minute"
    NO_MOVES = "no moves left"


class State(NamedTuple):
    """A game at one moment. `pieces` and `land` hold a set of squares for each side."""

    terms: Terms
    pieces: Pair
    land: Pair
    recalled: Pair
    """The squares that each side owned when it last saw them. Without fog, this equals `land`."""
    last: tuple[Move | None, Move | None] = (None, None)
    made: Pair = (0, 0)
    """How many moves each side has made, including passes."""
    spent: Pair = (0, 0)
    """The ticks that each side's finished turns took."""
    stirred: int | None = None
    """The last tick on which a piece was captured or a square changed owner."""
    end: End | None = None
    winner: int | None = None
    resumed: int = 0
    """The tick on which undo or redo restored this state. The present turn is timed from then."""


class Seen(NamedTuple):
    """The part of a position that a player can see. The view and the computer use only this."""

    visible: int
    pieces: Pair
    land: Pair
    """Each side's land. In fog, it includes the viewer's own hidden land as it was last seen."""


def start(terms: Terms, pieces: Pair) -> State:
    return _end_or_pass(State(terms, pieces, land=pieces, recalled=pieces))


def move(state: State, source: int, direction: str, hop: bool, tick: int) -> State:
    """Slide or hop the piece on `source`."""
    side = owner(state, source)
    if side is None:
        raise Refused(NOT_YOURS)
    if state.terms.turns and side != turn(state):
        raise Refused(f"It is {NAMES[turn(state)]}'s turn")
    target = landing(state, source, direction, hop)
    taken = state.terms.grid.step(source, direction) & state.pieces[1 - side]
    return _end_or_pass(_after_move(state, side, Move(source, target, taken, tick)))


def landing(state: State, source: int, direction: str, hop: bool) -> int:
    """The square where a slide or a hop would end. Raise `Refused` if it is illegal."""
    grid, occupied = state.terms.grid, state.pieces[RED] | state.pieces[BLUE]
    neighbour = grid.step(source, direction)
    target = grid.step(neighbour, direction) if hop else neighbour
    if not target:
        raise Refused("That would leave the board")
    if hop and not neighbour & occupied:
        raise Refused("There is no piece to hop over")
    if target & occupied:
        raise Refused("There is no room to land" if hop else "That square is taken")
    return target


def advance(state: State, tick: int) -> State:
    """End the game if a clock has run out."""
    if state.terms.turns:
        # With turns, a quiet spell does not end the game, or the leader could win by never moving.
        if ticks_left(state, turn(state), tick) == 0:
            return state._replace(end=End.OUT_OF_TIME, winner=1 - turn(state))
    elif ticks_left(state, RED, tick) == 0:
        return _end_by_land(state, End.TIME_UP)
    elif quiet_ticks(state, tick) >= QUIET_TICKS:
        return _end_by_land(state, End.QUIET)
    return state


def owner(state: State, square: int) -> int | None:
    """The side with a piece on this square."""
    return RED if square & state.pieces[RED] else BLUE if square & state.pieces[BLUE] else None


def turn(state: State) -> int:
    """With turns, the side to move."""
    return RED if state.made[RED] == state.made[BLUE] else BLUE


def last_mover(state: State) -> int | None:
    """With turns, the side that moved last. After a pass, that side is also the next to move."""
    ticks = [(last.tick, side != turn(state), side) for side, last in enumerate(state.last) if last]
    return max(ticks)[-1] if ticks else None


def may_move(state: State, side: int, tick: int) -> bool:
    """Whether it is this side's turn or, without turns, it has waited long enough."""
    if state.terms.turns:
        return side == turn(state)
    last = state.last[side]
    return last is None or tick - last.tick >= state.terms.pace


def ticks_left(state: State, side: int, tick: int) -> int | None:
    """What a side's clock shows, or None if there is no limit."""
    terms = state.terms
    if not terms.limit:
        return None
    earned = terms.increment * state.made[side]
    return max(0, terms.limit - (_ticks_used(state, side, tick) - earned if terms.turns else tick))


def quiet_ticks(state: State, tick: int) -> int:
    """How long ago a piece was last captured or a square last changed owner."""
    return 0 if state.stirred is None else tick - state.stirred


def sight(grid: Grid, pieces: int) -> int:
    """The squares that these pieces see through fog."""
    return grid.around(grid.around(pieces))


def is_foggy(state: State) -> bool:
    """Whether fog hides part of the board. It never does once the game has ended."""
    return state.terms.fog and not state.end


def seen_by(state: State, sides: Sequence[int]) -> Seen:
    """What these sides see together. For a spectator, `sides` is empty."""
    grid = state.terms.grid
    if not is_foggy(state):
        return Seen(grid.squares, state.pieces, state.land)
    visible = (
        sight(grid, sum(state.pieces[side] for side in sides)) if sides else _spectator_sight(state)
    )
    red, blue = (
        state.land[side] & visible | (state.recalled[side] & ~visible if side in sides else 0)
        for side in SIDES
    )
    disputed = red & blue
    return Seen(
        visible,
        (state.pieces[RED] & visible, state.pieces[BLUE] & visible),
        (red ^ disputed, blue ^ disputed),
    )


def legal_moves(grid: Grid, pieces: int, occupied: int) -> Iterator[tuple[int, int]]:
    """The source and target of every move that `pieces` have."""
    for source in each(pieces):
        for target in each(grid.reach(source, occupied)):
            yield source, target


def command_for(grid: Grid, source: int, target: int) -> str:
    """The command, such as `slide 2 3 n`, that moves a piece from `source` to `target`."""
    (x, y), (to_x, to_y) = grid.place(source), grid.place(target)
    length = abs(to_x - x) + abs(to_y - y)
    way = ((to_x - x) // length, (to_y - y) // length)
    direction = next(name for name, step in DIRECTIONS.items() if step == way)
    return f"{'hop' if length == 2 else 'slide'} {x} {y} {direction}"


def _after_move(state: State, side: int, made: Move) -> State:
    terms, foe = state.terms, 1 - side
    source, target, taken, tick = made
    pieces = _pair(side, state.pieces[side] ^ source | target, state.pieces[foe] ^ taken)
    land = recalled = _pair(side, state.land[side] | target, state.land[foe] & ~target)
    if terms.fog:
        noticed = target & sight(terms.grid, state.pieces[foe])
        kept = state.recalled[side] & ~sight(terms.grid, pieces[side]) | land[side]
        recalled = _pair(side, kept, state.recalled[foe] & ~noticed)
    spent = _ticks_used(state, side, tick) if terms.turns else 0
    return State(
        terms,
        pieces,
        land,
        recalled,
        last=_pair(side, made, state.last[foe]),
        made=_pair(side, state.made[side] + 1, state.made[foe]),
        spent=_pair(side, spent, state.spent[foe]),
        stirred=tick if taken or land != state.land else state.stirred,
    )


def _end_or_pass(state: State) -> State:
    """End the game if the position ends it, and pass for a side that is blocked."""
    grid, (red, blue) = state.terms.grid, state.pieces
    if not (red and blue):
        return state._replace(end=End.WIPED_OUT, winner=RED if red else BLUE)
    # The board is full, which is the only way for both sides to be blocked.
    if red | blue == grid.squares:
        return _end_by_land(state, End.NO_MOVES)
    if not state.terms.turns:
        return state
    if state.made[BLUE] >= state.terms.moves:
        return _end_by_land(state, End.NO_MOVES)
    side = turn(state)
    if grid.reach(state.pieces[side], red | blue):
        return state
    return _end_or_pass(
        state._replace(made=_pair(side, state.made[side] + 1, state.made[1 - side]))
    )


def _end_by_land(state: State, end: End) -> State:
    """End the game, and make the side with more land the winner."""
    red, blue = (land.bit_count() for land in state.land)
    return state._replace(end=end, winner=None if red == blue else RED if red > blue else BLUE)


def _ticks_used(state: State, side: int, tick: int) -> int:
    if side != turn(state):
        return state.spent[side]
    turn_began = max([state.resumed, *(last.tick for last in state.last if last)])
    return state.spent[side] + tick - turn_began


def _pair(side: int, own: T, other: T) -> tuple[T, T]:
    """Put this side's value and the other side's in the order Red, Blue."""
    return (own, other) if side == RED else (other, own)


def _spectator_sight(state: State) -> int:
    """The squares that a spectator sees: those near Red and Blue pieces that see each other.

    A player could spectate their own game to cheat. Showing every square that both sides see would
    reveal where hidden pieces are.
    """
    grid, (red, blue) = state.terms.grid, state.pieces
    return sight(grid, red & sight(grid, blue)) & sight(grid, blue & sight(grid, red))
