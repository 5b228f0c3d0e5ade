"""Lets two terminals play one match through a shared file."""

import atexit
from collections.abc import Callable
from typing import Any

from tilegames.engine.errors import InputError, Refused
from tilegames.engine.match import Match
from tilegames.play.policy import SHARED_FILE
from tilegames.play.table import Change, Host, Player, Table
from tilegames.play.transaction import Transaction
from tilegames.storage.locking import LockedFile
from tilegames.storage.worker import IoWorker, Post

_LIVE_LOCK_SECONDS, _LOCK_SECONDS = 0.1, 10.0
"""How long to wait for the file's lock. Live play waits less, as the next tick tries again."""
_FAILURES_TO_REPORT = 3
"""This many transactions in a row must fail before the player is told."""
_DROPPED_TICKS_TO_REPORT = 5
"""The player is warned when one slow transaction has caused this many ticks to be dropped."""


class SharedHost(Host):
    """Keeps a `Table` in sync with a shared file, by running transactions on a worker thread."""

    policy = SHARED_FILE

    def __init__(self, match: Match[Any], file: LockedFile, seat: str, post: Post | None) -> None:
        """Take a seat in the file's game, or start `match` there; or raise `InputError`."""
        self.player = Table(match, {}, self).join([seat])
        self._file, self._seat, self._seat_lock = file, seat, file.lock(seat)
        self._worker = IoWorker(post and (lambda report: self._gone or post(report)))
        self._lock_seconds = _LIVE_LOCK_SECONDS if post else _LOCK_SECONDS
        self._pending: dict[Change, None] = {}
        """The changes to send next, as an ordered set, so that ticks do not pile up."""
        self._busy = self._gone = False
        self._failures = self._stalls = 0
        self._last: Transaction | None = None
        arrival, accept = self._begin()
        try:
            arrival.arrive(self._seat_lock, _LOCK_SECONDS)
        except BaseException:
            self._seat_lock.release()
            raise
        accept()

    def change(self, table: Table[Any], change: Change) -> None:
        self._stalls += change in self._pending
        if self._stalls == _DROPPED_TICKS_TO_REPORT:
            table.waiting = f"Waiting: {self._file.name} is slow to answer"
            table.announce()
        self._pending[change] = None
        self._send()

    def change_now(self, table: Table[Any], change: Change) -> None:
        transaction, accept = self._begin()
        try:
            transaction.run([change], _LOCK_SECONDS)
        except InputError as error:
            table.match.rejected += 1
            raise Refused(str(error)) from error
        except Refused:
            accept()
            raise
        accept()

    def left(self, player: Player[Any]) -> None:
        if player is self.player:
            self._gone = True
            self._worker.run(self._seat_lock.release, lambda _: None, lambda _: None)
            atexit.register(self._worker.finish)

    def _send(self) -> None:
        if self._pending and not (self._busy or self._gone):
            changes, self._pending, self._busy = self._pending, {}, True
            transaction, accept = self._begin()
            self._worker.run(
                lambda: transaction.run(changes, self._lock_seconds),
                lambda _: accept(),
                self._failed,
            )

    def _begin(self) -> tuple[Transaction, Callable[[], None]]:
        """Make a transaction, and a function that copies its result to the live `Table`."""
        transaction = Transaction(self._file, self.player, self._last)
        table, queue = self.player.table, self.player.queues[self._seat]
        sent = len(queue)

        def accept() -> None:
            draft = transaction.table
            if draft.match.id == table.match.id:
                # Copy the result into the live match, since views hold a reference to that object.
                vars(table.match).update(vars(draft.match))
            else:
                table.match = draft.match
            table.waiting, table.away = draft.waiting, draft.away
            table.asked_to_restart = draft.asked_to_restart
            for _ in range(min(len(queue), sent - transaction.player.queued(self._seat))):
                queue.popleft()
            self.player.refusal = transaction.player.refusal or self.player.refusal
            self._last, self._failures = transaction, 0
            self._carry_on()

        return transaction, accept

    def _failed(self, error: Exception) -> None:
        """Count a failed transaction. Its moves stay queued, and the next tick sends them again."""
        if not isinstance(error, InputError):
            raise error
        self._failures += 1
        if self._failures >= _FAILURES_TO_REPORT:
            self.player.table.waiting = f"Waiting: {error}"
        self._carry_on()

    def _carry_on(self) -> None:
        self._busy, self._stalls = False, 0
        self.player.table.announce()
        self._send()
