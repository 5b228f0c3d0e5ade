"""Measures Vertigo's deals, solver and hints, in CPU time on one core.

    python -m tests.bench.vertigo_solver [FILE] [--seed TEXT] [--boards N] [--only PART]

FILE holds boards with a blank line between them. Without it the boards are seeded, 15 by 15
in five colours. Every solution is replayed through the game's rules.
"""

import argparse
import gc
import re
import resource
import statistics
import sys
import time
from itertools import product
from pathlib import Path

from tests.support.games import new_match, scripted
from tilegames.engine.dice import Dice
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.games.vertigo import deals
from tilegames.games.vertigo.game import Vertigo
from tilegames.games.vertigo.rules import LETTERS

LIMIT = 20
HINT_LIMIT = 3


def think(search, seconds, gaps=None):
    thinker = TimedSearch(
        timed(search, gaps) if gaps is not None else search, seconds, time.process_time
    )
    return thinker.finish(), thinker.spent


def timed(search, gaps):
    started = time.process_time()
    for finding in search:
        gaps.append(time.process_time() - started)
        yield finding
        started = time.process_time()


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def seeded_board(seed):
    dice = Dice(seed)
    return "\n".join("".join(dice.choice(LETTERS[:5]) for _ in range(15)) for _ in range(15))


def solving(arguments):
    if arguments.file:
        texts = re.split(r"\n\s*\n", arguments.file.read_text().strip())
    else:
        texts = [seeded_board(f"{arguments.seed}/{n}") for n in range(arguments.boards)]
    times, gaps = [], []
    for number, text in enumerate(texts, 1):
        match = new_match("vertigo", text)
        found, spent = think(Vertigo().solve(match.state, 0), LIMIT, gaps)
        report = scripted(match, *found.script)
        assert report["rejected"] == 0
        assert (report["status"] == "won") == (found.verdict is Verdict.WINS)
        if report["status"] == "won":
            times.append(spent)
        print(f"board {number:3}: {spent:5.2f} s, {report['bricks']} bricks left", flush=True)
    quick = sum(spent <= 5 for spent in times)
    print(f"cleared {len(times)} of {len(texts)} within {LIMIT} s, and {quick} within 5 s")
    if times:
        print(f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")
    print(f"between yields: {percentile(gaps, 0.99) * 1e3:.2f} ms at the 99th percentile, ", end="")
    print(f"{max(gaps) * 1e3:.1f} ms at most")


def hard_solving(arguments):
    """A table that takes the whole limit, to show the most memory that a search holds."""
    match = new_match("vertigo", seed=arguments.seed, cols=20, rows=20, colors=8, deal="random")
    found, spent = think(Vertigo().solve(match.state, 0), LIMIT)
    print(f"random 20x20 in 8 colours: {found.verdict.value} after {spent:.1f} s; {found.note}")


def hints(arguments):
    """Each position comes from a game of its own, after blasts made at random."""
    for deal, blasts in product(("clearable", "random"), (range(1), range(1, 20), range(20, 45))):
        times, verdicts = [], []
        for number in range(arguments.boards * 5):
            seed = f"{arguments.seed}/{number}"
            match, dice = new_match("vertigo", seed=seed, deal=deal), Dice(seed, "play")
            for _ in range(dice.choice(blasts)):
                match.play(dice.choice(match.game.moves(match.state)))
                if match.finished:
                    match.play("undo")
            found, spent = think(Vertigo().hint(match.state, 0), HINT_LIMIT)
            if found.verdict is Verdict.WINS:
                assert scripted(match, *found.script)["status"] == "won"
            times.append(spent)
            verdicts.append(found.verdict)
        wins = [spent for spent, each in zip(times, verdicts, strict=True) if each is Verdict.WINS]
        tally = ", ".join(f"{verdicts.count(each)} {each.value}" for each in Verdict)
        print(
            f"hints, {deal} deal after {blasts[0]} to {blasts[-1]} blasts: "
            f"{sum(spent <= 0.2 for spent in times)} of {len(times)} within 200 ms, "
            f"and {sum(spent <= 0.2 for spent in wins)} of the wins; "
            f"median {statistics.median(times) * 1e3:.0f} ms ({tally})",
            flush=True,
        )


def dealing(arguments):
    game = Vertigo()
    for cols, rows, colors in [(16, 10, 4), *product((5, 20), (5, 20), (3, 8))]:
        times, shares = [], []
        for number in range(arguments.boards * 10):
            options = {"cols": cols, "rows": rows, "colors": colors}
            gc.collect(1)
            started = time.process_time()
            setup = game.new_setup(options, f"{arguments.seed}/{number}")
            times.append((time.process_time() - started) * 1e3)
            shares.append(deals.matching_share(game.start(setup).columns))
        print(
            f"deal {cols}x{rows} in {colors} colours: median {statistics.median(times):.1f} ms, "
            f"slowest {max(times):.1f} ms; neighbours match {statistics.mean(shares):.1%}, "
            f"at most {max(shares):.1%}"
        )


PARTS = {"deal": dealing, "hint": hints, "solve": solving, "hard": hard_solving}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--seed", default="bench")
    parser.add_argument("--boards", type=int, default=20)
    parser.add_argument("--only", choices=PARTS)
    arguments = parser.parse_args()
    for name in [arguments.only] if arguments.only else PARTS:
        PARTS[name](arguments)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak memory {peak / (1 << 20 if sys.platform == 'darwin' else 1 << 10):.0f} MB")


if __name__ == "__main__":
    main()
