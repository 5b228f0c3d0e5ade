"""Stands between a socket and asyncssh, to meter what comes in and see what backs up."""

import asyncio
from collections.abc import Callable
from typing import cast

from tilegames.server.config import INPUT_BURST_BYTES, INPUT_BYTES_PER_SECOND, OUTPUT_PAUSE_BYTES

_BUFFER = bytearray(1024)
"""Small reads keep each turn of the loop short. All sockets can share it, being on one thread."""


class MeteredSocket(asyncio.BufferedProtocol):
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
        self.opened = self._paid_until = self._events.time()
        self._paid_until -= INPUT_BURST_BYTES / INPUT_BYTES_PER_SECOND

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
        self._paid_until = max(self._paid_until, earliest) + size / INPUT_BYTES_PER_SECOND
        if self._paid_until > now:
            self._transport.pause_reading()
            self._events.call_at(self._paid_until, self._transport.resume_reading)
        self.ssh.data_received(bytes(_BUFFER[:size]))

    def pause_writing(self) -> None:
        self.backed_up = True

    def resume_writing(self) -> None:
        self.backed_up = False
        self.on_drain()
