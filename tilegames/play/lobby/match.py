"""A match between two people. It keeps its own time, so it outlives either's connection."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from tilegames.engine.match import Match
from tilegames.play.lobby.people import Person
from tilegames.play.player import Player
from tilegames.play.table import Host, Table
from tilegames.storage.matches import Holder
from tilegames.ui.timing import Ticker, Timers

RETURN_SECONDS = 60
"""How long a match waits for a player who was cut off."""


class ServerMatch(Host):
    private = False

    def __init__(
        self,
        match: Match[Any],
        holders: dict[str, Holder],
        timers: Timers,
        on_stop: Callable[["ServerMatch", Exception | None], None],
    ) -> None:
        self.table = Table(match, {}, self)
        self.table.away.update(holders)
        self.holders = holders
        self.stopped = False
        self._timers, self._on_stop = timers, on_stop
        self._seated: dict[str, tuple[Person, Player[Any]]] = {}
        self._give_up_at = math.inf
        self._ticker = Ticker(timers, self._tick)
        self._ticker.run(match.game.tick_seconds(match.setup.options))

    def seat(self, person: Person, seat: str) -> None:
        """Sit down, taking over from a connection of one's own that may not know it is dead."""
        stale, player = self._seated.get(seat), self.table.join([seat])
        self._seated[seat] = (person, player)
        if stale:
            stale[0].tell(Unseated())
        person.tell(Seated(player))
        self._note_absence()

    def left(self, player: Player[Any]) -> None:
        (seat,) = player.seats
        if self._seated.get(seat, (None, None))[1] is not player:
            return
        person, _ = self._seated.pop(seat)
        if person.cut_off and person.key and not self.table.match.finished:
            self.wait_for_absent(RETURN_SECONDS)
        else:
            self.stop(f"{self.holders[seat].name} has left the match.")

    def wait_for_absent(self, seconds: float) -> None:
        self._give_up_at = self._timers.time() + seconds
        self._note_absence()

    def stop(self, reason: str, bug: Exception | None = None) -> None:
        if not self.stopped:
            self.stopped, self.table.waiting = True, reason
            self._ticker.run(None)
            self._on_stop(self, bug)
            self.table.announce()

    def _tick(self) -> None:
        try:
            self._note_absence()
            self.table.tick()
        except Exception as bug:
            self.stop("Sorry, a bug ended this match.", bug)

    def _note_absence(self) -> None:
        if self.stopped:
            return
        table, before = self.table, self.table.waiting
        absent = " and ".join(self.holders[seat].name for seat in sorted(table.away))
        seconds = self._give_up_at - self._timers.time()
        if not absent:
            table.waiting, self._give_up_at = "", math.inf
        elif seconds <= 0:
            self.stop(f"{absent} did not come back, so the match is off.")
        elif seconds < math.inf:
            table.waiting = f"Waiting {math.ceil(seconds)} s for {absent} to come back."
        if table.waiting != before:
            table.announce()


class Seated(NamedTuple):
    player: Player[Any]


class Unseated:
    """The seat was taken over from another connection."""
