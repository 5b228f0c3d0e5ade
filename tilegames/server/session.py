"""One SSH session, from its request to its goodbye."""

import asyncio
import os
import traceback
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import asyncssh

from tilegames.engine.errors import Finished, InputError
from tilegames.engine.text import printable
from tilegames.games import catalog
from tilegames.play.lobby.lobby import Lobby
from tilegames.play.lobby.people import Person
from tilegames.screens.arcade import Arcade, Opening
from tilegames.screens.lobby.client import LobbyClient
from tilegames.server.admission import Admission, Identity
from tilegames.server.channel import ChannelConsole
from tilegames.server.config import (
    CORE_SHARE,
    FRAME_SECONDS,
    OUTPUT_PAUSE_BYTES,
    SAVE_SECONDS,
    STALL_SECONDS,
    Config,
    Request,
)
from tilegames.server.log import log
from tilegames.server.metering import MeteredSocket
from tilegames.storage.home import Home
from tilegames.storage.store import Store
from tilegames.storage.worker import IoWorker
from tilegames.terminal.capabilities import capabilities_of
from tilegames.terminal.glyphs import to_ascii
from tilegames.ui.loop import MainLoop
from tilegames.ui.timing import CpuBudget, SearchScheduler

_REFUSED, _BUG = 2, 70
_ANSWER_SECONDS = 0.5


class Services(NamedTuple):
    """What all sessions share."""

    config: Config
    folder: Path
    events: asyncio.AbstractEventLoop
    worker: IoWorker
    scheduler: SearchScheduler
    admission: Admission
    lobby: Lobby
    sessions: dict[MeteredSocket, "SshSession"]


