"""One SSH session, from its request to its goodbye."""

from __future__ import annotations

import traceback
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import asyncssh

from tilegames.engine.errors import Finished, InputError
from tilegames.engine.text import printable
from tilegames.screens.arcade import Arcade, Opening
from tilegames.server.channel import ChannelConsole
from tilegames.server.config import (
    CORE_SHARE,
    FRAME_SECONDS,
    OUTPUT_PAUSE_BYTES,
    SAVE_SECONDS,
    STALL_SECONDS,
    Request,
)
from tilegames.server.lobby import open_launcher
from tilegames.server.log import log
from tilegames.server.visitor import Visitor
from tilegames.server.wire import Wire
from tilegames.storage.store import Store
from tilegames.terminal.capabilities import capabilities_of
from tilegames.terminal.pens import to_ascii
from tilegames.ui.loop import MainLoop
from tilegames.ui.timing import CpuBudget

if TYPE_CHECKING:
    from tilegames.server.listener import Listener

_REFUSED, _BUG = 2, 70
_ANSWER_SECONDS = 0.5


class Identity(NamedTuple):
    key: str
    """A digest of the proved public key, or nothing for a guest."""
    name: str
    address: str

    def __str__(self) -> str:
        proof = f"key {self.key[:12]}" if self.key else "guest"
        return f"{self.name!r} ({proof}) from {self.address}"


class Visit(asyncssh.SSHServerSession[bytes]):
    def __init__(self, listener: Listener, wire: Wire, who: Identity) -> None:
        self.who = who
        self._listener = listener
        self._wire = wire
        self._console: ChannelConsole | None = None
        self._visitor: Visitor | None = None
        self._typed_ahead = b""
        self._heard_at = self._flowed_at = listener.events.time()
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
        try:
            self._listener.admit(self._wire, self)
            request = self._listener.config.interpret(self._channel.get_command() or "")
            if self._channel.get_terminal_type() in (None, "dumb"):
                raise InputError("this needs a terminal that can move its cursor; try: ssh -t")
        except Finished as finished:
            self._say_goodbye(str(finished), 0)
        except Exception as error:
            self._refuse(error)
        else:
            self._prepare(request)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._heard_at = self._listener.events.time()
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
        self._listener.release(self._wire)

    # The listener calls these.

    def end(self, reason: str) -> None:
        """Save and close, though the player did not ask to."""
        if self._console and self._visitor:
            self._reason = reason
            self._visitor.cut_off = True
            self._console.loop.close()

    def check(self, now: float, idle_minutes: int) -> None:
        if not (self._console and self._console.backed_up):
            self._flowed_at = now
        if now - self._flowed_at > STALL_SECONDS:
            self.end("the terminal stopped reading")
        elif idle_minutes and now - self._heard_at > 60 * idle_minutes:
            self.end(f"no key was pressed for {idle_minutes} min")

    def _prepare(self, request: Request) -> None:
        store = self._listener.store_for(self.who)
        kept = self._listener.hall.seat_kept_for(self.who.key)
        returns = kept and kept[1] in kept[0].away and kept[0].match.game.about.name == request.game
        self._listener.worker.run(
            lambda: request.prepare(store) if request.prepare and not returns else None,
            lambda opening: self._open(request, store, opening),
            self._refuse,
        )

    def _open(self, request: Request, store: Store, opening: Opening | None) -> None:
        if self._over:
            return
        listener, channel = self._listener, self._channel
        capabilities = capabilities_of(channel.get_terminal_type() or "")
        try:
            look = capabilities.look(channel.get_environment())
        except asyncssh.ProtocolError:  # An environment that is not UTF-8.
            look = capabilities.look({})
        look = look._replace(frame_seconds=FRAME_SECONDS)
        arcade = Arcade(store, listener.worker, look, listener.events.time, remote=True)
        arcade.save_seconds = SAVE_SECONDS
        arcade.load_settings(request.display)
        self._visitor = visitor = Visitor(self.who.key, store.name, arcade)
        self._console = console = ChannelConsole(capabilities, listener.events, channel, self._wire)
        console.resize(*channel.get_terminal_size()[:2])
        budget = CpuBudget(CORE_SHARE)
        console.loop = MainLoop(
            arcade, console, listener.events, self._closed, listener.scheduler, budget
        )
        self._wire.on_drain = console.loop.catch_up
        listener.hall.arrive(visitor)
        log("arrived", f"{self.who}: {channel.get_command() or 'launcher'}")
        console.write(capabilities.enter.encode())
        if opening:
            console.loop.run(lambda: opening(arcade))
        else:
            console.loop.run(lambda: open_launcher(listener.hall, visitor))
        console.receive(self._typed_ahead)

    def _closed(self, bug: Exception | None) -> None:
        console, visitor = self._console, self._visitor
        assert console and visitor
        self._console = self._visitor = None
        self._listener.hall.depart(visitor)
        arcade = visitor.arcade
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
            self._listener.events.call_later(_ANSWER_SECONDS * bool(console.flow.unanswered), part)

        # The worker works in order, so by then the game has been saved.
        self._listener.worker.run(lambda: None, wait_for_answers, wait_for_answers)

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
        self._listener.release(self._wire)


def _describe(bug: Exception) -> str:
    place = traceback.extract_tb(bug.__traceback__)[-1:]
    return f"{bug!r}" + "".join(f" at {frame.filename}:{frame.lineno}" for frame in place)
