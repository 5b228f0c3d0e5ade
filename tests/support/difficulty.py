"""How hard a board of Vertigo or MatchWalker is. The bundled packs are ordered by these."""

from math import log2
from operator import eq
from statistics import fmean

from tilegames.engine.dice import Dice
from tilegames.games.matchwalker import rules as walking
from tilegames.games.vertigo import par
from tilegames.games.vertigo.bitboard import Packing
from tilegames.games.vertigo.rules import command

PACK_EFFORT = 12 * par.ENOUGH
"""The work that went into each par in `towers`."""


def shortest_win(match, enough=par.ENOUGH):
    """The script that a Vertigo par is counted from."""
    search = par.shortest_win(match.state.layout, enough)
    try:
        while True:
            next(search)
    except StopIteration as end:
        return [*map(command, end.value)]


def careless_wins(position, games):
    """Vertigo games won by tossing a coin at each blast: the largest bloc, or any at all."""
    rescue = position.layout.rescue
    packing = Packing(position.columns, position.people if rescue else ())
    dice = Dice("careless")

    def wins():
        table = packing.start
        while blocs := list(packing.blocs(table)):
            if dice.below(2):
                largest = max(bloc.bit_count() for bloc, _ in blocs)
                blocs = [each for each in blocs if each[0].bit_count() == largest]
            table = packing.after(table, dice.choice(blocs)[1])
            if not table or (rescue and not packing.stranded(table)):
                return True
        return False

    return sum(wins() for _ in range(games))


def bits_of_luck(state):
    """A MatchWalker player who never looks ahead makes par in one round of 2**bits.

    They never step straight back, and each of row, column, colour and shape that a tile shares
    with the target makes it four times as likely to be picked.
    """
    grid, bits = state.grid, 0.0

    def appeal(spot, target):
        return 4 ** sum(map(eq, (*spot, *grid.at(spot)), (*target, *grid.at(target))))

    def chance(spot, came_from, target):
        to_go = grid.distances(target)
        onward = {step: appeal(step, target) for step in grid.exits(spot) if step != came_from}
        nearer = (step for step in onward if to_go[step] < to_go[spot])
        at_par = sum(onward[step] * chance(step, spot, target) for step in nearer)
        return at_par / sum(onward.values()) if to_go[spot] else 1

    while not state.won:
        bits -= log2(chance(state.you, None, state.leg.target))
        for spot in grid.route(state.you, state.leg.target)[1:]:
            state = walking.go(state, spot)
    return bits


def luck_of_board(match):
    """`bits_of_luck`, averaged over ten seeds if the board sets none."""
    if match.setup.boards[0].note("seed"):
        return bits_of_luck(match.state)
    setups = (match.setup._replace(seed=str(seed)) for seed in range(10))
    return fmean(bits_of_luck(match.game.start(setup)) for setup in setups)
