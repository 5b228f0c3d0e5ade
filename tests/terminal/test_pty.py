"""What a player can count on from the terminal, through a real pty."""

import re
import signal
import subprocess
import sys
import time

import pytest

from tests.support.terminal import ESC, LEFT, PATIENCE, RIGHT, TILEGAMES, click, program, wait_until
from tilegames.games.catalog import BUILT_IN
from tilegames.storage.records import read_record

PAIRS = "RRGG\nBBYY\n"


@pytest.fixture
def vertigo(spawn, tmp_path):
    board = tmp_path / "pairs.txt"
    board.write_text(PAIRS)

    def start(*options, **settings):
        terminal = spawn(*TILEGAMES, "vertigo", "--board", board, *options, **settings)
        terminal.expect(r"Bricks +8")
        terminal.expect("quit")
        return terminal

    return start


def saves(home):
    return [read_record(path) for path in home.glob("saves/*/*.save")]


def test_vertigo_is_won_by_keyboard(vertigo):
    terminal = vertigo()
    terminal.send("jjhhh" + " " * 4)
    terminal.expect("A new best")
    terminal.send("q")
    assert terminal.finish() == 0
    assert re.fullmatch(r"Vertigo: .* \(Score 1\d\d in 0:\d\d\)", terminal.last_words)


def test_vertigo_is_played_by_mouse(vertigo):
    terminal = vertigo("--ascii", "--color", "none")
    rows = terminal.screen.display
    y = max(y for y in range(1, 22) if re.search(r"[A-Za-z#*+@%&o]", rows[y][:55]))
    terminal.send(click(re.search(r"[A-Za-z#*+@%&o]", rows[y]).start(), y))
    terminal.expect(r"Bricks +6")


def test_lode_runner_is_won_and_moves_on(spawn, tmp_path):
    (tmp_path / "a1.txt").write_text("# title: First\n\n\n  _^___*___\n")
    (tmp_path / "a2.txt").write_text("# title: Second\n\n\n  _*___^___\n")
    terminal = spawn(*TILEGAMES, "lode", "--board", tmp_path, "--robots", "0", "--tick", "40")
    terminal.expect("First")
    terminal.send(RIGHT)
    terminal.expect("Lode Runner +Second")
    terminal.send(LEFT)
    terminal.expect("Every board cleared")
    terminal.send("q")
    assert terminal.finish() == 0
    assert "Score 20 in" in terminal.last_words


@pytest.mark.parametrize("game", BUILT_IN)
def test_every_game_plays_in_pure_ascii_and_leaves_cleanly(spawn, game):
    locale = ["LANG", "LC_ALL", "LC_CTYPE"][BUILT_IN.index(game) % 3]
    terminal = spawn(*TILEGAMES, game, env={locale: "en_US.ISO-8859-1", "NO_COLOR": "1"})
    terminal.expect("help")
    terminal.send(RIGHT + " ?")
    terminal.expect("Rules and keys")
    terminal.send("xp")
    terminal.expect("Paused")
    terminal.send("\x03")
    assert terminal.finish() == 0
    assert terminal.is_restored()
    assert terminal.output.isascii()
    assert set(re.findall(rb"\x1b\[([\d;]*)m", terminal.output)) <= {
        *(b"", b"0", b"0;1", b"0;7", b"0;1;7")
    }
    assert len(terminal.last_words.splitlines()) == 1


@pytest.mark.parametrize("way, status", [("q", 0), ("Q", 0), ("\x03", 0), (signal.SIGTERM, 143)])
def test_leaving_restores_the_terminal_and_saves(vertigo, home, way, status):
    terminal = vertigo()
    terminal.send(" ")
    terminal.expect(r"Bricks +6")
    terminal.send(way) if isinstance(way, str) else terminal.process.send_signal(way)
    assert terminal.finish() == status
    assert terminal.is_restored()
    assert terminal.last_words.endswith("To carry on: tilegames vertigo --resume")
    assert [len(save.log) for save in saves(home)] == [1]


def test_a_bug_restores_the_terminal_and_saves(spawn, home):
    sabotage = (
        "from tilegames.screens.play.screen import Play; Play._show_help = lambda self: 1 / 0\n"
        "from tilegames.cli.main import main; raise SystemExit(main(['vertigo']))"
    )
    terminal = spawn(sys.executable, "-c", sabotage)
    terminal.expect("Blasts")
    terminal.send("\t ")
    terminal.expect(r"bonus +9\d")
    terminal.send("?")
    assert terminal.finish() == 70
    assert terminal.is_restored()
    assert "ZeroDivisionError" in terminal.last_words and "Traceback" not in terminal.last_words
    assert "Traceback" in (home / "last-error.txt").read_text()
    assert saves(home)[0].ticks >= 5


def test_sigkill_loses_only_seconds(vertigo, spawn, home):
    terminal = vertigo()
    terminal.send(" ")
    terminal.until(lambda: [save for save in saves(home) if save.log])
    terminal.process.kill()
    resumed = spawn(*TILEGAMES, "vertigo", "--resume")
    resumed.expect("Paused")
    resumed.send("p")
    resumed.expect(r"Bricks +6")


@pytest.mark.parametrize("ignore_hangup", [False, True])
def test_a_closed_terminal_saves_and_exits(vertigo, home, ignore_hangup):
    terminal = vertigo(ignore_hangup=ignore_hangup)
    terminal.send(" ")
    terminal.expect(r"Bricks +6")
    terminal.hang_up()
    assert terminal.process.wait(PATIENCE) == 128 + signal.SIGHUP
    assert [len(save.log) for save in saves(home)] == [1]
    assert not (home / "last-error.txt").exists()


