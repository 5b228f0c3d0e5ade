"""Plays each computer strength against the one below, at equal pace, and times its ticks.

python -m tests.bench.gridgame_strength [GAMES] [turns] [fog]
"""

import sys
import time
from collections import defaultdict

from tests.support.games import new_match
from tilegames.engine.dice import Dice
from tilegames.engine.table import Table
from tilegames.games.gridgame import computer, rules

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


def main(games="100", *flags):
    times = defaultdict(list)
    for stronger, weaker in LADDER:
        won = wins(stronger, weaker, int(games), times, **dict.fromkeys(flags, True))
        print(f"{stronger} beats {weaker} in {won} of {games}")
    for strength, _ in LADDER:
        first, best = zip(*times[strength], strict=True)
        print(
            f"{strength}: mean {1000 * sum(first) / len(first):.2f} ms, "
            f"worst {1000 * max(first):.2f} ms, worst when timed again {1000 * max(best):.2f} ms"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
