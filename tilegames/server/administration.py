"""The running server's side of `tilegames admin`, and of changes to the members' file."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tilegames.club.names import folded
from tilegames.club.people import Announcement
from tilegames.server import control
from tilegames.server.admission import fingerprint
from tilegames.server.log import log
from tilegames.server.services import Services
from tilegames.server.ssh_session import Sessions, SshSession

_GRACE_SECONDS = 1.0
"""The delay before a removed member is disconnected. An editor may empty the file as it saves."""


class Administration:
    """Answers the admin's requests, and applies bans, renames and merges to connected players."""

    def __init__(self, services: Services, sessions: Sessions) -> None:
        self._services, self._sessions = services, sessions
        self._unlisted_since: dict[SshSession, float] = {}
        services.club.watchers.append(self._apply_accounts)

    async def open(self) -> None:
        listener, self._path = control.listen(self._services.folder.path)
        self._server = await asyncio.start_unix_server(self._answer, sock=listener)

    def close(self) -> None:
        self._server.close()
        with suppress(OSError):
            self._path.unlink()

    def check_members(self, now: float) -> None:
        """Disconnect the players whom the members' file no longer admits."""
        admission = self._services.admission
        admission.refresh()
        self._unlisted_since = {
            session: self._unlisted_since.get(session, now)
            for session in self._sessions.values()
            if not admission.accepts_key(session.who.public_key, session.who.address)
        }
        for session, since in self._unlisted_since.items():
            if now - since >= _GRACE_SECONDS:
                session.end("you are no longer a member")

    async def _answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        answer: list[Any] = []
        with suppress(OSError, ValueError):
            match json.loads(await reader.readline()):
                case ["who"]:
                    answer = [_entry(each) for each in self._sessions.values() if each.client]
                case ["kick", str(name)]:
                    answer = self._kick(name)
                case ["say", str(text)]:
                    answer = [self._say(text)]
                case ["reload"]:
                    await self._reload()
            writer.write(f"{json.dumps(answer)}\n".encode())
        writer.close()

    async def _reload(self) -> None:
        """Read the members and the club's file again, and finish the writes that this causes."""
        services = self._services
        await _finished(services.admission.refresh)
        await _finished(services.club.refresh)
        for key in services.club.snapshot.joined:
            if worker := services.workers.get(key):
                await _finished(worker.when_written)

    def _say(self, text: str) -> int:
        """Show a notice to every player, and return how many there are."""
        log("notice", text)
        clients = [each.client for each in self._sessions.values() if each.client]
        for client in clients:
            client.me.tell(Announcement(text))
        return len(clients)

    def _kick(self, name: str) -> list[str]:
        kicked = [each for each in self._sessions.values() if folded(each.who.name) == folded(name)]
        for session in kicked:
            session.end("the host has disconnected you")
        return [session.who.name for session in kicked]

    def _apply_accounts(self) -> None:
        snapshot = self._services.club.snapshot
        for session in list(self._sessions.values()):
            account = snapshot.accounts.get(snapshot.member_of(session.who.key))
            if account and account.banned:
                session.end("the host has banned you from this arcade")
            elif account and session.who.key in snapshot.joined:
                session.end(f"the host has joined your key to {account.name}; connect again")
            elif account and account.renamed:
                session.rename(account.name)


async def _finished(start: Callable[[Callable[[], object]], object]) -> None:
    """Start an operation that takes a callback, and wait until that is called."""
    done = asyncio.Event()
    start(done.set)
    await done.wait()


def _entry(session: SshSession) -> dict[str, str | None]:
    who, playing = session.who, session.client and session.client.me.playing
    return {
        "name": who.name,
        "key": fingerprint(who.public_key) if who.public_key else None,
        "playing": playing.table.match.game.about.name if playing else None,
        "address": who.address,
    }
