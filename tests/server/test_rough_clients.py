"""Clients that misbehave by accident cost the others nothing."""

import asyncio
import signal

import asyncssh
import pytest

from tests.support.terminal import PATIENCE, wait_until


def still_plays(terminal):
    terminal.send("p")
    terminal.expect("Paused")
    terminal.send("p")
    terminal.expect_gone("Paused")
    return True


def connect(server, name="x"):
    nothing_of_the_users = {"known_hosts": None, "client_keys": None, "config": None}
    return asyncssh.connect(
        "127.0.0.1", server.port, username=name, password="", **nothing_of_the_users
    )


@pytest.mark.parametrize(
    "term, size, shown",
    [
        ("__init__", (0, 0), b"Blasts"),
        ("x" * 5000, (2**32 - 1,) * 2, b"Blasts"),
        ("xterm", (1, 1), b"N"),
    ],
    ids=["module", "huge", "tiny"],
)
def test_an_absurd_terminal_gets_a_bounded_screen(serve, term, size, shown):
    async def first_frame(server):
        async with connect(server) as connection:
            game = await connection.create_process(
                "vertigo", term_type=term, term_size=size, encoding=None
            )
            frame = await game.stdout.readuntil(shown)
            with pytest.raises(asyncssh.ChannelOpenError, match="one session"):
                await connection.create_process("lode")
            return frame

    assert len(asyncio.run(asyncio.wait_for(first_frame(serve()), PATIENCE))) < 100_000


def test_a_flood_and_a_stalled_reader_hold_no_one_up(serve, join):
    server = serve()
    ann, stalled = join(server, "ann", "vertigo"), join(server, "stalled", "lode", "--tick", "10")
    flood = join(server, "flood", "distortion", size=(200, 60))
    for terminal in (ann, stalled, flood):
        terminal.expect("quit")
    stalled.process.send_signal(signal.SIGSTOP)
    flood.send("nv\x0c" * 3000)
    assert still_plays(ann)
    stalled.process.send_signal(signal.SIGCONT)
    stalled.send("\x03")
    flood.send("\x03")
    assert stalled.finish() == flood.finish() == 0


def test_a_client_that_stops_reading_is_sent_only_a_bounded_backlog(serve):
    async def backlog(server):
        async with connect(server) as connection:
            game = await connection.create_process(
                "distortion",
                term_type="xterm-256color",
                term_size=(200, 60),
                encoding=None,
                window=4096,
            )
            first = b""
            while b"quit" not in first:
                first += await game.stdout.read(4096)
            game.channel.pause_reading()
            for _ in range(40):
                game.stdin.write(b"\x0c")
                await asyncio.sleep(0.02)
            game.stdin.write(b"\x03")
            await asyncio.to_thread(wait_until, lambda: " left " in server.log)
            game.channel.resume_reading()
            return len(await game.stdout.read()) / len(first)

    assert asyncio.run(asyncio.wait_for(backlog(serve()), PATIENCE)) < 4


def test_a_name_with_escapes_is_plain_text(serve, join, monkeypatch):
    """OpenSSH's client will not send such a name, so this one is asyncssh's, told not to tidy."""
    monkeypatch.setattr("asyncssh.connection.saslprep", str)
    server = serve()
    ann = join(server, "ann")
    ann.choose("Lobby")

    async def visit():
        async with connect(server, "x\x1b[2J\x07y") as connection:
            await connection.create_process("vertigo", term_type="xterm", encoding=None)
            await asyncio.to_thread(ann.expect, r"Watch ~x\?\[2J\?y")

    asyncio.run(visit())
    assert "x?[2J?y" in server.log and "\x1b" not in server.log
