"""Finding out why a bot lost: results, logs, replays and the debugger."""

import json
from pathlib import Path

import pytest

from tests.support.arcade import run
from tests.support.terminal import TILEGAMES
from tilegames.engine.playback import Playback
from tilegames.games import catalog
from tilegames.storage.records import read_record

SHORT = ("--time", 10, "--seed", "x")
BROKEN = """
    def inner():
        return {}["key"]
    def move(game):
        print("thinking \\x1b[2J")
        return inner()
"""
STOPS = """
    def move(game):
        secret = 6 * 7
        print("before")
        if game["bricks"] == 160:
            breakpoint()
            return game["legal"][0]
        while True: pass
"""


def test_the_arena_says_who_beat_whom(write):
    idle = write("idle.py", "def move(game): pass")
    assert run("arena", "gridgame", idle, "easy", "hard", *SHORT).out.splitlines()[-4:] == [
        "Who beat whom, in games won and lost",
        "    hard     beat easy 2-0, idle.py 2-0",
        "    easy     beat idle.py 2-0; lost to hard 0-2",
        "    idle.py  lost to hard 0-2, easy 0-2",
    ]


def test_the_arena_gives_each_result_and_says_that_a_bot_gave_up(write):
    bots = write("idle.py", "def move(game): pass"), write("b.py", BROKEN)
    _, out, err = run("arena", "vertigo", *bots, "--seed", "x")
    assert out.splitlines()[-2:] == [
        "    idle.py  game 1 gave up (0), game 2 gave up (0)",
        "    b.py     game 1 fault, game 2 fault",
    ]
    assert err.count("idle.py returned no move, and so gave up") == 1
    assert "b.py raised KeyError: 'key' (b.py, line 2)" in err


def test_a_fault_names_its_record_and_the_log_has_the_output_and_traceback(write):
    argv = ("arena", "vertigo", write("b.py", BROKEN), "--games", 1, "--records", "games")
    assert run(*argv).err.endswith("; see games/1-b-game-1.record and 1-b-game-1.log\n")
    log = Path("games/1-b-game-1.log").read_text()
    assert log.startswith("=== b.py ===\nthinking ?[2J\nTraceback (most recent call last):\n")
    assert "line 5, in move" in log and "line 2, in inner" in log and "runner" not in log
    assert log.endswith("KeyError: 'key'\n")
    write("b.py", "def move(game): return game['legal'][0]")
    assert run(*argv).err == "" and not Path("games/1-b-game-1.log").exists()


@pytest.mark.parametrize(
    "script, words",
    [
        (
            "printf 'TypeError: x is null\\n    at onError (b.js:2)\\n\\nNode.js v20\\n' >&2",
            "exited without an answer, after: TypeError: x is null",
        ),
        ("ulimit -c 0; kill -s SEGV $$", "exited without an answer (Segmentation fault"),
    ],
)
def test_a_commands_fault_shows_the_error_and_not_its_last_line(write, script, words):
    report = json.loads(run("vertigo", "--bot", f"sh {write('b.sh', script)}", "--json").out)
    assert words in report["fault"]


def result_of(path):
    return Playback(read_record(Path(path)), catalog.find, path).result


def test_a_record_says_who_won_or_what_the_fault_was(first, write):
    run("arena", "gridgame", write("b.py", BROKEN), "hard", first, *SHORT, "--records", "g")
    fault = "hard won, because b.py raised KeyError: 'key' (b.py, line 2)"
    assert result_of("g/1-b-v-2-hard-game-1.record") == fault
    assert result_of("g/2-hard-v-1-b-game-2.record") == fault
    assert result_of("g/3-first-v-2-hard-game-2.record").startswith("hard won, ")
    report = json.loads(
        run("vertigo", "--bot", first, "--seed", "x", "--json", "--record", "r").out
    )
    assert result_of("r") == f"first.py did not win. Score {report['score']}"
    assert Path("r").read_text().startswith("tilegames record 1\n")


def test_a_replay_names_the_bots_and_ends_with_the_result(first, spawn):
    run("arena", "gridgame", first, "hard", *SHORT, "--games", 1, "--records", "g")
    terminal = spawn(*TILEGAMES, "replay", "g/1-first-v-2-hard-game-1.record")
    terminal.expect(r"(?s)Red +first .*Blue +hard ")
    assert "won" not in terminal.text
    terminal.send("\x1b[F")
    terminal.expect(r"hard won, \d+ to \d+")


def test_the_time_limit_waits_for_the_debugger_and_then_runs_again(write, spawn):
    bot = write("b.py", STOPS)
    terminal = spawn(*TILEGAMES, "vertigo", "--bot", bot, "--json", "--bot-seconds", 1)
    terminal.expect(r"\(Pdb\)")
    assert terminal.text.startswith("before")
    terminal.send("p __import__('time').sleep(1.5) or secret + 1000\r")
    terminal.expect("1042")
    terminal.send("c\r")
    assert terminal.finish() == 1
    assert b"did not answer within 1 s (b.py, line 7)" in terminal.output


def test_quitting_the_debugger_ends_the_game(write, spawn):
    terminal = spawn(*TILEGAMES, "vertigo", "--bot", write("b.py", STOPS), "--json")
    terminal.expect(r"\(Pdb\)")
    terminal.send("q\r")
    assert terminal.finish() == 1 and b"b.py was stopped in the debugger" in terminal.output


@pytest.mark.parametrize("stop", ["breakpoint()", "import pdb; pdb.set_trace()"])
def test_elsewhere_a_breakpoint_says_how_to_debug(write, stop):
    bot = write("b.py", f"def move(game):\n    {stop}\n    return None")
    assert "run in a terminal: tilegames GAME --bot FILE --json" in run("arena", "vertigo", bot).err
