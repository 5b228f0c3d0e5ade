"""One SSH session, from its request to its goodbye."""

import math
import random
from contextlib import suppress
from functools import partial

import asyncssh

from tilegames.engine.errors import Finished, InputError
from tilegames.engine.text import printable
from tilegames.screens.arcade import Arcade, Opening
from tilegames.screens.lobby.client import LobbyClient
from tilegames.server.admission import Identity, digest, fingerprint
from tilegames.server.config import (
    CORE_SHARE,
    FRAME_SECONDS,
    OUTPUT_PAUSE_BYTES,
    SAVE_SECONDS,
    STALL_SECONDS,
)
from tilegames.server.log import describe, log, log_error
from tilegames.server.services import Services
from tilegames.server.transport import ChannelConsole, MeteredSocket
from tilegames.session.notices import Notices
from tilegames.terminal.capabilities import capabilities_of
from tilegames.terminal.glyphs import to_ascii
from tilegames.ui.loop import MainLoop
from tilegames.ui.palette import ACCENT
from tilegames.ui.timing import CpuBudget

_REFUSED, _BUG = 2, 70
_ANSWER_SECONDS = _RETRY_SECONDS = 0.5
_WRITING_SECONDS = 2.0
"""How long to wait for the save to be written, so that the goodbye message can report it."""

Sessions = dict[MeteredSocket, "SshSession"]


MINUTE = 60


class IdleWatch:
    """Warns a player who has pressed no key for a while, and says when to disconnect them."""

    def __init__(self, minutes: int, notices: Notices) -> None:
        self._minutes, self._notices = minutes, notices
        self._active_at = -math.inf
        self._warning = ""

    def check(self, now: float, active_at: float) -> str:
        """Show or clear the idle warning. Return the reason to disconnect the player, or ""."""
        self._active_at = max(self._active_at, active_at)
        limit = MINUTE * self._minutes or math.inf
        left = self._active_at + limit - now
        if left <= 0:
            return f"no key was pressed for {self._minutes} min"
        if left <= min(MINUTE, limit / 3):
            self._warning = (
                f"Still there? Press a key, or be disconnected as idle in {math.ceil(left)} s."
            )
            self._notices.say(self._warning, ACCENT)
        elif self._notices.shown and self._notices.shown.text == self._warning:
            self._notices.say("")
        return ""


