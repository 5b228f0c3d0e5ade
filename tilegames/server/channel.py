"""The SSH adapter: a console whose bytes go down a channel."""

from contextlib import suppress

import asyncssh

from tilegames.server.config import LARGEST_SCREEN
from tilegames.server.metering import MeteredSocket
from tilegames.terminal.capabilities import Capabilities
from tilegames.terminal.console import Console
from tilegames.terminal.display import SharedDisplay
from tilegames.ui.timing import Timers


class ChannelConsole(Console):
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
        """A client with a huge window never fills the channel, so the socket is watched too."""
        return self.channel_is_full or self._socket.backed_up

    def write(self, data: bytes) -> None:
        with suppress(BrokenPipeError):
            self._channel.write(data)
