import json
import os
import subprocess
import sys

import pyte
import pytest

from tests.support.arcade import Sitting, run
from tests.support.terminal import TILEGAMES, program
from tilegames import __version__
from tilegames.cli.subcommands import COMMANDS
from tilegames.games.catalog import BUILT_IN


@pytest.fixture(autouse=True)
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda name, text: (tmp_path / name).write_text(text) and name


@pytest.mark.parametrize("command", ["", *BUILT_IN, *COMMANDS, "solve vertigo"])
def test_help_and_version_work_everywhere(command):
    status, out, _ = run(*command.split(), "--help")
    assert status == 0 and f"\n  tilegames {command}".rstrip() in out.split("example")[-1]
    assert max(map(len, out.splitlines())) <= 80
    assert run(*command.split(), "--version").out == f"tilegames {__version__}\n"


@pytest.mark.parametrize(
    "argv, cause",
    [
        ("vertgo", "Did you mean 'vertigo'?"),
        ("list lod", "Did you mean 'lode'?"),
        ("solve gridgame", "Grid Game has no solver"),
        ("vertigo --cols 4", "--cols cannot be '4'; it takes 5 to 20"),
        ("vertigo --cols ٣x", "it takes 5 to 20"),
        ("vertigo --deal fair", "invalid choice"),
        ("vertigo --bord 1", "unrecognized arguments"),
        ("vertigo --seed a --daily", "not allowed with"),
        ("lode --board 999", "the numbers are 0 to"),
        ("lode --board gone.txt", "cannot read gone.txt: No such file"),
        ("lode --resume", "no saved game"),
        ("lode --resume --robots 1", "cannot take --robots"),
        ("lode --script gone.txt", "cannot read gone.txt"),
        ("lode --script /dev/zero", "larger than 20 MB"),
        ("lode --record gone/x", "no such folder"),
        ("replay /dev/null", "is empty"),
        ("solve vertigo --limit nan", "not a number"),
        ("serve --port 70000", "not a number from 0 to 65535"),
        ("lode --board \x1b[2J.txt", "?[2J.txt"),
    ],
)
def test_bad_usage_gets_one_plain_line(argv, cause):
    status, out, err = run(*argv.split())
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


def test_list_shows_games_and_boards():
    assert [line.split()[0] for line in run("list").out.splitlines()] == list(BUILT_IN)
    assert run("list", "lode").out.splitlines()[0] == " 0  board0"


def test_a_script_counts_illegal_moves_and_writes_nothing(write, home):
    script = write("s.txt", "# a test\n\nBLAST 9 9\nwait 10\nblast 0 0  # all\nblast 0 0\n")
    status, out, err = run("vertigo", "--board", write("b.txt", "RR\n"), "--script", script)
    assert (
        status == 0 and err.startswith("tilegames: s.txt:3: blast 9 9: ") and err.count("\n") == 1
    )
    assert json.loads(out) == {
        **{"game": "vertigo", "status": "won", "score": 150, "tick": 10, "rejected": 1},
        **{"board": [".."], "bricks": 0, "people": 0, "bonus": 98},
    }
    assert not home.exists()


@pytest.mark.parametrize("line", ["dance", "blast 1", "blast a b", "wait -1", "wait 99999999999"])
def test_a_line_that_is_no_command_is_an_error(write, line):
    status, out, err = run("vertigo", "--script", write("s.txt", f"wait 1\n{line}\n"))
    assert (status, out) == (2, "") and "s.txt:2: " in err


def test_a_script_comes_from_stdin_and_starts_from_a_save():
    Sitting("lode", "--robots", "0").press("space").wait(2).press("q")
    argv = [*TILEGAMES, "lode", "--resume", "--script", "-"]
    assert json.loads(subprocess.check_output(argv, input=b"wait 5\r\n"))["tick"] == 15


def test_a_script_plays_through_a_shared_file(write):
    run("gridgame", "--shared", "s.txt", "--script", write("red", "slide 0 1 n\n"))
    blue = write("blue", "slide 0 10 s\n")
    out = run("gridgame", "--shared", "s.txt", "--side", "blue", "--script", blue).out
    assert json.loads(out)["area"] == {"red": 21, "blue": 21}


@pytest.mark.parametrize("game", BUILT_IN[:4])
def test_a_solution_wins_and_its_record_prints_the_same_object(write, game):
    status, script, _ = run("solve", game, "--seed", "x", "--limit", "120")
    assert status == 0 and script.startswith(f"# tilegames {game} --seed=x")
    played = run(game, "--seed", "x", "--script", write("s.txt", script), "--record", "g.record")
    assert json.loads(played.out)["status"] == "won"
    assert run("replay", "g.record", "--json").out == played.out


def test_a_record_or_cast_does_not_overwrite_something_else(write):
    assert "is not a record" in run("vertigo", "--record", write("notes.txt", "precious")).err
    run("vertigo", "--script", os.devnull, "--record", "g.record")
    assert "is not a cast" in run("replay", "g.record", "--cast", "notes.txt").err


def test_solve_tells_impossible_from_not_found(write):
    impossible = run("solve", "vertigo", "--board", write("b.txt", "RRB\n"))
    assert impossible.status == 1 and "proved impossible" in impossible.err
    options = ("--deal", "random", "--cols", "20", "--rows", "20", "--colors", "5", "--seed", "x")
    unknown = run("solve", "vertigo", *options, "--limit", "0")
    assert unknown.status == 1 and "not found" in unknown.err