class SshSession(asyncssh.SSHServerSession[bytes]):
    """Admits one player, runs their screens on an SSH channel, and says goodbye."""

    def __init__(
        self, services: Services, sessions: Sessions, socket: MeteredSocket, who: Identity
    ) -> None:
        self.who, self._login_name = who, who.name
        self.client: LobbyClient | None = None
        """None before the screens have opened, and after they have closed."""
        self._services, self._sessions, self._socket = services, sessions, socket
        self._console: ChannelConsole | None = None
        self._typed_ahead = b""
        self._flowed_at = services.events.time()
        self._reason = ""
        self._over = False

    # asyncssh calls the methods below.

    def connection_made(self, channel: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = channel
        channel.set_write_buffer_limits(OUTPUT_PAUSE_BYTES)

    def shell_requested(self) -> bool:
        return True  # The client gets the launcher, never a real shell.

    def exec_requested(self, command: str) -> bool:
        return True

    def subsystem_requested(self, subsystem: str) -> bool:
        log("refused", f"{self.who}: the subsystem {subsystem[:20]!r}")
        return False

    def session_started(self) -> None:
        services, governor = self._services, self._services.governor
        if self._over:
            return
        if governor.is_swamped and not governor.is_full:
            services.events.call_later(_RETRY_SECONDS, self.session_started)
            return
        try:
            self._admit()
        except InputError as error:
            self._refuse(error)
        else:
            services.lobby.reopen(self.who.key, self._prepare)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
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
        if self._console:
            self.end("the input ended")
        return True

    def connection_lost(self, error: Exception | None) -> None:
        self._over = True
        self.end("the connection was lost")
        self._release()

    # `Listener` calls the methods below.

    def end(self, reason: str) -> None:
        """Save the player's game and disconnect them, giving a reason."""
        if self._console:
            self._reason = reason
            self._console.loop.close()
        elif not self._over:
            self._refuse(InputError(reason))

    def check(self, now: float) -> None:
        """Disconnect the player if their terminal has stalled or they are idle."""
        if not (self._console and self._console.backed_up):
            self._flowed_at = now
        if now - self._flowed_at > STALL_SECONDS:
            self.end("the terminal stopped reading")
        elif self._console and self.client:
            active_at = now if self.client.is_watching else self._console.loop.pressed_at
            if reason := self._idle.check(now, active_at):
                self.end(reason)

    def rename(self, name: str) -> None:
        if self.client and name != self.who.name:
            self.who, self._store.name = self.who._replace(name=name), name
            self._services.lobby.rename(self.client.me, name)

    def _admit(self) -> None:
        services, key = self._services, digest(self.who.public_key)
        self.who = who = self.who._replace(key=services.club.snapshot.member_of(key))
        if services.club.is_banned(who.key):
            raise InputError("the host has banned you from this arcade")
        if not services.admission.accepts_key(who.public_key, who.address):
            raise InputError("you are no longer a member")
        # A player who is returning to a competition gets in even when the server is full.
        if not services.lobby.place_of(who.key, vacant=True):
            taken = [each.address for each in self._sessions]
            services.admission.check_room(taken, who.address, services.governor.is_full)
        self._sessions[self._socket] = self
        self._note_seen()

    def _note_seen(self) -> None:
        club, key = self._services.club, self.who.public_key
        if key:
            club.run(partial(club.file.note_seen, digest(key), fingerprint(key), club.now()))

    def _prepare(self) -> None:
        if self._over:
            return
        services, key, club = self._services, self.who.key, self._services.club
        if key:
            name = club.name_for(key, self.who.name)
        else:
            taken = {each.who.name for each in self._sessions.values()}
            name = club.guest_name(self.who.name, taken)
        self.who = self.who._replace(name=name)
        self._store = store = services.store(key, name)
        self._worker = services.worker(store.player)
        kept = services.lobby.place_of(key, vacant=True)
        command, term = self._channel.get_command() or "", self._channel.get_terminal_type()
        arcade = self._new_arcade()

        def read() -> Opening | None:
            request = services.config.interpret(command)
            if term in (None, "dumb"):
                raise InputError("this needs a terminal that can move its cursor; try: ssh -t")
            returns = kept and kept[1].match.game.about.name == request.game
            services.folder.note_visit(key)
            arcade.load_settings(request.display)
            return request.prepare(store) if request.prepare and not returns else None

        self._worker.run(read, partial(self._open, arcade), self._refuse)

    def _new_arcade(self) -> Arcade:
        self._capabilities = capabilities_of(self._channel.get_terminal_type() or "")
        try:
            look = self._capabilities.look(self._channel.get_environment())
        except asyncssh.ProtocolError:  # The client sent environment variables that are not UTF-8.
            look = self._capabilities.look({})
        look = look._replace(frame_seconds=FRAME_SECONDS)
        arcade = Arcade(self._store, self._worker, look, self._services.events.time, remote=True)
        # Vary the interval, so that players' games are not all saved at once.
        arcade.starter.save_seconds = random.uniform(0.75, 1) * SAVE_SECONDS
        arcade.prefs.pace = self._services.governor.pace
        return arcade

    def _open(self, arcade: Arcade, opening: Opening | None) -> None:
        if self._over:
            return
        services, channel, events = self._services, self._channel, self._services.events
        self.client = client = LobbyClient(
            arcade, services.lobby, services.broadcasts, self.who.key, self.who.name
        )
        self._idle = IdleWatch(services.config.idle_minutes, arcade.notices)
        self._console = console = ChannelConsole(self._capabilities, events, channel, self._socket)
        console.resize(*channel.get_terminal_size()[:2])
        shares = (services.scheduler, CpuBudget(CORE_SHARE), services.governor.pace)
        console.loop = MainLoop(arcade, console, events, partial(self._closed, arcade), *shares)
        self._socket.on_drain = console.loop.catch_up
        services.governor.note_arrival()
        log("arrived", f"{self.who}: {channel.get_command() or 'launcher'}")
        console.write(self._capabilities.enter.encode())
        motd = services.motd.text if services.motd else ""
        console.loop.run(partial(client.arrive, opening, motd, self._login_name))
        console.receive(self._typed_ahead)

    def _closed(self, arcade: Arcade, bug: Exception | None) -> None:
        console, client, events = self._console, self.client, self._services.events
        assert console and client
        self._console, self.client, self._over = None, None, True
        self._services.lobby.depart(client.me)
        self._note_seen()
        if isinstance(bug, InputError):
            self._reason = str(bug)
        elif bug:
            self._reason = "sorry, a bug ended your game"
            log_error(bug, self.who)
        log("left", f"{self.who}: {self._reason or 'quit'}")

        def part() -> None:
            for problem in arcade.notices.problems:
                log("error", f"{self.who}: {problem}")
            lines = [f"tilegames: {self._reason}"] if self._reason else []
            lines += [] if isinstance(bug, InputError) else arcade.notices.parting()
            console.write(console.capabilities.leave.encode())
            status = 0 if not bug else _REFUSED if isinstance(bug, InputError) else _BUG
            self._say_goodbye("".join(f"{printable(line)}\n" for line in lines), status)

        def written() -> None:
            """Wait for replies to our terminal queries, which would otherwise reach the shell."""
            if not patience.cancelled():
                patience.cancel()
                events.call_later(_ANSWER_SECONDS * bool(console.unanswered), part)

        patience = events.call_later(_WRITING_SECONDS, written)
        self._worker.when_written(written)

    def _refuse(self, error: Exception) -> None:
        if self._over:
            return
        if isinstance(error, Finished):
            self._say_goodbye(str(error), 0)
            return
        is_bug = not isinstance(error, InputError)
        log("refused", f"{self.who}: {describe(error)}")
        cause = "sorry, a bug kept that game from starting" if is_bug else printable(str(error))
        self._say_goodbye(f"tilegames: {cause}\n", _BUG if is_bug else _REFUSED)

    def _say_goodbye(self, text: str, status: int) -> None:
        self._over = True
        has_pty = self._channel.get_terminal_type() is not None
        data = to_ascii(text.replace("\n", "\r\n") if has_pty else text).encode()
        with suppress(OSError):
            (self._channel.write_stderr if status and not has_pty else self._channel.write)(data)
            self._channel.exit(status)
        self._release()

    def _release(self) -> None:
        self._sessions.pop(self._socket, None)
        self._socket.opened = self._services.events.time()
