"""Solves a round by taking the shortest route to each target."""

from contextlib import suppress
from functools import lru_cache

from tilegames.api import Finding, Refused, Search, Verdict
from tilegames.games.matchwalker import rules
from tilegames.games.matchwalker.grid import spot_of
from tilegames.games.matchwalker.rules import Round

SKIP = "new-target"
_PAUSE = 3
"""In clock mode, the ticks to wait between moves, so that the solution can be watched."""


def to_target(state: Round) -> tuple[str, ...]:
    return tuple(f"go {x} {y}" for x, y in state.grid.route(state.you, state.leg.target)[1:])


def to_next_target(state: Round) -> tuple[str, ...]:
    """The commands that reach a target, or none if the round cannot be won."""
    if state.lost:
        return ()
    walk = to_target(state)
    if state.moves_left is None or len(walk) <= state.moves_left:
        return walk
    with suppress(Refused):  # After a long detour, a skip costs less than the way back.
        return (SKIP, *to_target(rules.skip(state, 0)))
    return ()


def solve(state: Round, tick: int) -> Search:
    """Find a script that wins, or that reaches the next ten targets of an endless round."""
    goal = state.targets or state.reached + rules.ENDLESS_CLIMB
    script: list[str] = []
    while state.reached < goal:
        if not (commands := to_next_target(state)):
            yield Finding(Verdict.IMPOSSIBLE)
            return
        for command in commands:
            if state.deadline is not None and tick + _PAUSE < state.deadline:
                tick += _PAUSE
                script.append(f"wait {_PAUSE}")
            script.append(command)
            state = (
                rules.skip(state, tick) if command == SKIP else rules.go(state, spot_of(command))
            )
        yield None
    note = "" if state.won else f"the next {rules.ENDLESS_CLIMB} targets of an endless round"
    yield Finding(Verdict.WINS, tuple(script), note)


def par_of_later_targets(state: Round) -> int:
    """The pars of the targets after the present one, added up. The round must not be endless."""
    if state.won:
        return 0
    # The walk so far has no effect on later targets, so leave it out of the cache's key.
    leg = state.leg._replace(trail=state.leg.trail[:1])
    return _later_pars(state._replace(leg=leg, total_moves=0))


@lru_cache(maxsize=256)
def _later_pars(start: Round) -> int:
    """Play the round to its end. It is cached, because every frame shows the stars' limits."""
    state = start
    while not state.won:
        for spot in state.grid.route(state.you, state.leg.target)[1:]:
            state = rules.go(state, spot)
    return state.par_reached - start.par_so_far
