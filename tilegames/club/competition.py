"""The base class of matches, races and contest attempts, and the contest attempt itself."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from tilegames.club.club_snapshot import Contest
from tilegames.club.people import Entrant, Person, Seated, Unseated
from tilegames.engine.match import Match
from tilegames.play.policy import ONE_ATTEMPT
from tilegames.play.table import Host, Player, Table
from tilegames.ui.timing import Timers

RETURN_SECONDS = 60
"""How long a disconnected player has to reconnect before they forfeit."""


class Competition(Host):
    """A server game with no undo or hints, which a disconnected player can come back to."""

    policy = ONE_ATTEMPT
    noun: str
    entrants: list[Entrant]

    def __init__(self, name: str, timers: Timers) -> None:
        self.name = name
        """The name of its file and of its lock."""
        self.over = False
        self.is_kept = False
        """Whether a shutdown stopped the competition, so that it resumes after a restart."""
        self.reason = ""
        """Why the competition was stopped before its games were finished, or ""."""
        self.on_change: Callable[[], None] = lambda: None
        """Called when there is a result to store, or the competition is over."""
        self._timers = timers

    @property
    def progress(self) -> object:
        """A value that changes whenever the competition has something new to save."""
        return [
            (each.match.id, each.match.tick, len(each.match.log), each.out)
            for each in self.entrants
        ]

    def seat(self, person: Person, entrant: Entrant) -> None:
        """Connect a person to their `Entrant`, replacing any earlier connection of theirs."""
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
                    self.forfeit([entrant], "left")  # With no SSH key, a guest cannot rejoin.
                self.check()

    def wait_for_absent(self, seconds: float) -> None:
        for entrant in self.entrants:
            entrant.due = self._timers.time() + seconds

    def check(self) -> None:
        """Forfeit the players who have been away too long. Call this at least once a second."""
        now = self._timers.time()
        late = [each for each in self.entrants if each.in_play and each.due <= now]
        if late and not self.over:
            self.forfeit(late, "did not come back")

    def forfeit(self, entrants: Sequence[Entrant], how: str) -> None:
        raise NotImplementedError

    def _due_back(self) -> float:
        """The time by which a player who has just left must return.

        It is never earlier than the deadline of a player who left before.
        """
        awaited = [each.due for each in self.entrants if each.due < math.inf]
        return max([self._timers.time() + RETURN_SECONDS, *awaited])

    def stop(self, reason: str = "") -> None:
        if not self.over:
            self.over, self.reason = True, reason
            self.on_change()
            for table in {each.table for each in self.entrants}:
                table.waiting = reason
                table.announce()


def attempt_name(contest: Contest, key: str) -> str:
    return f"{contest.number}-{key}.attempt"


class ContestAttempt(Competition):
    """A member's only attempt at a contest, while it is being played."""

    noun = "contest"

    def __init__(self, contest: Contest, person: Person, match: Match[Any], timers: Timers) -> None:
        super().__init__(attempt_name(contest, person.key), timers)
        self.contest = contest
        self.entrants = [Entrant(person.key, person.name, Table(match, host=self))]
        self.entrants[0].table.watchers.add(self.check)

    def check(self) -> None:
        super().check()
        if not self.entrants[0].in_play:
            self.stop()

    def forfeit(self, entrants: Sequence[Entrant], how: str) -> None:
        """Close the attempt without a loss. It can be resumed until the contest ends."""
        self.stop()

    def follow(self, contest: Contest | None) -> None:
        """Apply the admin's changes to the contest. Stop if it or this attempt was removed."""
        (entrant,) = self.entrants
        if not contest:
            self.stop("The host has cancelled this contest.")
        elif (entrant.key, entrant.match.id) not in (each[:2] for each in contest.standings):
            self.stop("The host has joined two of your keys, and the earlier attempt counts.")
        else:
            self.contest = contest
