"""The strongest opponent, whose alpha-beta search also supplies the hints.

The search is limited by a count of positions and not by time, so a seed fixes its play.
A position's value is what the side to move can still gain from it, in tenths of a square.
"""

from collections.abc import Generator, Sequence
from contextlib import suppress
from typing import NamedTuple

from tilegames.api import Bot, Dice
from tilegames.games.gridgame.grid import Grid, each
from tilegames.games.gridgame.rules import State, command_for, seen_by

Sides = tuple[int, int, int, int]
"""The pieces of the side to move and of the other, then the land of each."""
Step = tuple[int, int, int]
"""A move's source, its target, and the piece that it takes."""

POSITIONS = 400
"""How many positions are searched for one move. That takes a few milliseconds."""
_NO_END = 1000
"""The number of moves that are assumed to remain in a game with no time limit."""

_SQUARE, _WIN = 10, 100_000
# These weights were fitted by playing games with turns against `hard` and a one-move lookahead.
_PIECE, _PIECE_FADE_MOVES = 200, 55
"""The value of a piece, and the number of final moves over which that value falls to 0."""
_CAN_THREATEN, _CAN_BE_THREATENED = 0.34, 0.12
"""The value, in pieces, of being able to threaten a capture, and the cost if the enemy can."""
_ONE_THREAT, _MANY_THREATS = 0.14, 0.37
"""The cost, in pieces, when the enemy already threatens one capture, or several."""
_LAND_IN_ONE, _LAND_IN_TWO, _EACH_SQUARE_IN_TWO = 190, 135, 6.7
"""Weights for land that one move can gain, and (the last two) for enemy land two moves away."""
_VIA_ENEMY_LAND = -150
"""A correction for enemy land two moves away where the first move also ends on enemy land."""
_LAND_FADE_MOVES = 100
"""The number of final moves over which the weights for land fall to 0."""
_ROOT_BREADTH, _BREADTH = 48, 28
"""How many moves are tried from the first position, and from each later one."""
_DEPTH_LIMIT, _MOST_CAPTURES = 12, 5


class Schedule(NamedTuple):
    """The order in which the sides will move, and how many moves the game has left."""

    twice: Sequence[bool]
    """For even and for odd search depths, whether the side to move also makes the next move."""
    moves_left: int


def bot(side: int, seed: str, positions: int = POSITIONS) -> Bot[State]:
    """The "master" opponent, as a bot that plays `side`."""

    def play(state: State, tick: int) -> str | None:
        search = find_move(state, side, tick, Dice(seed, "computer", side, tick), positions)
        while True:
            try:
                next(search)
            except StopIteration as end:
                command: str | None = end.value
                return command

    return play


def find_move(
    state: State, side: int, tick: int, dice: Dice, positions: int
) -> Generator[None, None, str | None]:
    """Find a side's best move from what it can see. Yield after each move that is evaluated."""
    grid, (visible, pieces, land) = state.terms.grid, seen_by(state, [side])
    search = MoveSearch(
        grid, _schedule(state, side, tick, visible), positions, visible == grid.squares
    )
    sides = pieces[side], pieces[1 - side], land[side], land[1 - side]
    step = yield from search.best_step(sides, dice)
    return step and command_for(grid, *step[:2])


