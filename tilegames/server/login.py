"""Authenticates an SSH connection. This file holds all our changes to asyncssh's behaviour.

Those changes rely on asyncssh's internals, so pyproject.toml bounds its version.
"""

import asyncio
from contextlib import suppress
from typing import Any

import asyncssh
from asyncssh.constants import MSG_IGNORE

from tilegames.club.names import tidy_name
from tilegames.engine.text import printable
from tilegames.server.admission import Identity, fingerprint
from tilegames.server.config import OUTPUT_PAUSE_BYTES
from tilegames.server.log import log
from tilegames.server.services import Services
from tilegames.server.ssh_session import Sessions, SshSession

_READING_SECONDS = 2.0
"""How long a login waits for the members' file, before it uses the copy that was last read."""


class SshLogin(asyncssh.SSHServer):
    """asyncssh's callbacks for one connection. It allows one session, and no forwarding."""

    def __init__(self, services: Services, sessions: Sessions) -> None:
        self._services, self._sessions, self._admission = services, sessions, services.admission
        self._key = b""
        self._name = ""
        self._who: Identity | None = None
        self._has_session = False

    def connection_made(self, connection: asyncssh.SSHServerConnection) -> None:
        self._connection = connection
        self._socket = self._admission.sockets[connection]
        # asyncssh knows a key's options only if it reads the members' file itself.
        vars(connection)["get_key_option"] = self._key_option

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
        """Whether this key may log in. The client has not yet proved that it holds the key."""
        self._key = key.public_data
        return self._admission.accepts_key(key.public_data, self._socket.address)

    def kbdint_auth_supported(self) -> bool:
        return self._admission.members is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Admit a guest without a prompt, and forget any key that was offered but not proved."""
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

    def _key_option(self, option: str, default: object = None) -> object:
        if option == "no-touch-required":
            return self._admission.waives_touch(self._key, self._socket.address)
        return default

    def _log_refusal(self, reason: str) -> bool:
        log("refused", f"{self._name!r} from {self._socket.address}: {reason}")
        return False


def accept_any_name() -> None:
    """Stop asyncssh from refusing names that fail SASLprep. Here a name is only a label."""
    vars(asyncssh.connection)["saslprep"] = printable


def drop_padding_packets(connection: asyncssh.connection.SSHConnection) -> None:
    """Stop asyncssh from sending an empty packet before each real one.

    Those packets double the cost of a frame. They protect only CBC ciphers, which we do not offer.
    """
    send = connection.send_packet

    def send_unless_padding(kind: int, *parts: bytes, **settings: Any) -> None:
        if kind != MSG_IGNORE:
            send(kind, *parts, **settings)

    vars(connection)["send_packet"] = send_unless_padding
