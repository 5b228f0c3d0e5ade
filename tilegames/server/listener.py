"""Starts the server, checks its connections twice a second, and shuts it down cleanly."""

import asyncio
import errno
import gc
import signal
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import asyncssh

from tilegames.engine.errors import InputError, cause_of
from tilegames.server.administration import Administration
from tilegames.server.config import LOGIN_SECONDS, OUTPUT_LIMIT_BYTES, Config
from tilegames.server.load import IdleTimer, warm_up
from tilegames.server.log import log, log_error
from tilegames.server.login import SshLogin, accept_any_name
from tilegames.server.services import Services
from tilegames.server.ssh_session import Sessions
from tilegames.server.transport import MeteredSocket
from tilegames.storage.atomic import make_folder, write_atomically
from tilegames.storage.home import Home
from tilegames.ui.timing import Ticker

_CIPHERS = ("aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr")
"""The ciphers offered. Clients would choose ChaCha20, which costs asyncssh much more CPU time."""
_PARTING_SECONDS = 3.5
_WRITING_SECONDS = 12.0
_SWEEP_SECONDS = 0.5
_SWEEPS_PER_RELOAD = 20
"""The club's file is read again this often, in case another server has changed it."""


def run_server(config: Config) -> None:
    selector = IdleTimer()

    async def serve() -> None:
        events = asyncio.get_running_loop()
        events.set_exception_handler(_log_stray_error)
        signals: asyncio.Queue[signal.Signals] = asyncio.Queue()
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            # Leave alone a signal that is being ignored, as under nohup.
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
                events.add_signal_handler(number, signals.put_nowait, number)
        listener = Listener(config, Home().data / "server", selector)
        warm_up()
        port = await listener.open()
        host = "HOST" if config.host in ("", "0.0.0.0", "::") else config.host
        log.line(f"Serving tilegames. Connect with: ssh -p {port} {host}")
        log("stopping", f"on {(await signals.get()).name}")
        await listener.close()

    try:
        with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(selector)) as runner:
            runner.run(serve())
    finally:
        log.flush()


def _log_stray_error(_: object, context: dict[str, Any]) -> None:
    """Log an error in place of asyncio, whose write to stderr could block the loop."""
    log_error(context.get("exception") or InputError(context["message"]))


def host_key(path: Path) -> asyncssh.SSHKey:
    """Load the server's key, or create it. A damaged key is not replaced, as clients trust it."""
    try:
        if not path.exists():
            make_folder(path.parent)
            key = asyncssh.generate_private_key("ssh-ed25519")
            write_atomically(path, key.export_private_key().decode(), mode=0o600)
        return asyncssh.read_private_key(path)
    except (OSError, ValueError) as error:
        raise InputError(
            f"cannot read the host key {path}: {cause_of(error)}; restore it, or delete it "
            "to make a new one"
        ) from error


class Listener:
    """The listening socket and the sessions that come in through it."""

    def __init__(self, config: Config, folder: Path, selector: IdleTimer) -> None:
        self._config, self._selector = config, selector
        self._services = Services(config, folder)
        self._host_key = host_key(folder / "host_key")
        self._events, self._sockets = self._services.events, self._services.admission.sockets
        self._sessions: Sessions = {}
        self._administration = Administration(self._services, self._sessions)
        self._sweeper = Ticker(self._events, self._sweep)
        self._departures = self._sweeps = 0
        self._measured = (time.monotonic(), 0.0)

    async def open(self) -> int:
        """Start listening, and return the port."""
        accept_any_name()
        # Silence asyncssh's logger, since writing to stderr could block the event loop.
        asyncssh.set_log_level("CRITICAL")
        host, port = self._config.host, self._config.port
        try:
            self._server = await asyncssh.listen(
                host,
                port,
                tunnel=self,
                config=None,
                server_factory=lambda: SshLogin(self._services, self._sessions),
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
        await self._administration.open()
        self._measured = (time.monotonic(), self._selector.idle)
        self._sweeper.run(_SWEEP_SECONDS)
        return self._server.get_port()

    async def create_server(
        self, make_ssh: Callable[[str, int], asyncio.Protocol], host: str, port: int
    ) -> asyncio.Server:
        """Open the listening socket for asyncssh, wrapping each connection in a `MeteredSocket`."""
        hooks = (self._services.admission.accepts_socket, self._forget_socket)
        listen = partial(
            self._events.create_server,
            lambda: MeteredSocket(make_ssh(host, port), *hooks),
            host,
            backlog=512,
        )
        server = await listen(port)
        ports = [each.getsockname()[1] for each in server.sockets]
        if len(set(ports)) > 1:  # With port 0, IPv4 and IPv6 each get a port of their own.
            server.close()
            server = await listen(ports[0])
        return server

    async def close(self) -> None:
        self._server.close()
        self._administration.close()
        self._sweeper.run(None)
        self._services.lobby.shut()
        for session in list(self._sessions.values()):
            session.end("the server is shutting down")
        await self._wait(lambda: not self._sockets, _PARTING_SECONDS)
        for socket in list(self._sockets.values()):
            socket.abort()
        workers = self._services.workers
        await self._wait(
            lambda: not any(each.is_writing for each in workers.values()), _WRITING_SECONDS
        )

    async def _wait(self, condition: Callable[[], bool], seconds: float) -> None:
        deadline = self._events.time() + seconds
        while not condition() and self._events.time() < deadline:
            await asyncio.sleep(0.02)

    def _forget_socket(self, socket: MeteredSocket) -> None:
        del self._sockets[socket.ssh]
        self._departures += 1

    def _sweep(self) -> None:
        now = self._events.time()
        self._measure_load(now)
        self._sweeps += 1
        if not self._sweeps % _SWEEPS_PER_RELOAD:
            self._services.club.refresh()
        if self._services.admission.members:
            self._administration.check_members(now)
        if self._sweeps % 2:
            self._check_connections(now)

    def _measure_load(self, now: float) -> None:
        """Tell the governor how busy the loop was. Searches do not count, as they can wait."""
        spare = self._selector.idle + self._services.scheduler.spent
        (before, spare_before), self._measured = self._measured, (now, spare)
        self._services.governor.note(1 - (spare - spare_before) / (now - before))

    def _check_connections(self, now: float) -> None:
        if self._departures > len(self._sockets):
            # A closed session leaves reference cycles. Collect them while few players are here.
            self._departures = 0
            gc.collect()
        for socket in list(self._sockets.values()):
            session = self._sessions.get(socket)
            is_overdue = not session and now - socket.opened > LOGIN_SECONDS
            if is_overdue or socket.unsent > OUTPUT_LIMIT_BYTES:
                socket.abort()
            elif session:
                session.check(now)
