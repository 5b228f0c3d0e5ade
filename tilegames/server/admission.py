"""Who may connect and play, and how many."""

import time
from typing import NamedTuple

from tilegames.engine.errors import InputError
from tilegames.server import keys
from tilegames.server.config import SPARE_CONNECTIONS, Config
from tilegames.server.log import log
from tilegames.server.metering import MeteredSocket


class Identity(NamedTuple):
    key: str
    """A digest of the proved public key, or nothing for a guest."""
    name: str
    address: str

    def __str__(self) -> str:
        proof = f"key {self.key[:12]}" if self.key else "guest"
        return f"{self.name!r} ({proof}) from {self.address}"


class Admission:
    def __init__(self, config: Config) -> None:
        self.sockets: dict[object, MeteredSocket] = {}
        """By asyncssh connection."""
        path = config.authorized_keys
        self.members = keys.authorized_keys(path) if path else None
        self._most, self._most_per_address = config.max_players, config.max_per_address

    def accepts_key(self, key: bytes, address: str) -> bool:
        return self.members is None or self.members.admit(key, address, time.time())

    def accepts_socket(self, socket: MeteredSocket) -> bool:
        """Some spare connections get as far as being told why they are refused."""
        from_there = sum(other.address == socket.address for other in self.sockets.values())
        too_many = len(self.sockets) >= self._most + SPARE_CONNECTIONS
        if too_many or from_there >= self._most_per_address + SPARE_CONNECTIONS // 5:
            log("refused", f"{socket.address}: too many connections")
            return False
        self.sockets[socket.ssh] = socket
        return True

    def check_room(self, taken: list[str], address: str) -> None:
        """`taken` has each player's address. Raises `InputError` if there is no room."""
        if len(taken) >= self._most:
            raise InputError("the arcade is full; try again later")
        if taken.count(address) >= self._most_per_address:
            raise InputError("too many players from your address; try again later")
