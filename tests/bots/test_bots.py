"""One bot in one game: what it is told, what it may answer, and how it is stopped."""

import json
import signal
import subprocess
from pathlib import Path

import pytest

from tests.support.arcade import Sitting, run
from tests.support.plugins import install
from tests.support.terminal import TILEGAMES, program, wait_until
from tilegames.cli.hosting import remote_arguments
from tilegames.engine.errors import InputError
from tilegames.games import catalog

DIARY = """
    import json
    def move(game):
        with open("seen", "a") as seen:
            print(json.dumps(game), file=seen)
        return game["legal"][0]
"""


def played(*argv):
    status, out, err = run(*argv, "--json", "--seed", "x")
    assert (status, err) == (0, "")
    return json.loads(out)


def questions():
    return [json.loads(line) for line in Path("seen").read_text().splitlines()]


def is_running(pid):
    """One that has died and is yet to be reaped is not."""
    state = subprocess.run(
        [program("ps"), "-o", "stat=", "-p", pid], capture_output=True
    ).stdout.strip()
    return bool(state) and not state.startswith(b"Z")


@pytest.fixture
def few_questions(monkeypatch):
    monkeypatch.setattr("tilegames.play.bots.host.MOST_QUESTIONS", 40)


@pytest.mark.parametrize("game", [*catalog.BUILT_IN, "lamps", "tug"])
def test_a_bot_is_shown_a_scripts_json_and_its_record_replays(
    game, write, few_questions, home, tmp_path, monkeypatch
):
    install(tmp_path / "site", monkeypatch, lamps="lamps:Lamps", tug="tug:Tug")
    bot = write("bot.py", DIARY.replace('game["legal"][0]', '(game["legal"] or ["west"])[0]'))
    report = played(game, "--bot", bot, "--record", "r")
    opening = {key: value for key, value in questions()[0].items() if key not in ("legal", "side")}
    assert opening == played(game, "--script", write("empty", ""))
    assert report["status"] != "playing" and len(questions()) <= 40
    Path(bot).unlink()
    assert json.loads(run("replay", "r", "--json").out) == report and not home.exists()


def test_none_gives_up_a_puzzle_and_lets_a_tick_pass_otherwise(write, few_questions):
    idle = write("idle.py", "def move(game): pass")
    status, out, err = run("vertigo", "--bot", idle, "--json")
    assert [status, *(json.loads(out)[key] for key in ("status", "tick"))] == [0, "over", 0]
    assert err == "tilegames: idle.py returned no move, and so gave up; is a return missing?\n"
    report = played("lode", "--robots", 0, "--bot", idle)
    assert (report["status"], report["tick"]) == ("over", 39)


def test_a_side_is_asked_at_its_pace_and_sees_nothing_in_the_fog(write, few_questions):
    played("gridgame", "--fog", "--side", "blue", "--pace", 4, "--bot", write("bot.py", DIARY))
    opening, second, third, *_ = questions()
    assert (opening["side"], third["tick"] - second["tick"]) == ("blue", 4)
    assert opening["board"] == ["B" * 10] * 2 + ["." * 10] * 2 + ["?" * 10] * 8
    assert opening["pieces"] == opening["area"] == {"red": 0, "blue": 20}
    assert {move.split()[2] for move in opening["legal"]} == {"10", "11"}


def test_print_and_input_spoil_nothing_and_a_bot_imports_its_neighbours(write):
    write("helper.py", "def pick(moves): return moves[0].upper()")
    code = """
        import helper, sys
        print("\\x1b[2Jhello", sys.stdin.read())
        def move(game): return helper.pick(game["legal"])
    """
    status, out, err = run("vertigo", "--bot", write("bot.py", code), "--json")
    assert status == 0 and json.loads(out)["rejected"] == 0 and err.startswith("?[2Jhello")


def test_a_print_of_many_pieces_is_passed_on_as_one_line(write):
    code = """
        import time
        def move(game):
            print("tick", end=" ")
            time.sleep(0.02)
            print(game["tick"], "of", game["game"])
    """
    err = run("vertigo", "--bot", write("b.py", code), "--json").err
    assert err.splitlines()[:-1] == ["tick 0 of vertigo"]


def test_a_forgotten_return_is_named_and_a_watcher_is_offered_no_moves(write):
    sitting = Sitting("vertigo", "--bot", write("b.py", "def move(game): game['legal'][0]"))
    assert "blast" not in sitting.lines[-1] and "pause" in sitting.lines[-1]
    assert sitting.wait(1).match.halt.reason == "b.py returned no move, and so gave up"


