"""The opponents weaker than "master". They ignore real time, so a seed fixes their play."""

from itertools import islice
from typing import NamedTuple

from tilegames.api import Bot, Dice
from tilegames.games.gridgame import master
from tilegames.games.gridgame.grid import Grid, each
from tilegames.games.gridgame.rules import State, command_for, legal_moves, seen_by

_SQUARE, _PIECE = 10, 80
"""The value of a square and of a piece.

Taking an enemy square counts twice, since the enemy also loses one.
"""
_THREAT_PENALTIES = (0, 15, 60)
"""The penalty when the enemy threatens no capture, one capture, or two or more."""

_SLOWDOWNS = {"gentle": 4, "easy": 2}
"""The factor by which these opponents wait longer between moves than the rules require."""
_RANDOM_MOVE_CHANCES = {"gentle": 0.8, "easy": 0.55, "normal": 0.5, "hard": 0.0}
"""The chance of a random move. It makes up for the time that a person needs to move the cursor."""
_BREADTH, _DEPTH = 16, 3
"""How many candidate moves are evaluated, and how many captures in a row are followed."""

Step = tuple[int, int]
"""A move's source and target."""


class Position(NamedTuple):
    """The board as the side to move knows it."""

    grid: Grid
    own: int
    enemy: int
    own_land: int
    enemy_land: int


def bot(strength: str, side: int, seed: str) -> Bot[State]:
    """A computer player of this strength that moves as often as the rules allow."""
    choose = {"normal": _careful_move, "hard": _best_after_exchanges}.get(strength, _greedy_move)

    def play(state: State, tick: int) -> str | None:
        grid = state.terms.grid
        _, pieces, land = seen_by(state, [side])
        position = Position(grid, pieces[side], pieces[1 - side], land[side], land[1 - side])
        if not grid.reach(position.own, position.own | position.enemy):
            return None
        dice = Dice(seed, "computer", side, tick)
        is_random = dice.fraction() < _RANDOM_MOVE_CHANCES[strength]
        return command_for(grid, *(_random_move if is_random else choose)(position, dice))

    return play


def opponent(strength: str, side: int, seed: str) -> Bot[State]:
    """The opponent for `--opponent`. Unlike `bot`, the weaker ones also move less often."""
    if strength == "master":
        return master.bot(side, seed)
    return slowed(bot(strength, side, seed), side, _SLOWDOWNS.get(strength, 1))


def slowed(fast: Bot[State], side: int, slowdown: int) -> Bot[State]:
    """Make a bot wait `slowdown` times the usual pace after each of its moves."""

    def play(state: State, tick: int) -> str | None:
        last, terms = state.last[side], state.terms
        resting = not terms.turns and last is not None and tick - last.tick < slowdown * terms.pace
        return None if resting else fast(state, tick)

    return play


def _random_move(position: Position, dice: Dice) -> Step:
    grid, own, enemy, _, _ = position
    return _moves_onto(position, dice.choice(list(each(grid.reach(own, own | enemy)))))[0]


def _greedy_move(position: Position, dice: Dice) -> Step:
    """Choose any move that gains land, even if the piece can then be captured."""
    return dice.choice(
        _moves_onto(position, _land_to_gain(position)) or _moves_towards_land(position)
    )


