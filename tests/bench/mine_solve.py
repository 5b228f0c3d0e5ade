"""How many levels of a set the solver wins, each within so many seconds of CPU.

python -m tests.bench.mine_solve [FILE] [--limit 10] [--every 1] [--levels 3,17]

Without a file it takes the bundled mines. Each script is played back to prove its win.
"""

import argparse
import statistics
import time

from tests.support.games import pack_matches, scripted
from tilegames.engine.match import Match
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.games.lode.game import GAME


def matches_of(file):
    if file is None:
        return list(pack_matches("lode", "mines"))
    setup = GAME.new_setup({"board": file}, "bench")
    return [Match(GAME, setup._replace(boards=(board,))) for board in setup.boards]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?")
    parser.add_argument("--limit", type=float, default=10)
    parser.add_argument("--every", type=int, default=1, help="take only every so many levels")
    parser.add_argument("--levels", help="take only these, counting from 1")
    given = parser.parse_args()
    matches = matches_of(given.file)
    numbers = range(1, len(matches) + 1, given.every)
    won, lost = [], []
    for number in map(int, given.levels.split(",")) if given.levels else numbers:
        match = matches[number - 1]
        search = TimedSearch(GAME.solve(match.state, 0), given.limit, time.process_time)
        finding = search.finish()
        assert not any("+" in line for line in finding.script)
        if finding.verdict is Verdict.WINS and search.spent <= given.limit:
            assert scripted(match, *finding.script)["status"] == "won", number
            won.append(search.spent)
        else:
            lost.append(str(number))
    print(f"won {len(won)} of {len(won) + len(lost)} within {given.limit:g} s of CPU each")
    if won:
        print(f"median {statistics.median(won):.2f} s; {sum(s <= 1 for s in won)} within 1 s")
    print(f"not won: {','.join(lost) or 'none'}")


if __name__ == "__main__":
    main()
