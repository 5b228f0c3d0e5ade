"""How fast bots are asked, and how long an arena takes: `python -m tests.bench.bots`."""

import json
import os
import random
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support.terminal import TILEGAMES

TRIVIAL = "import random\ndef move(game):\n    return random.choice(game['legal'] or [None])\n"


def timed(*argv):
    started = time.perf_counter()
    result = json.loads(subprocess.check_output([*TILEGAMES, *map(str, argv), "--json"]))
    return result, time.perf_counter() - started


def cpu_of_children():
    times = os.times()
    return times.children_user + times.children_system


def main():
    random.seed(0)
    with tempfile.TemporaryDirectory() as scratch:
        bots = [Path(scratch, f"bot{number}.py") for number in range(10)]
        for bot in bots:
            bot.write_text(TRIVIAL)
        record = Path(scratch, "record")
        for game in (("matchwalker", "--targets", 0), ("distortion",)):
            _, seconds = timed(*game, "--seed", "x", "--bot", bots[0], "--record", record)
            moves = record.read_text().partition("\nmoves\n")[2].count("\n") - 1
            print(f"{game[0]}: {moves / seconds:.0f} moves a second, counting start-up")
        rows, seconds = timed("arena", "gridgame", *bots, "--seed", "x")
        games, faults = (sum(row[key] for row in rows) for key in ("played", "faults"))
        print(f"Ten bots, {games // 2} games of Grid Game, {faults} faults: {seconds:.1f} s")
        for size in (60, 600):
            pack = Path(scratch, f"pack{size}")
            pack.mkdir()
            for number in range(size):
                rows = ["".join(random.choices("RGBY", k=16)) for _ in range(10)]
                (pack / f"{number}.txt").write_text("\n".join(rows))
            before = cpu_of_children()
            timed("arena", "vertigo", bots[0], "--pack", pack, "--games", 60, "--seed", "x")
            print(f"60 games from a pack of {size}: {cpu_of_children() - before:.1f} s of CPU")


if __name__ == "__main__":
    main()
