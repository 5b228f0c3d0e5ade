"""What matches, races and contests share: fair play, and places kept for the absent."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from tilegames.club.people import Entrant, Person, Seated, Unseated
from tilegames.play.policy import ONE_ATTEMPT
from tilegames.play.table import Host, Player
from tilegames.ui.timing import Timers

RETURN_SECONDS = 60
"""How long a place is kept for a player who was cut off."""


class Competition(Host):
    policy = ONE_ATTEMPT
    noun: str
    entrants: list[Entrant]

    def __init__(self, name: str, timers: Timers) -> None:
        self.name = name
        """Of its file, and its lock."""
        self.over = False
        self.is_kept = False
        """It is over only until the server starts again."""
        self.reason = ""
        """Why it was stopped before its games were finished."""
        self.on_change: Callable[[], None] = lambda: None
        """Called when there is a result to store, or it is over."""
        self._timers = timers

    @property
    def progress(self) -> object:
        """It changes whenever there is something new to keep."""
        return [
            (each.match.id, each.match.tick, len(each.match.log), each.out)
            for each in self.entrants
        ]

    def seat(self, person: Person, entrant: Entrant) -> None:
        """Sit down, taking over from a connection of one's own that may not know it is dead."""
        stale, stale_player = entrant.person, entrant.player
        entrant.person, entrant.name, entrant.due = person, person.name, math.inf
        entrant.player = entrant.table.join(None if entrant.seat is None else [entrant.seat])
        if stale and stale_player:
            stale.tell(Unseated(stale_player))
        person.tell(Seated(entrant))
        self.check()

    def left(self, player: Player[Any]) -> None:
        for entrant in self.entrants:
            if entrant.player is player:
                entrant.person = entrant.player = None
                entrant.due = self._due_back()
                if not (entrant.key or self.over) and entrant.in_play:
                    self.forfeit([entrant], "left")  # Nothing could tell a guest on returning.
                self.check()

    def wait_for_absent(self, seconds: float) -> None:
        for entrant in self.entrants:
            entrant.due = self._timers.time() + seconds

    def check(self) -> None:
        """Call it at least once a second."""
        now = self._timers.time()
        late = [each for each in self.entrants if each.in_play and each.due <= now]
        if late and not self.over:
            self.forfeit(late, "did not come back")

    def forfeit(self, entrants: Sequence[Entrant], how: str) -> None:
        raise NotImplementedError

    def _due_back(self) -> float:
        """No one is due before another who has been away for longer."""
        awaited = [each.due for each in self.entrants if each.due < math.inf]
        return max([self._timers.time() + RETURN_SECONDS, *awaited])

    def stop(self, reason: str = "") -> None:
        if not self.over:
            self.over, self.reason = True, reason
            self.on_change()
            for table in {each.table for each in self.entrants}:
                table.waiting = reason
                table.announce()
