"""How long a long game takes to resume, and in how much memory.

python -m tests.bench.resume
"""

import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from tests.bench.pty_probe import Probe, megabytes
from tests.support.games import new_match
from tilegames.cli.request import local_store
from tilegames.engine.dice import Dice
from tilegames.engine.errors import Refused
from tilegames.engine.record import record_of

HOUR = 18_000
ENDLESS = {
    "lode": {"robots": 0},
    "vertigo": {},
    "matchwalker": {"targets": 0},
    "distortion": {"splits": 6},
    "gridgame": {"time": 0, "opponent": "human"},
}


def long_game(name, ticks):
    """One command every second. Whatever would end the game is taken back."""
    match, dice = new_match(name, **ENDLESS[name]), Dice(name)
    for second in range(ticks // 5):
        moves = ("left", "right") if name == "lode" else match.game.moves(match.state)
        command = moves[second % 2] if name == "lode" else dice.choice(moves)
        if name == "gridgame":
            command = dice.choice([move for move in moves if move.startswith("slide")])
        with suppress(Refused):
            match.play(command)
        for _ in range(10 if match.finished else 0):
            match.play("undo")
        match.wait(5)
    assert match.tick == ticks and not match.finished
    return match


def resumed(name, ticks):
    """The best of five, from starting the program to its first frame."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["TILEGAMES_HOME"] = home
        local_store().saves.write_automatic(record_of(long_game(name, ticks), resumable=True))
        runs = []
        for _ in range(5):
            with Probe(Path(sys.executable).with_name("tilegames"), name, "--resume") as probe:
                runs.append((probe.first_frame(), megabytes(probe.process.pid)))
    return "{:.2f} s, {:.0f} MB".format(*min(runs))


if __name__ == "__main__":
    print("| | One second | One hour | Ten hours |\n|---|---|---|---|")
    for game in ENDLESS:
        print(
            f"| {game} | {' | '.join(resumed(game, t) for t in (5, HOUR, 10 * HOUR))} |", flush=True
        )
