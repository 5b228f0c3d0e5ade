"""Many players on one core, over loopback. Linux only, and it needs a second core for the clients.

    python -m tests.bench.server_load 100 200 400          all five games, against the floor
    python -m tests.bench.server_load 40 60 --games 1983   the 1983 game, at 25 frames a second
    python -m tests.bench.server_load --spectators 50      what watching costs, against the floor
    python -m tests.bench.server_load --visits 2000        memory after many short visits

Each player presses two keys a second. The floor is bare asyncssh, sending each of the same clients
five 100-byte frames a second and one for each key. The server notes when each tick fires and when
the frame for each key is written, so that the clients' own slowness in reading is not counted.
"""

import argparse
import asyncio
import json
import os
import random
import sys
import tempfile
import time
import warnings
from array import array
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.bench.pty_probe import megabytes, percentile
from tests.support.ssh import Server
from tests.support.terminal import click

CORES = sorted(os.sched_getaffinity(0))
PLAY = {
    "lode": ("lode --lives 99 --board {}", b"hlkj"),
    "gridgame": ("gridgame --time 0 --seed {}", b"hlkkj\t"),
    "vertigo": ("vertigo --seed {}", b"hlkj "),
    "matchwalker": ("matchwalker --seed {}", b"hlkj "),
    "distortion": ("distortion --seed {}", b"hlkj "),
    "1983": ("lode --lives 99 --pack mines --board {}", b"hlkj"),
}


def serve_and_take_notes():
    from tilegames.cli.main import main
    from tilegames.server.load import LoadGovernor
    from tilegames.server.ssh_session import SshSession
    from tilegames.server.transport import ChannelConsole
    from tilegames.ui.timing import Ticker

    ticks, gaps, frames, unanswered = array("d"), [], defaultdict(lambda: array("d")), {}
    fire, receive, show = Ticker._fire, SshSession.data_received, ChannelConsole.show
    note = LoadGovernor.note

    def noted_fire(self):
        ticks.extend((self._deadline, time.monotonic()))
        fire(self)

    def noted_receive(self, data, datatype):
        if keys := len(data.replace(b"\x1b[0n", b"")):
            unanswered.setdefault(self._console, []).extend([self.who.name] * keys)
        receive(self, data, datatype)

    def noted_show(self, *frame):
        show(self, *frame)
        for name in () if self.loop._backlog else unanswered.pop(self, ()):
            frames[name].append(time.monotonic())

    def noted_load(self, busy):
        note(self, busy)
        gaps.append((time.monotonic(), self.pace.frame_gap, self.pace.animation))

    Ticker._fire, LoadGovernor.note = noted_fire, noted_load
    SshSession.data_received, ChannelConsole.show = noted_receive, noted_show
    main()
    notes = json.dumps([ticks, frames, gaps], default=list)
    Path(os.environ["TILEGAMES_HOME"], "notes.json").write_text(notes)


def serve_the_floor():
    import asyncssh

    from tilegames.ui.timing import Ticker

    class Session(asyncssh.SSHServerSession):
        def connection_made(self, channel):
            self.channel, self.ticker = channel, Ticker(asyncio.get_running_loop(), self.send)

        def exec_requested(self, command):
            return True

        def session_started(self):
            self.ticker.run(0.2)

        def send(self, *_):
            self.channel.write(b"quit".ljust(100))

        def connection_lost(self, error):
            self.ticker.run(None)

        data_received = send

    class Login(asyncssh.SSHServer):
        def begin_auth(self, username):
            return False

        def session_requested(self):
            return Session()

    async def serve():
        server = await asyncssh.listen(
            *("127.0.0.1", 0),
            server_factory=Login,
            server_host_keys=[asyncssh.generate_private_key("ssh-ed25519")],
            encryption_algs=["aes128-gcm@openssh.com"],
            **{"line_editor": False, "encoding": None, "config": None, "gss_host": None},
        )
        print(f"ssh -p {server.get_port()} 127.0.0.1", flush=True)
        await asyncio.sleep(3600)

    asyncio.run(serve())


