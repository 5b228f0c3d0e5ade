"""The strongest opponent, which searches; and the hints, which are its advice."""

from collections.abc import Generator

from tilegames.api import Bot, Dice
from tilegames.games.gridgame.fog import seen_by
from tilegames.games.gridgame.rules import State, command_for
from tilegames.games.gridgame.search import Schedule, Search

POSITIONS = 400
"""How many it may look at for one move. That takes a few milliseconds, well within a tick."""
_NO_END = 1000


def bot(side: int, seed: str, positions: int = POSITIONS) -> Bot[State]:
    def play(state: State, tick: int) -> str | None:
        thought = ponder(state, side, tick, Dice(seed, "computer", side, tick), positions)
        while True:
            try:
                next(thought)
            except StopIteration as end:
                command: str | None = end.value
                return command

    return play


def ponder(
    state: State, side: int, tick: int, dice: Dice, positions: int
) -> Generator[None, None, str | None]:
    """Find a side's best move from what it can see, with a pause after each that is weighed."""
    grid, (visible, pieces, land) = state.terms.grid, seen_by(state, [side])
    search = Search(grid, _schedule(state, side, tick, visible), positions, visible == grid.squares)
    sides = pieces[side], pieces[1 - side], land[side], land[1 - side]
    step = yield from search.best_step(sides, dice)
    return step and command_for(grid, *step[:2])


def _schedule(state: State, side: int, tick: int, visible: int) -> Schedule:
    """Sides that keep in step take it in turn to go first, so each in effect moves twice."""
    terms, own, other = state.terms, state.last[side], state.last[1 - side]
    if terms.turns:
        return Schedule((False, False), 2 * terms.moves - sum(state.made))
    moves_left = 2 * ((terms.limit - tick - 1) // terms.pace + 1) if terms.limit else _NO_END
    if not (other and other.target & visible):
        return Schedule((False, False), moves_left)
    goes_second = other.tick == tick
    goes_first = not goes_second and own is not None and other.tick == own.tick
    return Schedule((goes_second, goes_first), moves_left)
