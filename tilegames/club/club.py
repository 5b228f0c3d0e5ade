"""The club's data for a running server. It is read from memory, and written off the loop."""

import time
from collections import Counter
from collections.abc import Callable, Container
from functools import lru_cache
from typing import TypeVar

from tilegames.club.club_file import ClubFile
from tilegames.club.club_snapshot import Account, ClubSnapshot, Contest, Rank
from tilegames.club.names import folded, forms_of
from tilegames.engine.record import Record, loads
from tilegames.storage.worker import IoWorker

T = TypeVar("T")

_SHOWN_SECONDS = 7 * 86400
"""How long a contest's standings stay in the lobby after it has ended."""
_NAMES_PER_KEY = 5


@lru_cache(maxsize=32)
def deal_of(deal: str) -> Record:
    """Parse `Contest.deal`, the record that holds a contest's board and seed."""
    return loads(deal, "the contest")


class Club:
    """Holds a recent snapshot of the club's file, so that the event loop never waits for it."""

    def __init__(
        self,
        file: ClubFile,
        worker: IoWorker,
        complain: Callable[[Exception], None],
        now: Callable[[], float] = time.time,
    ) -> None:
        self.file, self.now = file, now
        self.snapshot = self._read()
        self.watchers: list[Callable[[], None]] = []
        """Each is called when there is a new snapshot."""
        self._worker, self._complain = worker, complain
        self._unwritten: dict[str, str] = {}
        """The names given to SSH keys that have not yet been written to the club's file."""

    def name_for(self, key: str, wanted: str) -> str:
        """Choose the display name for an SSH key: its login name, numbered if that is taken."""
        account, owners = self.snapshot.accounts.get(key), self.snapshot.owners
        if account and (account.renamed or account.banned):
            return account.name
        name = next(each for each in forms_of(wanted) if owners.get(folded(each), key) == key)
        is_new = folded(name) not in owners
        if account and (
            name == account.name or (is_new and Counter(owners.values())[key] >= _NAMES_PER_KEY)
        ):
            return account.name
        self._unwritten[key] = name
        self._add_to_snapshot(key, name)
        self.run(lambda: self.file.claim([(key, name)]), lambda _: self._written(key, name))
        return name

    def guest_name(self, wanted: str, taken: Container[str]) -> str:
        return next(f"~{each}" for each in forms_of(wanted) if f"~{each}" not in taken)

    def name_of(self, key: str) -> str:
        return self.snapshot.accounts.get(key, Account("")).name

    def is_banned(self, key: str) -> bool:
        return self.snapshot.accounts.get(key, Account("")).banned

    def ranks(self, game: str) -> list[Rank]:
        return [
            each
            for each in self.snapshot.ranks
            if each.game == game and not self.is_banned(each.key)
        ]

    def live_contests(self) -> list[Contest]:
        return [contest for contest in self.snapshot.contests if contest.ends > self.now()]

    def run(
        self,
        job: Callable[[], T],
        then: Callable[[T], object] = lambda _: None,
        failed: Callable[[Exception], None] | None = None,
    ) -> None:
        """Run a job that uses the file, off the loop. Jobs run in the order given."""
        self._worker.run(job, then, failed or self._complain)

    def refresh(self, then: Callable[[], object] = lambda: None) -> None:
        """Read the club's file again, to find changes by the admin or by another server."""

        def adopt(snapshot: ClubSnapshot) -> None:
            self.snapshot = snapshot
            for key, name in self._unwritten.items():
                self._add_to_snapshot(key, name)
            for watcher in self.watchers:
                watcher()
            then()

        def carry_on(error: Exception) -> None:
            self._complain(error)
            then()

        self.run(self._read, adopt, carry_on)

    def _read(self) -> ClubSnapshot:
        return self.file.read(self.now() - _SHOWN_SECONDS)

    def _add_to_snapshot(self, key: str, name: str) -> None:
        self.snapshot.accounts[key] = self.snapshot.accounts.get(key, Account(""))._replace(
            name=name
        )
        self.snapshot.owners[folded(name)] = key

    def _written(self, key: str, name: str) -> None:
        if self._unwritten.get(key) == name:
            del self._unwritten[key]
