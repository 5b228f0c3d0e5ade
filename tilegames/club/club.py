"""The club's data as the loop sees it: answered from memory, and written behind."""

import time
from collections import Counter
from collections.abc import Callable, Container
from functools import lru_cache
from typing import TypeVar

from tilegames.engine.record import Record, loads
from tilegames.storage.club import Account, ClubFile, Contest, Rank, Roll, folded, forms_of
from tilegames.storage.worker import IoWorker

T = TypeVar("T")

_SHOWN_SECONDS = 7 * 86400
"""How long a contest's standings stay in the lobby after it has ended."""
_NAMES_PER_KEY = 5


@lru_cache(maxsize=32)
def deal_of(deal: str) -> Record:
    return loads(deal, "the contest")


class Club:
    def __init__(
        self,
        file: ClubFile,
        worker: IoWorker,
        complain: Callable[[Exception], None],
        now: Callable[[], float] = time.time,
    ) -> None:
        self.file, self.now = file, now
        self.roll = self._read()
        self.on_change: Callable[[], None] = lambda: None
        self._worker, self._complain = worker, complain
        self._unwritten: dict[str, str] = {}
        """The names that keys were given since the file was read."""

    def name_for(self, key: str, wanted: str) -> str:
        """The name that a key goes by from now on, having logged in as `wanted`."""
        account, owners = self.roll.accounts.get(key), self.roll.owners
        if account and (account.renamed or account.banned):
            return account.name
        name = next(each for each in forms_of(wanted) if owners.get(folded(each), key) == key)
        is_new = folded(name) not in owners
        if account and (
            name == account.name or (is_new and Counter(owners.values())[key] >= _NAMES_PER_KEY)
        ):
            return account.name
        self._unwritten[key] = name
        self._note(key, name)
        self.run(lambda: self.file.claim(key, name), lambda _: self._written(key, name))
        return name

    def guest_name(self, wanted: str, taken: Container[str]) -> str:
        return next(f"~{each}" for each in forms_of(wanted) if f"~{each}" not in taken)

    def name_of(self, key: str) -> str:
        return self.roll.accounts.get(key, Account("")).name

    def is_banned(self, key: str) -> bool:
        return self.roll.accounts.get(key, Account("")).banned

    def ranks(self, game: str) -> list[Rank]:
        return [
            each for each in self.roll.ranks if each.game == game and not self.is_banned(each.key)
        ]

    def live_contests(self) -> list[Contest]:
        return [contest for contest in self.roll.contests if contest.ends > self.now()]

    def run(
        self,
        job: Callable[[], T],
        then: Callable[[T], object] = lambda _: None,
        failed: Callable[[Exception], None] | None = None,
    ) -> None:
        """Do something to the file, off the loop."""
        self._worker.run(job, then, failed or self._complain)

    def refresh(self, then: Callable[[], object] = lambda: None) -> None:
        """Take up what the host, or another server, has changed."""

        def adopt(roll: Roll) -> None:
            self.roll = roll
            for key, name in self._unwritten.items():
                self._note(key, name)
            self.on_change()
            then()

        def carry_on(error: Exception) -> None:
            self._complain(error)
            then()

        self.run(self._read, adopt, carry_on)

    def _read(self) -> Roll:
        return self.file.read(self.now() - _SHOWN_SECONDS)

    def _note(self, key: str, name: str) -> None:
        self.roll.accounts[key] = self.roll.accounts.get(key, Account(""))._replace(name=name)
        self.roll.owners[folded(name)] = key

    def _written(self, key: str, name: str) -> None:
        if self._unwritten.get(key) == name:
            del self._unwritten[key]
