"""How hard each board of `towers` and `walks` is, and what a deal's par costs.

Run `python -m tests.bench.puzzle_packs`.
"""

import time
from itertools import pairwise
from statistics import median

from tests.support.difficulty import careless_wins, luck_of_board
from tests.support.games import new_match, pack_matches
from tilegames.games.vertigo.par import ParSearch

GAMES = 4000


def describe(number, match):
    rating = match.game.star_rating(match.setup, match.state, 0, 0)
    return f"{number:2} {match.setup.boards[0].title:18} par {rating.par:2}"


def pars(**options):
    found, dealt, totals, slices = [], [], [], []
    for seed in range(50):
        layout = new_match("vertigo", seed=str(seed), **options).state.layout
        search = ParSearch(layout)
        times = [time.process_time(), *(time.process_time() for _ in search.steps())]
        spent = [1000 * (end - start) for start, end in pairwise(times)]
        found.append(len(search.line))
        dealt.append(len(layout.solution))
        totals.append(sum(spent))
        slices += spent
    return (
        f"par {median(found)}, dealt in {median(dealt)}; {median(totals):.0f} ms (most "
        f"{max(totals):.0f}) in steps of {median(slices):.2f} ms "
        f"(most {max(slices):.1f})"
    )


if __name__ == "__main__":
    for number, match in enumerate(pack_matches("vertigo", "towers")):
        wins = careless_wins(match.state, GAMES)
        print(f"{describe(number, match)}, {match.state.bricks:3} bricks, {wins:4} wins in {GAMES}")
    for number, match in enumerate(pack_matches("matchwalker", "walks")):
        mode = match.setup.options["mode"]
        print(f"{describe(number, match)}, {mode:6} {luck_of_board(match):5.1f} bits")
    print("default deal:", pars())
    print("20x20, 8 colours:", pars(cols=20, rows=20, colors=8))
