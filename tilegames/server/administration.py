"""Carries out what the host has decided: by `tilegames admin`, or by changing the members."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from tilegames.server import control
from tilegames.server.admission import fingerprint
from tilegames.server.services import Services
from tilegames.server.session import Sessions, SshSession
from tilegames.storage.club import folded

_GRACE_SECONDS = 1.0
"""An editor may empty the members' file for a moment, as it saves."""


class Administration:
    def __init__(self, services: Services, sessions: Sessions) -> None:
        self._services, self._sessions = services, sessions
        self._unlisted_since: dict[SshSession, float] = {}
        services.club.on_change = self._apply_accounts

    async def open(self) -> None:
        listener, self._path = control.listen(self._services.folder.path)
        self._server = await asyncio.start_unix_server(self._answer, sock=listener)

    def close(self) -> None:
        self._server.close()
        with suppress(OSError):
            self._path.unlink()

    def check_members(self, now: float) -> None:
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
                case ["reload"]:
                    reloaded = asyncio.Event()
                    self._services.club.refresh(reloaded.set)
                    await reloaded.wait()
            writer.write(f"{json.dumps(answer)}\n".encode())
        writer.close()

    def _kick(self, name: str) -> list[str]:
        kicked = [each for each in self._sessions.values() if folded(each.who.name) == folded(name)]
        for session in kicked:
            session.end("the host has disconnected you")
        return [session.who.name for session in kicked]

    def _apply_accounts(self) -> None:
        accounts = self._services.club.roll.accounts
        for session in list(self._sessions.values()):
            account = accounts.get(session.who.key)
            if account and account.banned:
                session.end("the host has banned you from this arcade")
            elif account and account.renamed:
                session.rename(account.name)


def _entry(session: SshSession) -> dict[str, str | None]:
    who, playing = session.who, session.client and session.client.me.playing
    return {
        "name": who.name,
        "key": fingerprint(who.public_key) if who.public_key else None,
        "playing": playing.table.match.game.about.name if playing else None,
        "address": who.address,
    }
