"""How long the solver takes on the bundled boards.

python -m tests.bench.lode_solve [--seeds 5] [--robots 2] [--difficulty normal]
"""

import argparse
import statistics
import time
from itertools import product

from tests.support.games import new_match, scripted
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.games.lode.catwalk.terrain import maze_of
from tilegames.games.lode.game import GAME

LIMIT = 10


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--robots", type=int, default=2)
    parser.add_argument("--difficulty", default="normal")
    given = vars(parser.parse_args())
    seeds = range(given.pop("seeds"))
    runs = []
    for board, rules, seed in product(GAME.shelf.names, ("catwalk", "arcade"), seeds):
        maze_of.cache_clear()
        match = new_match("lode", seed=str(seed), board=board, rules=rules, **given)
        thinker = TimedSearch(GAME.solve(match.state, 0), LIMIT, time.process_time)
        finding = thinker.finish()
        won = (
            finding.verdict is Verdict.WINS and scripted(match, *finding.script)["status"] == "won"
        )
        runs.append((thinker.spent, won, f"{board} {rules} seed {seed}", match.tick))
    print(f"won {sum(run[1] for run in runs)} of {len(runs)} within {LIMIT} s of CPU")
    print(f"median {statistics.median(run[0] for run in runs):.2f} s; the slowest:")
    for seconds, won, name, ticks in sorted(runs, reverse=True)[:8]:
        print(f"  {seconds:5.2f} s  {name}: {f'{ticks} ticks' if won else 'not won'}")


if __name__ == "__main__":
    main()
