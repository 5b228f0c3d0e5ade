"""What the server is told by its command line, and the limits that it keeps besides."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from tilegames.screens.arcade import Opening
from tilegames.storage.store import Store

LOGIN_SECONDS = 60
"""Long enough to confirm a host key and type a passphrase."""
SPARE_CONNECTIONS = 50
"""Beyond the players, for those who are logging in or being told why they cannot."""
INPUT_BYTES_PER_SECOND = 12_000
"""Twice what a moving mouse sends."""
INPUT_BURST_BYTES = 32_000
OUTPUT_PAUSE_BYTES = 16_000
"""With more than this unsent, frames are dropped."""
OUTPUT_LIMIT_BYTES = 2_000_000
STALL_SECONDS = 60
MOTD_BYTES = 1 << 20
CORE_SHARE = 0.1
LARGEST_SCREEN = (200, 60)
FRAME_SECONDS = 0.1
"""Animation is the bulk of a server's work, so it runs at fewer frames than it does locally."""
SAVE_SECONDS = 20
"""Any parting saves at once, so this is only what a crash would cost a game played alone."""


class Request(NamedTuple):
    """What a remote command asks for."""

    game: str | None
    display: dict[str, Any]
    prepare: Callable[[Store], Opening] | None
    """None asks for the launcher. It may be slow, and may raise `InputError`."""


class Config(NamedTuple):
    host: str
    port: int
    authorized_keys: Path | None
    motd: Path | None
    max_players: int
    max_per_address: int
    idle_minutes: int
    interpret: Callable[[str], Request]
    """Raises `InputError` to refuse a command, or `Finished` to answer it with text."""
