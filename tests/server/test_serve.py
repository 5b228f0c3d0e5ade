"""The built-in server, with the real OpenSSH client."""

import re
import shutil
import socket
import subprocess
import sys

import pytest

from tests.support.ssh import FILE_COMMANDS, ONE_BLAST, add_pack, free_port, in_lobby, ssh
from tests.support.terminal import PATIENCE


def call(server, *words, name="ann"):
    """Connect without a pty."""
    argv = [*ssh(server.port, name), *words]
    return subprocess.run(
        argv, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=PATIENCE
    )


def test_two_meet_and_finish_a_match_while_a_third_watches(serve, join):
    server = serve()
    ann, bob, cy = (in_lobby(join(server, name)) for name in ("ann", "bob", "cy"))
    ann.choose("Start a Grid Game match")
    ann.choose("Clock")
    ann.send("\x158\r")
    ann.choose("Offer this match")
    bob.choose("Join ann at Grid Game")
    ann.expect(r"ann \(red\) v bob \(blue\)")
    bob.expect(r"ann \(red\) v bob \(blue\)")
    ann.send(":repeat 2 [ slide repcount 1 n ]\r")
    bob.send(":slide 0 1 n\r")
    bob.expect("no piece of yours")

    bob.process.kill()
    ann.expect(r"Waiting \d+ s for bob")
    cy.choose("Watch ann")
    cy.expect(r"watching ann[\s\S]*Waiting \d+ s for bob")
    bob = join(server, "bob", "gridgame", "--resume")
    bob.expect(r"ann \(red\) v bob \(blue\)")

    ann.expect("A new best")
    bob.expect("Score 20 in")
    cy.expect("Finished: Red")
    cy.send("q")
    cy.choose("Scores")
    cy.send("h")
    cy.expect(r"22 +ann +won[\s\S]*20 +bob +lost")


def test_a_game_follows_the_key_over_a_restart(serve, join, key, tmp_path, home):
    server = serve()
    ann = join(server, "ann", "vertigo", "--seed", "mine")
    ann.expect("Blasts")
    ann.send("\t ")
    ann.expect(r"bonus +9\d")
    assert server.stop() == 0
    assert ann.finish() == 0 and ann.is_restored() and "shutting down" in ann.last_words
    host_key = (home / "server" / "host_key").read_text()

    server = serve()
    join(server, "renamed", "vertigo", "--resume", identity=key("ann")).expect(
        r"seed mine[\s\S]*Paused"
    )
    (tmp_path / "stolen").mkdir()
    public_half = shutil.copy(f"{key('ann')}.pub", tmp_path / "stolen")
    for identity in (key("other"), public_half):
        impostor = join(server, "ann", "vertigo", "--resume", identity=identity)
        assert impostor.finish() == 2 and "no saved game" in impostor.text
    server.expect_log(r"refused 'ann' \(guest\)")
    assert (home / "server" / "host_key").read_text() == host_key
    assert (home / "server" / "host_key").stat().st_mode & 0o777 == 0o600


def test_a_match_outlasts_a_restart(serve, join):
    server = serve()
    ann, bob = (in_lobby(join(server, name)) for name in ("ann", "bob"))
    ann.choose("Start a Grid Game match")
    ann.choose("Offer this match")
    bob.choose("Join ann")
    bob.expect(r"v bob \(blue\)")
    bob.send(":slide 0 10 s\r")
    bob.expect(r"\b21\b")
    server.stop()
    server = serve()
    join(server, "ann").expect("for bob to come back")
    join(server, "bob").expect(r"v bob \(blue\)[\s\S]*\b21\b")


def test_nothing_that_names_a_file_is_allowed(serve, tmp_path):
    server, target = serve(), tmp_path / "target.txt"
    for command in FILE_COMMANDS:
        done = call(server, "-tt", "--", command.format(target))
        assert done.returncode == 2 and "not allowed in remote play" in done.stdout, command
    assert not target.exists()


def test_there_is_no_shell_sftp_or_forwarding(serve, tmp_path):
    server = serve()
    assert "there is no game 'touch'" in call(server, f"touch {tmp_path}/x").stderr
    assert "there is no game 'scp'" in call(server, f"scp -t {tmp_path}/x").stderr
    assert "subsystem request failed" in call(server, "-s", "sftp").stderr
    assert call(server, "-W", f"127.0.0.1:{server.port}").returncode == 255
    forward = f"127.0.0.1:{free_port()}:127.0.0.1:{server.port}"
    assert call(server, "-N", "-o", "ExitOnForwardFailure=yes", "-R", forward).returncode == 255
    assert server.log.count("port forwarding") == 2 and not (tmp_path / "x").exists()


def test_without_a_pty_there_is_advice_help_and_a_list(serve):
    server = serve()
    assert "try: ssh -t" in call(server, "lode").stderr
    assert "--robots" in call(server, "lode --help").stdout
    assert "board0" in call(server, "tilegames list lode").stdout


def test_only_authorized_keys_get_in(serve, join, key):
    server = serve("--authorized-keys", f"{key('ann')}.pub")
    join(server, "ann").expect("Lobby")
    assert join(server, "bob").finish() == join(server, "bob", guest=True).finish() == 255
    server.expect_log("refused 'bob' from 127.0.0.1: no accepted key")


