"""The computer opponent. Its work is bounded by counts, not clocks, so a seed fixes its play."""

from itertools import islice
from typing import NamedTuple

from tilegames.api import Bot, Dice
from tilegames.games.gridgame import master
from tilegames.games.gridgame.grid import Grid, each
from tilegames.games.gridgame.rules import State, command_for, legal_moves, seen_by

_SQUARE, _PIECE = 10, 80
"""What things are worth. Taking an enemy's square counts twice: we gain it, and they lose it."""
_THREATS = (0, 15, 60)
"""What it costs to face no threat, one that takes a move to meet, and a fork."""

_RESTS = {"gentle": 4, "easy": 2}
_LAPSES = {"gentle": 0.8, "easy": 0.55, "normal": 0.5, "hard": 0.0}
"""How often each strength makes just any move. With no cursor to steer, it needs a handicap."""
_BREADTH, _DEPTH = 16, 3
"""How many of the likely moves get a closer look, and how many captures deep that goes."""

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
    choose = {"normal": _careful, "hard": _farsighted}.get(strength, _greedy)

    def play(state: State, tick: int) -> str | None:
        grid = state.terms.grid
        _, pieces, land = seen_by(state, [side])
        position = Position(grid, pieces[side], pieces[1 - side], land[side], land[1 - side])
        if not grid.reach(position.own, position.own | position.enemy):
            return None
        dice = Dice(seed, "computer", side, tick)
        lapse = dice.fraction() < _LAPSES[strength]
        return command_for(grid, *(_any_move if lapse else choose)(position, dice))

    return play


def opponent(strength: str, side: int, seed: str) -> Bot[State]:
    """The computer as players meet it: the gentler strengths also rest longer."""
    if strength == "master":
        return master.bot(side, seed)
    return slowed(bot(strength, side, seed), side, _RESTS.get(strength, 1))


def slowed(fast: Bot[State], side: int, rests: int) -> Bot[State]:
    """The same player, resting this many times as long after each move."""

    def play(state: State, tick: int) -> str | None:
        last, terms = state.last[side], state.terms
        resting = not terms.turns and last is not None and tick - last.tick < rests * terms.pace
        return None if resting else fast(state, tick)

    return play


def _any_move(position: Position, dice: Dice) -> Step:
    grid, own, enemy, _, _ = position
    return _onto(position, dice.choice(list(each(grid.reach(own, own | enemy)))))[0]


def _greedy(position: Position, dice: Dice) -> Step:
    """Take any land on offer, with no thought of danger."""
    return dice.choice(_onto(position, _fresh_land(position)) or _approaches(position))


def _careful(position: Position, dice: Dice) -> Step:
    """Take the most, and leave the least to be taken."""
    steps = dice.shuffled(_candidates(position))[: _BREADTH // 2]
    return max(steps, key=lambda step: _glance(position, step))


def _farsighted(position: Position, dice: Dice) -> Step:
    """Play out the exchanges that each move would start, and weigh where they leave things."""
    grid, own, enemy, _, _ = position
    occupied = own | enemy
    attacks = _onto(position, grid.around(enemy) & ~occupied)
    # Where captures abound, each move has a long exchange to follow, so fewer are weighed.
    captures = (grid.hops(own, enemy) | grid.hops(enemy, own)) & ~occupied
    breadth = max(_BREADTH // 3, _BREADTH - 2 * captures.bit_count())
    steps = _candidates(position)[:breadth] + dice.shuffled(attacks)[: breadth // 3]

    def worth(step: Step) -> int:
        gain, after = _played(position, step)
        return gain - _outlook(after, _DEPTH)

    return max(dice.shuffled(dict.fromkeys(steps)), key=worth)


def _outlook(position: Position, depth: int) -> int:
    """What the side to move stands to gain on the other, by capturing or by holding off."""
    grid, own, enemy, _, _ = position
    best = _prospects(position)
    if landings := grid.hops(own, enemy) & ~(own | enemy):
        if not depth:
            return best + _PIECE
        for landing in islice(each(landings), 2 if depth == _DEPTH else 1):
            gain, after = max(_played(position, step) for step in _onto(position, landing))
            # A capture uses up a move that would otherwise have won land.
            best = max(best, gain - _SQUARE - _outlook(after, depth - 1))
    return best


def _prospects(position: Position) -> int:
    """How a position favours the side to move, in threats and in land within reach."""
    grid, own, enemy, own_land, enemy_land = position
    occupied = own | enemy
    own_reach, enemy_reach = grid.reach(own, occupied), grid.reach(enemy, occupied)
    raids, raided = (own_reach & enemy_land).bit_count(), (enemy_reach & own_land).bit_count()
    threats = (grid.hops(enemy, own) & ~occupied).bit_count()
    openings = (grid.hops(own_reach, enemy) & ~occupied).bit_count()
    land = 3 * _SQUARE * raids // (raids + 2) - 3 * _SQUARE * raided // (raided + 2)
    return land + _PIECE * openings // (openings + 1) // 2 - _THREATS[min(threats, 2)]


def _glance(position: Position, step: Step) -> int:
    """What a move gains, less a piece if it leaves one to be taken."""
    gain, (grid, enemy, own, _, _) = _played(position, step)
    return gain - (_PIECE if grid.hops(enemy, own) & ~(own | enemy) else 0)


def _played(position: Position, step: Step) -> tuple[int, Position]:
    """What a move gains, and the position that the other side then has."""
    grid, own, enemy, own_land, enemy_land = position
    source, target = step
    # Halfway between the ends of a hop, in bits as on the board, is the square hopped over.
    ends = source.bit_length() + target.bit_length()
    hopped = abs(source.bit_length() - target.bit_length()) not in (1, grid.stride)
    taken = enemy & 1 << ends // 2 - 1 if hopped else 0
    squares = 2 if target & enemy_land else 0 if target & own_land else 1
    gain = squares * _SQUARE + (_PIECE if taken else 0)
    return gain, Position(
        grid, enemy ^ taken, own ^ source | target, enemy_land & ~target, own_land | target
    )


def _candidates(position: Position) -> list[Step]:
    """The moves worth a thought: captures and escapes first, then land."""
    grid, own, enemy, _, enemy_land = position
    occupied = own | enemy
    steps = _onto(position, grid.hops(own, enemy) & ~occupied)
    if landings := grid.hops(enemy, own) & ~occupied:
        steps += _onto(position, landings)
        steps += legal_moves(grid, own & grid.around(enemy) & grid.around(landings), occupied)
    fresh = _fresh_land(position)
    steps += _onto(position, fresh & enemy_land)
    if len(steps) < 4:
        steps += _onto(position, fresh & ~enemy_land)
    return steps if len(steps) > 1 else steps + _approaches(position)


def _fresh_land(position: Position) -> int:
    grid, own, enemy, own_land, _ = position
    return grid.reach(own, own | enemy) & ~own_land


def _approaches(position: Position) -> list[Step]:
    """The moves that come nearest to land that is not yet ours."""
    grid, own, enemy, own_land, _ = position
    reach = grid.reach(own, own | enemy)
    near = grid.squares & ~own_land & ~enemy or enemy or reach
    while reach and not near & reach:
        near = grid.around(near)
    return _onto(position, near & reach)


def _onto(position: Position, targets: int) -> list[Step]:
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
