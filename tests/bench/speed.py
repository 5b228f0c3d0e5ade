"""The installed program through a real pty, beside C games. Linux only; about five minutes.

python -m tests.bench.speed [start keys bytes drift rest link]
"""

import os
import select
import shutil
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from tests.bench.pty_probe import Probe, cpu_seconds, megabytes, percentile

TILEGAMES = str(Path(sys.executable).with_name("tilegames"))
GAMES = ("lode", "vertigo", "matchwalker", "distortion", "gridgame")
QUIET = {"lode": ("--robots", "0"), "gridgame": ("--opponent", "human")}
"""Options under which nothing but the clock moves by itself."""
UP, DOWN, RIGHT, LEFT = b"\x1bOA", b"\x1bOB", b"\x1bOC", b"\x1bOD"
START = b"\x1b[24~"
"""F12: it ends the wait for a first key, and does nothing else."""
TICK = 0.2


def row(label, values, target, style="{:.2f}"):
    cells = [value if isinstance(value, str) else style.format(value) for value in values]
    print(
        f"| {label} | {' | '.join(cells + [''] * (len(GAMES) - len(cells)))} | {target} |",
        flush=True,
    )


def game(name, *options, **settings):
    return Probe(TILEGAMES, name, "--seed", "bench", *options, **settings)


def start():
    """Each program is timed until its output has arrived, so no figure includes an exit."""

    def until(last_words, *argv):
        with Probe(*argv) as probe:
            return probe.seconds_until(last_words)

    rounds = [
        [
            until(b"ready", sys.executable, "-c", "import blessed; print('ready')"),
            *(until(b"quit", TILEGAMES, name) for name in GAMES),
            until(b"quit", TILEGAMES),
            until(b"--seed lucky", TILEGAMES, "--help"),
            until(b"Grid Game", TILEGAMES, "list"),
        ]
        for _ in range(15)
    ]
    blessed, *times = map(median, zip(*rounds, strict=True))
    *games, launcher, help, listing = [each / blessed for each in times]
    row(f"First frame ÷ `import blessed` ({blessed * 1000:.0f} ms)", games, "1.25")
    row("The same for the launcher, `--help`, `list`", [launcher, help, listing], "1.25, 0.5, 0.5")


def cursor_steps(probe, keys):
    """The median milliseconds until the last byte of the answer to a key, and its bytes."""
    samples = []
    for step in range(120):
        probe.read_for(0.02)
        sent = time.perf_counter()
        probe.send(keys[step % len(keys)])
        data, arrived = probe.read(0.3), time.perf_counter()
        while more := probe.read(0.005):
            data, arrived = data + more, time.perf_counter()
        samples.append(((arrived - sent) * 1000, len(data)))
    return [median(column) for column in zip(*samples, strict=True)]


def keys():
    """Lode Runner has no cursor, so its keys are timed by `lode_cost`."""
    with_cursor = [name for name in GAMES if name != "lode"]

    def measure(name, size, *options):
        with game(name, *QUIET.get(name, ()), *options, size=size) as probe:
            probe.first_frame()
            probe.send(START)
            probe.read_for(0.5)
            return cursor_steps(probe, (RIGHT, RIGHT, UP, LEFT, LEFT, DOWN))

    peers = []
    for name in ("nbmines", "nbcheckers"):
        path = shutil.which(name, path=f"{os.environ['PATH']}:/usr/games")
        with Probe(path or sys.exit(f"{name} is missing: install nbsdgames")) as probe:
            probe.read_for(0.5)
            peers.append(cursor_steps(probe, (RIGHT, LEFT)))
    peer_ms, peer_bytes = map(median, zip(*peers, strict=True))
    times, sizes = zip(*(measure(name, (80, 24)) for name in with_cursor), strict=True)
    row("Key to output, ms", ["", *times], "2")
    ratios = [each / peer_ms for each in times]
    row(f"÷ the C games' ({peer_ms:.2f} ms)", ["", *ratios], "10", "{:.1f}")
    row("At 200x60, ms", ["", *(measure(name, (200, 60))[0] for name in with_cursor)], "5")
    row(f"Bytes for a cursor step (C games: {peer_bytes:.0f})", ["", *sizes], "150", "{:.0f}")
    board = Path(os.environ["TILEGAMES_HOME"], "chequered.txt")
    board.write_text("".join(row * 4 + "\n" for row in ("RGBY", "BYRG") * 5).replace("R", "G", 1))
    lone = measure("vertigo", (80, 24), "--board", str(board))[1]
    row("The same where no bloc lights up", ["", lone], "150", "{:.0f}")


