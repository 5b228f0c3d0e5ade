"""Plays Grid Game's computers against each other at equal pace, and times their moves.

python -m tests.bench.gridgame_strength [GAMES] [turns] [fog] [STRONGER:WEAKER...]
"""

import sys
from collections import defaultdict

from tests.support.gridgame import LADDER, RIVALS, wins


def main(games="20", *words):
    pairs = [word.split(":") for word in words if ":" in word]
    options = {word: True for word in words if ":" not in word}
    times = defaultdict(list)
    for stronger, weaker in pairs or [*LADDER, *(("master", rival) for rival in RIVALS)]:
        won = wins(stronger, weaker, int(games), times, **options)
        print(f"{stronger} beats {weaker} in {won} of {games}", flush=True)
    for strength, seconds in times.items():
        costs = sorted(1000 * each for each in seconds)
        mean, p99 = sum(costs) / len(costs), costs[len(costs) * 99 // 100]
        print(f"a move by {strength}: mean {mean:.2f} ms, p99 {p99:.2f}, worst {costs[-1]:.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
