"""Plays each computer strength against the one below, at equal pace, and times its ticks.

python -m tests.bench.gridgame_strength [GAMES] [turns] [fog]
"""

import sys
from collections import defaultdict

from tests.support.gridgame import LADDER, wins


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