def _careful_move(position: Position, dice: Dice) -> Step:
    """Choose the move that gains most, counting a piece as lost if it can be captured."""
    steps = dice.shuffled(_candidates(position))[: _BREADTH // 2]
    return max(steps, key=lambda step: _gain_less_risk(position, step))


def _best_after_exchanges(position: Position, dice: Dice) -> Step:
    """Choose the move that is best after the captures and recaptures that it leads to."""
    grid, own, enemy, _, _ = position
    occupied = own | enemy
    attacks = _moves_onto(position, grid.around(enemy) & ~occupied)
    # Many possible captures make each move slow to evaluate, so evaluate fewer moves.
    captures = (grid.hops(own, enemy) | grid.hops(enemy, own)) & ~occupied
    breadth = max(_BREADTH // 3, _BREADTH - 2 * captures.bit_count())
    steps = _candidates(position)[:breadth] + dice.shuffled(attacks)[: breadth // 3]

    def worth(step: Step) -> int:
        gain, after = _after_move(position, step)
        return gain - _value_with_captures(after, _DEPTH)

    return max(dice.shuffled(dict.fromkeys(steps)), key=worth)


def _value_with_captures(position: Position, depth: int) -> int:
    """The value of a position for the side to move, which may capture or choose not to."""
    grid, own, enemy, _, _ = position
    best = _estimate(position)
    if landings := grid.hops(own, enemy) & ~(own | enemy):
        if not depth:
            return best + _PIECE
        for landing in islice(each(landings), 2 if depth == _DEPTH else 1):
            gain, after = max(
                _after_move(position, step) for step in _moves_onto(position, landing)
            )
            # A capture uses up a move that would otherwise have won land.
            best = max(best, gain - _SQUARE - _value_with_captures(after, depth - 1))
    return best


def _estimate(position: Position) -> int:
    """Estimate the value for the side to move, from threats and from land within one move."""
    grid, own, enemy, own_land, enemy_land = position
    occupied = own | enemy
    own_reach, enemy_reach = grid.reach(own, occupied), grid.reach(enemy, occupied)
    raids, raided = (own_reach & enemy_land).bit_count(), (enemy_reach & own_land).bit_count()
    threats = (grid.hops(enemy, own) & ~occupied).bit_count()
    openings = (grid.hops(own_reach, enemy) & ~occupied).bit_count()
    land = 3 * _SQUARE * raids // (raids + 2) - 3 * _SQUARE * raided // (raided + 2)
    return land + _PIECE * openings // (openings + 1) // 2 - _THREAT_PENALTIES[min(threats, 2)]


def _gain_less_risk(position: Position, step: Step) -> int:
    """What a move gains, minus a piece's value if the enemy can then capture one."""
    gain, (grid, enemy, own, _, _) = _after_move(position, step)
    return gain - (_PIECE if grid.hops(enemy, own) & ~(own | enemy) else 0)


def _after_move(position: Position, step: Step) -> tuple[int, Position]:
    """What a move gains, and the position that the other side then has."""
    grid, own, enemy, own_land, enemy_land = position
    source, target = step
    # The bit of the square hopped over is halfway between the source's bit and the target's.
    ends = source.bit_length() + target.bit_length()
    hopped = abs(source.bit_length() - target.bit_length()) not in (1, grid.stride)
    taken = enemy & 1 << ends // 2 - 1 if hopped else 0
    squares = 2 if target & enemy_land else 0 if target & own_land else 1
    gain = squares * _SQUARE + (_PIECE if taken else 0)
    return gain, Position(
        grid, enemy ^ taken, own ^ source | target, enemy_land & ~target, own_land | target
    )


def _candidates(position: Position) -> list[Step]:
    """The moves to evaluate: captures and escapes first, and then moves that gain land."""
    grid, own, enemy, _, enemy_land = position
    occupied = own | enemy
    steps = _moves_onto(position, grid.hops(own, enemy) & ~occupied)
    if landings := grid.hops(enemy, own) & ~occupied:
        steps += _moves_onto(position, landings)
        steps += legal_moves(grid, own & grid.around(enemy) & grid.around(landings), occupied)
    fresh = _land_to_gain(position)
    steps += _moves_onto(position, fresh & enemy_land)
    if len(steps) < 4:
        steps += _moves_onto(position, fresh & ~enemy_land)
    return steps if len(steps) > 1 else steps + _moves_towards_land(position)


def _land_to_gain(position: Position) -> int:
    grid, own, enemy, own_land, _ = position
    return grid.reach(own, own | enemy) & ~own_land


def _moves_towards_land(position: Position) -> list[Step]:
    """The moves that end nearest to a square that the side to move does not own."""
    grid, own, enemy, own_land, _ = position
    reach = grid.reach(own, own | enemy)
    near = grid.squares & ~own_land & ~enemy or enemy or reach
    while reach and not near & reach:
        near = grid.around(near)
    return _moves_onto(position, near & reach)


def _moves_onto(position: Position, targets: int) -> list[Step]:
    """Every move that ends on one of these empty squares."""
    grid, own, enemy, _, _ = position
    occupied, steps = own | enemy, []
    for bits in (1, grid.stride):
        for target in each(targets & own << bits):
            steps.append((target >> bits, target))
        for target in each(targets & own >> bits):
            steps.append((target << bits, target))
        for target in each(targets & occupied << bits & own << 2 * bits):
            steps.append((target >> 2 * bits, target))
        for target in each(targets & occupied >> bits & own >> 2 * bits):
            steps.append((target << 2 * bits, target))
    return steps
