"""Grid Game's computers, set against each other."""

import time

from tests.support.games import new_match
from tilegames.engine.dice import Dice
from tilegames.games.gridgame import computer, master, rules
from tilegames.games.gridgame.rules import seen_by
from tilegames.play.table import Table

LADDER = (("easy", "random"), ("normal", "easy"), ("hard", "normal"))
RIVALS = ("hard", "lookahead", "wary")
"""Those that the master is measured against."""


def player(strength, side, seed):
    """A strength at the full pace, or one of the yardsticks."""
    if strength == "master":
        return master.bot(side, seed)
    if strength not in _YARDSTICKS:
        return computer.bot(strength, side, seed)

    def play(state, tick):
        grid, (_, pieces, land) = state.terms.grid, seen_by(state, [side])
        own, enemy = pieces[side], pieces[1 - side]

        def worth(move):
            source, target = move
            taken = enemy & grid.around(source) & grid.around(target)
            after = grid, own ^ source | target, enemy ^ taken
            gain = 2 if target & land[1 - side] else 0 if target & land[side] else 1
            return _YARDSTICKS[strength](gain, bool(taken), _can_be_taken(*after))

        moves = Dice(seed, side, tick).shuffled(rules.legal_moves(grid, own, own | enemy))
        return rules.command_for(grid, *max(moves, key=worth)) if moves else None

    return play


def _can_be_taken(grid, own, enemy):
    return bool(grid.hops(enemy, own) & ~(own | enemy))


# Each weighs every legal move by its land, whether it takes a piece, and whether it leaves one.
_YARDSTICKS = {
    "random": lambda gain, takes, risks: 0,
    "lookahead": lambda gain, takes, risks: gain + 3 * (takes - risks),
    "wary": lambda gain, takes, risks: gain + 8 * (takes - risks),
}


def timed(bot, spent):
    def play(state, tick):
        started = time.process_time()
        command = bot(state, tick)
        spent.append(time.process_time() - started)
        return command

    return play


def wins(stronger, weaker, games, times, **options):
    """How many games `stronger` wins, playing Red and Blue by turns."""
    won = 0
    for number in range(games):
        side, seed = number % 2, f"game {number}"
        bots = {
            rules.SEATS[each]: timed(player(strength, each, seed), times[strength])
            for each, strength in ((side, stronger), (1 - side, weaker))
        }
        table = Table(new_match("gridgame", seed=seed, **options), bots)
        while not table.match.finished:
            table.tick()
        won += table.match.state.winner == side
    return won
