"""A normal login and the kiosk, through OpenSSH's own server and client."""

import os
import pwd
import re
import subprocess
from pathlib import Path

import pytest

from tests.support.arcade import run
from tests.support.ssh import FILE_COMMANDS, free_port, ssh
from tests.support.terminal import PATIENCE, TILEGAMES, program, wait_until

USER = pwd.getpwuid(os.getuid()).pw_name
HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"


def documented_kiosk_block():
    block = re.search(r"```\n(Match User arcade\n.*?)```", HOSTING.read_text(), re.DOTALL)[1]
    block = block.replace("User arcade", f"User {USER}")
    return block.replace("/opt/tilegames/bin/tilegames", " ".join(TILEGAMES))


@pytest.fixture
def sshd(tmp_path, key, home):
    started = []

    def start(extra=""):
        server, port, log = program("sshd"), free_port(), tmp_path / "sshd.log"
        if os.geteuid() == 0:
            Path("/run/sshd").mkdir(exist_ok=True)
        (tmp_path / "sshd_config").write_text(
            f"ListenAddress 127.0.0.1:{port}\nHostKey {key('host')}\nPidFile none\n"
            f"AuthorizedKeysFile {key('user')}.pub\nUsePAM no\nStrictModes no\n"
            f"Subsystem sftp internal-sftp\nSetEnv TILEGAMES_HOME={home} HOME={tmp_path}\n{extra}"
        )
        started.append(subprocess.Popen([server, "-D", "-E", log, "-f", tmp_path / "sshd_config"]))
        wait_until(lambda: log.exists() and "listening" in log.read_text(), "sshd")
        return ssh(port, USER, key("user"))

    yield start
    for process in started:
        process.terminate()
        process.wait(PATIENCE)


def test_both_kinds_of_game_play_over_a_normal_login(sshd, spawn, home):
    client = sshd()
    vertigo = spawn(*client, "-t", *TILEGAMES, "vertigo")
    vertigo.expect(r"Bricks +160")
    vertigo.send("i")
    vertigo.expect("(?i)hint.*\n.*quit")
    vertigo.send(" ")
    vertigo.expect(r"Bricks +1[0-5]\d")
    vertigo.send("q")
    assert vertigo.finish() == 0 and vertigo.is_restored()

    lode = spawn(*client, "-t", *TILEGAMES, "lode", "--board", "2")
    lode.expect("Board 2")
    lode.send("l")
    wait_until(lambda: list(home.glob("saves/lode/*.save")))
    lode.process.kill()

    done = subprocess.run([*client, *TILEGAMES, "lode"], input="", capture_output=True, text=True)
    assert done.returncode == 2 and "ssh -t" in done.stderr


def test_the_documented_kiosk_offers_games_and_nothing_else(sshd, spawn, tmp_path):
    client = sshd(documented_kiosk_block())
    launcher = spawn(*client, "-t")
    launcher.choose("Grid Game")
    launcher.choose("Options")
    launcher.expect("Opponent")
    assert "Shared" not in launcher.text and "Record" not in launcher.text
    game = spawn(*client, "-t", "lode", "--board", "2")
    game.expect("Board 2")
    game.send("\x1a")
    game.expect("Paused")
    game.send("q")
    assert game.finish() == 0

    def call(*words):
        return subprocess.run([*client, *words], input="", capture_output=True, text=True)

    assert call(f"touch {tmp_path}/x").returncode == 2 and not (tmp_path / "x").exists()
    assert "not allowed" in call(f"lode --rec={tmp_path}/x").stderr
    assert call("-s", "sftp").returncode == 2
    assert call("-W", f"127.0.0.1:{client[client.index('-p') + 1]}").returncode == 255


@pytest.mark.parametrize("command", FILE_COMMANDS)
def test_the_kiosk_refuses_every_file(command, monkeypatch, tmp_path):
    monkeypatch.setenv("SSH_ORIGINAL_COMMAND", command.format(tmp_path / "x"))
    status, _, err = run("kiosk")
    assert status == 2 and "not allowed in remote play" in err
