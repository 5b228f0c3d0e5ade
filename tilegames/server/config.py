"""The server's options and fixed limits."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from tilegames.screens.arcade import Opening
from tilegames.storage.store import Store

LOGIN_SECONDS = 60
"""The time limit for logging in. It is enough to confirm a host key and type a passphrase."""
SPARE_CONNECTIONS = 50
"""Connections allowed beyond `max_players`, for those who are logging in or being refused."""
INPUT_BYTES_PER_SECOND = 12_000
"""The limit on one client's input rate. It is twice what a moving mouse sends."""
INPUT_BURST_BYTES = 32_000
OUTPUT_PAUSE_BYTES = 16_000
"""While more than this many bytes wait to be sent to a player, their frames are dropped."""
OUTPUT_LIMIT_BYTES = 2_000_000
STALL_SECONDS = 60
MOTD_BYTES = 1 << 20
CORE_SHARE = 0.1
"""The share of the processor that one player may use."""
LARGEST_SCREEN = (200, 60)
FRAME_SECONDS = 0.1
"""The time between animation frames. It is longer than in local play, to save the server's CPU."""
SAVE_SECONDS = 20
"""How often a one-player game is saved in case of a crash. Disconnecting saves it at once."""


class Request(NamedTuple):
    """What a remote command asks for."""

    game: str | None
    display: dict[str, Any]
    prepare: Callable[[Store], Opening] | None
    """Deals the game, or is None for the launcher. It may be slow, and may raise `InputError`."""


class Config(NamedTuple):
    """The options of `tilegames serve`."""

    host: str
    port: int
    authorized_keys: Path | None
    motd: Path | None
    max_players: int
    max_per_address: int
    idle_minutes: int
    interpret: Callable[[str], Request]
    """Parses a remote command. It raises `InputError` to refuse, or `Finished` to give text."""
