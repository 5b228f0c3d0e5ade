"""What the 1983 game costs through a real pty, with five robots on the move. Linux only.

python -m tests.bench.lode_cost [SECONDS]
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.bench.pty_probe import Probe, cpu_seconds, megabytes, percentile
from tests.support.lode_packs import read_wins
from tilegames.api import TICKS_PER_SECOND
from tilegames.engine.dice import Dice
from tilegames.games.lode.drawing.inks import FIGURES
from tilegames.games.lode.wins import ticks_in

RIGHT, LEFT, STOP = b"\x1bOC", b"\x1bOD", b" "
KEYS = {"left": LEFT, "right": RIGHT, "up": b"\x1bOA", "down": b"\x1bOB", "stop": STOP}
KEYS |= {"burn-left": b"a", "burn-right": b"s"}
HALF_A_FRAME = 0.02
LATE_MINE = "ballroom"
"""It has five robots."""
FACE = b"5;%d" % FIGURES["runner"]["f"].number("dark", 256)
"""Only the runner has this colour, so it is sent only when he moves."""
TARGETS = {(80, 24): "5%, 6 KB/s", (120, 36): "", (200, 60): "12%"}

BOARD = """\
# The robots have a minute's climb to the runner, so none of them ever stands still.
# Without a par, the search for one would be measured too.
# par: 60
:
:   *         ^        *
@@@@@@@@@@@@@@@@@@@@@@@@@@@|
                           |
      *     ------    *    |
|===========      ==========
|
|     *             *
===========================|
                           |
          *        &       |
|===========================
|
|     &     *     &
===========================|
   &      *     &          |
"""


def load(probe, seconds):
    """The share of a core and the bytes a second, while the runner turns twice a second."""
    began, worked, sent = time.perf_counter(), cpu_seconds(probe.process.pid), 0
    for turn in range(2 * seconds):
        probe.send((RIGHT, LEFT)[turn % 2])
        sent += len(probe.read_for(0.5))
    elapsed = time.perf_counter() - began
    return (cpu_seconds(probe.process.pid) - worked) / elapsed, sent / elapsed


def key_delays(probe, presses):
    """The milliseconds from a key, pressed at any moment of a frame, until he is seen to move."""
    dice = Dice("keys")
    for press in range(presses):
        probe.send(STOP)
        probe.read_for(0.12 + 0.04 * dice.fraction())
        pressed, data = time.perf_counter(), b""
        probe.send((RIGHT, LEFT)[press % 2])
        while FACE not in data:
            if time.perf_counter() > pressed + 5:
                probe.fail(data)
            data += probe.read(1)
        yield (time.perf_counter() - pressed) * 1000


def with_a_ghost(home):
    """Win a late mine by timed keys, then race that win's ghost. The share of a core each time."""
    argv = (sys.executable, "-m", "tilegames", "lode", "--pack", "mines", "--board", LATE_MINE)
    for words in (b"cleared", b"your ghost"):
        with Probe(*argv, "--seed", "two", TILEGAMES_HOME=home) as probe:
            probe.first_frame()
            probe.read_for(1)
            began, worked, due = time.perf_counter(), cpu_seconds(probe.process.pid), HALF_A_FRAME
            for line in read_wins("mines")[LATE_MINE, "two"]:
                probe.send(KEYS.get(line, b""))
                due += ticks_in([line]) / TICKS_PER_SECOND
                probe.read_for(began + due - time.perf_counter())
            share = (cpu_seconds(probe.process.pid) - worked) / (time.perf_counter() - began)
            if words not in probe.read_for(3):
                raise SystemExit("The timed keys did not win. Run it again on a quiet machine.")
        yield share


def main(seconds=12):
    print("| Size | Of a core | KB/s | Key to screen: median, p95, worst ms | MB | Target |")
    with tempfile.TemporaryDirectory() as home:
        board = Path(home, "climb.txt")
        board.write_text(BOARD)
        for size, target in TARGETS.items():
            argv = (sys.executable, "-m", "tilegames", "lode", "--board", board)
            with Probe(*argv, size=size, TILEGAMES_HOME=f"{home}/{size[0]}") as probe:
                probe.first_frame()
                share, rate = load(probe, seconds)
                delays = list(key_delays(probe, 40))
                print(
                    f"| {size[0]}x{size[1]} | {share:.1%} | {rate / 1000:.1f} "
                    f"| {median(delays):.0f}, {percentile(delays, 0.95):.0f}, {max(delays):.0f} "
                    f"| {megabytes(probe.process.pid):.0f} | {target} |",
                    flush=True,
                )
        alone, raced = with_a_ghost(f"{home}/ghost")
        print(f"A late mine at 80x24: {alone:.1%} of a core, {raced:.1%} with a ghost (target 5%)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
