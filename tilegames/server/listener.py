"""Listens, keeps the limits, and shuts down in good order."""

import asyncio
import errno
import gc
import pkgutil
import resource
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path

import asyncssh

from tilegames import games, screens
from tilegames.engine.errors import InputError, cause_of
from tilegames.games import catalog
from tilegames.play.lobby.lobby import Lobby
from tilegames.server import keys
from tilegames.server.admission import Admission
from tilegames.server.config import LOGIN_SECONDS, OUTPUT_LIMIT_BYTES, Config
from tilegames.server.log import log
from tilegames.server.login import SshLogin
from tilegames.server.metering import MeteredSocket
from tilegames.server.patches import accept_any_name
from tilegames.server.session import Services, SshSession
from tilegames.storage.home import Home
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
        self.events = events = asyncio.get_running_loop()
        self._admission = Admission(config)
        self._host_key = keys.host_key(folder / "host_key")
        self._departures = 0
        self._sockets = self._admission.sockets
        self._sessions: dict[MeteredSocket, SshSession] = {}
        self._worker = IoWorker(events.call_soon_threadsafe)
        self._lobby = Lobby(events, folder / "matches", partial(log, "error"))
        shared = (SearchScheduler(events), self._admission, self._lobby, self._sessions)
        self._services = Services(config, folder, events, self._worker, *shared)

    async def open(self) -> int:
        """Start listening, and return the port."""
        accept_any_name()
        host, port = self.config.host, self.config.port
        try:
            self._server = await asyncssh.listen(
                host,
                port,
                tunnel=self,
                config=None,
                server_factory=lambda: SshLogin(self._services),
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
        self._lobby.reopen(catalog.find)
        self._sweeper = self.events.call_later(1, self._sweep)
        return self._server.get_port()

    async def create_server(
        self, make_ssh: Callable[[str, int], asyncio.Protocol], host: str, port: int
    ) -> asyncio.Server:
        """asyncssh calls this on its `tunnel`, so each connection gets a `MeteredSocket`."""
        return await self.events.create_server(
            lambda: MeteredSocket(
                make_ssh(host, port), self._admission.accepts_socket, self._forget_socket
            ),
            host,
            port,
        )

    async def close(self) -> None:
        self._server.close()
        self._sweeper.cancel()
        self._lobby.shut()
        for session in list(self._sessions.values()):
            session.end("the server is shutting down")
        self._worker.finish()
        deadline = self.events.time() + _PARTING_SECONDS
        while self._sockets and self.events.time() < deadline:
            await asyncio.sleep(0.02)
        for socket in list(self._sockets.values()):
            socket.abort()
        self._worker.finish()

    def _forget_socket(self, socket: MeteredSocket) -> None:
        del self._sockets[socket.ssh]
        self._departures += 1

    def _sweep(self) -> None:
        self._sweeper = self.events.call_later(1, self._sweep)
        if self._departures > len(self._sockets):
            # A session leaves cycles behind. They are cheapest to free when few are here.
            self._departures = 0
            gc.collect()
        now = self.events.time()
        for socket in list(self._sockets.values()):
            session = self._sessions.get(socket)
            if socket.unsent > OUTPUT_LIMIT_BYTES or (
                not session and now - socket.opened > LOGIN_SECONDS
            ):
                socket.abort()
            elif session:
                session.check(now, self.config.idle_minutes)


def _warm_up() -> None:
    """Load now what local play loads on demand: here, every player would wait for it."""
    for package in (games, screens):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            with suppress(ImportError, InputError):  # Such as Pillow, which no player needs.
                import_module(module.name)
    for kind in KINDS:
        capabilities_of(kind)
    import_module("sqlite3")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.freeze()
    gc.set_threshold(100_000)  # Frames die without cycles, and each search for them stalls all.