@contextmanager
def running(function=None):
    """A server on a core of its own, and its home."""
    code = f"from tests.bench.server_load import *; {function and function.__name__}()"
    launch = (sys.executable, "-Wignore", *(("-c", code) if function else ("-m", "tilegames")))
    with tempfile.TemporaryDirectory() as home:
        os.environ["TILEGAMES_HOME"] = home
        limits = ("--max-players", 2000, "--max-per-address", 2000)
        server = Server(Path(home, "log"), *limits, launch=launch)
        os.sched_setaffinity(server.process.pid, CORES[:1])
        os.sched_setaffinity(0, CORES[1:])
        try:
            yield server, Path(home)
        finally:
            server.stop()


def cpu_seconds(pid):
    """Of all its threads, those that have ended too."""
    return time.clock_gettime((~pid << 3) | 2)


class Client(NamedTuple):
    connection: object
    channel: object
    screen: bytearray
    """What was sent lately."""


FRAMES = [0]


async def arrive(server, name, command):
    import asyncssh

    from tilegames.server.login import drop_padding_packets

    screen = bytearray()

    class Terminal(asyncssh.SSHClientSession):
        def connection_made(self, channel):
            self.channel = channel

        def data_received(self, data, datatype):
            FRAMES[0] += 1
            screen.extend(data if len(screen) < 100_000 else b"")
            if requests := data.count(b"\x1b[5n"):
                self.channel.write(b"\x1b[0n" * requests)

    key = asyncssh.generate_private_key("ssh-ed25519")
    connection = await asyncssh.connect(
        "127.0.0.1", server.port, username=name, client_keys=[key], known_hosts=None, config=None
    )
    drop_padding_packets(connection)  # As OpenSSH's client sends none.
    channel, _ = await connection.create_session(
        Terminal, command, term_type="xterm-256color", term_size=(80, 24), encoding=None
    )
    async with asyncio.timeout(60):
        while b"quit" not in screen:
            assert not channel.is_closing(), bytes(screen)
            await asyncio.sleep(0.002)
    return Client(connection, channel, screen)


async def choose(client, label):
    import pyte

    terminal = pyte.Screen(80, 24)
    stream = pyte.ByteStream(terminal)
    async with asyncio.timeout(60):
        while not (rows := [y for y, line in enumerate(terminal.display) if label in line and y]):
            await asyncio.sleep(0.01)
            stream.feed(bytes(client.screen))
            client.screen.clear()
    client.channel.write(click(terminal.display[rows[0]].index(label), rows[0]).encode())


class Measured(NamedTuple):
    began: float
    share: float
    megabytes: float
    frames: float
    keys: dict


