"""Key releases, focus reports, mouse modes and copying, through a real pty."""

import os
import select
import signal
import sys
import time

import pytest

from tests.support.terminal import TILEGAMES, program
from tilegames.storage.records import read_record

ASK, ON, OFF = b"\x1b[?u", b"\x1b[>15u", b"\x1b[<u"
RIGHT_DOWN, RIGHT_AGAIN, RIGHT_UP = "\x1b[C", "\x1b[1;1:2C", "\x1b[1;1:3C"
CTRL_C, CTRL_Z, Q_DOWN, Q_UP = "\x1b[99;5u", "\x1b[122;5u", "\x1b[113u", "\x1b[113;1:3u"
CORRIDOR = f"# rules: 1983\n\n ^{' ' * 24}*\n{'@' * 28}\n"
OVER_SSH = {"SSH_CONNECTION": "127.0.0.1 1 127.0.0.1 2"}


@pytest.fixture(autouse=True)
def _local(monkeypatch):
    for name in ("SSH_CONNECTION", "SSH_TTY"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def mine(spawn, tmp_path):
    (tmp_path / "corridor.txt").write_text(CORRIDOR)

    def start(*flags, releases=True, **settings):
        argv = (*TILEGAMES, "lode", "--board", tmp_path / "corridor.txt", *flags)
        terminal = spawn(*argv, releases=releases, **settings)
        terminal.expect("Ready")
        return terminal

    return start


def holding(terminal):
    terminal.until(lambda: terminal.reports_releases, "releases to be turned on")
    return terminal


NOTING_RELEASES = """
import pathlib, sys
from tilegames.cli.main import main
from tilegames.screens.play.screen import Play

def noted(self, action, release=Play.release):
    frames = self.match.game.frames_per_tick(self.match.state)
    pathlib.Path("released").write_text(f"{self.match.tick} {self.table.frame} {frames}")
    release(self, action)

Play.release = noted
sys.exit(main(sys.argv[1:]))
"""


def test_a_release_stops_the_runner_within_one_frame(spawn, tmp_path):
    (tmp_path / "corridor.txt").write_text(CORRIDOR)
    argv = (sys.executable, "-c", NOTING_RELEASES, "lode", "--board", "corridor.txt")
    terminal = holding(spawn(*argv, "--record", "r", cwd=tmp_path, releases=True))
    terminal.send(RIGHT_DOWN)
    terminal.expect(r"0:01")
    terminal.send(RIGHT_AGAIN + RIGHT_UP)
    terminal.until((tmp_path / "released").exists)
    terminal.expect_gone(terminal.expect(r"0:\d\d")[0])
    terminal.send(CTRL_C)
    terminal.finish()
    tick, frame, frames = map(int, (tmp_path / "released").read_text().split())
    (_, run), (stop_tick, stop) = read_record(tmp_path / "r").log
    assert (run.split()[0], stop.split()[0]) == ("right", "stop") and frames > 1
    stopped_at = stop_tick * frames + int(stop.partition("+")[2] or 0)
    assert 0 <= stopped_at - (tick * frames + frame) <= 1


@pytest.mark.parametrize("way", [Q_DOWN, CTRL_C, signal.SIGTERM, signal.SIGQUIT])
def test_releases_are_off_after_leaving(mine, way):
    terminal = holding(mine())
    terminal.send(way) if isinstance(way, str) else terminal.process.send_signal(way)
    terminal.finish()
    assert terminal.is_restored()
    assert terminal.output.rindex(OFF) < terminal.output.rindex(b"\x1b[?1049l")


def test_releases_are_off_after_a_bug(spawn):
    sabotage = (
        "from tilegames.screens.play.screen import Play; Play.release = lambda *_: 1 / 0\n"
        "from tilegames.cli.main import main; raise SystemExit(main(['lode']))"
    )
    terminal = holding(spawn(sys.executable, "-c", sabotage, releases=True))
    terminal.send(RIGHT_DOWN + RIGHT_UP)
    assert terminal.finish() == 70 and terminal.is_restored()


def test_releases_are_off_while_suspended_and_in_menus(spawn):
    shell = spawn(program("bash"), "--norc", "--noediting", env={"PS1": "ready$ "}, releases=True)
    shell.send(f"{' '.join(TILEGAMES)} lode\n")
    holding(shell).send(CTRL_Z)
    shell.expect(r"Stopped[\s\S]*ready\$")
    assert shell.is_restored()
    shell.send("clear; fg\n")
    shell.expect("Paused")
    assert not shell.reports_releases and shell.modes[1003]
    shell.send("p")
    assert holding(shell).modes[1002] and not shell.modes[1003]


def test_the_release_of_the_quit_key_does_not_reach_the_shell(mine):
    terminal = holding(mine())
    terminal.send(Q_DOWN)
    terminal.has_releases = False  # It is slow: the key comes up before it sees the mode go off.
    terminal.until(lambda: OFF in terminal.output)
    time.sleep(0.05)
    terminal.send(Q_UP + "\x1b[?0u")
    assert terminal.finish() == 0
    terminal.send("\n")
    assert select.select([terminal.slave], [], [], 5)[0] and os.read(terminal.slave, 99) == b"\n"


def test_a_terminal_without_releases_is_asked_once_and_never_waited_for(mine):
    terminal = mine("--controls", "hold", releases=False)
    terminal.send(RIGHT_DOWN)
    terminal.expect_gone("Ready")
    terminal.send("q")
    assert terminal.finish() == 0
    assert terminal.output.count(ASK) == 1 and ON not in terminal.output


@pytest.mark.parametrize(
    "flags, env", [(("--controls", "tap"), {}), ((), OVER_SSH), ((), {"TERM": "linux"})]
)
def test_tapping_asks_for_nothing(mine, flags, env):
    terminal = mine(*flags, env=env)
    terminal.send("q")
    terminal.finish()
    assert ASK not in terminal.output and ON not in terminal.output


def test_hold_can_be_chosen_over_ssh(mine):
    assert holding(mine("--controls", "hold", env=OVER_SSH)).reports_releases


def test_losing_the_focus_pauses(mine):
    terminal = mine(releases=False)
    assert terminal.modes[1004]
    terminal.send(RIGHT_DOWN + "\x1b[O\x1b[I")
    terminal.expect("Paused")


def test_with_the_mouse_off_no_mouse_mode_is_set(spawn):
    terminal = spawn(*TILEGAMES, "--mouse", "off")
    terminal.expect("Statistics")
    assert not {1000, 1002, 1003, 1006} & terminal.modes.keys()
