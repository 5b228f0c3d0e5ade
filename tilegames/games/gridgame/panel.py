"""The figures beside the board, and the words for a move."""

from collections.abc import Sequence

from tilegames.api import TICKS_PER_SECOND, Stat, clock, palette
from tilegames.games.gridgame import rules
from tilegames.games.gridgame.fog import Seen, is_foggy
from tilegames.games.gridgame.rules import BLUE, NAMES, RED, SIDES, State
from tilegames.games.gridgame.squares import HUES

HURRY = 15 * TICKS_PER_SECOND
WAYS = {"n": "up", "s": "down", "w": "left", "e": "right"}


def stats(state: State, tick: int, seen: Seen, sides: Sequence[int]) -> list[Stat]:
    """As the holder of `sides` may know them."""
    terms = state.terms
    if terms.turns:
        lines = [Stat("Move", f"{min(state.made[BLUE] + 1, terms.moves)}/{terms.moves}")]
        if terms.limit:
            lines += [_clock(f"{NAMES[side]} time", state, side, tick) for side in SIDES]
    else:
        lines = [_clock("Time", state, RED, tick)]
    for side in SIDES:
        area, pieces = str(seen.land[side].bit_count()), str(state.pieces[side].bit_count())
        if is_foggy(state):
            area, pieces = (f"~{area}", pieces) if side in sides else ("?", "?")
        lines.append(Stat(f"{NAMES[side]} area", area, HUES[side].text))
        lines.append(Stat(f"{NAMES[side]} pieces", pieces, HUES[side].text))
    return lines


def last_move(state: State, seen: Seen) -> str:
    """Such as "Blue slid down to 3,8", if all of the move was in sight."""
    side = rules.last_mover(state)
    move = None if side is None else state.last[side]
    if side is None or not move:
        return ""
    if (move.source | move.target) & ~seen.visible:
        return f"{NAMES[side]} moved in the fog"
    grid = state.terms.grid
    verb, _, _, direction = rules.command_for(grid, move.source, move.target).split()
    x, y = grid.place(move.taken or move.target)
    if move.taken:
        return f"{NAMES[side]} took the piece on {x},{y}"
    return f"{NAMES[side]} {'slid' if verb == 'slide' else 'hopped'} {WAYS[direction]} to {x},{y}"


def _clock(label: str, state: State, side: int, tick: int) -> Stat:
    left = rules.ticks_left(state, side, tick)
    if left is None:
        return Stat(label, clock(tick))
    ink = palette.BAD if left <= HURRY else palette.BRIGHT
    return Stat(label, clock(left + TICKS_PER_SECOND - 1), ink)
