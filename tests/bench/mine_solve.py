"""How many levels of a set the solver wins, each within so many seconds of CPU.

python -m tests.bench.mine_solve [FILE] [--limit 10] [--levels even|odd|3,17] [--every 1]

Without a file it takes the bundled mines. Each script is played back to prove its win.
"""

import argparse
import resource
import statistics
import sys
import time

from tests.support.games import pack_matches, scripted
from tilegames.engine.match import Match
from tilegames.engine.search import Verdict
from tilegames.games.lode.game import GAME


def matches_of(file):
    if file is None:
        return list(pack_matches("lode", "mines"))
    setup = GAME.new_setup({"board": file}, "bench")
    return [Match(GAME, setup._replace(boards=(board,))) for board in setup.boards]


def chosen_numbers(levels, count):
    named = {"all": (1, count + 1), "odd": (1, count + 1, 2), "even": (2, count + 1, 2)}
    return range(*named[levels]) if levels in named else list(map(int, levels.split(",")))


def timed_solve(match, limit, slices):
    """The winning script or None, and the CPU seconds. Each slice's time is added to `slices`."""
    started = latest = time.process_time()
    # Asking the rules, and not the game, keeps a stored win from answering.
    for finding in match.state.rules.solve(match.state.life):
        now = time.process_time()
        slices.append(now - latest)
        latest = now
        if now - started > limit:
            break
        if finding and finding.verdict is Verdict.WINS:
            return finding.script, now - started
    return None, latest - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?")
    parser.add_argument("--limit", type=float, default=10)
    parser.add_argument("--levels", default="all", help="all, even, odd, or numbers from 1")
    parser.add_argument("--every", type=int, default=1, help="take only every so many of them")
    parser.add_argument("--each", action="store_true", help="print a line for each level")
    given = parser.parse_args()
    matches = matches_of(given.file)
    won, lost, longest, usual = [], [], 0.0, 0.0
    for number in chosen_numbers(given.levels, len(matches))[:: given.every]:
        match, slices = matches[number - 1], []
        script, seconds = timed_solve(match, given.limit, slices)
        longest = max(longest, *slices)
        if len(slices) >= 100:
            usual = max(usual, statistics.quantiles(slices, n=100)[-1])
        if script:
            assert not any("+" in line for line in script)
            assert scripted(match, *script)["status"] == "won", number
            won.append(seconds)
        else:
            lost.append(str(number))
        if given.each:
            print(f"{number}: {'won' if script else 'not won'} in {seconds:.2f} s", flush=True)
    print(f"won {len(won)} of {len(won) + len(lost)} within {given.limit:g} s of CPU each")
    if won:
        within = [f"{sum(each <= most for each in won)} within {most} s" for most in (1, 10)]
        print(f"median {statistics.median(won):.2f} s; {'; '.join(within)}")
    print(f"not won: {','.join(lost) or 'none'}")
    print(f"longest slice {longest * 1000:.1f} ms; worst 99th percentile {usual * 1000:.1f} ms")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak memory {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB")


if __name__ == "__main__":
    main()
