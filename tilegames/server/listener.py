"""Listens, keeps the limits, and shuts down in good order."""

import asyncio
import errno
import gc
import os
import pkgutil
import resource
import signal
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import asyncssh

from tilegames import games, screens
from tilegames.engine.errors import InputError, cause_of
from tilegames.engine.text import printable
from tilegames.games import catalog
from tilegames.server import keys
from tilegames.server.config import LOGIN_SECONDS, OUTPUT_LIMIT_BYTES, SPARE_CONNECTIONS, Config
from tilegames.server.gate import Gate
from tilegames.server.hall import Hall
from tilegames.server.log import log
from tilegames.server.visit import Identity, Visit
from tilegames.server.wire import Wire
from tilegames.storage.home import Home
from tilegames.storage.store import Store
from tilegames.storage.worker import IoWorker
from tilegames.terminal.capabilities import KINDS, capabilities_of
from tilegames.ui.timing import SearchScheduler

_CIPHERS = ("aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr")
"""Clients would choose ChaCha20, which asyncssh sets up three times for every packet."""
_PARTING_SECONDS = 3.0


def run_server(config: Config) -> None:
    async def serve() -> None:
        listener = Listener(config, Home().data / "server")
        stop = asyncio.Event()
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            listener.events.add_signal_handler(number, stop.set)
        _warm_up()
        port = await listener.open()
        host = "HOST" if config.host in ("", "0.0.0.0", "::") else config.host
        print(f"Serving tilegames. Connect with: ssh -p {port} {host}", flush=True)
        await stop.wait()
        await listener.close()

    asyncio.run(serve())


class Listener:
    def __init__(self, config: Config, folder: Path) -> None:
        self.config = config
        self.events = asyncio.get_running_loop()
        self.worker = IoWorker(self.events.call_soon_threadsafe)
        self.scheduler = SearchScheduler(self.events)
        path = config.authorized_keys
        self.authorized_keys = keys.authorized_keys(path) if path else None
        self.wires: dict[object, Wire] = {}
        """By asyncssh connection."""
        self._host_key = keys.host_key(folder / "host_key")
        self._folder = folder
        self._departures = 0
        self._visits: dict[Wire, Visit] = {}
        self.hall = Hall(self.events, folder / "matches")

    async def open(self) -> int:
        """Start listening, and return the port."""
        # asyncssh hangs up on a name that SASLprep dislikes, but here a name is only a label.
        vars(asyncssh.connection)["saslprep"] = printable
        host, port = self.config.host, self.config.port
        try:
            self._server = await asyncssh.listen(
                host,
                port,
                tunnel=self,
                config=None,
                server_factory=lambda: Gate(self),
                server_host_keys=[self._host_key],
                encryption_algs=_CIPHERS,
                compression_algs=None,
                line_editor=False,
                encoding=None,
                agent_forwarding=False,
                gss_host=None,
                login_timeout=LOGIN_SECONDS,
                keepalive_interval=10,
                keepalive_count_max=3,
            )
        except (OSError, UnicodeError) as error:
            in_use = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
            cause = "the port is in use; choose another with --port" if in_use else cause_of(error)
            raise InputError(f"cannot listen on {host}:{port}: {cause}") from error
        self.hall.reopen()
        self._sweeper = self.events.call_later(1, self._sweep)
        return self._server.get_port()

    async def create_server(
        self, make_ssh: Callable[[str, int], asyncio.Protocol], host: str, port: int
    ) -> asyncio.Server:
        """asyncssh calls this on its `tunnel`, which lets us put a `Wire` under each connection."""
        return await self.events.create_server(
            lambda: Wire(make_ssh(host, port), self._admit_wire, self._forget_wire), host, port
        )

    async def close(self) -> None:
        self._server.close()
        self._sweeper.cancel()
        self.hall.shut()
        for visit in list(self._visits.values()):
            visit.end("the server is shutting down")
        self.worker.finish()
        deadline = self.events.time() + _PARTING_SECONDS
        while self.wires and self.events.time() < deadline:
            await asyncio.sleep(0.02)
        for wire in list(self.wires.values()):
            wire.abort()
        self.worker.finish()

    def admit(self, wire: Wire, visit: Visit) -> None:
        """Raises `InputError` with the reason, if there is no room."""
        if len(self._visits) >= self.config.max_players:
            raise InputError("the arcade is full; try again later")
        if (
            sum(other.address == wire.address for other in self._visits)
            >= self.config.max_per_address
        ):
            raise InputError("too many players from your address; try again later")
        self._visits[wire] = visit

    def release(self, wire: Wire) -> None:
        self._visits.pop(wire, None)
        wire.opened = self.events.time()

    def store_for(self, who: Identity) -> Store:
        common = Home(self._folder)
        if not who.key:
            return Store(common, None, list, f"guest-{os.urandom(8).hex()}", f"~{who.name}")
        own = Home(self._folder / "players" / who.key)
        return Store(common, own, catalog.abouts_in_play, who.key, who.name)

    def _admit_wire(self, wire: Wire) -> bool:
        """Some spare connections get as far as being told why they are refused."""
        from_there = sum(other.address == wire.address for other in self.wires.values())
        too_many = len(self.wires) >= self.config.max_players + SPARE_CONNECTIONS
        if too_many or from_there >= self.config.max_per_address + SPARE_CONNECTIONS // 5:
            log("refused", f"{wire.address}: too many connections")
            return False
        self.wires[wire.ssh] = wire
        return True

    def _forget_wire(self, wire: Wire) -> None:
        del self.wires[wire.ssh]
        self._departures += 1

    def _sweep(self) -> None:
        self._sweeper = self.events.call_later(1, self._sweep)
        if self._departures > len(self.wires):
            # A visit leaves cycles behind. The fewer who are here, the cheaper it is to free them.
            self._departures = 0
            gc.collect()
        now = self.events.time()
        for wire in list(self.wires.values()):
            visit = self._visits.get(wire)
            if wire.unsent > OUTPUT_LIMIT_BYTES or (
                not visit and now - wire.opened > LOGIN_SECONDS
            ):
                wire.abort()
            elif visit:
                visit.check(now, self.config.idle_minutes)


def _warm_up() -> None:
    """Load now what local play loads on demand: here, every player would wait for it."""
    for package in (games, screens):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            with suppress(ImportError, InputError):  # Such as Pillow, which no visitor needs.
                import_module(module.name)
    for kind in KINDS:
        capabilities_of(kind)
    import_module("sqlite3")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.freeze()
    gc.set_threshold(100_000)  # Frames die without cycles, and each search for them stalls all.