@pytest.mark.parametrize(
    "code, cause",
    [
        ("def move(game):\n    return 1 / 0", "ZeroDivisionError: division by zero (b.py, line 2)"),
        ("import json\ndef move(g):\n    json.loads('')", "(char 0) (b.py, line 3)"),
        ("x = 1\ndef move(game)\n    pass", "SyntaxError: expected ':' (b.py, line 2)"),
        ("def play(game): pass", "has no function called move"),
        ("def move(game): raise SystemExit(3)", "SystemExit: 3 (b.py, line 1)"),
        ("import os\ndef move(game): os._exit(0)", "exited without an answer"),
        ("def move(game):\n    while True: print('x' * 999)", "flooded its output"),
        ("def move(game): return 'x' * 99999", "flooded its output"),
        ("def move(game): return 'blast 99 99'", "answered 'blast 99 99' wrongly: "),
        ("def move(game): return 'undo'", "answered 'undo' wrongly: 'undo' is not a command"),
        ("def move(game): return game['legal']", "an answer is one move, as text, or None"),
    ],
)
def test_a_fault_loses_the_game_and_is_named(write, code, cause):
    status, out, err = run("vertigo", "--bot", write("b.py", code), "--json", "--record", "r")
    report = json.loads(out)
    assert (status, report["status"]) == (1, "lost") and cause in report["fault"]
    assert err.splitlines()[-1] == f"tilegames: {report['fault']}" and "Traceback" not in err
    assert json.loads(run("replay", "r", "--json").out) == report


@pytest.mark.parametrize(
    "command, cause",
    [
        ("yes", "flooded its output"),
        ("sh -c 'echo oh no >&2'", "exited without an answer, after: oh no"),
        ("sh -c 'exec <&-; echo nonsense; sleep 60'", "'nonsense' is not a command"),
    ],
)
def test_a_command_is_held_to_the_same(command, cause):
    assert cause in run("vertigo", "--bot", command, "--json").err


HANGS = """
    import os, subprocess, time
    def move(game):
        child = subprocess.Popen(["sleep", "600"])
        with open("pids.tmp", "w") as pids:
            print(os.getpid(), child.pid, file=pids)
        os.rename("pids.tmp", "pids")
        time.sleep(600)
"""


def test_a_bot_that_hangs_is_stopped_with_all_that_it_started(write):
    later = "hang, move = move, lambda g: (hang if g['bricks'] < 160 else min)(g['legal'])"
    code = f"{HANGS}\n    {later}"
    report = json.loads(run("vertigo", "--bot", write("b.py", code), "--json").out)
    assert report["fault"] == "b.py did not answer within 2 s (b.py, line 7)"
    wait_until(lambda: not any(map(is_running, Path("pids").read_text().split())))


@pytest.mark.parametrize("ending", ["q", signal.SIGKILL])
def test_a_hanging_bot_holds_up_no_key_and_never_outlives_the_game(write, spawn, ending):
    terminal = spawn(*TILEGAMES, "vertigo", "--bot", write("b.py", HANGS), "--bot-seconds", 600)
    terminal.until(Path("pids").exists)
    terminal.send("?")
    terminal.expect("Rules and keys")
    terminal.send(ending) if ending == "q" else terminal.process.send_signal(ending)
    terminal.finish()
    wait_until(lambda: not any(map(is_running, Path("pids").read_text().split())))


def test_a_watched_game_is_the_same_game_and_earns_nothing(first, home):
    sitting = Sitting("vertigo", "--board", 0, "--bot", first).wait(30)
    assert sitting.match.report() == played("vertigo", "--board", 0, "--bot", first)
    assert "with a bot: not scored" in sitting.lines[0] and "Retry" in sitting.text
    sitting.press("q")
    assert not home.exists()


def test_a_fault_is_shown_and_retry_runs_the_mended_file(write, spawn):
    terminal = spawn(*TILEGAMES, "vertigo", "--bot", write("b.py", "def move(game): oops"))
    terminal.expect(r"NameError: name 'oops' is not defined \(b.py, line 1\)")
    write("b.py", "def move(game): print('mended'); return game['legal'][0]")
    terminal.choose("Retry")
    terminal.expect(r"Bricks +1[0-5]\d")
    terminal.expect("mended")
    terminal.send("q")
    assert terminal.finish() == 0 and "line 1" in terminal.last_words


