"""Other scripts, links and terminals than the usual ones, through a real pty."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.terminal import ESC, TILEGAMES, program


@pytest.fixture
def vertigo(spawn, tmp_path):
    def start(title="Pairs", **settings):
        board = tmp_path / "pairs.txt"
        board.write_text(f"# title: {title}\nRR\n")
        terminal = spawn(*TILEGAMES, "vertigo", "--board", board, "--seed", "x", **settings)
        terminal.expect("quit")
        return terminal

    return start


def test_a_wide_title_is_shown_and_moves_nothing(vertigo):
    plain, wide = vertigo("abcd").screen.display, vertigo("漢字").screen.display
    assert "漢字" in wide[0]
    assert wide[0] == plain[0].replace("abcd", "漢字")


@pytest.mark.parametrize("title", ["สวัสดี", "हिन्दी", "한글 かな"])
def test_a_title_keeps_its_marks_in_tmux(spawn, tmp_path, title):
    (tmp_path / "b.txt").write_text(f"# title: {title}\nRR\n")
    tmux = [program("tmux"), "-u", "-f", os.devnull, "-S", "socket"]
    terminal = spawn(*tmux, "new", *TILEGAMES, "vertigo", "--board", "b.txt", cwd=tmp_path)
    try:
        terminal.expect("quit")
        shown = subprocess.check_output([*tmux, "capture-pane", "-p"], cwd=tmp_path, text=True)
    finally:
        subprocess.call([*tmux, "kill-server"], cwd=tmp_path)
    assert title in shown


def test_a_login_name_that_is_not_utf8_gets_its_score(vertigo):
    terminal = vertigo(env={"USER": os.fsdecode(b"jos\xe9")})
    terminal.send(" ")
    terminal.expect("A new best")
    terminal.send("q")
    assert terminal.finish() == 0
    (row,) = json.loads(subprocess.check_output([*TILEGAMES, "scores", "--json"]))
    assert row["name"] == "josé"


def test_the_screen_is_left_clean_without_an_alternate_screen(vertigo):
    terminal = vertigo()  # pyte has none.
    terminal.send("q")
    assert terminal.finish() == 0
    assert terminal.text.strip() == terminal.last_words


@pytest.mark.parametrize("env", [{"LANG": "ja_JP.UTF-8"}, {"SSH_TTY": "x"}, {"XTERM_VERSION": "x"}])
def test_a_terminal_with_wide_lines_gets_ascii_and_is_told_so(vertigo, env):
    terminal = vertigo("漢字", env=env)
    terminal.until(lambda: b"\x1b[6n" in terminal.output and "─" in terminal.text, "the question")
    terminal.send(f"{ESC}[2;3R")
    terminal.expect("--ascii")
    terminal.until(lambda: terminal.text.replace("漢字", "").isascii(), "ASCII")
    assert "漢字" in terminal.text


def test_an_arrow_split_by_a_bad_link_does_not_stay_paused(spawn):
    """The clock is slowed, so that the tail is in time however busy the machine is."""
    slow = "import time; now = time.monotonic; time.monotonic = lambda: now() / 20"
    main = "import sys; from tilegames.cli.main import main; sys.exit(main())"
    terminal = spawn(sys.executable, "-c", f"{slow}; {main}", "vertigo")
    terminal.expect("quit")
    terminal.send(ESC)
    terminal.expect("Paused")
    terminal.send("[B")
    terminal.expect_gone("Paused")


def test_a_continue_signal_while_saving_does_not_take_the_terminal_again(spawn):
    code = """if True:
        import signal, sys
        from tilegames.cli.main import main
        from tilegames.storage.worker import IoWorker
        IoWorker.finish = lambda *_: signal.raise_signal(signal.SIGCONT)
        sys.exit(main())"""
    terminal = spawn(sys.executable, "-c", code, "vertigo")
    terminal.expect("quit")
    terminal.send("q")
    assert terminal.finish() == 0 and terminal.is_restored()