def _schedule(state: State, side: int, tick: int, visible: int) -> Schedule:
    """Predict the order of moves.

    Sides that move on the same ticks take turns to go first, so each gets two moves in a row.
    """
    terms, own, other = state.terms, state.last[side], state.last[1 - side]
    if terms.turns:
        return Schedule((False, False), 2 * terms.moves - sum(state.made))
    moves_left = 2 * ((terms.limit - tick - 1) // terms.pace + 1) if terms.limit else _NO_END
    if not (other and other.target & visible):
        return Schedule((False, False), moves_left)
    goes_second = other.tick == tick
    goes_first = not goes_second and own is not None and other.tick == own.tick
    return Schedule((goes_second, goes_first), moves_left)


class _OutOfPositionsError(Exception):
    """The search has looked at all the positions that it may."""


class MoveSearch:
    """One search for the best move, which looks at no more than `positions` positions."""

    def __init__(self, grid: Grid, schedule: Schedule, positions: int, sees_all: bool) -> None:
        """Unless `sees_all`, capturing the last enemy piece in sight does not count as a win."""
        self._grid = grid
        self._twice, self._moves_left = schedule
        self._positions = positions
        self._sees_all = sees_all
        self._piece_value = _PIECE * min(1, self._moves_left / _PIECE_FADE_MOVES)
        self._land_weight = min(1, self._moves_left / _LAND_FADE_MOVES)
        self._killer_moves: dict[int, Step] = {}

    def best_step(self, sides: Sides, dice: Dice) -> Generator[None, None, Step | None]:
        """Deepen the search until the position limit is reached. Yield after each move tried."""
        steps = dice.shuffled(self._candidates(sides, _ROOT_BREADTH, attacking=True))
        if not steps:
            return None
        best = steps[0]
        with suppress(_OutOfPositionsError):
            for depth in range(1, _DEPTH_LIMIT):
                top, values = -2.0 * _WIN, {}
                for step in steps:
                    values[step] = self._move_value(sides, step, 0, depth, top, 2 * _WIN)
                    if values[step] > top:
                        top, best = values[step], step
                    yield
                steps.sort(key=values.__getitem__, reverse=True)
        return best

    def _move_value(
        self, sides: Sides, step: Step, ply: int, depth: int, alpha: float, beta: float
    ) -> float:
        """What a move gains, plus the value of the position that it leads to."""
        (own, enemy, own_land, enemy_land), (source, target, taken) = sides, step
        gain: float = 0 if target & own_land else 2 * _SQUARE if target & enemy_land else _SQUARE
        if taken:
            if taken == enemy and self._sees_all:
                return _WIN - ply
            gain += self._piece_value
        own, enemy = own ^ source | target, enemy ^ taken
        own_land, enemy_land = own_land | target, enemy_land & ~target
        if self._twice[ply & 1]:
            sides = own, enemy, own_land, enemy_land
            return gain + self._value(sides, ply + 1, depth - 1, alpha - gain, beta - gain)
        sides = enemy, own, enemy_land, own_land
        return gain - self._value(sides, ply + 1, depth - 1, gain - beta, gain - alpha)

    def _value(self, sides: Sides, ply: int, depth: int, alpha: float, beta: float) -> float:
        if ply + 1 >= self._moves_left:
            return self._gain_of_last_move(sides) if ply < self._moves_left else 0
        self._positions -= 1
        if self._positions < 0:
            raise _OutOfPositionsError
        if depth > 0:
            steps = self._candidates(sides, _BREADTH, attacking=depth > 1 or self._twice[ply & 1])
            # This side has no move, or none of its pieces is in sight, so the other side moves.
            if not steps:
                return -self._estimate((sides[1], sides[0], sides[3], sides[2]))[0]
            if (killer := self._killer_moves.get(ply)) in steps:
                steps.insert(0, steps.pop(steps.index(killer)))
            best = -2.0 * _WIN
        else:  # Beyond the depth limit, only captures are searched.
            best, landings = self._estimate(sides)
            if not landings or best >= beta or depth <= -_MOST_CAPTURES:
                return best
            steps = self._moves_onto(landings, sides[0], sides[1], over=sides[1], slides=False)[:3]
        for step in steps:
            best = max(best, self._move_value(sides, step, ply, depth, max(alpha, best), beta))
            if best >= beta:
                self._killer_moves[ply] = step
                break
        return best

    def _gain_of_last_move(self, sides: Sides) -> int:
        own, enemy, own_land, enemy_land = sides
        reach = self._grid.reach(own, own | enemy)
        return 2 * _SQUARE if reach & enemy_land else _SQUARE if reach & ~own_land else 0

    def _estimate(self, sides: Sides) -> tuple[float, int]:
        """Estimate the value for the side to move, and find where its captures would land."""
        own, enemy, own_land, enemy_land = sides
        empty = self._grid.squares & ~(own | enemy)
        land_value, landings, openings = self._prospects(own, enemy, empty, own_land, enemy_land)
        danger, threats, exposures = self._prospects(enemy, own, empty, enemy_land, own_land)
        tactics = _CAN_THREATEN * openings - _CAN_BE_THREATENED * exposures
        if threats:
            tactics -= _MANY_THREATS if threats.bit_count() > 1 else _ONE_THREAT
        return self._land_weight * (land_value - danger) + self._piece_value * tactics, landings

    def _prospects(
        self, own: int, enemy: int, empty: int, own_land: int, enemy_land: int
    ) -> tuple[float, int, float]:
        """One side's land value, capture landing squares, and ability to make threats (0 to 1)."""
        around, hops = self._grid.around, self._grid.hops
        reach = (around(own) | hops(own, ~empty)) & empty
        open_land = empty & enemy_land
        fresh = (reach & ~own_land).bit_count()
        near = (around(reach) & open_land).bit_count()
        run = (around(reach & enemy_land) & open_land).bit_count()
        openings = (hops(reach, enemy) & empty).bit_count()
        land_value = _LAND_IN_ONE * fresh / (fresh + 2) + _VIA_ENEMY_LAND * run / (run + 4)
        land_value += _LAND_IN_TWO * near / (near + 6) + _EACH_SQUARE_IN_TWO * near
        return land_value, hops(own, enemy) & empty, openings / (openings + 1)

    def _candidates(self, sides: Sides, breadth: int, attacking: bool) -> list[Step]:
        """The moves to search: captures and escapes first, and then threats and land."""
        grid, (own, enemy, own_land, enemy_land) = self._grid, sides
        occupied = own | enemy
        empty, reach = grid.squares & ~occupied, grid.reach(own, occupied)
        steps = []
        if landings := grid.hops(own, enemy) & empty:
            steps += self._moves_onto(landings, own, enemy, over=enemy, slides=False)
        if landings := grid.hops(enemy, own) & empty:
            in_danger = own & grid.around(enemy) & grid.around(landings)
            steps += self._moves_onto(empty, in_danger, enemy, occupied)
            steps += self._moves_onto(landings, own, enemy, occupied)
        breadth += len(steps) // 2
        threats = reach & grid.hops(empty, enemy) if attacking else 0
        fresh = reach & ~own_land & ~threats
        for targets in (threats & enemy_land, fresh & enemy_land, threats, fresh):
            if (targets := targets & reach) and len(steps) < breadth:
                steps += self._moves_onto(targets, own, enemy, occupied)
                reach ^= targets
        if len(steps) < 3 and reach:
            near = grid.squares & ~own_land & ~enemy or enemy or reach
            while not near & reach:
                near = grid.around(near)
            steps += self._moves_onto(near & reach, own, enemy, occupied)
        return list(dict.fromkeys(steps))[:breadth]

    def _moves_onto(
        self, targets: int, own: int, enemy: int, over: int, slides: bool = True
    ) -> list[Step]:
        """Every move by one of `own` that ends on one of these empty squares."""
        steps: list[Step] = []
        for bits in (1, self._grid.stride):
            if slides and (found := targets & own << bits):
                steps += [(to >> bits, to, 0) for to in each(found)]
            if slides and (found := targets & own >> bits):
                steps += [(to << bits, to, 0) for to in each(found)]
            if found := targets & (over & own << bits) << bits:
                steps += [(to >> 2 * bits, to, to >> bits & enemy) for to in each(found)]
            if found := targets & (over & own >> bits) >> bits:
                steps += [(to << 2 * bits, to, to << bits & enemy) for to in each(found)]
        return steps