def test_a_person_plays_against_a_bot_and_wins_if_it_fails(first, write):
    sitting = (
        Sitting("gridgame", "--opponent-bot", first).press("space").play("slide 0 1 n").wait(2)
    )
    assert sitting.session.player.seats == ("red",) and len(sitting.match.log) == 5
    cheat = write("cheat.py", "def move(game): return 'slide 9 1 n'")
    report = json.loads(run("gridgame", "--bot", first, "--opponent-bot", cheat, "--json").out)
    assert report["status"] == "won" and "no piece of yours" in report["fault"]


def test_a_brain_sees_what_the_teaching_text_promises_and_the_rules_still_hold(write):
    code = """
        def steer(robot, you, board):
            assert (you.row, you.col, you.dir, board[1][:4]) == (1, 0, (0, 0), "_*__")
            return (0, 1) if robot.col == 10 else (-1, 0) if robot.dir == (-1, 0) else None
    """
    Path("b.txt").write_text("\n^*__________&\n")
    game = ("lode", "--board", "b.txt", "--robots", 1, "--script", write("s", "wait 80"))
    report = played(*game, "--robot-brain", write("brain.py", code), "--record", "r")
    assert (report["status"], report["robots"]) == ("playing", [[1, 10]])
    assert played(*game)["status"] == "lost"
    Path("brain.py").unlink()
    assert json.loads(run("replay", "r", "--json").out) == report


def test_a_brains_faults_are_named(write):
    game = ("lode", "--board", 5, "--script", write("s", "wait 60"), "--robot-brain")
    assert "'(2, 0)' is none of" in run(*game, write("b.py", "def steer(*_): return 2, 0")).err
    assert "(b.py, line 1)" in run(*game, write("b.py", "def steer(r, y, b): r.x")).err
    assert "no such file" in run(*game, "gone.py").err
    before_any_robot = ("lode", "--board", 5, "--script", write("t", "wait 2"), "--robot-brain")
    assert "no function called steer" in run(*before_any_robot, write("c.py", "")).err
    assert "for catwalk boards" in run(*game, "b.py", "--pack", "mines").err
    assert "steer themselves" in run("lode", "--script", write("s", "steer left")).err


@pytest.mark.parametrize(
    "argv, cause",
    [
        (("--bot", "gone.py", "--json"), "neither a file nor a command"),
        (("--bot", "notes.txt", "--json"), "chmod +x notes.txt"),
        (("--bot", "sh 'x", "--json"), "No closing quotation"),
        (("--json",), "--json needs --bot or --script"),
        (("--bot", "first.py", "--script", "notes.txt"), "would both play"),
    ],
)
def test_bad_usage_is_refused(first, write, argv, cause):
    write("notes.txt", "")
    status, _, err = run("vertigo", *argv)
    assert status == 2 and cause in err


@pytest.mark.parametrize(
    "command",
    ["vertigo --bot id", "gridgame --opponent-b=id", "lode --robot-b x.py", "arena vertigo id"],
)
def test_no_remote_player_can_name_a_program(command):
    with pytest.raises(InputError, match="not allowed in remote play"):
        remote_arguments(command)


def test_an_error_in_a_plug_in_names_its_file_and_line(write, tmp_path, monkeypatch):
    install(tmp_path / "site", monkeypatch, lamps="faulty:Faulty", other="unloadable:Game")
    code = "from lamps import Lamps\nclass Faulty(Lamps):\n    def score(self, *_): return 1 / 0\n"
    (tmp_path / "site/faulty.py").write_text(code)
    (tmp_path / "site/unloadable.py").write_text("\nimport nothing_of_the_kind\n")
    err = run("lamps", "--script", write("s", "")).err
    assert "ZeroDivisionError: division by zero (" in err and "faulty.py, line 3)" in err
    assert "unloadable.py, line 2)" in run("list").err


def test_a_bots_game_cannot_be_saved_to_be_finished_for_stars(first):
    menu = Sitting("vertigo", "--bot", first).wait(0.5).press("p").text
    assert "Retry" in menu and "Save" not in menu


def test_an_opponents_fault_is_not_celebrated_and_enter_tries_it_again(write):
    sitting = Sitting("gridgame", "--opponent-bot", write("b.py", "")).press("space").wait(1)
    assert "› Retry" in sitting.text and not sitting.arcade.animating


def test_loading_may_be_slow_but_a_loop_in_the_first_move_has_only_a_moves_time(write):
    code = "import time\ntime.sleep(1.2)\ndef move(game):\n    while True: pass"
    err = run("vertigo", "--bot", write("b.py", code), "--bot-seconds", 1, "--json").err
    assert err == "tilegames: b.py did not answer within 1 s (b.py, line 4)\n"
