"""Who may connect and play, and how many."""

import base64
import hashlib
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tilegames.club.club import Club
from tilegames.engine.errors import InputError
from tilegames.engine.files import RECORD_LIMIT
from tilegames.server.config import SPARE_CONNECTIONS, Config
from tilegames.server.log import log
from tilegames.server.members import Members
from tilegames.server.transport import MeteredSocket
from tilegames.server.watched import WatchedFile
from tilegames.storage.worker import IoWorker


def fingerprint(public_key: bytes) -> str:
    """A key's fingerprint, as `ssh-keygen -l` shows it."""
    return "SHA256:" + base64.b64encode(hashlib.sha256(public_key).digest()).decode().rstrip("=")


def digest(public_key: bytes) -> str:
    """The ID under which an SSH key's data is stored, or "" for a guest."""
    return hashlib.sha256(public_key).hexdigest()[:32] if public_key else ""


class Identity(NamedTuple):
    """Who is at the other end of a connection."""

    public_key: bytes
    """The key that the client has proved it owns. A guest has none."""
    name: str
    address: str
    key: str = ""
    """The digest that the member's data is stored under. It is set when the player is admitted."""

    def __str__(self) -> str:
        proof = f"key {fingerprint(self.public_key)}" if self.public_key else "guest"
        return f"{self.name.removeprefix('~')!r} ({proof}) from {self.address}"


class Admission:
    """Applies the members' file and the limits on players and connections."""

    def __init__(self, config: Config, worker: IoWorker, club: Club) -> None:
        self._club = club
        self.sockets: dict[object, MeteredSocket] = {}
        """Every open socket, by its asyncssh connection."""
        self.members: Members | None = None
        """The SSH keys that may log in, or None to admit everyone."""
        self._most, self._most_per_address = config.max_players, config.max_per_address
        self._path = path = config.authorized_keys
        self._file = WatchedFile(path, RECORD_LIMIT, worker, self._read_members) if path else None

    def refresh(self, then: Callable[[], object] | None = None) -> None:
        """Read the members' file again, and then call `then`."""
        if self._file:
            self._file.refresh(then)
        elif then:
            then()

    def accepts_key(self, public_key: bytes, address: str) -> bool:
        return self.members is None or self.members.admit(public_key, address, time.time())

    def waives_touch(self, public_key: bytes, address: str) -> bool:
        """Whether a hardware key may sign without being touched."""
        line = self.members and self.members.line_for(public_key, address, time.time())
        return bool(line and not line.needs_touch)

    def accepts_socket(self, socket: MeteredSocket) -> bool:
        """Whether to accept a connection.

        A few over the limit are accepted, to say the server is full.
        """
        from_there = sum(other.address == socket.address for other in self.sockets.values())
        too_many = len(self.sockets) >= self._most + SPARE_CONNECTIONS
        if too_many or from_there >= self._most_per_address + SPARE_CONNECTIONS // 5:
            log("refused", f"{socket.address}: too many connections")
            return False
        self.sockets[socket.ssh] = socket
        return True

    def check_room(self, taken: Sequence[str], address: str, overloaded: bool) -> None:
        """Raise `InputError` if there is no room. `taken` holds each present player's address."""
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
        listed = [(digest(key), fingerprint(key), text) for key, text in members.comments.items()]
        self._club.run(lambda: self._club.file.note_listed(listed))
        if not is_first:
            log("members", f"{self._path} was read again")
        for fault in members.faults:
            log("error", f"{self._path}: {fault}")
