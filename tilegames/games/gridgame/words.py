"""The figures and sentences that the screen shows about a game."""

from collections.abc import Sequence

from tilegames.api import TICKS_PER_SECOND, Stat, clock, palette
from tilegames.games.gridgame import letters, rules
from tilegames.games.gridgame.cursor import Cursor
from tilegames.games.gridgame.discs import Discs
from tilegames.games.gridgame.rules import BLUE, NAMES, RED, SEATS, SIDES, Seen, State, is_foggy
from tilegames.games.gridgame.squares import HUES, Sign

WAYS = {"n": "up", "s": "down", "w": "left", "e": "right"}
_SHORT_OF_TIME = 15 * TICKS_PER_SECOND

Art = Discs | letters.Letters


def stats(state: State, tick: int, sides: Sequence[int]) -> list[Stat]:
    """Up to three stats for the player of `sides`. The land counts are in the bar instead."""
    terms = state.terms
    if terms.turns:
        first = Stat("Moves left", str(terms.moves - state.made[rules.turn(state)]))
        if terms.limit:
            # A narrow screen leaves out the last figures, so the player's own clock comes first.
            own = sides[0] if sides else RED
            clocks = [_clock(f"{NAMES[side]} time", state, side, tick) for side in (own, 1 - own)]
            return [*clocks, first]
    else:
        first = _clock("Time left" if terms.limit else "Time", state, RED, tick)
    pieces = [
        Stat(f"{NAMES[side]} pieces", str(state.pieces[side].bit_count()), HUES[side].text)
        for side in SIDES
        if side in sides or not is_foggy(state)
    ]
    return [first, *pieces]


def land_figures(state: State, seen: Seen, sides: Sequence[int]) -> tuple[str, str]:
    """Each side's land count as text. In fog, "about" or "seen" marks it as inexact."""
    figures = [str(land.bit_count()) for land in seen.land]
    if is_foggy(state):
        for side in SIDES:
            figures[side] = f"about {figures[side]}" if side in sides else f"{figures[side]} seen"
    return figures[RED], figures[BLUE]


def quiet_warning(state: State, tick: int) -> str:
    """A warning when the game is about to end because neither side has gained anything."""
    left = rules.QUIET_TICKS - rules.quiet_ticks(state, tick)
    if left > _SHORT_OF_TIME or state.terms.turns or state.terms.fog:
        return ""
    return f"The game ends in {clock(left + TICKS_PER_SECOND - 1)} unless someone gains land"


def capture(taker: int, cursors: Sequence[Cursor]) -> str:
    """Announce a capture to the player, or the two players, who have these cursors."""
    name, loser = NAMES[taker], NAMES[1 - taker]
    was_picked = any(cursor.lost_piece for cursor in cursors if cursor.side != taker)
    if len(cursors) != 1:
        piece = f"the piece that {loser} had picked" if was_picked else f"a {loser} piece"
        return f"{name} took {piece}"
    if cursors[0].side == taker:
        return f"You took a {loser} piece!"
    if was_picked:
        return f"{name} took the piece you had picked. Pick another"
    return f"{name} took one of your pieces"


def last_move(state: State, seen: Seen, art: Art) -> str:
    """With turns, a sentence that describes the last move and explains its mark."""
    side = rules.last_mover(state) if state.terms.turns else None
    move = None if side is None else state.last[side]
    if side is None or not move:
        return ""
    if (move.source | move.target) & ~seen.visible:
        return f"{NAMES[side]} moved in the fog"
    verb, _, _, direction = rules.command_for(state.terms.grid, move.source, move.target).split()
    mark = _name_of(Sign.LEFT, art, f"{SEATS[side]} dot")
    if move.taken:
        return f"{NAMES[side]} took a piece, hopping from the {mark}"
    moved = "slid" if verb == "slide" else "hopped"
    return f"{NAMES[side]} {moved} {WAYS[direction]} from the {mark}"


def how_to_move(art: Art) -> str:
    return f"Move to a {_name_of(Sign.REACH, art, 'dot')} to make that square your land"


def how_to_capture(cursor: Cursor, state: State, seen: Seen, art: Art) -> str:
    """How the picked piece can make a capture, if it can."""
    landings = state.terms.grid.hops(cursor.square, seen.pieces[1 - cursor.side])
    if not (cursor.picked and landings & ~sum(seen.pieces)):
        return ""
    mark = _name_of(Sign.CAPTURE, art, "yellow dot")
    return f"Hop to the {mark} to take a {NAMES[1 - cursor.side]} piece"


def example_command(state: State, side: int) -> str:
    """A legal move for this side, to show what can be typed."""
    grid = state.terms.grid
    move = next(rules.legal_moves(grid, state.pieces[side], sum(state.pieces)), None)
    return f"Try {rules.command_for(grid, *move)}" if move else ""


def hint(command: str, art: Art) -> str:
    verb, _, _, direction = command.split()
    return f"Hint: {verb} {WAYS[direction]} to the {_name_of(Sign.GOAL, art, 'green dot')}"


def _name_of(sign: Sign, art: Art, as_dot: str) -> str:
    return as_dot if isinstance(art, Discs) else letters.sign_symbol(sign, art.look)


def _clock(label: str, state: State, side: int, tick: int) -> Stat:
    left = rules.ticks_left(state, side, tick)
    if left is None:
        return Stat(label, clock(tick))
    ink = palette.BAD if left <= _SHORT_OF_TIME else palette.BRIGHT
    return Stat(label, clock(left + TICKS_PER_SECOND - 1), ink)
