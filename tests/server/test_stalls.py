"""The log's reader, a file and a terminal that closes: none holds up or ends the games."""

import os
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from types import SimpleNamespace

from tests.support.ssh import digest_of, in_lobby
from tests.support.terminal import PATIENCE, TILEGAMES
from tilegames.server.log import Log


def fill(pipe):
    os.set_blocking(pipe, False)
    with suppress(BlockingIOError):
        while True:
            os.write(pipe, b"\n")
    os.set_blocking(pipe, True)


def test_a_log_that_no_one_reads_stops_neither_play_nor_sigterm(join):
    out, into = os.pipe()
    with subprocess.Popen(
        [*TILEGAMES, "serve", "--port", "0"], stdout=into, stderr=into
    ) as process:
        try:
            server = SimpleNamespace(port=int(re.search(rb"-p (\d+)", os.read(out, 200))[1]))
            fill(into)
            ann = join(server, "ann", "vertigo")
            ann.expect("Bricks")
            process.terminate()
            assert process.wait(PATIENCE) == 0 and ann.finish() == 0 and ann.is_restored()
        finally:
            process.kill()
            os.close(out)
            os.close(into)


def test_the_log_says_how_many_lines_it_lost():
    out, into = os.pipe()
    fill(into)
    log = Log(into, backlog=3)
    for number in range(10):
        log("event", str(number))
    with os.fdopen(out) as reader:
        kept = []
        while not kept or kept[-1] != "2":
            kept += reader.readline().split()[2:]
        log.flush()
        log("event", "last")
        log.flush()
        os.close(into)
        rest = reader.read()
    lost = sum(map(int, re.findall(r"lost (\d+)", rest)))
    assert lost and len(kept) + rest.count("event") + lost == 11


def test_a_locked_score_file_and_one_players_stuck_file_hold_up_no_one(serve, join, key, home):
    server = serve()
    (own := home / "server" / "players" / digest_of(key("stuck"))).mkdir(parents=True)
    os.mkfifo(own / "settings.toml")
    with closing(sqlite3.connect(home / "server" / "scores.sqlite")) as scores:
        scores.execute("BEGIN EXCLUSIVE")
        with closing(sqlite3.connect(home / "server" / "club.sqlite")) as club:
            club.execute("BEGIN EXCLUSIVE")
            join(server, "stuck")
            in_lobby(join(server, "ann"))
            join(server, "bob", "vertigo").expect("Bricks")
            assert "locked" not in server.log  # So no wait for either file had run out.
    with suppress(OSError):
        os.close(os.open(own / "settings.toml", os.O_WRONLY | os.O_NONBLOCK))


def test_under_nohup_a_hangup_is_ignored_and_otherwise_logged(serve, join):
    detached, attached = serve(launch=("nohup", *TILEGAMES)), serve(launch=_HEARING_HANGUPS)
    for server in (detached, attached):
        server.process.send_signal(signal.SIGHUP)
    assert attached.process.wait(PATIENCE) == 0 and "stopping on SIGHUP" in attached.log
    join(detached, "ann").expect("Lobby")


_MAIN = "from tilegames.cli.main import main; raise SystemExit(main())"
_HEARING_HANGUPS = (
    sys.executable,
    "-c",
    f"import signal; signal.signal(1, signal.SIG_DFL); {_MAIN}",
)


def test_idle_means_no_person_and_a_warning_comes_first(serve, join):
    quick = f"from tilegames.server import ssh_session; ssh_session.MINUTE = 5; {_MAIN}"
    server = serve("--idle-minutes", 1, launch=(sys.executable, "-c", quick))
    ann, cy, left_alone = (
        join(server, "ann", "vertigo"),
        join(server, "cy"),
        join(server, "x", "lode"),
    )
    in_lobby(cy).choose("Watch ann")
    cy.expect("watching ann")
    left_alone.expect("Lives")
    left_alone.send("l")

    def has_gone():
        ann.send("l")
        cy.pump(0.1)
        if left_alone.process.poll() is None:
            left_alone.send("\x1b[0n")
        return "left 'x'" in server.log

    left_alone.until(has_gone)
    assert left_alone.finish() == 0 and b"Still" in left_alone.output
    assert "no key was pressed" in left_alone.last_words
    assert "left 'cy'" not in server.log and b"Still" not in cy.output
