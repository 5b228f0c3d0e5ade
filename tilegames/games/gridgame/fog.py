"""What can be known of a position. The view and the computer get no more than this."""

from collections.abc import Sequence
from typing import NamedTuple

from tilegames.games.gridgame.rules import BLUE, RED, SIDES, Pair, State, sight


class Seen(NamedTuple):
    visible: int
    pieces: Pair
    land: Pair
    """Out of sight, this is the viewer's own land as last seen."""


def is_foggy(state: State) -> bool:
    """The fog lifts when the game ends."""
    return state.terms.fog and not state.end


def seen_by(state: State, sides: Sequence[int]) -> Seen:
    """What these sides see between them. A spectator has no side."""
    grid = state.terms.grid
    if not is_foggy(state):
        return Seen(grid.squares, state.pieces, state.land)
    visible = sight(grid, sum(state.pieces[side] for side in sides)) if sides else _front(state)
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


def _front(state: State) -> int:
    """What both sides see, and know that the other sees, for a spectator may be a player too.

    The whole overlap of their sight would not do: its outline betrays pieces that are hidden.
    """
    grid, (red, blue) = state.terms.grid, state.pieces
    return sight(grid, red & sight(grid, blue)) & sight(grid, blue & sight(grid, red))