def test_an_expired_key_is_refused_and_named(serve, join, key, tmp_path):
    ann, bob = (key(name).with_suffix(".pub").read_text() for name in ("ann", "bob"))
    (tmp_path / "keys").write_text(f'expiry-time="29990101" {ann}expiry-time="20200101" {bob}')
    server = serve("--authorized-keys", tmp_path / "keys")
    join(server, "ann").expect("Lobby")
    assert join(server, "bob").finish() == 255
    server.expect_log("line 2 admits nobody: its expiry-time has passed")


@pytest.mark.parametrize(
    "limit, reason", [("--max-players", "is full"), ("--max-per-address", "from your address")]
)
def test_a_limit_says_why_and_frees_up(serve, join, limit, reason):
    server = serve(limit, 1)
    ann = join(server, "ann")
    ann.expect("Lobby")
    bob = join(server, "bob")
    assert bob.finish() == 2 and reason in bob.text
    ann.send("q")
    ann.finish()
    join(server, "bob").expect("Lobby")


def test_a_bug_ends_only_its_own_game(serve, join):
    sabotage = (
        "from tilegames.screens.play.screen import Play; Play._show_help = lambda self: 1 / 0\n"
        "from tilegames.cli.main import main; raise SystemExit(main())"
    )
    server = serve(launch=(sys.executable, "-c", sabotage))
    ann, bob = join(server, "ann", "lode"), join(server, "bob", "vertigo")
    ann.expect("Lives")
    bob.expect("Blasts")
    ann.send("?")
    assert ann.finish() == 70 and ann.is_restored() and "a bug" in ann.last_words
    bob.send("p")
    bob.expect("Paused")
    server.expect_log("error 'ann'.*ZeroDivisionError")


def test_a_server_that_cannot_start_says_why(tmp_path, home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        argv = [sys.executable, "-m", "tilegames", "serve", "--port", str(taken.getsockname()[1])]

        def complaint(*more):
            done = subprocess.run([*argv, *more], capture_output=True, text=True, timeout=PATIENCE)
            assert done.returncode == 2 and done.stderr.count("\n") == 1
            return done.stderr

        assert "the port is in use" in complaint()
        (tmp_path / "keys").write_text("nonsense\n")
        assert "as authorized keys" in complaint("--authorized-keys", tmp_path / "keys")
        assert "No such file" in complaint("--authorized-keys", tmp_path / "gone")
        (home / "server" / "host_key").write_text("nonsense")
        assert "cannot read the host key" in complaint()


def test_fog_keeps_hidden_pieces_out_of_the_bytes(serve, join):
    """Whatever Blue does out of sight, Red and a spectator are sent the same cells."""
    server = serve()
    ann, bob, cy = (in_lobby(join(server, name)) for name in ("ann", "bob", "cy"))
    ann.choose("Start a Grid Game match")
    ann.choose("Fog")
    ann.choose("Clock")
    ann.send("\x150\r")
    ann.choose("Offer this match")
    bob.choose("Join ann")
    cy.choose("Watch bob")
    ann.expect(r"v bob \(blue\)[\s\S]*q quit")
    cy.expect("stop watching")
    marks = [len(viewer.output) for viewer in (ann, cy)]
    bob.send(":repeat 3 [ slide repcount 10 s ]\r")
    bob.expect(r"\b23\b")
    seconds = int(bob.expect(r"Time +0:(\d\d)")[1])
    for viewer, mark in zip((ann, cy), marks, strict=True):
        viewer.until(lambda v=viewer: int(v.expect(r"Time +0:(\d\d)")[1]) > seconds)
        only_the_clock = rb"(\x1b\[[\d;]*[A-Za-z]|[\d:\x08])*"
        assert re.fullmatch(only_the_clock, viewer.output[mark:])
    blue_fill = b"48;5;39"
    matches = [viewer.output.rpartition(b"Start a puzzle race")[2] for viewer in (bob, cy)]
    matches.append(ann.output.rpartition(b"Withdraw the offer")[2])
    assert [blue_fill in sent for sent in matches] == [True, False, False]


def test_the_clubs_packs_and_the_daily_go_by_name_and_never_by_path(serve, join, tmp_path):
    server = serve()
    add_pack(tmp_path, ONE_BLAST)
    assert "1" in call(server, "list vertigo --pack club").stdout
    for command in ("list vertigo", "vertigo"):
        done = call(server, "-tt", f"{command} --pack {tmp_path}/club")
        assert done.returncode == 2 and "not allowed in remote play" in done.stdout
    ann = join(server, "ann", "daily", "vertigo")
    ann.expect(r"daily \d{4}[\s\S]*quit")
    ann.send("i")
    ann.expect("a daily, so the computer will not play it")


def test_damaged_scores_do_not_keep_the_server_from_starting(serve, join, home):
    (home / "server").mkdir(parents=True)
    (home / "server" / "scores.sqlite").write_text("nonsense" * 100)
    join(serve(), "ann", "vertigo").expect(r"Bricks[\s\S]*scores.sqlite")


def test_key_releases_are_used_only_if_chosen_and_are_off_after_leaving(serve, join):
    server = serve()
    ann = join(server, "ann", "lode", releases=True)
    bob = join(server, "bob", "lode", "--controls", "hold", releases=True)
    bob.until(lambda: bob.reports_releases)
    bob.send("\x1b[99;5u")  # Ctrl-C.
    assert bob.finish() == 0 and bob.is_restored()
    ann.expect("Ready")
    assert b"\x1b[?u" not in ann.output and not ann.reports_releases
