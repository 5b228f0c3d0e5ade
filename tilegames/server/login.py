"""One SSH connection: who it is, and the one thing that it may open."""

import asyncio
from contextlib import suppress

import asyncssh

from tilegames.server.admission import Identity, fingerprint
from tilegames.server.config import OUTPUT_PAUSE_BYTES
from tilegames.server.log import log
from tilegames.server.patches import drop_padding_packets
from tilegames.server.services import Services
from tilegames.server.session import Sessions, SshSession
from tilegames.storage.club import tidy_name

_READING_SECONDS = 2.0
"""How long a login waits for the members' file, before going by its last reading."""


class SshLogin(asyncssh.SSHServer):
    def __init__(self, services: Services, sessions: Sessions) -> None:
        self._services, self._sessions, self._admission = services, sessions, services.admission
        self._key = b""
        self._name = ""
        self._who: Identity | None = None
        self._has_session = False

    def connection_made(self, connection: asyncssh.SSHServerConnection) -> None:
        self._connection = connection
        self._socket = self._admission.sockets[connection]

    def connection_lost(self, error: Exception | None) -> None:
        if self._name and not self._who:
            offered = f"; the last was {fingerprint(self._key)}" if self._key else ""
            self._log_refusal(f"no accepted key{offered}")

    async def begin_auth(self, username: str) -> bool:
        self._name = tidy_name(username)
        if self._services.motd:
            self._services.motd.refresh()
        read = asyncio.Event()
        self._admission.refresh(read.set)
        with suppress(TimeoutError):
            async with asyncio.timeout(_READING_SECONDS):
                await read.wait()
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """This runs before the client has proved that it holds the key."""
        self._key = key.public_data
        return self._admission.accepts_key(key.public_data, self._socket.address)

    def kbdint_auth_supported(self) -> bool:
        return self._admission.members is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Admit a guest without a prompt. Whatever key was offered before was never proved."""
        self._key = b""
        return self._admission.members is None

    def auth_completed(self) -> None:
        self._who = Identity(self._key, self._name, self._socket.address)
        drop_padding_packets(self._connection)

    def session_requested(self) -> tuple[asyncssh.SSHServerChannel[bytes], SshSession] | bool:
        if self._has_session or not self._who:
            self._log_refusal("a second session on one connection")
            raise asyncssh.ChannelOpenError(
                asyncssh.OPEN_ADMINISTRATIVELY_PROHIBITED, "one session for each connection"
            )
        self._has_session = True
        channel = self._connection.create_server_channel(None, window=OUTPUT_PAUSE_BYTES)
        return channel, SshSession(self._services, self._sessions, self._socket, self._who)

    def connection_requested(self, *_: object) -> bool:
        return self._log_refusal("port forwarding")

    def server_requested(self, *_: object) -> bool:
        return self._log_refusal("port forwarding")

    def _log_refusal(self, reason: str) -> bool:
        log("refused", f"{self._name!r} from {self._socket.address}: {reason}")
        return False
