"""Grid Game's computers, set against each other."""

import time

from tests.support.games import new_match
from tilegames.engine.dice import Dice
from tilegames.games.gridgame import computer, rules
from tilegames.play.table import Table

LADDER = (("easy", "random"), ("normal", "easy"), ("hard", "normal"))


def player(strength, side, seed):
    if strength != "random":
        return computer.bot(strength, side, seed)

    def play(state, tick):
        grid = state.terms.grid
        moves = list(rules.legal_moves(grid, state.pieces[side], sum(state.pieces)))
        return rules.command_for(grid, *Dice(seed, side, tick).choice(moves)) if moves else None

    return play


def timed(bot, spent):
    """A bot is pure, so a slow move is timed twice, to tell its own cost from the machine's."""

    def once(state, tick):
        started = time.process_time()
        command = bot(state, tick)
        return time.process_time() - started, command

    def play(state, tick):
        seconds, command = once(state, tick)
        spent.append((seconds, min(seconds, once(state, tick)[0]) if seconds > 0.0005 else seconds))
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