async def crowd(server, players, games, seconds, spectators=0, floor=False):
    pid, sent, chance = server.process.pid, defaultdict(list), random.Random(1)
    empty, tasks, clients = megabytes(pid, "VmRSS"), [], []

    async def press(name, client, keys):
        while True:
            await asyncio.sleep(chance.uniform(0.2, 0.8))
            sent[name].append(time.monotonic())
            has_ended = b"Retry" in client.screen
            client.channel.write(b"n" if has_ended else bytes([chance.choice(keys)]))
            client.screen.clear()

    plays = [PLAY[games[number % len(games)]] for number in range(players)]
    for number, (command, _) in enumerate(plays):
        clients.append(
            await arrive(server, f"p{number}", command.format(number // len(games) % 40))
        )
    for number, (_, keys) in enumerate(plays):
        tasks.append(asyncio.create_task(press(f"p{number}", clients[number], keys)))
    for number in range(spectators):
        clients.append(await arrive(server, f"s{number}", "watch" if floor else None))
        for label in () if floor else ("Lobby", "Watch p0"):
            await choose(clients[-1], label)
    await asyncio.sleep(seconds / 2)
    began, used, frames = time.monotonic(), cpu_seconds(pid), FRAMES[0]
    await asyncio.sleep(seconds)
    share, frames = (cpu_seconds(pid) - used) / seconds, (FRAMES[0] - frames) / seconds
    each = (megabytes(pid, "VmRSS") - empty) / len(clients)
    for task in tasks:
        task.cancel()
    await asyncio.sleep(1)
    await asyncio.to_thread(server.stop)
    return Measured(began, share, each, frames, sent)


def load(players, games, seconds):
    with running(serve_the_floor) as (server, _):
        floor = asyncio.run(crowd(server, players, games, seconds / 2)).share
    with running(serve_and_take_notes) as (server, home):
        began, share, each, rate, sent = asyncio.run(crowd(server, players, games, seconds))
        ticks, frames, gaps = json.loads((home / "notes.json").read_text())
    fired = zip(ticks[::2], ticks[1::2], strict=True)
    late = [when - due for due, when in fired if began <= due <= began + seconds]
    pairs = [pair for name in sent for pair in zip(sent[name], frames[name], strict=True)]
    waits = [frame - key for key, frame in pairs if began <= key <= began + seconds]
    p99 = " | ".join(f"{percentile(times, 0.99) * 1000:.1f}" for times in (late, waits))
    paces = [(gap, not animation) for when, gap, animation in gaps if 0 <= when - began <= seconds]
    gap, is_still = max(paces)
    given_up = [f"frames within {gap * 1000:.0f} ms"] * (gap > 0) + ["animation"] * is_still
    cost = f"{share:.1%} | {floor:.1%} | {share / floor:.2f}"
    print(
        f"| {players} | {cost} | {p99} | {each:.2f} | {rate:.0f} | {', '.join(given_up) or '-'} |"
    )


def watching(spectators, games, seconds):
    print(
        "| Game | Spectators | Core | Frames/s | ms a frame | Floor's | Ratio |\n"
        + "|---" * 7
        + "|"
    )
    with running(serve_the_floor) as (server, _):
        floor = asyncio.run(crowd(server, 1, games, seconds / 2, spectators, floor=True))
    for game in games:
        with running() as (server, _):
            run = asyncio.run(crowd(server, 1, [game], seconds, spectators))
        own, bare = (1000 * each.share / each.frames for each in (run, floor))
        cost = f"{own:.3f} | {bare:.3f} | {own / bare:.2f}"
        print(f"| {game} | {spectators} | {run.share:.1%} | {run.frames:.0f} | {cost} |")


async def come_and_go(server, visits):
    commands = ("lode", "vertigo", "matchwalker", "distortion", "gridgame", None)

    async def visit(number):
        connection, channel, _ = await arrive(server, f"p{number}", commands[number % 6])
        channel.write(b"l " + b"\x03" * (number % 5 > 0))  # One in five is cut off instead.
        await (channel.wait_closed() if number % 5 else asyncio.sleep(0.05))
        connection.abort()

    print(f"At the start: {megabytes(server.process.pid, 'VmRSS'):.0f} MB")
    for first in range(0, visits, 10):
        await asyncio.gather(*map(visit, range(first, first + 10)))
        if first + 10 in (100, visits // 2, visits):
            await asyncio.sleep(3)
            print(f"After {first + 10} visits: {megabytes(server.process.pid, 'VmRSS'):.0f} MB")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    parser = argparse.ArgumentParser()
    parser.add_argument("players", nargs="*", type=int, default=[100, 200, 400])
    parser.add_argument("--games", default=",".join(list(PLAY)[:5]), help="such as lode,1983")
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--spectators", type=int)
    parser.add_argument("--visits", type=int)
    arguments = parser.parse_args()
    if arguments.visits:
        with running() as (server, _):
            asyncio.run(come_and_go(server, arguments.visits))
    elif arguments.spectators:
        watching(arguments.spectators, arguments.games.split(","), arguments.seconds)
    else:
        costs, waits = "Core | Floor | Ratio", "p99 tick, ms | p99 key, ms"
        print(
            f"| Players | {costs} | {waits} | MB each | Frames/s | Given up |\n" + "|---" * 9 + "|"
        )
        for count in arguments.players:
            load(count, arguments.games.split(","), arguments.seconds)