class SshSession(asyncssh.SSHServerSession[bytes]):
    def __init__(self, services: Services, socket: MeteredSocket, who: Identity) -> None:
        self.who = who
        self._services = services
        self._socket = socket
        self._console: ChannelConsole | None = None
        self._person: Person | None = None
        self._typed_ahead = b""
        self._heard_at = self._flowed_at = services.events.time()
        self._reason = ""
        self._over = False

    # asyncssh calls these.

    def connection_made(self, channel: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = channel
        channel.set_write_buffer_limits(OUTPUT_PAUSE_BYTES)

    def shell_requested(self) -> bool:
        return True  # It gets the launcher; there is no shell here.

    def exec_requested(self, command: str) -> bool:
        return True

    def subsystem_requested(self, subsystem: str) -> bool:
        log("refused", f"{self.who}: the subsystem {subsystem[:20]!r}")
        return False

    def session_started(self) -> None:
        sessions = self._services.sessions
        try:
            self._services.admission.check_room(
                [each.address for each in sessions], self.who.address
            )
            sessions[self._socket] = self
            request = self._services.config.interpret(self._channel.get_command() or "")
            if self._channel.get_terminal_type() in (None, "dumb"):
                raise InputError("this needs a terminal that can move its cursor; try: ssh -t")
        except Finished as finished:
            self._say_goodbye(str(finished), 0)
        except Exception as error:
            self._refuse(error)
        else:
            self._prepare(request)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._heard_at = self._services.events.time()
        if self._console:
            self._console.receive(data)
        else:
            self._typed_ahead = (self._typed_ahead + data)[:256]

    def terminal_size_changed(self, width: int, height: int, *pixels: int) -> None:
        if self._console:
            self._console.resize(width, height)
            self._console.loop.wake()

    def pause_writing(self) -> None:
        if self._console:
            self._console.channel_is_full = True

    def resume_writing(self) -> None:
        if self._console:
            self._console.channel_is_full = False
            self._console.loop.catch_up()

    def eof_received(self) -> bool:
        self.end("the input ended")
        return True

    def connection_lost(self, error: Exception | None) -> None:
        self.end("the connection was lost")
        self._over = True
        self._release()

    # The listener calls these.

    def end(self, reason: str) -> None:
        """Save and close, though the player did not ask to."""
        if self._console and self._person:
            self._reason = reason
            self._person.cut_off = True
            self._console.loop.close()

    def check(self, now: float, idle_minutes: int) -> None:
        if not (self._console and self._console.backed_up):
            self._flowed_at = now
        if now - self._flowed_at > STALL_SECONDS:
            self.end("the terminal stopped reading")
        elif idle_minutes and now - self._heard_at > 60 * idle_minutes:
            self.end(f"no key was pressed for {idle_minutes} min")

    def _prepare(self, request: Request) -> None:
        store = _store_for(self.who, self._services.folder)
        kept = self._services.lobby.seat_kept_for(self.who.key, empty=True)
        returns = kept and kept[0].table.match.game.about.name == request.game
        self._services.worker.run(
            lambda: request.prepare(store) if request.prepare and not returns else None,
            lambda opening: self._open(request, store, opening),
            self._refuse,
        )

    def _open(self, request: Request, store: Store, opening: Opening | None) -> None:
        if self._over:
            return
        services, channel = self._services, self._channel
        capabilities = capabilities_of(channel.get_terminal_type() or "")
        try:
            look = capabilities.look(channel.get_environment())
        except asyncssh.ProtocolError:  # An environment that is not UTF-8.
            look = capabilities.look({})
        look = look._replace(frame_seconds=FRAME_SECONDS)
        arcade = Arcade(store, services.worker, look, services.events.time, remote=True)
        arcade.starter.save_seconds = SAVE_SECONDS
        arcade.load_settings(request.display)
        client = LobbyClient(arcade, services.lobby, self.who.key, store.name)
        self._person = client.me
        self._console = console = ChannelConsole(
            capabilities, services.events, channel, self._socket
        )
        console.resize(*channel.get_terminal_size()[:2])
        budget = CpuBudget(CORE_SHARE)
        console.loop = MainLoop(
            arcade,
            console,
            services.events,
            partial(self._closed, arcade),
            services.scheduler,
            budget,
        )
        self._socket.on_drain = console.loop.catch_up
        log("arrived", f"{self.who}: {channel.get_command() or 'launcher'}")
        console.write(capabilities.enter.encode())
        if opening:
            console.loop.run(lambda: opening(arcade))
        else:
            console.loop.run(client.open_launcher)
        console.receive(self._typed_ahead)

    def _closed(self, arcade: Arcade, bug: Exception | None) -> None:
        console, person = self._console, self._person
        assert console and person
        self._console = self._person = None
        self._services.lobby.people.remove(person)
        if bug:
            self._reason = "sorry, a bug ended your game"
            log("error", f"{self.who}: {_describe(bug)}")
        log("left", f"{self.who}: {self._reason or 'quit'}")

        def part() -> None:
            for problem in arcade.notices.problems:
                log("error", f"{self.who}: {problem}")
            lines = [f"tilegames: {self._reason}"] if self._reason else []
            lines.append(arcade.notices.farewell())
            console.write(console.capabilities.leave.encode())
            self._say_goodbye("".join(f"{printable(line)}\n" for line in lines), _BUG if bug else 0)

        def wait_for_answers(_: object) -> None:
            """Once ssh has gone, a terminal's late answer would be typed into the shell."""
            self._services.events.call_later(_ANSWER_SECONDS * bool(console.flow.unanswered), part)

        # The worker works in order, so by then the game has been saved.
        self._services.worker.run(lambda: None, wait_for_answers, wait_for_answers)

    def _refuse(self, error: Exception) -> None:
        is_bug = not isinstance(error, InputError)
        log("refused", f"{self.who}: {_describe(error) if is_bug else error}")
        cause = "sorry, a bug kept that game from starting" if is_bug else printable(str(error))
        self._say_goodbye(f"tilegames: {cause}\n", _BUG if is_bug else _REFUSED)

    def _say_goodbye(self, text: str, status: int) -> None:
        has_pty = self._channel.get_terminal_type() is not None
        data = to_ascii(text.replace("\n", "\r\n") if has_pty else text).encode()
        with suppress(OSError):
            (self._channel.write_stderr if status and not has_pty else self._channel.write)(data)
            self._channel.exit(status)
        self._release()

    def _release(self) -> None:
        self._services.sessions.pop(self._socket, None)
        self._socket.opened = self._services.events.time()


def _store_for(who: Identity, folder: Path) -> Store:
    if not who.key:
        return Store(Home(folder), None, list, f"guest-{os.urandom(8).hex()}", f"~{who.name}")
    own = Home(folder / "players" / who.key)
    return Store(Home(folder), own, catalog.abouts_in_play, who.key, who.name)


def _describe(bug: Exception) -> str:
    place = traceback.extract_tb(bug.__traceback__)[-1:]
    return f"{bug!r}" + "".join(f" at {frame.filename}:{frame.lineno}" for frame in place)