@pytest.fixture
def shell(spawn):
    terminal = spawn(program("bash"), "--norc", "--noediting", env={"PS1": "ready$ "})
    terminal.send(f"{' '.join(TILEGAMES)} lode\n")
    terminal.expect("Ready")
    terminal.send("\x1a")
    terminal.expect(r"Stopped[\s\S]*ready\$")
    return terminal


def test_suspend_restores_and_comes_back_paused(shell):
    assert shell.is_restored()
    shell.send("clear; fg\n")
    shell.expect(r"Lode Runner[\s\S]*Paused")
    shell.send("q")
    shell.expect(r"Lode Runner: Score 0 in")
    assert shell.is_restored()


def test_a_suspended_game_can_be_killed(shell):
    shell.send("kill %1; while kill -0 %1 2>/dev/null; do sleep 0.1; done; echo is-$((1+1))\n")
    shell.expect("is-2")
    assert shell.is_restored()


def test_no_terminal_gets_one_line():
    done = subprocess.run([*TILEGAMES, "vertigo"], stdin=subprocess.DEVNULL, capture_output=True)
    assert (done.returncode, done.stdout) == (2, b"")
    assert done.stderr.count(b"\n") == 1 and b"ssh -t" in done.stderr


@pytest.mark.parametrize(
    "argv, env, cause",
    [
        (["lode"], {"TERM": "dumb"}, "ssh -t"),
        (["vertigo", "--cols", "99"], {}, "5 to 20"),
        (["lode", "--board", "/no/such/board.txt"], {}, "No such file"),
    ],
)
def test_a_refusal_leaves_the_terminal_untouched(spawn, argv, env, cause):
    terminal = spawn(*TILEGAMES, *argv, env=env)
    assert terminal.finish() == 2
    assert b"\x1b" not in terminal.output and terminal.output.count(b"\n") == 1
    assert cause in terminal.output.decode()
    assert terminal.is_restored()


def test_resizing_lays_out_again_and_recovers_from_too_small(vertigo):
    terminal = vertigo()
    terminal.resize(30, 8)
    terminal.expect(r"Needs \d+x\d+")
    terminal.resize(120, 40)
    terminal.until(lambda: "quit" in terminal.screen.display[39])
    terminal.resize(0, 0)
    terminal.until(lambda: "q quit" in terminal.screen.display[23])
    terminal.send(" ")
    terminal.expect(r"Bricks +6")


def test_a_flood_of_keys_leaves_no_backlog(spawn, home):
    terminal = spawn(*TILEGAMES, "lode", "--robots", "0", "--tick", "2000")
    terminal.expect("Ready")
    terminal.send((LEFT + RIGHT) * 5000 + "?")
    terminal.expect("Rules and keys")
    terminal.send("q")
    terminal.finish()
    assert saves(home)[0].ticks < PATIENCE


def test_escape_pauses_and_its_late_tail_is_no_letter(vertigo):
    terminal = vertigo()
    terminal.send(ESC)
    terminal.expect("Paused")
    time.sleep(0.6)  # Too late to take the Esc back.
    terminal.send("OQ")  # F2, whose Q would quit.
    terminal.send("p ")
    terminal.expect(r"Bricks +6")


def test_pastes_and_junk_are_ignored(vertigo):
    terminal = vertigo()
    terminal.send("\x1b[200~" + "quit " * 4000 + "\x1b[201~")
    terminal.send(b"\xff\xfe\xc3" + b"\x1b[" + b"1;" * 20000 + b"q" + b"\x1b]0;quit\x07")
    terminal.send(" ")
    terminal.expect(r"Bricks +6")


@pytest.mark.parametrize(
    "term",
    [
        "xterm",
        "tmux-256color",
        "screen",
        "linux",
        "vt100",
        "xterm-kitty",
        "xterm-ghostty",
        "__init__",
    ],
)
def test_every_kind_of_terminal_plays(vertigo, term):
    terminal = vertigo(env={"TERM": term})
    terminal.send("\x1bOC ")
    terminal.expect(r"Bricks +6")
    terminal.send("q")
    assert terminal.finish() == 0
    assert terminal.is_restored()


def test_the_screen_is_cleared_once_and_no_question_is_asked(vertigo):
    terminal = vertigo()
    terminal.send(" \x0cp")
    terminal.expect("Paused")
    assert len(re.findall(rb"\x1b\[\d?J", terminal.output)) == 1
    assert not re.search(rb"\x1b(P|\[[\d>?]*(n|c|\$p))", terminal.output)


def test_the_editor_keeps_unsaved_work_over_a_hangup(spawn, tmp_path, home):
    board = tmp_path / "mine.txt"
    board.write_text("# by me\n")
    terminal = spawn(*TILEGAMES, "edit", board)
    terminal.expect("Editor")
    terminal.send("jjj_^_*_")
    terminal.expect(r"_\^_\*_")
    terminal.hang_up()
    terminal.process.wait(PATIENCE)
    again = spawn(*TILEGAMES, "edit", board)
    again.expect("unsaved work is back")
    again.send("s")
    again.expect("Saved mine.txt")
    assert board.read_text() == "# by me\n\n\n\n_^_*_\n"
    wait_until(lambda: not any((home / "drafts").iterdir()))


def test_two_terminals_share_a_file(spawn, tmp_path):
    shared = ("gridgame", "--shared", tmp_path / "board.txt")
    red = spawn(*TILEGAMES, *shared, "--side", "red")
    red.expect("Waiting")
    blue = spawn(*TILEGAMES, *shared, "--side", "blue")
    blue.expect("Grid Game")
    red.expect_gone("Waiting")
    red.send(':slide 0 1 "n\r')
    blue.expect(r"\b21\b")
