"""How fast bots are asked, and how long an arena takes: `python -m tests.bench.bots`."""

import json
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


def main():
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


if __name__ == "__main__":
    main()
