"""Moves one player's bytes: limits the rate of input, and notices when output backs up."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import cast

import asyncssh

from tilegames.server.config import (
    INPUT_BURST_BYTES,
    INPUT_BYTES_PER_SECOND,
    LARGEST_SCREEN,
    OUTPUT_PAUSE_BYTES,
)
from tilegames.terminal.capabilities import Capabilities
from tilegames.terminal.console import Console
from tilegames.terminal.display import SharedDisplay
from tilegames.ui.timing import Timers

_BUFFER = bytearray(1024)
"""The read buffer, shared by all sockets. It is small, to keep each turn of the loop short."""


class MeteredSocket(asyncio.BufferedProtocol):
    """Sits between a socket and asyncssh, and stops reading from a client that sends too fast."""

    def __init__(
        self,
        ssh: asyncio.Protocol,
        admit: Callable[["MeteredSocket"], bool],
        on_close: Callable[["MeteredSocket"], None],
    ) -> None:
        self.ssh = ssh
        self.address = ""
        self.backed_up = False
        self.on_drain: Callable[[], None] = lambda: None
        self._admit = admit
        self._on_close = on_close
        self._admitted = False
        self._events = asyncio.get_running_loop()
        self.opened = self._may_read_at = self._events.time()
        self._may_read_at -= INPUT_BURST_BYTES / INPUT_BYTES_PER_SECOND

    @property
    def unsent(self) -> int:
        return self._transport.get_write_buffer_size()

    def abort(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(OUTPUT_PAUSE_BYTES)
        self.address = (transport.get_extra_info("peername") or ("unknown",))[0]
        self._admitted = self._admit(self)
        if self._admitted:
            self.ssh.connection_made(transport)
        else:
            self._transport.write(b"Too many connections; try again later.\r\n")
            self._transport.close()

    def connection_lost(self, error: Exception | None) -> None:
        self.on_drain = lambda: None
        if self._admitted:
            self.ssh.connection_lost(error)
            self._on_close(self)

    def get_buffer(self, size_hint: int) -> bytearray:
        return _BUFFER

    def buffer_updated(self, size: int) -> None:
        now = self._events.time()
        earliest = now - INPUT_BURST_BYTES / INPUT_BYTES_PER_SECOND
        self._may_read_at = max(self._may_read_at, earliest) + size / INPUT_BYTES_PER_SECOND
        if self._may_read_at > now:
            self._transport.pause_reading()
            self._events.call_at(self._may_read_at, self._transport.resume_reading)
        self.ssh.data_received(bytes(_BUFFER[:size]))

    def pause_writing(self) -> None:
        self.backed_up = True

    def resume_writing(self) -> None:
        self.backed_up = False
        self.on_drain()


class ChannelConsole(Console):
    """A console that writes to an SSH channel."""

    largest = LARGEST_SCREEN

    def __init__(
        self,
        capabilities: Capabilities,
        timers: Timers,
        channel: asyncssh.SSHServerChannel[bytes],
        socket: MeteredSocket,
    ) -> None:
        super().__init__(capabilities, timers, remote=True)
        self.channel_is_full = False
        self._display = SharedDisplay()
        self._channel = channel
        self._socket = socket

    @property
    def backed_up(self) -> bool:
        """Whether output is waiting to be sent, either in the SSH channel or in the socket."""
        return self.channel_is_full or self._socket.backed_up

    def write(self, data: bytes) -> None:
        with suppress(BrokenPipeError):
            self._channel.write(data)