def tick_bytes():
    with game("lode", "--robots", "0") as probe:
        probe.first_frame()
        probe.send(START)
        probe.read_for(3)
        for key in (RIGHT, UP):  # Along board 0's floor, and up its first ladder.
            probe.send(key)
            probe.read_for(1.5 * TICK)
        row("Bytes for a tick, runner alone", [len(probe.read_for(20 * TICK)) / 20], "45", "{:.0f}")


def drift():
    """All five at once, with a key held down in each. Whatever they draw is drawn by a tick."""
    board = Path(os.environ["TILEGAMES_HOME"], "long.txt")
    board.write_text("\n*_^" + "_" * 240 + "\n")
    options = {**QUIET, "lode": ("--robots", "0", "--board", str(board))}
    with ExitStack() as stack:
        probes = [stack.enter_context(game(name, *options.get(name, ()))) for name in GAMES]
        for probe in probes:
            probe.first_frame()
        for probe in probes:
            probe.send(RIGHT if probe is probes[0] else START)
        for probe in probes:
            probe.read_for(0.3)
        frames = {probe.fd: [] for probe in probes}
        for fd in select.select(frames, [], [], 0)[0]:
            os.read(fd, 1 << 20)
        began = time.perf_counter()
        for press in range(1, 60 * 30 + 1):
            for probe in probes:
                probe.send(START if probe is not probes[0] else RIGHT if press < 1000 else LEFT)
            while (left := began + press / 30 - time.perf_counter()) > 0:
                ready, now = select.select(frames, [], [], left)[0], time.perf_counter()
                for fd in ready:
                    os.read(fd, 1 << 20)
                    frames[fd] += [now] if press != 1000 else []
    drifts, lateness = zip(*map(against_the_beat, frames.values()), strict=True)
    row("Drift over a minute of held keys, ms", drifts, "200", "{:.1f}")
    row("p99 tick lateness, ms", lateness, "5", "{:.1f}")


def against_the_beat(times):
    offsets, ticks, previous = [0.0], 0, times[0]
    for moment in times[1:]:
        if passed := round((moment - previous) / TICK):
            ticks, previous = ticks + passed, moment
            offsets.append((moment - times[0] - ticks * TICK) * 1000)
    moved = abs(median(offsets[-9:]) - median(offsets[:9]))
    return moved, percentile(offsets, 0.99) - min(offsets)


def rest():
    def watch(probes):
        before = [cpu_seconds(probe.process.pid) for probe in probes]
        time.sleep(10)
        used = [cpu_seconds(probe.process.pid) for probe in probes]
        shares = [10 * (now - then) for now, then in zip(used, before, strict=True)]
        return [f"{len(p.read(0))}, {share:.2f}" for p, share in zip(probes, shares, strict=True)]

    with ExitStack() as stack:
        probes = [stack.enter_context(game(name)) for name in GAMES]
        for probe in probes:
            probe.first_frame()
        for probe in probes:
            for key in (RIGHT, b" ", UP, b" ") * 3 + (b"p",):
                probe.send(key)
                probe.read_for(0.1)
        for probe in probes:
            probe.read_for(0.3)
        row("Paused for 10 s: bytes, % of a core", watch(probes), "0, 0.3")
        row("Peak memory, MB", [megabytes(probe.process.pid) for probe in probes], "40", "{:.0f}")


def link():
    """Like sshd, we read at once; the far end sees it when 56 kbit/s and 150 ms allow."""

    def lags(name):
        with game(name, SSH_CONNECTION="bench") as probe:
            began = line_free = time.perf_counter()
            answers, seen, presses = [], [], 0
            while (now := time.perf_counter()) < began + 12:
                if now > began + 4 + presses / 15:
                    probe.send((RIGHT, RIGHT, b" ", UP, LEFT, LEFT, b" ", DOWN)[presses % 8])
                    presses += 1
                if answers and answers[0] <= now:
                    probe.send(answers.pop(0) and b"\x1b[0n")
                if data := probe.read(0.002):
                    line_free = max(line_free, now) + len(data) * 8 / 56_000
                    answers += [line_free + 2 * 0.150] * data.count(b"\x1b[5n")
                    seen += [line_free + 0.150 - now] if presses else []
            return f"{median(seen):.2f}, {max(seen):.2f}"

    row("56 kbit/s, 15 keys a second: median and worst s to a frame", map(lags, GAMES), "no queue")


PARTS = {
    "start": start,
    "keys": keys,
    "bytes": tick_bytes,
    "drift": drift,
    "rest": rest,
    "link": link,
}

if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print(f"| | {' | '.join(GAMES)} | At most |\n{'|---' * (len(GAMES) + 2)}|")
    for part in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as home:
            os.environ["TILEGAMES_HOME"] = home
            PARTS[part]()
