"""How often each kind of robot catches one fixed, imperfect player.

python -m tests.bench.lode_robots [--seeds 5] [--boards]
"""

import argparse
from collections import Counter

from tests.support.lode import fate_of
from tilegames.games.lode.catwalk.robots import KINDS
from tilegames.games.lode.commands import Fate
from tilegames.games.lode.game import GAME


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--boards", action="store_true", help="also list the catches by board")
    given = parser.parse_args()
    for rules in ("catwalk", "arcade"):
        for kind in KINDS:
            fates = {
                board: Counter(
                    fate_of(board, str(seed), rules=rules, difficulty=kind)
                    for seed in range(given.seeds)
                )
                for board in GAME.shelf.names
            }
            total = sum(fates.values(), Counter())
            caught, won = (total[fate] / total.total() for fate in (Fate.CAUGHT, Fate.WON))
            print(
                f"{rules:8}{kind:7} caught {caught:4.0%}  won {won:4.0%}  of {total.total()} lives"
            )
            if given.boards:
                print("   ", *(each[Fate.CAUGHT] for each in fates.values()))


if __name__ == "__main__":
    main()
