"""Who may connect and play, and how many."""

import base64
import hashlib
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tilegames.engine.errors import InputError
from tilegames.engine.files import RECORD_LIMIT
from tilegames.server.config import SPARE_CONNECTIONS, Config
from tilegames.server.log import log
from tilegames.server.members import Members
from tilegames.server.metering import MeteredSocket
from tilegames.server.watched import WatchedFile
from tilegames.storage.worker import IoWorker


def fingerprint(public_key: bytes) -> str:
    """As `ssh-keygen -l` shows it."""
    return "SHA256:" + base64.b64encode(hashlib.sha256(public_key).digest()).decode().rstrip("=")


class Identity(NamedTuple):
    public_key: bytes
    """Whose ownership was proved. A guest has none."""
    name: str
    address: str

    @property
    def key(self) -> str:
        """What a player's data is stored under."""
        return hashlib.sha256(self.public_key).hexdigest()[:32] if self.public_key else ""

    def __str__(self) -> str:
        proof = f"key {fingerprint(self.public_key)}" if self.public_key else "guest"
        return f"{self.name.removeprefix('~')!r} ({proof}) from {self.address}"


class Admission:
    def __init__(self, config: Config, worker: IoWorker) -> None:
        self.sockets: dict[object, MeteredSocket] = {}
        """By asyncssh connection."""
        self.members: Members | None = None
        """None admits everyone."""
        self._most, self._most_per_address = config.max_players, config.max_per_address
        self._path = path = config.authorized_keys
        self._file = WatchedFile(path, RECORD_LIMIT, worker, self._read_members) if path else None

    def refresh(self, then: Callable[[], object] | None = None) -> None:
        """Take up any change to the members."""
        if self._file:
            self._file.refresh(then)
        elif then:
            then()

    def accepts_key(self, public_key: bytes, address: str) -> bool:
        return self.members is None or self.members.admit(public_key, address, time.time())

    def accepts_socket(self, socket: MeteredSocket) -> bool:
        """Some spare connections get as far as being told why they are refused."""
        from_there = sum(other.address == socket.address for other in self.sockets.values())
        too_many = len(self.sockets) >= self._most + SPARE_CONNECTIONS
        if too_many or from_there >= self._most_per_address + SPARE_CONNECTIONS // 5:
            log("refused", f"{socket.address}: too many connections")
            return False
        self.sockets[socket.ssh] = socket
        return True

    def check_room(self, taken: Sequence[str], address: str, overloaded: bool) -> None:
        """`taken` has each player's address. Raises `InputError` if there is no room."""
        if len(taken) >= self._most or overloaded:
            raise InputError("the arcade is full; try again later")
        if taken.count(address) >= self._most_per_address:
            raise InputError("too many players from your address; try again later")

    def _read_members(self, text: str) -> None:
        members, is_first = Members(text, time.time()), self.members is None
        if is_first and not members.has_keys:
            raise InputError(
                f"cannot use {self._path} as authorized keys: it needs one public key a line"
            )
        self.members = members
        if not is_first:
            log("members", f"{self._path} was read again")
        for fault in members.faults:
            log("error", f"{self._path}: {fault}")
