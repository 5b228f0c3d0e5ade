"""The two places where asyncssh is changed from outside. pyproject.toml bounds its version."""

from typing import Any

import asyncssh
from asyncssh.constants import MSG_IGNORE

from tilegames.engine.text import printable


def accept_any_name() -> None:
    """asyncssh hangs up on a name that SASLprep dislikes, but here a name is only a label."""
    vars(asyncssh.connection)["saslprep"] = printable


def drop_padding_packets(connection: asyncssh.connection.SSHConnection) -> None:
    """asyncssh sends an empty packet before each real one, which doubles the cost of a frame.

    It guards CBC ciphers against a known attack, and this server offers none of them.
    """
    send = connection.send_packet

    def send_unless_padding(kind: int, *parts: bytes, **settings: Any) -> None:
        if kind != MSG_IGNORE:
            send(kind, *parts, **settings)

    vars(connection)["send_packet"] = send_unless_padding
