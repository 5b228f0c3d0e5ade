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
    """A spectator, with no side, may be a player too, and so sees only what both sides do."""
    grid = state.terms.grid
    if not is_foggy(state):
        return Seen(grid.squares, state.pieces, state.land)
    sights = [sight(grid, pieces) for pieces in state.pieces]
    visible = sights[sides[0]] | sights[sides[-1]] if sides else sights[RED] & sights[BLUE]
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
