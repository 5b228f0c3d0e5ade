"""One SSH connection: who it is, and the one thing that it may open."""

from __future__ import annotations

import hashlib
import time
from typing import TYPE_CHECKING, Any

import asyncssh

from tilegames.engine.text import one_cell_each, shorten
from tilegames.server.config import OUTPUT_PAUSE_BYTES
from tilegames.server.log import log
from tilegames.server.visit import Identity, Visit

if TYPE_CHECKING:
    from tilegames.server.listener import Listener

_NAME_LENGTH = 16
_MSG_IGNORE = 2


class Gate(asyncssh.SSHServer):
    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._key: asyncssh.SSHKey | None = None
        self._name = ""
        self._who: Identity | None = None
        self._has_session = False

    def connection_made(self, connection: asyncssh.SSHServerConnection) -> None:
        self._connection = connection
        self._wire = self._listener.wires[connection]

    def connection_lost(self, error: Exception | None) -> None:
        if self._name and not self._who:
            self._log_refusal("no accepted key")

    def begin_auth(self, username: str) -> bool:
        self._name = shorten(one_cell_each(username[:100]).strip(), _NAME_LENGTH) or "player"
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """This runs before the client has proved that it holds the key."""
        admitted, address = self._listener.authorized_keys, self._wire.address
        self._key = key
        return admitted is None or admitted.admit(key.public_data, address, time.time())

    def kbdint_auth_supported(self) -> bool:
        return self._listener.authorized_keys is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Admit a guest without a prompt. Whatever key was offered before was never proved."""
        self._key = None
        return self._listener.authorized_keys is None

    def auth_completed(self) -> None:
        key = hashlib.sha256(self._key.public_data).hexdigest()[:32] if self._key else ""
        self._who = Identity(key, self._name, self._wire.address)
        _drop_padding_packets(self._connection)

    def session_requested(self) -> tuple[asyncssh.SSHServerChannel[bytes], Visit] | bool:
        if self._has_session or not self._who:
            self._log_refusal("a second session on one connection")
            raise asyncssh.ChannelOpenError(
                asyncssh.OPEN_ADMINISTRATIVELY_PROHIBITED, "one session for each connection"
            )
        self._has_session = True
        channel = self._connection.create_server_channel(None, window=OUTPUT_PAUSE_BYTES)
        return channel, Visit(self._listener, self._wire, self._who)

    def connection_requested(self, *_: object) -> bool:
        return self._log_refusal("port forwarding")

    def server_requested(self, *_: object) -> bool:
        return self._log_refusal("port forwarding")

    def _log_refusal(self, reason: str) -> bool:
        log("refused", f"{self._name!r} from {self._wire.address}: {reason}")
        return False


def _drop_padding_packets(connection: asyncssh.SSHServerConnection) -> None:
    """asyncssh sends an empty packet before each real one, which doubles the cost of a frame.

    It guards CBC ciphers against a known attack, and this server offers none of them.
    """
    send = connection.send_packet

    def send_unless_padding(kind: int, *parts: bytes, **settings: Any) -> None:
        if kind != _MSG_IGNORE:
            send(kind, *parts, **settings)

    vars(connection)["send_packet"] = send_unless_padding
