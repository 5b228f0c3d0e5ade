"""How soon a rewind is drawn an hour into one life, on 28x16 tiles with five robots. Linux only.

python -m tests.bench.lode_rewind
"""

import os
import sys
import tempfile
import time
from statistics import median

from tests.bench.lode_cost import BOARD, FACE, LEFT
from tests.bench.pty_probe import Probe, megabytes
from tests.support.games import new_match
from tilegames.cli.request import local_store
from tilegames.engine.record import record_of

HOUR, REWINDS = 18_000, 20
SEALED = BOARD.replace("@|", "@@")
"""The robots cannot reach the runner's ledge, so one life can last the hour."""


def an_hour_of_pacing():
    match = new_match("lode", SEALED)
    for tick in range(HOUR):
        if tick % 4 == 0:
            match.play("right" if tick % 8 else "left")
        match.wait()
    assert len(match.state.life.robots) == 5 and match.state.life.clock == HOUR
    return match


def rewind_delays(probe):
    """The milliseconds from each `u` until the runner is drawn in his earlier place."""
    for _ in range(REWINDS):
        pressed, data = time.perf_counter(), b""
        probe.send(b"u")
        while FACE not in data:
            data += probe.read(5) or probe.fail(data)
        yield (time.perf_counter() - pressed) * 1000
        probe.read_for(0.3)


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["TILEGAMES_HOME"] = home
        local_store().saves.write_automatic(record_of(an_hour_of_pacing(), resumable=True))
        with Probe(sys.executable, "-m", "tilegames", "lode", "--resume") as probe:
            probe.first_frame()
            probe.send(LEFT)
            probe.read_for(1)
            probe.send(b"u")  # Play now waits, so only a rewind can move the runner.
            probe.read_for(1)
            delays, memory = list(rewind_delays(probe)), megabytes(probe.process.pid)
    print(f"A rewind: median {median(delays):.0f} ms, worst {max(delays):.0f} ms (target 50)")
    print(f"Peak memory: {memory:.0f} MB (target 40)")


if __name__ == "__main__":
    main()
