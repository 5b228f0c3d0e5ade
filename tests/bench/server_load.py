"""Many players on one core, over loopback. Linux only, and it needs a second core for the clients.

    python -m tests.bench.server_load [PLAYERS...]    latency and memory at each count
    python -m tests.bench.server_load --visits 2000   memory after many short visits

Players share out the games that `--games` names, and each presses two keys a second.
The server notes when each tick fires and when the frame for each key is written, so that the
clients' own slowness in reading is not counted.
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
from collections import defaultdict
from pathlib import Path

from tests.bench.pty_probe import cpu_seconds, megabytes, percentile
from tests.support.ssh import Server

SECONDS, SETTLING_SECONDS = 30, 10
PLAY = {
    "lode": ("lode --lives 99 --board {}", b"hlkj"),
    "gridgame": ("gridgame --time 0 --seed {}", b"hlkkj\t"),
    "vertigo": ("vertigo --seed {}", b"hlkj "),
    "matchwalker": ("matchwalker --seed {}", b"hlkj "),
    "distortion": ("distortion --seed {}", b"hlkj "),
}


def serve_and_take_notes():
    from tilegames.cli.main import main
    from tilegames.server.channel import ChannelConsole
    from tilegames.server.session import SshSession
    from tilegames.ui.timing import Ticker

    ticks, frames, writes, unanswered = [], defaultdict(list), [], {}
    write = ChannelConsole.write
    fire, receive, show = Ticker._fire, SshSession.data_received, ChannelConsole.show

    def noted_fire(self):
        ticks.append((self._deadline, time.monotonic() - self._deadline))
        fire(self)

    def noted_receive(self, data, datatype):
        if keys := len(data.replace(b"\x1b[0n", b"")):
            unanswered.setdefault(self._console, []).extend([self.who.name] * keys)
        receive(self, data, datatype)

    def noted_write(self, data):
        writes.append(time.monotonic())
        write(self, data)

    def noted_show(self, *frame):
        show(self, *frame)
        for name in () if self.loop._backlog else unanswered.pop(self, ()):
            frames[name].append(time.monotonic())

    Ticker._fire, SshSession.data_received, ChannelConsole.show = (
        noted_fire,
        noted_receive,
        noted_show,
    )
    ChannelConsole.write = noted_write
    main()
    Path(os.environ["TILEGAMES_HOME"], "notes.json").write_text(json.dumps([ticks, frames, writes]))


def start_server(home, launch):
    os.environ["TILEGAMES_HOME"] = home
    server = Server(
        Path(home, "log"), "--max-players", 2000, "--max-per-address", 2000, launch=launch
    )
    first, *others = sorted(CORES)
    os.sched_setaffinity(server.process.pid, {first})
    os.sched_setaffinity(0, others)
    return server


async def arrive(server, name, command):
    import asyncssh

    from tilegames.server.patches import drop_padding_packets

    drawn = asyncio.Event()

    class Terminal(asyncssh.SSHClientSession):
        def connection_made(self, channel):
            self.channel = channel

        def data_received(self, data, datatype):
            if b"quit" in data:
                drawn.set()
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
    await asyncio.wait_for(drawn.wait(), 60)
    return connection, channel


async def crowd(server, players, games):
    pid, sent, chance = server.process.pid, defaultdict(list), random.Random(1)
    empty = megabytes(pid, "VmRSS")

    async def press(name, channel, keys):
        while True:
            await asyncio.sleep(chance.uniform(0.2, 0.8))
            sent[name].append(time.monotonic())
            channel.write(bytes([chance.choice(keys)]))

    tasks, connections = [], []
    for number in range(players):
        command, keys = PLAY[games[number % len(games)]]
        connection, channel = await arrive(
            server, f"p{number}", command.format(number // len(games) % 40)
        )
        connections.append(connection)
        tasks.append(asyncio.create_task(press(f"p{number}", channel, keys)))
    await asyncio.sleep(SETTLING_SECONDS)
    began, used = time.monotonic(), cpu_seconds(pid)
    await asyncio.sleep(SECONDS)
    share, each = (cpu_seconds(pid) - used) / SECONDS, (megabytes(pid, "VmRSS") - empty) / players
    for task in tasks:
        task.cancel()
    await asyncio.sleep(1)
    await asyncio.to_thread(server.stop)
    return sent, began, share, each


def load(players, games):
    with tempfile.TemporaryDirectory() as home:
        code = "from tests.bench.server_load import *; serve_and_take_notes()"
        server = start_server(home, (sys.executable, "-c", code))
        try:
            sent, began, share, each = asyncio.run(crowd(server, players, games))
        finally:
            server.stop()
        ticks, frames, writes = json.loads(Path(home, "notes.json").read_text())
    late = [lateness for due, lateness in ticks if began <= due <= began + SECONDS]
    pairs = [pair for name in sent for pair in zip(sent[name], frames[name], strict=True)]
    waits = [frame - key for key, frame in pairs if key >= began]
    p99 = " | ".join(f"{percentile(times, 0.99) * 1000:.1f}" for times in (late, waits))
    rate = sum(began <= moment <= began + SECONDS for moment in writes) / SECONDS
    print(f"| {players} | {p99} | {each:.2f} | {share:.0%} | {rate:.0f} |", flush=True)


async def come_and_go(server, visits):
    commands = ("lode", "vertigo", "matchwalker", "distortion", "gridgame", None)

    async def visit(number):
        connection, channel = await arrive(server, f"p{number}", commands[number % 6])
        channel.write(b"l " + b"\x03" * (number % 5 > 0))  # One in five is cut off instead.
        await (channel.wait_closed() if number % 5 else asyncio.sleep(0.05))
        connection.abort()

    print(f"At the start: {megabytes(server.process.pid, 'VmRSS'):.0f} MB")
    for first in range(0, visits, 10):
        await asyncio.gather(*map(visit, range(first, first + 10)))
        if first + 10 in (100, visits // 2, visits):
            await asyncio.sleep(3)
            print(f"After {first + 10} visits: {megabytes(server.process.pid, 'VmRSS'):.0f} MB")


def churn(visits):
    with tempfile.TemporaryDirectory() as home:
        server = start_server(home, (sys.executable, "-m", "tilegames"))
        try:
            asyncio.run(come_and_go(server, visits))
        finally:
            server.stop()


CORES = os.sched_getaffinity(0)

if __name__ == "__main__":
    warnings.simplefilter("ignore")
    parser = argparse.ArgumentParser()
    parser.add_argument("players", nargs="*", type=int, default=[100, 200, 300])
    parser.add_argument("--visits", type=int)
    parser.add_argument("--games", default="lode", help="such as lode,gridgame")
    arguments = parser.parse_args()
    if arguments.visits:
        churn(arguments.visits)
    else:
        print("| Players | p99 lateness, ms | p99 key, ms | MB each | Core | Frames/s |")
        print("|---" * 6 + "|")
        for count in arguments.players:
            load(count, arguments.games.split(","))