def test_check_answers_for_each_file(write):
    good, far = (
        write("good.txt", "\n_^_*_\n"),
        write("far.txt", "\n_^_*_   \n\n" + " " * 30 + "*\n"),
    )
    assert run("check", "lode", good)[:2] == (0, "good.txt: well formed, and can be won\n")
    status, out, _ = run("check", "lode", far, write("tab.txt", "_\t*\n"), good)
    assert status == 1 and out.endswith("good.txt: well formed, and can be won\n")
    assert "far.txt:4:31: this gold cannot be reached" in out and "tab.txt:1:2: " in out
    assert run("check", "lode", "gone.txt").status == 2


def test_check_takes_the_games_options(write):
    board = write("b.txt", "\n _^__\n\n   ___*__\n")
    assert run("check", "--limit", "9", "lode", board).status == 0
    status, out, _ = run("check", "lode", board, "--rules", "arcade")
    assert status == 1 and "can be won" not in out


def test_help_on_a_terminal_is_plain_text(spawn):
    terminal = spawn(*TILEGAMES, "lode", "--help", env={"FORCE_COLOR": "1"})
    assert terminal.finish() == 0
    assert terminal.output.startswith(b"usage: tilegames lode [options]\r\n")
    assert b"[1;3" not in terminal.output


def test_running_out_of_memory_is_a_message(monkeypatch):
    monkeypatch.setattr("tilegames.cli.listing.listing", lambda *_: bytes(1 << 60))
    status, _, err = run("list")
    assert status == 2 and "not enough memory" in err


def test_a_cast_starts_on_a_clean_screen_and_its_command_is_quoted(tmp_path):
    run("vertigo", "--script", os.devnull, "--record", "g.record")
    assert (
        "asciinema play 'my game.cast'" in run("replay", "g.record", "--cast", "my game.cast").out
    )
    _, *events = map(json.loads, (tmp_path / "my game.cast").read_text().splitlines())
    screen = pyte.Screen(120, 40)
    pyte.Stream(screen).feed("old text " * 500 + "".join(event[2] for event in events))
    assert "old" not in "".join(screen.display)


def test_a_cast_plays_back_to_the_final_screen(write, tmp_path):
    script = write("s.txt", "wait 5\nblast 0 0\nwait 5\nblast 0 0\n")
    run("vertigo", "--board", write("b.txt", "RRGG\n"), "--script", script, "--record", "g.record")
    assert run("replay", "g.record", "--cast", "g.cast").status == 0
    header, *events = map(json.loads, (tmp_path / "g.cast").read_text().splitlines())
    assert (header["version"], header["width"], header["height"]) == (2, 80, 24)
    assert [event[0] for event in events] == sorted(event[0] for event in events)
    screen = pyte.Screen(80, 24)
    pyte.Stream(screen).feed("".join(event[2] for event in events[:-1]))
    assert "end x1" in screen.display[22] and "0:02/0:02" in screen.display[22]


@pytest.mark.parametrize("argv", ["--help", "list", "lode --script /dev/null", "scores"])
def test_commands_that_draw_nothing_do_not_import_blessed(argv):
    check = "import sys, tilegames.cli.main as m; m.main(); sys.exit('blessed' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check, *argv.split()]).returncode == 0


def test_a_missing_extra_names_the_install_command():
    code = "import sys, tilegames.cli.main as m; sys.modules['asyncssh'] = None; sys.exit(m.main())"
    done = subprocess.run([sys.executable, "-c", code, "serve"], capture_output=True, text=True)
    assert done.returncode == 2 and "pip install '.[server]'" in done.stderr


def test_bash_completes_games_and_their_choices(write):
    write("c.bash", run("completion", "bash").out)

    def complete(*words):
        line = f"source c.bash; COMP_WORDS=(tilegames {' '.join(words)}); COMP_CWORD={len(words)}"
        line += '; $(complete -p tilegames | grep -o "_shtab[a-z_]*"); echo ${COMPREPLY[@]}'
        return subprocess.check_output([program("bash"), "-c", line], text=True).split()

    assert complete("vert") == ["vertigo"]
    assert complete("lode", "--rules", "a") == ["arcade"]


def test_fish_completes_and_zsh_parses(write):
    write("c.fish", run("completion", "fish").out)
    line = "source c.fish; complete -C 'tilegames lode --diff'"
    assert "--difficulty" in subprocess.check_output([program("fish"), "-c", line], text=True)
    subprocess.check_call([program("zsh"), "-n", write("c.zsh", run("completion", "zsh").out)])


@pytest.mark.parametrize(
    "typed, completed",
    [
        ("gridgame --opponent ", r"easy .* human"),
        ("lode --board gam", r"--board game\.txt"),
        ("solve lode --rules a", "--rules arcade"),
        ("check lode --rules a", "--rules arcade"),
        ("check lode game.txt gam", r"game\.txt game\.txt"),
        ("vert", "tilegames vertigo"),
    ],
)
def test_zsh_completes(write, spawn, tmp_path, typed, completed):
    write("_tilegames", run("completion", "zsh").out)
    write("game.txt", "_")
    zsh = spawn(program("zsh"), "-f", cwd=tmp_path)
    zsh.send("fpath=($PWD $fpath); autoload compinit; compinit -uD; PS1=RE''ADY' '\r")
    zsh.expect("READY")
    zsh.send(f"tilegames {typed}\t")
    zsh.expect(f"{completed}|not found")
    assert "not found" not in zsh.text


def test_the_man_page_covers_every_command(write):
    page = subprocess.check_output([program("man"), "-l", write("t.6", run("man").out)], text=True)
    assert all(f"tilegames {name}" in page for name in [*BUILT_IN, *COMMANDS])
    assert "EXIT STATUS" in page
