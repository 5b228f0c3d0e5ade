"""Standings: who meets whom, and that one bot's fault is no other's."""

import json
import os
import signal
import subprocess
from pathlib import Path

import pytest

from tests.support.arcade import run
from tests.support.terminal import TILEGAMES, wait_until
from tilegames.storage.library import Library

RANDOM = "import random\ndef move(game): return random.choice(game['legal'] or [None])\n"
SHORT = ("--time", 10, "--seed", "x", "--json")


def test_every_bot_plays_the_same_deals_and_the_seed_repeats_the_standings(first, write):
    argv = ("arena", "vertigo", write("a.py", RANDOM), first, "--games", 3, "--seed", "x", "--json")
    rows = json.loads(run(*argv, "--records", "games").out)
    assert rows == json.loads(run(*argv).out) and [row["played"] for row in rows] == [3, 3]
    assert list(rows[0]) == ["bot", "played", "won", "score", "faults"]
    assert rows == sorted(rows, key=lambda row: (-row["won"], -row["score"]))
    replays = [json.loads(run("replay", path, "--json").out) for path in Path().glob("games/2-*")]
    assert [row["score"] for row in rows if row["bot"] == first] == [
        sum(r["score"] for r in replays)
    ]
    alone = json.loads(run("vertigo", "--bot", first, "--seed", "x", "--json").out)
    assert alone == json.loads(run("replay", "games/2-first-game-1.record", "--json").out)


def test_every_pair_meets_with_the_colours_alternating(write):
    code = "def move(game):\n    open(game['side'], 'w').close()\n"
    argv = ("arena", "gridgame", write("idle.py", code), "easy", "hard", *SHORT)
    rows = json.loads(run(*argv).out)
    assert [(row["bot"], row["played"], row["won"]) for row in rows] == [
        ("hard", 4, 4),
        ("easy", 4, 2),
        ("idle.py", 4, 0),
    ]
    assert Path("red").exists() and Path("blue").exists()


def test_a_faulty_bot_loses_only_its_own_games(first, write):
    slow = write("slow.py", "import time\ndef move(g): time.sleep(600 * bool(g['tick']))")
    status, out, err = run("arena", "gridgame", slow, "false", first, *SHORT)
    rows = {row["bot"]: row for row in json.loads(out)}
    assert status == 0 and (rows[first]["won"], rows[first]["faults"]) == (4, 0)
    assert (rows["false"]["won"], rows["false"]["faults"], rows[slow]["faults"]) == (0, 4, 2)
    assert "slow.py did not answer within 2 s (slow.py, line 2)" in err
    assert err.count("false exited without an answer") == 1


def test_a_pack_gives_its_boards_in_turn(first):
    run("arena", "vertigo", first, "--pack", "towers", "--games", 2, "--records", "games")
    boards = {path.read_text().partition("\nboard ")[2][:40] for path in Path().glob("games/*")}
    assert len(boards) == 2


def test_it_shows_its_progress_and_then_a_table(first, spawn):
    terminal = spawn(*TILEGAMES, "arena", "vertigo", first, "--seed", "x")
    assert terminal.finish() == 0 and b"] 1 of 2 games" in terminal.output
    assert terminal.text.splitlines()[:2] == [
        "Vertigo, with --seed x",
        "    Bot       Played   Won    Score  Faults",
    ]


def test_a_game_for_two_needs_two(first):
    status, _, err = run("arena", "gridgame", first)
    assert status == 2 and "needs two bots or more; add another, or one of: gentle, easy" in err


WAITS = """
    import os, time
    def move(game):
        open(f"worker-{os.getppid()}", "w").close()
        while not os.path.exists("go"):
            time.sleep(0.02)
        return game["legal"][0]
"""


@pytest.fixture
def start_arena(write):
    """Start an arena whose bot waits for a file called `go`."""
    argv = [*TILEGAMES, "arena", "vertigo", write("b.py", WAITS), "--bot-seconds", "600", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    started = []

    def start(games):
        started.append(subprocess.Popen([*argv, "--games", str(games)], **pipes, process_group=0))
        return started[0]

    yield start
    started[0].kill()
    started[0].wait()


def next_worker():
    """The process ID of a worker that has begun a game since the last call."""
    path = wait_until(lambda: next(Path().glob("worker-*"), None))
    path.unlink()
    return int(path.name.removeprefix("worker-"))


@pytest.mark.parametrize("kills, faults", [(1, 0), (2, 1)])
def test_a_game_whose_worker_is_killed_is_played_once_more(start_arena, kills, faults):
    arena = start_arena(games=1)
    for _ in range(kills):
        os.kill(next_worker(), signal.SIGKILL)
    Path("go").touch()
    out, err = arena.communicate(timeout=60)
    (row,) = json.loads(out)
    assert (arena.returncode, row["played"], row["faults"]) == (0, 1, faults)
    assert ("the process that ran b.py was killed twice" in err) if faults else err == ""


@pytest.mark.parametrize(
    "send, number, status",
    [
        (os.kill, signal.SIGTERM, 143),
        (os.killpg, signal.SIGTERM, 143),
        (os.kill, signal.SIGKILL, -9),
    ],
)
def test_a_stopped_arena_is_silent_and_leaves_no_worker(start_arena, send, number, status):
    arena = start_arena(games=20)
    next_worker()
    send(arena.pid, number)
    # The workers hold these pipes too, so they close only when every worker has gone.
    assert arena.communicate(timeout=60) == ("", "") and arena.returncode == status


def test_ctrl_c_stops_the_arena_without_a_traceback(write, spawn):
    terminal = spawn(*TILEGAMES, "arena", "vertigo", write("b.py", WAITS), "--bot-seconds", 600)
    next_worker()
    terminal.send("\x03")
    assert terminal.finish() == 130 and b"Traceback" not in terminal.output


def test_a_pack_is_opened_once_however_many_games_are_played(first, monkeypatch):
    opened, really_open = [], Library.open
    monkeypatch.setattr(Library, "open", lambda *a, **k: opened.append(a) or really_open(*a, **k))
    assert run("arena", "vertigo", first, "--pack", "towers", "--games", 5).status == 0
    assert len(opened) == 1
