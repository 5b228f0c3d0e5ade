"""The rules of MatchWalker."""

from typing import NamedTuple

from tilegames.api import TICKS_PER_SECOND, Dice, Options, Refused
from tilegames.games.matchwalker.grid import SPOTS, Grid, Spot, in_line

FIRST_PAR, LAST_PAR = 2, 6
ENDLESS_CLIMB = 10
"""The number of targets over which an endless round's par rises to its maximum."""
SKIP_MOVES, SKIP_SECONDS = 2, 5
"""What a skip costs on a budget of moves, and against the clock."""
HEAD_START = 10
"""In clock mode, the extra seconds given at the start, besides those for each target."""


class Leg(NamedTuple):
    """The walk to one target."""

    trail: tuple[Spot, ...]
    """Every spot stood on since the target was set."""
    target: Spot
    par: int

    @property
    def moves(self) -> int:
        return len(self.trail) - 1

    @property
    def arrived(self) -> bool:
        return self.trail[-1] == self.target

    @property
    def over_par(self) -> int:
        return max(0, self.moves - self.par)

    @property
    def points(self) -> int:
        return max(5, 10 * self.par - 5 * self.over_par)


class Round(NamedTuple):
    """The state of a game: the board, the walk under way, the limits and the totals so far."""

    grid: Grid
    seed: str
    targets: int
    """The number of targets that wins the round, or 0 if it never ends."""
    leg: Leg
    longest: int = LAST_PAR
    """The par of the last target."""
    spare: int | None = None
    """In budget mode, the moves that may be wasted in the whole round."""
    seconds: int | None = None
    """In clock mode, the seconds that a target adds for each move of its par."""
    last: Leg | None = None
    """The most recent walk that ended, either at its target or by a skip."""
    reached: int = 0
    skipped: int = 0
    total_moves: int = 0
    score: int = 0
    par_reached: int = 0
    """The pars of the targets reached, added up."""
    timed_out: bool = False

    @property
    def you(self) -> Spot:
        return self.leg.trail[-1]

    @property
    def won(self) -> bool:
        return 0 < self.targets == self.reached

    @property
    def lost(self) -> bool:
        return self.timed_out or (self.moves_left == 0 and not self.won)

    @property
    def spent(self) -> int:
        """The moves made, plus the moves that the skips cost."""
        return self.total_moves + SKIP_MOVES * self.skipped

    @property
    def par_so_far(self) -> int:
        return self.par_reached + (0 if self.won else self.leg.par)

    @property
    def wasted(self) -> int:
        """The wasted moves: those over par, those made before a skip, and the skips' cost."""
        return (
            self.spent - self.par_reached - (0 if self.won else min(self.leg.moves, self.leg.par))
        )

    @property
    def moves_left(self) -> int | None:
        return None if self.spare is None else self.par_so_far + self.spare - self.spent

    @property
    def deadline(self) -> int | None:
        """The tick on which time runs out."""
        if self.seconds is None:
            return None
        seconds = HEAD_START + self.seconds * self.par_so_far - SKIP_SECONDS * self.skipped
        return seconds * TICKS_PER_SECOND


def begin(grid: Grid, seed: str, options: Options) -> Round:
    you = Dice(seed, "start").choice(SPOTS)
    spare = options["spare"] if options["mode"] == "budget" else None
    seconds = options["seconds"] if options["mode"] == "clock" else None
    leg = Leg((you,), you, 0)
    return _set_target(
        Round(grid, seed, options["targets"], leg, options["longest"], spare, seconds)
    )


def go(state: Round, spot: Spot) -> Round:
    """Move along your row or column to a tile of your colour or shape."""
    if spot not in SPOTS:
        raise Refused("That is off the board")
    if spot == state.you:
        raise Refused("You are already there")
    if not in_line(spot, state.you):
        raise Refused("That tile is not in your row or column")
    if not state.grid.at(spot).matches(state.grid.at(state.you)):
        raise Refused("That tile has neither your colour nor your shape")
    leg = state.leg._replace(trail=(*state.leg.trail, spot))
    state = state._replace(leg=leg, total_moves=state.total_moves + 1)
    if not leg.arrived:
        return state
    state = state._replace(
        last=leg,
        reached=state.reached + 1,
        score=state.score + leg.points,
        par_reached=state.par_reached + leg.par,
    )
    return state if state.won else _set_target(state)


def skip(state: Round, tick: int) -> Round:
    """Skip the current target. It scores nothing, and does not count as reached."""
    after = _set_target(state._replace(last=state.leg, skipped=state.skipped + 1))
    if after.spare is not None and after.wasted > after.spare:
        raise Refused("You have too few moves to spare for a skip")
    if after.deadline is not None and after.deadline <= tick:
        raise Refused("You have too little time for a skip")
    return after


def pass_time(state: Round, tick: int) -> Round:
    late = state.deadline is not None and tick >= state.deadline
    return state._replace(timed_out=True) if late else state


def par_due(reached: int, targets: int, longest: int = LAST_PAR) -> int:
    """The par wanted for the next target. It rises evenly from the first target to the last."""
    steps = max(1, (targets or ENDLESS_CLIMB) - 1)
    return min(longest, FIRST_PAR + ((longest - FIRST_PAR) * reached + steps // 2) // steps)


def _set_target(state: Round) -> Round:
    """Choose a new target whose distance is as near to `par_due` as the board allows."""
    grid = state.grid
    due, due_next = (par_due(state.reached + n, state.targets, state.longest) for n in (0, 1))
    pars = {
        spot: par
        for spot, par in grid.distances(state.you).items()
        if par >= FIRST_PAR and spot != state.leg.target
    }
    par = min(pars.values(), key=lambda par: (abs(par - due), par))
    dice = Dice(state.seed, "target", state.reached, state.skipped)
    choices = dice.shuffled(spot for spot in SPOTS if pars.get(spot) == par)
    # Prefer a target from which the next target can be as far away as its par requires.
    preferred = (spot for spot in choices if max(grid.distances(spot).values()) >= due_next)
    return state._replace(leg=Leg((state.you,), next(preferred, choices[0]), par))
